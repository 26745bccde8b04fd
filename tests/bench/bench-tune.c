/* How long a tuning of Standard takes with the turn cap, dealing and the deck unlocked, and what margin it reaches. An
 * argument gives the seed. */
#include <stdio.h>
#include <time.h>

#include "dcb-library.h"
#include "dcb-tune.h"

enum
{
  THREADS = 2
};

static void
tune (const DcbRules *rules, const char *goals, guint64 seed)
{
  DcbTuneOptions options = DCB_TUNE_DEFAULTS;
  g_autoptr (DcbTuning) tuning = NULL;
  g_autofree char *margin = NULL;
  gint64 started = g_get_monotonic_time ();
  clock_t used = clock ();

  options.seed = seed;
  dcb_locks_parse (&options.locks, rules->variant, (const char *[]){ "turn-cap", "dealing", NULL }, NULL, NULL);
  if (goals != NULL)
    dcb_goals_parse (options.weights, goals, NULL);
  tuning = dcb_tune (rules, &options, &(DcbWork){ THREADS }, NULL);
  margin = dcb_figure_format (dcb_balance_measure (dcb_tuning_best (tuning)->balance, DCB_MEASURE_MARGIN));
  printf ("goals %s: margin %s, %u candidates from %d variants and %" G_GINT64_FORMAT
          " games, in %.1f s on %d threads (%.1f s of CPU)\n",
          goals != NULL ? goals : "all", margin, tuning->candidates->len, tuning->tried, tuning->games,
          (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC, THREADS,
          (double) (clock () - used) / CLOCKS_PER_SEC);
}

int
main (int argc, char **argv)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");
  g_autoptr (DcbRules) rules = dcb_rules_new (standard, NULL);
  guint64 seed = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 1;

  tune (rules, NULL, seed);
  tune (rules, "close", seed);
  return 0;
}
