#include "dcb-start-lists.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-draft-index.h"
#include "dcb-go.h"
#include "dcb-paged-list.h"
#include "dcb-recent.h"
#include "dcb-widgets.h"

struct _DcbStartLists
{
  GtkBox parent_instance;
  DcbPagedList *drafts, *recent;
  DcbDraft *doomed;
};

G_DEFINE_FINAL_TYPE (DcbStartLists, dcb_start_lists, GTK_TYPE_BOX)

static guint discarded_signal;

/* Cut here, since GTK 4.8 measures a row with a line limit wrongly. */
static char *
short_markup (const char *text)
{
  const glong longest = 90;
  g_autofree char *head = g_utf8_substring (text, 0, MIN (longest, g_utf8_strlen (text, -1)));

  return g_markup_printf_escaped ("%s%s", head, strlen (head) < strlen (text) ? "…" : "");
}

static AdwActionRow *
row_new (const char *title, const char *subtitle)
{
  g_autofree char *title_markup = short_markup (title);
  g_autofree char *subtitle_markup = short_markup (subtitle != NULL ? subtitle : "");

  return g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup, "activatable", TRUE,
                       NULL);
}

/* A new one each time, since a row outlasts the work on its draft. */
static DcbDraft *
draft_of (GtkWidget *row)
{
  return dcb_draft_named (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "kind")),
                          g_object_get_data (G_OBJECT (row), "id"));
}

static void
on_draft_chosen (GtkWidget *row)
{
  g_autoptr (DcbDraft) draft = draft_of (row);

  dcb_go_to_draft (row, draft);
}

static void
on_discard_answer (GtkWidget *lists, const char *response)
{
  DcbStartLists *self = DCB_START_LISTS (lists);
  g_autoptr (DcbDraft) doomed = g_steal_pointer (&self->doomed);

  if (!g_str_equal (response, "discard"))
    return;
  dcb_draft_discard (doomed);
  g_signal_emit (self, discarded_signal, 0);
}

static void
on_discard (GtkWidget *row)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  DcbStartLists *self = DCB_START_LISTS (gtk_widget_get_ancestor (row, DCB_TYPE_START_LISTS));

  if (self->doomed != NULL)
    return;
  self->doomed = draft_of (row);
  dcb_ask (GTK_WIDGET (self), _ ("Discard This Unfinished Work?"),
           _ ("Whatever has not been saved to a file will be gone for good."), responses, on_discard_answer);
}

static GtkWidget *
draft_row_new (gconstpointer data)
{
  static const char *const icons[DCB_DRAFT_KINDS] = { "media-playback-start-symbolic", "view-list-symbolic",
                                                      "document-edit-symbolic", "accessories-dictionary-symbolic",
                                                      "view-grid-symbolic" };
  const DcbDraftEntry *entry = data;
  AdwActionRow *row = row_new (entry->title != NULL ? entry->title : _ ("Untitled"), entry->summary);
  GtkWidget *discard = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text", _ ("Discard"),
                                     "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  dcb_widget_set_label (discard, _ ("Discard"));
  adw_action_row_add_prefix (row, gtk_image_new_from_icon_name (icons[entry->kind]));
  adw_action_row_add_suffix (row, discard);
  g_object_set_data (G_OBJECT (row), "kind", GINT_TO_POINTER (entry->kind));
  g_object_set_data_full (G_OBJECT (row), "id", g_strdup (entry->id), g_free);
  g_signal_connect (row, "activated", G_CALLBACK (on_draft_chosen), NULL);
  g_signal_connect_swapped (discard, "clicked", G_CALLBACK (on_discard), row);
  return GTK_WIDGET (row);
}

static void
on_recent_chosen (GtkWidget *row)
{
  dcb_go_to_file (row, g_object_get_data (G_OBJECT (row), "file"));
}

static GtkWidget *
recent_row_new (gconstpointer uri)
{
  GFile *file = g_file_new_for_uri (uri);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GFile) folder = dcb_recent_get_folder (file);
  g_autofree char *place = folder != NULL ? g_file_get_parse_name (folder) : NULL;
  AdwActionRow *row = row_new (name, place);

  g_object_set_data_full (G_OBJECT (row), "file", file, g_object_unref);
  g_signal_connect (row, "activated", G_CALLBACK (on_recent_chosen), NULL);
  return GTK_WIDGET (row);
}

void
dcb_start_lists_show (DcbStartLists *self, GPtrArray *drafts, GPtrArray *recent)
{
  dcb_paged_list_show (self->drafts, drafts);
  dcb_paged_list_show (self->recent, recent);
}

static void
dcb_start_lists_finalize (GObject *object)
{
  g_clear_pointer (&DCB_START_LISTS (object)->doomed, dcb_draft_unref);
  G_OBJECT_CLASS (dcb_start_lists_parent_class)->finalize (object);
}

static void
dcb_start_lists_class_init (DcbStartListsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_start_lists_finalize;
  discarded_signal =
      g_signal_new ("discarded", DCB_TYPE_START_LISTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (DCB_TYPE_PAGED_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/start/dcb-start-lists.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbStartLists, drafts);
  gtk_widget_class_bind_template_child (widget_class, DcbStartLists, recent);
}

static void
dcb_start_lists_init (DcbStartLists *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_paged_list_set_rows (self->drafts, draft_row_new, dcb_draft_entry_equal);
  dcb_paged_list_set_rows (self->recent, recent_row_new, g_str_equal);
}
