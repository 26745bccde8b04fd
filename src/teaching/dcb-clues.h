/* The hints of an exercise, each of which tells more than the last. */
#pragma once

#include "dcb-plans.h"

typedef enum
{
  DCB_CLUE_NONE,
  DCB_CLUE_IDEA,
  DCB_CLUE_PLACE, /* where to draw, or how many cards and one of them */
  DCB_CLUE_MOVE,
} DcbClueStep;

/* What one click on the board or a button would do. */
typedef struct
{
  DcbMove move;
  DcbMove armed; /* the play that goes with a line; it has no cards if none does */
} DcbExerciseAnswer;

/* Translated. The answer is a right one in that position, and `rival` the opponent's name. */
char *dcb_clue_words (DcbClueStep step, const DcbPosition *position, const DcbExerciseAnswer *answer,
                      const char *rival);

/* The boxes to shade for DCB_CLUE_PLACE: those that the answer's line opens, if no others are open; else those beside
 * it.
 */
void dcb_clue_boxes (const DcbPosition *position, const DcbExerciseAnswer *answer, DcbBoxes *boxes);
