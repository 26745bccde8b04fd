/* Exact odds of the deal, from 0 to 1. */
#pragma once

#include "dcb-rules.h"

/* That so many cards drawn from a pile hold exactly that many of its marked ones. */
double dcb_odds_of_draw (int pile, int marked, int drawn, int copies);

/* That one player's deal holds exactly that many of a card. */
double dcb_odds_of_copies (const DcbRules *rules, DcbCard card, int copies);

/* That it holds at least one. */
double dcb_odds_of_card (const DcbRules *rules, DcbCard card);

/* That exactly one of the players is dealt no force. */
double dcb_odds_one_without_force (const DcbRules *rules);
