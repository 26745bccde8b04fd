/* What goes with a board that shows its chains, in windows and exports alike. */
#pragma once

#include "dcb-game.h"

/* Translated plain text: "2 long chains, 1 loop, no safe line. That is settled, and gives Blue control." It looks at no
 * hand. NULL once the game is over. */
char *dcb_game_describe_chains (const DcbGame *game, const DcbPosition *position);
