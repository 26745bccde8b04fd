/* A lesson or puzzle being worked through. A puzzle takes any move that keeps its goal within reach, and answers any
 * other on the board. One of the user's that the solver does not check takes the moves of dcb-answer-key.h.
 *
 * A lesson is a game whose first comment starts it and whose main line the learner, in the first seat, follows. Its
 * lines are pointed out, but for those with a mark, which are to be found. A play must be armed before its line, unless
 * a comment stands between them. */
#pragma once

#include "dcb-clues.h"
#include "dcb-refutation.h"
#include "dcb-view.h"

typedef enum
{
  DCB_EXERCISE_ASKS,    /* for the learner's move */
  DCB_EXERCISE_TELLS,   /* something to read before dcb_exercise_advance() */
  DCB_EXERCISE_REPLIES, /* dcb_exercise_advance() is due */
  DCB_EXERCISE_REFUTED, /* nothing is left but dcb_exercise_retry() */
  DCB_EXERCISE_DONE,
} DcbExerciseState;

typedef struct DcbExercise DcbExercise;

/* By an id of dcb-syllabus.h. */
DcbExercise *dcb_exercise_new (const char *id, GError **error);

/* Takes a game that is a puzzle. It may take a few seconds: for a worker thread. `stop` may be NULL. */
DcbExercise *dcb_exercise_new_own (DcbGame *game, const int *stop, GError **error);
void dcb_exercise_free (DcbExercise *exercise);

gboolean dcb_exercise_is_lesson (const DcbExercise *exercise);
const DcbGame *dcb_exercise_game (const DcbExercise *exercise);
int dcb_exercise_learner (const DcbExercise *exercise);

/* Of a puzzle: no right move has been made yet. */
gboolean dcb_exercise_is_at_start (const DcbExercise *exercise);
DcbExerciseState dcb_exercise_state (DcbExercise *exercise);
void dcb_exercise_view (const DcbExercise *exercise, DcbView *view);

/* Translated: the lesson's words, or the puzzle's goal. */
char *dcb_exercise_text (DcbExercise *exercise);

/* Translated: what the opponent did on its last turn in a puzzle, or its author's last words, until the learner moves.
 * NULL for nothing. */
const char *dcb_exercise_news (DcbExercise *exercise);

/* A right move for whoever is to move. */
DcbExerciseAnswer dcb_exercise_answer (DcbExercise *exercise);

/* The line that a lesson points out, or DCB_NO_LINE. */
DcbLine dcb_exercise_pointed_line (DcbExercise *exercise);

/* Whether cards may be armed now: in a lesson, only for a turn that has some. */
gboolean dcb_exercise_may_arm (DcbExercise *exercise);

/* Goes one hint further, as far as there are any; a lesson has only the last. A move starts them afresh. */
void dcb_exercise_hint (DcbExercise *exercise);
DcbClueStep dcb_exercise_clue_step (const DcbExercise *exercise);

/* Translated; NULL before the first hint. */
char *dcb_exercise_clue (DcbExercise *exercise);

/* An illegal move, or one that leaves the lesson, is refused with a reason and changes nothing. `armed`, which may be
 * NULL, is played too if the move is the turn's last line and the cards then have an effect. */
gboolean dcb_exercise_try (DcbExercise *exercise, const DcbMove *move, const DcbMove *armed, GError **error);
void dcb_exercise_advance (DcbExercise *exercise);

/* Passes in a puzzle, if that is a right move now. */
void dcb_exercise_pass_if_right (DcbExercise *exercise);

/* NULL unless a wrong move is being answered. The exercise replies to the end of the opponent's turn, tells, and
 * replies again until it is refuted. Retrying, at any time, goes back to before the wrong move. */
const DcbRefutation *dcb_exercise_refutation (const DcbExercise *exercise);
void dcb_exercise_retry (DcbExercise *exercise);

/* Back to the start of a puzzle. */
void dcb_exercise_restart (DcbExercise *exercise);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbExercise, dcb_exercise_free)
