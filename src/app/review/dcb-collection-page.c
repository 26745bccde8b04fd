#include "dcb-collection-page.h"

#include <glib/gi18n.h>

#include "dcb-collection.h"
#include "dcb-compat.h"
#include "dcb-library.h"
#include "dcb-loader.h"
#include "dcb-picture.h"
#include "dcb-pictures.h"
#include "dcb-reasons.h"
#include "dcb-review-page.h"
#include "dcb-routes.h"
#include "dcb-task.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  THUMBNAIL = 56,
  MOST_RIVALRIES = 15
};

/* As the drop-down lists them. */
typedef enum
{
  NEWEST_FIRST,
  OLDEST_FIRST,
  BY_PLAYERS,
  BY_VARIANT,
  BY_RESULT
} Order;

struct _DcbCollectionPage
{
  DcbPage parent_instance;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkEditable *search;
  GtkDropDown *order;
  AdwStatusPage *notice;
  GtkWidget *list_area, *tally_area;
  GtkListView *list;
  GtkListBox *tally;

  GPtrArray *entries;    /* of DcbCollected; NULL until they are read */
  GPtrArray *listed;     /* those that match, in order */
  GtkStringList *places; /* an empty item for each of those */
  GPtrArray *imports;
  GCancellable *reading;
  GFile *deleted;
  GBytes *deleted_bytes;
};

G_DEFINE_FINAL_TYPE (DcbCollectionPage, dcb_collection_page, DCB_TYPE_PAGE)

static int
compare (gconstpointer a, gconstpointer b, gpointer data)
{
  const DcbCollected *one = *(DcbCollected *const *) a, *other = *(DcbCollected *const *) b;
  Order order = GPOINTER_TO_INT (data);
  const char *keys[][2] = { [BY_PLAYERS] = { one->names[0], other->names[0] },
                            [BY_VARIANT] = { one->variant, other->variant },
                            [BY_RESULT] = { one->result, other->result } };

  if (order <= OLDEST_FIRST)
    return order == NEWEST_FIRST ? dcb_collected_newest_first (one, other) : dcb_collected_newest_first (other, one);
  if (one->error != NULL || other->error != NULL)
    return (one->error != NULL) - (other->error != NULL);
  if (order == BY_PLAYERS && g_str_equal (one->names[0], other->names[0]))
    return g_utf8_collate (one->names[1], other->names[1]);
  return g_utf8_collate (keys[order][0], keys[order][1]);
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "max-width-chars", 20, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
show_tally (DcbCollectionPage *self)
{
  g_autoptr (GArray) rivalries = dcb_collection_tally (self->listed);
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (self->tally, MIN ((int) rivalries->len, MOST_RIVALRIES))) != NULL)
    gtk_list_box_remove (self->tally, GTK_WIDGET (old));
  for (guint i = 0; i < MIN (rivalries->len, MOST_RIVALRIES); i++)
    {
      const DcbRivalry *rivalry = &g_array_index (rivalries, DcbRivalry, i);
      int ahead = rivalry->wins[1] > rivalry->wins[0];

      g_autofree char *markup = g_markup_printf_escaped (_ ("%s vs %s"), rivalry->names[ahead], rivalry->names[!ahead]);
      /* Translators: how the first of two players has done against the second */
      g_autofree char *tally =
          g_strdup_printf (_ ("Won %d, lost %d, tied %d"), rivalry->wins[ahead], rivalry->wins[!ahead], rivalry->ties);

      if (gtk_list_box_get_row_at_index (self->tally, (int) i) == NULL)
        gtk_list_box_append (self->tally, g_object_new (ADW_TYPE_ACTION_ROW, "title-lines", 3, NULL));
      g_object_set (gtk_list_box_get_row_at_index (self->tally, (int) i), "title", markup, "subtitle", tally, NULL);
    }
  gtk_widget_set_visible (self->tally_area, rivalries->len > 0);
}

static void
show_notice (DcbCollectionPage *self, const char *title, const char *description)
{
  gtk_widget_set_visible (GTK_WIDGET (self->notice), title != NULL);
  gtk_widget_set_visible (self->list_area, title == NULL);
  adw_status_page_set_title (self->notice, title != NULL ? title : "");
  adw_status_page_set_description (self->notice, description);
}

static void fill_rows (DcbCollectionPage *self);

static void
arrange (DcbCollectionPage *self)
{
  guint had = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  g_autofree char *count = NULL;
  g_autofree const char **blanks = NULL;

  if (self->entries == NULL)
    return;
  g_ptr_array_set_size (self->listed, 0);
  for (guint i = 0; i < self->entries->len; i++)
    if (dcb_collected_matches (self->entries->pdata[i], gtk_editable_get_text (self->search)))
      g_ptr_array_add (self->listed, self->entries->pdata[i]);
  g_ptr_array_sort_with_data (self->listed, compare, GINT_TO_POINTER (gtk_drop_down_get_selected (self->order)));
  /* Only the length of the model changes, since refilling rows costs far less than making them anew. */
  blanks = g_new0 (const char *, self->listed->len + 1);
  for (guint i = had; i < self->listed->len; i++)
    blanks[i - had] = "";
  gtk_string_list_splice (self->places, MIN (had, self->listed->len), had - MIN (had, self->listed->len), blanks);
  fill_rows (self);
  count = g_strdup_printf (ngettext ("%u game", "%u games", self->listed->len), self->listed->len);
  adw_window_title_set_subtitle (self->title, count);
  show_tally (self);
  if (self->entries->len == 0)
    show_notice (self, _ ("No Games Yet"),
                 _ ("Every game that you finish is kept here. You can also import Little Golem records."));
  else
    show_notice (self, self->listed->len == 0 ? _ ("No Game Matches") : NULL, NULL);
}

typedef struct
{
  GPtrArray *imports;
  int imported;
  GPtrArray *entries;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->imports, g_ptr_array_unref);
  g_clear_pointer (&reading->entries, g_ptr_array_unref);
  g_free (reading);
}

/* An import goes on when the page is left, so that none is ever half done. */
static gboolean
read_games (gpointer data, GCancellable *cancellable, GError **error)
{
  Reading *reading = data;

  if (reading->imports != NULL)
    reading->imported = dcb_collection_import (reading->imports, NULL, error);
  reading->entries = dcb_collection_list (cancellable);
  return reading->imported >= 0;
}

static void
on_read (gpointer page, gpointer data, const GError *error)
{
  DcbCollectionPage *self = page;
  Reading *reading = data;
  GPtrArray *old = self->entries;
  g_autofree char *news = g_strdup_printf (
      ngettext ("Imported %d new game", "Imported %d new games", reading->imported), reading->imported);

  self->entries = reading->entries;
  reading->entries = old;
  arrange (self);
  if (error != NULL)
    dcb_tell (self, _ ("Could Not Import Every Game"), error->message);
  else if (reading->imports != NULL)
    dcb_window_toast (self, news);
}

static void
reload (DcbCollectionPage *self)
{
  Reading reading = { g_steal_pointer (&self->imports) };

  if (self->entries == NULL || reading.imports != NULL)
    show_notice (self, reading.imports != NULL ? _ ("Importing…") : _ ("Reading the Games…"), NULL);
  dcb_task_run (self, dcb_task_renew (&self->reading), read_games, on_read, g_memdup2 (&reading, sizeof reading),
                reading_free);
}

static gboolean
holds_games (gpointer page, const DcbDocument *document)
{
  if (document->games->len == 0)
    dcb_tell (page, _ ("Could Not Open the File"), _ ("It holds a variant, not a game."));
  return document->games->len > 0;
}

static void
import_loaded (gpointer page, DcbDocument *document, GFile *file, const char *etag)
{
  if (!holds_games (page, document))
    return;
  DCB_COLLECTION_PAGE (page)->imports = g_ptr_array_ref (document->games);
  reload (page);
}

static void
import_file (gpointer page, GFile *file)
{
  dcb_load_document (page, file, import_loaded);
}

static void
review_loaded (gpointer page, DcbDocument *document, GFile *file, const char *etag)
{
  if (holds_games (page, document))
    dcb_route_review (page, g_ptr_array_steal_index (document->games, 0), file, etag);
}

static void
open_game (DcbCollectionPage *self, guint position)
{
  if (position < self->listed->len)
    dcb_load_document (self, ((DcbCollected *) self->listed->pdata[position])->file, review_loaded);
}

static void
on_search_activated (DcbCollectionPage *self)
{
  open_game (self, 0);
}

static void
on_undelete (DcbCollectionPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = dcb_library_restore (self->deleted, self->deleted_bytes, &error);

  if (file == NULL)
    dcb_tell (self, _ ("Could Not Bring the Game Back"), error->message);
  reload (self);
}

static void
on_delete (GtkListItem *item, GtkWidget *button)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (gtk_widget_get_ancestor (button, DCB_TYPE_COLLECTION_PAGE));
  DcbCollected *entry = self->listed->pdata[gtk_list_item_get_position (item)];
  g_autoptr (GError) error = NULL;
  GBytes *bytes = dcb_library_delete (entry->file, &error);
  AdwToast *toast = dcb_window_toast (self, bytes != NULL ? _ ("Game deleted") : error->message);

  if (bytes == NULL)
    return;
  g_set_object (&self->deleted, entry->file);
  g_bytes_unref (self->deleted_bytes);
  self->deleted_bytes = bytes;
  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_timeout (toast, 0);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undelete), self, G_CONNECT_SWAPPED);
  g_ptr_array_remove (self->entries, entry);
  arrange (self);
}

/* A row paints whatever is listed at its place now, so it never holds on to an entry. */
static void
paint_thumbnail (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer item)
{
  DcbCollectionPage *self =
      DCB_COLLECTION_PAGE (gtk_widget_get_ancestor (gtk_list_item_get_child (item), DCB_TYPE_COLLECTION_PAGE));
  guint position = gtk_list_item_get_position (item);
  const DcbCollected *entry = position < self->listed->len ? self->listed->pdata[position] : NULL;
  DcbPlayers players;

  if (entry == NULL || entry->error != NULL)
    return;
  dcb_players_init (&players);
  memcpy (players.colour, entry->colours, sizeof entry->colours);
  dcb_paint_thumbnail (cr, theme, &entry->end, &players, width, height);
}

static void
on_row_setup (DcbCollectionPage *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                                   "hexpand", TRUE, "spacing", 2, NULL);
  GtkWidget *picture = dcb_picture_new (THUMBNAIL, THUMBNAIL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
                                    GTK_ALIGN_CENTER, NULL);

  dcb_picture_set_painter (DCB_PICTURE (picture), paint_thumbnail, item, NULL);
  dcb_widget_set_label (button, _ ("Delete Game"));
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_delete), item, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (words), new_label ("", "heading"));
  gtk_box_append (GTK_BOX (words), new_label ("", "dim-label"));
  gtk_box_append (GTK_BOX (row), picture);
  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (GTK_BOX (row), button);
  g_object_set_data (G_OBJECT (row), "item", item);
  gtk_list_item_set_child (item, row);
}

static void
on_row_bind (DcbCollectionPage *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  GtkWidget *picture = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *words = gtk_widget_get_next_sibling (picture);
  const DcbCollected *entry = position < self->listed->len ? self->listed->pdata[position] : NULL;
  g_autofree char *players = NULL;
  g_autofree char *facts = NULL;

  if (entry == NULL)
    return;
  if (entry->error == NULL &&
      (strstr (entry->title, entry->names[0]) == NULL || strstr (entry->title, entry->names[1]) == NULL))
    players = dcb_list_words ((const char *const *) entry->names, entry->end.known.rules->settings.players);
  facts = entry->error != NULL ? g_strdup (entry->error)
                               : g_strjoin (" · ", entry->date, entry->variant, entry->result, players, NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (words)), entry->title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (words)), facts);
  gtk_widget_queue_draw (picture);
}

static void
fill_rows (DcbCollectionPage *self)
{
  for (GtkWidget *slot = gtk_widget_get_first_child (GTK_WIDGET (self->list)); slot != NULL;
       slot = gtk_widget_get_next_sibling (slot))
    if (gtk_widget_get_first_child (slot) != NULL)
      on_row_bind (self, g_object_get_data (G_OBJECT (gtk_widget_get_first_child (slot)), "item"));
}

static void
activate (GtkWidget *page, const char *action, GVariant *parameter)
{
  if (g_str_equal (action, "collection.import"))
    dcb_choose_file_to_open (page, _ ("Import Games"), _ ("Games"), "txt pgn dbl dcbg", import_file);
  else if (g_str_equal (action, "collection.paste"))
    dcb_review_paste (page);
  else if (g_str_equal (action, "collection.record"))
    dcb_route_record_game (page);
  else
    gtk_widget_grab_focus (GTK_WIDGET (DCB_COLLECTION_PAGE (page)->search));
}

static void
dcb_collection_page_shown (DcbPage *page)
{
  reload (DCB_COLLECTION_PAGE (page));
  gtk_widget_grab_focus (GTK_WIDGET (DCB_COLLECTION_PAGE (page)->search));
}

static void
dcb_collection_page_closed (DcbPage *page)
{
  g_cancellable_cancel (DCB_COLLECTION_PAGE (page)->reading);
}

static gboolean
dcb_collection_page_take_file (DcbPage *page, GFile *file)
{
  import_file (page, file);
  return TRUE;
}

DcbPage *
dcb_collection_page_new (GPtrArray *imports)
{
  DcbCollectionPage *self = g_object_new (DCB_TYPE_COLLECTION_PAGE, NULL);

  self->imports = imports != NULL ? g_ptr_array_ref (imports) : NULL;
  return DCB_PAGE (self);
}

static void
dcb_collection_page_finalize (GObject *object)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (object);

  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_clear_pointer (&self->imports, g_ptr_array_unref);
  g_ptr_array_unref (self->listed);
  g_object_unref (self->places);
  g_clear_object (&self->reading);
  g_clear_object (&self->deleted);
  g_bytes_unref (self->deleted_bytes);
  G_OBJECT_CLASS (dcb_collection_page_parent_class)->finalize (object);
}

static void
dcb_collection_page_class_init (DcbCollectionPageClass *klass)
{
  static const char *const actions[] = { "collection.import", "collection.paste", "collection.record",
                                         "collection.search" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_collection_page_finalize;
  page_class->help_topic = "files";
  page_class->shown = dcb_collection_page_shown;
  page_class->closed = dcb_collection_page_closed;
  page_class->take_file = dcb_collection_page_take_file;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, activate);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, search);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, order);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, notice);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, list_area);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, tally_area);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, list);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, tally);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, open_game);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
}

static void
dcb_collection_page_init (DcbCollectionPage *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  self->listed = g_ptr_array_new ();
  self->places = gtk_string_list_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->places)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  gtk_widget_set_visible (self->tally_area, FALSE);
  dcb_page_set_title (self, _ ("My Games"));
  dcb_page_complete_menu (self->menu_button);
  dcb_page_add_shortcut (self, "<Control>f", "collection.search");
  dcb_page_add_shortcut (self, "<Control>v", "collection.paste");
}
