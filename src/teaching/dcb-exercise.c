/* Steps through a lesson or a puzzle. */
#include "dcb-exercise.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-puzzle.h"
#include "dcb-reasons.h"
#include "dcb-syllabus.h"

struct DcbExercise
{
  DcbGame *game;
  DcbPosition position;
  DcbPuzzle *puzzle;   /* NULL for a lesson */
  const DcbNode *node; /* a lesson's place */
};

static const char *
words_at (const DcbNode *node)
{
  return dcb_node_notes (node)->comment[DCB_BY_PERSON];
}

DcbExercise *
dcb_exercise_new (const char *id, GError **error)
{
  g_autoptr (DcbExercise) exercise = g_new0 (DcbExercise, 1);
  gboolean lesson = dcb_syllabus_shelf (id) == DCB_LESSONS;

  exercise->game = dcb_syllabus_load (id);
  exercise->node = exercise->game->root;
  while (exercise->node->next != NULL && !(lesson && words_at (exercise->node) != NULL))
    exercise->node = exercise->node->next;
  dcb_game_position (exercise->game, exercise->node, &exercise->position);
  if (!lesson)
    exercise->puzzle = dcb_puzzle_new (exercise->game, error);
  return lesson || exercise->puzzle != NULL ? g_steal_pointer (&exercise) : NULL;
}

void
dcb_exercise_free (DcbExercise *exercise)
{
  g_clear_pointer (&exercise->puzzle, dcb_puzzle_free);
  dcb_game_free (exercise->game);
  g_free (exercise);
}

DcbExerciseState
dcb_exercise_state (DcbExercise *exercise)
{
  const DcbNode *next = exercise->node->next;

  if (exercise->puzzle != NULL)
    {
      if (dcb_puzzle_state (exercise->puzzle, &exercise->position) != DCB_PUZZLE_OPEN)
        return DCB_EXERCISE_DONE;
      return dcb_position_chooser (&exercise->position) == dcb_puzzle_seat (exercise->puzzle) ? DCB_EXERCISE_ASKS
                                                                                              : DCB_EXERCISE_REPLIES;
    }
  if (next == NULL)
    return DCB_EXERCISE_DONE;
  if (next->seat == 0 && (next->move.kind == DCB_MOVE_LINE || next->move.kind == DCB_MOVE_PLAY))
    return DCB_EXERCISE_ASKS;
  return words_at (exercise->node) != NULL ? DCB_EXERCISE_TELLS : DCB_EXERCISE_REPLIES;
}

void
dcb_exercise_view (const DcbExercise *exercise, DcbView *view)
{
  dcb_view_init (view, &exercise->position, exercise->puzzle != NULL ? DCB_EYES_ALL : 0);
}

char *
dcb_exercise_text (DcbExercise *exercise)
{
  const DcbNode *node = exercise->node;

  if (exercise->puzzle != NULL)
    return dcb_exercise_state (exercise) == DCB_EXERCISE_DONE ? g_strdup (_ ("Solved!"))
                                                              : dcb_puzzle_goal (exercise->puzzle);
  while (words_at (node) == NULL)
    node = node->parent;
  return g_strdup (words_at (node));
}

DcbMove
dcb_exercise_answer (DcbExercise *exercise)
{
  return exercise->puzzle != NULL ? dcb_puzzle_best_move (exercise->puzzle, &exercise->position)
                                  : exercise->node->next->move;
}

static void
make_move (DcbExercise *exercise, const DcbMove *move)
{
  dcb_position_apply (&exercise->position, move);
  if (exercise->puzzle == NULL)
    exercise->node = exercise->node->next;
}

void
dcb_exercise_advance (DcbExercise *exercise)
{
  DcbMove move = dcb_exercise_answer (exercise);

  make_move (exercise, &move);
}

static gboolean
follows_lesson (DcbExercise *exercise, const DcbMove *move, GError **error)
{
  DcbMove wanted = dcb_exercise_answer (exercise);
  g_autofree char *cards = dcb_rules_list_play (exercise->game->rules, &wanted);

  if (dcb_move_equal (move, &wanted))
    return TRUE;
  if (wanted.kind == DCB_MOVE_PLAY)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("For this lesson, play %s"), cards);
  return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("For this lesson, draw the highlighted line, %s"),
                   dcb_grid_line_name (&exercise->game->rules->board.grid, wanted.line).text);
}

gboolean
dcb_exercise_try (DcbExercise *exercise, const DcbMove *move, GError **error)
{
  if (dcb_exercise_state (exercise) != DCB_EXERCISE_ASKS)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("It is not your move"));
  if (!dcb_position_check (&exercise->position, move, error) ||
      (exercise->puzzle == NULL && !follows_lesson (exercise, move, error)))
    return FALSE;
  if (exercise->puzzle != NULL && !dcb_puzzle_keeps_goal (exercise->puzzle, &exercise->position, move))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("Blue has an answer to that. Try something else."));
  make_move (exercise, move);
  return TRUE;
}
