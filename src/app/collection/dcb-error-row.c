#include "dcb-error-row.h"

#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-diagram.h"
#include "dcb-open-game-outside.h"
#include "dcb-page-words.h"
#include "dcb-picture.h"
#include "dcb-pictures.h"
#include "dcb-player-record.h"
#include "dcb-task.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

enum
{
  LONGEST_SENTENCE = 600 /* characters: more than a row shows */
};

/* What the row takes from its game. */
typedef struct
{
  GFile *file;
  int number;
  DcbView view; /* it keeps its rules alive, once it has any */
  DcbPlayers players;
  DcbOverlay overlay;
  int seat;
  char *move, *sentence, *holding; /* the last is NULL if its player had no table cards */
} Extract;

struct _DcbErrorRow
{
  GtkListBoxRow parent_instance;
  DcbPicture *picture, *cards;
  GtkLabel *move, *game, *sentence, *holding;
  Extract extract; /* a task fills in all but its first two members */
};

G_DEFINE_FINAL_TYPE (DcbErrorRow, dcb_error_row, GTK_TYPE_LIST_BOX_ROW)

static void
mark_line (DcbOverlay *overlay, const DcbNode *node, DcbPen pen, char badge)
{
  if (node == NULL || node->move.kind != DCB_MOVE_LINE)
    return;
  dcb_overlay_add_shape (overlay, (DcbBoardShape){ DCB_BOARD_SHAPE_LINE, pen, node->move.line });
  overlay->badge[node->move.line] = badge;
}

static gboolean
read_game (gpointer data, GCancellable *cancellable, GError **error)
{
  Extract *extract = data;
  g_autoptr (DcbGame) game = dcb_game_load (extract->file, NULL, error);
  const DcbNode *node = game != NULL ? dcb_node_seek (game->root, extract->number) : NULL;
  const char *const *comments;
  const char *said;

  if (node == NULL || node->number != extract->number || dcb_game_has_secrets (game))
    return game != NULL;
  dcb_view_from_game (&extract->view, game, node->parent, node->seat);
  dcb_rules_ref (game->rules);
  dcb_players_from_game (&extract->players, game);
  extract->overlay.hide_permitted = TRUE;
  mark_line (&extract->overlay, node, DCB_PEN_RED, '?');
  mark_line (&extract->overlay, dcb_node_better_move (node), DCB_PEN_GREEN, '!');
  extract->move = dcb_node_caption (game, node);
  extract->seat = node->seat;
  if (extract->view.known.seats[node->seat].n_table > 0)
    extract->holding = dcb_describe_seat (game, &extract->view.known, node->seat);
  comments = dcb_node_notes (node)->comment;
  said = comments[comments[DCB_BY_PERSON] != NULL ? DCB_BY_PERSON : DCB_BY_COMPUTER];
  extract->sentence =
      said != NULL ? g_utf8_substring (said, 0, MIN (g_utf8_strlen (said, -1), LONGEST_SENTENCE)) : g_strdup ("");
  return TRUE;
}

static void
paint (cairo_t *cr, const DcbTheme *theme, double width, double height, GtkWidget *row)
{
  const Extract *extract = &DCB_ERROR_ROW (row)->extract;

  dcb_paint_board (cr, theme, &extract->view, &extract->players, &extract->overlay, width, height);
}

static void
paint_cards (cairo_t *cr, const DcbTheme *theme, double width, double height, GtkWidget *row)
{
  const Extract *extract = &DCB_ERROR_ROW (row)->extract;
  const DcbSeatCards *seat = &extract->view.known.seats[extract->seat];

  dcb_paint_card_row (cr, theme, extract->view.known.rules, seat->table, seat->n_table, DCB_CARD_LOOK_FLAT,
                      (DcbRect){ 0, 0, width, height });
}

static void
name_row (DcbErrorRow *self)
{
  g_autofree char *name = g_strjoin (" · ", gtk_label_get_text (self->move), gtk_label_get_text (self->game), NULL);
  g_autofree char *description = g_strjoin (" ", gtk_label_get_text (self->sentence), self->extract.holding, NULL);

  dcb_widget_set_label (GTK_WIDGET (self), name);
  dcb_widget_set_description (GTK_WIDGET (self), description);
}

static void
on_read (GObject *row, gpointer data, const GError *error)
{
  DcbErrorRow *self = DCB_ERROR_ROW (row);

  if (error != NULL)
    gtk_label_set_text (self->sentence, error->message);
  else if (self->extract.move != NULL)
    {
      gtk_label_set_text (self->move, self->extract.move);
      gtk_label_set_text (self->sentence, g_strdelimit (self->extract.sentence, "\r\n", ' '));
      dcb_picture_set_owner_painter (self->picture, paint, GTK_WIDGET (self));
    }
  if (error == NULL && self->extract.holding != NULL)
    {
      gtk_label_set_text (self->holding, self->extract.holding);
      dcb_picture_set_owner_painter (self->cards, paint_cards, GTK_WIDGET (self));
      gtk_widget_set_visible (GTK_WIDGET (self->holding), TRUE);
      gtk_widget_set_visible (GTK_WIDGET (self->cards), TRUE);
    }
  name_row (self);
}

GtkWidget *
dcb_error_row_new (gconstpointer data)
{
  const DcbPastError *error = data;
  DcbErrorRow *self = g_object_new (DCB_TYPE_ERROR_ROW, NULL);
  g_autofree char *number = g_strdup_printf ("%d.", error->lapse.number);
  g_autofree char *game = g_strjoin (" · ", error->entry->title, error->entry->date, NULL);

  self->extract.file = g_object_ref (error->entry->file);
  self->extract.number = error->lapse.number;
  gtk_label_set_text (self->move, number);
  gtk_label_set_text (self->game, game);
  name_row (self);
  dcb_task_run (G_OBJECT (self), NULL, read_game, on_read, &self->extract, NULL);
  return GTK_WIDGET (self);
}

GFile *
dcb_error_row_get_file (DcbErrorRow *self)
{
  return self->extract.file;
}

int
dcb_error_row_get_number (DcbErrorRow *self)
{
  return self->extract.number;
}

static void
dcb_error_row_finalize (GObject *object)
{
  Extract *extract = &DCB_ERROR_ROW (object)->extract;

  g_object_unref (extract->file);
  dcb_view_unref_rules (&extract->view);
  g_free (extract->move);
  g_free (extract->sentence);
  g_free (extract->holding);
  G_OBJECT_CLASS (dcb_error_row_parent_class)->finalize (object);
}

static void
dcb_error_row_class_init (DcbErrorRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_error_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/collection/dcb-error-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbErrorRow, picture);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorRow, move);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorRow, game);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorRow, sentence);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorRow, cards);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorRow, holding);
}

static void
dcb_error_row_init (DcbErrorRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
