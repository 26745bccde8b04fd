#include "dcb-findings.h"
#include "dcb-odds.h"
#include "dcb-sweep.h"
#include "dcb-test-rules.h"
#include "dcb-tune.h"

static const DcbWork one_thread = { 1 };

static DcbTrial *
play (const DcbRules *rules, const char *players, guint64 seed, gint64 games, int threads)
{
  DcbTrial *trial = g_new (DcbTrial, 1);

  g_assert_true (dcb_trial_init (trial, rules, players, seed, NULL));
  g_assert_true (dcb_trial_play (trial, 0, games, &(DcbWork){ threads }));
  return trial;
}

static gboolean
covers (DcbFigure figure, double truth)
{
  return figure.low <= truth && truth <= figure.high;
}

static void
test_wilson (void)
{
  DcbFigure figure = dcb_figure_share (50, 100, 1);
  g_autofree char *text = dcb_figure_format (figure);
  g_autofree char *nothing = dcb_figure_format (dcb_figure_share (0, 0, 1));

  g_assert_cmpstr (text, ==, "50.0% (40.4 to 59.6)");
  g_assert_cmpstr (nothing, ==, "–");
  g_assert_cmpfloat_with_epsilon (dcb_figure_share (0, 10, 1).high, 0.2775, 0.0001);
}

static void
test_one_without_force (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=2 rows=2");
  g_autofree DcbTrial *trial = play (rules, "random", 1, 400000, 2);

  g_assert_cmpfloat_with_epsilon (dcb_trial_one_without_force (trial).value, 266276.0 / 1124097, 0.002);
}

/* Also where two games share each deal, and for a mean and a slope: on one box, cards change nothing. */
static void
test_coverage (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=2 rows=2");
  double odds = dcb_odds_one_without_force (rules);
  int covered[4] = { 0 };

  for (int seed = 0; seed < 1000; seed++)
    {
      g_autofree DcbTrial *alike = play (rules, "random", seed, 200, 1);
      g_autofree DcbTrial *paired = play (rules, "random,easy", seed, 200, 1);
      double forces = (double) alike->tally.one_without_force;

      covered[0] += covers (dcb_trial_one_without_force (alike), odds);
      covered[1] += covers (dcb_trial_one_without_force (paired), odds);
      covered[2] += covers (dcb_trial_card_worth (alike, DCB_CARD_NORTH), 0);
      covered[3] += covers (dcb_figure_mean (forces, forces, 200, 1), odds);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (covered); i++)
    g_assert_cmpfloat_with_epsilon (covered[i], 950, 25);
}

static void
test_deals (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=3 rows=3");
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree DcbTrial *paired = play (rules, "medium,easy", 1, 0, 1);
  g_autoptr (DcbGame) first = dcb_trial_replay (paired, 6, NULL);
  g_autoptr (DcbGame) second = dcb_trial_replay (paired, 7, NULL);

  for (int seed = 0; seed < 4; seed++)
    {
      g_autofree DcbTrial *trial = play (rules, "random", seed, 0, 1);

      for (int index = 0; index < 500; index++)
        {
          g_autoptr (DcbGame) game = dcb_trial_replay (trial, index, NULL);

          g_assert_true (g_hash_table_add (seen, g_bytes_new (game->setup.deal, sizeof game->setup.deal)));
        }
    }
  g_assert_cmpmem (first->setup.deal, sizeof first->setup.deal, second->setup.deal, sizeof second->setup.deal);
  g_assert_cmpint (first->setup.first, ==, second->setup.first);
  g_assert_cmpstr (first->players[0].computer, ==, "medium");
  g_assert_cmpstr (second->players[0].computer, ==, "easy");
}

static void
check_against_replays (const DcbTrial *trial)
{
  const DcbTally *tally = &trial->tally;
  int seats = trial->rules->settings.players;
  gint64 wins[DCB_MAX_PLAYERS] = { 0 }, discards = 0, points = 0;

  for (int index = 0; index < tally->games; index++)
    {
      g_autoptr (DcbGame) game = dcb_trial_replay (trial, index, NULL);
      DcbPosition end;
      guint winners;

      g_assert_true (dcb_game_is_over (game));
      dcb_game_position (game, dcb_node_last (game->root), &end);
      winners = dcb_position_winners (&end);
      for (int order = 0; order < seats && __builtin_popcount (winners) == seats / dcb_rules_sides (trial->rules);
           order++)
        wins[order] += winners >> (game->setup.first + order) % seats & 1;
      for (int card = 0; card < DCB_MAX_KINDS; card++)
        discards += end.discards[card];
      if (index == dcb_trial_example (trial, DCB_EXAMPLE_LONGEST))
        g_assert_cmpint (end.turns + 1, ==, dcb_trial_quantile (trial, DCB_SPREAD_TURNS, 1));
    }
  g_assert_cmpmem (wins, sizeof wins, tally->wins, sizeof tally->wins);
  for (int card = 0; card < DCB_MAX_KINDS; card++)
    discards -= tally->stood[card] + tally->voided[card];
  for (int player = 0; player < seats; player++)
    points += tally->wins_by_player[player] * DCB_TIE_POINTS + tally->tie_points[player];
  g_assert_cmpint (discards, ==, 0);
  g_assert_cmpint (points, ==, tally->games * DCB_TIE_POINTS * seats / dcb_rules_sides (trial->rules));
}

static void
test_any_variant (void)
{
  DcbRandom random = { 1 };

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, i % 20 == 0 ? 12 : 5);
      g_autoptr (DcbBalance) balance = dcb_balance_new (rules, i % 20 == 1 ? DCB_LEVEL_HARD : i % 3, i);

      g_ptr_array_unref (dcb_balance_findings (balance));
      g_assert_true (dcb_balance_play (balance, 24, &one_thread));
      g_ptr_array_unref (dcb_balance_findings (balance));
      check_against_replays (&balance->mirror);
      check_against_replays (&balance->skill);
    }
}

static void
test_threads_and_steps (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  g_autofree DcbTrial *alone = play (rules, "medium", 9, 3001, 1);
  g_autofree DcbTrial *thinking = play (rules, "hard:10,easy", 9, 20, 1);
  g_autofree DcbTrial *together = play (rules, "hard:10,easy", 9, 20, 3);
  g_autoptr (DcbBalance) balance = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 9);

  while (balance->games < 3001)
    g_assert_true (dcb_balance_step (balance, NULL, 3001, &(DcbWork){ 5 }));
  g_assert_cmpmem (&alone->tally, sizeof (DcbTally), &balance->mirror.tally, sizeof (DcbTally));
  g_assert_cmpmem (&thinking->tally, sizeof (DcbTally), &together->tally, sizeof (DcbTally));
}

static void
stop_halfway (double done, gpointer stop)
{
  if (done >= 0.5)
    g_atomic_int_set ((int *) stop, TRUE);
}

static void
test_stop (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=4 rows=4");
  g_autoptr (DcbSweep) sweep =
      dcb_sweep_new (rules->variant, (const char *[]){ "table=1..4", NULL }, DCB_LEVEL_MEDIUM, 1, NULL);
  DcbTuneOptions options = DCB_TUNE_DEFAULTS;
  g_autoptr (DcbTuning) tuning = NULL;
  int stop = FALSE;
  DcbWork work = { 1, &stop, stop_halfway, &stop };

  g_assert_false (dcb_sweep_play (sweep, 300, &work));
  g_assert_cmpint (sweep->cells[1].games, ==, 300);
  g_assert_cmpint (sweep->cells[2].games, ==, 0);
  tuning = dcb_tune (rules, &options, &work, NULL);
  g_assert_cmpint (tuning->outcome, ==, DCB_TUNE_STOPPED);
}

static void
assert_finds (const char *changes, DcbTone tone, const char *headline)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  g_autoptr (DcbBalance) balance = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 1);
  g_autoptr (GPtrArray) findings = NULL;
  int found = 0;

  dcb_balance_play (balance, 2000, &one_thread);
  findings = dcb_balance_findings (balance);
  for (guint i = 0; i < findings->len; i++)
    found += g_str_equal (((DcbBalanceFinding *) findings->pdata[i])->headline, headline) &&
             ((DcbBalanceFinding *) findings->pdata[i])->tone == tone;
  g_assert_cmpint (found, ==, 1);
}

static void
test_findings (void)
{
  assert_finds ("", DCB_TONE_BAD, "Force cards decide this game");
  assert_finds ("", DCB_TONE_GOOD, "The cards matter");
  assert_finds ("dealing=equal-force", DCB_TONE_GOOD, "Nobody is dealt more force cards");
  assert_finds ("open-boxes=claimable", DCB_TONE_BAD, "A player can do nearly as well without the cards");
  assert_finds ("columns=2 rows=2 deal=0 table=0", DCB_TONE_BAD, "The second player wins 100 games in 100");
}

/* Among three, a chain that the target is kept from goes to the other rival. */
static void
test_skill_among_three (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("players=3");
  g_autofree DcbTrial *trial = play (rules, "medium,easy,easy", 1, 1500, 1);

  g_assert_cmpfloat (dcb_trial_score (trial, 0).low, >, 0.4);
}

static void
test_sweep (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=4 rows=4 side=edge players=3");
  g_autoptr (DcbVariant) base = dcb_test_variant ("columns=4 rows=4");
  g_autoptr (DcbSweep) sweep =
      dcb_sweep_new (base, (const char *[]){ "side", "Players = 3..5:2", NULL }, DCB_LEVEL_EASY, 7, NULL);
  g_autoptr (DcbBalance) balance = dcb_balance_new (rules, DCB_LEVEL_EASY, 7);
  g_autofree char *id = dcb_sweep_cell_id (sweep, 2);

  g_assert_true (dcb_sweep_play (sweep, 200, NULL) && dcb_balance_play (balance, 200, NULL));
  g_assert_cmpint (sweep->n_cells, ==, 6);
  g_assert_cmpstr (id, ==, "side=edge players=3");
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    g_assert_cmpfloat (sweep->cells[2].figures[measure].value, ==, dcb_balance_measure (balance, measure).value);
  g_assert_nonnull (sweep->cells[3].problem);
  g_assert_false (dcb_figure_is_known (sweep->cells[3].figures[0]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance/wilson", test_wilson);
  g_test_add_func ("/balance/one-without-force", test_one_without_force);
  g_test_add_func ("/balance/coverage", test_coverage);
  g_test_add_func ("/balance/deals", test_deals);
  g_test_add_func ("/balance/any-variant", test_any_variant);
  g_test_add_func ("/balance/threads-and-steps", test_threads_and_steps);
  g_test_add_func ("/balance/stop", test_stop);
  g_test_add_func ("/balance/findings", test_findings);
  g_test_add_func ("/balance/skill-among-three", test_skill_among_three);
  g_test_add_func ("/balance/sweep", test_sweep);
  return g_test_run ();
}
