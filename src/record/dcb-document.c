/* Tells what a file is, and hands it to its reader. */
#include "dcb-files.h"

#include <glib/gi18n.h>

#include "dcb-caveats.h"
#include "dcb-encoding.h"
#include "dcb-error.h"
#include "dcb-foreign.h"
#include "dcb-game-position.h"
#include "dcb-import.h"
#include "dcb-text.h"
#include "dcb-xml-writer.h"
#include "dcb-xml.h"

enum
{
  LONGEST_MESSAGE = 400 /* characters: a message may quote a great deal of a bad file */
};

/* Every document that is read is one of these. */
typedef struct
{
  DcbDocument document;
  GArray *faults;     /* of DcbSkippedGame */
  GPtrArray *skipped; /* their messages */
  const char *doubt;
} Reading;

static gboolean
is_xml (GBytes *bytes)
{
  gsize size, at = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  while (at < size && g_ascii_isspace (data[at]))
    at++;
  return at < size && data[at] == '<';
}

static void
clear_fault (gpointer fault)
{
  g_error_free (((DcbSkippedGame *) fault)->error);
}

static DcbDocument *
document_new (void)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->document.games = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_game_free);
  reading->faults = g_array_new (FALSE, FALSE, sizeof (DcbSkippedGame));
  g_array_set_clear_func (reading->faults, clear_fault);
  reading->skipped = g_ptr_array_new_with_free_func (g_free);
  return &reading->document;
}

/* Takes the book. */
static void
hold_book (DcbDocument *document, DcbBook *book)
{
  document->book = book;
  g_ptr_array_unref (document->games);
  document->games = g_ptr_array_ref (book->chapters);
}

static gboolean
parse_xml (DcbDocument *document, DcbXmlReader *reader, GBytes *bytes, gboolean is_utf8, GError **error)
{
  gboolean read;

  dcb_preamble_init (&reader->preamble);
  read = dcb_xml_parse (reader, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), is_utf8, error);
  document->native = TRUE;
  document->foreign = reader->foreign;
  if (reader->in_chapter)
    dcb_book_blame (reader->book->chapters->len, reader->preamble.details[DCB_DETAIL_TITLE].text, error);
  if (reader->book != NULL)
    hold_book (document, reader->book);
  if (reader->game != NULL)
    g_ptr_array_add (document->games, reader->game);
  else if (reader->book == NULL)
    document->variant = g_steal_pointer (&reader->preamble.variant);
  dcb_builder_free (reader->builder);
  dcb_preamble_clear (&reader->preamble);
  return read;
}

/* Saving must not replace a file that opens with one that does not. */
static gboolean
check_copy_opens (const DcbDocument *document, gboolean drafting, GError **error)
{
  g_autoptr (GBytes) bytes = document->book != NULL     ? dcb_book_write (document->book)
                             : document->games->len > 0 ? dcb_game_write (document->games->pdata[0])
                                                        : dcb_document_write_variant (document);
  g_autoptr (DcbDocument) copy = document_new ();
  g_autoptr (GError) cause = NULL;

  return parse_xml (copy, &(DcbXmlReader){ .drafting = drafting }, bytes, TRUE, &cause) ||
         dcb_fail (error, DCB_ERROR_LIMIT, _ ("once saved, this file would not open again: %s"), cause->message);
}

static gboolean
read_xml (DcbDocument *document, GBytes *bytes, gboolean is_utf8, gboolean drafting, int *line, GError **error)
{
  DcbXmlReader reader = { .line = 1, .drafting = drafting };
  gboolean read = parse_xml (document, &reader, bytes, is_utf8, error);

  *line = read ? 0 : reader.line;
  return read && (!reader.near_limit || check_copy_opens (document, drafting, error));
}

static gboolean
read_plain_text (DcbDocument *document, GBytes *bytes, int *line, GError **error)
{
  g_autofree char *text = dcb_decode_text (bytes, line, error);
  Reading *reading = (Reading *) document;
  DcbGame *game;

  if (text == NULL)
    return FALSE;
  *line = 1;
  if (dcb_is_book_text (text))
    {
      DcbBook *book = dcb_book_read_text (text, line, error);

      if (book != NULL)
        hold_book (document, book);
      return book != NULL;
    }
  if (dcb_is_golem (text))
    return dcb_golem_read (text, document->games, reading->faults, line, error);
  game = dcb_is_dbl (text) ? dcb_dbl_read (text, &reading->doubt, line, error) : dcb_text_read (text, line, error);
  if (game != NULL)
    g_ptr_array_add (document->games, game);
  return game != NULL;
}

static void
report (GError **error, const GError *cause, const char *name, int line)
{
  g_autofree char *message = g_strdelimit (dcb_text_clean (cause->message), "\r\n", ' ');
  gboolean cut = g_utf8_strlen (message, -1) > LONGEST_MESSAGE;
  g_autofree char *place = line > 0 ? g_strdup_printf ("%s:%d", name, line) : g_strdup (name);

  if (cut)
    *g_utf8_offset_to_pointer (message, LONGEST_MESSAGE) = '\0';
  g_set_error (error, cause->domain, cause->code, "%s: %s%s", place, message, cut ? "…" : "");
}

static void
report_skipped (Reading *reading, const char *name)
{
  for (guint i = 0; i < reading->faults->len; i++)
    {
      const DcbSkippedGame *fault = &g_array_index (reading->faults, DcbSkippedGame, i);
      g_autoptr (GError) placed = NULL;

      report (&placed, fault->error, name, fault->line);
      g_ptr_array_add (reading->skipped, g_strdup (placed->message));
    }
}

static DcbDocument *
read_document (GBytes *bytes, const char *name, gboolean drafting, GError **error)
{
  g_autoptr (DcbDocument) document = document_new ();
  g_autoptr (GBytes) decoded = NULL;
  g_autoptr (GError) cause = NULL;
  gboolean is_utf8 = FALSE;
  int line = 0;

  if (g_bytes_get_size (bytes) > DCB_LIMIT_FILE)
    dcb_fail_limit (&cause, DCB_LIMIT_FILE);
  else
    decoded = dcb_decode_unicode (bytes, &is_utf8, &cause);
  if (decoded == NULL || !(is_xml (decoded) ? read_xml (document, decoded, is_utf8, drafting, &line, &cause)
                                            : read_plain_text (document, decoded, &line, &cause)))
    {
      report (error, cause, name, line);
      return NULL;
    }
  report_skipped ((Reading *) document, name);
  if (document->variant == NULL)
    document->variant = document->games->len > 0
                            ? dcb_variant_copy (((DcbGame *) document->games->pdata[0])->rules->variant)
                            : dcb_variant_new ();
  return g_steal_pointer (&document);
}

DcbDocument *
dcb_document_read (GBytes *bytes, const char *name, GError **error)
{
  return read_document (bytes, name, FALSE, error);
}

DcbDocument *
dcb_document_load (GFile *file, char **etag, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_file_read (file, etag, error);
  g_autofree char *name = dcb_file_label (file);

  return bytes != NULL ? dcb_document_read (bytes, name, error) : NULL;
}

const GPtrArray *
dcb_document_get_skipped (const DcbDocument *document)
{
  return ((const Reading *) document)->skipped;
}

const char *
dcb_document_get_doubt (const DcbDocument *document)
{
  return ((const Reading *) document)->doubt;
}

DcbGame *
dcb_document_find_game (const DcbDocument *document, int number, const char *name, GError **error)
{
  const Reading *reading = (const Reading *) document;
  const DcbSkippedGame *faults = (const DcbSkippedGame *) reading->faults->data;
  guint last = document->games->len + reading->faults->len, before = 0;

  while (before < reading->faults->len && faults[before].number < number)
    before++;
  if (number > (int) last)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: there is no game %d: the last is %u"), name, number, last);
  else if (before < reading->faults->len && faults[before].number == number)
    report (error, faults[before].error, name, faults[before].line);
  else
    return document->games->pdata[number - 1 - before];
  return NULL;
}

void
dcb_document_free (DcbDocument *document)
{
  if (document == NULL)
    return;
  dcb_variant_free (document->variant);
  g_ptr_array_unref (document->games);
  dcb_book_free (document->book);
  dcb_foreign_unref (document->foreign);
  g_array_unref (((Reading *) document)->faults);
  g_ptr_array_unref (((Reading *) document)->skipped);
  g_free (document);
}

DcbBook *
dcb_document_steal_book (DcbDocument *document)
{
  g_ptr_array_unref (document->games);
  document->games = g_ptr_array_new ();
  return g_steal_pointer (&document->book);
}

DcbBook *
dcb_book_read (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (DcbDocument) document = dcb_document_read (bytes, name, error);

  if (document != NULL && document->book == NULL)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: this is not a study"), name);
  return document != NULL && document->book != NULL ? dcb_document_steal_book (document) : NULL;
}

/* Both of these free the document, which may be NULL. */
static DcbGame *
take_game (DcbDocument *document, const char *name, GError **error)
{
  DcbGame *game = document != NULL && document->games->len > 0 ? g_ptr_array_steal_index (document->games, 0) : NULL;

  if (document != NULL && game == NULL)
    dcb_fail (error, DCB_ERROR_INVALID,
              document->book != NULL ? _ ("%s: this study has no chapters") : _ ("%s: this is a variant, not a game"),
              name);
  dcb_document_free (document);
  return game;
}

static DcbVariant *
take_variant (DcbDocument *document)
{
  DcbVariant *variant = document != NULL ? g_steal_pointer (&document->variant) : NULL;

  dcb_document_free (document);
  return variant;
}

DcbGame *
dcb_game_read (GBytes *bytes, const char *name, GError **error)
{
  return take_game (dcb_document_read (bytes, name, error), name, error);
}

DcbGame *
dcb_game_read_draft (GBytes *bytes, const char *name, GError **error)
{
  return take_game (read_document (bytes, name, TRUE, error), name, error);
}

DcbGame *
dcb_game_load (GFile *file, char **etag, GError **error)
{
  g_autofree char *name = dcb_file_label (file);

  return take_game (dcb_document_load (file, etag, error), name, error);
}

DcbVariant *
dcb_variant_read (GBytes *bytes, const char *name, GError **error)
{
  return take_variant (dcb_document_read (bytes, name, error));
}

DcbVariant *
dcb_variant_read_draft (GBytes *bytes, const char *name, GError **error)
{
  return take_variant (read_document (bytes, name, TRUE, error));
}

DcbVariant *
dcb_variant_load (GFile *file, char **etag, GError **error)
{
  return take_variant (dcb_document_load (file, etag, error));
}

GBytes *
dcb_document_write_variant (const DcbDocument *document)
{
  return dcb_xml_write_variant (document->variant, document->foreign);
}

static gboolean
save_xml (GFile *file, GBytes *bytes, char **etag, GError **error)
{
  return g_bytes_get_size (bytes) <= DCB_LIMIT_FILE ? dcb_file_write (file, bytes, etag, error)
                                                    : dcb_fail_limit (error, DCB_LIMIT_FILE);
}

gboolean
dcb_game_save (const DcbGame *game, GFile *file, char **etag, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_game_write (game);

  return dcb_variant_check_text (game->rules->variant, error) && save_xml (file, bytes, etag, error);
}

gboolean
dcb_variant_save (const DcbVariant *variant, GFile *file, char **etag, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, error);
  /* A variant does not carry foreign XML around, so take that from the file that it replaces. */
  g_autoptr (DcbDocument) old = dcb_document_load (file, NULL, NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (rules == NULL || !dcb_variant_check_text (variant, error))
    return FALSE;
  bytes = dcb_xml_write_variant (variant, old != NULL ? old->foreign : NULL);
  return save_xml (file, bytes, etag, error);
}
