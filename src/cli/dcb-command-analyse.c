#include <glib/gi18n.h>
#include <stdio.h>
#include <time.h>

#include "dcb-analysis-report.h"
#include "dcb-commands.h"
#include "dcb-error.h"
#include "dcb-export-flags.h"
#include "dcb-overwrite.h"

/* Parts of --time. */
static const double FOR_LUCK = 0.05, FOR_LEAVING = 0.08;

enum
{
  MOST_EFFORT = 100000000,
  MOST_THREADS = 256,
  WRITING_GROWTH = 4, /* an analysed game takes up to this many times as long to write */
};

static char *seed_text, *effort_text, *time_text, *threads_text, *move_text;
static gboolean open_hands;

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The same seed and effort give the same analysis"), N_ ("N") },
  { "effort", 0, 0, G_OPTION_ARG_STRING, &effort_text,
    N_ ("Playouts for a first look at each move; the default suits the variant"), N_ ("N") },
  { "time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_ ("End within this time, with what has been found by then"),
    N_ ("SECONDS") },
  { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_text, N_ ("How many threads to use; one for each core by default"),
    N_ ("N") },
  { "open-hands", 0, 0, G_OPTION_ARG_NONE, &open_hands, N_ ("Judge a finished game with every hand in sight too"),
    NULL },
  { "move", 0, 0, G_OPTION_ARG_STRING, &move_text,
    N_ ("Keep thinking about this one move, until --time, Ctrl-C or an exact answer"), N_ ("N") },
  DCB_FORCE_OPTION,
  { NULL },
};

typedef struct
{
  DcbAnalysisOptions how;
  double seconds;
  int move; /* 0 for the whole game */
  DcbSummary summary;
} Request;

static gboolean
read_options (Request *request, GError **error)
{
  int effort = 0;

  if (!dcb_cli_parse_seed (seed_text, &request->how.seed, error) ||
      !dcb_cli_parse_int ("--effort", effort_text, 1, MOST_EFFORT, &effort, error) ||
      !dcb_cli_parse_seconds ("--time", time_text, &request->seconds, error) ||
      !dcb_cli_parse_int ("--threads", threads_text, 1, MOST_THREADS, &request->how.threads, error) ||
      !dcb_cli_parse_int ("--move", move_text, 1, G_MAXUINT16, &request->move, error))
    return FALSE;
  request->how.effort = effort;
  request->how.open_hands = open_hands;
  return TRUE;
}

static gboolean
show_progress (const DcbFinding *finding, gpointer data, GError **error)
{
  dcb_cli_progress (finding->rough ? _ ("A first look: %d of %d") : _ ("Analysing: %d of %d"), finding->done,
                    finding->total);
  return TRUE;
}

static gboolean
show_figures (const DcbFinding *finding, gpointer game, GError **error)
{
  g_autofree char *figures =
      dcb_describe_figures (game, dcb_node_seek (((DcbGame *) game)->root, finding->number), DCB_EYES_ALL);

  dcb_cli_progress ("%s", g_strdelimit (figures, "\n", ' '));
  return TRUE;
}

/* As a game file, unless the name asks for another picture or account of the game. */
static GBytes *
write_game (const DcbGame *game, const char *path, GError **error)
{
  const DcbExportFormat *format = dcb_export_format_find (path, NULL);

  if (format == NULL || g_str_equal (format->extension, ".dcbv"))
    return dcb_game_write (game);
  return dcb_export (game, format, &dcb_cli_export_options, error);
}

static gint64
time_writing (const DcbGame *game, const char *path)
{
  gint64 before = g_get_monotonic_time ();

  g_bytes_unref (write_game (game, path, NULL));
  return g_get_monotonic_time () - before;
}

/* Writing is tried out to see how long it takes, twice if there is time, since the first try loads the fonts. */
static gint64
find_deadline (const DcbGame *game, const char *path, gint64 started, double seconds)
{
  gint64 allowed = (gint64) (MIN (seconds, 1e9) * (1 - FOR_LEAVING) * G_USEC_PER_SEC);
  gint64 writing = time_writing (game, path);

  if (WRITING_GROWTH * writing < allowed)
    writing = time_writing (game, path);
  return started + allowed - WRITING_GROWTH * writing;
}

static gboolean
analyse (Request *request, DcbGame *game, GError **error)
{
  DcbAnalysisOptions luck = request->how;
  int last = dcb_node_last (game->root)->number;

  if (request->move > last)
    return dcb_fail (
        error, DCB_ERROR_INVALID,
        ngettext ("There is no move %d: the game has %d move", "There is no move %d: the game has %d moves", last),
        request->move, last);
  if (request->move > 0)
    return dcb_analysis_dwell (game, dcb_node_seek (game->root, request->move), &request->how, show_figures, game,
                               error);
  if (luck.deadline != 0)
    luck.deadline -= (gint64) ((1 - FOR_LUCK) * (double) (luck.deadline - g_get_monotonic_time ()));
  if (!dcb_game_is_picking (game))
    dcb_summary_weigh_deal (&request->summary, game, &luck, NULL);
  dcb_summary_store_luck (&request->summary, game);
  return dcb_analysis_annotate (game, &request->how, show_progress, NULL, error);
}

static gboolean
run (const DcbCall *call, GError **error)
{
  gint64 started = g_get_monotonic_time () - (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
  Request request = { .how.stop = &dcb_cli_interrupted };
  g_autoptr (GError) cause = NULL;
  g_autoptr (DcbGame) game = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gboolean complete;

  if (!read_options (&request, error) || !dcb_cli_check_export_flags (dcb_export_format_find (call->files[1], NULL), error) ||
      (game = dcb_cli_load_game_for (call->files[0], call->files[1], error)) == NULL ||
      !dcb_cli_check_folder (call->files[1], error))
    return FALSE;
  if (request.seconds > 0)
    request.how.deadline = find_deadline (game, call->files[1], started, request.seconds);
  complete = analyse (&request, game, &cause);
  dcb_cli_progress_clear ();
  if (!complete && !g_error_matches (cause, DCB_ERROR, DCB_ERROR_STOPPED))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  bytes = write_game (game, call->files[1], error);
  if (bytes == NULL || !dcb_cli_save (call->files[1], bytes, error))
    return FALSE;
  dcb_summary_count (&request.summary, game, game->root);
  if (call->json)
    dcb_cli_print_analysis_json (game, &request.summary, complete);
  else if (request.move > 0)
    dcb_cli_print_verdict (game, dcb_node_seek (game->root, request.move));
  else
    dcb_cli_print_analysis (game, &request.summary);
  if (complete || request.move > 0)
    return TRUE;
  if (g_atomic_int_get (&dcb_cli_interrupted))
    return dcb_fail (error, DCB_ERROR_STOPPED, _ ("The analysis was stopped; what it had found has been written"));
  g_printerr ("%s\n", _ ("The time ran out, so some moves have had only a rough look, or none"));
  return TRUE;
}

const DcbCommand dcb_command_analyse = { "analyse",
                                         N_ ("GAME OUT"),
                                         N_ ("Write a game with evaluations, marks and better moves"),
                                         2,
                                         2,
                                         DCB_TAKES_JSON | DCB_TAKES_INTERRUPT | DCB_TAKES_EXPORT,
                                         options,
                                         run };
