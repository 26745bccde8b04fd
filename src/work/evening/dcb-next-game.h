/* The games that may follow a finished one. In each the next player round the table starts, and everyone keeps their
 * colour, clock and handicaps. */
#pragma once

#include "dcb-game.h"

/* Whether it is a finished game of a match that is still undecided. */
gboolean dcb_game_match_goes_on (const DcbGame *game);

/* The seat, in this game, of the player who starts the next. */
int dcb_game_next_starter (const DcbGame *game);

/* The match's next game if it goes on. Otherwise a new deal, which after a match begins another like it. Fails only
 * where a deal is to be repeated and has unknown cards. */
DcbGame *dcb_game_deal_next (const DcbGame *game, guint64 seed, GError **error);

/* One game, outside any match, with the same deal and each player in the seat before. Fails when a card is unknown. */
DcbGame *dcb_game_swap_seats (const DcbGame *game, GError **error);
