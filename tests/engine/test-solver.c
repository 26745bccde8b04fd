/* Holds the solver to plain minimax over the rules engine, which knows none of its shortcuts. */
#include "dcb-chains.h"
#include "dcb-error.h"
#include "dcb-solver.h"
#include "dcb-test-rules.h"
#include "dcb-verdict.h"

#define CLASSIC "deal=0 table=0 sacrifice=on "

enum
{
  MEMO_BITS = 17
};

typedef struct
{
  gint64 key; /* 0 in a free slot */
  int value;
} Memo;

typedef struct
{
  DcbLines undrawn;
  int n_lines;
  DcbLine lines[DCB_SOLVER_MAX_LINES];
  Memo *memo; /* without cards */
} Minimax;

/* All that can differ between two positions of one game without cards, where it could matter. */
static gint64
memo_key (const Minimax *plain, const DcbPosition *position)
{
  const DcbSettings *settings = &position->rules->settings;
  gint64 key = settings->turn_cap > 0 ? position->claimed : position->claimed > 0;

  for (int seat = 0; settings->race > 0 && seat < 2; seat++)
    key = key << 16 | (guint16) position->score[position->turn ^ seat];
  for (int i = 0; i < plain->n_lines; i++)
    key = 2 * key + dcb_lines_has (&position->drawn, plain->lines[i]);
  return key + 1;
}

static int minimax (Minimax *plain, const DcbPosition *position);

/* NOLINTBEGIN(misc-no-recursion): a few lines deep */

static int
minimax_move (Minimax *plain, const DcbPosition *position, const DcbMove *move)
{
  int seat = position->turn, later;
  DcbPosition next;

  dcb_position_copy (&next, position);
  dcb_position_apply (&next, move);
  later = minimax (plain, &next);
  return dcb_rules_sign (next.rules) *
             (next.score[seat] - position->score[seat] - next.score[!seat] + position->score[!seat]) +
         (next.turn == seat ? later : -later);
}

static int
minimax (Minimax *plain, const DcbPosition *position)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];
  gint64 key = plain->memo != NULL ? memo_key (plain, position) : 0;
  Memo *memo = key != 0 ? &plain->memo[(guint64) key * 0x9E3779B97F4A7C15U >> (64 - MEMO_BITS)] : NULL;
  int best = G_MININT, count;

  if (position->step == DCB_STEP_OVER)
    return 0;
  if (memo != NULL && memo->key == key)
    return memo->value;
  count = dcb_position_list_moves (position, moves);
  for (int i = 0; i < count; i++)
    {
      int value = minimax_move (plain, position, &moves[i]);

      best = MAX (best, value);
    }
  if (memo != NULL)
    *memo = (Memo){ key, best };
  return best;
}

/* NOLINTEND(misc-no-recursion) */

static void
plain_init (Minimax *plain, const DcbPosition *position)
{
  *plain = (Minimax){ 0 };
  dcb_position_undrawn (position, &plain->undrawn, position->rules->words);
  DCB_FOR_EACH_LINE (line, &plain->undrawn, position->rules->words)
    plain->lines[plain->n_lines++] = line;
  if (!dcb_rules_have_cards (position->rules))
    plain->memo = g_new0 (Memo, 1 << MEMO_BITS);
}

/* The value, the best move and the value of each move, here and on through a random game. */
static void
check_to_the_end (DcbSolver *solver, DcbPosition *position, DcbRandom *random)
{
  Minimax plain;

  if (position->step == DCB_STEP_OVER)
    return;
  plain_init (&plain, position);
  while (position->step != DCB_STEP_OVER)
    {
      DcbMove moves[DCB_MAX_CARD_MOVES], move = dcb_test_random_move (position, random);
      int values[DCB_MAX_CARD_MOVES], count = dcb_position_list_moves (position, moves), best = G_MININT, found = 0;
      DcbSolution solution;

      g_assert_true (dcb_solver_solve (solver, position, NULL, &solution, NULL));
      g_assert_true (dcb_solver_rate (solver, position, NULL, moves, count, values, NULL));
      for (int i = 0; i < count; i++)
        {
          g_assert_cmpint (values[i], ==, minimax_move (&plain, position, &moves[i]));
          best = MAX (best, values[i]);
          found += dcb_move_equal (&moves[i], &solution.best) && values[i] == solution.value;
        }
      g_assert_cmpint (solution.value, ==, best);
      g_assert_cmpint (found, ==, 1);
      dcb_position_apply (position, &move);
    }
  g_free (plain.memo);
}

/* A careful player claims boxes and gives none away while there is a choice, which makes chains and loops. */
static void
play_down_to (DcbPosition *position, int lines, gboolean careful, DcbRandom *random)
{
  while (position->lines_left > lines && position->step != DCB_STEP_OVER)
    {
      DcbMove move = dcb_test_random_move (position, random);
      int words = position->rules->words;
      DcbLines wanted = { 0 };

      if (position->step == DCB_STEP_CARDS && dcb_random_below (random, position->lines_left) > 2)
        move = dcb_move_pass ();
      dcb_position_claims (position, &wanted, words);
      if (!dcb_lines_any (&wanted, words))
        dcb_position_safe_lines (position, &wanted);
      dcb_lines_and (&wanted, &wanted, &position->legal, words);
      if (careful && position->step == DCB_STEP_LINE && dcb_lines_any (&wanted, words))
        move =
            dcb_move_line (dcb_lines_nth (&wanted, dcb_random_below (random, dcb_lines_count (&wanted, words)), words));
      dcb_position_apply (position, &move);
    }
}

typedef struct
{
  const char *name;
  int games, lines;
  const char *settings;
  void (*change) (DcbVariant *variant, DcbRandom *random); /* may be NULL */
} Property;

/* What the searches without cards need. */
static void
make_plain (DcbVariant *variant, DcbRandom *random)
{
  variant->settings.goal = DCB_GOAL_MOST;
  variant->settings.race = variant->settings.turn_cap = 0;
  memset (variant->worth, 1, sizeof variant->worth);
}

/* Values beyond what one entry of the table holds. */
static void
raise_stakes (DcbVariant *variant, DcbRandom *random)
{
  for (int box = 0; box < DCB_MAX_DOTS; box++)
    variant->worth[box] = (gint8) (dcb_random_below (random, 8) > 0 ? DCB_MAX_WORTH : DCB_MAX_WORTH - 1);
}

/* A race that ends near the last line, where these tests look. */
static void
tighten_race (DcbVariant *variant, DcbRandom *random)
{
  variant->settings.komi %= 3;
  variant->settings.race =
      (variant->settings.columns - 1) * (variant->settings.rows - 1) / 2 + 1 + dcb_random_below (random, 3);
}

static void
keep_own_cards (DcbVariant *variant, DcbRandom *random)
{
  for (int card = 0; card < variant->n_kinds; card++)
    variant->deck[card] = dcb_variant_card_is_own (variant, card) ? 8 : 0;
  variant->deck[DCB_CARD_FORCE] = 3;
}

#define NO_CARDS "deal=0 table=0 "

static const Property properties[] = {
  { "sacrifice", 150, 14, NO_CARDS "sacrifice=on", make_plain },
  { "must-claim", 300, 16, NO_CARDS "sacrifice=off must-claim=any", make_plain },
  { "claim-once-started", 200, 14, NO_CARDS "sacrifice=off must-claim=started", make_plain },
  { "house-rules", 300, 10, NO_CARDS },
  { "high-stakes", 20, 12, NO_CARDS "columns=7 rows=7 race=0 sacrifice=on", raise_stakes },
  { "race", 150, 10, NO_CARDS, tighten_race },
  { "race-with-cards", 100, 6, "deal=2 table=1", tighten_race },
  { "one-card", 200, 7, "deal=1 table=1 draw=off" },
  { "small-hands", 200, 6, "deal=3 table=2" },
  { "own-cards", 300, 6, "deal=2 table=2", keep_own_cards },
  { "any-cards", 200, 4, "" },
};

/* A random variant, with some settings then fixed. */
static DcbRules *
random_rules (DcbRandom *random, int largest, const Property *property)
{
  g_auto (GStrv) settings = g_strsplit (property->settings, " ", -1);
  DcbRules *rules = NULL;

  while (rules == NULL)
    {
      g_autoptr (DcbVariant) variant = dcb_test_random_variant (random, largest);

      variant->settings.players = 2;
      variant->settings.teams = FALSE;
      for (char **setting = settings; *setting != NULL && **setting != '\0'; setting++)
        g_assert_true (dcb_variant_assign (variant, *setting, NULL));
      if (property->change != NULL)
        property->change (variant, random);
      rules = dcb_rules_new (variant, NULL);
    }
  return rules;
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  g_autoptr (DcbSolver) solver = dcb_solver_new (0, 1);

  for (int game = 0; game < property->games * (g_test_thorough () ? 30 : 1); game++)
    {
      DcbRandom random = dcb_random_stream (property - properties, game);
      g_autoptr (DcbRules) rules = random_rules (&random, game % 10 == 0 ? 11 : 6, property);
      DcbPosition position;
      DcbSetup setup;

      dcb_test_random_setup (&setup, rules, &random);
      dcb_test_random_start (&setup.start, rules, &random);
      dcb_position_start (&position, rules, &setup);
      play_down_to (&position, property->lines, game % 4 != 0, &random);
      check_to_the_end (solver, &position, &random);
    }
}

/* A closed row of 25 boxes of nine points, which the first player takes whole: a value far beyond a byte. */
static void
test_huge_value (void)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant (NO_CARDS "columns=26 rows=2 start=border");
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);

  memset (variant->worth, DCB_MAX_WORTH, sizeof variant->worth);
  for (int goal = DCB_GOAL_MOST; goal <= DCB_GOAL_FEWEST; goal++)
    {
      g_autoptr (DcbRules) rules = NULL;
      DcbPosition position;
      DcbSetup setup;
      int value;

      variant->settings.goal = goal;
      rules = dcb_rules_new (variant, NULL);
      dcb_setup_deal_unknown (&setup, rules);
      dcb_position_start (&position, rules, &setup);
      g_assert_true (dcb_solver_value (solver, &position, &(DcbSolverOptions){ .nodes = 10000 }, &value, NULL));
      g_assert_cmpint (value, ==, dcb_rules_sign (rules) * 25 * DCB_MAX_WORTH);
    }
}

/* The position borrows both. */
typedef struct
{
  DcbRules *rules;
  DcbSetup setup;
  DcbPosition position;
} Game;

static Game *
game_new (const char *changes, guint64 seed)
{
  Game *game = g_new0 (Game, 1);
  DcbRandom random = { seed };

  game->rules = dcb_test_rules (changes);
  dcb_test_random_setup (&game->setup, game->rules, &random);
  dcb_position_start (&game->position, game->rules, &game->setup);
  return game;
}

static void
game_free (Game *game)
{
  dcb_rules_unref (game->rules);
  g_free (game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)

static int
value_of (const DcbPosition *position, int threads, const DcbSolverOptions *options)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, threads);
  DcbSolution solution;
  int value;

  g_assert_true (dcb_solver_solve (solver, position, options, &solution, NULL));
  g_assert_true (dcb_solver_rate (solver, position, options, &solution.best, 1, &value, NULL));
  g_assert_cmpint (value, ==, solution.value);
  return value;
}

static void
test_empty_boards (void)
{
  static const struct
  {
    const char *changes;
    int value;
  } boards[] = {
    { CLASSIC "columns=2 rows=2", -1 }, { CLASSIC "columns=3 rows=3", 2 }, { CLASSIC "columns=3 rows=4", -2 },
    { CLASSIC "columns=4 rows=4", -3 }, { CLASSIC "columns=4 rows=5", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (Game) game = game_new (boards[i].changes, 1);

      g_assert_cmpint (value_of (&game->position, 1 + i % 2, NULL), ==, boards[i].value);
    }
}

/* Too large for minimax, but a position must be worth as much as its best move, which the solver reaches by another
 * road: this tries the formulas on endgames of many chains and loops. */
static void
test_long_endgames (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);

  for (int seed = 0; seed < 60; seed++)
    {
      g_autoptr (Game) game =
          game_new (seed % 3 ? CLASSIC "columns=8 rows=8 start=border" : "deal=0 table=0 columns=7 rows=8", seed);
      DcbRandom random = { seed };

      for (int lines = 44; lines > 0; lines -= 4)
        {
          DcbMove moves[DCB_SOLVER_MAX_LINES];
          int values[DCB_SOLVER_MAX_LINES], count, best = -1000, value;

          play_down_to (&game->position, lines, TRUE, &random);
          count = dcb_position_list_moves (&game->position, moves);
          g_assert_true (dcb_solver_value (solver, &game->position, NULL, &value, NULL));
          g_assert_true (dcb_solver_rate (solver, &game->position, NULL, moves, count, values, NULL));
          for (int i = 0; i < count; i++)
            best = MAX (best, values[i]);
          g_assert_cmpint (value, ==, best);
        }
    }
}

static void
test_threads_agree (void)
{
  static const struct
  {
    const char *changes;
    int lines;
  } cases[] = {
    { CLASSIC, 35 },
    { "deal=0 table=0", 35 },
    { "deal=0 table=0 must-claim=started", 19 },
    { "deal=4 table=2", 10 },
    { CLASSIC "goal=fewest turn-cap=2 worth.c3=7", 16 },
  };

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new (cases[i / 3].changes, i);

      play_down_to (&game->position, cases[i / 3].lines, TRUE, &(DcbRandom){ i });
      g_assert_cmpint (value_of (&game->position, 3, NULL), ==, value_of (&game->position, 1, NULL));
    }
}

static void
test_ignore_cards (void)
{
  g_autoptr (Game) with = game_new ("columns=4 rows=4", 1);
  g_autoptr (Game) without = game_new ("columns=4 rows=4 deal=0 table=0", 1);

  dcb_test_play (&with->position, "a1-b1 b2-c2");
  dcb_test_play (&without->position, "a1-b1 b2-c2");
  g_assert_cmpint (with->position.step, ==, DCB_STEP_CARDS);
  g_assert_cmpint (value_of (&with->position, 1, &(DcbSolverOptions){ .ignore_cards = TRUE }), ==,
                   -value_of (&without->position, 1, NULL));
}

static void
stop_at_first_report (const DcbSolverProgress *progress, gpointer stop)
{
  g_assert_cmpint (progress->low, <, progress->high);
  g_atomic_int_set ((gint *) stop, TRUE);
}

static void
test_gives_up (void)
{
  g_autoptr (Game) game = game_new (CLASSIC, 1);
  gint stop = FALSE;
  const DcbSolverOptions limits[] = { { .nodes = 3000 },
                                      { .deadline = 1 },
                                      { .stop = &stop, .progress = stop_at_first_report, .data = &stop } };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (limits); i++)
    {
      g_autoptr (DcbSolver) solver = dcb_solver_new (0, 1 + i % 2);
      g_autoptr (GError) error = NULL;
      int value;

      g_assert_false (dcb_solver_value (solver, &game->position, &limits[i / 2], &value, &error));
      g_assert_error (error, DCB_ERROR, DCB_ERROR_STOPPED);
      if (i == 0)
        g_assert_cmpuint (dcb_solver_nodes (solver), ==, 3000);
    }
}

static void
test_giving_up_leaves_no_false_entries (void)
{
  g_autoptr (Game) game = game_new (CLASSIC "columns=4 rows=4", 1);
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);
  int value, tries = 0;

  while (!dcb_solver_value (solver, &game->position, &(DcbSolverOptions){ .nodes = 100 }, &value, NULL))
    tries++;
  g_assert_cmpint (tries, >, 3);
  g_assert_cmpint (value, ==, -3);
}

static void
test_refusals (void)
{
  g_autoptr (Game) large = game_new (CLASSIC "columns=7 rows=6", 1);
  g_autoptr (Game) crowded = game_new (CLASSIC "columns=3 rows=3 players=3", 1);
  g_autoptr (Game) paper = game_new ("columns=3 rows=3", 1);
  g_autoptr (GError) error = NULL;

  g_assert_false (dcb_solver_accepts (&crowded->position, FALSE, NULL));
  g_assert_false (dcb_solver_accepts (&large->position, FALSE, &error));
  g_assert_cmpstr (error->message, ==, "71 lines are undrawn, and the solver takes at most 64");
  dcb_setup_deal_unknown (&paper->setup, paper->rules);
  dcb_position_start (&paper->position, paper->rules, &paper->setup);
  g_assert_false (dcb_solver_accepts (&paper->position, FALSE, NULL));
  g_assert_true (dcb_solver_accepts (&paper->position, TRUE, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      g_autofree char *path = g_strconcat ("/solver/minimax/", properties[i].name, NULL);

      g_test_add_data_func (path, &properties[i], test_property);
    }
  g_test_add_func ("/solver/huge-value", test_huge_value);
  g_test_add_func ("/solver/empty-boards", test_empty_boards);
  g_test_add_func ("/solver/long-endgames", test_long_endgames);
  g_test_add_func ("/solver/threads-agree", test_threads_agree);
  g_test_add_func ("/solver/ignore-cards", test_ignore_cards);
  g_test_add_func ("/solver/gives-up", test_gives_up);
  g_test_add_func ("/solver/no-false-entries", test_giving_up_leaves_no_false_entries);
  g_test_add_func ("/solver/refusals", test_refusals);
  return g_test_run ();
}
