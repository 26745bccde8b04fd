/* The smaller words of an exercise's banner. */
#pragma once

#include "dcb-exercise.h"
#include "dcb-move-input.h"

/* The first there is of: the answer to a wrong move, the hint if `hinting`, what cards would do, the opponent's last
 * move, and what to do. May be empty. */
char *dcb_exercise_detail (DcbExercise *exercise, DcbMoveInput *input, gboolean hinting);
