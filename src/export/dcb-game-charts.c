#include "dcb-game-charts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-diagram.h"
#include "dcb-figure-words.h"

/* From the start. */
static GPtrArray *
list_line (const DcbNode *last)
{
  GPtrArray *line = g_ptr_array_new ();

  g_ptr_array_set_size (line, last->number + 1);
  for (const DcbNode *node = last; node != NULL; node = node->parent)
    line->pdata[node->number] = (gpointer) node;
  return line;
}

static gboolean
counts_points (const DcbGame *game)
{
  DcbPosition start;

  dcb_game_position (game, game->root, &start);
  return dcb_position_counts_points (&start);
}

DcbChart *
dcb_chart_of_scores (const DcbGame *game, const DcbNode *last)
{
  g_autoptr (GPtrArray) line = list_line (last);
  DcbChart *chart =
      dcb_chart_new (DCB_CHART_LINE, _ ("Score"), _ ("Move"), counts_points (game) ? _ ("Points") : _ ("Boxes"));
  DcbPosition position;
  DcbPlayers players;

  dcb_players_from_game (&players, game);
  dcb_game_position (game, game->root, &position);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    dcb_chart_add_series (chart, players.name[seat], players.colour[seat]);
  for (guint number = 0; number < line->len; number++)
    {
      if (number > 0)
        dcb_position_apply (&position, &((DcbNode *) line->pdata[number])->move);
      for (int seat = 0; seat < game->rules->settings.players; seat++)
        dcb_series_add (dcb_chart_series (chart, seat), (DcbChartPoint){ number, position.score[seat] });
    }
  return chart;
}

/* Whose chances those eyes are shown. */
static int
seat_for (int eyes)
{
  return MAX (eyes, 0);
}

/* The node's figures through those eyes, for seat_for() them. A chance that is not known is NAN. */
static DcbCertainty
read_prospect (const DcbRules *rules, const DcbNode *node, int eyes, DcbProspect *prospect)
{
  const DcbNotes *notes = dcb_node_notes (node);
  const DcbJudgement *judgement = &notes->judgement[eyes == DCB_EYES_ALL ? DCB_SIGHT_OPEN : DCB_SIGHT_PLAYER];
  gboolean over = node->next == NULL && notes->evaluation.certainty == DCB_EXACT && seat_for (eyes) == 0;

  if (eyes == DCB_EYES_PUBLIC || over)
    {
      *prospect =
          (DcbProspect){ notes->evaluation.value, notes->evaluation.has_chance ? notes->evaluation.chance : NAN };
      return notes->evaluation.certainty;
    }
  *prospect = judgement->played;
  if (eyes != DCB_EYES_ALL)
    return node->seat == eyes ? judgement->certainty : DCB_UNEVALUATED;
  if (dcb_rules_side_of (rules, node->seat) & 1)
    return judgement->certainty;
  *prospect = (DcbProspect){ -prospect->value, 1 - prospect->chance };
  return dcb_rules_sides (rules) == 2 ? judgement->certainty : DCB_UNEVALUATED;
}

static int
choose_eyes (const DcbRules *rules, const DcbNode *last, int eyes)
{
  DcbProspect prospect;

  for (const DcbNode *node = last->parent; node != NULL && dcb_rules_hide_hands (rules); node = node->parent)
    if (read_prospect (rules, node, eyes, &prospect) != DCB_UNEVALUATED)
      return eyes;
  return DCB_EYES_PUBLIC;
}

static DcbChart *
chart_prospects (const DcbGame *game, const DcbNode *last, int eyes, gboolean chances, const char *y_label)
{
  const char *name = dcb_game_player_name (game, seat_for (eyes));
  g_autofree char *title = g_strdup_printf (chances ? _ ("%s’s Chance of Winning") : _ ("%s’s Lead"), name);
  g_autofree char *whose = dcb_describe_eyes (game, eyes);
  g_autoptr (DcbChart) chart = dcb_chart_new (DCB_CHART_LINE, title, _ ("Move"), y_label);
  g_autoptr (GPtrArray) line = list_line (last);
  DcbPlayers players;
  DcbSeries *series;

  dcb_players_from_game (&players, game);
  series = dcb_chart_add_series (chart, name, players.colour[seat_for (eyes)]);
  for (guint number = 0; number < line->len; number++)
    {
      const DcbNode *node = line->pdata[number];
      DcbMark mark = dcb_node_notes (node)->mark;
      DcbProspect prospect;
      DcbCertainty certainty = read_prospect (game->rules, node, eyes, &prospect);

      if (certainty != DCB_UNEVALUATED)
        dcb_series_add (
            series, (DcbChartPoint){ number, chances ? 100 * prospect.chance : prospect.value,
                                     .estimate = chances ? certainty == DCB_ESTIMATED : certainty != DCB_EXACT,
                                     .badge = chances && mark != DCB_MARK_NONE ? dcb_marks[mark].symbol : NULL,
                                     .badge_colour = dcb_look_hue (players.colour[node->seat]), .badge_weight = mark });
    }
  g_free (chart->subtitle);
  /* Translators: under a chart’s title, as in “With open hands; dashed is estimated” */
  chart->subtitle = g_strdup_printf (_ ("%s; dashed is estimated"), whose);
  chart->has_reference = TRUE;
  return series->points->len > 0 ? g_steal_pointer (&chart) : NULL;
}

DcbChart *
dcb_chart_of_chances (const DcbGame *game, const DcbNode *last, int eyes)
{
  DcbChart *chart = chart_prospects (game, last, choose_eyes (game->rules, last, eyes), TRUE, NULL);

  if (chart == NULL)
    return NULL;
  chart->unit = "%";
  chart->reference = 100.0 / dcb_rules_sides (game->rules);
  chart->is_share = TRUE;
  /* Of equal marks, the one that swung the game more is heavier. */
  for (guint i = 1; i < dcb_chart_series (chart, 0)->points->len; i++)
    {
      DcbChartPoint *point = dcb_chart_point (chart, 0, (int) i);

      point->badge_weight += fabs (point->y - point[-1].y) / 101;
    }
  return chart;
}

DcbChart *
dcb_chart_of_margins (const DcbGame *game, const DcbNode *last, int eyes)
{
  static const char *const units[2][2] = { { N_ ("Boxes at the End"), N_ ("Boxes Fewer at the End") },
                                           { N_ ("Points at the End"), N_ ("Points Fewer at the End") } };
  DcbChart *chart = chart_prospects (game, last, choose_eyes (game->rules, last, eyes), FALSE,
                                     _ (units[counts_points (game)][game->rules->settings.goal]));

  if (chart != NULL)
    chart->decimals = 1;
  return chart;
}
