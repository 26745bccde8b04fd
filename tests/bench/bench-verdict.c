/* How long the Balance panel waits for its first verdicts, and for the one on the seats to be settled. It takes the
 * panel's steps on one thread, as that has on two cores. Times are also given in games of plain self-play on Standard.
 */
#include <stdio.h>

#include "dcb-bench.h"
#include "dcb-findings.h"
#include "dcb-library.h"
#include "dcb-report.h"

enum
{
  ROUNDS = 3,
  ENOUGH_GAMES = 100000,
  YARDSTICK_GAMES = 30000,
};

typedef struct
{
  double seconds;
  gint64 games;
} Moment;

static DcbRules *
built_in (const char *name)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in (name);

  return dcb_rules_new (variant, NULL);
}

static gboolean
seats_are_judged (const DcbBalance *balance)
{
  g_autoptr (GPtrArray) findings = dcb_balance_findings (balance);
  const DcbBalanceFinding *first = findings->len > 0 ? findings->pdata[0] : NULL;

  return first != NULL && first->measure == DCB_MEASURE_FIRST_PLAYER && first->tone != DCB_TONE_NEUTRAL;
}

/* Returns whether the seats were ever called fair or unfair; if not, `settled` is the panel's last step. */
static gboolean
watch_panel (const DcbRules *rules, Moment *first, Moment *settled)
{
  double started = dcb_bench_seconds (CLOCK_PROCESS_CPUTIME_ID);
  g_autoptr (DcbBalance) balance = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 1);

  *first = (Moment){ 0 };
  while (balance->games < ENOUGH_GAMES && !seats_are_judged (balance))
    {
      dcb_balance_play (balance, MIN (ENOUGH_GAMES, dcb_balance_next_step (balance) + balance->games / 3),
                        &(DcbWork){ 1 });
      dcb_report_free (dcb_report_balance (balance, NULL));
      *settled = (Moment){ dcb_bench_seconds (CLOCK_PROCESS_CPUTIME_ID) - started, balance->games };
      if (first->games == 0)
        *first = *settled;
    }
  return seats_are_judged (balance);
}

static void
keep_sooner (Moment *best, Moment moment)
{
  if (best->games == 0 || moment.seconds < best->seconds)
    *best = moment;
}

static void
report (const char *name, const DcbRules *standard)
{
  g_autoptr (DcbRules) rules = built_in (name);
  Moment best_first = { 0 }, best_settled = { 0 };
  gboolean judged = FALSE;
  double rate = 0;

  for (int round = 0; round < ROUNDS; round++)
    {
      double round_rate = dcb_bench_games_a_second (standard, "medium", YARDSTICK_GAMES, 1, CLOCK_PROCESS_CPUTIME_ID);
      Moment first, settled = { 0 };

      judged = watch_panel (rules, &first, &settled);
      keep_sooner (&best_first, first);
      keep_sooner (&best_settled, settled);
      rate = MAX (rate, round_rate);
    }
  printf (
      "%-14s first verdicts in %.3f s, from %d games (as long as %.0f plain games); seats %s %.2f s, %d games (%.0f)\n",
      name, best_first.seconds, (int) best_first.games, best_first.seconds * rate,
      judged ? "settled in" : "unsettled after", best_settled.seconds, (int) best_settled.games,
      best_settled.seconds * rate);
}

int
main (void)
{
  static const char *const names[] = { "standard", "balanced", "classic", "three-players", "party" };
  g_autoptr (DcbRules) standard = built_in ("standard");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    report (names[i], standard);
  return 0;
}
