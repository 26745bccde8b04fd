/* What an analysis adds to a game's PDF. */
#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-booklet.h"
#include "dcb-figure-words.h"
#include "dcb-game-charts.h"
#include "dcb-page-words.h"
#include "dcb-summary.h"

#define CHART_SCALE 0.75 /* charts are laid out in pixels */

enum
{
  WIDTH = DCB_PAGE_WIDTH - 2 * DCB_PAGE_MARGIN,
  CHANCES_HEIGHT = 150,
  MARGINS_HEIGHT = 120,
  DIAGRAM = 172,
  LARGE_FROM = 10, /* dots: two such boards fill the width */
  CAPTION = 26,
  WORDS = 80, /* about the height of what is said of a move */
};

/* Takes the chart, which may be NULL. */
static void
write_chart (DcbBooklet *booklet, DcbChart *chart, double height)
{
  if (chart == NULL)
    return;
  dcb_booklet_make_room (booklet, height);
  cairo_save (booklet->cr);
  cairo_translate (booklet->cr, DCB_PAGE_MARGIN, booklet->y);
  cairo_scale (booklet->cr, CHART_SCALE, CHART_SCALE);
  dcb_paint_chart (booklet->cr, booklet->theme, chart, WIDTH / CHART_SCALE, height / CHART_SCALE);
  cairo_restore (booklet->cr);
  booklet->y += height + DCB_PAGE_GAP;
  dcb_chart_free (chart);
}

void
dcb_booklet_write_overview (DcbBooklet *booklet)
{
  const DcbGame *game = booklet->game;
  const DcbNode *last = dcb_node_last (game->root);
  DcbChart *margins = dcb_chart_of_margins (game, last, DCB_EYES_ALL);
  DcbSummary summary = { 0 };

  if (margins == NULL)
    return;
  write_chart (booklet, dcb_chart_of_chances (game, last, DCB_EYES_ALL), CHANCES_HEIGHT);
  write_chart (booklet, margins, MARGINS_HEIGHT);
  dcb_booklet_write (booklet, DCB_PAGE_MARGIN, "Sans 9px", dcb_summary_caveat (last));
  dcb_summary_count (&summary, game, game->root);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *text = dcb_summary_describe (&summary, game, seat);

      dcb_booklet_write (booklet, DCB_PAGE_MARGIN, "Sans 9px", text);
    }
  dcb_booklet_write (booklet, DCB_PAGE_MARGIN, "Sans 8px", dcb_figures_key ());
}

static void
write_board (DcbBooklet *booklet, double left, double size, const DcbNode *node, const DcbOverlay *overlay,
             const char *caption)
{
  dcb_booklet_paint_board (booklet, left, size, node, overlay);
  dcb_set_colour (booklet->cr, booklet->theme->soft_ink, 1);
  dcb_paint_text (booklet->cr, caption, left + size / 2, booklet->y + size + 2,
                  (DcbTextStyle){ 7.5, 0.5, size, 2, .from_top = TRUE });
}

static void
write_choice (DcbBooklet *booklet, double size, const DcbNode *node, const DcbNode *better)
{
  g_autofree DcbOverlay *overlay = g_new0 (DcbOverlay, 1);

  dcb_overlay_add_drawings (overlay, node);
  if (node->move.kind == DCB_MOVE_LINE)
    dcb_overlay_add_shape (overlay, (DcbBoardShape){ DCB_BOARD_SHAPE_LINE, better != NULL ? DCB_PEN_RED : DCB_PEN_GREEN,
                                                     node->move.line });
  if (better != NULL && better->move.kind == DCB_MOVE_LINE)
    {
      dcb_overlay_add_shape (overlay, (DcbBoardShape){ DCB_BOARD_SHAPE_LINE, DCB_PEN_GREEN, better->move.line });
      overlay->badge[better->move.line] = '!';
      overlay->badge[node->move.line] = '?';
    }
  if (better != NULL && better->move.kind == DCB_MOVE_PLAY)
    {
      DcbPosition position;

      dcb_game_position (booklet->game, node->parent, &position);
      overlay->previewing = dcb_position_judge (&position, &better->move, &overlay->preview) == DCB_VERDICT_STANDS;
    }
  write_board (booklet, DCB_PAGE_MARGIN, size, node->parent, overlay,
               overlay->previewing ? _ ("Before the move, with the lines that the better cards leave")
                                   : dcb_caption_choice (node, better));
}

static void
write_outcome (DcbBooklet *booklet, double size, const DcbNode *better)
{
  g_autofree DcbOverlay *overlay = g_new0 (DcbOverlay, 1);
  guint16 count = 0;

  overlay->hide_permitted = TRUE;
  for (const DcbNode *node = better; node != NULL; node = node->next)
    if (node->move.kind == DCB_MOVE_LINE)
      overlay->number[node->move.line] = ++count;
  write_board (booklet, DCB_PAGE_MARGIN + size + DCB_PAGE_GAP, size, dcb_node_last (better), overlay,
               dcb_caption_better_line ());
}

static void
write_heading (DcbBooklet *booklet, const DcbNode *node)
{
  g_autofree char *heading = dcb_turning_point_heading (booklet->game, node);

  dcb_set_colour (booklet->cr, booklet->theme->rule, 1);
  dcb_stroke_between (booklet->cr, (DcbPoint){ DCB_PAGE_MARGIN, booklet->y },
                      (DcbPoint){ DCB_PAGE_MARGIN + WIDTH, booklet->y }, 0.75);
  booklet->y += DCB_PAGE_GAP;
  dcb_paint_emblem (booklet->cr, booklet->theme, booklet->players.colour[node->seat], DCB_PAGE_MARGIN + 4,
                    booklet->y + 6.5, 4);
  dcb_booklet_write (booklet, DCB_PAGE_MARGIN + DCB_PAGE_INDENT, "Sans Bold 11px", heading);
}

void
dcb_booklet_write_turning_point (DcbBooklet *booklet, const DcbNode *node)
{
  const DcbGame *game = booklet->game;
  const DcbNotes *notes = dcb_node_notes (node);
  const DcbNode *better = dcb_node_suggestion (game, node);
  gboolean large = MAX (game->rules->settings.columns, game->rules->settings.rows) >= LARGE_FROM;
  double size = large ? (WIDTH - DCB_PAGE_GAP) / 2.0 : DIAGRAM, below;
  g_autofree char *all_seats = dcb_describe_seats (game, node->parent, node->seat);
  g_auto (GStrv) seats = g_strsplit (all_seats, "\n", -1);
  g_autofree char *figures = dcb_describe_figures (game, node, DCB_EYES_ALL);
  g_autofree char *line =
      better != NULL && dcb_node_is_suggestion (better) ? dcb_describe_better_line (game, better) : NULL;
  int boards = better != NULL && better->next != NULL ? 2 : 1, page;

  dcb_booklet_make_room (booklet, size + CAPTION + WORDS);
  write_heading (booklet, node);
  write_choice (booklet, size, node, better);
  if (boards == 2)
    write_outcome (booklet, size, better);
  page = booklet->page;
  below = booklet->y + size + CAPTION;
  booklet->y = large ? below : booklet->y + DCB_PAGE_GAP;
  for (char **seat = seats; *seat != NULL; seat++)
    dcb_booklet_write (booklet, DCB_PAGE_MARGIN + (large ? 0 : boards * (size + DCB_PAGE_GAP)), "Sans 8px", *seat);
  booklet->y = booklet->page == page ? MAX (booklet->y, below) : booklet->y;
  dcb_booklet_write (booklet, DCB_PAGE_MARGIN, "Serif 10px", notes->comment[DCB_BY_PERSON]);
  dcb_booklet_write (booklet, DCB_PAGE_MARGIN, "Serif Italic 10px", notes->comment[DCB_BY_COMPUTER]);
  dcb_booklet_write (booklet, DCB_PAGE_MARGIN, "Sans 9px", figures);
  dcb_booklet_write (booklet, DCB_PAGE_MARGIN + DCB_PAGE_INDENT, "Sans 8px", line);
}
