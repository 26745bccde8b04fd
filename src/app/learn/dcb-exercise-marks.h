/* What an exercise adds to its board. */
#pragma once

#include "dcb-exercise.h"
#include "dcb-overlay.h"

/* The boxes of a hint; or a wrong line, and numbers on the lines that have followed it. Returns the line to point out,
 * or DCB_NO_LINE. */
DcbLine dcb_exercise_mark (DcbExercise *exercise, const DcbPosition *known, DcbOverlay *marks);
