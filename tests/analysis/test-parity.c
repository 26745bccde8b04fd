#include "dcb-chain-words.h"
#include "dcb-chains.h"
#include "dcb-parity.h"
#include "dcb-solver.h"
#include "dcb-test-games.h"

#define CLASSIC "deal=0 table=0 sacrifice=on "

/* Of a board with a few boxes cut out: safe lines, until only so many are left. */
static DcbRules *
play_on (DcbPosition *position, const char *settings, int spare_lines, DcbRandom *random)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant (settings);
  DcbRules *rules;
  DcbSetup setup = { 0 };
  DcbLines safe;

  if (dcb_random_below (random, 2) == 0)
    dcb_boxes_add (&variant->cut,
                   dcb_grid_box (&dcb_largest_grid, dcb_random_below (random, 3), dcb_random_below (random, 2)));
  rules = dcb_rules_new (variant, NULL);
  dcb_setup_deal (&setup, rules, random);
  dcb_position_start (position, rules, &setup);
  for (int count = dcb_position_safe_lines (position, &safe); count > spare_lines;
       count = dcb_position_safe_lines (position, &safe))
    {
      DcbMove move = dcb_move_line (dcb_lines_nth (&safe, dcb_random_below (random, count), rules->words));

      dcb_position_apply (position, &move);
    }
  return rules;
}

/* NOLINTBEGIN(misc-no-recursion): once for each of a few lines */
/* By trying everything: whether the player on turn can make the other take the last box, which is what control is. */
static gboolean
has_control (const DcbPosition *position, GHashTable *known)
{
  gint64 key = (gint64) (position->drawn.word[0] | position->drawn.word[1] << 32);
  gboolean wins = FALSE;
  gpointer found;

  if (g_hash_table_lookup_extended (known, &key, NULL, &found))
    return found != NULL;
  DCB_FOR_EACH_LINE (line, &position->legal, position->rules->words)
    {
      DcbMove move = dcb_move_line (line);
      DcbPosition after;

      dcb_position_copy (&after, position);
      dcb_position_apply (&after, &move);
      wins = wins || (after.step != DCB_STEP_OVER && has_control (&after, known) == (after.turn == position->turn));
    }
  g_hash_table_insert (known, g_memdup2 (&key, sizeof key), wins ? known : NULL);
  return wins;
}
/* NOLINTEND(misc-no-recursion) */

static void
test_control (void)
{
  DcbRandom random = { 3 };
  int seen[DCB_PARITY_BY_TURNS] = { 0 }, joins = 0, loops = 0;

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (GHashTable) known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
      DcbPosition position;
      G_GNUC_UNUSED g_autoptr (DcbRules) rules = play_on (&position, CLASSIC "columns=5 rows=4", round % 3, &random);

      while (position.step != DCB_STEP_OVER)
        {
          DcbParity parity = dcb_position_parity (&position);
          DcbMove move = dcb_test_random_move (&position, &random);

          if (position.lines_left <= 14 && (parity.state == DCB_PARITY_SETTLED || parity.state == DCB_PARITY_ON_OFFER))
            {
              g_assert_cmpint (parity.favoured == position.turn, ==, has_control (&position, known));
              seen[parity.state]++;
              joins += parity.joins;
              loops += parity.loops;
            }
          dcb_position_apply (&position, &move);
        }
    }
  g_assert_true (seen[DCB_PARITY_SETTLED] > 100 && seen[DCB_PARITY_ON_OFFER] > 100 && joins > 10 && loops > 5);
}

/* Keeping control costs four for a chain and eight for a loop, but for the last. Two chains that join may make a loop,
 * and every other box may be lost. */
static int
least_worth_of_control (const DcbPosition *position)
{
  g_autoptr (GArray) chains = dcb_position_chains (position);
  int worth = 4 - position->rules->n_boxes - 4 * dcb_position_parity (position).joins;

  for (guint i = 0; i < chains->len; i++)
    {
      const DcbChain *chain = &g_array_index (chains, DcbChain, i);

      if (chain->length >= DCB_LONG_CHAIN)
        worth += 2 * chain->length - (chain->loop ? 8 : 4);
    }
  return worth;
}

static void
test_solver_agrees (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);
  DcbRandom random = { 4 };
  int favoured[2] = { 0 };

  for (int round = 0; round < 600; round++)
    {
      DcbPosition position;
      G_GNUC_UNUSED g_autoptr (DcbRules) rules = play_on (&position, CLASSIC "columns=5 rows=5", round % 2, &random);
      DcbParity parity = dcb_position_parity (&position);
      int value;

      if (parity.state != DCB_PARITY_SETTLED || least_worth_of_control (&position) <= 0)
        continue;
      dcb_solver_clear (solver);
      g_assert_true (dcb_solver_value (solver, &position, NULL, &value, NULL));
      g_assert_cmpint (parity.favoured == position.turn ? value : -value, >=, least_worth_of_control (&position));
      favoured[parity.favoured == position.turn]++;
    }
  g_assert_true (favoured[FALSE] > 20 && favoured[TRUE] > 20);
}

static void
test_by_turns (void)
{
  DcbRandom random = { 5 };
  int settled = 0;

  for (int round = 0; round < 300; round++)
    {
      DcbPosition position;
      G_GNUC_UNUSED g_autoptr (DcbRules) rules =
          play_on (&position, "deal=0 table=0 sacrifice=off must-claim=any columns=5 rows=5", round % 6, &random);
      DcbParity parity = dcb_position_parity (&position);

      while (position.step != DCB_STEP_OVER)
        {
          DcbMove move = dcb_test_random_move (&position, &random);

          dcb_position_apply (&position, &move);
        }
      settled += parity.state == DCB_PARITY_BY_TURNS;
      g_assert_true (parity.state == DCB_PARITY_BY_TURNS_UNSETTLED || parity.favoured == position.turn);
    }
  g_assert_cmpint (settled, >, 100);
}

static void
test_words (void)
{
  static const char *const cases[][4] = {
    { CLASSIC "columns=4 rows=4", "", "",
      "0 long chains, 24 safe lines. Not settled yet: an even number of long chains favours Red, an odd one Blue." },
    { CLASSIC "columns=5 rows=5", "", "", "an even number of long chains favours Blue, an odd one Red." },
    { CLASSIC "columns=4 rows=2", "", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2",
      "1 long chain, 0 safe lines. The parity is settled, and gives Blue control." },
    { CLASSIC "columns=3 rows=3", "", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3",
      "0 long chains, 1 loop, 0 safe lines. The parity is settled, and gives Blue control." },
    { CLASSIC "columns=4 rows=4 goal=fewest", "", "", "does not hold" },
    { "sacrifice=on deal=3 table=1", "north force east, west south virgin", "", "Cards can overturn that." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbGame) game = dcb_test_game (cases[i][0], cases[i][1], cases[i][2]);
      g_autofree char *words = NULL;
      DcbPosition position;

      dcb_game_final_position (game, &position);
      words = dcb_game_describe_chains (game, &position);
      if (strstr (words, cases[i][3]) == NULL)
        g_assert_cmpstr (words, ==, cases[i][3]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parity/control", test_control);
  g_test_add_func ("/parity/solver-agrees", test_solver_agrees);
  g_test_add_func ("/parity/by-turns", test_by_turns);
  g_test_add_func ("/parity/words", test_words);
  return g_test_run ();
}
