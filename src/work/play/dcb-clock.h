/* A game's clocks. The time left is part of the game's options, so what is saved is what was on show. The caller says
 * what time it is, in microseconds. */
#pragma once

#include "dcb-game.h"

typedef struct
{
  int running; /* a seat, or -1 */
  gint64 since;
} DcbClock;

/* Charges the time since the last call, and runs for that seat from now; -1 pauses. Returns the seat that has just run
 * out of time, or -1. */
int dcb_clock_run (DcbClock *clock, DcbGameOptions *options, int seat, gint64 now);

/* Not for a seat that has lost on time. */
void dcb_clock_add_increment (DcbGameOptions *options, int seat);

/* Whether the seat has little time left, or none: an eighth of what it started with, but from 20 to 60 seconds. */
gboolean dcb_clock_is_low (const DcbGameOptions *options, int seat);

/* "4:59", or "0:12 over time". */
char *dcb_clock_describe (const DcbGameOptions *options, int seat);
