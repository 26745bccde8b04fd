/* How a game or a match stands, in a player's words. */
#pragma once

#include "dcb-game.h"

/* "Red", "Red and Green". */
char *dcb_game_list_players (const DcbGame *game, guint seats);

/* "14–11", with the winners first. */
char *dcb_position_format_score (const DcbPosition *position);

/* "Red won, 14–11", "Red won on time, 3–5", "A tie, 8–8", "Unfinished, 3–2". */
char *dcb_game_describe_result (const DcbGame *game, const DcbPosition *position);

/* "Blue resigned."; NULL unless the game ended early. */
char *dcb_game_describe_ending (const DcbGame *game);

/* "Game 2 of 5"; NULL outside a match. */
char *dcb_game_describe_round (const DcbGame *game);

/* "Red leads the match 2–1", "Blue won the match on points, 27–23", with the game that is at `now` if it is over. NULL
 * outside a match, and before any of its games has ended. */
char *dcb_game_describe_match (const DcbGame *game, const DcbPosition *now);
