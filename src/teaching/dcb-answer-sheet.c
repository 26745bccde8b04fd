/* A puzzle worked through as its best learner would. */
#include <glib/gi18n.h>

#include "dcb-exercise-private.h"
#include "dcb-moves.h"
#include "dcb-posing.h"
#include "dcb-words.h"

/* A step of the answer, and what else the solver accepts there. */
typedef struct
{
  int step, legal, right;
  DcbMove given;
  GString *others;
} Choice;

static void
weigh_choice (DcbExercise *exercise, Choice *choice)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);

  choice->given = dcb_exercise_answer (exercise).move;
  choice->legal = dcb_position_list_moves (&exercise->position, moves);
  choice->right = 0;
  g_string_truncate (choice->others, 0);
  for (const DcbMove *move = moves; move < moves + choice->legal; move++)
    if (dcb_puzzle_keeps_goal (exercise->puzzle, &exercise->position, move))
      {
        g_autofree char *label = dcb_move_label (exercise->position.rules, move);

        choice->right++;
        if (!dcb_move_equal (move, &choice->given))
          g_string_append_printf (choice->others, "%s%s", choice->others->len > 0 ? "; " : "", label);
      }
}

/* It goes by the first step at which a move can be wrong, which may come after a run of boxes. */
static char *
describe_solving (DcbExercise *exercise, char **others)
{
  g_autoptr (GString) labels = g_string_new (NULL);
  g_autofree char *given = NULL;
  Choice choice = { .others = labels };

  for (; choice.right == choice.legal && dcb_exercise_state (exercise) != DCB_EXERCISE_DONE; choice.step++)
    {
      if (dcb_exercise_state (exercise) == DCB_EXERCISE_ASKS)
        weigh_choice (exercise, &choice);
      dcb_exercise_advance (exercise);
    }
  dcb_exercise_restart (exercise);
  if (choice.right == choice.legal)
    return g_strdup (_ ("The solver checks it. No move is wrong, so it may be a poor puzzle."));
  given = dcb_move_label (exercise->position.rules, &choice.given);
  if (labels->len > 0)
    /* Translators: a move of a puzzle's answer, and a list of moves. */
    *others = g_strdup_printf (_ ("Also right in place of %s: %s"), given, labels->str);
  return g_strdup_printf (choice.step == 1
                              ? ngettext ("The solver checks it: %d of the %d first moves is right.",
                                          "The solver checks it: %d of the %d first moves are right.", choice.right)
                              : ngettext ("The solver checks it: at the first real choice, %d of %d moves is right.",
                                          "The solver checks it: at the first real choice, %d of %d moves are right.",
                                          choice.right),
                          choice.right, choice.legal);
}

static char *
describe_method (DcbExercise *exercise, char **others)
{
  const DcbNode *first = exercise->node->next;
  const char *by_line = _ ("Only your line is right, and any variation that starts with a move marked ! or !!.");
  g_autofree char *solving = NULL;

  if (exercise->puzzle == NULL)
    return exercise->unsolved != NULL ? g_strdup_printf ("%s. %s", exercise->unsolved, by_line) : g_strdup (by_line);
  solving = describe_solving (exercise, others);
  return g_strjoin (" ", solving,
                    first != NULL && !dcb_puzzle_keeps_goal (exercise->puzzle, &exercise->position, &first->move)
                        ? _ ("Your line’s first move is wrong.")
                        : NULL,
                    NULL);
}

DcbAnswerSheet *
dcb_answer_sheet_new (const DcbGame *puzzle, const int *stop, GError **error)
{
  g_autoptr (DcbExercise) exercise = dcb_exercise_begin_own (dcb_game_copy (puzzle), stop, error);
  g_autoptr (DcbAnswerSheet) sheet = NULL;
  DcbNode *node;
  DcbView view;

  if (exercise == NULL)
    return NULL;
  sheet = g_new0 (DcbAnswerSheet, 1);
  sheet->game = dcb_game_copy (puzzle);
  sheet->posed = node = dcb_game_puzzle_node (sheet->game);
  sheet->goal = dcb_exercise_text (exercise);
  sheet->method = describe_method (exercise, &sheet->others);
  dcb_exercise_view (exercise, &view);
  sheet->eyes = view.eyes;
  while (dcb_exercise_state (exercise) != DCB_EXERCISE_DONE)
    {
      DcbExerciseAnswer answer = dcb_exercise_answer (exercise);

      node = dcb_game_add_move (sheet->game, node, &answer.move, DCB_ADD_MAIN, error);
      if (node == NULL)
        return NULL;
      dcb_exercise_advance (exercise);
    }
  sheet->turns =
      MAX (exercise->turns_found + (node->seat == exercise->learner && exercise->position.step < DCB_STEP_REFILL &&
                                    exercise->position.turn == exercise->learner),
           1);
  while (node->next != NULL)
    dcb_game_delete (sheet->game, node->next);
  return g_steal_pointer (&sheet);
}

void
dcb_answer_sheet_free (DcbAnswerSheet *sheet)
{
  dcb_game_free (sheet->game);
  g_free (sheet->goal);
  g_free (sheet->method);
  g_free (sheet->others);
  g_free (sheet);
}
