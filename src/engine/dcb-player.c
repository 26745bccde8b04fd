#include "dcb-endgame.h"
#include "dcb-levels.h"
#include "dcb-survey.h"
#include "dcb-think.h"

static int
search (const DcbTreeQuery *query, const DcbCandidate *first, int n_first, DcbAllowance *allowance,
        DcbEstimate *estimates)
{
  int best = dcb_endgame_search (query, first, n_first, allowance, estimates);

  return best >= 0 ? best : dcb_tree_search (query, first, n_first, allowance, estimates);
}

static int
list_all (const DcbPosition *position, DcbCandidate *candidates)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);
  int count = dcb_position_list_moves (position, moves);

  for (int i = 0; i < count; i++)
    candidates[i] = (DcbCandidate){ moves[i], 1 };
  return count;
}

/* While many lines are safe, playouts cannot tell one from another: the more effort, the sooner they can. */
static gboolean
too_early (const DcbPosition *position, gint64 effort)
{
  DcbSurvey survey;

  dcb_survey_init (&survey, &position->rules->board, &position->drawn, position->rules->words);
  return survey.offer == 0 && dcb_lines_meet (&position->permitted, &survey.free, position->rules->words) &&
         dcb_survey_count_safe (&survey, position->rules->words) > 1.3 * (int) g_bit_storage (MIN (effort, 1 << 19));
}

DcbMove
dcb_think (DcbLevel level, const DcbView *view, guint cardless, const DcbBudget *budget)
{
  const DcbPosition *known = &view->known;
  DcbTreeQuery query = { known, budget->seed, cardless, dcb_position_chooser (known) };
  DcbAllowance allowance = dcb_allowance_start (budget, dcb_levels[level].own_effort);
  DcbRandom random = dcb_random_stream (budget->seed, known->lines_left * 4 + known->step);
  g_autofree DcbEstimate *estimates = NULL;
  DcbCandidate first[DCB_MAX_MOVES];
  int count;

  g_return_val_if_fail (known->step != DCB_STEP_OVER, dcb_move_pass ());
  if (level < DCB_LEVEL_HARD)
    return dcb_think_quickly (level, known, cardless, &random);
  /* Given only time, the hard player would be the expert. */
  if (level == DCB_LEVEL_HARD && budget->effort == 0)
    allowance.effort = dcb_levels[level].own_effort;
  count = dcb_list_candidates (known, cardless, &random, first);
  if (count == 1 || too_early (known, allowance.effort))
    return first[0].move;
  estimates = g_new (DcbEstimate, count);
  return estimates[search (&query, first, count, &allowance, estimates)].move;
}

DcbMove
dcb_player_choose (DcbLevel level, const DcbView *view, const DcbBudget *budget)
{
  return dcb_think (level, view, 0, budget);
}

void
dcb_player_pick (DcbLevel level, const DcbRules *rules, const DcbCard *deal, guint64 seed, DcbCard *table)
{
  DcbRandom random = { seed };
  DcbCard cards[DCB_MAX_DEAL];

  if (level >= DCB_LEVEL_MEDIUM)
    {
      dcb_tactics_pick (rules, deal, &random, table);
      return;
    }
  memcpy (cards, deal, rules->settings.deal);
  dcb_random_shuffle (&random, cards, rules->settings.deal, rules->settings.table);
  memcpy (table, cards, rules->settings.table);
}

DcbEstimate
dcb_estimate_position (const DcbView *view, int seat, const DcbBudget *budget)
{
  const DcbPosition *known = &view->known;
  DcbTreeQuery query = { known, budget->seed, 0, seat };
  DcbAllowance allowance = dcb_allowance_start (budget, dcb_levels[DCB_LEVEL_EXPERT].own_effort);
  DcbRandom random = dcb_random_stream (budget->seed, 0);
  g_autofree DcbEstimate *estimates = NULL;
  DcbCandidate first[DCB_MAX_MOVES];
  int count;

  if (known->step == DCB_STEP_OVER)
    return (DcbEstimate){ dcb_move_pass (), dcb_position_margin (known, seat), 0, TRUE };
  count = dcb_list_candidates (known, 0, &random, first);
  estimates = g_new (DcbEstimate, count);
  return estimates[search (&query, first, count, &allowance, estimates)];
}

static int
best_first (gconstpointer a, gconstpointer b)
{
  double gap = ((const DcbEstimate *) b)->boxes - ((const DcbEstimate *) a)->boxes;

  return (gap > 0) - (gap < 0);
}

GArray *
dcb_estimate_moves (const DcbView *view, const DcbBudget *budget)
{
  const DcbPosition *known = &view->known;
  DcbTreeQuery query = { known, budget->seed, 0, dcb_position_chooser (known), TRUE };
  DcbAllowance allowance = dcb_allowance_start (budget, dcb_levels[DCB_LEVEL_EXPERT].own_effort);
  GArray *estimates = g_array_new (FALSE, TRUE, sizeof (DcbEstimate));
  DcbCandidate first[DCB_MAX_MOVES];
  int count = list_all (known, first);

  g_array_set_size (estimates, count);
  if (count > 0)
    search (&query, first, count, &allowance, &g_array_index (estimates, DcbEstimate, 0));
  g_array_sort (estimates, best_first);
  return estimates;
}
