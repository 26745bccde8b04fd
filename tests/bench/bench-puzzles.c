/* How far the solver reaches in users' puzzles, and how long a learner then waits for the answer to a move. */
#include <stdio.h>

#include "dcb-bench.h"
#include "dcb-exercise.h"
#include "dcb-moves.h"
#include "dcb-posing.h"
#include "dcb-test-rules.h"

enum
{
  GAMES = 6
};

static double
now (void)
{
  return dcb_bench_seconds (CLOCK_PROCESS_CPUTIME_ID);
}

static DcbGame *
pose (const DcbGame *game, int lines_left)
{
  const DcbNode *node = game->root;
  DcbPosition position;

  dcb_game_position (game, node, &position);
  for (; position.lines_left > lines_left || position.step != DCB_STEP_LINE; node = node->next)
    dcb_position_apply (&position, &node->next->move);
  return dcb_puzzle_pose (game, node, NULL, (DcbPuzzleTerms){ DCB_CHECKED_BY_SOLVER }, NULL, NULL);
}

/* Tries every move of every step, and returns the longest wait. */
static double
try_everything (DcbExercise *exercise)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);
  double longest = 0;

  for (int step = 0; dcb_exercise_state (exercise) != DCB_EXERCISE_DONE; step++)
    {
      DcbView view;

      dcb_exercise_view (exercise, &view);
      for (int i = dcb_position_list_moves (&view.known, moves); i >= 0; i--)
        {
          double started = now ();

          if (i > 0)
            dcb_exercise_try (exercise, &moves[i - 1], NULL, NULL);
          longest = MAX (longest, now () - started);
          dcb_exercise_restart (exercise);
          for (int made = 0; made < step + (i == 0); made++)
            dcb_exercise_advance (exercise);
        }
    }
  return longest;
}

static void
measure (const char *name, const char *settings, int lines_left)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);
  g_autofree DcbTrial *trial = g_new (DcbTrial, 1);
  double opening = 0, waiting = 0;
  int checked = 0;

  dcb_trial_init (trial, rules, "medium", 1, NULL);
  for (int i = 0; i < GAMES; i++)
    {
      g_autoptr (DcbGame) game = dcb_trial_replay (trial, (gint64) i * dcb_trial_repeats (trial), NULL);
      double started = now ();
      g_autoptr (DcbExercise) exercise = dcb_exercise_new_own (pose (game, lines_left), NULL, NULL);
      double opened = now () - started, wait = exercise != NULL ? try_everything (exercise) : 0;

      opening = MAX (opening, opened);
      waiting = MAX (waiting, wait);
      checked += exercise != NULL;
    }
  printf ("%s, %d lines left: the solver checks %d of %d; at worst %.1f s to open, and %.0f ms for a move\n", name,
          lines_left, checked, GAMES, opening, 1000 * waiting);
}

int
main (void)
{
  for (int lines = 12; lines <= 24; lines += 4)
    measure ("Standard", "", lines);
  for (int lines = 28; lines <= 40; lines += 4)
    measure ("Classic", "deal=0 table=0 sacrifice=on", lines);
  return 0;
}
