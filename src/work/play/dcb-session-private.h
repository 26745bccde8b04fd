/* What the files of a session share. */
#pragma once

#include "dcb-clock.h"
#include "dcb-evening-state.h"
#include "dcb-open-game-private.h"
#include "dcb-session.h"

typedef struct DcbProofs DcbProofs;

struct _DcbSession
{
  GObject parent_instance;
  DcbOpenGame *open;
  DcbGame *game; /* these two are the open game's */
  DcbGate *gate;
  guint edition; /* of the game, when the cursor was last checked */
  DcbNode *cursor;
  DcbPosition position; /* at the cursor */
  DcbRandom random;
  int screens; /* how many show it */

  gboolean always_wait;
  DcbMove selection;
  DcbErrand errand;
  int errand_seat;
  guint32 picked;
  const DcbNode *before_action; /* the last lines, and the cards after them, that one action made: one undoes them */
  const DcbNode *after_action;

  DcbClock clock;
  guint clock_timer;
  DcbEvening evening;

  gboolean paced;
  guint pause_timer;
  GCancellable *thinking;
  DcbProofs *proofs; /* NULL until an expert thinks */
  char *hint;
  DcbLine hinted;
};

/* dcb-session.c. Every command ends with one of these: the first if it has changed the game. */
void dcb_session_commit (DcbSession *self);
void dcb_session_changed (DcbSession *self);

/* dcb-turn-taking.c */

/* Goes to a node, with every hand closed. */
void dcb_session_move_cursor (DcbSession *self, DcbNode *node);
gboolean dcb_session_make_move (DcbSession *self, const DcbMove *move, GError **error);

/* Whether, with nothing armed, that cards step is passed without waiting. */
gboolean dcb_session_is_quiet (DcbSession *self, const DcbPosition *position);

/* dcb-drafting.c */

/* Takes the cards that need nobody's word. Returns whether the draft is over, or there is none. */
gboolean dcb_session_settle_draft (DcbSession *self);

/* Back to the last card that a person took. */
int dcb_session_count_drafts_to_undo (DcbSession *self);
void dcb_session_undo_draft (DcbSession *self);

/* dcb-hands.c */

/* Does what needs nobody's word: computers' picks, queued refills, and dropping the curtain. */
void dcb_session_settle (DcbSession *self);

void dcb_session_begin_errand (DcbSession *self, DcbErrand errand, int seat);
void dcb_session_end_errand (DcbSession *self);
gboolean dcb_session_has_hand_open (DcbSession *self, DcbErrand errand);

/* dcb-thinking.c. Drops any thought or hint, and starts the computer whose turn it is, or one that can think ahead. */
void dcb_session_think_afresh (DcbSession *self);
void dcb_proofs_unref (DcbProofs *proofs);

/* What the moves up to the cursor say about the hands. */
void dcb_session_tells (DcbSession *self, DcbTells *tells);
