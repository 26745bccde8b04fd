/* The expert in the classic game: what it proves, what the net knows, and Nimstring. */
#include "dcb-classic.h"
#include "dcb-net.h"
#include "dcb-regions.h"
#include "dcb-survey.h"
#include "dcb-test-scene.h"
#include "dcb-traps.h"

#define CLASSIC "deal=0 table=0 sacrifice=on "

/* After play at that level, down to so many lines. */
static void
scene_init (Scene *scene, const char *settings, DcbLevel level, int lines, guint64 seed)
{
  DcbRandom random = { seed };

  scene->rules = dcb_test_rules (settings);
  dcb_test_random_setup (&scene->setup, scene->rules, &random);
  dcb_position_start (&scene->position, scene->rules, &scene->setup);
  for (;;)
    {
      dcb_view_init (&scene->view, &scene->position, scene->position.turn);
      if (scene->position.lines_left <= lines)
        return;
      dcb_position_apply (&scene->position,
                          (DcbMove[]){ dcb_player_choose (level, &scene->view, &(DcbBudget){ seed }) });
    }
}

/* The chooser's final margin after a move or, with NULL, the best. */
static int
true_margin (DcbSolver *solver, const DcbPosition *position, const DcbMove *move)
{
  int value = 0;

  g_assert_true (move != NULL ? dcb_solver_rate (solver, position, NULL, move, 1, &value, NULL)
                              : dcb_solver_value (solver, position, NULL, &value, NULL));
  return dcb_position_margin (position, position->turn) + value;
}

static void
assert_exact (DcbEstimate estimate, int margin)
{
  g_assert_true (estimate.exact && estimate.proved);
  g_assert_cmpfloat (estimate.boxes, ==, margin);
  g_assert_cmpfloat (estimate.chance, ==, dcb_margin_chance (margin));
}

/* Random play leaves boxes open in every way; even boards and komi bring draws. */
static void
test_exact (void)
{
  static const char *const settings[] = { CLASSIC "columns=5 rows=5", CLASSIC "columns=4 rows=6 komi=1", CLASSIC,
                                          CLASSIC "columns=9 rows=9" };
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);

  for (int i = 0; i < 120; i++)
    {
      DcbBudget budget = { i, 20000, .threads = 1 + i % 2 };
      DcbEstimate best, rated[DCB_SOLVER_MAX_LINES];
      DcbMove moves[DCB_MAX_MOVES];
      g_auto (Scene) scene = { 0 };
      int margin, count;

      scene_init (&scene, settings[i % 4], i % 3 ? DCB_LEVEL_EASY : DCB_LEVEL_RANDOM, 1 + i % 23, i);
      margin = true_margin (solver, &scene.position, NULL);
      best = dcb_appraise_best (&scene.view, &budget);
      assert_exact (best, margin);
      g_assert_cmpint (true_margin (solver, &scene.position, &best.move), ==, margin);
      assert_exact (dcb_appraise_position (&scene.view, &budget, !scene.position.turn), -margin);
      count = dcb_position_list_moves (&scene.position, moves);
      dcb_appraise_moves (&scene.view, &budget, moves, count, rated);
      for (int k = 0; k < count; k++)
        assert_exact (rated[k], true_margin (solver, &scene.position, &moves[k]));
    }
}

/* Efforts that end a search at every stage. */
static void
test_claims_no_more_than_is_true (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (4 << 20, 1);
  int proved = 0, unproved = 0;

  for (int i = 0; i < 60; i++)
    {
      DcbBudget budget = { i, 1 << i % 12 };
      g_auto (Scene) scene = { 0 };
      DcbEstimate best, again;
      int margin;

      scene_init (&scene, i % 2 ? CLASSIC : CLASSIC "komi=1", DCB_LEVEL_MEDIUM, 34, i);
      best = dcb_appraise_best (&scene.view, &budget);
      again = dcb_appraise_best (&scene.view, &budget);
      g_assert_true (dcb_move_equal (&best.move, &again.move) && best.chance == again.chance);
      margin = true_margin (solver, &scene.position, &best.move);
      g_assert_true (!best.exact || best.boxes == margin);
      g_assert_true (!best.proved || best.chance == dcb_margin_chance (margin));
      g_assert_true (!best.exact || margin == true_margin (solver, &scene.position, NULL));
      *(best.proved ? &proved : &unproved) += 1;
    }
  g_assert_cmpint (MIN (proved, unproved), >=, 10);
}

/* Fails if the weights no longer fit the graph or the net. */
static void
test_net_knows_who_wins (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (4 << 20, 1);
  int right = 0;

  for (int i = 0; i < 200; i++)
    {
      g_auto (Scene) scene = { 0 };
      DcbStanding standing;
      DcbOpinion opinion;

      scene_init (&scene, CLASSIC, DCB_LEVEL_MEDIUM, 33, i);
      dcb_standing_init (&standing, &scene.position);
      dcb_standing_take_gifts (&standing);
      dcb_standing_judge (&standing, &opinion);
      right += (opinion.figures.chance > 0.5F) == (true_margin (solver, &scene.position, NULL) > 0);
    }
  g_test_message ("right in %d of 200", right);
  g_assert_cmpint (right, >=, 170);
}

/* The share of the safe replies to a line that throw the win away. */
static double
share_of_wrong_replies (DcbSolver *solver, const DcbPosition *position, DcbLine line)
{
  DcbPosition after = *position;
  DcbLines safe = { 0 };
  int wrong = 0;

  dcb_position_apply (&after, (DcbMove[]){ dcb_move_line (line) });
  dcb_board_safe_lines (&after.rules->board, &after.drawn, &safe, 1);
  DCB_FOR_EACH_LINE (reply, &safe, 1)
    wrong += true_margin (solver, &after, (DcbMove[]){ dcb_move_line (reply) }) < 0;
  return (double) wrong / MAX (dcb_lines_count (&safe, 1), 1);
}

static void
test_sets_traps (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (4 << 20, 1);
  double chosen = 0, most = 0, least = 0;

  for (int i = 0, lost = 0; lost < 25; i++)
    {
      g_auto (Scene) scene = { 0 };
      double high = 0, low = 1;
      DcbLines safe = { 0 };
      DcbMove move;
      int margin;

      scene_init (&scene, CLASSIC, DCB_LEVEL_MEDIUM, 35, i);
      if ((margin = true_margin (solver, &scene.position, NULL)) > 0)
        continue;
      lost++;
      move = dcb_player_choose (DCB_LEVEL_EXPERT, &scene.view, &(DcbBudget){ i, 100000 });
      dcb_board_safe_lines (&scene.rules->board, &scene.position.drawn, &safe, 1);
      if (!dcb_lines_has (&safe, move.line))
        continue;
      DCB_FOR_EACH_LINE (line, &safe, 1)
        if (true_margin (solver, &scene.position, (DcbMove[]){ dcb_move_line (line) }) == margin)
          {
            double share = share_of_wrong_replies (solver, &scene.position, line);

            high = MAX (high, share);
            low = MIN (low, share);
          }
      chosen += share_of_wrong_replies (solver, &scene.position, move.line);
      most += high;
      least += low;
    }
  g_test_message ("%.1f, between %.1f and %.1f", chosen, least, most);
  /* Not the very most, as replies that give a box count a little too. */
  g_assert_cmpfloat (chosen - least, >, 0.8 * (most - least));
}

static void
test_thinks_ahead (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (4 << 20, 1);
  DcbBudget little = { 1, 400 };
  g_auto (Scene) scene = { 0 };
  DcbPosition after;

  scene_init (&scene, CLASSIC, DCB_LEVEL_MEDIUM, 38, 1);
  after = scene.position;
  dcb_position_apply (&after, (DcbMove[]){ dcb_player_choose (DCB_LEVEL_MEDIUM, &scene.view, &little) });
  g_assert_false (dcb_classic_best (&after, &little, TRUE).proved);
  dcb_classic_ponder (&scene.position, &(DcbBudget){ 1, 10000000, .solver = solver });
  little.solver = solver;
  g_assert_true (dcb_classic_best (&after, &little, TRUE).proved);
}

/* Nimstring line by line, with no theory: whoever cannot move has lost, and a box earns another move. */
/* NOLINTBEGIN(misc-no-recursion) */
static gboolean wins_nimstring (const DcbStrings *strings, guint64 uncut, GHashTable *known);

static gboolean
cut_wins (const DcbStrings *strings, guint64 uncut, int string, GHashTable *known)
{
  gboolean claims = dcb_strings_beside (strings, uncut, 1) >> string & 1;

  return wins_nimstring (strings, uncut ^ (guint64) 1 << string, known) == claims;
}

static gboolean
wins_nimstring (const DcbStrings *strings, guint64 uncut, GHashTable *known)
{
  gpointer wins = NULL;

  if (g_hash_table_lookup_extended (known, GSIZE_TO_POINTER (uncut), NULL, &wins))
    return wins != NULL;
  DCB_FOR_EACH_BIT (string, uncut)
    wins = wins != NULL || cut_wins (strings, uncut, (int) string, known) ? known : NULL;
  g_hash_table_insert (known, GSIZE_TO_POINTER (uncut), wins);
  return wins != NULL;
}
/* NOLINTEND(misc-no-recursion) */

static void
test_nimstring (void)
{
  static const char *const settings[] = { CLASSIC "columns=4 rows=4", CLASSIC "columns=3 rows=6",
                                          CLASSIC "columns=5 rows=4", CLASSIC "columns=2 rows=9" };
  int won = 0, lost = 0;

  for (int i = 0; i < 120; i++)
    {
      g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
      g_auto (Scene) scene = { 0 };
      DcbStrings strings;
      DcbControl control;
      DcbLines lines;

      scene_init (&scene, settings[i % 4], DCB_LEVEL_MEDIUM, 13 + i % 3, i);
      dcb_strings_init (&strings, &scene.position);
      if (dcb_strings_beside (&strings, strings.all, 1) != 0)
        continue;
      control = dcb_fight_for_control (&scene.position, &(DcbAllowance){ 10000 }, &lines);
      g_assert_cmpint (control, ==, wins_nimstring (&strings, strings.all, known) ? DCB_CONTROL_WON : DCB_CONTROL_LOST);
      g_assert_true (control == DCB_CONTROL_LOST || dcb_lines_any (&lines, 1));
      DCB_FOR_EACH_LINE (line, &lines, 1)
        g_assert_cmpint (cut_wins (&strings, strings.all, strings.of_line[line], known), ==,
                         control == DCB_CONTROL_WON);
      *(control == DCB_CONTROL_WON ? &won : &lost) += 1;
    }
  g_assert_cmpint (MIN (won, lost), >=, 15);
}

/* Too many lines for the solver, but the regions are small. */
static void
test_keeps_control_of_a_large_board (void)
{
  int kept = 0;

  for (int i = 0; i < 12; i++)
    {
      g_auto (Scene) scene = { 0 };
      DcbLines lines;
      DcbMove move;

      scene_init (&scene, CLASSIC "columns=10 rows=10", DCB_LEVEL_MEDIUM, 96, i);
      dcb_position_claims (&scene.position, &lines, scene.rules->words);
      if (dcb_lines_any (&lines, scene.rules->words) ||
          dcb_fight_for_control (&scene.position, &(DcbAllowance){ 1000 }, &lines) != DCB_CONTROL_WON)
        continue;
      move = dcb_player_choose (DCB_LEVEL_EXPERT, &scene.view, &(DcbBudget){ i, 2000 });
      g_assert_true (dcb_lines_has (&lines, move.line));
      kept++;
    }
  g_assert_cmpint (kept, >=, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classic/exact", test_exact);
  g_test_add_func ("/classic/claims-no-more-than-is-true", test_claims_no_more_than_is_true);
  g_test_add_func ("/classic/net-knows-who-wins", test_net_knows_who_wins);
  g_test_add_func ("/classic/sets-traps", test_sets_traps);
  g_test_add_func ("/classic/thinks-ahead", test_thinks_ahead);
  g_test_add_func ("/classic/nimstring", test_nimstring);
  g_test_add_func ("/classic/keeps-control-of-a-large-board", test_keeps_control_of_a_large_board);
  return g_test_run ();
}
