/* Hides from a position what a seat, or the public, may not know. */
#include "dcb-view.h"

void
dcb_view_init (DcbView *view, const DcbPosition *position, int eyes)
{
  const DcbRules *rules = position->rules;
  DcbPosition *known = &view->known;

  memset (view, 0, sizeof *view);
  dcb_position_copy (known, position);
  view->eyes = eyes;
  known->stock = NULL;
  for (int card = 0; card < rules->n_kinds; card++)
    known->unseen[card] = rules->variant->deck[card] - known->discards[card];
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      DcbSeatCards *cards = &known->seats[seat];

      if (eyes != seat && eyes != DCB_EYES_ALL && !rules->traits.open_hands)
        {
          memset (cards->hand, 0, sizeof cards->hand);
          cards->hand[DCB_CARD_UNKNOWN] = cards->n_hand;
        }
      for (int card = 0; card < rules->n_kinds; card++)
        known->unseen[card] -= cards->hand[card];
      for (int i = 0; i < cards->n_table; i++)
        known->unseen[cards->table[i]]--;
    }
}

gboolean
dcb_view_equal (const DcbView *one, const DcbView *other)
{
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): views are zeroed first */
  return memcmp (one, other, sizeof *one) == 0;
}
