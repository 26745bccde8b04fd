/* Gets a user's puzzle ready: who checks it, and what that takes working out. */
#include "dcb-exercise-private.h"

#include <glib/gi18n.h>

#include "dcb-answer-key.h"
#include "dcb-error.h"
#include "dcb-moves.h"

/* Where the analysis was exact, the solver agrees with it and can also show why a move is wrong. */
static gboolean
wants_solver (const DcbGame *game, const DcbNode *answer)
{
  if (game->puzzle.check == DCB_CHECKED_BY_ANALYSIS && answer != NULL)
    return dcb_node_notes (answer)->judgement[DCB_SIGHT_PLAYER].certainty == DCB_EXACT;
  return answer == NULL || game->puzzle.check != DCB_CHECKED_BY_LINE;
}

DcbExercise *
dcb_exercise_begin_own (DcbGame *game, const int *stop, GError **error)
{
  g_autoptr (DcbExercise) exercise = g_new0 (DcbExercise, 1);
  g_autoptr (GError) cause = NULL;

  exercise->game = game;
  /* An analysis of the file would otherwise add its own answers and words to the author's. */
  if (game->puzzle.check != DCB_CHECKED_BY_ANALYSIS)
    dcb_answer_strip_analysis (game, dcb_game_puzzle_node (game));
  dcb_exercise_restart (exercise);
  if (wants_solver (game, exercise->node->next))
    exercise->puzzle = dcb_puzzle_new (game, stop, &cause);
  if (cause == NULL)
    return g_steal_pointer (&exercise);
  if (!dcb_analysis_check (&(DcbAnalysisOptions){ .stop = stop }, error))
    return NULL;
  exercise->unsolved = g_strdup (cause->message);
  exercise->unsolved[0] = g_ascii_toupper (exercise->unsolved[0]);
  if (exercise->node->next != NULL)
    return g_steal_pointer (&exercise);
  dcb_fail (error, cause->code, _ ("%s, and the puzzle has no line of its author’s."), exercise->unsolved);
  return NULL;
}

/* The solver remembers what it finds, so the moves along the answer are then judged at once. */
static void
rehearse (DcbExercise *exercise, const int *stop)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);

  while (dcb_exercise_state (exercise) != DCB_EXERCISE_DONE && (stop == NULL || !g_atomic_int_get (stop)))
    {
      for (int i = dcb_position_list_moves (&exercise->position, moves) - 1; i >= 0; i--)
        dcb_puzzle_keeps_goal (exercise->puzzle, &exercise->position, &moves[i]);
      dcb_exercise_advance (exercise);
    }
  dcb_exercise_restart (exercise);
}

DcbExercise *
dcb_exercise_new_own (DcbGame *game, const int *stop, GError **error)
{
  g_autoptr (DcbExercise) exercise = dcb_exercise_begin_own (game, stop, error);

  if (exercise != NULL && exercise->puzzle != NULL)
    rehearse (exercise, stop);
  if (exercise != NULL && exercise->puzzle == NULL && game->puzzle.check == DCB_CHECKED_BY_ANALYSIS &&
      !dcb_answer_widen (game, &(DcbAnalysisOptions){ .stop = stop, .doublings = -2 }, error))
    return NULL;
  return g_steal_pointer (&exercise);
}
