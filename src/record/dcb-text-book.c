/* Cuts a study's text into its chapters' move lists. */
#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-text.h"

/* What follows the key and its colon, if the line starts with them. */
static const char *
value_of (const char *line, const char *key)
{
  DcbLabel label = dcb_line_label (line);

  return label.has_colon && g_ascii_strcasecmp (label.word, key) == 0 ? label.value : NULL;
}

static char *
take_line (const char *value)
{
  g_autofree char *rest = g_strndup (value, strcspn (value, "\n"));

  return dcb_text_take_value (rest);
}

static const char *
skip_blank_lines (const char *at, int *line)
{
  for (; *at != '\0' && dcb_line_is_blank (at); ++*line)
    at = dcb_line_next (at);
  return at;
}

gboolean
dcb_is_book_text (const char *text)
{
  return value_of (skip_blank_lines (text, &(int){ 0 }), "Study") != NULL;
}

/* Returns the first chapter's line. A line that is no heading carries on the one above. */
static const char *
read_cover (DcbBook *book, const char *at, int *line, GError **error)
{
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) about = g_string_new (NULL);
  g_autofree char *title_value = NULL;
  g_autofree char *about_value = NULL;
  GString *in_hand = title;

  for (const char *first = at; *at != '\0' && value_of (at, "Chapter") == NULL; at = dcb_line_next (at), ++*line)
    {
      const char *value = at == first ? value_of (at, "Study") : value_of (at, "About");

      if (value == NULL && (dcb_line_label (at).key != NULL || dcb_line_is_first_move (at)))
        {
          dcb_fail (error, DCB_ERROR_INVALID, _ ("each game of a study must follow a “Chapter:” line"));
          return NULL;
        }
      if (value != NULL && at != first)
        in_hand = about;
      if (value == NULL && !dcb_line_is_blank (at))
        value = at;
      if (value != NULL)
        g_string_append_len (g_string_append_c (in_hand, ' '), value, (gssize) strcspn (value, "\n"));
    }
  title_value = dcb_text_take_value (title->str);
  about_value = dcb_text_take_value (about->str);
  return dcb_book_describe (book, title_value, about_value, error) ? at : NULL;
}

/* A comment may hold anything, but a heading's brace starts none. */
static const char *
find_next_chapter (const char *at, int *line)
{
  gboolean in_headings = TRUE;

  for (at = skip_blank_lines (at, line); *at != '\0' && value_of (at, "Chapter") == NULL; ++*line)
    {
      in_headings &= !dcb_line_is_blank (at);
      while (!in_headings && *(at += strcspn (at, "{\n")) == '{')
        at = dcb_skip_comment (at, line);
      at = dcb_line_next (at);
    }
  return at;
}

static char *
find_title (const char *chapter)
{
  for (const char *at = skip_blank_lines (chapter, &(int){ 0 }); !dcb_line_is_blank (at); at = dcb_line_next (at))
    if (value_of (at, "Title") != NULL)
      return take_line (value_of (at, "Title"));
  return NULL;
}

DcbBook *
dcb_book_read_text (const char *text, int *line, GError **error)
{
  g_autoptr (DcbBook) book = dcb_book_new (NULL);
  const char *at = read_cover (book, skip_blank_lines (text, line), line, error);
  DcbBulk bulk = { 0 };

  while (at != NULL && *at != '\0')
    {
      const char *start = dcb_line_next (at);
      int heading_line = (*line)++, line_within = 1;
      g_autofree char *chapter = NULL;
      g_autoptr (DcbGame) game = NULL;

      at = find_next_chapter (start, line);
      chapter = g_strndup (start, at - start);
      game = dcb_text_read (chapter, &line_within, error);
      bulk.moves += game != NULL ? game->n_moves : 0;
      if (game == NULL || !dcb_bulk_check (bulk, book->chapters->len + 1, error))
        {
          g_autofree char *title = find_title (chapter);

          *line = heading_line + line_within;
          dcb_book_blame (book->chapters->len, title, error);
          return NULL;
        }
      g_ptr_array_add (book->chapters, g_steal_pointer (&game));
    }
  return at != NULL && dcb_book_check (book, error) ? g_steal_pointer (&book) : NULL;
}
