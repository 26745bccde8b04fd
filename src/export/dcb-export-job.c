#include "dcb-export-job.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-diagram.h"
#include "dcb-posing.h"
#include "dcb-words.h"

enum
{
  MOST_TURNING_POINTS = 12
};

void
dcb_export_job_plan (DcbExportJob *job, gint64 steps, double part)
{
  job->from = job->until;
  job->until += part * (1 - job->from);
  job->steps = MAX (steps, 1);
  job->done = 0;
}

gboolean
dcb_export_job_is_stopped (const DcbExportJob *job)
{
  return job->options->stop != NULL && g_atomic_int_get (job->options->stop);
}

gboolean
dcb_export_job_step (DcbExportJob *job)
{
  job->done = MIN (job->done + 1, job->steps);
  if (job->options->progress != NULL)
    job->options->progress (job->from + (job->until - job->from) * (double) job->done / (double) job->steps,
                            job->options->progress_data);
  return !dcb_export_job_is_stopped (job);
}

void
dcb_export_job_overlay (const DcbExportJob *job, const DcbNode *node, DcbOverlay *overlay)
{
  overlay->chains = job->options->chains;
  if (job->options->numbers)
    dcb_overlay_add_numbers (overlay, node);
  if (!job->options->public || !(dcb_node_notes (node)->secret & DCB_SECRET_NOTES))
    dcb_overlay_add_drawings (overlay, node);
}

GPtrArray *
dcb_export_job_turning_points (const DcbExportJob *job, const DcbExportChapter *chapter)
{
  if (job->options->no_automatic_diagrams || job->options->no_computer || chapter->posed != NULL)
    return g_ptr_array_new ();
  return dcb_analysis_turning_points (chapter->game, chapter->game->root, MOST_TURNING_POINTS);
}

static DcbGame *
own_copy (DcbExportChapter *chapter)
{
  if (chapter->copy == NULL)
    chapter->game = chapter->copy = dcb_game_copy (chapter->game);
  return chapter->copy;
}

/* A line of the computer's that a person has added to stays, as the person's. */
static void
remove_computer (DcbGame *game, gboolean keep_figures)
{
  game->luck = keep_figures ? game->luck : (DcbLuck){ 0 };
  for (DcbNode *node = game->root, *after; node != NULL; node = after)
    {
      const DcbNotes *notes = dcb_node_notes (node);
      DcbNotes kept = dcb_notes_by_person (notes);

      if (dcb_node_is_suggestion (node))
        {
          after = dcb_node_walk_past (node, game->root);
          dcb_game_delete (game, node);
          continue;
        }
      if (keep_figures)
        {
          kept.evaluation = notes->evaluation;
          kept.rejected = notes->rejected;
          memcpy (kept.judgement, notes->judgement, sizeof kept.judgement);
        }
      if (node->notes != NULL)
        dcb_game_set_notes (game, node, &kept, NULL);
      node->author = DCB_BY_PERSON;
      after = dcb_node_walk (node, game->root);
    }
}

/* Leaves one way to the puzzle's position, and its answer after it if it has one. */
static void
pose (DcbExportChapter *chapter, const int *stop)
{
  g_autoptr (DcbAnswerSheet) sheet = dcb_answer_sheet_new (chapter->game, stop, NULL);
  DcbGame *game;
  DcbNode *posed;
  DcbNotes notes;

  if (sheet != NULL)
    {
      g_clear_pointer (&chapter->copy, dcb_game_free);
      chapter->game = chapter->copy = g_steal_pointer (&sheet->game);
      chapter->eyes = chapter->eyes == DCB_EYES_ALL ? sheet->eyes : chapter->eyes;
      chapter->other_answers = g_steal_pointer (&sheet->others);
    }
  game = own_copy (chapter);
  posed = sheet != NULL ? (DcbNode *) sheet->posed : dcb_game_puzzle_node (game);
  notes = (DcbNotes){ .comment[DCB_BY_PERSON] = dcb_node_notes (posed)->comment[DCB_BY_PERSON] };
  for (DcbNode *node = posed; node->parent != NULL; node = node->parent)
    while (node->sibling != NULL)
      dcb_game_delete (game, node->sibling);
  /* It is then a piece of its own, and no run of captures reaches into the answer. */
  notes.diagram = TRUE;
  dcb_game_set_notes (game, posed, &notes, NULL);
  chapter->posed = posed;
  chapter->goal = g_strdup (sheet != NULL ? sheet->goal : _ ("Find the best move"));
}

/* The position may lie in the middle of a turn. */
static void
skip_to_answer (DcbExportChapter *chapter)
{
  const DcbNode *first = chapter->posed->next;
  int index = first != NULL ? dcb_reading_find (chapter->reading, first) : chapter->n_turns;
  DcbTurnRow *turn = &chapter->reading->turns[index];

  chapter->turns += index;
  chapter->n_turns -= index;
  if (first == NULL)
    return;
  turn->first = first;
  for (; turn->n_pieces > 1 && turn->pieces->first->number < first->number; turn->n_pieces--)
    turn->pieces++;
  if (turn->pieces->first->number < first->number)
    *(DcbPiece *) turn->pieces =
        (DcbPiece){ first, first, .kind = first->move.kind == DCB_MOVE_PASS ? DCB_PIECE_PASS : DCB_PIECE_REFILL };
}

static void
read_chapter (DcbExportChapter *chapter, const int *stop)
{
  gboolean is_puzzle = dcb_game_is_puzzle (chapter->game);

  if (is_puzzle)
    pose (chapter, stop);
  chapter->title = is_puzzle && *chapter->game->details[DCB_DETAIL_TITLE] == '\0'
                       ? g_strdup (_ ("Puzzle"))
                       : dcb_game_display_title (chapter->game);
  chapter->reading = dcb_reading_new (chapter->game, DCB_READ_ALL);
  chapter->turns = chapter->reading->turns;
  chapter->n_turns = chapter->reading->n_turns;
  if (is_puzzle)
    skip_to_answer (chapter);
}

static void
prepare (DcbExportChapter *chapter, const DcbExportFormat *format, const DcbExportOptions *options)
{
  gboolean is_read = (format->options & DCB_OPTION_SUMMARY) != 0;

  /* A picture is painted from the public's view instead, so that it can show any node. */
  if (format->one_position)
    return;
  if (options->public)
    chapter->game = chapter->copy = dcb_game_copy_public (chapter->game);
  if (options->no_computer)
    remove_computer (own_copy (chapter), is_read);
  if (is_read)
    read_chapter (chapter, options->stop);
}

DcbExportJob *
dcb_export_job_new (const DcbBook *book, const DcbGame *const *games, int count, const DcbExportFormat *format,
                    const DcbExportOptions *options)
{
  DcbExportJob *job = g_new (DcbExportJob, 1);
  gboolean on_sheet = options->worksheet && format->options & DCB_OPTION_WORKSHEET;

  *job = (DcbExportJob){ options, book, g_new0 (DcbExportChapter, count) };
  for (int i = 0; i < count; i++)
    job->n_puzzles += dcb_game_is_puzzle (games[i]);
  /* Solving a puzzle takes about as long as writing it. */
  dcb_export_job_plan (job, count, 0.02 + 0.5 * job->n_puzzles / MAX (count, 1));
  while (job->n_chapters < count)
    {
      DcbExportChapter *chapter = &job->chapters[job->n_chapters];

      chapter->game = games[job->n_chapters++];
      chapter->eyes = options->public ? DCB_EYES_PUBLIC : DCB_EYES_ALL;
      if (!on_sheet || dcb_game_is_puzzle (chapter->game))
        prepare (chapter, format, options);
      if (!dcb_export_job_step (job))
        break;
    }
  return job;
}

void
dcb_export_job_free (DcbExportJob *job)
{
  for (int i = 0; i < job->n_chapters; i++)
    {
      g_free (job->chapters[i].title);
      g_free (job->chapters[i].goal);
      g_free (job->chapters[i].other_answers);
      dcb_reading_free (job->chapters[i].reading);
      g_clear_pointer (&job->chapters[i].copy, dcb_game_free);
    }
  g_free (job->chapters);
  g_free (job);
}
