#include "dcb-game-list.h"

#include <glib/gi18n.h>

#include "dcb-picture.h"
#include "dcb-pictures.h"
#include "dcb-reasons.h"
#include "dcb-widgets.h"

enum
{
  THUMBNAIL = 56
};

struct _DcbGameList
{
  AdwBin parent_instance;
  GtkWidget *view;
  GPtrArray *listed;     /* of DcbCollected */
  GtkStringList *places; /* an empty item for each of those; the view owns it */
  guint opened;
};

/* A row shows whatever is listed at its place now, so it never holds on to an entry. */
typedef struct
{
  DcbGameList *list;
  GtkListItem *item;
  GtkWidget *picture, *warning;
  GtkLabel *title, *facts;
} Row;

G_DEFINE_FINAL_TYPE (DcbGameList, dcb_game_list, ADW_TYPE_BIN)

static guint open_signal, delete_signal;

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

static char *
describe (const DcbCollected *entry)
{
  g_autofree char *players = NULL;

  if (entry->error != NULL)
    return g_strdup (_ ("This file cannot be read. Open it to see why."));
  if (strstr (entry->title, entry->names[0]) == NULL || strstr (entry->title, entry->names[1]) == NULL)
    players = dcb_list_words ((const char *const *) entry->names, entry->end.known.rules->settings.players);
  return g_strjoin (" · ", entry->date, entry->variant, entry->result, players, NULL);
}

static void
fill_slot (GtkWidget *slot)
{
  const Row *row = row_in (slot);
  const DcbCollected *entry = entry_of (row);
  g_autofree char *facts = NULL;
  g_autofree char *name = NULL;

  if (entry == NULL)
    return;
  facts = describe (entry);
  name = g_strjoin (" · ", entry->title, facts, NULL);
  gtk_label_set_text (row->title, entry->title);
  gtk_label_set_text (row->facts, facts);
  dcb_widget_set_label (slot, name);
  gtk_widget_set_visible (row->warning, entry->error != NULL);
  gtk_widget_set_visible (row->picture, entry->error == NULL);
  gtk_widget_queue_draw (row->picture);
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

static GtkLabel *
add_label (GtkBox *box, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode",
                                   TRUE, "max-width-chars", 20, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static void
on_setup (DcbGameList *self, GtkListItem *item)
{
  Row *row = g_new (Row, 1);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                                "hexpand", TRUE, "spacing", 2, NULL);
  /* If it could take the focus, its row never would, and Enter would delete instead of open. */
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
                                    GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);

  *row = (Row){ self, item, dcb_picture_new (THUMBNAIL, THUMBNAIL, NULL) };
  row->warning = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size", THUMBNAIL / 2,
                               "width-request", THUMBNAIL, "height-request", THUMBNAIL, "visible", FALSE, NULL);
  row->title = add_label (words, "heading");
  row->facts = add_label (words, "dim-label");
  dcb_picture_set_painter (DCB_PICTURE (row->picture), paint_thumbnail, row, NULL);
  dcb_widget_set_label (button, _ ("Delete Game"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (delete_row), row);
  gtk_box_append (box, row->picture);
  gtk_box_append (box, row->warning);
  gtk_box_append (box, GTK_WIDGET (words));
  gtk_box_append (box, button);
  g_object_set_data_full (G_OBJECT (box), "row", row, g_free);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
on_bind (DcbGameList *self, GtkListItem *item)
{
  fill_slot (gtk_widget_get_parent (gtk_list_item_get_child (item)));
}

static void
on_activated (DcbGameList *self, guint position)
{
  self->opened = position;
  if (position < self->listed->len)
    g_signal_emit (self, open_signal, 0, self->listed->pdata[position]);
}

static gboolean
on_key (DcbGameList *self, guint key, guint code, GdkModifierType state)
{
  const Row *row = row_in (gtk_widget_get_focus_child (self->view));
  guint position;

  if (entry_of (row) == NULL || (key != GDK_KEY_Delete && key != GDK_KEY_KP_Delete))
    return FALSE;
  position = gtk_list_item_get_position (row->item);
  /* The last row goes with its game; the others take the next one's. */
  if (position > 0 && position + 1 == self->listed->len)
    focus_row (self, position - 1);
  delete_row (row);
  return TRUE;
}

/* The whole list is one stop for Tab, which would otherwise visit thousands of rows. */
static gboolean
dcb_game_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS (dcb_game_list_parent_class)->focus (widget, direction);
}

void
dcb_game_list_show (DcbGameList *self, GPtrArray *entries, const char *search, DcbGameOrder order)
{
  guint had = self->listed->len, reused;
  g_autofree const char **blanks = NULL;

  g_ptr_array_set_size (self->listed, 0);
  for (guint i = 0; i < entries->len; i++)
    if (dcb_collected_matches (entries->pdata[i], search))
      g_ptr_array_add (self->listed, entries->pdata[i]);
  g_ptr_array_sort_with_data (self->listed, compare, GINT_TO_POINTER (order));
  /* Only the length of the model changes, since refilling rows costs far less than making them anew. */
  reused = MIN (had, self->listed->len);
  blanks = g_new0 (const char *, self->listed->len - reused + 1);
  for (guint i = 0; i < self->listed->len - reused; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, reused, had - reused, blanks);
  for (GtkWidget *slot = gtk_widget_get_first_child (self->view); slot != NULL;
       slot = gtk_widget_get_next_sibling (slot))
    fill_slot (slot);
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
  g_ptr_array_unref (DCB_GAME_LIST (object)->listed);
  G_OBJECT_CLASS (dcb_game_list_parent_class)->finalize (object);
}

static void
dcb_game_list_class_init (DcbGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_game_list_finalize;
  GTK_WIDGET_CLASS (klass)->focus = dcb_game_list_focus;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  open_signal =
      g_signal_new ("open", DCB_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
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
  self->opened = GTK_INVALID_LIST_POSITION;
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->places))), factory);
  g_object_set (self->view, "single-click-activate", TRUE, "show-separators", TRUE, NULL);
  gtk_widget_add_css_class (self->view, "collection");
  dcb_widget_set_label (self->view, _ ("Games"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "child", self->view, NULL));
}
