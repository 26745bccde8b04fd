#include <stdio.h>

#include "dcb-commands.h"
#include "dcb-lab-options.h"

static char *goals, *rounds, *save;
static char **unlock;

static const GOptionEntry options[] = {
  { "goal", 0, 0, G_OPTION_ARG_STRING, &goals,
    N_ ("Of fair, luck, skill, useful and few-changes, as in fair,luck=2; the default is all"), N_ ("GOAL,GOAL") },
  { "unlock", 0, 0, G_OPTION_ARG_STRING_ARRAY, &unlock, N_ ("Settings that may change as well as the deck"),
    N_ ("KEY,KEY") },
  { "rounds", 0, 0, G_OPTION_ARG_STRING, &rounds, N_ ("The most changes to make, one after another"), "N" },
  { "save", 0, 0, G_OPTION_ARG_FILENAME, &save, N_ ("Save the winner as a variant, if it is confirmed"),
    N_ ("OUT.dcbv") },
  DCB_LAB_RUN_OPTIONS,
  DCB_LAB_LEVEL_OPTION,
  DCB_LAB_REPORT_OPTIONS,
  { NULL },
};

static GStrv
list_unlocked (void)
{
  g_autofree char *joined = unlock != NULL ? g_strjoinv (",", unlock) : g_strdup ("");
  g_autofree char *lower = g_ascii_strdown (joined, -1);
  GStrv keys = g_strsplit (lower, ",", -1);

  for (char **key = keys; *key != NULL; key++)
    g_strstrip (*key);
  return keys;
}

static gboolean
save_winner (const DcbTuning *tuning, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (save);

  if (tuning->outcome == DCB_TUNE_CONFIRMED)
    return dcb_variant_save (tuning->winner, file, NULL, error);
  fprintf (stderr, "%s\n", _ ("warning: no variant was saved, because none was confirmed as better"));
  return TRUE;
}

static gboolean
run_tune (const DcbCall *call, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_lab_named_rules (call);
  g_auto (GStrv) unlocked = list_unlocked ();
  DcbTuneOptions wishes = DCB_TUNE_DEFAULTS;
  g_autoptr (DcbTuning) tuning = NULL;
  g_autoptr (DcbReport) report = NULL;
  g_autoptr (GError) cause = NULL;
  DcbLabRun run;

  if (!dcb_lab_begin (&run, wishes.games, error) ||
      !dcb_cli_parse_int ("--rounds", rounds, 1, 100, &wishes.rounds, error) ||
      (save != NULL && (!dcb_cli_check_folder (save, error) || !dcb_cli_check_holds_no_game (save, error))))
    return FALSE;
  if (goals != NULL && !dcb_tune_parse_goals (&wishes, goals, &cause))
    return dcb_cli_wrong_call (error, "%s", cause->message);
  wishes.unlocked = (const char *const *) unlocked;
  wishes.level = run.level;
  wishes.seed = run.seed;
  wishes.games = run.games;
  tuning = dcb_tune (rules, &wishes, &run.work, error);
  if (tuning == NULL)
    return FALSE;
  report = dcb_report_tuning (tuning);
  return dcb_lab_finish (report, call->json ? dcb_cli_json_begin () : NULL, error) &&
         (save == NULL || save_winner (tuning, error));
}

const DcbCommand dcb_command_tune = { "tune",  "",      N_ ("Search for a fairer deck and rules"),
                                      0,       0,       DCB_TAKES_JSON | DCB_TAKES_VARIANT | DCB_TAKES_INTERRUPT,
                                      options, run_tune };
