#include "dcb-collection-page.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-folder-watch.h"
#include "dcb-game-list.h"
#include "dcb-go.h"
#include "dcb-head-to-head.h"
#include "dcb-importer.h"
#include "dcb-library.h"
#include "dcb-loader.h"
#include "dcb-search-paste.h"
#include "dcb-task.h"
#include "dcb-window.h"

struct _DcbCollectionPage
{
  DcbPage parent_instance;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkEditable *search;
  GtkDropDown *order;
  GtkWidget *panes, *progress_area, *tally_area;
  GtkProgressBar *progress;
  AdwStatusPage *notice;
  DcbGameList *list;
  GtkListBox *tally;

  GPtrArray *entries; /* of DcbCollected; NULL until they are read */
  GCancellable *reading, *importing;
  int imports;         /* how many are running */
  GHashTable *deleted; /* GFile to GBytes, of what Undo would bring back */
};

G_DEFINE_FINAL_TYPE (DcbCollectionPage, dcb_collection_page, DCB_TYPE_PAGE)

/* With no title, the list shows instead. */
static void
show_notice (DcbCollectionPage *self, const char *title, const char *description)
{
  if (title != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_widget_set_visible (GTK_WIDGET (self->notice), title != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), title == NULL);
  adw_status_page_set_title (self->notice, title != NULL ? title : "");
  adw_status_page_set_description (self->notice, description);
}

static void
arrange (DcbCollectionPage *self)
{
  GPtrArray *listed = dcb_game_list_get_listed (self->list);
  g_autofree char *count = NULL;

  if (self->entries == NULL)
    return;
  dcb_game_list_show (self->list, self->entries, gtk_editable_get_text (self->search),
                      gtk_drop_down_get_selected (self->order));
  count = g_strdup_printf (ngettext ("%u game", "%u games", listed->len), listed->len);
  adw_window_title_set_subtitle (self->title, count);
  gtk_widget_set_visible (self->tally_area, dcb_show_head_to_head (self->tally, listed));
  if (self->entries->len == 0 && self->imports == 0)
    show_notice (self, _ ("No Games Yet"),
                 _ ("Every game that you finish is kept here. You can also import Little Golem records."));
  else
    show_notice (self, listed->len == 0 && self->entries->len > 0 ? _ ("No Game Matches") : NULL, NULL);
}

static void
on_search_changed (DcbCollectionPage *self)
{
  arrange (self);
  dcb_announce (GTK_WIDGET (self), adw_window_title_get_subtitle (self->title));
}

static void
reading_free (gpointer entries)
{
  g_clear_pointer ((GPtrArray **) entries, g_ptr_array_unref);
  g_free (entries);
}

static gboolean
read_games (gpointer entries, GCancellable *cancellable, GError **error)
{
  *(GPtrArray **) entries = dcb_collection_list (cancellable);
  return TRUE;
}

static void
on_read (GObject *page, gpointer entries, const GError *error)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (page);
  GPtrArray *old = self->entries;

  /* The list borrows from the old ones, which the task frees afterwards. */
  self->entries = *(GPtrArray **) entries;
  *(GPtrArray **) entries = old;
  arrange (self);
}

static void
reload (DcbCollectionPage *self)
{
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->reading), read_games, on_read, g_new0 (GPtrArray *, 1),
                reading_free);
}

/* An import reloads when it ends. */
static void
on_folder_changed (DcbPage *page)
{
  if (DCB_COLLECTION_PAGE (page)->imports == 0)
    reload (DCB_COLLECTION_PAGE (page));
}

static void
on_imported (GtkWidget *page, int added, const GError *error)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (page);
  g_autofree char *news = g_strdup_printf (ngettext ("Imported %d new game", "Imported %d new games", added), added);

  self->imports--;
  if (dcb_window_of (GTK_WIDGET (self)) == NULL)
    return;
  if (gtk_widget_get_focus_child (self->progress_area) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_widget_set_visible (self->progress_area, self->imports > 0);
  reload (self);
  if (error != NULL)
    dcb_tell (GTK_WIDGET (self), _ ("Could Not Import Every Game"), error->message);
  else
    dcb_window_toast (GTK_WIDGET (self), news);
}

static void
import_games (DcbCollectionPage *self, GPtrArray *games)
{
  self->imports++;
  gtk_widget_set_visible (self->progress_area, TRUE);
  dcb_import_games (GTK_WIDGET (self), games, self->progress, self->importing, on_imported);
}

static gboolean
holds_games (GtkWidget *page, const DcbDocument *document)
{
  if (document->games->len == 0)
    dcb_tell (page, _ ("Could Not Open the File"), _ ("It holds a variant, not a game."));
  return document->games->len > 0;
}

static void
import_loaded (GtkWidget *page, DcbDocument *document, GFile *file, const char *etag)
{
  if (holds_games (page, document))
    import_games (DCB_COLLECTION_PAGE (page), document->games);
}

static void
import_file (GtkWidget *page, GFile *file)
{
  dcb_load_document (page, file, import_loaded);
}

static void
review_loaded (GtkWidget *page, DcbDocument *document, GFile *file, const char *etag)
{
  if (holds_games (page, document))
    dcb_go_with_game (page, "go.review", g_ptr_array_steal_index (document->games, 0), file, etag);
}

static void
open_game (DcbCollectionPage *self, const DcbCollected *entry)
{
  dcb_load_document (GTK_WIDGET (self), entry->file, review_loaded);
}

static void
on_search_activated (DcbCollectionPage *self)
{
  GPtrArray *listed = dcb_game_list_get_listed (self->list);

  if (listed->len > 0)
    open_game (self, listed->pdata[0]);
}

static gboolean
restore (gpointer file, gpointer bytes, gpointer data)
{
  GError **error = data;
  g_autoptr (GFile) restored = dcb_library_restore (file, bytes, *error == NULL ? error : NULL);

  return restored != NULL;
}

static void
undelete (DcbCollectionPage *self)
{
  g_autoptr (GError) error = NULL;
  guint count = g_hash_table_foreach_remove (self->deleted, restore, &error);
  g_autofree char *news = g_strdup_printf (ngettext ("%u game brought back", "%u games brought back", count), count);

  if (error != NULL)
    dcb_tell (GTK_WIDGET (self), _ ("Could Not Bring the Game Back"), error->message);
  else if (count > 0)
    dcb_window_toast (GTK_WIDGET (self), news);
  reload (self);
}

static void
offer_undo (DcbCollectionPage *self)
{
  guint count = g_hash_table_size (self->deleted);
  g_autofree char *news = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);
  AdwToast *toast = dcb_window_toast (GTK_WIDGET (self), news);

  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_timeout (toast, 0);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undelete), self, G_CONNECT_SWAPPED);
}

static void
delete_game (DcbCollectionPage *self, DcbCollected *entry)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = dcb_open_file_check_closed (entry->file, &error) ? dcb_library_delete (entry->file, &error) : NULL;

  if (bytes == NULL)
    {
      dcb_tell (GTK_WIDGET (self), _ ("Could Not Delete"), error->message);
      return;
    }
  g_hash_table_insert (self->deleted, g_object_ref (entry->file), bytes);
  g_ptr_array_remove (self->entries, entry);
  arrange (self);
  offer_undo (self);
}

static void
activate (GtkWidget *page, const char *action, GVariant *parameter)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (page);

  if (g_str_equal (action, "collection.import"))
    dcb_choose_file_to_open (page, _ ("Import Games"), _ ("Games"), "txt pgn dbl dcbg", import_file);
  else if (g_str_equal (action, "collection.stop-import"))
    dcb_task_renew (&self->importing);
  else if (g_str_equal (action, "collection.paste"))
    gtk_widget_activate_action (page, "go.paste", NULL);
  else if (g_str_equal (action, "collection.record"))
    gtk_widget_activate_action (page, "go.record", NULL);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* Not a shortcut, since the search field would take Ctrl+Z first, and has the focus once the last game is deleted. */
static gboolean
on_key (DcbCollectionPage *self, guint key, guint code, GdkModifierType state)
{
  if (gdk_keyval_to_lower (key) != GDK_KEY_z || !(state & GDK_CONTROL_MASK) || g_hash_table_size (self->deleted) == 0)
    return FALSE;
  undelete (self);
  return TRUE;
}

static void
dcb_collection_page_shown (DcbPage *page)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (page);

  reload (self);
  if (!dcb_game_list_focus_opened (self->list))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
dcb_collection_page_closed (DcbPage *page)
{
  g_cancellable_cancel (DCB_COLLECTION_PAGE (page)->reading);
}

static gboolean
dcb_collection_page_take_file (DcbPage *page, GFile *file)
{
  import_file (GTK_WIDGET (page), file);
  return TRUE;
}

DcbPage *
dcb_collection_page_new (GPtrArray *imports)
{
  DcbCollectionPage *self = g_object_new (DCB_TYPE_COLLECTION_PAGE, NULL);

  if (imports != NULL)
    import_games (self, imports);
  return DCB_PAGE (self);
}

static void
on_narrow (DcbCollectionPage *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->panes), dcb_page_is_narrow (DCB_PAGE (self))
                                                                    ? GTK_ORIENTATION_VERTICAL
                                                                    : GTK_ORIENTATION_HORIZONTAL);
}

static void
dcb_collection_page_finalize (GObject *object)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (object);

  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_clear_object (&self->reading);
  g_object_unref (self->importing);
  g_hash_table_unref (self->deleted);
  G_OBJECT_CLASS (dcb_collection_page_parent_class)->finalize (object);
}

static void
dcb_collection_page_class_init (DcbCollectionPageClass *klass)
{
  static const char *const actions[] = { "collection.import", "collection.stop-import", "collection.paste",
                                         "collection.record", "collection.search" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_collection_page_finalize;
  page_class->help_topic = "files";
  page_class->narrow_below = 680;
  page_class->shown = dcb_collection_page_shown;
  page_class->closed = dcb_collection_page_closed;
  page_class->take_file = dcb_collection_page_take_file;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, activate);
  g_type_ensure (DCB_TYPE_GAME_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/collection/dcb-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, search);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, order);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, notice);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, panes);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, progress_area);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, progress);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, tally_area);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, list);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, tally);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, open_game);
  gtk_widget_class_bind_template_callback (widget_class, delete_game);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
dcb_collection_page_init (DcbCollectionPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_autoptr (GFile) folder = dcb_collection_folder ();

  self->importing = g_cancellable_new ();
  self->deleted = g_hash_table_new_full (NULL, NULL, g_object_unref, (GDestroyNotify) g_bytes_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow), NULL);
  show_notice (self, _ ("Reading the Games…"), NULL);
  dcb_page_set_title (DCB_PAGE (self), _ ("My Games"));
  dcb_page_complete_menu (self->menu_button);
  dcb_page_watch_folder (DCB_PAGE (self), folder, on_folder_changed);
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>f", "collection.search");
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>v", "collection.paste");
  dcb_search_divert_games (self->search, "collection.paste");
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
