/* A lesson or puzzle being worked through. A lesson is a game whose first comment starts it and whose main line the
 * learner, in the first seat, follows; a puzzle takes any move that keeps its goal within reach. */
#pragma once

#include "dcb-game.h"
#include "dcb-view.h"

typedef enum
{
  DCB_EXERCISE_ASKS,    /* for the learner's move */
  DCB_EXERCISE_TELLS,   /* something to read before dcb_exercise_advance() */
  DCB_EXERCISE_REPLIES, /* dcb_exercise_advance() is due */
  DCB_EXERCISE_DONE,
} DcbExerciseState;

typedef struct DcbExercise DcbExercise;

/* By an id of dcb-syllabus.h. */
DcbExercise *dcb_exercise_new (const char *id, GError **error);
void dcb_exercise_free (DcbExercise *exercise);

DcbExerciseState dcb_exercise_state (DcbExercise *exercise);
void dcb_exercise_view (const DcbExercise *exercise, DcbView *view);

/* Translated: the lesson's words, or the puzzle's goal. */
char *dcb_exercise_text (DcbExercise *exercise);

/* A right move for whoever is to move. */
DcbMove dcb_exercise_answer (DcbExercise *exercise);

/* An illegal or wrong move is refused with a reason, and changes nothing. */
gboolean dcb_exercise_try (DcbExercise *exercise, const DcbMove *move, GError **error);
void dcb_exercise_advance (DcbExercise *exercise);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbExercise, dcb_exercise_free)
