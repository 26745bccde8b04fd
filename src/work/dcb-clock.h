/* A game clock. Times are in microseconds, and the caller says what time it is. */
#pragma once

#include "dcb-settings.h"

typedef struct
{
  gboolean on;
  gint64 left[DCB_MAX_PLAYERS]; /* negative once a player is over time */
  int running;                  /* a seat, or -1 */
  gint64 since;
} DcbClock;

/* No minutes means no clock. */
void dcb_clock_init (DcbClock *clock, int minutes);

/* Charges the time since the last call, and runs for that seat from now; -1 pauses. */
void dcb_clock_run (DcbClock *clock, int seat, gint64 now);

/* "4:59", or "0:12 over time". */
char *dcb_clock_describe (const DcbClock *clock, int seat);

/* For drafts. NULL stands for no clock, as does damaged text. */
char *dcb_clock_to_text (const DcbClock *clock);
void dcb_clock_from_text (DcbClock *clock, const char *text);
