/* Finds where a move list starts and ends in a message. */
#include "dcb-text-letter.h"

#include "dcb-text-margins.h"

static gboolean
is_fence (const char *line)
{
  const char *at = dcb_line_skip_blanks (line);

  return strncmp (at, "```", 3) == 0 || strncmp (at, "~~~", 3) == 0;
}

/* A fence, or the “--” above a signature. */
static gboolean
is_rule (const char *line)
{
  const char *at = dcb_line_skip_blanks (line);

  return is_fence (at) || strncmp (at, "___", 3) == 0 || strncmp (at, "--", 2) == 0 ||
         strncmp (at, "—", strlen ("—")) == 0;
}

const char *
dcb_find_written_headings (const char *paragraph)
{
  const char *last_deal = NULL;
  gboolean has_variant = FALSE;
  int players = 0, count = 0;

  for (const char *line = paragraph;
       count++ < DCB_MOST_LETTER_LINES && !dcb_line_is_blank (dcb_line_skip_margin (line)); line = dcb_line_next (line))
    {
      DcbLabel label = dcb_line_label (dcb_line_skip_margin (line));

      has_variant |= dcb_label_is_like (&label, "Variant");
      players += has_variant && dcb_label_is_like (&label, "Player");
      if (players >= 2 && dcb_label_is_like (&label, "First") && dcb_value_fits (label.value, DCB_HOLDS_NUMBER, NULL))
        return line;
      if (players >= 2 && dcb_label_is (&label, "Deal"))
        last_deal = line;
    }
  return last_deal;
}

/* The search for the list's first line. */
typedef struct
{
  const DcbVariant *variant;
  const char *paragraph;   /* the first line of the one in hand */
  const char *first_doubt; /* the first line that may be a heading gone wrong */
  const char *doubt;       /* the same in this paragraph */
  gboolean after_mail_header;
} Greeting;

/* Where the list starts, if it has started by this line. */
static const char *
weigh_line (Greeting *greeting, const char *line)
{
  const char *at = dcb_line_skip_margin (line);
  DcbLabel label = dcb_line_label (at);
  DcbLabel below = dcb_line_label (dcb_line_skip_margin (dcb_line_next (line)));
  gboolean opens = line == greeting->paragraph;
  gboolean has_value = label.has_colon && !dcb_line_is_blank (label.value);
  gboolean mistyped = dcb_label_mistyped (&label, NULL, greeting->variant) != NULL;
  gboolean is_header =
      dcb_label_is_mail_header (&label) || (dcb_label_is (&label, "Date") && dcb_label_is_mail_header (&below));
  int inner_keys = dcb_line_count_inner_keys (at);

  if (is_header || (dcb_label_is (&label, "Date") && greeting->after_mail_header))
    {
      greeting->after_mail_header = TRUE;
      return NULL;
    }
  if ((label.key != NULL && (opens || g_ascii_isupper (*label.word) || below.key != NULL)) || inner_keys >= 2)
    {
      if (greeting->doubt != NULL)
        return greeting->doubt;
      /* The program writes its headings in one paragraph, so nothing before that is one of them. */
      return greeting->first_doubt != NULL && dcb_find_written_headings (line) == NULL ? greeting->first_doubt : line;
    }
  if (opens ? dcb_line_may_be_moves (at, greeting->variant) : dcb_line_is_moves (at, greeting->variant))
    {
      if (greeting->first_doubt != NULL)
        return greeting->first_doubt;
      return dcb_line_is_first_move (at) ? line : greeting->paragraph;
    }
  if (mistyped && has_value && opens)
    return line;
  if (greeting->doubt == NULL &&
      (mistyped || inner_keys > 0 || label.key != NULL || (has_value && (opens || g_ascii_isupper (*label.word)))))
    greeting->doubt = line;
  if (greeting->first_doubt == NULL)
    greeting->first_doubt = greeting->doubt;
  return NULL;
}

static const char *
find_start (const char *message)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  Greeting greeting = { variant };
  int depth_above = 0, count = 0;

  for (const char *line = message; *line != '\0' && count++ < DCB_MOST_LETTER_LINES; line = dcb_line_next (line))
    {
      int depth;
      const char *at = dcb_line_skip_quotes (line, G_MAXINT, &depth);
      gboolean parts = dcb_line_is_blank (at) || (greeting.doubt == NULL ? is_rule (at) : is_fence (at));
      const char *start;

      if (parts || depth > depth_above || greeting.paragraph == NULL || dcb_line_skip_stamp (line) > line)
        greeting = (Greeting){ variant, line, greeting.first_doubt };
      depth_above = depth;
      start = weigh_line (&greeting, line);
      if (start != NULL)
        return start;
      if (parts)
        greeting.paragraph = NULL;
    }
  return greeting.first_doubt != NULL ? greeting.first_doubt : message;
}

/* U+2028 and U+2029. */
static gboolean
is_separator (const char *at)
{
  return at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\xA8' || at[2] == '\xA9');
}

/* A title or a comment may hold one of its own, so they end lines only where they are seen to part the list. */
static gboolean
has_separated_lines (const char *message)
{
  const char *first_comment = strchrnul (message, '{');

  for (const char *at = strchr (message, '\xE2'); at != NULL; at = strchr (at + 1, '\xE2'))
    if (is_separator (at))
      {
        const char *line = dcb_line_skip_margin (at);

        if (dcb_line_label (line).key != NULL || (at < first_comment && dcb_line_is_first_move (line)))
          return TRUE;
        at = line - 1;
      }
  return FALSE;
}

static char *
end_lines_at_separators (const char *message)
{
  char *text = g_strdup (message);
  char *to = text;

  for (const char *at = message; *at != '\0'; at += is_separator (at) ? 3 : 1)
    *to++ = (char) (is_separator (at) ? '\n' : *at);
  *to = '\0';
  return text;
}

void
dcb_letter_open (DcbLetter *letter, const char *message)
{
  g_autofree char *parted = NULL;
  const char *start = find_start (message);

  if (has_separated_lines (message) && dcb_find_written_headings (start) == NULL)
    {
      parted = end_lines_at_separators (message);
      message = parted;
      start = find_start (message);
    }
  *letter = (DcbLetter){ NULL, 1, start > message + strspn (message, " \t\n\f\v"), g_byte_array_new () };
  for (const char *at = message; at < start; at++)
    letter->first_line += *at == '\n';
  letter->text = dcb_unquote (start, dcb_line_skip_stamp (message) > message || dcb_line_skip_stamp (start) > start,
                              letter->margins);
}

void
dcb_letter_clear (DcbLetter *letter)
{
  g_free (letter->text);
  g_clear_pointer (&letter->margins, g_byte_array_unref);
}

int
dcb_letter_margin (const DcbLetter *letter, int line)
{
  guint index = line - letter->first_line;

  return index < letter->margins->len ? letter->margins->data[index] : 0;
}

/* Whether nothing from here on belongs to the list. An earlier message below it may hold a list of its own. */
static gboolean
is_signature (const char *text, const DcbVariant *variant)
{
  gboolean opens = TRUE, below_dashes = FALSE;
  int count = 0;

  for (const char *line = text; *line != '\0'; line = dcb_line_next (line))
    {
      const char *at = dcb_line_skip_margin (line);
      DcbLabel label = dcb_line_label (at);

      if (dcb_label_is_mail_header (&label) || (label.key != NULL && *dcb_line_skip_blanks (line) == '>'))
        return TRUE;
      if (count++ == DCB_MOST_LETTER_LINES || dcb_line_is_moves (at, variant) ||
          (!below_dashes && opens && dcb_line_may_be_moves (at, variant)) ||
          (label.key != NULL && !below_dashes && (opens || g_ascii_isupper (*label.word))))
        return FALSE;
      below_dashes |= strncmp (at, "--", 2) == 0;
      opens = dcb_line_is_blank (at) || is_rule (dcb_line_skip_all_quotes (line));
    }
  return TRUE;
}

const char *
dcb_skip_comment (const char *at, int *line)
{
  for (; *at != '}' && *at != '\0'; at++)
    {
      *line += *at == '\n';
      at += *at == '\\' && (at[1] == '}' || at[1] == '\\');
    }
  return at + (*at == '}');
}

/* Up to a fence, or past the end of the line on which the last comment ends. */
static const char *
copy_line (GString *out, const char *at, int *line)
{
  const char *copied = at;

  do
    if (*at == '{')
      at = dcb_skip_comment (at, line);
    else if (g_ascii_isprint (*at) || *at == '\n')
      at++;
    else
      copied = at = dcb_append_plain (g_string_append_len (out, copied, at - copied), at);
  while (*at != '\0' && *at != '`' && at[-1] != '\n');
  g_string_append_len (out, copied, at - copied);
  *line += at[-1] == '\n';
  return at;
}

char *
dcb_letter_take_moves (const DcbLetter *letter, const char *at, int line, const DcbVariant *variant)
{
  GString *moves = g_string_new (NULL);
  gboolean opens = at == letter->text || dcb_line_is_blank (at);
  gboolean may_end = TRUE;

  while (*at != '\0')
    {
      const char *first = dcb_line_skip_blanks (at);
      /* What a wrap pushes out of a quotation starts in lower case. */
      gboolean replies =
          g_ascii_isupper (*first) && dcb_letter_margin (letter, line) < dcb_letter_margin (letter, line - 1);
      gboolean is_empty = dcb_line_is_blank (first + strspn (first, "0123456789,;.:( "));

      if (may_end && !is_empty &&
          (*first == '`' || is_rule (first) || ((opens || replies) && !dcb_line_may_be_moves (first, variant))))
        {
          if (is_signature (at, variant))
            break;
          /* The reader will refuse this line, and asking again at each later one would take quadratic time. */
          may_end = FALSE;
        }
      opens = dcb_line_is_blank (first) || (opens && is_empty);
      at = copy_line (moves, at, &line);
    }
  return g_string_free (moves, FALSE);
}
