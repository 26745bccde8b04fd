#pragma once

#include "dcb-match.h"

struct DcbMatch
{
  DcbGame *game;
  DcbNode *cursor;
  DcbPosition position; /* at the cursor */
  DcbRandom random;
  gboolean always_wait;
  gboolean held; /* this cards step waits, since its player has asked for it */
  guint choosing_refills;
  DcbMove selection;
  DcbErrand errand;
  int errand_seat;
  gboolean hand_open;
  guint32 picked;
  const DcbNode *before_claim; /* the last chain that was taken in one action, to be undone in one */
  const DcbNode *after_claim;
};

/* Goes to a node, with every hand closed. */
void dcb_match_move_cursor (DcbMatch *match, DcbNode *node);

/* Does what needs nobody's word: computers' picks, queued refills, and dropping the curtain. */
void dcb_match_settle (DcbMatch *match);

void dcb_match_follow_hands (DcbMatch *match);
void dcb_match_begin_errand (DcbMatch *match, DcbErrand errand, int seat);
gboolean dcb_match_make_move (DcbMatch *match, const DcbMove *move, GError **error);

/* Whether nothing in the position itself makes its cards step wait. */
gboolean dcb_match_is_quiet (const DcbMatch *match, const DcbPosition *position);
