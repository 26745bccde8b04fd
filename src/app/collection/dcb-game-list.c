#include "dcb-game-list.h"

#include <glib/gi18n.h>

#include "dcb-game-row.h"
#include "dcb-pictures.h"
#include "dcb-widgets.h"

struct _DcbGameList
{
  AdwBin parent_instance;
  GtkWidget *view;
  GPtrArray *entries; /* of DcbCollected, like the next; NULL until they are shown */
  GPtrArray *listed;
  DcbGameSearch *search;
  GtkStringList *places; /* an empty item for each of those; the view owns it */
  guint opened;
  GHashTable *selected; /* of GFile; NULL unless it is selecting */
  guint anchor;         /* where a range starts */
};

/* A row shows whatever is listed at its place now, so it never holds on to an entry. */
typedef struct
{
  DcbGameList *list;
  GtkListItem *item;
  DcbGameRow parts;
} Row;

G_DEFINE_FINAL_TYPE (DcbGameList, dcb_game_list, ADW_TYPE_BIN)

static guint open_signal, delete_signal, selection_signal;

static int
compare (gconstpointer a, gconstpointer b, gpointer data)
{
  const DcbCollected *one = *(DcbCollected *const *) a, *other = *(DcbCollected *const *) b;
  DcbGameOrder order = GPOINTER_TO_INT (data);
  const char *keys[][2] = { [DCB_BY_PLAYERS] = { one->names[0], other->names[0] },
                            [DCB_BY_VARIANT] = { one->variant, other->variant },
                            [DCB_BY_RESULT] = { one->result, other->result } };

  if (order == DCB_NEWEST_FIRST)
    return dcb_collected_newest_first (one, other);
  if (order == DCB_OLDEST_FIRST)
    return dcb_collected_newest_first (other, one);
  if (one->error != NULL || other->error != NULL)
    return (one->error != NULL) - (other->error != NULL);
  if (order == DCB_BY_PLAYERS && g_str_equal (one->names[0], other->names[0]))
    return g_utf8_collate (one->names[1], other->names[1]);
  return g_utf8_collate (keys[order][0], keys[order][1]);
}

static DcbCollected *
entry_of (const Row *row)
{
  guint position = row != NULL ? gtk_list_item_get_position (row->item) : GTK_INVALID_LIST_POSITION;

  return row != NULL && position < row->list->listed->len ? row->list->listed->pdata[position] : NULL;
}

/* A slot is the child of the list view that GTK puts round a row. It takes the focus. */
static Row *
row_in (GtkWidget *slot)
{
  GtkWidget *box = slot != NULL ? gtk_widget_get_first_child (slot) : NULL;

  return box != NULL ? g_object_get_data (G_OBJECT (box), "row") : NULL;
}

static void
paint_thumbnail (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer row)
{
  const DcbCollected *entry = entry_of (row);
  DcbPlayers players;

  if (entry == NULL || entry->error != NULL)
    return;
  dcb_players_init (&players);
  memcpy (players.colour, entry->colours, sizeof entry->colours);
  dcb_paint_thumbnail (cr, theme, &entry->end, &players, width, height);
}

static gboolean
is_selected (DcbGameList *self, const DcbCollected *entry)
{
  return self->selected != NULL && g_hash_table_contains (self->selected, entry->file);
}

static void
fill_slot (GtkWidget *slot)
{
  Row *row = row_in (slot);
  const DcbCollected *entry = entry_of (row);

  if (entry != NULL)
    dcb_game_row_fill (&row->parts, slot, entry, row->list->search,
                       row->list->selected == NULL      ? DCB_ROW_PLAIN
                       : is_selected (row->list, entry) ? DCB_ROW_SELECTED
                                                        : DCB_ROW_UNSELECTED);
}

static void
refill (DcbGameList *self)
{
  for (GtkWidget *slot = gtk_widget_get_first_child (self->view); slot != NULL;
       slot = gtk_widget_get_next_sibling (slot))
    fill_slot (slot);
  g_signal_emit (self, selection_signal, 0);
}

static void
begin_selecting (DcbGameList *self)
{
  if (self->selected == NULL)
    self->selected = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
}

static void
select_range (DcbGameList *self, guint first, guint end, gboolean selected)
{
  begin_selecting (self);
  for (guint i = first; i < MIN (end, self->listed->len); i++)
    if (selected)
      g_hash_table_add (self->selected, g_object_ref (((DcbCollected *) self->listed->pdata[i])->file));
    else
      g_hash_table_remove (self->selected, ((DcbCollected *) self->listed->pdata[i])->file);
  refill (self);
}

/* With Shift, all from the row that was last toggled. */
static void
toggle (DcbGameList *self, guint position, GdkModifierType state)
{
  if (state & GDK_SHIFT_MASK && self->selected != NULL && self->anchor < self->listed->len)
    select_range (self, MIN (self->anchor, position), MAX (self->anchor, position) + 1, TRUE);
  else
    select_range (self, position, position + 1, !is_selected (self, self->listed->pdata[position]));
  self->anchor = position;
}

static gboolean
focus_row (DcbGameList *self, guint position)
{
  for (GtkWidget *slot = gtk_widget_get_first_child (self->view); slot != NULL;
       slot = gtk_widget_get_next_sibling (slot))
    if (entry_of (row_in (slot)) != NULL && gtk_list_item_get_position (row_in (slot)->item) == position)
      return gtk_widget_is_visible (slot) && gtk_widget_grab_focus (slot);
  return FALSE;
}

static void
delete_row (const Row *row)
{
  DcbCollected *entry = entry_of (row);

  if (entry != NULL)
    g_signal_emit (row->list, delete_signal, 0, entry);
}

static void
on_setup (DcbGameList *self, GtkListItem *item)
{
  Row *row = g_new (Row, 1);

  *row = (Row){ self, item };
  dcb_game_row_init (&row->parts);
  dcb_picture_set_painter (DCB_PICTURE (row->parts.picture), paint_thumbnail, row, NULL);
  g_signal_connect_swapped (row->parts.bin, "clicked", G_CALLBACK (delete_row), row);
  g_object_set_data_full (G_OBJECT (row->parts.box), "row", row, g_free);
  gtk_list_item_set_child (item, row->parts.box);
}

static void
on_bind (DcbGameList *self, GtkListItem *item)
{
  fill_slot (gtk_widget_get_parent (gtk_list_item_get_child (item)));
}

static void
on_activated (DcbGameList *self, guint position)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (self->view));
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;
  GdkModifierType state = keyboard != NULL ? gdk_device_get_modifier_state (keyboard) : 0;

  if (position >= self->listed->len)
    return;
  if (self->selected != NULL || state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
    toggle (self, position, state);
  else
    dcb_game_list_open (self, position);
}

static gboolean
on_key (DcbGameList *self, guint key, guint code, GdkModifierType state)
{
  const Row *row = row_in (gtk_widget_get_focus_child (self->view));
  guint position = entry_of (row) != NULL ? gtk_list_item_get_position (row->item) : GTK_INVALID_LIST_POSITION;

  if (position == GTK_INVALID_LIST_POSITION)
    return FALSE;
  if (key == GDK_KEY_space)
    toggle (self, position, state);
  else if (gdk_keyval_to_lower (key) == GDK_KEY_a && state & GDK_CONTROL_MASK)
    dcb_game_list_toggle_all (self);
  else if (self->selected != NULL || (key != GDK_KEY_Delete && key != GDK_KEY_KP_Delete))
    return FALSE;
  else
    {
      /* The last row goes with its game; the others take the next one's. */
      if (position > 0 && position + 1 == self->listed->len)
        focus_row (self, position - 1);
      delete_row (row);
    }
  return TRUE;
}

void
dcb_game_list_show (DcbGameList *self, GPtrArray *entries, const char *search, DcbGameOrder order)
{
  guint had = self->listed->len, reused;
  g_autofree const char **blanks = NULL;

  self->entries = entries;
  g_clear_pointer (&self->search, dcb_game_search_free);
  self->search = dcb_game_search_new (search, entries);
  g_ptr_array_set_size (self->listed, 0);
  for (guint i = 0; i < entries->len; i++)
    if (dcb_game_search_matches (self->search, entries->pdata[i]))
      g_ptr_array_add (self->listed, entries->pdata[i]);
  g_ptr_array_sort_with_data (self->listed, compare, GINT_TO_POINTER (order));
  /* Only the length of the model changes, since refilling rows costs far less than making them anew. */
  reused = MIN (had, self->listed->len);
  blanks = g_new0 (const char *, self->listed->len - reused + 1);
  for (guint i = 0; i < self->listed->len - reused; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, reused, had - reused, blanks);
  refill (self);
}

GPtrArray *
dcb_game_list_get_entries (DcbGameList *self)
{
  return self->entries;
}

void
dcb_game_list_open (DcbGameList *self, guint position)
{
  const DcbCollectedComment *comment = dcb_game_search_comment (self->search, self->listed->pdata[position]);

  self->opened = position;
  g_signal_emit (self, open_signal, 0, self->listed->pdata[position], comment != NULL ? comment->node : -1);
}

gboolean
dcb_game_list_is_selecting (DcbGameList *self)
{
  return self->selected != NULL;
}

void
dcb_game_list_set_selecting (DcbGameList *self, gboolean selecting)
{
  g_clear_pointer (&self->selected, g_hash_table_unref);
  self->anchor = GTK_INVALID_LIST_POSITION;
  if (selecting)
    begin_selecting (self);
  refill (self);
}

void
dcb_game_list_select (DcbGameList *self, GPtrArray *files)
{
  begin_selecting (self);
  g_hash_table_remove_all (self->selected);
  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (self->selected, g_object_ref (files->pdata[i]));
  refill (self);
}

guint
dcb_game_list_count_selected (DcbGameList *self)
{
  guint count = 0;

  for (guint i = 0; i < self->listed->len; i++)
    count += is_selected (self, self->listed->pdata[i]);
  return count;
}

void
dcb_game_list_toggle_all (DcbGameList *self)
{
  select_range (self, 0, self->listed->len, dcb_game_list_count_selected (self) < self->listed->len);
}

GPtrArray *
dcb_game_list_dup_chosen (DcbGameList *self)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < self->listed->len; i++)
    {
      DcbCollected *entry = self->listed->pdata[i];

      if (self->selected != NULL ? is_selected (self, entry) : entry->error == NULL)
        g_ptr_array_add (chosen, entry);
    }
  return chosen;
}

GPtrArray *
dcb_game_list_get_listed (DcbGameList *self)
{
  return self->listed;
}

gboolean
dcb_game_list_focus_opened (DcbGameList *self)
{
  return focus_row (self, self->opened);
}

static void
dcb_game_list_finalize (GObject *object)
{
  DcbGameList *self = DCB_GAME_LIST (object);

  g_ptr_array_unref (self->listed);
  g_clear_pointer (&self->search, dcb_game_search_free);
  g_clear_pointer (&self->selected, g_hash_table_unref);
  G_OBJECT_CLASS (dcb_game_list_parent_class)->finalize (object);
}

static void
dcb_game_list_class_init (DcbGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_game_list_finalize;
  GTK_WIDGET_CLASS (klass)->focus = dcb_bin_focus_as_one_stop;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  open_signal = g_signal_new ("open", DCB_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                              G_TYPE_POINTER, G_TYPE_INT);
  selection_signal =
      g_signal_new ("selection-changed", DCB_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  delete_signal = g_signal_new ("delete", DCB_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                G_TYPE_POINTER);
}

static void
dcb_game_list_init (DcbGameList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->listed = g_ptr_array_new ();
  self->places = gtk_string_list_new (NULL);
  self->opened = self->anchor = GTK_INVALID_LIST_POSITION;
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  /* A list view would keep 200 rows built, and a grid of one column keeps some 30. */
  self->view = gtk_grid_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->places))), factory);
  g_object_set (self->view, "single-click-activate", TRUE, "max-columns", 1, NULL);
  gtk_widget_add_css_class (self->view, "collection");
  dcb_widget_set_label (self->view, _ ("Games"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "child", self->view, NULL));
}
