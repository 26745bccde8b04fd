#include "dcb-test-rules.h"
#include "dcb-tune-stages.h"
#include "dcb-tune-words.h"

#define SMALL "columns=4 rows=4"

static const DcbWork one_thread = { 1 };

static DcbTuneOptions
wish (const DcbRules *rules, const char *goals, const char *unlock, const char *lock, gint64 games)
{
  g_auto (GStrv) unlocked = g_strsplit (unlock, ",", -1);
  g_auto (GStrv) locked = g_strsplit (lock, ",", -1);
  DcbTuneOptions options = DCB_TUNE_DEFAULTS;

  options.games = games;
  g_assert_true (goals == NULL || dcb_goals_parse (options.weights, goals, NULL));
  g_assert_true (dcb_locks_parse (&options.locks, rules->variant, (const char *const *) unlocked,
                                  (const char *const *) locked, NULL));
  return options;
}

static DcbTuning *
tune (const char *settings, const char *goals, const char *unlock, const char *lock, gint64 games)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);
  DcbTuneOptions options = wish (rules, goals, unlock, lock, games);

  return dcb_tune (rules, &options, &one_thread, NULL);
}

static double
margin (const DcbCandidate *candidate)
{
  return dcb_balance_measure (candidate->balance, DCB_MEASURE_MARGIN).high;
}

static void
test_standard_becomes_close (void)
{
  g_autoptr (DcbTuning) tuning = tune ("", NULL, "turn-cap,dealing", "", 300);

  g_assert_cmpint (tuning->outcome, ==, DCB_TUNE_CONFIRMED);
  g_assert_cmpfloat (margin (tuning->before), >, 10);
  g_assert_cmpfloat (margin (dcb_tuning_best (tuning)), <, 5);
  g_assert_cmpuint (dcb_tuning_best (tuning)->reasons->len, >=, 2);
  g_assert_cmpuint (dcb_tuning_best (tuning)->balance->mirror.seed, !=, 1);
  g_assert_cmpuint (tuning->candidates->len, >=, 3);
  for (int one = 1; one <= (int) tuning->candidates->len; one++)
    for (int other = 0; other < one; other++)
      g_assert_false (dcb_variant_same_rules (dcb_tuning_candidate (tuning, one)->variant,
                                              dcb_tuning_candidate (tuning, other)->variant));
}

/* Claimable boxes, or a deck without forces, would end the luck by making the cards pointless. */
static void
test_cards_still_matter (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (SMALL);
  DcbTuneOptions options = wish (rules, "luck=3, few-changes", "open-boxes", "", 600);
  g_autoptr (DcbTuning) tuning = NULL;

  options.locks.may_drop = TRUE;
  options.rounds = 1;
  tuning = dcb_tune (rules, &options, &one_thread, NULL);
  for (int number = 0; number <= (int) tuning->candidates->len; number++)
    {
      const DcbVariant *variant = dcb_tuning_candidate (tuning, number)->variant;

      g_assert_cmpint (variant->settings.open_boxes, ==, DCB_OPEN_BOXES_RESTRICTED);
      g_assert_cmpint (variant->deck[DCB_CARD_FORCE], >, 0);
    }
}

static void
assert_respects (const DcbLocks *locks, const DcbVariant *base, const DcbVariant *variant)
{
  g_autoptr (GPtrArray) changes = dcb_variant_changes (base, variant);

  for (guint i = 0; i < changes->len; i++)
    g_assert_true (dcb_locks_allow (locks, base, ((DcbChange *) changes->pdata[i])->key));
  for (int card = 0; card < base->n_kinds; card++)
    {
      int first = g_bit_nth_lsf (dcb_locks_partners (locks, card), -1);

      g_assert_true (variant->deck[card] > 0 || base->deck[card] == 0 || locks->may_drop);
      g_assert_cmpint (variant->deck[card] - base->deck[card], ==, variant->deck[first] - base->deck[first]);
    }
}

/* Whatever the search does, it can only offer points. Returns how many of them lack South but have North. */
static int
walk_at_random (const DcbRules *rules, DcbLocks locks)
{
  g_autoptr (DcbKnobs) knobs = dcb_knobs_new (rules, &locks);
  DcbRandom random = { 1 };
  int admitted = 0, lopsided = 0;

  for (int step = 0; step < 400; step++)
    {
      g_autoptr (DcbRules) reached = NULL;
      DcbTunePoint point = { 0 };

      for (int i = 0; i < knobs->count; i++)
        if (dcb_random_below (&random, 3) == 0)
          point.turns[i] = (gint8) (dcb_random_below (&random, knobs->knobs[i].n_values) - knobs->knobs[i].home);
      reached = dcb_knobs_compile (knobs, &point);
      if (reached == NULL)
        continue;
      admitted++;
      lopsided += reached->variant->deck[DCB_CARD_SOUTH] == 0 && reached->variant->deck[DCB_CARD_NORTH] > 0;
      assert_respects (&locks, rules->variant, reached->variant);
    }
  g_assert_cmpint (admitted, >, 40);
  return lopsided;
}

static void
test_locks (void)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant ("deck.west=3 deck.virgin=1");
  g_autoptr (DcbRules) rules = NULL;
  int own = dcb_variant_add_card (variant, "rim", "Rim", NULL);
  DcbLocks locks;

  variant->deck[own] = 4;
  g_assert_true (dcb_own_card_set_part (&variant->own[own], "if", "outline", NULL));
  rules = dcb_rules_new (variant, NULL);
  locks = wish (rules, NULL, "rules,race", "dealing,vertical,deck.force", 1).locks;
  g_assert_false (dcb_locks_allow (&locks, variant, "dealing") ||
                  dcb_locks_allow (&locks, variant, "deck.horizontal") ||
                  dcb_locks_allow (&locks, variant, "deck.force") || dcb_locks_allow (&locks, variant, "players"));
  g_assert_true (dcb_locks_allow (&locks, variant, "komi") && dcb_locks_allow (&locks, variant, "deck.rim"));
  g_assert_cmpint (walk_at_random (rules, locks), ==, 0);
  locks.uneven = locks.may_drop = TRUE;
  g_assert_cmpint (walk_at_random (rules, locks), >, 0);
  locks = wish (rules, NULL, "rim", "deck", 1).locks;
  g_assert_true (dcb_locks_allow (&locks, variant, "deck.rim") && !dcb_locks_allow (&locks, variant, "deck.north"));
}

static void
turn (const DcbKnobs *knobs, DcbTunePoint *point, const char *key, int value)
{
  for (int i = 0; i < knobs->count; i++)
    for (int notch = 0; notch < knobs->knobs[i].n_values; notch++)
      {
        g_autofree char *its_key = dcb_knob_key (&knobs->knobs[i], knobs->base->variant);

        if (g_str_equal (its_key, key) && knobs->knobs[i].values[notch] == value)
          point->turns[i] = (gint8) (notch - knobs->knobs[i].home);
      }
}

/* Among three, Forfeit is what makes the cards matter, and two North cards fewer change nothing. */
static void
test_noise_is_dropped (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("players=3");
  DcbTuneOptions options = wish (rules, "fair,luck,skill,useful", "surrender", "", 4000);

  options.locks.uneven = TRUE;
  for (options.seed = 1; options.seed <= 5; options.seed++)
    {
      g_autoptr (DcbJudge) judge = dcb_judge_new (rules, &options, &one_thread);
      DcbTunePoint forfeit = { 0 }, both;
      DcbGoal serves[DCB_MAX_KNOBS];

      turn (judge->knobs, &forfeit, "surrender", DCB_SURRENDER_FORFEIT);
      both = forfeit;
      turn (judge->knobs, &both, "deck.north", -2);
      g_assert_cmpint (dcb_tune_point_count_changes (&both), ==, 2);
      dcb_tune_prune (judge, &options, &both, serves);
      g_assert_cmpmem (&both, sizeof both, &forfeit, sizeof forfeit);
    }
}

/* Thirty Rations would leave no Force for an equal deal, but four more are enough to mend that. */
static void
test_needed_change_is_least (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (
      "columns=4 rows=4 dealing=equal-force deck.north=3 deck.south=3 deck.east=3 deck.west=3 card=ration card.ration.effect=cap card.ration.boxes=2 deck.ration=5");
  DcbTuneOptions options = wish (rules, "close", "", "", 600);
  g_autoptr (DcbJudge) judge = dcb_judge_new (rules, &options, &one_thread);
  g_autoptr (DcbRules) pruned = NULL;
  DcbTunePoint point = { 0 };
  DcbGoal serves[DCB_MAX_KNOBS];

  turn (judge->knobs, &point, "deck.ration", 25);
  turn (judge->knobs, &point, "deck.force", 35);
  g_assert_cmpint (dcb_tune_point_count_changes (&point), ==, 2);
  dcb_tune_prune (judge, &options, &point, serves);
  pruned = dcb_knobs_compile (judge->knobs, &point);
  g_assert_cmpint (pruned->variant->deck[DCB_CARD_FORCE], ==, 11);
}

static void
test_says_what_to_unlock (void)
{
  g_autoptr (DcbTuning) tuning = tune ("columns=5 rows=5", "close", "hands", "deck", 300);
  const DcbShortfall *shortfall;

  g_assert_cmpint (tuning->outcome, ==, DCB_TUNE_UNCHANGED);
  g_assert_cmpuint (tuning->shortfalls->len, ==, 1);
  shortfall = tuning->shortfalls->pdata[0];
  g_assert_cmpstr (shortfall->headline, ==, "“Close games” could not be met under these locks.");
  g_assert_cmpstr (shortfall->unlock, ==, "turn-cap");
}

static void
test_without_cards_on_any_threads (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=5 rows=5 deal=0 table=0");
  DcbTuneOptions options = wish (rules, NULL, "turn-cap,opening,deal,table", "", 300);
  g_autoptr (DcbTuning) one = dcb_tune (rules, &options, &one_thread, NULL);
  g_autoptr (DcbTuning) three = dcb_tune (rules, &options, &(DcbWork){ 3 }, NULL);

  g_assert_cmpint (one->outcome, ==, DCB_TUNE_CONFIRMED);
  g_assert_false (one->judged[DCB_GOAL_USEFUL] || dcb_rules_have_cards (dcb_tuning_best (one)->balance->rules));
  g_assert_cmpint (one->before->score.goals[DCB_GOAL_CLOSE].standing, ==, DCB_STANDING_MISSED);
  g_assert_cmpfloat (dcb_tuning_best (one)->cost, <, one->before->cost);
  g_assert_cmpuint (one->candidates->len, ==, three->candidates->len);
  for (int number = 0; number <= (int) one->candidates->len; number++)
    {
      g_assert_true (dcb_variant_equal (dcb_tuning_candidate (one, number)->variant,
                                        dcb_tuning_candidate (three, number)->variant));
      g_assert_cmpfloat (margin (dcb_tuning_candidate (one, number)), ==,
                         margin (dcb_tuning_candidate (three, number)));
    }
}

typedef struct
{
  double at, done;
  int stop;
} Stopper;

static void
stop_at (double done, gpointer data)
{
  Stopper *stopper = data;

  g_assert_cmpfloat (done, >=, stopper->done - 1e-9);
  stopper->done = done;
  stopper->stop |= done >= stopper->at;
}

static void
test_stop (void)
{
  static const double moments[] = { 0, 0.05, 0.5, 0.75 };
  g_autoptr (DcbRules) rules = dcb_test_rules (SMALL);
  DcbTuneOptions options = wish (rules, "luck", "dealing", "deck", 400);

  for (gsize i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      Stopper stopper = { moments[i] };
      g_autoptr (DcbTuning) tuning =
          dcb_tune (rules, &options, &(DcbWork){ 1, &stopper.stop, stop_at, &stopper }, NULL);

      g_assert_cmpint (tuning->outcome, ==, DCB_TUNE_STOPPED);
      g_assert_cmpuint (tuning->shortfalls->len, ==, 0);
      if (moments[i] >= 0.5)
        g_assert_cmpint (dcb_tuning_best (tuning)->variant->settings.dealing, !=, DCB_DEALING_RANDOM);
    }
}

static void
test_luck_of_other_cards_is_named (void)
{
  static const char *const cases[][2] = {
    { "", NULL },
    { "dealing=equal-force turn-cap=3 card=x card.x.effect=cap deck.x=12", "The cards dealt sway the score" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (cases[i][0]);
      g_autoptr (DcbBalance) balance = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 1);
      DcbCandidate candidate = { .balance = balance };

      g_assert_true (dcb_balance_play (balance, 1000, NULL));
      candidate.score = dcb_balance_score (balance);
      g_assert_cmpint (candidate.score.goals[DCB_GOAL_LUCK].standing, ==, DCB_STANDING_MISSED);
      g_assert_cmpstr (dcb_candidate_say_without_figure (&candidate, DCB_GOAL_LUCK), ==, cases[i][1]);
      g_assert_null (dcb_candidate_say_without_figure (&candidate, DCB_GOAL_FAIR));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tune/standard-becomes-close", test_standard_becomes_close);
  g_test_add_func ("/tune/cards-still-matter", test_cards_still_matter);
  g_test_add_func ("/tune/locks", test_locks);
  g_test_add_func ("/tune/noise-is-dropped", test_noise_is_dropped);
  g_test_add_func ("/tune/says-what-to-unlock", test_says_what_to_unlock);
  g_test_add_func ("/tune/without-cards-on-any-threads", test_without_cards_on_any_threads);
  g_test_add_func ("/tune/stop", test_stop);
  g_test_add_func ("/tune/needed-change-is-least", test_needed_change_is_least);
  g_test_add_func ("/tune/luck-of-other-cards", test_luck_of_other_cards_is_named);
  return g_test_run ();
}
