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
  const char *target;
  DcbGame *game; /* either this or the study */
  DcbBook *book;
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

/* As a game file or a study, unless the name asks for another picture or account of it. */
static GBytes *
write_result (const Request *request, GError **error)
{
  const DcbExportFormat *format = dcb_export_format_find (request->target, NULL);

  if (request->book != NULL)
    return format != NULL ? dcb_export_book (request->book, format, &dcb_cli_export_options, error)
                          : dcb_book_write (request->book);
  if (format == NULL || g_str_equal (format->extension, ".dcbv"))
    return dcb_game_write (request->game);
  return dcb_export (request->game, format, &dcb_cli_export_options, error);
}

static gint64
time_writing (const Request *request)
{
  gint64 before = g_get_monotonic_time ();

  g_bytes_unref (write_result (request, NULL));
  return g_get_monotonic_time () - before;
}

/* Writing is tried out to see how long it takes, twice if there is time, since the first try loads the fonts. */
static gint64
find_deadline (const Request *request, gint64 started)
{
  gint64 allowed = (gint64) (MIN (request->seconds, 1e9) * (1 - FOR_LEAVING) * G_USEC_PER_SEC);
  gint64 writing = time_writing (request);

  if (WRITING_GROWTH * writing < allowed)
    writing = time_writing (request);
  return started + allowed - WRITING_GROWTH * writing;
}

static gboolean
analyse (const Request *request, DcbGame *game, DcbSummary *summary, GError **error)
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
    dcb_summary_weigh_deal (summary, game, &luck, NULL);
  dcb_summary_store_luck (summary, game);
  return dcb_analysis_annotate (game, &request->how, show_progress, NULL, error);
}

/* Each chapter gets an equal share of the time that is left, and what the file's limits leave it. */
static gboolean
analyse_chapters (const Request *request, DcbSummary *summaries, GError **error)
{
  GPtrArray *chapters = request->book->chapters;
  DcbBulk all = dcb_book_bulk (request->book);
  g_autoptr (GError) cause = NULL;

  for (guint i = 0; i < chapters->len && !g_atomic_int_get (&dcb_cli_interrupted); i++)
    {
      DcbGame *game = chapters->pdata[i];
      Request own = *request;
      gint64 now = g_get_monotonic_time ();

      if (dcb_game_is_puzzle (game))
        continue;
      own.how.deadline = own.how.deadline != 0 ? now + (own.how.deadline - now) / (chapters->len - i) : 0;
      own.how.open_hands &= dcb_analysis_can_open_hands (game, NULL);
      game->beside = dcb_bulk_add (all, dcb_chapter_bulk (game), -1);
      if (!analyse (&own, game, &summaries[i], error) && (*error)->code != DCB_ERROR_STOPPED)
        return dcb_book_blame (i, game->details[DCB_DETAIL_TITLE], error);
      if (*error != NULL)
        {
          g_clear_error (&cause);
          cause = g_steal_pointer (error);
        }
      all = dcb_bulk_add (game->beside, dcb_chapter_bulk (game), 1);
    }
  *error = g_steal_pointer (&cause);
  return *error == NULL && dcb_analysis_check (&(DcbAnalysisOptions){ .stop = request->how.stop }, error);
}

static void
print_result (const Request *request, DcbSummary *summaries, gboolean json, gboolean complete)
{
  const DcbGame *game = request->game;

  for (guint i = 0; i < (request->book != NULL ? request->book->chapters->len : 1); i++)
    {
      const DcbGame *each = request->book != NULL ? request->book->chapters->pdata[i] : game;

      dcb_summary_count (&summaries[i], each, each->root);
    }
  if (request->book != NULL && json)
    dcb_cli_print_book_analysis_json (request->book, summaries, complete);
  else if (request->book != NULL)
    dcb_cli_print_book_analysis (request->book, summaries);
  else if (json)
    dcb_cli_print_analysis_json (game, summaries, complete);
  else if (request->move > 0)
    dcb_cli_print_verdict (game, dcb_node_seek (game->root, request->move));
  else
    dcb_cli_print_analysis (game, summaries);
}

/* A study is taken whole, unless only one game is asked for: by --move, or by a format that holds no more. */
static gboolean
takes_book (const Request *request, const DcbDocument *document)
{
  const DcbExportFormat *format = dcb_export_format_find (request->target, NULL);

  return document != NULL && document->book != NULL && request->move == 0 && (format == NULL || format->holds_study);
}

static gboolean
run (const DcbCall *call, GError **error)
{
  gint64 started = g_get_monotonic_time () - (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
  Request request = { .how.stop = &dcb_cli_interrupted, .target = call->files[1] };
  g_autoptr (DcbDocument) document = NULL;
  g_autofree DcbSummary *summaries = NULL;
  g_autoptr (GError) cause = NULL;
  g_autoptr (DcbGame) game = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gboolean complete;

  if (!read_options (&request, error) ||
      !dcb_cli_check_export_flags (dcb_export_format_find (request.target, NULL), error))
    return FALSE;
  document = dcb_cli_load (call->files[0], error);
  if (takes_book (&request, document))
    request.book = document->book;
  else
    request.game = game = dcb_cli_take_game (document, call->files[0], request.target, error);
  if ((request.book == NULL && game == NULL) || !dcb_cli_check_folder (request.target, error))
    return FALSE;
  if (request.seconds > 0)
    request.how.deadline = find_deadline (&request, started);
  summaries = g_new0 (DcbSummary, request.book != NULL ? request.book->chapters->len + 1 : 1);
  complete =
      game != NULL ? analyse (&request, game, summaries, &cause) : analyse_chapters (&request, summaries, &cause);
  dcb_cli_progress_clear ();
  if (!complete && !g_error_matches (cause, DCB_ERROR, DCB_ERROR_STOPPED))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  bytes = write_result (&request, error);
  if (bytes == NULL || !dcb_cli_save (request.target, bytes, error))
    return FALSE;
  print_result (&request, summaries, call->json, complete);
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
