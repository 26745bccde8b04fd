#include "dcb-appraise.h"
#include "dcb-card-choice.h"
#include "dcb-levels.h"
#include "dcb-outfit.h"
#include "dcb-think.h"

DcbMove
dcb_think (DcbLevel level, const DcbView *view, guint cardless, const DcbBudget *budget)
{
  const DcbPosition *known = &view->known;
  DcbRandom random = dcb_random_stream (budget->seed, known->lines_left * 4 + known->step);
  DcbBudget own = *budget;

  g_return_val_if_fail (known->step != DCB_STEP_OVER, dcb_move_pass ());
  if (level < DCB_LEVEL_HARD)
    return dcb_think_quickly (level, known, cardless, &random);
  /* Given only time, the hard player would be the expert. */
  if (level == DCB_LEVEL_HARD && budget->effort == 0)
    own.effort = dcb_levels[level].own_effort;
  return dcb_appraise_choice (level, view, cardless, &own);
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
  if (level >= DCB_LEVEL_HARD)
    return dcb_search_draft (level, rules, setup, seed);
  if (level == DCB_LEVEL_MEDIUM)
    return dcb_choose_draft (rules, setup, &random);
  return setup->pool[dcb_random_below (&random, setup->n_pool)];
}

void
dcb_player_pick (DcbLevel level, const DcbRules *rules, const DcbCard *deal, guint64 seed, DcbCard *table)
{
  DcbRandom random = { seed };
  DcbCard cards[DCB_MAX_DEAL];

  if (level >= DCB_LEVEL_HARD)
    dcb_search_table (level, rules, deal, seed, table);
  else if (level == DCB_LEVEL_MEDIUM)
    dcb_choose_table (rules, deal, &random, table);
  else
    {
      memcpy (cards, deal, rules->settings.deal);
      dcb_random_shuffle (&random, cards, rules->settings.deal, rules->settings.table);
      memcpy (table, cards, rules->settings.table);
    }
}
