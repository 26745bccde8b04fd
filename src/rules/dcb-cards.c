#include "dcb-cards.h"

#include <glib/gi18n.h>

const DcbCardInfo dcb_built_in_cards[DCB_BUILT_IN_CARDS] = {
  [DCB_CARD_NORTH] = { "north", N_ ("North"), 5, { 1U << DCB_IF_NORTH } },
  [DCB_CARD_SOUTH] = { "south", N_ ("South"), 5, { 1U << DCB_IF_SOUTH } },
  [DCB_CARD_EAST] = { "east", N_ ("East"), 5, { 1U << DCB_IF_EAST } },
  [DCB_CARD_WEST] = { "west", N_ ("West"), 5, { 1U << DCB_IF_WEST } },
  [DCB_CARD_HORIZONTAL] = { "horizontal", N_ ("Horizontal"), 5, { 1U << DCB_IF_HORIZONTAL } },
  [DCB_CARD_VERTICAL] = { "vertical", N_ ("Vertical"), 5, { 1U << DCB_IF_VERTICAL } },
  [DCB_CARD_VIRGIN] = { "virgin", N_ ("Virgin"), 5, { 1U << DCB_IF_VIRGIN } },
  [DCB_CARD_JOIN_OPPONENT] = { "join-opponent", N_ ("Join Opponent"), 0, { 1U << DCB_IF_JOIN_OPPONENT } },
  [DCB_CARD_JOIN_OWN] = { "join-own", N_ ("Join Own"), 0, { 1U << DCB_IF_JOIN_OWN } },
  [DCB_CARD_FORCE] = { "force", N_ ("Force"), 7 },
};

/* By insertion: the lists are a handful of cards, sorted millions of times a second. */
void
dcb_cards_sort (DcbCard *cards, int count)
{
  for (int i = 1; i < count; i++)
    {
      DcbCard card = cards[i];
      int at = i;

      for (; at > 0 && cards[at - 1] > card; at--)
        cards[at] = cards[at - 1];
      cards[at] = card;
    }
}
