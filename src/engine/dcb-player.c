#include "dcb-card-choice.h"
#include "dcb-endgame.h"
#include "dcb-levels.h"
#include "dcb-survey.h"
#include "dcb-think.h"

/* While many lines are safe, playouts cannot tell one from another: the more effort, the sooner they can. */
static gboolean
too_early (const DcbPosition *position, gint64 effort)
{
  int words = dcb_rules_words (position->rules);
  DcbSurvey survey;

  dcb_survey_init (&survey, &position->rules->board, &position->drawn, words);
  return survey.offer == 0 && !position->set.owes_line && dcb_lines_meet (&position->permitted, &survey.free, words) &&
         dcb_survey_count_safe (&survey, words) > 1.3 * (int) g_bit_storage (MIN (effort, 1 << 19));
}

DcbMove
dcb_think (DcbLevel level, const DcbView *view, guint cardless, const DcbBudget *budget)
{
  const DcbPosition *known = &view->known;
  DcbTreeQuery query = { known, budget->seed, cardless };
  DcbAllowance allowance = dcb_allowance_start (budget, dcb_levels[level].own_effort);
  DcbRandom random = dcb_random_stream (budget->seed, known->lines_left * 4 + known->step);
  DcbMove move;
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
  if (dcb_endgame_search (&query, first, count, &allowance, &move))
    return move;
  return dcb_tree_search (&query, first, count, &allowance);
}

DcbMove
dcb_player_choose (DcbLevel level, const DcbView *view, const DcbBudget *budget)
{
  return dcb_think (level, view, 0, budget);
}

DcbCard
dcb_player_draft (DcbLevel level, const DcbRules *rules, const DcbSetup *setup, guint64 seed)
{
  DcbRandom random = { seed };

  g_return_val_if_fail (setup->n_pool > 0, DCB_CARD_UNKNOWN);
  if (level >= DCB_LEVEL_MEDIUM)
    return dcb_choose_draft (rules, setup, &random);
  return setup->pool[dcb_random_below (&random, setup->n_pool)];
}

void
dcb_player_pick (DcbLevel level, const DcbRules *rules, const DcbCard *deal, guint64 seed, DcbCard *table)
{
  DcbRandom random = { seed };
  DcbCard cards[DCB_MAX_DEAL];

  if (level >= DCB_LEVEL_MEDIUM)
    {
      dcb_choose_table (rules, deal, &random, table);
      return;
    }
  memcpy (cards, deal, rules->settings.deal);
  dcb_random_shuffle (&random, cards, rules->settings.deal, rules->settings.table);
  memcpy (table, cards, rules->settings.table);
}
