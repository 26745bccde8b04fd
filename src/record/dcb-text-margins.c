#include "dcb-text-margins.h"

const char *
dcb_line_skip_all_quotes (const char *line)
{
  int depth;

  return dcb_line_skip_blanks (dcb_line_skip_quotes (line, G_MAXINT, &depth));
}

const char *
dcb_line_skip_stamp (const char *line)
{
  enum
  {
    LONGEST_STAMP = 120
  };
  const char *at = dcb_line_skip_blanks (line);
  const char *name, *colon;

  if (at[0] != '[' || !g_ascii_isdigit (at[1]))
    return line;
  name = g_strstr_len (at, LONGEST_STAMP, "] ");
  colon = name != NULL ? g_strstr_len (name, LONGEST_STAMP, ": ") : NULL;
  return colon != NULL && memchr (at, '\n', colon - at) == NULL ? colon + 2 : line;
}

const char *
dcb_line_skip_margin (const char *line)
{
  const char *at = dcb_line_skip_all_quotes (dcb_line_skip_stamp (line));

  return at + strspn (at, "`");
}

typedef struct
{
  int depth; /* of the list's first line */
  gboolean is_chat;
  const char *above;
  gboolean has_numbers; /* so far */
  gboolean in_answer;
} Quotation;

/* Of a line with fewer marks than the list: whether no wrap can have pushed it out of the quotation. */
static gboolean
is_set_off (const Quotation *quotation, const char *line)
{
  const char *word = dcb_line_skip_all_quotes (line);
  int depth;
  const char *text_above = dcb_line_skip_quotes (quotation->above, quotation->depth, &depth);

  if (depth < quotation->depth)
    return dcb_line_is_blank (text_above);
  return word + strcspn (word, " \n") - quotation->above < DCB_NARROWEST_WRAP;
}

/* An answer may speak of moves, so only their numbers tell the list's own. */
static void
follow_answers (Quotation *quotation, const char *line, int depth)
{
  const char *at = dcb_line_skip_margin (line);
  gboolean numbered = dcb_is_move_number (at);

  quotation->has_numbers |= numbered;
  if (numbered || *at == '{' || (depth > 0 && depth == quotation->depth))
    quotation->in_answer = FALSE;
  else if (quotation->has_numbers && !quotation->in_answer)
    quotation->in_answer = quotation->is_chat ? dcb_line_skip_stamp (line) > line : is_set_off (quotation, line);
}

/* Only as deep as the first line is quoted, since a comment's own lines may start with “>”. A line that was wrapped
 * after quoting has fewer marks. */
static void
strip_margins (GString *text, Quotation *quotation, gboolean spaced, GByteArray *margins)
{
  for (const char *line = quotation->above; *line != '\0'; quotation->above = line, line = dcb_line_next (line))
    {
      int depth;
      const char *at =
          dcb_line_skip_quotes (quotation->is_chat ? dcb_line_skip_stamp (line) : line, quotation->depth, &depth);
      guint8 margin;

      if (!dcb_line_is_blank (at))
        follow_answers (quotation, line, depth);
      if (quotation->in_answer)
        {
          DcbLabel label = dcb_line_label (dcb_line_skip_margin (line));

          /* An earlier message follows. */
          if (dcb_label_is_mail_header (&label))
            return;
          at = strchrnul (line, '\n');
        }
      else if (depth > 0 && spaced && dcb_line_skip_blanks (at) > at)
        at = g_utf8_next_char (at);
      margin = depth > 0 ? MIN (g_utf8_pointer_to_offset (line, at), G_MAXUINT8) : 0;
      g_byte_array_append (margins, &margin, 1);
      g_string_append_len (text, at, dcb_line_next (at) - at);
    }
}

char *
dcb_unquote (const char *start, gboolean is_chat, GByteArray *margins)
{
  GString *text = g_string_new (NULL);
  Quotation quotation = { .is_chat = is_chat, .above = start };
  const char *first = dcb_line_skip_quotes (start, G_MAXINT, &quotation.depth);

  if (quotation.depth > 0 || is_chat)
    strip_margins (text, &quotation, dcb_line_skip_blanks (first) > first, margins);
  else
    g_string_append (text, start);
  first = dcb_line_skip_blanks (text->str);
  if (*first == '`')
    g_string_erase (text, 0, first + strspn (first, "`") - text->str);
  return g_string_free (text, FALSE);
}
