/* Reads what a player's moves say about the forces in their hand: a pass where a force would have won boxes, a play
 * that fails for want of one, a long chain that is opened or left alone. */
#pragma once

#include "dcb-view.h"

/* Call it before each move is made. It reads only what is public in the position. */
void dcb_tells_note (DcbTells *tells, const DcbPosition *before, const DcbMove *move);

/* The same for a whole game so far; on a large board only for its last moves, so that it takes milliseconds. */
void dcb_tells_read (DcbTells *tells, const DcbRules *rules, const DcbSetup *setup, const DcbMove *moves, int n_moves);

/* How well the seat's moves fit its having had that many forces in all: above 0, and 1 at best. */
static inline float
dcb_tells_fit (const DcbTells *tells, int seat, int forces)
{
  return 1 - tells->doubt[seat][MIN (forces, DCB_TELL_COUNTS - 1)];
}
