/* simulate, and merge, which gives the same result from shards. */
#include "dcb-commands.h"
#include "dcb-lab-options.h"
#include "dcb-play-version.h"
#include "dcb-shard.h"

enum
{
  DEFAULT_GAMES = 10000
};

static char *players, *effort, *part, *examples;

#define EXAMPLES_OPTION                                                                                                \
  {                                                                                                                    \
    "examples", 0, 0, G_OPTION_ARG_FILENAME, &examples,                                                                \
        N_ ("Save a typical game and the extreme ones in this folder"), N_ ("FOLDER")                                  \
  }

static const GOptionEntry simulate_options[] = {
  DCB_LAB_RUN_OPTIONS,
  { "players", 0, 0, G_OPTION_ARG_STRING, &players,
    N_ ("One for all, or one for each seat, as in hard,medium:no-cards"), N_ ("NAME,NAME") },
  { "effort", 0, 0, G_OPTION_ARG_STRING, &effort, N_ ("Playouts a move for the players that search"), "N" },
  { "shard", 0, 0, G_OPTION_ARG_STRING, &part, N_ ("Play only this part of the games, for merge"), "I/N" },
  DCB_LAB_REPORT_OPTIONS,
  EXAMPLES_OPTION,
  { NULL },
};

static const GOptionEntry merge_options[] = { DCB_LAB_REPORT_OPTIONS, EXAMPLES_OPTION, { NULL } };

static gboolean
save_examples (const DcbTrial *trial, GError **error)
{
  g_mkdir_with_parents (examples, 0777);
  for (int example = 0; example < DCB_N_EXAMPLES && dcb_trial_example (trial, example) >= 0; example++)
    {
      g_autofree char *path = g_strconcat (examples, G_DIR_SEPARATOR_S, dcb_example_id (example), ".dcbg", NULL);
      g_autoptr (DcbGame) game = dcb_trial_replay (trial, dcb_trial_example (trial, example), NULL);
      g_autoptr (GBytes) bytes = dcb_game_write (game);

      if (!dcb_cli_save (path, bytes, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
show (const DcbCall *call, const DcbShard *shard, GError **error)
{
  g_autoptr (DcbReport) report = dcb_report_trial (&shard->trial);
  JsonBuilder *json = call->json ? dcb_cli_json_begin () : NULL;

  if (json != NULL)
    dcb_shard_write (shard, json);
  return dcb_lab_finish (report, json, error) && (examples == NULL || save_examples (&shard->trial, error));
}

static gboolean
simulate (const DcbCall *call, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_lab_named_rules (call);
  g_autoptr (DcbShard) shard = NULL;
  g_autoptr (GError) cause = NULL;
  int playouts = 0;
  DcbLabRun run;

  if (!dcb_lab_begin (&run, DEFAULT_GAMES, error) ||
      !dcb_cli_parse_int ("--effort", effort, 1, G_MAXINT, &playouts, error))
    return FALSE;
  shard = dcb_shard_new (rules, players != NULL ? players : "medium", run.seed, run.games, &cause);
  if (shard == NULL || (part != NULL && !dcb_shard_set_part (shard, part, &cause)))
    return dcb_cli_wrong_call (error, "%s", cause->message);
  for (DcbContestant *player = shard->trial.players; player < shard->trial.players + DCB_MAX_PLAYERS; player++)
    if (player->level >= DCB_LEVEL_HARD && player->effort == 0)
      player->effort = playouts;
  dcb_shard_play (shard, &run.work);
  return show (call, shard, error);
}

static gboolean
merge (const DcbCall *call, GError **error)
{
  g_autoptr (DcbMerger) merger = dcb_merger_new ();
  g_autoptr (DcbShard) whole = NULL;
  DcbLabRun run;

  if (!dcb_lab_begin (&run, 0, error))
    return FALSE;
  for (int i = 0; i < call->n_files; i++)
    {
      g_autofree char *name = g_filename_display_name (call->files[i]);
      g_autoptr (GBytes) bytes = dcb_cli_read (call->files[i], error);
      DcbShard *shard = bytes != NULL ? dcb_shard_read (bytes, name, error) : NULL;

      if (shard == NULL || !dcb_merger_add (merger, shard, error))
        return FALSE;
    }
  whole = dcb_merger_finish (merger, error);
  if (whole != NULL && examples != NULL && whole->play_version != DCB_PLAY_VERSION)
    g_printerr (
        "%s\n",
        _ ("Earlier computer players played these shards, so the examples have the same deals but may go otherwise"));
  return whole != NULL && show (call, whole, error);
}

const DcbCommand dcb_command_simulate = { "simulate",
                                          "",
                                          N_ ("Let computer players play many games"),
                                          0,
                                          0,
                                          DCB_TAKES_JSON | DCB_TAKES_VARIANT | DCB_TAKES_INTERRUPT,
                                          simulate_options,
                                          simulate };

const DcbCommand dcb_command_merge = {
  "merge",       N_ ("FILE…"), N_ ("Join the --json results of a simulation’s shards"), 1, -1, DCB_TAKES_JSON,
  merge_options, merge
};
