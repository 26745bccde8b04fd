/* What an analysis adds to a game's PDF. */
#include "dcb-booklet-parts.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-diagram.h"
#include "dcb-game-charts.h"
#include "dcb-page-words.h"
#include "dcb-summary.h"

#define CHART_SCALE 0.68 /* charts are laid out in pixels */

enum
{
  CHANCES_HEIGHT = 130,
  MARGINS_HEIGHT = 115
};

static double
height_of (const DcbChart *chart)
{
  return chart->is_share ? CHANCES_HEIGHT : MARGINS_HEIGHT;
}

static void
paint_chart (DcbBooklet *booklet, gpointer chart)
{
  cairo_scale (booklet->cr, CHART_SCALE, CHART_SCALE);
  dcb_paint_chart (booklet->cr, booklet->theme, chart, booklet->width / CHART_SCALE, height_of (chart) / CHART_SCALE);
}

/* Takes the chart, which may be NULL. */
static void
add_chart (DcbBooklet *booklet, DcbChart *chart)
{
  if (chart == NULL)
    return;
  dcb_booklet_add (booklet,
                   (DcbBlock){ height_of (chart), FALSE, paint_chart, chart, (GDestroyNotify) dcb_chart_free });
  dcb_booklet_space (booklet, DCB_PAGE_GAP);
}

void
dcb_booklet_write_overview (DcbBooklet *booklet, const DcbGame *game)
{
  const DcbNode *last = dcb_node_last (game->root);
  DcbChart *margins = last != game->root ? dcb_chart_of_margins (game, last, DCB_EYES_ALL) : NULL;
  DcbSummary summary = { 0 };
  DcbPlayers players;

  if (margins == NULL)
    return;
  add_chart (booklet, dcb_chart_of_chances (game, last, DCB_EYES_ALL));
  dcb_booklet_set_columns (booklet, 2);
  add_chart (booklet, margins);
  dcb_booklet_write (booklet, DCB_TYPEFACE_SIDE_MOVES, dcb_summary_caveat (last));
  dcb_summary_count (&summary, game, game->root);
  dcb_players_from_game (&players, game);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *text = dcb_summary_describe (&summary, game, seat);

      dcb_booklet_write_seat (booklet, players.colour[seat], (DcbParagraph){ DCB_TYPEFACE_SIDE_MOVES }, text);
      dcb_booklet_space (booklet, DCB_PAGE_GAP / 2.0);
    }
  if (!booklet->job->options->no_computer)
    dcb_booklet_write (booklet, DCB_TYPEFACE_SMALL, dcb_figures_key ());
  dcb_booklet_space (booklet, DCB_PAGE_GAP / 2.0);
  dcb_booklet_set_columns (booklet, 1);
  dcb_booklet_add_rule (booklet, 0.3, FALSE);
  dcb_booklet_space (booklet, DCB_PAGE_INDENT);
}

static void
mark_choice (DcbOverlay *overlay, const DcbGame *game, const DcbNode *node, const DcbNode *better)
{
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

      dcb_game_position (game, node->parent, &position);
      overlay->previewing = dcb_position_judge (&position, &better->move, &overlay->preview) == DCB_VERDICT_STANDS;
    }
}

void
dcb_booklet_add_choice (DcbBooklet *booklet, const DcbGame *game, const DcbNode *node)
{
  const DcbNode *better = dcb_node_suggestion (game, node);
  DcbOverlay *overlay = g_new0 (DcbOverlay, 1);
  g_autofree char *heading = dcb_turning_point_heading (game, node);
  g_autofree char *caption = NULL;

  dcb_export_job_overlay (booklet->job, node->parent, overlay);
  overlay->n_shapes = 0;
  dcb_overlay_add_drawings (overlay, node);
  mark_choice (overlay, game, node, better);
  caption = g_strjoin ("\n", heading,
                       overlay->previewing ? _ ("Before the move, with the lines that the better cards leave")
                                           : dcb_caption_choice (node, better),
                       NULL);
  dcb_booklet_add_board (booklet, (DcbPlate){ game, node->parent, overlay, caption, .leads = TRUE });
  dcb_booklet_add_seats (booklet, game, node->parent, node->seat, FALSE, FALSE);
}
