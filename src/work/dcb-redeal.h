/* The same cards again, for new picks, swapped seats or other rules. */
#pragma once

#include "dcb-game.h"

/* Each seat gets its old deal, with no new draft, and the same seat starts, from the same position if the board allows;
 * every player moves `shift` seats on, with their handicaps, for which Forces may change hands.
 * Fails when a card is unknown, or the rules could not have dealt these. */
DcbGame *dcb_game_redeal (const DcbGame *game, const DcbRules *rules, int shift, GError **error);
