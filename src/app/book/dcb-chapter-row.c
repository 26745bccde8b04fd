#include "dcb-chapter-row.h"

#include <glib/gi18n.h>

#include "dcb-diagram.h"
#include "dcb-library.h"
#include "dcb-picture.h"
#include "dcb-pictures.h"
#include "dcb-posing.h"
#include "dcb-preferences.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

struct _DcbChapterRow
{
  GtkListBoxRow parent_instance;
  GtkLabel *number, *name, *facts;
  DcbPicture *picture;
  GtkWidget *tick;
  GtkMenuButton *menu_button;

  int index;
  DcbView view; /* it keeps its rules alive */
  DcbPlayers players;
};

G_DEFINE_FINAL_TYPE (DcbChapterRow, dcb_chapter_row, GTK_TYPE_LIST_BOX_ROW)

static void
paint (cairo_t *cr, const DcbTheme *theme, double width, double height, GtkWidget *row)
{
  dcb_paint_thumbnail (cr, theme, &DCB_CHAPTER_ROW (row)->view, &DCB_CHAPTER_ROW (row)->players, width, height);
}

/* A position is shown as it is set, and a game as it ends. */
static gboolean
is_position (const DcbGame *game)
{
  return game->root->next == NULL || game->made_as == DCB_MADE_AS_POSITION;
}

static char *
describe (const DcbGame *game, const DcbPosition *shown)
{
  g_autofree char *state = NULL;

  if (dcb_game_is_puzzle (game))
    state = g_strdup_printf (_ ("Puzzle, %s to move"), dcb_game_player_name (game, dcb_position_chooser (shown)));
  else if (is_position (game))
    state = g_strdup_printf (_ ("Position, %s to move"), dcb_game_player_name (game, shown->turn));
  else
    state = dcb_game_describe_result (game, shown);
  return g_strjoin (" · ", state, dcb_variant_display_name (game->rules->variant), NULL);
}

static void
add_item (GMenu *menu, const char *label, const char *action, int index)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "i", index);
  g_menu_append_item (menu, item);
}

/* A menu costs more than all the rest of a row, so it waits until it is wanted. */
static void
make_menu (GtkMenuButton *button, gpointer row)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  int index = DCB_CHAPTER_ROW (row)->index;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  add_item (menu, _ ("_Edit in Review"), "book.review", index);
  add_item (menu, _ ("_Name and Place…"), "book.rename", index);
  add_item (menu, _ ("Move _Up"), "book.up", index);
  add_item (menu, _ ("Move _Down"), "book.down", index);
  add_item (menu, _ ("_Remove"), "book.remove", index);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GtkWidget *
dcb_chapter_row_new (gconstpointer entry)
{
  const DcbGame *game = ((const DcbChapterEntry *) entry)->game;
  DcbChapterRow *self = g_object_new (DCB_TYPE_CHAPTER_ROW, NULL);
  const DcbNode *shown = !dcb_game_is_puzzle (game) && is_position (game) ? game->root : dcb_game_puzzle_node (game);
  g_autofree char *key = dcb_game_is_puzzle (game) ? dcb_puzzle_key (game, shown) : NULL;
  gboolean solved = key != NULL && dcb_preferences_has_solved (key);
  g_autofree char *title = dcb_game_display_title (game);
  g_autofree char *number = NULL, *facts = NULL, *name = NULL, *options = NULL;
  DcbPosition position;

  self->index = ((const DcbChapterEntry *) entry)->index;
  dcb_game_standing (game, shown, &position);
  dcb_view_init (&self->view, &position, DCB_EYES_PUBLIC);
  dcb_rules_ref (game->rules);
  dcb_players_from_game (&self->players, game);
  number = g_strdup_printf ("%d", self->index + 1);
  facts = describe (game, &position);
  name = g_strdup_printf ("%s. %s", number, title);
  options = g_strdup_printf (_ ("Options for Chapter %d"), self->index + 1);
  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->name, title);
  gtk_label_set_text (self->facts, facts);
  gtk_widget_set_visible (self->tick, solved);
  dcb_widget_set_label (GTK_WIDGET (self), name);
  dcb_widget_set_description (GTK_WIDGET (self), facts);
  dcb_widget_set_label (GTK_WIDGET (self->menu_button), options);
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self, NULL);
  dcb_picture_set_owner_painter (self->picture, paint, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

gboolean
dcb_chapter_entry_equal (gconstpointer a, gconstpointer b)
{
  const DcbChapterEntry *one = a, *other = b;

  return one->index == other->index && one->edition == other->edition;
}

int
dcb_chapter_row_get_index (DcbChapterRow *self)
{
  return self->index;
}

static void
dcb_chapter_row_finalize (GObject *object)
{
  dcb_view_unref_rules (&DCB_CHAPTER_ROW (object)->view);
  G_OBJECT_CLASS (dcb_chapter_row_parent_class)->finalize (object);
}

static void
dcb_chapter_row_class_init (DcbChapterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_chapter_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/book/dcb-chapter-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbChapterRow, number);
  gtk_widget_class_bind_template_child (widget_class, DcbChapterRow, name);
  gtk_widget_class_bind_template_child (widget_class, DcbChapterRow, facts);
  gtk_widget_class_bind_template_child (widget_class, DcbChapterRow, picture);
  gtk_widget_class_bind_template_child (widget_class, DcbChapterRow, tick);
  gtk_widget_class_bind_template_child (widget_class, DcbChapterRow, menu_button);
}

static void
dcb_chapter_row_init (DcbChapterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
