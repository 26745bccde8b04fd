/* Puzzles in a PDF: as a chapter, as a worksheet, and their answers. */
#include "dcb-booklet-parts.h"

#include <glib/gi18n.h>

#include "dcb-diagram.h"
#include "dcb-page-words.h"

enum
{
  WRITING_LINE = 19
};

static void
paint_blank (DcbBooklet *booklet, const char *label, double left, double right)
{
  double width;

  dcb_set_colour (booklet->cr, booklet->theme->soft_ink, 1);
  width = dcb_paint_text (booklet->cr, label, left, WRITING_LINE - 5, (DcbTextStyle){ 8.5, 0, (right - left) / 2 }).x;
  dcb_stroke_between (booklet->cr, (DcbPoint){ left + width + DCB_PAGE_GAP, WRITING_LINE - 1 },
                      (DcbPoint){ right, WRITING_LINE - 1 }, 0.35);
}

static void
paint_name_line (DcbBooklet *booklet, gpointer data)
{
  double parting = 0.68 * booklet->width;

  paint_blank (booklet, _ ("Name"), 0, parting - DCB_PAGE_INDENT);
  paint_blank (booklet, _ ("Date"), parting, booklet->width);
}

static void
paint_answer_line (DcbBooklet *booklet, gpointer data)
{
  paint_blank (booklet, _ ("Answer"), 0, booklet->width);
}

void
dcb_booklet_write_puzzle (DcbBooklet *booklet, const DcbExportChapter *chapter)
{
  const DcbGame *game = chapter->game;
  gboolean on_sheet = booklet->job->options->worksheet;
  const char *prompt = dcb_node_notes (chapter->posed)->comment[DCB_BY_PERSON];
  DcbOverlay *overlay = g_new0 (DcbOverlay, 1);
  g_autofree char *mover = NULL;
  DcbPosition position;
  DcbPlayers players;

  dcb_players_from_game (&players, game);
  dcb_game_position (game, chapter->posed, &position);
  mover = dcb_describe_mover (game, &position);
  overlay->chains = booklet->job->options->chains;
  dcb_booklet_write_seat (booklet, players.colour[dcb_position_chooser (&position)],
                          (DcbParagraph){ DCB_TYPEFACE_SIDE_MOVES, mover, .leads = TRUE }, chapter->goal);
  dcb_booklet_add_board (
      booklet, (DcbPlate){ game, chapter->posed, overlay, NULL, booklet->job->n_chapters > 1 || on_sheet, TRUE });
  dcb_booklet_add_seats (booklet, game, chapter->posed, chapter->eyes, TRUE, prompt != NULL || on_sheet);
  dcb_booklet_write_paragraph (booklet, (DcbParagraph){ DCB_TYPEFACE_COMMENT, .leads = on_sheet, .whole = TRUE },
                               prompt);
  if (on_sheet)
    dcb_booklet_add (booklet, (DcbBlock){ WRITING_LINE, FALSE, paint_answer_line });
  if (booklet->job->n_chapters > 1)
    dcb_booklet_keep_together (booklet);
}

void
dcb_booklet_begin_puzzle (DcbBooklet *booklet, const DcbGame *game, int *free_columns)
{
  if (*free_columns == 0 || dcb_booklet_is_wide (game))
    {
      *free_columns = dcb_booklet_is_wide (game) ? 1 : 2;
      dcb_booklet_space (booklet, DCB_PAGE_GAP);
      dcb_booklet_set_columns (booklet, *free_columns);
    }
  --*free_columns;
}

/* A worksheet counts its puzzles, and a study its chapters. */
static void
write_heading (DcbBooklet *booklet, const DcbExportChapter *chapter, int puzzle)
{
  const DcbExportJob *job = booklet->job;
  g_autofree char *heading = g_strdup_printf (
      "%d. %s", job->options->worksheet ? puzzle : (int) (chapter - job->chapters) + 1, chapter->title);

  dcb_booklet_write (booklet, DCB_TYPEFACE_HEADING, job->n_chapters > 1 ? heading : chapter->title);
}

void
dcb_booklet_write_worksheet (DcbBooklet *booklet)
{
  DcbExportJob *job = booklet->job;
  int count = 0, free_columns = 0;

  dcb_booklet_add (booklet, (DcbBlock){ WRITING_LINE, FALSE, paint_name_line });
  for (const DcbExportChapter *chapter = job->chapters; chapter < job->chapters + job->n_chapters; chapter++)
    {
      if (chapter->posed == NULL)
        continue;
      dcb_booklet_begin_puzzle (booklet, chapter->game, &free_columns);
      write_heading (booklet, chapter, ++count);
      dcb_booklet_write_puzzle (booklet, chapter);
      if (!dcb_export_job_step (job))
        return;
    }
}

/* In one column. Of an answer that is too long for that, the diagram keeps the last line. */
static void
write_answer (DcbBooklet *booklet, const DcbExportChapter *chapter, int puzzle)
{
  guint heading = booklet->n_added, last_line;

  write_heading (booklet, chapter, puzzle);
  if (chapter->n_turns == 0)
    dcb_booklet_write (booklet, DCB_TYPEFACE_COMMENT, dcb_no_answer ());
  dcb_booklet_write_turns (booklet, chapter);
  if (chapter->other_answers != NULL)
    dcb_booklet_write (booklet, DCB_TYPEFACE_COMMENT, chapter->other_answers);
  last_line = booklet->n_added - 1;
  if (chapter->n_turns > 0 && !booklet->job->options->no_automatic_diagrams)
    dcb_booklet_add_outcome (booklet, chapter->game, chapter->posed->next, _ ("The answer, numbered in order"));
  dcb_booklet_bind (booklet, last_line);
  dcb_booklet_bind (booklet, heading);
}

void
dcb_booklet_write_answers (DcbBooklet *booklet)
{
  DcbExportJob *job = booklet->job;
  int count = 0, columns = 0;

  for (const DcbExportChapter *chapter = job->chapters; chapter < job->chapters + job->n_chapters; chapter++)
    {
      if (chapter->posed == NULL)
        continue;
      if (columns != (dcb_booklet_is_wide (chapter->game) ? 1 : 2))
        {
          columns = dcb_booklet_is_wide (chapter->game) ? 1 : 2;
          dcb_booklet_set_columns (booklet, columns);
        }
      write_answer (booklet, chapter, ++count);
      if (dcb_export_job_is_stopped (job))
        return;
    }
}
