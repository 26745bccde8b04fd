/* Proves the puzzles in data/learn, and checks the example games. */
#include "dcb-moves.h"
#include "dcb-puzzle.h"
#include "dcb-test-games.h"

enum
{
  PUZZLES = 24
};

static DcbGame *
load (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_getenv ("DCB_SOURCE"), "data", "learn", folder, name, NULL);
  g_autoptr (GError) error = NULL;
  DcbGame *game = dcb_game_load (file, NULL, &error);

  g_assert_no_error (error);
  return game;
}

/* Red's boxes at the end, when Red plays best and Blue either does too or, given a generator, plays at random. */
static int
play_out (DcbPuzzle *puzzle, DcbPosition position, DcbRandom *random)
{
  while (position.step != DCB_STEP_OVER)
    {
      DcbMove move = position.turn == 0 || random == NULL ? dcb_puzzle_best_move (puzzle, &position)
                                                          : dcb_test_random_move (&position, random);

      dcb_position_apply (&position, &move);
    }
  return position.score[0];
}

static void
test_puzzle (gconstpointer number)
{
  g_autofree char *name = g_strdup_printf ("%02d.dcbg", GPOINTER_TO_INT (number));
  g_autoptr (DcbGame) game = load ("puzzles", name);
  g_autoptr (DcbPuzzle) puzzle = dcb_puzzle_new (game, NULL, NULL);
  DcbMove moves[DCB_MAX_MOVES];
  DcbPosition position;
  int count, goal, keeping = 0;

  g_assert_nonnull (puzzle);
  g_assert_cmpint (dcb_puzzle_seat (puzzle), ==, 0);
  g_assert_cmpint (dcb_puzzle_target (puzzle), >=, 3);
  dcb_game_position (game, dcb_node_last (game->root), &position);
  g_assert_cmpint (dcb_puzzle_state (puzzle, &position), ==, DCB_PUZZLE_OPEN);
  goal = position.score[0] + dcb_puzzle_target (puzzle);
  count = dcb_position_list_moves (&position, moves);
  for (int i = 0; i < count; i++)
    {
      DcbPosition next = position;

      dcb_position_apply (&next, &moves[i]);
      if (dcb_puzzle_keeps_goal (puzzle, &position, &moves[i]))
        {
          keeping++;
          g_assert_cmpint (play_out (puzzle, next, NULL), ==, goal);
          g_assert_cmpint (play_out (puzzle, next, &(DcbRandom){ i }), >=, goal);
        }
      else
        g_assert_cmpint (play_out (puzzle, next, NULL), <=, goal - 2);
    }
  g_assert_cmpint (keeping, >=, 1);
  g_assert_cmpint (keeping, <=, MAX (count / 3, 1));
}

static void
test_goal_and_states (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=5 rows=2 deal=2 table=2", "east force, north north",
                                            "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2");
  g_autoptr (DcbPuzzle) puzzle = dcb_puzzle_new (game, NULL, NULL);
  g_autofree char *goal = NULL;
  DcbPosition position, passed;

  dcb_game_position (game, dcb_node_last (game->root), &position);
  goal = dcb_puzzle_goal (puzzle, &position);
  g_assert_cmpstr (goal, ==, "Win all 4 boxes that are left");
  passed = position;
  dcb_test_play (&passed, "pass");
  g_assert_cmpint (dcb_puzzle_state (puzzle, &passed), ==, DCB_PUZZLE_FAILED);
  dcb_test_play (&position, "east+force e1-e2 b1-b2 c1-c2");
  g_assert_cmpint (dcb_puzzle_state (puzzle, &position), ==, DCB_PUZZLE_OPEN);
  dcb_test_play (&position, "d1-d2");
  g_assert_cmpint (dcb_puzzle_state (puzzle, &position), ==, DCB_PUZZLE_SOLVED);

  dcb_test_add_moves (game, dcb_node_last (game->root), "pass b1-b2 c1-c2 d1-d2 e1-e2");
  g_assert_null (dcb_puzzle_new (game, NULL, NULL));
}

static void
test_goal_is_a_margin (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game ("columns=3 rows=2 deal=0 table=0 goal=fewest", "", "a1-b1 b1-c1 a2-b2 b2-c2");
  g_autoptr (DcbPuzzle) puzzle = dcb_puzzle_new (game, NULL, NULL);
  g_autofree char *goal = NULL;
  DcbPosition position;

  dcb_game_position (game, dcb_node_last (game->root), &position);
  goal = dcb_puzzle_goal (puzzle, &position);
  g_assert_cmpstr (goal, ==, "Win by 2 points");
}

static void
test_examples (void)
{
  static const char *const names[] = { "standard.dcbg", "classic.dcbg", "three-players.dcbg" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (DcbGame) game = load ("examples", names[i]);
      int lessons = 0;

      g_assert_true (dcb_game_is_over (game));
      for (const DcbNode *node = game->root; node != NULL; node = node->next)
        {
          g_assert_cmpint (dcb_node_notes (node)->evaluation.certainty, !=, DCB_UNEVALUATED);
          lessons += node->sibling != NULL && dcb_node_notes (node)->comment[DCB_BY_COMPUTER] != NULL;
        }
      g_assert_cmpint (lessons, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int number = 1; number <= PUZZLES; number++)
    {
      g_autofree char *path = g_strdup_printf ("/puzzles/%02d", number);

      g_test_add_data_func (path, GINT_TO_POINTER (number), test_puzzle);
    }
  g_test_add_func ("/puzzles/goal-and-states", test_goal_and_states);
  g_test_add_func ("/puzzles/goal-is-a-margin", test_goal_is_a_margin);
  g_test_add_func ("/puzzles/examples", test_examples);
  return g_test_run ();
}
