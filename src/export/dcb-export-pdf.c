/* A game, a study or a worksheet as a PDF: its title, contents, chapters and answers. */
#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "dcb-booklet-parts.h"
#include "dcb-error.h"
#include "dcb-page-words.h"
#include "dcb-writers.h"

enum
{
  MOST_DIAGRAMS = 3000,
  GAME_ROOM = 340, /* a chapter starts on a new page if less is left */
  POSITION_ROOM = 280,
  CONTENTS_ROW = 17,
  CONTENTS_MARGIN = 50,
  LONGEST_BOOKMARK = 120
};

/* A chapter, or the answers. */
typedef struct
{
  char *heading;
  int page; /* known once the pages have been rehearsed */
  int index;
} Section;

static void
clear_section (gpointer section)
{
  g_free (((Section *) section)->heading);
}

static GArray *
list_sections (const DcbExportJob *job)
{
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (Section));

  g_array_set_clear_func (sections, clear_section);
  for (int i = 0; i < job->n_chapters + (job->n_puzzles > 0); i++)
    {
      Section section = { .index = i };

      if (i == job->n_chapters)
        section.heading = g_strdup (job->n_puzzles == 1 ? _ ("Answer") : _ ("Answers"));
      else if (job->book == NULL || job->chapters[i].title == NULL)
        section.heading = g_strdup (job->chapters[i].title);
      else
        section.heading = g_strdup_printf ("%d. %s", i + 1, job->chapters[i].title);
      g_array_append_val (sections, section);
    }
  return sections;
}

static void
paint_bookmark (DcbBooklet *booklet, gpointer data)
{
  const Section *section = data;
  g_autofree char *link = g_strdup_printf ("dest='section-%d'", section->index + 1);
  g_autofree char *name =
      g_utf8_substring (section->heading, 0, MIN (g_utf8_strlen (section->heading, -1), LONGEST_BOOKMARK));
  double x = 0, y = 0;
  g_autofree char *place = NULL;

  cairo_user_to_device (booklet->cr, &x, &y);
  place = g_strdup_printf ("name='section-%d' x=0 y=%d", section->index + 1, (int) y - DCB_PAGE_INDENT);
  cairo_identity_matrix (booklet->cr);
  cairo_tag_begin (booklet->cr, CAIRO_TAG_DEST, place);
  cairo_tag_end (booklet->cr, CAIRO_TAG_DEST);
  cairo_pdf_surface_add_outline (cairo_get_target (booklet->cr), CAIRO_PDF_OUTLINE_ROOT, name, link, 0);
}

static void
begin_section (DcbBooklet *booklet, Section *section, double room)
{
  dcb_booklet_space (booklet, 2.5 * DCB_PAGE_INDENT);
  dcb_booklet_set_columns (booklet, 1);
  dcb_booklet_make_room (booklet, room);
  if (booklet->job->book != NULL)
    dcb_booklet_add (booklet, (DcbBlock){ 0, TRUE, paint_bookmark, section, .page = &section->page });
  dcb_booklet_write (booklet,
                     booklet->job->book == NULL && section->index == 0 ? DCB_TYPEFACE_TITLE : DCB_TYPEFACE_CHAPTER,
                     section->heading);
}

static void
end_heading (DcbBooklet *booklet)
{
  dcb_booklet_space (booklet, DCB_PAGE_GAP);
  dcb_booklet_add_rule (booklet, 0.6, TRUE);
  dcb_booklet_space (booklet, DCB_PAGE_INDENT);
}

static void
paint_contents_row (DcbBooklet *booklet, gpointer data)
{
  const Section *section = data;
  double right = booklet->width - CONTENTS_MARGIN, middle = CONTENTS_ROW / 2.0, x = CONTENTS_MARGIN, y = 0, width;
  g_autofree char *page = g_strdup_printf ("%d", section->page);
  g_autofree char *link = NULL;

  width = dcb_paint_text (booklet->cr, section->heading, x, middle,
                          (DcbTextStyle){ 10, 0, right - x - 3 * DCB_PAGE_INDENT })
              .x;
  dcb_paint_text (booklet->cr, page, right, middle, (DcbTextStyle){ 10, 1 });
  cairo_set_dash (booklet->cr, (double[]){ 0, 3.5 }, 2, 0);
  dcb_stroke_between (booklet->cr, (DcbPoint){ right - 2 * DCB_PAGE_INDENT, middle + 3 },
                      (DcbPoint){ x + width + DCB_PAGE_GAP, middle + 3 }, 0.7);
  cairo_user_to_device (booklet->cr, &x, &y);
  link = g_strdup_printf ("dest='section-%d' rect=[%d %d %d %d]", section->index + 1, (int) x, (int) y,
                          (int) right - CONTENTS_MARGIN, CONTENTS_ROW);
  cairo_identity_matrix (booklet->cr);
  cairo_tag_begin (booklet->cr, CAIRO_TAG_LINK, link);
  cairo_tag_end (booklet->cr, CAIRO_TAG_LINK);
}

static void
write_cover (DcbBooklet *booklet, GArray *sections)
{
  const DcbBook *book = booklet->job->book;
  g_autofree char *summary = dcb_book_summarise (book);
  DcbParagraph inset = { DCB_TYPEFACE_COMMENT, NULL, CONTENTS_MARGIN, CONTENTS_MARGIN };

  dcb_booklet_write (booklet, DCB_TYPEFACE_TITLE, booklet->footer);
  dcb_booklet_write (booklet, DCB_TYPEFACE_OCCASION, summary);
  dcb_booklet_space (booklet, DCB_PAGE_INDENT);
  dcb_booklet_write_paragraph (booklet, inset, book->description);
  inset.typeface = DCB_TYPEFACE_HEADING;
  dcb_booklet_write_paragraph (booklet, inset, _ ("Contents"));
  for (guint i = 0; i < sections->len; i++)
    dcb_booklet_add (booklet,
                     (DcbBlock){ CONTENTS_ROW, FALSE, paint_contents_row, &g_array_index (sections, Section, i) });
}

static void
write_puzzle_chapter (DcbBooklet *booklet, const DcbExportChapter *chapter, Section *section, int *free_columns)
{
  if (section->index == 0 || chapter[-1].posed == NULL)
    dcb_booklet_space (booklet, DCB_PAGE_INDENT);
  dcb_booklet_begin_puzzle (booklet, chapter->game, free_columns);
  dcb_booklet_space (booklet, DCB_PAGE_GAP);
  dcb_booklet_add (booklet, (DcbBlock){ 0, TRUE, paint_bookmark, section, .page = &section->page });
  dcb_booklet_add_rule (booklet, 0.6, TRUE);
  dcb_booklet_write (booklet, DCB_TYPEFACE_HEADING, section->heading);
  dcb_booklet_write_puzzle (booklet, chapter);
}

static void
write_chapter (DcbBooklet *booklet, const DcbExportChapter *chapter, Section *section, int *free_columns)
{
  g_autofree char *occasion = dcb_describe_occasion (chapter->game, FALSE);

  if (chapter->posed != NULL && booklet->job->n_chapters > 1)
    {
      write_puzzle_chapter (booklet, chapter, section, free_columns);
      return;
    }
  *free_columns = 0;
  begin_section (booklet, section, chapter->n_turns > 0 ? GAME_ROOM : POSITION_ROOM);
  dcb_booklet_write (booklet, DCB_TYPEFACE_OCCASION, occasion);
  dcb_booklet_add_players (booklet, chapter->game);
  end_heading (booklet);
  (chapter->posed != NULL ? dcb_booklet_write_puzzle : dcb_booklet_write_game) (booklet, chapter);
}

/* The answers go on pages of their own. */
static void
write_pages (cairo_t *cr, DcbExportJob *job, const char *title, GArray *sections, gboolean rehearsing)
{
  gint64 steps = 0;
  int free_columns = 0;
  DcbBooklet booklet;

  for (int i = 0; i < job->n_chapters; i++)
    steps += 1 + job->chapters[i].n_turns;
  dcb_export_job_plan (job, steps, rehearsing ? 0.2 : 0.95);
  dcb_booklet_init (&booklet, cr, job, title, rehearsing);
  if (job->options->worksheet)
    {
      dcb_booklet_write (&booklet, DCB_TYPEFACE_CHAPTER, title);
      dcb_booklet_write (&booklet, DCB_TYPEFACE_SIDE_MOVES, job->book != NULL ? job->book->description : NULL);
      dcb_booklet_write_worksheet (&booklet);
    }
  else if (job->book != NULL)
    write_cover (&booklet, sections);
  for (int i = 0; i < job->n_chapters && !job->options->worksheet && dcb_export_job_step (job); i++)
    write_chapter (&booklet, &job->chapters[i], &g_array_index (sections, Section, i), &free_columns);
  if (job->n_puzzles > 0)
    {
      begin_section (&booklet, &g_array_index (sections, Section, job->n_chapters), DCB_PAGE_HEIGHT);
      end_heading (&booklet);
      dcb_booklet_write_answers (&booklet);
    }
  dcb_booklet_finish (&booklet);
}

static gboolean
check_content (const DcbExportJob *job, GError **error)
{
  int asked = 0;

  if (job->options->worksheet && job->n_puzzles == 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no puzzle to put on a worksheet"));
  for (const DcbExportChapter *chapter = job->chapters; chapter < job->chapters + job->n_chapters; chapter++)
    for (const DcbTurnRow *turn = chapter->turns; turn < chapter->turns + chapter->n_turns; turn++)
      for (int i = 0; i < turn->n_pieces; i++)
        asked += dcb_node_notes (turn->pieces[i].first)->diagram;
  return asked <= MOST_DIAGRAMS ||
         dcb_fail (error, DCB_ERROR_LIMIT, _ ("too many diagrams are asked for: %d, where a PDF holds %d"), asked,
                   MOST_DIAGRAMS);
}

GBytes *
dcb_write_pdf (DcbExportJob *job, GError **error)
{
  g_autoptr (GArray) sections = list_sections (job);
  const char *title = job->book != NULL ? dcb_book_display_title (job->book) : job->chapters[0].title;
  cairo_surface_t *surface;
  GByteArray *array;
  cairo_t *cr;

  if (!check_content (job, error))
    return NULL;
  array = g_byte_array_new ();
  surface = cairo_pdf_surface_create_for_stream (dcb_stream_to_array, array, DCB_PAGE_WIDTH, DCB_PAGE_HEIGHT);
  cr = cairo_create (surface);
  /* With no date in it, the same game gives the same bytes. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  if (job->book != NULL && !job->options->worksheet)
    write_pages (cr, job, title, sections, TRUE);
  write_pages (cr, job, title, sections, FALSE);
  cairo_destroy (cr);
  return dcb_finish_surface (surface, array, error);
}
