/* What a session keeps for its clocks, its pause and its ending, and what its files ask of those in ../evening. */
#pragma once

#include "dcb-session-evening.h"

typedef struct
{
  gboolean paused;
  gboolean end_declined;
  int holds;
  GArray *readings; /* the clocks on arrival at each move up to the last that Redo reaches, from `first_reading` on */
  int first_reading;
  int settled; /* the move that the clocks belong to */
} DcbEvening;

/* dcb-session-ending.c */

/* As dcb_session_move_cursor(), to a node at which the game may have ended early. */
void dcb_session_go_to (DcbSession *self, DcbNode *node);

/* Whether every move has been taken back. A game that ended there would have no place for them, so none does. */
gboolean dcb_session_is_rewound (DcbSession *self);

/* Ends the game at the cursor, and leaves it to be committed. */
void dcb_session_end (DcbSession *self, DcbEnding ending);

/* dcb-session-time.c */

void dcb_session_charge_time (DcbSession *self, gint64 now);

/* Ends the game if somebody has lost on time, and says whether it has. */
gboolean dcb_session_end_on_time (DcbSession *self);

/* After the cursor has moved: adds the increments of the turns that have ended, or turns the clocks back. */
void dcb_session_settle_clocks (DcbSession *self);

/* Sets them as they were on arrival at the cursor, or takes them as they are for that. */
void dcb_session_restore_clocks (DcbSession *self);
void dcb_session_forget_readings (DcbSession *self);
