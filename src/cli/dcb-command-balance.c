#include "dcb-commands.h"
#include "dcb-lab-options.h"

enum
{
  DEFAULT_GAMES = 20000,
  FEWEST_GAMES_FOR_REMEDY = 1000 /* a shorter run would spend nearly all its time on that */
};

static char *compare;
static gboolean check;

static const GOptionEntry options[] = {
  DCB_LAB_RUN_OPTIONS,
  DCB_LAB_LEVEL_OPTION,
  { "compare", 0, 0, G_OPTION_ARG_FILENAME, &compare, N_ ("Set this variant beside it, on the same seed"),
    N_ ("NAME|FILE") },
  { "check", 0, 0, G_OPTION_ARG_NONE, &check,
    N_ ("Check the verdicts with hard players, and the solver where it reaches") },
  DCB_LAB_REPORT_OPTIONS,
  { NULL },
};

static gboolean
run_balance (const DcbCall *call, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_lab_named_rules (call);
  g_autoptr (DcbAssessment) assessment = NULL;
  g_autoptr (DcbBalance) other = NULL;
  g_autoptr (DcbReport) report = NULL;
  double played = check ? 0.2 : 1; /* of the progress */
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
  assessment = dcb_assessment_new (rules, run.level, run.seed);
  /* In steps, so that Ctrl-C finds every trial about as far on. */
  while (assessment->balance->games < run.games && !dcb_work_is_stopped (&run.work))
    dcb_balance_step (assessment->balance, other, run.games, dcb_work_part (&part, &run.work, 0, played));
  if (check && !dcb_work_is_stopped (&run.work))
    dcb_assessment_check (assessment, DCB_CHECK_GAMES, dcb_work_part (&part, &run.work, played, 1));
  if (run.games >= FEWEST_GAMES_FOR_REMEDY && !dcb_work_is_stopped (&run.work))
    dcb_assessment_seek_remedy (assessment, dcb_work_part (&part, &run.work, 1, 1));
  report = dcb_report_assessment (assessment, other);
  return dcb_lab_finish (report, call->json ? dcb_cli_json_begin () : NULL, error);
}

const DcbCommand dcb_command_balance = {
  "balance", "",         N_ ("Say whether a variant is fair and worth playing, and what would help"),
  0,         0,          DCB_TAKES_JSON | DCB_TAKES_VARIANT | DCB_TAKES_INTERRUPT,
  options,   run_balance
};
