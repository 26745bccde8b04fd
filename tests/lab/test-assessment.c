/* Verdicts, their check by stronger play, and remedies. */
#include "dcb-assessment.h"
#include "dcb-test-rules.h"

static const char CLASSIC_4[] = "columns=4 rows=4 deal=0 table=0 sacrifice=on";

static DcbAssessment *
assess (const char *changes, gint64 games)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbAssessment *assessment = dcb_assessment_new (rules, DCB_LEVEL_MEDIUM, 1);

  g_assert_true (dcb_balance_play (assessment->balance, games, NULL));
  return assessment;
}

static void
assert_verdict (GPtrArray *findings, DcbMeasure subject, DcbTone tone, const char *pattern)
{
  const DcbBalanceFinding *finding = dcb_findings_find (findings, subject);

  g_assert_nonnull (finding);
  if (!g_pattern_match_simple (pattern, finding->headline) || finding->tone != tone)
    g_test_fail_printf ("“%s” in tone %d is not “%s” in tone %d", finding->headline, finding->tone, pattern, tone);
}

static void
test_fair_but_dull (void)
{
  g_autoptr (DcbAssessment) dull = assess ("dealing=equal-force sacrifice=on", 1000);
  g_autoptr (DcbAssessment) lively = assess ("dealing=equal-force turn-cap=3 deal=5 deck.force=20 opening=24", 1000);
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (dull);
  g_autoptr (GPtrArray) praise = dcb_assessment_findings (lively);

  g_assert_cmpint (dcb_findings_largest_problem (findings)->measure, ==, DCB_MEASURE_ROUTS);
  assert_verdict (findings, DCB_MEASURE_ROUTS, DCB_TONE_BAD, "7? games in 100 are routs");
  assert_verdict (findings, DCB_MEASURE_QUIET_OPENING, DCB_TONE_BAD, "Nothing happens for the first ?? lines of 60");
  assert_verdict (findings, DCB_MEASURE_COMEBACKS, DCB_TONE_BAD, "Only * games in 100 have a comeback");
  assert_verdict (praise, DCB_MEASURE_ROUTS, DCB_TONE_GOOD, "Routs are rare");
  assert_verdict (praise, DCB_MEASURE_QUIET_OPENING, DCB_TONE_GOOD, "The action starts early");
  g_assert_null (dcb_findings_largest_problem (praise));
}

static void
test_three_players (void)
{
  g_autoptr (DcbAssessment) assessment = assess ("players=3", 1000);
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (assessment);
  const DcbBalanceFinding *seats = dcb_findings_find (findings, DCB_MEASURE_FIRST_PLAYER);

  assert_verdict (findings, DCB_MEASURE_FIRST_PLAYER, DCB_TONE_BAD,
                  "In turn order, the seats win ??, ?? and ?? games in 100");
  g_assert_true (g_pattern_match_simple ("Turn order: *%*); *%*); *%*)", seats->detail));
  g_assert_cmpint (seats->measure, ==, DCB_MEASURE_WORST_SEAT);
  assert_verdict (findings, DCB_MEASURE_CARDS_PLAYED, DCB_TONE_BAD, "Only * cards in 100 get played");
  g_assert_null (dcb_findings_find (findings, DCB_MEASURE_LEAST_USED));
}

static void
test_idle_card (void)
{
  g_autoptr (DcbAssessment) assessment =
      assess ("dealing=equal-force deck.force=20 deal=5 turn-cap=3 start=border side=edge "
              "deck.north=1 deck.south=0 deck.east=0 deck.west=0 deck.virgin=0",
              1000);
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (assessment);

  assert_verdict (findings, DCB_MEASURE_LEAST_USED, DCB_TONE_BAD, "North is hardly ever played");
}

static void
test_check (void)
{
  g_autoptr (DcbAssessment) assessment = assess (CLASSIC_4, 2000);
  g_autoptr (GPtrArray) before = dcb_assessment_findings (assessment);
  g_autoptr (GPtrArray) findings = NULL;
  g_autofree char *summary = NULL;
  const DcbBalanceFinding *seats;

  assert_verdict (before, DCB_MEASURE_FIRST_PLAYER, DCB_TONE_BAD, "The second player wins 5? games in 100");
  g_assert_null (dcb_assessment_describe_check (assessment, before));
  g_assert_true (dcb_assessment_check (assessment, 60, NULL));
  findings = dcb_assessment_findings (assessment);
  seats = dcb_findings_largest_problem (findings);
  g_assert_cmpstr (seats->headline, ==, "With perfect play the second player wins by 3 points");
  g_assert_true (seats->disputed && seats->by_check);
  g_assert_cmpstr (seats->source, ==, "60 games, Hard in every seat");
  g_assert_true (g_str_has_prefix (seats->others, "With Medium: 5"));
  /* Hard has few routs, which does not help those who play as medium does. */
  assert_verdict (findings, DCB_MEASURE_ROUTS, DCB_TONE_BAD, "* routs");
  g_assert_true (dcb_findings_find (findings, DCB_MEASURE_ROUTS)->disputed);
  g_assert_false (dcb_findings_find (findings, DCB_MEASURE_SKILL)->disputed);
  summary = dcb_assessment_describe_check (assessment, findings);
  g_assert_cmpstr (
      summary, ==,
      "Checked by the solver, and by Hard in 60 games. 2 verdicts are disputed, and show the worse finding.");
}

/* Hard has no ties there, and so no finding on them. */
static void
test_check_of_ties (void)
{
  g_autoptr (DcbAssessment) assessment = assess ("columns=3 rows=3 deal=0 table=0 sacrifice=on", 1000);
  g_autoptr (GPtrArray) findings = NULL;

  g_assert_true (dcb_assessment_check (assessment, 60, NULL));
  findings = dcb_assessment_findings (assessment);
  assert_verdict (findings, DCB_MEASURE_TIES, DCB_TONE_BAD, "Many games end in a tie");
  g_assert_true (dcb_findings_find (findings, DCB_MEASURE_TIES)->disputed);
  g_assert_true (g_str_has_prefix (dcb_findings_find (findings, DCB_MEASURE_TIES)->others, "With Hard: 0.0%"));
}

/* Komi would end the ties, by handing every game to one seat. */
static void
test_remedy_does_no_harm (void)
{
  g_autoptr (DcbAssessment) assessment =
      assess ("columns=3 rows=3 deal=0 table=0 worth.a1=0 worth.a2=0 worth.b1=0 worth.b2=0", 200);
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (assessment);
  const DcbBalanceFinding *problem = dcb_findings_largest_problem (findings);

  g_assert_null (dcb_assessment_explain_no_remedy (assessment, problem));
  g_assert_true (dcb_assessment_seek_remedy (assessment, NULL));
  g_assert_cmpint (problem->measure, ==, DCB_MEASURE_TIES);
  g_assert_null (assessment->remedy);
  g_assert_true (g_str_has_prefix (dcb_assessment_explain_no_remedy (assessment, problem), "A quick sweep found no"));
}

static DcbPerfectPlay
solve (const char *changes)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbPerfectPlay perfect;

  g_assert_true (dcb_perfect_play_find (&perfect, rules, 1, NULL));
  return perfect;
}

static void
test_perfect_play (void)
{
  DcbPerfectPlay opened = solve ("columns=3 rows=4 deal=0 table=0 opening=4");
  DcbPerfectPlay dealt = solve ("columns=2 rows=3 deal=2 table=1");

  /* The first player wins the board of four boxes 3 to 1. */
  g_assert_cmpint (solve ("columns=3 rows=3 deal=0 table=0 sacrifice=on").margin, ==, 2);
  g_assert_cmpint (solve ("columns=3 rows=3 deal=0 table=0 sacrifice=on komi=5").margin, ==, -3);
  g_assert_cmpint (solve ("columns=2 rows=2 deal=0 table=0 goal=fewest").margin, ==, 1);
  g_assert_true (opened.starts == 200 && !opened.certain && !opened.peeks);
  g_assert_true (dealt.starts == 200 && dealt.peeks);
  g_assert_cmpint (solve ("").starts, ==, 0);
  g_assert_cmpint (solve ("columns=3 rows=3 players=3").starts, ==, 0);
}

static void
test_remedy (void)
{
  g_autoptr (DcbAssessment) assessment = assess ("columns=5 rows=5", 1000);
  g_autoptr (DcbVariant) variant = dcb_variant_copy (assessment->balance->rules->variant);
  g_autoptr (DcbRules) rules = NULL;
  g_autoptr (DcbBalance) mended = NULL;

  g_assert_true (dcb_assessment_seek_remedy (assessment, NULL));
  g_assert_cmpint (assessment->remedy->measure, ==, DCB_MEASURE_ROUTS);
  g_assert_cmpstr (assessment->remedy->key, ==, "turn-cap");
  g_assert_nonnull (assessment->remedy->price);
  g_assert_true (dcb_variant_set (variant, assessment->remedy->key, assessment->remedy->value, NULL));
  rules = dcb_rules_new (variant, NULL);
  mended = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 99);
  g_assert_true (dcb_balance_play (mended, 1000, NULL));
  g_assert_cmpfloat (dcb_balance_measure (mended, DCB_MEASURE_ROUTS).high, <, 0.25);
  g_assert_null (dcb_remedy_find (assessment->balance->rules, DCB_MEASURE_ROUTS,
                                  (const char *[]){ "hands", "refill", NULL }, DCB_LEVEL_MEDIUM, 1, NULL));
}

static void
test_remedy_says_what_it_means (void)
{
  static char *const cases[][3] = {
    { "open-boxes", "claimable", "An open box can always be claimed, whatever the cards.\nRouts: *" },
    { "turn-cap", "3", "A cap: * no extra turn.\nRouts: *" },
    { "sacrifice", "on", "A player may leave a box that could be claimed.\nRouts: *" },
    { "sacrifice", "off", "Routs: *" },
    { "deck.force", "3", "Routs: *" },
  };
  DcbFigure figure = dcb_figure_around (0.5, 0.01, 100);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = dcb_remedy_describe (
          &(DcbRemedy){ DCB_MEASURE_ROUTS, cases[i][0], cases[i][1], .before = figure, .after = figure });

      if (!g_pattern_match_simple (cases[i][2], text))
        g_test_fail_printf ("“%s” is not “%s”", text, cases[i][2]);
    }
}

/* Whatever the rules, the panel's steps come to an end, with every chore done. */
static void
test_steps (void)
{
  DcbRandom random = { 3 };

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 3);
      g_autoptr (DcbAssessment) assessment = dcb_assessment_new (rules, DCB_LEVEL_EASY + i % 3, i);
      g_autoptr (DcbBalance) rival = dcb_balance_new (rules, DCB_LEVEL_EASY, 1);
      g_autoptr (GPtrArray) findings = NULL;
      const DcbBalanceFinding *problem;

      while (dcb_assessment_next_chore (assessment, 100) != DCB_CHORE_NONE)
        g_assert_true (dcb_assessment_step (assessment, rival, 100, NULL));
      findings = dcb_assessment_findings (assessment);
      problem = dcb_findings_largest_problem (findings);
      g_assert_true (assessment->balance->games == 100 && rival->games == 100 &&
                     dcb_assessment_is_checked (assessment));
      g_assert_true (problem == NULL || (int) problem->measure == assessment->sought);
    }
}

static void
test_stop (void)
{
  g_autoptr (DcbAssessment) assessment = assess (CLASSIC_4, 200);
  DcbWork stopped = { 1, &(int){ TRUE } };

  g_assert_false (dcb_assessment_seek_remedy (assessment, &stopped));
  g_assert_false (dcb_assessment_check (assessment, 10, &stopped));
  g_assert_true (assessment->sought < 0 && assessment->remedy == NULL && !assessment->solved);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/assessment/fair-but-dull", test_fair_but_dull);
  g_test_add_func ("/assessment/three-players", test_three_players);
  g_test_add_func ("/assessment/idle-card", test_idle_card);
  g_test_add_func ("/assessment/check", test_check);
  g_test_add_func ("/assessment/check-of-ties", test_check_of_ties);
  g_test_add_func ("/assessment/remedy-does-no-harm", test_remedy_does_no_harm);
  g_test_add_func ("/assessment/perfect-play", test_perfect_play);
  g_test_add_func ("/assessment/remedy", test_remedy);
  g_test_add_func ("/assessment/remedy-says-what-it-means", test_remedy_says_what_it_means);
  g_test_add_func ("/assessment/steps", test_steps);
  g_test_add_func ("/assessment/stop", test_stop);
  return g_test_run ();
}
