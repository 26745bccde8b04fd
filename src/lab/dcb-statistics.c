#include "dcb-statistics.h"

#include <glib/gi18n.h>

enum
{
  FEWEST_TELLING_GAMES = 30
};

static const struct
{
  const char *id, *name;
  DcbSpread spread;
  double part;
} examples[DCB_N_EXAMPLES] = {
  { "typical", N_ ("A Typical Game"), DCB_SPREAD_MARGIN, 0.5 },
  { "closest", N_ ("The Closest Game"), DCB_SPREAD_MARGIN, 0 },
  { "widest", N_ ("The Biggest Win"), DCB_SPREAD_MARGIN, 1 },
  { "longest", N_ ("The Longest Game"), DCB_SPREAD_TURNS, 1 },
  { "wildest", N_ ("The Most Lead Changes"), DCB_SPREAD_LEAD_CHANGES, 1 },
};

static DcbFigure
share (const DcbTrial *trial, gint64 hits, gint64 n)
{
  return dcb_figure_share ((double) hits, n, dcb_trial_repeats (trial));
}

int
dcb_trial_best_order (const DcbTrial *trial)
{
  int best = 0;

  for (int order = 1; order < dcb_rules_sides (trial->rules); order++)
    best = trial->tally.wins[order] > trial->tally.wins[best] ? order : best;
  return best;
}

int
dcb_trial_worst_order (const DcbTrial *trial)
{
  int worst = dcb_rules_sides (trial->rules) - 1;

  for (int order = worst - 1; order >= 0; order--)
    worst = trial->tally.wins[order] < trial->tally.wins[worst] ? order : worst;
  return worst;
}

DcbFigure
dcb_trial_order_wins (const DcbTrial *trial, int order)
{
  return share (trial, trial->tally.wins[order], trial->tally.games - trial->tally.ties);
}

DcbFigure
dcb_trial_force_lead_wins (const DcbTrial *trial, int lead)
{
  const DcbTally *tally = &trial->tally;
  gint64 wins = 0, decided = 0;

  for (int i = MAX (1, lead); i <= (lead > 0 ? lead : DCB_MAX_FORCE_LEAD); i++)
    {
      wins += tally->force_lead_wins[i];
      decided += tally->force_lead_games[i] - tally->force_lead_ties[i];
    }
  return share (trial, wins, decided);
}

int
dcb_trial_top_force_lead (const DcbTrial *trial)
{
  int top = DCB_MAX_FORCE_LEAD;

  while (top > 0 && trial->tally.force_lead_games[top] < (top > 2 ? FEWEST_TELLING_GAMES : 1))
    top--;
  return top;
}

DcbFigure
dcb_trial_without_force_wins (const DcbTrial *trial)
{
  return share (trial, trial->tally.without_force_wins,
                trial->tally.one_without_force - trial->tally.without_force_ties);
}

DcbFigure
dcb_trial_ties (const DcbTrial *trial)
{
  return share (trial, trial->tally.ties, trial->tally.games);
}

DcbFigure
dcb_trial_one_without_force (const DcbTrial *trial)
{
  return share (trial, trial->tally.one_without_force, trial->tally.games);
}

DcbFigure
dcb_trial_score (const DcbTrial *trial, int player)
{
  const DcbTally *tally = &trial->tally;

  /* A deal that helps the player in one game helps a rival in the next, so here repeats only steady the figure. */
  return dcb_figure_share ((double) tally->wins_by_player[player] + (double) tally->tie_points[player] / DCB_TIE_POINTS,
                           tally->games, 1);
}

DcbFigure
dcb_trial_mean (const DcbTrial *trial, DcbSpread spread)
{
  double sum = 0, squares = 0;

  for (int value = 0; value < DCB_SPREAD_SIZE; value++)
    {
      sum += (double) trial->tally.spread[spread][value] * value;
      squares += (double) trial->tally.spread[spread][value] * value * value;
    }
  return dcb_figure_mean (sum, squares, trial->tally.games, dcb_trial_repeats (trial));
}

DcbFigure
dcb_trial_spread_share (const DcbTrial *trial, DcbSpread spread, int least, int most)
{
  gint64 games = 0;

  for (int value = least; value <= most && value < DCB_SPREAD_SIZE; value++)
    games += trial->tally.spread[spread][value];
  return share (trial, games, trial->tally.games);
}

int
dcb_trial_quantile (const DcbTrial *trial, DcbSpread spread, double part)
{
  gint64 games = 0;

  for (int value = 0; value < DCB_SPREAD_SIZE; value++)
    {
      games += trial->tally.spread[spread][value];
      if (games > 0 && (double) games >= part * (double) trial->tally.games)
        return value;
    }
  return 0;
}

/* The cards or boxes of one game do not fare independently, so a game counts once. */
static DcbFigure
share_of_things (const DcbTrial *trial, gint64 hits, gint64 n)
{
  gint64 games = MAX (1, trial->tally.games);

  return dcb_figure_share ((double) hits, n, dcb_trial_repeats (trial) * (int) MAX (1, (n + games - 1) / games));
}

DcbFigure
dcb_trial_card_fate (const DcbTrial *trial, DcbCard card, DcbFate fate)
{
  const DcbTally *tally = &trial->tally;
  gint64 counts[DCB_N_FATES] = { tally->stood[card], tally->voided[card], tally->unplayed[card] };

  return share_of_things (trial, counts[fate], counts[0] + counts[1] + counts[2]);
}

static gint64
count_held_cards (const DcbTally *tally)
{
  return dcb_sum (tally->stood, DCB_MAX_KINDS) + dcb_sum (tally->voided, DCB_MAX_KINDS) +
         dcb_sum (tally->unplayed, DCB_MAX_KINDS);
}

DcbFigure
dcb_trial_cards_played (const DcbTrial *trial)
{
  gint64 held = dcb_rules_have_cards (trial->rules) ? count_held_cards (&trial->tally) : 0;

  return share_of_things (trial, held - dcb_sum (trial->tally.unplayed, DCB_MAX_KINDS), held);
}

static gint64
count_dramas (const DcbTrial *trial)
{
  return dcb_tally_has_drama (&trial->tally) ? trial->tally.games : 0;
}

DcbFigure
dcb_trial_drama_share (const DcbTrial *trial, gint64 games)
{
  return share (trial, games, count_dramas (trial));
}

DcbFigure
dcb_trial_ratio (const DcbTrial *trial, DcbRatioKind kind)
{
  const DcbRatio *sums = &trial->tally.drama.ratios[kind];
  gint64 games = count_dramas (trial);
  double n = (double) games, whole = (double) sums->whole;
  DcbFigure figure = { games > 0 && whole > 0 ? (double) sums->part / whole : NAN, NAN, NAN, games };
  double ratio = figure.value;
  double scatter =
      (double) sums->part_squares - 2 * ratio * (double) sums->products + ratio * ratio * (double) sums->whole_squares;

  if (games > 1 && dcb_figure_is_known (figure))
    figure =
        dcb_figure_around (ratio, sqrt (MAX (0, scatter) * n / (n - 1) * dcb_trial_repeats (trial)) / whole, games);
  figure.is_share = kind != DCB_RATIO_LONGEST_TURN;
  figure.low = figure.low < 0 ? 0 : figure.low;
  figure.high = figure.is_share && figure.high > 1 ? 1 : figure.high;
  return figure;
}

DcbFigure
dcb_trial_track (const DcbTrial *trial, DcbTrack track, int stages)
{
  const DcbTally *tally = &trial->tally;
  gint64 wholes[DCB_N_TRACKS] = { tally->drama.ratios[DCB_RATIO_SETTLED].whole,
                                  dcb_rules_have_cards (trial->rules) ? count_held_cards (tally) : 0, tally->games };

  return share_of_things (trial, dcb_sum (tally->drama.tracks[track], stages),
                          count_dramas (trial) > 0 ? wholes[track] : 0);
}

DcbFigure
dcb_trial_card_worth (const DcbTrial *trial, DcbCard card)
{
  const DcbTally *tally = &trial->tally;
  double n = (double) MAX (1, tally->games), x = (double) tally->copies[card], y = (double) tally->lead;
  double xx = (double) tally->copies_squares[card] - x * x / n;
  double xy = (double) tally->copies_by_lead[card] - x * y / n;
  double yy = (double) tally->lead_squares - y * y / n;

  if (n < 3 || xx < 0.5)
    return (DcbFigure){ NAN, NAN, NAN };
  return dcb_figure_around (xy / xx, sqrt (MAX (0, yy - xy * xy / xx) / (n - 2) / xx * dcb_trial_repeats (trial)),
                            tally->games);
}

int
dcb_trial_least_used_card (const DcbTrial *trial)
{
  double least = INFINITY;
  int found = -1;

  for (int card = 0; dcb_rules_have_cards (trial->rules) && card < trial->rules->n_kinds; card++)
    {
      double use = dcb_trial_card_fate (trial, card, DCB_FATE_STOOD).value;

      if (use < least)
        {
          least = use;
          found = card;
        }
    }
  return found;
}

const char *
dcb_example_id (DcbExampleKind example)
{
  return examples[example].id;
}

const char *
dcb_example_name (DcbExampleKind example)
{
  return _ (examples[example].name);
}

gint64
dcb_trial_example (const DcbTrial *trial, DcbExampleKind example)
{
  DcbSpread spread = examples[example].spread;

  return trial->tally.example[spread][dcb_trial_quantile (trial, spread, examples[example].part)] - 1;
}
