#include "dcb-book.h"

#include <glib/gi18n.h>

#include "dcb-foreign.h"
#include "dcb-game-private.h"

DcbBook *
dcb_book_new (const char *title)
{
  DcbBook *book = g_new0 (DcbBook, 1);

  book->title = dcb_text_clean (title);
  book->description = g_strdup ("");
  book->chapters = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_game_free);
  return book;
}

DcbBook *
dcb_book_copy (const DcbBook *book)
{
  DcbBook *copy = dcb_book_new (NULL);

  dcb_book_describe (copy, book->title, book->description, NULL);
  copy->foreign = dcb_foreign_ref (book->foreign);
  for (guint i = 0; i < book->chapters->len; i++)
    g_ptr_array_add (copy->chapters, dcb_game_copy (book->chapters->pdata[i]));
  return copy;
}

void
dcb_book_free (DcbBook *book)
{
  if (book == NULL)
    return;
  g_free (book->title);
  g_free (book->description);
  g_ptr_array_unref (book->chapters);
  dcb_foreign_unref (book->foreign);
  g_free (book);
}

gboolean
dcb_book_describe (DcbBook *book, const char *title, const char *description, GError **error)
{
  g_autofree char *clean_title = dcb_text_clean (title);
  g_autofree char *clean_description = dcb_text_clean (description);

  if (!dcb_text_check (clean_title, DCB_LIMIT_NAME, error) ||
      !dcb_text_check (clean_description, DCB_LIMIT_COMMENT, error))
    return FALSE;
  g_free (book->title);
  g_free (book->description);
  book->title = g_steal_pointer (&clean_title);
  book->description = g_steal_pointer (&clean_description);
  return TRUE;
}

const char *
dcb_book_display_title (const DcbBook *book)
{
  return book->title[strspn (book->title, " \t\r\n")] != '\0' ? book->title : _ ("Untitled Study");
}

int
dcb_book_count_puzzles (const DcbBook *book)
{
  int count = 0;

  for (guint i = 0; i < book->chapters->len; i++)
    count += dcb_game_is_puzzle (book->chapters->pdata[i]);
  return count;
}

char *
dcb_book_summarise (const DcbBook *book)
{
  int chapters = (int) book->chapters->len, puzzles = dcb_book_count_puzzles (book);
  g_autofree char *all = g_strdup_printf (ngettext ("%d chapter", "%d chapters", chapters), chapters);

  if (puzzles == 0)
    return g_steal_pointer (&all);
  if (puzzles == chapters)
    return g_strdup_printf (ngettext ("%d puzzle", "%d puzzles", puzzles), puzzles);
  /* Translators: %s is "5 chapters" */
  return g_strdup_printf (ngettext ("%s, %d of them a puzzle", "%s, %d of them puzzles", puzzles), all, puzzles);
}

DcbBulk
dcb_chapter_bulk (const DcbGame *chapter)
{
  return (DcbBulk){ chapter->n_moves, dcb_game_measure (chapter) };
}

DcbBulk
dcb_book_cover_bulk (const DcbBook *book)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (GBytes) bytes = dcb_book_write (&(DcbBook){ book->title, book->description, none, book->foreign });

  return (DcbBulk){ 0, g_bytes_get_size (bytes) };
}

gboolean
dcb_bulk_check (DcbBulk bulk, guint chapters, GError **error)
{
  if (chapters > DCB_LIMIT_CHAPTERS)
    return dcb_fail_limit (error, DCB_LIMIT_CHAPTERS);
  if (bulk.moves > DCB_LIMIT_MOVES)
    return dcb_fail_limit (error, DCB_LIMIT_MOVES);
  return bulk.bytes <= DCB_LIMIT_FILE || dcb_fail_limit (error, DCB_LIMIT_FILE);
}

DcbBulk
dcb_book_bulk (const DcbBook *book)
{
  DcbBulk all = dcb_book_cover_bulk (book);

  for (guint i = 0; i < book->chapters->len; i++)
    all = dcb_bulk_add (all, dcb_chapter_bulk (book->chapters->pdata[i]), 1);
  return all;
}

gboolean
dcb_book_check (const DcbBook *book, GError **error)
{
  return dcb_text_check (book->title, DCB_LIMIT_NAME, error) &&
         dcb_bulk_check (dcb_book_bulk (book), book->chapters->len, error);
}

gboolean
dcb_book_blame (guint index, const char *title, GError **error)
{
  enum
  {
    LONGEST_TITLE = 60 /* characters, so that the cause is never cut off */
  };
  g_autofree char *whole = dcb_text_clean (title);
  g_autofree char *start = g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), LONGEST_TITLE));

  if (*start == '\0')
    /* Translators: this and the next come before the cause of an error */
    g_prefix_error (error, _ ("chapter %u: "), index + 1);
  else
    g_prefix_error (error, _ ("chapter %u, “%s”: "), index + 1, start);
  return FALSE;
}
