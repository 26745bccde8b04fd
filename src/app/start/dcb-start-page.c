#include "dcb-start-page.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-go.h"
#include "dcb-hero.h"
#include "dcb-picture.h"
#include "dcb-preferences.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

struct _DcbStartPage
{
  DcbPage parent_instance;
  GtkMenuButton *menu_button;
  GtkWidget *new_game;
  DcbPicture *hero;
  AdwBin *drafts;
  AdwBin *recent;
  DcbDraft *doomed;
};

G_DEFINE_FINAL_TYPE (DcbStartPage, dcb_start_page, DCB_TYPE_PAGE)

/* Cut here, since GTK 4.8 measures a row with a line limit wrongly. */
static char *
short_markup (const char *text)
{
  const glong longest = 90;
  g_autofree char *head = g_utf8_substring (text, 0, MIN (longest, g_utf8_strlen (text, -1)));

  return g_markup_printf_escaped ("%s%s", head, strlen (head) < strlen (text) ? "…" : "");
}

static AdwActionRow *
add_row (AdwBin *place, const char *heading, const char *title, const char *subtitle)
{
  g_autofree char *title_markup = short_markup (title);
  g_autofree char *subtitle_markup = short_markup (subtitle != NULL ? subtitle : "");
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup, "activatable", TRUE, NULL);

  if (adw_bin_get_child (place) == NULL)
    adw_bin_set_child (place, g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", heading, NULL));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (adw_bin_get_child (place)), GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (place), TRUE);
  return row;
}

static void
empty (AdwBin *place)
{
  adw_bin_set_child (place, NULL);
  gtk_widget_set_visible (GTK_WIDGET (place), FALSE);
}

static void
on_draft_chosen (GObject *row)
{
  dcb_go_to_draft (GTK_WIDGET (row), g_object_get_data (row, "draft"));
}

static void list_drafts (DcbStartPage *self);

static void
on_discard_answer (GtkWidget *page, const char *response)
{
  DcbStartPage *self = DCB_START_PAGE (page);

  if (g_str_equal (response, "discard"))
    dcb_draft_discard (self->doomed);
  g_clear_pointer (&self->doomed, dcb_draft_unref);
  list_drafts (self);
}

static void
on_discard (GtkWidget *row)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  DcbStartPage *self = DCB_START_PAGE (gtk_widget_get_ancestor (row, DCB_TYPE_START_PAGE));

  if (self->doomed != NULL)
    return;
  self->doomed = dcb_draft_ref (g_object_get_data (G_OBJECT (row), "draft"));
  dcb_ask (GTK_WIDGET (self), _ ("Discard This Unfinished Work?"),
           _ ("Whatever has not been saved to a file will be gone for good."), responses, on_discard_answer);
}

static void
list_drafts (DcbStartPage *self)
{
  static const char *const icons[DCB_DRAFT_KINDS] = { "media-playback-start-symbolic", "view-list-symbolic",
                                                      "document-edit-symbolic" };
  g_autoptr (GPtrArray) drafts = dcb_draft_list ();

  empty (self->drafts);
  for (guint i = 0; i < drafts->len; i++)
    {
      g_autofree char *title = dcb_draft_dup_note (drafts->pdata[i], "title");
      g_autofree char *summary = dcb_draft_dup_note (drafts->pdata[i], "summary");
      AdwActionRow *row = add_row (self->drafts, _ ("Continue"), title != NULL ? title : _ ("Untitled"), summary);
      GtkWidget *discard = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                                         _ ("Discard"), "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

      dcb_widget_set_label (discard, _ ("Discard"));
      adw_action_row_add_prefix (row, gtk_image_new_from_icon_name (icons[dcb_draft_get_kind (drafts->pdata[i])]));
      adw_action_row_add_suffix (row, discard);
      g_object_set_data_full (G_OBJECT (row), "draft", dcb_draft_ref (drafts->pdata[i]),
                              (GDestroyNotify) dcb_draft_unref);
      g_signal_connect (row, "activated", G_CALLBACK (on_draft_chosen), NULL);
      g_signal_connect_swapped (discard, "clicked", G_CALLBACK (on_discard), row);
    }
}

static void
on_recent_chosen (GObject *row)
{
  dcb_go_to_file (GTK_WIDGET (row), g_object_get_data (row, "file"));
}

static void
list_recent (DcbStartPage *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (dcb_preferences (), "recent-files");

  empty (self->recent);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      GFile *file = g_file_new_for_uri (*uri);
      g_autofree char *path = g_file_get_parse_name (file);
      g_autofree char *name = g_path_get_basename (path);
      g_autofree char *folder = g_path_get_dirname (path);
      AdwActionRow *row = add_row (self->recent, _ ("Recent Games"), name, folder);

      g_object_set_data_full (G_OBJECT (row), "file", file, g_object_unref);
      g_signal_connect (row, "activated", G_CALLBACK (on_recent_chosen), NULL);
    }
}

static void
dcb_start_page_shown (DcbPage *page)
{
  DcbStartPage *self = DCB_START_PAGE (page);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (page)));

  /* The lists are about to be rebuilt. */
  if (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX) != NULL)
    gtk_widget_grab_focus (self->new_game);
  list_drafts (self);
  list_recent (self);
  dcb_widget_mend_toolkit (GTK_WIDGET (self));
}

static void
dcb_start_page_finalize (GObject *object)
{
  g_clear_pointer (&DCB_START_PAGE (object)->doomed, dcb_draft_unref);
  G_OBJECT_CLASS (dcb_start_page_parent_class)->finalize (object);
}

static void
dcb_start_page_class_init (DcbStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_start_page_finalize;
  DCB_PAGE_CLASS (klass)->shown = dcb_start_page_shown;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/start/dcb-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, new_game);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, hero);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, drafts);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, recent);
}

static void
dcb_start_page_init (DcbStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_complete_menu (self->menu_button);
  dcb_hero_show (self->hero);
}
