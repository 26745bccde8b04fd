#include <stdio.h>

#include "dcb-commands.h"
#include "dcb-lab-options.h"

enum
{
  DEFAULT_GAMES = 10000
};

static char **axes;

static const GOptionEntry options[] = {
  { "vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &axes,
    N_ ("Once or twice: deck.force=0..12:2, side=half,edge, size=4..8, komi=-3..3, or a bare key for its usual values"),
    N_ ("KEY=VALUES") },
  DCB_LAB_RUN_OPTIONS,
  DCB_LAB_LEVEL_OPTION,
  DCB_LAB_REPORT_OPTIONS,
  { NULL },
};

static gboolean
run_sweep (const DcbCall *call, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_lab_named_rules (call);
  g_autoptr (DcbSweep) sweep = NULL;
  g_autoptr (DcbReport) report = NULL;
  DcbLabRun run;

  if (!dcb_lab_begin (&run, DEFAULT_GAMES, error))
    return FALSE;
  if (axes == NULL)
    return dcb_cli_wrong_call (error, _ ("say what to vary, as in --vary deck.force=0..12"));
  sweep = dcb_sweep_new (rules->variant, (const char *const *) axes, run.level, run.seed, error);
  if (sweep == NULL)
    return FALSE;
  for (int i = 0; i < sweep->n_cells; i++)
    if (sweep->cells[i].problem != NULL)
      {
        g_autofree char *id = dcb_sweep_cell_id (sweep, i);

        fprintf (stderr, _ ("warning: %s cannot be played: %s\n"), id, sweep->cells[i].problem);
      }
  dcb_sweep_play (sweep, run.games, &run.work);
  report = dcb_report_sweep (sweep);
  return dcb_lab_finish (report, call->json ? dcb_cli_json_begin () : NULL, error);
}

const DcbCommand dcb_command_sweep = { "sweep", "",       N_ ("Compare the values of one or two settings"),
                                       0,       0,        DCB_TAKES_JSON | DCB_TAKES_VARIANT | DCB_TAKES_INTERRUPT,
                                       options, run_sweep };
