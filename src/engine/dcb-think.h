/* Chooses a move at any level, for players and self-play. `cardless` has a bit for each seat that plays no card. */
#pragma once

#include "dcb-novice.h"
#include "dcb-player.h"
#include "dcb-tactics.h"

/* For the levels that do not search. */
DCB_INLINE DcbMove
dcb_think_quickly (DcbLevel level, const DcbPosition *position, guint cardless, DcbRandom *random)
{
  if (level == DCB_LEVEL_MEDIUM)
    return dcb_tactics_choose (position, cardless, random);
  if (cardless >> position->turn & 1 && position->step == DCB_STEP_CARDS)
    return dcb_move_pass ();
  return level == DCB_LEVEL_EASY ? dcb_easy_choose (position, random) : dcb_random_choose (position, random);
}

DcbMove dcb_think (DcbLevel level, const DcbView *view, guint cardless, const DcbBudget *budget);
