#include "dcb-guess.h"
#include "dcb-reasons.h"
#include "dcb-self-play.h"
#include "dcb-solver.h"
#include "dcb-test-scene.h"
#include "dcb-think.h"

#define CLASSIC "deal=0 table=0 sacrifice=on "

/* On 5 × 3 dots, two chains of four. */
#define TWO_ROWS "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 "

static void
scene_init (Scene *scene, const char *changes, const char *deals, const char *moves)
{
  scene->rules = dcb_test_rules (changes);
  dcb_test_setup (&scene->setup, scene->rules, deals);
  dcb_position_start (&scene->position, scene->rules, &scene->setup);
  dcb_test_play (&scene->position, moves);
  dcb_view_init (&scene->view, &scene->position, dcb_position_chooser (&scene->position));
}

static void
assert_legal (const DcbPosition *position, const DcbMove *move)
{
  g_autoptr (GError) error = NULL;

  dcb_position_check (position, move, &error);
  g_assert_no_error (error);
}

static void
assert_choice (const Scene *scene, DcbLevel level, const char *wanted, const char *reason)
{
  DcbMove expected = dcb_test_move (scene->rules, wanted);
  DcbBudget budget = { 1, 500 };
  DcbMove move = dcb_player_choose (level, &scene->view, &budget);
  g_autofree char *hint = NULL;

  g_assert_true (dcb_move_equal (&move, &expected));
  hint = dcb_player_hint (&scene->view, &budget, &move);
  g_assert_nonnull (strstr (hint, reason));
}

static void
test_levels (void)
{
  g_autoptr (GError) error = NULL;
  DcbLevel level;

  for (int i = 0; i < DCB_N_LEVELS; i++)
    {
      g_assert_true (dcb_level_parse (dcb_level_name (i), &level, NULL));
      g_assert_cmpint (level, ==, i);
      g_assert_cmpfloat (dcb_level_budget (i, 1).seconds, <=, 1);
    }
  g_assert_false (dcb_level_parse ("wizard", &level, &error));
  g_assert_nonnull (strstr (error->message, "“wizard”: the players are random, easy"));
}

/* Every level and the hint, from a seat and from the public's place. */
static void
test_legal_everywhere (void)
{
  DcbRandom random = { 1 };

  for (int i = 0; i < 150; i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, i % 15 == 0 ? 10 : 5);
      int effort = rules->traits.plain_play ? 30 : 8; /* playouts that weigh their lines are slower */
      DcbPosition position;
      DcbSetup setup;

      dcb_setup_deal (&setup, rules, &random);
      dcb_test_random_start (&setup.start, rules, &random);
      while (setup.n_pool > 0)
        dcb_setup_draft (&setup, rules, dcb_player_draft ((i + setup.n_pool) % DCB_N_LEVELS, rules, &setup, i));
      for (int seat = 0; seat < rules->settings.players; seat++)
        {
          DcbCard table[DCB_MAX_TABLE];

          dcb_player_pick ((i + seat) % DCB_N_LEVELS, rules, setup.deal[seat], i, table);
          dcb_setup_pick (&setup, rules, seat, table);
        }
      g_assert_true (dcb_setup_check (&setup, rules, NULL, NULL));
      dcb_position_start (&position, rules, &setup);
      while (position.step != DCB_STEP_OVER)
        {
          DcbBudget budget = { dcb_random_next (&random),
                               1 + dcb_random_below (&random, position.lines_left < 6 ? 2000 : effort) };
          DcbView view;
          DcbMove move;

          dcb_view_init (&view, &position, DCB_EYES_PUBLIC);
          g_free (dcb_player_hint (&view, &budget, &move));
          assert_legal (position.step == DCB_STEP_REFILL ? &view.known : &position, &move);
          dcb_view_init (&view, &position, dcb_position_chooser (&position));
          move = dcb_player_choose (dcb_random_below (&random, DCB_N_LEVELS), &view, &budget);
          assert_legal (&position, &move);
          dcb_position_apply (&position, &move);
        }
    }
}

/* Self-play hands the quick levels the whole position, so they must play it as they would their view of it. */
static void
test_secrecy (void)
{
  DcbRandom random = { 2 };

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (DcbRules) rules = i % 2 ? dcb_test_rules ("") : dcb_test_random_rules (&random, 5);
      DcbCard stock[DCB_MAX_DECK];
      DcbPosition position, twin;
      DcbSetup setup;

      dcb_test_random_setup (&setup, rules, &random);
      for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
        {
          DcbLevel level = dcb_random_below (&random, DCB_N_LEVELS);
          DcbBudget budget = { dcb_random_next (&random), 40 };
          DcbRandom first = random, second = random;
          DcbView view, twin_view;
          DcbMove move, other;

          dcb_view_init (&view, &position, dcb_position_chooser (&position));
          twin = view.known;
          dcb_position_guess (&twin, stock, &random);
          move = dcb_think_quickly (level % DCB_LEVEL_HARD, &position, 0, &first);
          other = dcb_think_quickly (level % DCB_LEVEL_HARD, &twin, 0, &second);
          g_assert_true (dcb_move_equal (&move, &other));
          dcb_view_init (&twin_view, &twin, view.eyes);
          move = dcb_player_choose (level, &view, &budget);
          other = dcb_player_choose (level, &twin_view, &budget);
          g_assert_true (dcb_move_equal (&move, &other));
          dcb_position_apply (&position, &move);
        }
    }
}

/* Three limits on the table leave all of a deal's forces in the hand: 10 × 6 ÷ 32 of them, not 7 × 6 ÷ 29. */
static void
test_guess (void)
{
  g_auto (Scene) scene;
  DcbRandom random = { 3 };
  DcbCard stock[DCB_MAX_DECK];
  int forces = 0;

  scene_init (&scene, "", "north south east west west west west west virgin force, north south east", "");
  for (int i = 0; i < 10000; i++)
    {
      DcbPosition guess = scene.view.known;

      dcb_position_guess (&guess, stock, &random);
      g_assert_false (dcb_position_hides_cards (&guess));
      g_assert_cmpint (guess.seats[1].hand[DCB_CARD_WEST], ==, 0);
      forces += guess.seats[1].hand[DCB_CARD_FORCE];
    }
  g_assert_cmpfloat_with_epsilon (forces / 10000.0, 10 * 6 / 32.0, 0.05);
}

static void
test_double_deal (void)
{
  g_auto (Scene) scene;
  g_auto (Scene) last;

  scene_init (&scene, CLASSIC "columns=5 rows=3", "", TWO_ROWS "a1-a2 b1-b2 c1-c2");
  scene_init (&last, CLASSIC "columns=5 rows=2", "",
              "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2 b1-b2 c1-c2");
  for (int level = DCB_LEVEL_MEDIUM; level < DCB_N_LEVELS; level++)
    {
      assert_choice (&scene, level, "e1-e2", "gives up the last 2 boxes");
      assert_choice (&last, level, "d1-d2", "wins a box");
    }
  assert_choice (&scene, DCB_LEVEL_EASY, "d1-d2", "Draw e1-e2");
}

static void
test_bar_and_save (void)
{
  static const char variant[] = "columns=5 rows=3 deal=3 table=1 deck.force=1";
  static const char deals[] = "south force north, east west west";
  g_auto (Scene) bar;
  g_auto (Scene) early;

  scene_init (&bar, variant, deals, TWO_ROWS "a1-a2");
  scene_init (&early, variant, deals, "a1-b1 d3-e3 d1-e1");
  for (int level = DCB_LEVEL_MEDIUM; level < DCB_N_LEVELS; level++)
    assert_choice (&bar, level, "south!", "kept from the 4 boxes");
  assert_choice (&early, DCB_LEVEL_MEDIUM, "pass", "");
}

static void
test_random_is_uniform (void)
{
  g_auto (Scene) scene;
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int counts[DCB_MAX_CARD_MOVES] = { 0 };
  int n_moves;

  scene_init (&scene, "", "north north south force, east east east", "a1-b1 d3-e3 d1-e1");
  n_moves = dcb_position_list_moves (&scene.position, moves);
  g_assert_cmpint (n_moves, ==, 11);
  for (int seed = 0; seed < 1000 * n_moves; seed++)
    {
      DcbMove move = dcb_player_choose (DCB_LEVEL_RANDOM, &scene.view, &(DcbBudget){ seed });

      for (int i = 0; i < n_moves; i++)
        counts[i] += dcb_move_equal (&move, &moves[i]);
    }
  for (int i = 0; i < n_moves; i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 1000, 120);
}

/* Where nothing is hidden, the expert's endgame is perfect. */
static void
test_exact_endgame (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);
  DcbRandom random = { 4 };

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (DcbRules) rules =
          dcb_test_rules (i % 2 ? CLASSIC "columns=4 rows=4" : "columns=4 rows=4 deal=3 table=3");
      DcbPosition position;
      DcbSetup setup;
      DcbView view;
      DcbMove move;
      int best, reached;

      dcb_test_random_setup (&setup, rules, &random);
      for (dcb_position_start (&position, rules, &setup); position.lines_left > (i % 2 ? 16 : 8);)
        dcb_position_apply (&position, (DcbMove[]){ dcb_test_random_move (&position, &random) });
      dcb_view_init (&view, &position, dcb_position_chooser (&position));
      move = dcb_player_choose (DCB_LEVEL_EXPERT, &view, &(DcbBudget){ i, 100000 });
      g_assert_true (dcb_solver_value (solver, &position, NULL, &best, NULL));
      g_assert_true (dcb_solver_rate (solver, &position, NULL, &move, 1, &reached, NULL));
      g_assert_cmpint (reached, ==, best);
    }
}

static void
test_stop (void)
{
  g_auto (Scene) scene;
  const int stop = TRUE;
  DcbMove move;

  scene_init (&scene, "columns=4 rows=4 players=3", "north south east, north south east, north south east", "");
  /* With the flag ignored, this would think for hours. */
  move = dcb_player_choose (DCB_LEVEL_EXPERT, &scene.view, &(DcbBudget){ 1, G_MAXINT, 0, &stop });
  assert_legal (&scene.position, &move);
}

static void
test_mends_table (void)
{
  g_auto (Scene) scene;

  scene_init (&scene, "deal=5", "west west west east force, north south east", "a1-b1 d3-e3 d1-e1");
  assert_choice (&scene, DCB_LEVEL_MEDIUM, "west", "East comes up");
  dcb_test_play (&scene.position, "west");
  dcb_view_init (&scene.view, &scene.position, 0);
  assert_choice (&scene, DCB_LEVEL_MEDIUM, ">east", "Refill with East");
}

#define ONE_ROW "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 "
#define NO_CARDS "columns=5 rows=3 deal=0 table=0 "
#define EFFECTS                                                                                                        \
  "columns=5 rows=3 deal=2 table=2 card=ration card.ration.effect=cap deck.ration=2 card=shield "                      \
  "card.shield.effect=shield deck.shield=2 card=encore card.encore.effect=two-lines deck.encore=2 "

/* What every level from `weakest` up does, and why the hint says so. */
static const struct HouseScene
{
  const char *name, *changes, *deals, *moves;
  DcbLevel weakest;
  const char *choices, *reason;
} house_scenes[] = {
  { "leaves-a-box", NO_CARDS "goal=fewest sacrifice=on", "", TWO_ROWS "a1-a2", DCB_LEVEL_EASY,
    "c1-c2 d1-d2 e1-e2 a2-a3 b2-b3 c2-c3 d2-d3 e2-e3", "better not completed" },
  { "feeds-a-trap", NO_CARDS "worth.a2=-9", "", TWO_ROWS, DCB_LEVEL_MEDIUM, "a2-a3 b2-b3 c2-c3 d2-d3 e2-e3",
    "count against" },
  { "gives-the-cheap-chain", NO_CARDS "worth.a1=9", "", TWO_ROWS, DCB_LEVEL_MEDIUM, "a2-a3 b2-b3 c2-c3 d2-d3 e2-e3",
    "opens 4 boxes" },
  { "takes-the-treasure", NO_CARDS "worth.d1=9 turn-cap=1", "", TWO_ROWS "d1-d2", DCB_LEVEL_MEDIUM, "e1-e2",
    "scores 9 points" },
  { "wins-the-race", NO_CARDS "sacrifice=on race=4", "", TWO_ROWS "a1-a2 b1-b2 c1-c2", DCB_LEVEL_MEDIUM, "d1-d2",
    "wins a box" },
  { "rations-a-chain", EFFECTS "rows=2", "ration encore, north north", ONE_ROW "a1-a2", DCB_LEVEL_MEDIUM, "ration",
    "ends after 1 box" },
  { "opens-with-an-owed-line", EFFECTS "worth.a1=9", "north north, encore encore", TWO_ROWS "encore", DCB_LEVEL_MEDIUM,
    "a1-a2 b1-b2 c1-c2 d1-d2 e1-e2", "has another line to draw" },
  { "spares-a-shield", EFFECTS, "ration south, shield shield", TWO_ROWS "shield a1-a2", DCB_LEVEL_EASY, "pass",
    "is shielded" },
  { "shields-a-bar", EFFECTS "deal=3", "south shield force, south force force", TWO_ROWS "a1-a2", DCB_LEVEL_MEDIUM,
    "south+shield!", "holds off all cards" },
  { "forces-a-feast", "columns=5 rows=2 deal=1 table=1 goal=fewest must-claim=started backup=never", "force, force",
    ONE_ROW "a1-a2", DCB_LEVEL_MEDIUM, "force", "has to complete a box" },
};

static void
test_house_scene (gconstpointer data)
{
  const struct HouseScene *wanted = data;
  g_auto (GStrv) choices = g_strsplit (wanted->choices, " ", -1);
  g_autofree char *hint = NULL;
  g_auto (Scene) scene;
  DcbMove move;

  scene_init (&scene, wanted->changes, wanted->deals, wanted->moves);
  for (int level = wanted->weakest; level < DCB_N_LEVELS; level++)
    for (int seed = 0; seed < 8; seed++)
      {
        int found = 0;

        move = dcb_player_choose (level, &scene.view, &(DcbBudget){ seed, 500 });
        for (char **choice = choices; *choice != NULL; choice++)
          found += dcb_move_equal (&move, (DcbMove[]){ dcb_test_move (scene.rules, *choice) });
        if (found != 1)
          g_test_fail_printf ("%s chooses otherwise with seed %d", dcb_level_id (level), seed);
      }
  hint = dcb_player_hint (&scene.view, &(DcbBudget){ 1, 500 }, &move);
  if (strstr (hint, wanted->reason) == NULL)
    g_test_fail_printf ("The hint is: %s", hint);
}

/* Forces first, and by nothing but the pool and the cards taken. */
static void
test_draft (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("dealing=draft draw=on deck.force=30");
  DcbRandom random = { 6 };
  DcbSetup setup;

  dcb_setup_deal (&setup, rules, &random);
  g_assert_cmpint (dcb_player_draft (DCB_LEVEL_MEDIUM, rules, &setup, 1), ==, DCB_CARD_FORCE);
  while (setup.n_pool > 0)
    {
      DcbLevel level = setup.n_pool % DCB_N_LEVELS;
      DcbCard card = dcb_player_draft (level, rules, &setup, setup.n_pool);
      DcbSetup twin = setup;

      twin.first = !twin.first;
      dcb_random_shuffle (&random, twin.stock, twin.n_stock, twin.n_stock);
      g_assert_cmpint (dcb_player_draft (level, rules, &twin, setup.n_pool), ==, card);
      dcb_setup_draft (&setup, rules, card);
    }
}

/* The full table is a benchmark; this is enough to notice a level that has lost its mind. */
static void
test_ladder (void)
{
  static const int games[DCB_N_LEVELS] = { 0, 200, 200, 100, 16 };

  for (int i = 0; i < 2 * (DCB_N_LEVELS - 1); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (i % 2 ? CLASSIC : "dealing=equal-force");
      DcbLevel level = 1 + i / 2;
      DcbContestant pair[] = { { level, FALSE, level == DCB_LEVEL_EXPERT ? 1000 : 0 },
                               { MIN (level - 1, DCB_LEVEL_MEDIUM) } };
      int wins = 0;

      for (int n = 0; n < games[level]; n++)
        {
          DcbRandom random = dcb_random_stream (5, n);
          DcbPlayedGame game;

          dcb_setup_deal (&game.setup, rules, &random);
          g_assert_true (dcb_self_play (&game, rules, pair, &random, NULL, NULL));
          wins += dcb_position_winners (&game.end) == 1;
        }
      g_assert_cmpint (100 * wins / games[level], >=, 65);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players/levels", test_levels);
  g_test_add_func ("/players/legal-everywhere", test_legal_everywhere);
  g_test_add_func ("/players/secrecy", test_secrecy);
  g_test_add_func ("/players/guess", test_guess);
  g_test_add_func ("/players/double-deal", test_double_deal);
  g_test_add_func ("/players/bar-and-save", test_bar_and_save);
  g_test_add_func ("/players/random-is-uniform", test_random_is_uniform);
  g_test_add_func ("/players/exact-endgame", test_exact_endgame);
  g_test_add_func ("/players/stop", test_stop);
  g_test_add_func ("/players/mends-table", test_mends_table);
  g_test_add_func ("/players/draft", test_draft);
  for (gsize i = 0; i < G_N_ELEMENTS (house_scenes); i++)
    {
      g_autofree char *path = g_strconcat ("/players/house/", house_scenes[i].name, NULL);

      g_test_add_data_func (path, &house_scenes[i], test_house_scene);
    }
  g_test_add_func ("/players/ladder", test_ladder);
  return g_test_run ();
}
