#include "dcb-commands.h"
#include "dcb-lab-options.h"

enum
{
  DEFAULT_GAMES = 20000
};

static char *compare;

static const GOptionEntry options[] = {
  DCB_LAB_RUN_OPTIONS,
  DCB_LAB_LEVEL_OPTION,
  { "compare", 0, 0, G_OPTION_ARG_FILENAME, &compare, N_ ("Set this variant beside it, on the same seed"),
    N_ ("NAME|FILE") },
  DCB_LAB_REPORT_OPTIONS,
  { NULL },
};

static gboolean
run_balance (const DcbCall *call, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_lab_named_rules (call);
  g_autoptr (DcbBalance) balance = NULL;
  g_autoptr (DcbBalance) other = NULL;
  g_autoptr (DcbReport) report = NULL;
  DcbWorkPart part;
  DcbLabRun run;

  if (!dcb_lab_begin (&run, DEFAULT_GAMES, error))
    return FALSE;
  if (compare != NULL)
    {
      g_autoptr (DcbVariant) variant = dcb_cli_find_variant (compare, error);
      g_autoptr (DcbRules) other_rules = variant != NULL ? dcb_rules_new (variant, error) : NULL;

      if (other_rules == NULL)
        return FALSE;
      other = dcb_balance_new (other_rules, run.level, run.seed);
    }
  balance = dcb_balance_new (rules, run.level, run.seed);
  /* In steps, so that Ctrl-C finds every trial about as far on. */
  while (balance->games < run.games && !dcb_work_is_stopped (&run.work))
    {
      gint64 games = MIN (run.games, dcb_balance_next_step (balance) + balance->games / 4);
      double from = (double) balance->games / (double) run.games, to = (double) games / (double) run.games;
      double middle = other != NULL ? (from + to) / 2 : to;

      if (dcb_balance_play (balance, games, dcb_work_part (&part, &run.work, from, middle)) && other != NULL)
        dcb_balance_play (other, games, dcb_work_part (&part, &run.work, middle, to));
    }
  report = dcb_report_balance (balance, other);
  return dcb_lab_finish (report, call->json ? dcb_cli_json_begin () : NULL, error);
}

const DcbCommand dcb_command_balance = {
  "balance", "",         N_ ("Say whether a variant is fair, rewards skill and needs its cards"),
  0,         0,          DCB_TAKES_JSON | DCB_TAKES_VARIANT | DCB_TAKES_INTERRUPT,
  options,   run_balance
};
