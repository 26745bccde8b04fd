#include <stdio.h>

#include "dcb-commands.h"
#include "dcb-error.h"
#include "dcb-lab-options.h"

static char *goals, *rounds, *save, *candidate, *save_all;
static char **unlock, **lock;
static gboolean uneven, may_drop;

static const GOptionEntry options[] = {
  { "goal", 0, 0, G_OPTION_ARG_STRING, &goals,
    N_ ("Of fair, close, few-routs, early, luck, skill, useful and few-changes, as in fair,luck=2; the default is all"),
    N_ ("GOAL,GOAL") },
  { "unlock", 0, 0, G_OPTION_ARG_STRING_ARRAY, &unlock,
    N_ ("Settings that may change as well as the deck; “rules” stands for all rules of play"), N_ ("KEY,KEY") },
  { "lock", 0, 0, G_OPTION_ARG_STRING_ARRAY, &lock,
    N_ ("Cards or settings that must stay, as in deck.force; “deck” stands for all cards"), N_ ("KEY,KEY") },
  { "uneven", 0, 0, G_OPTION_ARG_NONE, &uneven,
    N_ ("Let North, South, East and West, and Horizontal and Vertical, change apart"), NULL },
  { "may-drop", 0, 0, G_OPTION_ARG_NONE, &may_drop, N_ ("Let a kind of card leave the deck"), NULL },
  { "rounds", 0, 0, G_OPTION_ARG_STRING, &rounds, N_ ("The most changes in a candidate; the default is 8"), "N" },
  { "save", 0, 0, G_OPTION_ARG_FILENAME, &save, N_ ("Save the best candidate as a variant, if it is confirmed"),
    N_ ("OUT.dcbv") },
  { "candidate", 0, 0, G_OPTION_ARG_STRING, &candidate, N_ ("With --save: another candidate, by its number"), "N" },
  { "save-all", 0, 0, G_OPTION_ARG_FILENAME, &save_all, N_ ("Add every confirmed candidate to this folder"),
    N_ ("FOLDER") },
  DCB_LAB_RUN_OPTIONS,
  DCB_LAB_LEVEL_OPTION,
  DCB_LAB_REPORT_OPTIONS,
  { NULL },
};

static GStrv
list_keys (char **lists)
{
  g_autofree char *joined = lists != NULL ? g_strjoinv (",", lists) : g_strdup ("");
  g_autofree char *lower = g_ascii_strdown (joined, -1);
  GStrv keys = g_strsplit (lower, ",", -1);

  for (char **key = keys; *key != NULL; key++)
    g_strstrip (*key);
  return keys;
}

static gboolean
read_wishes (DcbTuneOptions *wishes, const DcbVariant *variant, GError **error)
{
  g_auto (GStrv) unlocked = list_keys (unlock);
  g_auto (GStrv) locked = list_keys (lock);
  g_autoptr (GError) cause = NULL;

  if (goals != NULL && !dcb_goals_parse (wishes->weights, goals, &cause))
    return dcb_cli_wrong_call (error, "%s", cause->message);
  wishes->locks = (DcbLocks){ .uneven = uneven, .may_drop = may_drop };
  return dcb_cli_parse_int ("--rounds", rounds, 1, 100, &wishes->rounds, error) &&
         dcb_locks_parse (&wishes->locks, variant, (const char *const *) unlocked, (const char *const *) locked, error);
}

static gboolean
check_saving (int *number, GError **error)
{
  g_autofree char *name = save_all != NULL ? g_filename_display_name (save_all) : NULL;

  if (candidate != NULL && save == NULL)
    return dcb_cli_wrong_call (error, _ ("--candidate says which one to save, so it needs --save"));
  if (save_all != NULL && g_file_test (save_all, G_FILE_TEST_EXISTS) && !g_file_test (save_all, G_FILE_TEST_IS_DIR))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s is not a folder"), name);
  return dcb_cli_parse_int ("--candidate", candidate, 1, DCB_MAX_CANDIDATES, number, error) &&
         (save == NULL || (dcb_cli_check_folder (save, error) && dcb_cli_check_holds_no_game (save, error)));
}

static gboolean
save_one (const GPtrArray *candidates, guint number, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (save);

  if (number > candidates->len)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no candidate %u to save: the last is number %u"), number,
                     candidates->len);
  return dcb_variant_save (((DcbCandidate *) candidates->pdata[number - 1])->variant, file, NULL, error);
}

static gboolean
add_to_folder (const DcbCandidate *tuned, guint number, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (save_all);
  g_autoptr (GBytes) bytes = dcb_variant_write (tuned->variant);
  g_autofree char *stem = g_strdup_printf ("candidate-%u", number);
  g_autoptr (GFile) file = dcb_file_create (folder, stem, ".dcbv", bytes, error);

  return file != NULL;
}

static gboolean
save_candidates (const DcbTuning *tuning, guint number, GError **error)
{
  if (tuning->outcome != DCB_TUNE_CONFIRMED)
    {
      if (save != NULL || save_all != NULL)
        fprintf (stderr, "%s\n", _ ("warning: no variant was saved, because none was confirmed as better"));
      return TRUE;
    }
  for (guint i = 0; save_all != NULL && i < tuning->candidates->len; i++)
    if (!add_to_folder (tuning->candidates->pdata[i], i + 1, error))
      return FALSE;
  return save == NULL || save_one (tuning->candidates, number, error);
}

static gboolean
run_tune (const DcbCall *call, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_lab_named_rules (call);
  DcbTuneOptions wishes = DCB_TUNE_DEFAULTS;
  g_autoptr (DcbTuning) tuning = NULL;
  g_autoptr (DcbReport) report = NULL;
  int number = 1;
  DcbLabRun run;

  if (!dcb_lab_begin (&run, wishes.games, error) || !check_saving (&number, error) ||
      !read_wishes (&wishes, rules->variant, error))
    return FALSE;
  wishes.level = run.level;
  wishes.seed = run.seed;
  wishes.games = run.games;
  tuning = dcb_tune (rules, &wishes, &run.work, error);
  if (tuning == NULL)
    return FALSE;
  report = dcb_report_tuning (tuning);
  return dcb_lab_finish (report, call->json ? dcb_cli_json_begin () : NULL, error) &&
         save_candidates (tuning, number, error);
}

const DcbCommand dcb_command_tune = { "tune",  "",      N_ ("Search for a better deck and rules"),
                                      0,       0,       DCB_TAKES_JSON | DCB_TAKES_VARIANT | DCB_TAKES_INTERRUPT,
                                      options, run_tune };
