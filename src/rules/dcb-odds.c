/* Exact odds of the deal. */
#include "dcb-odds.h"

static double
ways (int from, int chosen)
{
  double count = chosen >= 0 && chosen <= from;

  for (int i = 0; i < chosen && count > 0; i++)
    count *= (double) (from - i) / (i + 1);
  return count;
}

static double
odds_of_none (int pile, int marked, int drawn)
{
  double odds = 1;

  for (int i = 0; i < drawn; i++)
    odds *= (double) MAX (pile - marked - i, 0) / (pile - i);
  return odds;
}

double
dcb_odds_of_draw (int pile, int marked, int drawn, int copies)
{
  return ways (marked, copies) * ways (pile - marked, drawn - copies) / ways (pile, drawn);
}

double
dcb_odds_of_copies (const DcbRules *rules, DcbCard card, int copies)
{
  int pile = rules->deck_size, drawn = rules->settings.deal, marked = rules->variant->deck[card];

  if (rules->settings.dealing == DCB_DEALING_EQUAL_FORCE)
    {
      if (card == DCB_CARD_FORCE)
        return copies == rules->equal_forces;
      pile -= rules->variant->deck[DCB_CARD_FORCE];
      drawn -= rules->equal_forces;
    }
  return dcb_odds_of_draw (pile, marked, drawn, copies);
}

double
dcb_odds_of_card (const DcbRules *rules, DcbCard card)
{
  return 1 - dcb_odds_of_copies (rules, card, 0);
}

/* By inclusion and exclusion over the sets of players who get none. */
double
dcb_odds_one_without_force (const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  double odds = 0;

  if (settings->dealing == DCB_DEALING_EQUAL_FORCE)
    return 0;
  for (int without = 1; without <= settings->players; without++)
    odds += (without % 2 == 1 ? without : -without) * ways (settings->players, without) *
            odds_of_none (rules->deck_size, rules->variant->deck[DCB_CARD_FORCE], without * settings->deal);
  return CLAMP (odds, 0, 1);
}
