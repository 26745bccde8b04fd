/* Dealing a new game. */
#pragma once

#include "dcb-game.h"

/* Of 53 bits, which any program that reads it keeps exactly. */
guint64 dcb_fresh_seed (void);

/* Shuffles and deals a game dated today. The players are still to be named. */
DcbGame *dcb_game_deal (const DcbRules *rules, guint64 seed);

/* Winds up the clocks of a game that has just been dealt, and gives its seats the Forces that its options name. */
void dcb_game_apply_handicaps (DcbGame *game, guint64 seed);

/* A new deal for the same players, rules and head starts. */
DcbGame *dcb_game_deal_again (const DcbGame *game, guint64 seed);
