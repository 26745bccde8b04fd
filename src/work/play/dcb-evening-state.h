/* What a session keeps for its clocks, its pause and its ending. */
#pragma once

#include "dcb-game.h"

typedef struct
{
  gboolean paused;
} DcbEvening;
