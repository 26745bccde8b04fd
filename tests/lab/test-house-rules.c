/* The lab's figures under house rules, and what they say of the players and of the variants that show those rules. */
#include "dcb-findings.h"
#include "dcb-library.h"
#include "dcb-margin.h"
#include "dcb-shard.h"
#include "dcb-sweep.h"
#include "dcb-test-rules.h"

static const DcbWork one_thread = { 1 };

static DcbRules *
built_in (const char *name, const char *change)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in (name);

  g_assert_true (change == NULL || dcb_variant_assign (variant, change, NULL));
  return dcb_rules_new (variant, NULL);
}

static DcbShard *
play (const DcbRules *rules, const char *players, gint64 games)
{
  DcbShard *shard = dcb_shard_new (rules, players, 1, games, NULL);

  g_assert_true (dcb_shard_play (shard, &one_thread));
  return shard;
}

static const struct
{
  const char *variant, *change;
} ladders[] = {
  { "misere" },
  { "treasure" },
  { "draft" },
  { "tricks" },
  { "standard", "turn-cap=1" },
  { "standard", "turn-cap=3" },
  { "standard", "race=8" },
  { "classic", "goal=fewest" },
};

/* Enough to notice a level that does not understand a rule; docs/measurements.md has the scores. */
static void
check_ladder (const DcbRules *rules)
{
  static const struct
  {
    const char *players;
    int games;
  } matches[] = { { "easy,random", 100 }, { "medium,easy", 100 }, { "hard:24,medium", 24 } };

  for (gsize i = 0; i < G_N_ELEMENTS (matches); i++)
    {
      g_autoptr (DcbShard) shard = play (rules, matches[i].players, matches[i].games);

      g_assert_cmpfloat (dcb_trial_score (&shard->trial, 0).value, >=, 0.6);
    }
}

static void
test_ladders (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ladders); i++)
    {
      g_autoptr (DcbRules) rules = built_in (ladders[i].variant, ladders[i].change);

      g_test_message ("%s %s", ladders[i].variant, ladders[i].change != NULL ? ladders[i].change : "");
      check_ladder (rules);
    }
}

/* The seats are near even, skill and cards pay, and the medium player finds a use for every kind. */
static void
test_built_ins_are_sound (void)
{
  static const char *const names[] = { "misere", "treasure", "draft", "tricks" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (DcbRules) rules = built_in (names[i], NULL);
      g_autoptr (DcbBalance) balance = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 1);

      g_assert_true (dcb_balance_play (balance, 400, &one_thread));
      g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_BEST_SEAT).low, <, 0.52);
      g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_SKILL).low, >, 0.75);
      g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_CARDLESS).high, <, 0.4);
      g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_LEAST_USED).low, >, 0.05);
    }
}

static void
test_no_play_into_a_shield (void)
{
  g_autoptr (DcbRules) rules = built_in ("tricks", "deck.shield=20");
  const DcbContestant seats[] = { { DCB_LEVEL_MEDIUM }, { DCB_LEVEL_HARD, FALSE, 8 } };
  int chances = 0;

  for (int n = 0; n < 20; n++)
    {
      g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (DcbMove));
      DcbRandom random = dcb_random_stream (2, n);
      DcbPlayedGame game;
      DcbPosition position;

      dcb_setup_deal (&game.setup, rules, &random);
      g_assert_true (dcb_self_play (&game, rules, seats, &random, moves, NULL));
      dcb_position_start (&position, rules, &game.setup);
      for (guint i = 0; i < moves->len; i++)
        {
          chances += position.step == DCB_STEP_CARDS && position.shielded != 0;
          dcb_position_apply (&position, &g_array_index (moves, DcbMove, i));
          g_assert_cmpint (position.set.verdict, !=, DCB_VERDICT_SHIELDED);
        }
    }
  g_assert_cmpint (chances, >, 10);
}

/* Against the games themselves. */
static void
check_margins (const DcbTrial *trial)
{
  double sum = 0;
  gint64 ties = 0;

  for (int index = 0; index < trial->tally.games; index++)
    {
      g_autoptr (DcbGame) game = dcb_trial_replay (trial, index, NULL);
      DcbPosition end;
      int margin;

      dcb_game_position (game, dcb_node_last (game->root), &end);
      margin = dcb_position_margin (&end, __builtin_ctz (dcb_position_winners (&end)));
      sum += margin;
      ties += margin == 0;
    }
  g_assert_cmpint (trial->tally.ties, ==, ties);
  g_assert_cmpfloat_with_epsilon (dcb_trial_mean (trial, DCB_SPREAD_MARGIN).value, sum / (double) trial->tally.games,
                                  1e-9);
}

static void
test_margins (void)
{
  static const char *const changes[] = { "goal=fewest players=3", "worth.c3=-9 worth.a1=-9 worth.e5=-9 komi=-20",
                                         "race=5 komi=3 opening=20",
                                         "goal=fewest players=4 teams=on deal=5 dealing=draft" };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (changes[i]);
      g_autoptr (DcbShard) shard = play (rules, "random", 60);

      check_margins (&shard->trial);
    }
}

static DcbShard *
write_and_read (const DcbShard *shard)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  dcb_shard_write (shard, json_builder_begin_object (json));
  root = json_builder_get_root (json_builder_end_object (json));
  text = json_to_string (root, FALSE);
  bytes = g_bytes_new_take (text, strlen (text));
  return dcb_shard_read (bytes, "shard", NULL);
}

/* The largest board, with nine points in every box, and a player who takes nearly all of them. */
static void
test_widest_margins (void)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant ("columns=26 rows=26 deal=0 table=0 sacrifice=on komi=20");
  g_autoptr (DcbRules) rules = NULL;
  g_autoptr (DcbShard) shard = NULL;
  g_autoptr (DcbShard) copy = NULL;

  memset (variant->worth, DCB_MAX_WORTH, sizeof variant->worth);
  rules = dcb_rules_new (variant, NULL);
  shard = play (rules, "easy,random", 2);
  g_assert_cmpint (dcb_trial_quantile (&shard->trial, DCB_SPREAD_MARGIN, 0), >, 5000);
  check_margins (&shard->trial);
  copy = write_and_read (shard);
  g_assert_nonnull (copy);
  g_assert_cmpmem (&copy->trial.tally, sizeof (DcbTally), &shard->trial.tally, sizeof (DcbTally));
}

/* Where the fewest win, a card that helps to win is still worth more than nothing. */
static void
test_worth_follows_the_goal (void)
{
  g_autoptr (DcbRules) rules = built_in ("misere", "dealing=random");
  g_autoptr (DcbShard) shard = play (rules, "medium", 400);

  g_assert_cmpfloat (dcb_trial_force_lead_wins (&shard->trial, 0).low, >, 0.5);
  g_assert_cmpfloat (dcb_trial_card_worth (&shard->trial, DCB_CARD_FORCE).low, >, 0);
}

static void
test_sweep_keys (void)
{
  static const char *const cases[][3] = {
    { "komi=-3..3:3", "-3 0 3" },
    { "race=100..300:100", "100 200 300" },
    { "race", "0 2 4 6 8 10 12" },
    { "opening", "0 4 8 12 16 20 24 28" },
    { "turn-cap", "0 1 2 3 4 5 6" },
    { "goal", "most fewest" },
    { "worth.c3=-9,0,9", "-9 0 9", "Points of c3" },
    { "card.ration.boxes", "1 2 3 4 5 6", "Ration (boxes)" },
    { "card.shadow.if=safe,outline+not-safe", "safe outline+not-safe" },
    { "deck.squeeze=0..2", "0 1 2", "Squeeze cards" },
  };
  static const char *const refused[][2] = {
    { "komi=-21..0", "-20 to 20" },         { "worth.c3=0..10", "-9 to 9" },      { "card.shield.boxes=2", "“cap”" },
    { "card.north.if=safe", "no setting" }, { "card.shadow.if", "which values" },
  };
  g_autoptr (DcbVariant) tricks = dcb_variant_built_in ("tricks");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbSweep) sweep =
          dcb_sweep_new (tricks, (const char *[]){ cases[i][0], NULL }, DCB_LEVEL_EASY, 1, NULL);
      g_autofree char *values = g_strjoinv (" ", sweep->axes[0].values);

      g_assert_cmpstr (values, ==, cases[i][1]);
      g_assert_true (cases[i][2] == NULL || g_str_equal (sweep->axes[0].label, cases[i][2]));
      g_assert_false (dcb_variant_same_rules (sweep->cells[0].variant, sweep->cells[1].variant));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (dcb_sweep_new (tricks, (const char *[]){ refused[i][0], NULL }, DCB_LEVEL_EASY, 1, &error));
      g_assert_nonnull (strstr (error->message, refused[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/house-rules/ladders", test_ladders);
  g_test_add_func ("/house-rules/built-ins-are-sound", test_built_ins_are_sound);
  g_test_add_func ("/house-rules/no-play-into-a-shield", test_no_play_into_a_shield);
  g_test_add_func ("/house-rules/margins", test_margins);
  g_test_add_func ("/house-rules/widest-margins", test_widest_margins);
  g_test_add_func ("/house-rules/worth-follows-the-goal", test_worth_follows_the_goal);
  g_test_add_func ("/house-rules/sweep-keys", test_sweep_keys);
  return g_test_run ();
}
