/* Boards in a PDF, with their captions, players and cards. */
#include "dcb-booklet-parts.h"

#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-diagram.h"
#include "dcb-moves.h"
#include "dcb-page-words.h"
#include "dcb-pictures.h"
#include "dcb-words.h"

#define BOARD_SCALE 1.35 /* boards are laid out this much smaller, so that their coordinates can be read */

enum
{
  SMALLEST = 150,
  LARGEST = 380,
  PER_DOT = 27,
  WIDE_FROM = 13, /* dots */
  WITH_CARDS = 236,
  CARDS_WIDTH = 126,
  CARD_HEIGHT = 33,
  CARD_SCALE = 3, /* cards are laid out this much larger, so that they keep their names */
  KEY_ROW = 15
};

gboolean
dcb_booklet_is_wide (const DcbGame *game)
{
  return MAX (game->rules->settings.columns, game->rules->settings.rows) >= WIDE_FROM;
}

typedef struct
{
  DcbPlate plate;
  DcbRect room;
} Board;

static void
board_free (gpointer board)
{
  g_free (((Board *) board)->plate.overlay);
  g_free (board);
}

static void
paint_board (DcbBooklet *booklet, gpointer data)
{
  const Board *board = data;
  DcbPlayers players;
  DcbView view;

  dcb_players_from_game (&players, board->plate.game);
  dcb_view_from_game (&view, board->plate.game, board->plate.node, DCB_EYES_PUBLIC);
  cairo_translate (booklet->cr, board->room.x, 0);
  cairo_scale (booklet->cr, BOARD_SCALE, BOARD_SCALE);
  dcb_paint_board (booklet->cr, booklet->theme, &view, &players, board->plate.overlay, board->room.width / BOARD_SCALE,
                   board->room.height / BOARD_SCALE);
}

void
dcb_booklet_add_board (DcbBooklet *booklet, DcbPlate plate)
{
  const DcbSettings *settings = &plate.game->rules->settings;
  int dots = MAX (settings->columns, settings->rows);
  double size =
      CLAMP (dots * PER_DOT, SMALLEST, LARGEST) * (plate.small && !dcb_booklet_is_wide (plate.game) ? 0.86 : 1);
  double width = MIN (size, dcb_booklet_free_width (booklet));
  Board board = { plate,
                  { (dcb_booklet_free_width (booklet) - width) / 2, 0, width,
                    width * MIN (1, (settings->rows + 0.3) / (settings->columns + 0.3)) } };

  dcb_booklet_space (booklet, DCB_PAGE_GAP);
  dcb_booklet_add (booklet, (DcbBlock){ board.room.height + 1, plate.leads || plate.caption != NULL, paint_board,
                                        g_memdup2 (&board, sizeof board), board_free });
  dcb_booklet_write_paragraph (booklet, (DcbParagraph){ DCB_TYPEFACE_CAPTION, .leads = plate.leads }, plate.caption);
  if (!plate.leads)
    dcb_booklet_space (booklet, DCB_PAGE_GAP);
}

typedef struct
{
  const DcbRules *rules;
  DcbSeatCards seat;
  DcbCard hand[DCB_MAX_DEAL];
  int n_hand;
  double left, width;
} Cards;

/* The table, and after a gap the hand, a little smaller. */
static void
paint_cards (DcbBooklet *booklet, gpointer data)
{
  const Cards *cards = data;
  double height = CARD_SCALE * CARD_HEIGHT, width = CARD_SCALE * cards->width, card = height / DCB_CARD_ASPECT;
  double table = MIN (1.1 * card * cards->seat.n_table, cards->n_hand > 0 ? 0.6 * width : width);
  double hand = table > 0 ? table + card / 4 : 0;

  cairo_translate (booklet->cr, cards->left, 0);
  cairo_scale (booklet->cr, 1.0 / CARD_SCALE, 1.0 / CARD_SCALE);
  dcb_paint_card_row (booklet->cr, booklet->theme, cards->rules, cards->seat.table, cards->seat.n_table, 0,
                      (DcbRect){ 0, 0, table, height });
  dcb_paint_card_row (booklet->cr, booklet->theme, cards->rules, cards->hand, cards->n_hand, 0,
                      (DcbRect){ hand, 0.2 * height, width - hand, 0.8 * height });
}

/* To the right of the paragraph that follows, which it makes room in. */
static void
add_cards (DcbBooklet *booklet, const DcbPosition *position, int seat, DcbParagraph *beside)
{
  Cards cards = { position->rules, position->seats[seat], .width = CARDS_WIDTH };

  cards.n_hand = dcb_position_list_hand (position, seat, cards.hand);
  cards.left = dcb_booklet_free_width (booklet) - beside->left - CARDS_WIDTH;
  beside->right = beside->left + CARDS_WIDTH + DCB_PAGE_GAP;
  beside->least_height = CARD_HEIGHT + 1;
  dcb_booklet_add (booklet, (DcbBlock){ 0, TRUE, paint_cards, g_memdup2 (&cards, sizeof cards), g_free });
}

void
dcb_booklet_add_seats (DcbBooklet *booklet, const DcbGame *game, const DcbNode *node, int eyes, gboolean pictured,
                       gboolean leads)
{
  int count = game->rules->settings.players;
  double width = dcb_booklet_is_wide (game) ? LARGEST : dcb_rules_have_cards (game->rules) ? WITH_CARDS : SMALLEST;
  double margin = MAX (0, dcb_booklet_free_width (booklet) - width) / 2;
  g_autofree char *status = NULL;
  DcbPlayers players;
  DcbView view;

  dcb_players_from_game (&players, game);
  dcb_view_from_game (&view, game, node, eyes);
  status = dcb_describe_situation (game, &view.known, booklet->job->options->chains);
  for (int seat = 0; seat < count; seat++)
    {
      g_autofree char *text = dcb_describe_seat (game, &view.known, seat);
      DcbParagraph paragraph = { DCB_TYPEFACE_SMALL, .left = margin,
                                 .leads = leads || status != NULL || seat + 1 < count, .whole = TRUE };

      if (pictured && view.known.seats[seat].n_table + view.known.seats[seat].n_hand > 0)
        add_cards (booklet, &view.known, seat, &paragraph);
      dcb_booklet_write_seat (booklet, players.colour[seat], paragraph, text);
    }
  dcb_booklet_write_paragraph (
      booklet, (DcbParagraph){ DCB_TYPEFACE_SMALL, .left = margin, .leads = leads, .whole = TRUE }, status);
  dcb_booklet_space (booklet, DCB_PAGE_GAP);
}

void
dcb_booklet_add_diagram (DcbBooklet *booklet, const DcbExportChapter *chapter, const DcbNode *node)
{
  const DcbGame *game = chapter->game;
  gboolean is_start = node->parent == NULL;
  g_autofree char *caption = dcb_caption_diagram (game, node);
  DcbOverlay *overlay = g_new0 (DcbOverlay, 1);

  dcb_export_job_overlay (booklet->job, node, overlay);
  dcb_booklet_add_board (booklet, (DcbPlate){ game, node, overlay, caption, .leads = TRUE });
  dcb_booklet_add_seats (booklet, game, node, is_start ? chapter->eyes : DCB_EYES_PUBLIC, is_start, FALSE);
}

void
dcb_booklet_add_outcome (DcbBooklet *booklet, const DcbGame *game, const DcbNode *first, const char *caption)
{
  g_autofree DcbOverlay *overlay = g_new0 (DcbOverlay, 1);
  guint16 count = 0;

  overlay->hide_permitted = TRUE;
  for (const DcbNode *node = first; node != NULL; node = node->next)
    if (node->move.kind == DCB_MOVE_LINE)
      overlay->number[node->move.line] = ++count;
  if (count > 0)
    dcb_booklet_add_board (booklet, (DcbPlate){ game, dcb_node_last (first), g_steal_pointer (&overlay), caption });
}

static int
count_key_columns (const DcbGame *game)
{
  return game->rules->settings.players % 3 == 0 || game->rules->settings.players == 5 ? 3 : 2;
}

static void
paint_players (DcbBooklet *booklet, gpointer data)
{
  const DcbGame *game = data;
  int count = game->rules->settings.players, columns = count_key_columns (game);
  DcbTextStyle style = { 10, 0, booklet->width / columns - 3 * DCB_PAGE_INDENT, .shrink = TRUE };
  DcbPlayers players;

  dcb_players_from_game (&players, game);
  for (int first = 0, y = KEY_ROW / 2; first < count; first += columns, y += KEY_ROW)
    {
      g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
      double x = booklet->width / 2 + DCB_PAGE_INDENT;

      for (int seat = first; seat < MIN (count, first + columns); seat++)
        {
          g_ptr_array_add (labels, dcb_name_with_colour (&players, seat));
          x -= (dcb_measure_text (booklet->cr, labels->pdata[seat - first], style).x + 3 * DCB_PAGE_INDENT) / 2;
        }
      for (guint i = 0; i < labels->len; i++)
        {
          dcb_paint_emblem (booklet->cr, booklet->theme, players.colour[first + (int) i], x + 4, y, 4.2);
          dcb_set_colour (booklet->cr, booklet->theme->ink, 1);
          x += dcb_paint_text (booklet->cr, labels->pdata[i], x + DCB_PAGE_INDENT, y, style).x + 3 * DCB_PAGE_INDENT;
        }
    }
}

void
dcb_booklet_add_players (DcbBooklet *booklet, const DcbGame *game)
{
  int rows = (game->rules->settings.players - 1) / count_key_columns (game) + 1;

  dcb_booklet_add (booklet, (DcbBlock){ rows * KEY_ROW, TRUE, paint_players, (gpointer) game });
}
