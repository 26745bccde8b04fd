/* How long the Balance panel waits for its first verdicts, a remedy, the check by `hard`, and its last figures. It
 * takes the panel's steps on one thread, as that has on two cores. Times are also given in games of plain self-play on
 * Standard.
 */
#include <stdio.h>

#include "dcb-bench.h"
#include "dcb-library.h"
#include "dcb-report.h"

enum
{
  ENOUGH_GAMES = 100000,
  YARDSTICK_GAMES = 50000,
};

enum
{
  FIRST_VERDICTS,
  REMEDY,
  CHECK_HEARD,
  CHECK,
  FINISHED,
  N_MOMENTS
};

static DcbRules *
built_in (const char *name)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in (name);

  return dcb_rules_new (variant, NULL);
}

/* A moment that never comes stays at 0. */
static void
watch_panel (const DcbRules *rules, double seconds[N_MOMENTS])
{
  double started = dcb_bench_seconds (CLOCK_PROCESS_CPUTIME_ID);
  g_autoptr (DcbAssessment) assessment = dcb_assessment_new (rules, DCB_LEVEL_MEDIUM, 1);

  while (seconds[FINISHED] == 0)
    {
      gboolean reached[N_MOMENTS] = { dcb_assessment_step (assessment, NULL, ENOUGH_GAMES, &(DcbWork){ 1 }) };
      g_autoptr (GPtrArray) findings = dcb_assessment_findings (assessment);
      g_autofree char *check = dcb_assessment_describe_check (assessment, findings);

      dcb_report_free (dcb_report_assessment (assessment, NULL));
      reached[REMEDY] = assessment->sought >= 0;
      reached[CHECK_HEARD] = check != NULL;
      reached[CHECK] = dcb_assessment_is_checked (assessment);
      reached[FINISHED] = dcb_assessment_next_chore (assessment, ENOUGH_GAMES) == DCB_CHORE_NONE;
      for (int moment = 0; moment < N_MOMENTS; moment++)
        if (reached[moment] && seconds[moment] == 0)
          seconds[moment] = dcb_bench_seconds (CLOCK_PROCESS_CPUTIME_ID) - started;
    }
}

static void
report (const char *name, const DcbRules *standard)
{
  static const char *const moments[N_MOMENTS] = { "first verdicts", "remedy", "check heard", "check done", "finished" };
  g_autoptr (DcbRules) rules = built_in (name);
  double rate = dcb_bench_games_a_second (standard, "medium", YARDSTICK_GAMES, 1, CLOCK_PROCESS_CPUTIME_ID);
  double seconds[N_MOMENTS] = { 0 };

  watch_panel (rules, seconds);
  printf ("%s\n", name);
  for (int moment = 0; moment < N_MOMENTS; moment++)
    if (seconds[moment] > 0)
      printf ("  %-15s %7.3f s, as long as %.0f plain games\n", moments[moment], seconds[moment],
              seconds[moment] * rate);
}

/* The arguments name other built-in variants than the usual ones. */
int
main (int argc, const char *const *argv)
{
  static const char *const usual[] = { "standard", "balanced", "classic", "close-call", NULL };
  g_autoptr (DcbRules) standard = built_in ("standard");

  for (const char *const *name = argc > 1 ? argv + 1 : usual; *name != NULL; name++)
    report (*name, standard);
  return 0;
}
