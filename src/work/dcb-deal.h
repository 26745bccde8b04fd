/* Dealing a new game. */
#pragma once

#include "dcb-game.h"

/* Of 53 bits, which any program that reads it keeps exactly. */
guint64 dcb_fresh_seed (void);

void dcb_game_date_today (DcbGame *game);

/* Shuffles and deals a game dated today. The players are still to be named. */
DcbGame *dcb_game_deal (const DcbRules *rules, guint64 seed);

/* Makes a copy of a game, or a set-up position, a game of today. A position's unknown cards are dealt at random. */
void dcb_game_ready_to_play_on (DcbGame *game, guint64 seed);

/* Winds up the clocks of a game that has just been dealt, and gives its seats the Forces that its options name. */
void dcb_game_apply_handicaps (DcbGame *game, guint64 seed);

/* Seats the players of another game for as many, each `shift` seats on, with their options and handicaps. A number of
 * Forces that these rules cannot deal is dropped, and so is a clock whose starting time is not known. */
void dcb_game_take_players (DcbGame *game, const DcbGame *from, int shift);
guint dcb_shift_seats (guint seats, int players, int shift);

/* Instead of the toss. */
void dcb_game_agree_on_starter (DcbGame *game, int seat);
