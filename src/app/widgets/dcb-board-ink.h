/* When the lines and boxes of a move appear: at once for one line, and one after another along a chain. */
#pragma once

#include "dcb-motion.h"
#include "dcb-scene.h"

/* By a motion's clock; 0 for what is not appearing. */
typedef struct
{
  float line_dry[DCB_LINE_IDS], box_dry[DCB_MAX_DOTS];
} DcbWetInk;

/* Takes note of what `next` adds, and returns how long that takes to appear. A jump through a game takes no time. */
double dcb_ink_add (DcbWetInk *ink, const DcbScene *former, const DcbScene *next, double now);

void dcb_ink_wet_scene (const DcbWetInk *ink, const DcbMotion *motion, DcbScene *scene);
