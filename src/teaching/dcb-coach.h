/* A coach for a newcomer's game against the computer. */
#pragma once

#include "dcb-game.h"
#include "dcb-view.h"

enum
{
  DCB_COACH_MOST_CHARACTERS = 170 /* with names of the usual length, in English */
};

/* What has just happened and what to do about it, in a sentence or three. `view` is the learner's at `cursor`, and no
 * other card is read. NULL where there is nothing to say: mostly on the opponent's turn, and always unless two players
 * try for the most boxes, with no card that changes turns or scores. Quick enough for the main thread. */
char *dcb_coach_advise (const DcbGame *game, const DcbNode *cursor, const DcbView *view);

/* The line that those words advise, for the board to point out; or DCB_NO_LINE. */
DcbLine dcb_coach_line (const DcbGame *game, const DcbNode *cursor, const DcbView *view);
