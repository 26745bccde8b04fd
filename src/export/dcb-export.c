#include "dcb-writers.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-files.h"
#include "dcb-text.h"

static GBytes *
write_game (DcbExportJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_game_write (job->chapters[0].game);

  return g_bytes_get_size (bytes) <= DCB_LIMIT_FILE || dcb_fail_limit (error, DCB_LIMIT_FILE) ? g_steal_pointer (&bytes)
                                                                                              : NULL;
}

static GBytes *
write_variant (DcbExportJob *job, GError **error)
{
  const DcbGame *game = job->chapters[0].game;

  return dcb_document_write_variant (
      &(DcbDocument){ .variant = (DcbVariant *) game->rules->variant, .foreign = game->foreign });
}

/* A game by itself becomes a study of one chapter. */
static GBytes *
write_book (const DcbExportJob *job, gboolean as_text, GError **error)
{
  g_autoptr (GPtrArray) chapters = g_ptr_array_new ();
  DcbBook book =
      job->book != NULL ? *job->book : (DcbBook){ job->chapters[0].game->details[DCB_DETAIL_TITLE], (char *) "" };

  for (int i = 0; i < job->n_chapters; i++)
    g_ptr_array_add (chapters, (gpointer) job->chapters[i].game);
  book.chapters = chapters;
  book.foreign = job->options->public ? NULL : book.foreign;
  if (!dcb_book_check (&book, error))
    return NULL;
  return as_text ? dcb_book_write_text (&book, error) : dcb_book_write (&book);
}

static GBytes *
write_study (DcbExportJob *job, GError **error)
{
  return write_book (job, FALSE, error);
}

static GBytes *
write_text (DcbExportJob *job, GError **error)
{
  return job->book != NULL ? write_book (job, TRUE, error) : dcb_game_write_text (job->chapters[0].game, error);
}

enum
{
  OF_FILES = DCB_OPTION_PUBLIC | DCB_OPTION_COMPUTER,
  OF_PICTURES = DCB_OPTION_PUBLIC | DCB_OPTION_NUMBERS | DCB_OPTION_CHAINS,
  OF_PAGES = OF_FILES | OF_PICTURES | DCB_OPTION_SUMMARY | DCB_OPTION_DIAGRAMS
};

const DcbExportFormat dcb_export_formats[] = {
  { ".html", N_ ("Web Page"), dcb_write_html, OF_PAGES, .holds_study = TRUE },
  { ".pdf", N_ ("PDF Document"), dcb_write_pdf, OF_PAGES | DCB_OPTION_WORKSHEET, .holds_study = TRUE },
  { ".txt", N_ ("Move List"), write_text, OF_FILES, .holds_study = TRUE },
  { ".png", N_ ("PNG Picture"), dcb_write_png, OF_PICTURES, .one_position = TRUE },
  { ".svg", N_ ("SVG Picture"), dcb_write_svg, OF_PICTURES, .one_position = TRUE },
  { ".dcbg", N_ ("Game File"), write_game, OF_FILES },
  { ".dcbv", N_ ("Variant File"), write_variant, DCB_OPTION_PUBLIC },
  { "." DCB_BOOK_SUFFIX, N_ ("Study File"), write_study, OF_FILES, .holds_study = TRUE },
  { NULL },
};

const DcbExportFormat *
dcb_export_format_find (const char *name, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *shown = g_filename_display_basename (name);
  g_autoptr (GString) known = g_string_new (NULL);

  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    {
      if (g_str_has_suffix (lower, format->extension))
        return format;
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", format->extension);
    }
  dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” must end in one of %s"), shown, known->str);
  return NULL;
}

guint
dcb_export_options_that_matter (const DcbGame *game)
{
  guint options = DCB_OPTION_DIAGRAMS | DCB_OPTION_NUMBERS | DCB_OPTION_CHAINS |
                  (dcb_rules_have_cards (game->rules) ? DCB_OPTION_PUBLIC : 0) |
                  (dcb_game_is_puzzle (game) ? DCB_OPTION_WORKSHEET : 0);

  for (const DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root))
    {
      const DcbNotes *notes = dcb_node_notes (node);

      if (notes->evaluation.certainty != DCB_UNEVALUATED)
        return options | DCB_OPTION_COMPUTER | DCB_OPTION_SUMMARY;
      if (notes->comment[DCB_BY_COMPUTER] != NULL || notes->mark_by == DCB_BY_COMPUTER ||
          node->author == DCB_BY_COMPUTER)
        options |= DCB_OPTION_COMPUTER;
    }
  return options;
}

/* Takes the job. */
static GBytes *
run (DcbExportJob *taken, const DcbExportFormat *format, GError **error)
{
  g_autoptr (DcbExportJob) job = taken;
  g_autoptr (GBytes) bytes = NULL;

  if (!dcb_export_job_is_stopped (job) && (bytes = format->write (job, error)) == NULL)
    return NULL;
  if (!dcb_export_job_is_stopped (job))
    return g_steal_pointer (&bytes);
  dcb_fail (error, DCB_ERROR_STOPPED, _ ("Stopped, and nothing was written"));
  return NULL;
}

GBytes *
dcb_export (const DcbGame *game, const DcbExportFormat *format, const DcbExportOptions *options, GError **error)
{
  return run (dcb_export_job_new (NULL, &game, 1, format, options), format, error);
}

GBytes *
dcb_export_book (const DcbBook *book, const DcbExportFormat *format, const DcbExportOptions *options, GError **error)
{
  const DcbGame *const *games = (const DcbGame *const *) book->chapters->pdata;
  int count = (int) book->chapters->len;

  if (count == 0 && format->write != write_study && format->write != write_text)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("this study has no chapters"));
  else if (count > 1 && !format->holds_study)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("a %s file holds only one game"), format->extension);
  else
    return run (dcb_export_job_new (book, games, count, format, options), format, error);
  return NULL;
}
