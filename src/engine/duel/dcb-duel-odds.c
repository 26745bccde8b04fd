#include "dcb-duel-odds.h"

#include "dcb-odds.h"
#include "dcb-tells.h"
#include "dcb-threats.h"

static int
count_dealt (const DcbSeatCards *cards)
{
  return cards->forces_shown + cards->hand[DCB_CARD_FORCE];
}

void
dcb_duel_odds_init (DcbDuelOdds *odds, const DcbView *view, int seat, gboolean seen)
{
  const DcbRules *rules = view->known.rules;
  const DcbSeatCards *cards = &view->known.seats[seat], *other = &view->known.seats[!seat];
  int deal = rules->settings.deal, forces = rules->variant->deck[DCB_CARD_FORCE];
  int least = seen ? count_dealt (cards) : cards->forces_shown;
  int most = least + (seen ? cards->hand[DCB_CARD_UNKNOWN] : cards->n_hand);
  gboolean sees_other =
      seen && other->hand[DCB_CARD_UNKNOWN] == 0 && rules->settings.dealing != DCB_DEALING_EQUAL_FORCE;

  *odds = (DcbDuelOdds){ 0 };
  for (int count = least; count <= most; count++)
    odds->of[count] =
        dcb_tells_fit (&view->tells, seat, count) *
        (float) (sees_other ? dcb_odds_of_draw (rules->deck_size - deal, forces - count_dealt (other), deal, count)
                            : dcb_odds_of_copies (rules, DCB_CARD_FORCE, count));
  if (least == most)
    odds->of[least] = 1;
}

void
dcb_duel_belief (const DcbPosition *position, int seat, const DcbDuelOdds *odds, float belief[DCB_DUEL_COUNTS])
{
  const DcbSeatCards *cards = &position->seats[seat];
  int shown = dcb_seat_table_forces (cards);
  float total = 0;

  memset (belief, 0, DCB_DUEL_COUNTS * sizeof *belief);
  for (int held = 0; held <= cards->n_hand; held++)
    {
      belief[MIN (shown + held, DCB_DUEL_COUNTS - 1)] += odds->of[cards->forces_shown + held];
      total += odds->of[cards->forces_shown + held];
    }
  for (int count = 0; count < DCB_DUEL_COUNTS; count++)
    belief[count] = total > 0 ? belief[count] / total : (float) (count == shown);
}

float
dcb_duel_utility (const DcbDuelWorth *worth, int seat, int forces, const float belief[DCB_DUEL_COUNTS])
{
  float sum = 0;

  for (int rival = 0; rival < DCB_DUEL_COUNTS; rival++)
    {
      int cell = dcb_duel_cell (seat, forces, rival);

      sum += belief[rival] * (worth->chance[cell] + DCB_DUEL_BOX_WORTH * worth->boxes[cell]);
    }
  return seat == 0 ? sum : -sum;
}
