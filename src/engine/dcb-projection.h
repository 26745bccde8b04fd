/* How the boxes would be shared out among any number of sides: a rough game, played on from a move with nothing but
 * lines, scores and a count of each seat's bars. Everyone takes the boxes that are open, so it is for rules under which
 * they are welcome or must be taken. It reads no hidden hand. */
#pragma once

#include "dcb-position.h"

/* For the moves of one choice, which all meet the same luck. */
typedef struct
{
  const DcbPosition *position;
  guint64 seed;
  int games;
  int bars[DCB_MAX_PLAYERS]; /* in sixteenths, as the player on turn can expect */
} DcbProjection;

void dcb_projection_init (DcbProjection *projection, const DcbPosition *position, gboolean cardless, DcbRandom *random);

/* The prospects of the player on turn, from 0 to 1, after a line, a pass or a set that stands. `left` is what the
 * move leaves to the target; for a line, the legal ones. */
float dcb_projection_after (const DcbProjection *projection, const DcbMove *move, const DcbLines *left);
