/* How many forces a seat of a duel may hold. */
#pragma once

#include "dcb-duel.h"
#include "dcb-view.h"

/* In proportion to the chance of each number of forces in a seat's deal. */
typedef struct
{
  float of[DCB_MAX_DEAL + 1];
} DcbDuelOdds;

/* As the view's eyes see them or, if not `seen`, as someone does who sees no hand. */
void dcb_duel_odds_init (DcbDuelOdds *odds, const DcbView *view, int seat, gboolean seen);

/* The chance of each count in a position from then on. */
void dcb_duel_belief (const DcbPosition *position, int seat, const DcbDuelOdds *odds, float belief[DCB_DUEL_COUNTS]);

/* What a position is worth to a seat with that many forces, in chance and margin together. */
float dcb_duel_utility (const DcbDuelWorth *worth, int seat, int forces, const float belief[DCB_DUEL_COUNTS]);
