#include "dcb-collection-page.h"

#include <glib/gi18n.h>

#include "dcb-batch-bar.h"
#include "dcb-book-choice.h"
#include "dcb-compat.h"
#include "dcb-folder-watch.h"
#include "dcb-game-access.h"
#include "dcb-grid-cell.h"
#include "dcb-group-rows.h"
#include "dcb-head-to-head.h"
#include "dcb-library.h"
#include "dcb-menus.h"
#include "dcb-player-page.h"
#include "dcb-search-paste.h"
#include "dcb-selection-actions.h"
#include "dcb-tag-button.h"
#include "dcb-window.h"

struct _DcbCollectionPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  GtkWidget *study_button;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkEditable *search;
  GtkDropDown *order;
  DcbTagButton *tags;
  GtkWidget *panes, *selection_bar, *export_button, *tally_area;
  GtkLabel *selected;
  GtkButton *select_all;
  DcbPagedList *players;
  AdwStatusPage *notice;
  DcbGameList *list;
  GtkListBox *tally;

  GPtrArray *entries; /* of DcbCollected; NULL until they are read */
  GCancellable *reading;
  GPtrArray *arrivals; /* of GFile, chosen or dropped together; NULL for none */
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

/* A narrow page has no room for both the players and a selection's buttons. */
static void
show_side (DcbCollectionPage *self)
{
  gtk_widget_set_visible (self->tally_area,
                          gtk_widget_get_visible (GTK_WIDGET (self->players)) &&
                              !(dcb_page_is_narrow (DCB_PAGE (self)) && dcb_game_list_is_selecting (self->list)));
}

static void
on_selection_changed (DcbCollectionPage *self)
{
  gboolean selecting = dcb_game_list_is_selecting (self->list);
  guint count = dcb_game_list_count_selected (self->list);
  g_autofree char *news = g_strdup_printf (ngettext ("%u selected", "%u selected", count), count);

  if (!selecting && gtk_widget_get_focus_child (self->selection_bar) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  if (selecting && !g_str_equal (news, gtk_label_get_text (self->selected)))
    dcb_announce (GTK_WIDGET (self), news);
  gtk_label_set_text (self->selected, selecting ? news : "");
  gtk_button_set_label (self->select_all, count > 0 && count == dcb_game_list_get_listed (self->list)->len
                                              ? _ ("Select None")
                                              : _ ("Select All"));
  gtk_widget_set_sensitive (self->export_button, count > 0);
  gtk_widget_set_visible (self->selection_bar, selecting);
  dcb_selection_actions_refresh (DCB_PAGE (self), self->list);
  show_side (self);
}

static void
show_players (DcbCollectionPage *self, GPtrArray *listed)
{
  g_autoptr (GArray) players = dcb_collection_players (listed);

  dcb_show_groups (self->players, players, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->tally), dcb_show_head_to_head (self->tally, listed));
  show_side (self);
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
  show_players (self, listed);
  if (self->entries->len == 0 && !dcb_batch_is_running (DCB_BATCH_IMPORT))
    show_notice (
        self, _ ("No Games Yet"),
        _ ("Every game that you finish is kept here. You can also import game files, move lists and Little Golem records."));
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
on_listed (DcbPage *page, GPtrArray *entries)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (page);
  /* The list borrows from the old ones until it is shown the new. */
  g_autoptr (GPtrArray) old G_GNUC_UNUSED = self->entries;

  self->entries = g_ptr_array_ref (entries);
  dcb_tag_button_show (self->tags, entries, self->search);
  arrange (self);
}

static void
reload (DcbCollectionPage *self)
{
  dcb_list_games (DCB_PAGE (self), &self->reading, on_listed);
}

/* A batch says itself when it has changed games. */
static void
on_folder_changed (DcbPage *page)
{
  if (!dcb_batch_is_running (DCB_BATCH_IMPORT) && !dcb_batch_is_running (DCB_BATCH_TAG))
    reload (DCB_COLLECTION_PAGE (page));
}

static void
select_imported (DcbPage *page, DcbBatch *batch)
{
  gtk_editable_set_text (DCB_COLLECTION_PAGE (page)->search, "");
  dcb_game_list_select (DCB_COLLECTION_PAGE (page)->list, batch->changed);
}

static const DcbBatchSequel after_import = { N_ ("Select New Games"), select_imported };

static gboolean
import_arrivals (gpointer page)
{
  g_autoptr (GPtrArray) files = g_steal_pointer (&DCB_COLLECTION_PAGE (page)->arrivals);

  dcb_batch_watch (page, dcb_batch_import_files (files), &after_import);
  return G_SOURCE_REMOVE;
}

/* The files of one drop or choice come one by one, and make one batch. */
static void
import_file (GtkWidget *page, GFile *file)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (page);

  if (self->arrivals == NULL)
    {
      self->arrivals = g_ptr_array_new_with_free_func (g_object_unref);
      g_idle_add_full (G_PRIORITY_DEFAULT, import_arrivals, g_object_ref (self), g_object_unref);
    }
  g_ptr_array_add (self->arrivals, g_object_ref (file));
}

static void
open_game (DcbCollectionPage *self, const DcbCollected *entry, int node)
{
  dcb_review_collected (DCB_PAGE (self), entry->file, node);
}

static void
open_player (DcbCollectionPage *self, GtkListBoxRow *row)
{
  dcb_window_push (GTK_WIDGET (self), dcb_player_page_new (dcb_group_row_key (row), dcb_group_row_name (row),
                                                           gtk_editable_get_text (self->search)));
}

static void
on_search_activated (DcbCollectionPage *self)
{
  if (dcb_game_list_get_listed (self->list)->len == 0)
    return;
  if (dcb_game_list_is_selecting (self->list))
    dcb_game_list_toggle_all (self->list);
  else
    dcb_game_list_open (self->list, 0);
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
  AdwToast *toast = dcb_window_toast_lasting (GTK_WIDGET (self), news);

  adw_toast_set_button_label (toast, _ ("Undo"));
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
    dcb_choose_files_to_open (page, _ ("Import Games"), _ ("Games"), DCB_GAME_SUFFIXES, import_file);
  else if (g_str_equal (action, "collection.import-folder"))
    dcb_choose_folder (page, _ ("Import Games"), import_file);
  else if (g_str_equal (action, "collection.paste"))
    gtk_widget_activate_action (page, "go.paste", NULL);
  else if (g_str_equal (action, "collection.record"))
    gtk_widget_activate_action (page, "go.record", NULL);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* Not shortcuts, since the search field would take them first, and has the focus once the last game is deleted. */
static gboolean
on_key (DcbCollectionPage *self, guint key, guint code, GdkModifierType state)
{
  if (key == GDK_KEY_Escape && dcb_game_list_is_selecting (self->list))
    dcb_game_list_set_selecting (self->list, FALSE);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_z && state & GDK_CONTROL_MASK && g_hash_table_size (self->deleted) > 0)
    undelete (self);
  else
    return FALSE;
  return TRUE;
}

static void
dcb_collection_page_shown (DcbPage *page)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (page);

  gtk_widget_set_visible (DCB_COLLECTION_PAGE (page)->study_button, dcb_page_get_waiting_study (page) != NULL);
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
    dcb_batch_watch (DCB_PAGE (self), dcb_batch_import_games (imports), &after_import);
  return DCB_PAGE (self);
}

static void
on_narrow (DcbCollectionPage *self)
{
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (self));
  int place = 0;

  for (GtkWidget *pane = gtk_widget_get_first_child (self->panes); pane != NULL;
       pane = gtk_widget_get_next_sibling (pane), place++)
    dcb_move_to_cell (pane, narrow ? 0 : place, narrow ? place : 0);
  show_side (self);
}

static void
dcb_collection_page_finalize (GObject *object)
{
  DcbCollectionPage *self = DCB_COLLECTION_PAGE (object);

  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_clear_object (&self->reading);
  g_hash_table_unref (self->deleted);
  G_OBJECT_CLASS (dcb_collection_page_parent_class)->finalize (object);
}

static void
dcb_collection_page_class_init (DcbCollectionPageClass *klass)
{
  static const char *const actions[] = { "collection.import", "collection.import-folder", "collection.paste",
                                         "collection.record", "collection.search" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_collection_page_finalize;
  page_class->help_topic = "coaching";
  page_class->narrow_below = 680;
  page_class->shown = dcb_collection_page_shown;
  page_class->closed = dcb_collection_page_closed;
  page_class->take_file = dcb_collection_page_take_file;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, activate);
  g_type_ensure (DCB_TYPE_BATCH_BAR);
  g_type_ensure (DCB_TYPE_GAME_LIST);
  g_type_ensure (DCB_TYPE_PAGED_LIST);
  g_type_ensure (DCB_TYPE_TAG_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/collection/dcb-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, study_button);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, search);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, order);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, notice);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, panes);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, tags);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, selected);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, select_all);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, export_button);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, players);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, tally_area);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, list);
  gtk_widget_class_bind_template_child (widget_class, DcbCollectionPage, tally);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, open_game);
  gtk_widget_class_bind_template_callback (widget_class, delete_game);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, open_player);
  gtk_widget_class_bind_template_callback (widget_class, reload);
}

static void
dcb_collection_page_init (DcbCollectionPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_autoptr (GFile) folder = dcb_collection_folder ();

  self->deleted = g_hash_table_new_full (NULL, NULL, g_object_unref, (GDestroyNotify) g_bytes_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow), NULL);
  show_notice (self, _ ("Reading the Games…"), NULL);
  dcb_page_set_title (DCB_PAGE (self), _ ("My Games"));
  dcb_menu_button_offer_main (self->menu_button, self->menu);
  dcb_selection_actions_add (DCB_PAGE (self), self->list);
  dcb_page_watch_folder (DCB_PAGE (self), folder, on_folder_changed);
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>f", "collection.search");
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>v", "collection.paste");
  dcb_search_divert_games (self->search, "collection.paste");
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
