/* The one search: its answers agree with each other and with the solver, and owe nothing to a hidden card. */
#include "dcb-appraise.h"
#include "dcb-guess.h"
#include "dcb-reasons.h"
#include "dcb-tactics.h"
#include "dcb-tells.h"
#include "dcb-test-rules.h"

typedef struct
{
  DcbSetup setup;
  DcbPosition position;
  DcbView view; /* the chooser's */
} Scene;

/* Medium players play until so few lines are left. FALSE if the game ends first. */
static gboolean
scene_init (Scene *scene, const DcbRules *rules, int lines_left, DcbRandom *random)
{
  DcbPosition *position = &scene->position;
  int more = dcb_random_below (random, 3);
  DcbTells tells = { 0 };

  dcb_test_random_setup (&scene->setup, rules, random);
  dcb_position_start (position, rules, &scene->setup);
  while (position->step != DCB_STEP_OVER && (position->lines_left > lines_left || more-- > 0))
    {
      DcbMove move = dcb_tactics_choose (position, 0, random);

      dcb_tells_note (&tells, position, &move);
      dcb_position_apply (position, &move);
    }
  dcb_view_init (&scene->view, position, dcb_position_chooser (position));
  scene->view.tells = tells;
  return position->step != DCB_STEP_OVER;
}

static void
assert_sane (const DcbEstimate *estimate)
{
  g_assert_cmpfloat (estimate->chance, >=, 0);
  g_assert_cmpfloat (estimate->chance, <=, 1);
  g_assert_cmpfloat (estimate->chance_error, >=, 0);
  g_assert_cmpfloat (estimate->error, >=, 0);
  g_assert_true (!estimate->exact || estimate->proved);
}

static void
test_best_is_the_experts_move (void)
{
  DcbRandom random = { 1 };

  for (int i = 0; i < 80; i++)
    {
      g_autoptr (DcbRules) rules = i % 2 ? dcb_test_rules ("") : dcb_test_random_rules (&random, 5);
      DcbBudget budget = { i, 60 };
      DcbEstimate best;
      DcbMove move;
      Scene scene;

      if (!scene_init (&scene, rules, 1 + dcb_random_below (&random, rules->n_lines), &random))
        continue;
      best = dcb_appraise_best (&scene.view, &budget);
      move = dcb_player_choose (DCB_LEVEL_EXPERT, &scene.view, &budget);
      assert_sane (&best);
      g_assert_true (dcb_move_equal (&move, &best.move));
    }
}

/* Whatever the effort, and however much of a proof it buys. */
static void
test_agrees_with_the_solver (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);
  int n_exact = 0, n_guessed = 0;
  DcbRandom random = { 2 };

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (DcbRules) rules =
          dcb_test_rules (i % 2 ? "hands=open" : "hands=open columns=4 rows=4 deal=4 turn-cap=2");
      DcbBudget budget = { i, 1 << (i % 15) };
      DcbMove moves[DCB_MAX_CARD_MOVES];
      DcbEstimate estimates[DCB_MAX_CARD_MOVES];
      int values[DCB_MAX_CARD_MOVES], count;
      Scene scene;

      if (!scene_init (&scene, rules, 8, &random))
        continue;
      count = dcb_position_list_moves (&scene.position, moves);
      g_assert_true (dcb_solver_rate (solver, &scene.position, NULL, moves, count, values, NULL));
      dcb_appraise_moves (&scene.view, &budget, moves, count, estimates);
      for (int m = 0; m < count; m++)
        {
          int margin = dcb_position_margin (&scene.position, scene.position.turn) + values[m];

          assert_sane (&estimates[m]);
          g_assert_true (!estimates[m].exact || estimates[m].boxes == margin);
          g_assert_true (!estimates[m].proved || 2 * estimates[m].chance == 1 + CLAMP (margin, -1, 1));
          g_assert_true (!estimates[m].proved || (estimates[m].boxes > 0) == (margin > 0));
          n_exact += estimates[m].exact;
          n_guessed += !estimates[m].proved;
        }
    }
  g_assert_cmpint (n_exact, >, 30);
  g_assert_cmpint (n_guessed, >, 30);
}

/* A position is worth what its best move is, and so is the position after that. */
static void
test_consistent (gconstpointer changes)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  double before = 0, after = 0;
  DcbRandom random = { 3 };
  int count = 0;

  for (int i = 0; i < 12; i++)
    {
      DcbBudget budget = { i, 1000 };
      DcbEstimate best;
      Scene scene;
      int seat;

      if (!scene_init (&scene, rules, rules->n_lines / 2, &random))
        continue;
      seat = scene.view.eyes;
      best = dcb_appraise_best (&scene.view, &budget);
      before += ABS (dcb_appraise_position (&scene.view, &budget, seat).chance - best.chance);
      dcb_position_apply (&scene.view.known, &best.move);
      after += ABS (dcb_appraise_position (&scene.view, &budget, seat).chance - best.chance);
      count++;
    }
  g_assert_cmpfloat (before / count, <, 0.05);
  g_assert_cmpfloat (after / count, <, 0.05);
}

/* The twin has other cards wherever the chooser cannot see. */
static void
test_hidden_cards_change_nothing (void)
{
  DcbRandom random = { 4 };

  for (int i = 0; i < 120; i++)
    {
      g_autoptr (DcbRules) rules = i % 2 ? dcb_test_rules ("") : dcb_test_random_rules (&random, 5);
      DcbLevel level = i % 4 < 2 ? DCB_LEVEL_HARD : DCB_LEVEL_EXPERT;
      DcbBudget budget = { i, 40 };
      DcbCard stock[DCB_MAX_DECK];
      DcbTells tells = { 0 }, twin_tells = { 0 };
      DcbMove move, twin_move;
      DcbPosition twin;
      DcbView view;
      Scene scene;

      if (!scene_init (&scene, rules, 1 + dcb_random_below (&random, rules->n_lines), &random))
        continue;
      twin = scene.view.known;
      dcb_position_guess (&twin, stock, &random);
      dcb_view_init (&view, &twin, scene.view.eyes);
      view.tells = scene.view.tells;
      move = dcb_player_choose (level, &scene.view, &budget);
      twin_move = dcb_player_choose (level, &view, &budget);
      g_assert_true (dcb_move_equal (&move, &twin_move));
      dcb_view_init (&view, &scene.position, DCB_EYES_PUBLIC);
      dcb_position_guess (&view.known, stock, &random);
      dcb_tells_note (&tells, &scene.position, &move);
      dcb_tells_note (&twin_tells, &view.known, &move);
      g_assert_cmpmem (&tells, sizeof tells, &twin_tells, sizeof twin_tells);
    }
}

/* These would take days if the stop were missed. */
static void
test_stops (gconstpointer changes)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbRandom random = { 5 };
  const int stop = 1;

  for (int i = 0; i < 2; i++)
    {
      DcbBudget budget = { 1, G_MAXINT, i == 0 ? 0 : 0.002, i == 0 ? &stop : NULL, 2 };
      DcbEstimate best, position;
      Scene scene;

      g_assert_true (scene_init (&scene, rules, rules->n_lines * 2 / 3, &random));
      best = dcb_appraise_best (&scene.view, &budget);
      position = dcb_appraise_position (&scene.view, &budget, 0);
      g_assert_true (dcb_position_check (&scene.position, &best.move, NULL));
      assert_sane (&best);
      assert_sane (&position);
    }
}

static void
test_threads_agree (gconstpointer changes)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbEstimate alone, together;
  Scene scene;

  g_assert_true (scene_init (&scene, rules, rules->n_lines * 2 / 3, &(DcbRandom){ 6 }));
  alone = dcb_appraise_position (&scene.view, &(DcbBudget){ 1, 4000 }, 0);
  together = dcb_appraise_position (&scene.view, &(DcbBudget){ 1, 4000, .threads = 4 }, 0);
  g_assert_cmpfloat_with_epsilon (alone.chance, together.chance, 0.15);
  g_assert_cmpfloat_with_epsilon (alone.boxes, together.boxes, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/appraise/best-is-the-experts-move", test_best_is_the_experts_move);
  g_test_add_func ("/appraise/agrees-with-the-solver", test_agrees_with_the_solver);
  g_test_add_data_func ("/appraise/consistent/duel", "", test_consistent);
  g_test_add_data_func ("/appraise/consistent/tree", "columns=5 rows=5", test_consistent);
  g_test_add_func ("/appraise/hidden-cards-change-nothing", test_hidden_cards_change_nothing);
  g_test_add_data_func ("/appraise/stops/duel", "", test_stops);
  g_test_add_data_func ("/appraise/stops/largest-board", "columns=26 rows=26 turn-cap=3", test_stops);
  g_test_add_data_func ("/appraise/threads-agree/duel", "", test_threads_agree);
  g_test_add_data_func ("/appraise/threads-agree/tree", "players=3 columns=5 rows=5", test_threads_agree);
  return g_test_run ();
}
