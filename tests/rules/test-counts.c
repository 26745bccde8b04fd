/* Move counts to a fixed depth, each worked out by hand. */
#include "dcb-moves.h"
#include "dcb-test-rules.h"

static int
count_paths (const DcbPosition *position, int depth) /* NOLINT(misc-no-recursion): as deep as asked for */
{
  DcbMove moves[DCB_MAX_MOVES];
  int n_moves = dcb_position_list_moves (position, moves);
  int count = 0;

  if (depth == 1)
    return n_moves;
  for (int i = 0; i < n_moves; i++)
    {
      DcbPosition next;

      dcb_position_copy (&next, position);
      dcb_position_apply (&next, &moves[i]);
      count += count_paths (&next, depth - 1);
    }
  return count;
}

static int
count (const char *settings, const char *deals, int depth)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);
  DcbPosition position;
  DcbSetup setup;

  dcb_test_setup (&setup, rules, deals);
  dcb_position_start (&position, rules, &setup);
  return count_paths (&position, depth);
}

static void
test_classic (void)
{
  g_assert_cmpint (count ("columns=3 rows=2 deal=0 table=0 sacrifice=on", "", 7), ==, 5040);
  g_assert_cmpint (count ("columns=3 rows=3 deal=0 table=0 sacrifice=on", "", 4), ==, 12 * 11 * 10 * 9);
  /* Without sacrifice, the 4 × 24 ways to open a box in three lines leave one move, not nine. */
  g_assert_cmpint (count ("columns=3 rows=3 deal=0 table=0", "", 4), ==, 12 * 11 * 10 * 9 - 4 * 24 * 8);
  /* Eight lines open a corner box. */
  g_assert_cmpint (count ("columns=26 rows=26 deal=0 table=0 start=border", "", 2), ==, 1200 * 1199 - 8 * 1198);
}

static void
test_cards (void)
{
  const char *settings = "columns=3 rows=3 deal=5";

  g_assert_cmpint (count (settings, "east east east east east, north south west virgin virgin", 3), ==, 132 * (1 + 7));
  g_assert_cmpint (count (settings, "east east east east east, north south west force virgin", 3), ==, 132 * (1 + 14));
  g_assert_cmpint (count (settings, "east east east east east, north north west virgin virgin", 3), ==, 132 * (1 + 5));
  /* Ten lines after a pass; two refills after a play, or one when the force backed it. */
  g_assert_cmpint (count (settings, "east east east east east, north south west force virgin", 4), ==,
                   132 * (10 + 7 * 2 + 7));
  g_assert_cmpint (count ("columns=3 rows=3 deal=3 max-play=2", "east east east, north south west", 3), ==,
                   132 * (1 + 6));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/counts/classic", test_classic);
  g_test_add_func ("/counts/cards", test_cards);
  return g_test_run ();
}
