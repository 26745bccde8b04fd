/* Joins the headings of a move list that a mail program has wrapped. */
#include "dcb-text-unwrap.h"

#include "dcb-values.h"

enum
{
  LONGEST_CARD = 64 /* bytes: more than any id has */
};

static const char *
trimmed_end (const char *line)
{
  const char *end = strchrnul (line, '\n');

  while (end > line && g_ascii_isspace (end[-1]))
    end--;
  return end;
}

static const char *
skip_ascii_blanks (const char *at)
{
  return at + strspn (at, " \t\f\v");
}

void
dcb_unwrapper_init (DcbUnwrapper *unwrapper, const DcbLetter *letter)
{
  int number = letter->first_line;

  *unwrapper = (DcbUnwrapper){ .at = letter->text,
                               .line = number,
                               .value = g_string_new (NULL),
                               .letter = letter,
                               .written = dcb_find_written_headings (letter->text) };
  for (const char *line = letter->text; !dcb_line_is_blank (line); line = dcb_line_next (line), number++)
    {
      const char *word = skip_ascii_blanks (line);
      const char *end = trimmed_end (line);

      if (unwrapper->written != NULL
              ? line > unwrapper->written
              : dcb_line_is_first_move (line) || number - letter->first_line == DCB_MOST_LETTER_LINES)
        break;
      if (word + strcspn (word, " \n") < end)
        unwrapper->width =
            MAX (unwrapper->width, dcb_letter_margin (letter, number) + (int) g_utf8_pointer_to_offset (line, end));
      unwrapper->is_wrapped = unwrapper->is_wrapped || (unwrapper->written != NULL && !dcb_line_label (line).has_colon);
    }
}

void
dcb_unwrapper_clear (DcbUnwrapper *unwrapper)
{
  g_string_free (unwrapper->value, TRUE);
}

static void
advance (DcbUnwrapper *unwrapper)
{
  const char *end = strchrnul (unwrapper->at, '\n');

  unwrapper->line += *end == '\n';
  unwrapper->at = end + (*end == '\n');
}

static const char *
skip_blank_lines (const char *line)
{
  while (*line != '\0' && dcb_line_is_blank (line))
    line = dcb_line_next (line);
  return line;
}

static gboolean
is_surely_heading (const DcbUnwrapper *unwrapper)
{
  return unwrapper->written != NULL && unwrapper->at < unwrapper->written;
}

static DcbSequel
find_sequel (DcbUnwrapper *unwrapper, const DcbVariant *variant)
{
  gboolean sure = is_surely_heading (unwrapper);
  gboolean may_be_moves = !sure && (!g_ascii_isalpha (*dcb_line_skip_blanks (unwrapper->at)) ||
                                    dcb_line_may_be_moves (unwrapper->at, variant));
  const char *line = unwrapper->at;

  for (; !dcb_line_is_blank (line) && dcb_line_label (line).key == NULL; line = dcb_line_next (line))
    {
      DcbLabel label = dcb_line_label (line);

      if (!sure && dcb_line_is_first_move (line))
        break;
      if (label.has_colon && dcb_label_mistyped (&label, NULL, variant) != NULL)
        unwrapper->slip = line;
      if (++unwrapper->wraps > DCB_MOST_LETTER_LINES)
        return DCB_SEQUEL_OTHER;
      /* A comment may hold anything. */
      if (may_be_moves && line[strcspn (line, "{\n")] == '{')
        return DCB_SEQUEL_OTHER;
    }
  line = dcb_line_skip_blanks (skip_blank_lines (line));
  unwrapper->coming = dcb_line_label (line).key;
  if (unwrapper->coming != NULL)
    return DCB_SEQUEL_HEADING;
  if (*line == '{' && strchr (line, '}') != NULL)
    line = skip_blank_lines (strchr (line, '}') + 1);
  return dcb_line_is_first_move (line) ? DCB_SEQUEL_FIRST_MOVE : DCB_SEQUEL_OTHER;
}

/* Looked for once in each run of lines, to keep the time linear. */
static DcbSequel
get_sequel (DcbUnwrapper *unwrapper, const DcbVariant *variant)
{
  if (unwrapper->sequel == DCB_SEQUEL_UNKNOWN)
    unwrapper->sequel = find_sequel (unwrapper, variant);
  return unwrapper->sequel;
}

/* The least width at which the next line's first word would have stayed on the line above. Programs count bytes or
 * characters, and some the space after the word too, so this errs on the long side. */
static int
width_needed (const DcbUnwrapper *unwrapper, const char *above)
{
  const char *word = skip_ascii_blanks (unwrapper->at);

  return dcb_letter_margin (unwrapper->letter, unwrapper->line - 1) + (int) (word - above + strcspn (word, " \n")) + 1;
}

/* Whether a line that starts like `key` is more likely that heading than words of the text above. */
static gboolean
is_meant_as (const DcbUnwrapper *unwrapper, const DcbLabel *label, const DcbKey *key, const DcbVariant *variant)
{
  if (label->has_colon && g_ascii_isupper (*label->word))
    return TRUE;
  if (g_str_equal (key->name, "Card"))
    return unwrapper->coming != NULL && g_str_equal (unwrapper->coming->name, "Region") && unwrapper->label.key != key;
  /* The writer's order leaves no room for it before an earlier key of the same part. */
  if (unwrapper->coming == key ||
      (unwrapper->coming != NULL && unwrapper->coming < key && !g_str_equal (unwrapper->coming->name, "Player")))
    return FALSE;
  return !label->has_colon || dcb_value_fits (label->value, key->holds, variant);
}

/* Of a line below a text. With no heading still to come, the least doubt counts. */
static gboolean
starts_moves (const DcbUnwrapper *unwrapper, const DcbVariant *variant)
{
  if (unwrapper->sequel == DCB_SEQUEL_HEADING || (unwrapper->slip != NULL && unwrapper->at < unwrapper->slip))
    return !is_surely_heading (unwrapper) && dcb_line_is_moves (unwrapper->at, variant);
  return dcb_line_may_be_moves (unwrapper->at, variant) ||
         !g_unichar_isalpha (g_utf8_get_char (dcb_line_skip_blanks (unwrapper->at)));
}

/* A line that could also be something else carries on the text only if the line above was full. */
static gboolean
carries_on_text (DcbUnwrapper *unwrapper, gboolean is_full, gboolean in_quotes, const DcbVariant *variant)
{
  DcbLabel label = dcb_line_label (unwrapper->at);
  const char *followers = unwrapper->written != NULL && is_full ? unwrapper->label.key->followers : NULL;
  const DcbKey *meant;

  if (in_quotes && is_full)
    return TRUE;
  if (label.key != NULL)
    {
      if (followers == NULL || !unwrapper->is_wrapped || !is_surely_heading (unwrapper))
        return FALSE;
      if (strstr (followers, label.key->name) == NULL)
        return TRUE;
      return !g_ascii_isupper (*label.word) && !dcb_value_fits (label.value, label.key->holds, variant);
    }
  if (get_sequel (unwrapper, variant) == DCB_SEQUEL_OTHER || starts_moves (unwrapper, variant))
    return FALSE;
  meant = dcb_label_mistyped (&label, followers, variant);
  if (meant != NULL && (!is_full || is_meant_as (unwrapper, &label, meant, variant)))
    return FALSE;
  /* “Site: Bath” is an unknown heading, unless other lines show that the list was wrapped. */
  return !label.has_colon || g_ascii_isupper (*label.word) != g_ascii_isupper (*unwrapper->label.word) ||
         (is_full && unwrapper->is_wrapped);
}

/* The quotation mark that ends a value which opens with one, if it ends a line. */
static const char *
find_closing_quote (const char *value)
{
  const char *at = dcb_line_skip_blanks (value);

  if (*at != '"')
    return value;
  for (at++; *at != '"' && *at != '\0'; at++)
    at += *at == '\\' && at[1] != '\0';
  return *at == '"' && dcb_line_is_blank (at + 1) ? at : value;
}

static void
take_text (DcbUnwrapper *unwrapper, const DcbVariant *variant)
{
  GString *value = unwrapper->value;
  const char *above = unwrapper->at;
  const char *from = unwrapper->label.value;
  const char *closing = is_surely_heading (unwrapper) ? find_closing_quote (from) : from;
  gboolean was_wrapped = FALSE;

  if (strncmp (from, DCB_NO_BREAK_SPACE, strlen (DCB_NO_BREAK_SPACE)) == 0)
    from += strlen (DCB_NO_BREAK_SPACE);
  for (;; was_wrapped = TRUE)
    {
      int needed;

      g_string_append_len (value, from, trimmed_end (from) - from);
      advance (unwrapper);
      needed = width_needed (unwrapper, above);
      /* Wrapping twice leaves short lines, but never the first. */
      if (dcb_line_is_blank (unwrapper->at) || !(was_wrapped || needed > DCB_NARROWEST_WRAP) ||
          !carries_on_text (unwrapper, needed > MAX (unwrapper->width, DCB_NARROWEST_WRAP),
                            unwrapper->at <= closing && is_surely_heading (unwrapper), variant))
        return;
      if (dcb_line_label (unwrapper->at).key != NULL)
        unwrapper->sequel = DCB_SEQUEL_UNKNOWN;
      above = unwrapper->at;
      from = skip_ascii_blanks (above);
      /* Some programs also break after a word's hyphen. */
      if (!(value->len > 1 && above[-2] == '-' && g_ascii_isalnum (above[-3]) && g_ascii_isalnum (*from)))
        g_string_append_c (value, ' ');
    }
}

/* Whether the line broke inside “c3-d3” or “rows=4”, or before a heading's only word. */
static gboolean
is_unfinished (const DcbUnwrapper *unwrapper, const DcbVariant *variant)
{
  const GString *value = unwrapper->value;
  const char *word;

  if (value->len == 0)
    return unwrapper->label.key->holds == DCB_HOLDS_NUMBER;
  if (value->str[value->len - 1] != '-')
    return value->str[value->len - 1] == '=' || *dcb_line_skip_blanks (unwrapper->at) == '=';
  word = memrchr (value->str + value->len - MIN (value->len, LONGEST_CARD), ' ', MIN (value->len, LONGEST_CARD));
  return unwrapper->label.key->holds != DCB_HOLDS_CARDS ||
         dcb_variant_find_card (variant, word != NULL ? word + 1 : value->str) < 0;
}

/* Line by line, so that an error names the line that holds it. */
static void
take_words (DcbUnwrapper *unwrapper, const char *from, const DcbVariant *variant)
{
  GString *value = unwrapper->value;

  for (;; from = unwrapper->at)
    {
      for (const char *at = dcb_line_skip_blanks (from); *at != '\n' && *at != '\0';)
        at = dcb_append_plain (value, at);
      while (value->len > 0 && (value->str[value->len - 1] == ' ' || value->str[value->len - 1] == '`'))
        g_string_truncate (value, value->len - 1);
      advance (unwrapper);
      if (!is_unfinished (unwrapper, variant) || dcb_line_is_blank (unwrapper->at) ||
          dcb_line_label (unwrapper->at).has_colon)
        return;
    }
}

static gboolean
carries_on_words (DcbUnwrapper *unwrapper, const DcbLabel *label, const DcbVariant *variant)
{
  const DcbKey *key = unwrapper->label.key;
  const char *at = dcb_line_skip_blanks (unwrapper->at);
  gboolean is_move;

  if (key == NULL || key->holds == DCB_HOLDS_TEXT || key->holds == DCB_HOLDS_NUMBER || label->has_colon ||
      unwrapper->line - unwrapper->letter->first_line > DCB_MOST_LETTER_LINES)
    return FALSE;
  is_move = dcb_dot_length (at) > 0 || dcb_is_verb (label->word);
  /* Places could be moves, unless a heading is still to come, or move 1 after nothing but places. */
  if (dcb_value_fits (at, key->holds, variant))
    return !is_move || get_sequel (unwrapper, variant) == DCB_SEQUEL_HEADING ||
           (unwrapper->sequel == DCB_SEQUEL_FIRST_MOVE && at[strcspn (at, "[(!?.\n")] == '\n');
  /* A word that does not fit is taken all the same where it must be the list's, whose reader then names the fault. */
  if (!g_ascii_isalpha (*at) || dcb_label_mistyped (label, NULL, variant) != NULL)
    return FALSE;
  if (is_move)
    return is_surely_heading (unwrapper);
  return get_sequel (unwrapper, variant) != DCB_SEQUEL_OTHER || g_str_has_suffix (label->word, "-");
}

/* Some chats send a message as one line, and a title would take all of it. */
static gboolean
is_run_together (const DcbUnwrapper *unwrapper, const DcbVariant *variant)
{
  const char *value = unwrapper->value->str;
  const char *first_move;
  int keys;

  if (unwrapper->written != NULL || *dcb_line_skip_blanks (value) == '"')
    return FALSE;
  keys = dcb_line_count_inner_keys (value);
  if (keys >= 2 || (keys == 1 && unwrapper->label.key->holds != DCB_HOLDS_TEXT))
    return TRUE;
  first_move = strstr (value, " 1. ");
  return first_move != NULL && dcb_line_is_moves (first_move, variant) && *skip_blank_lines (unwrapper->at) == '\0';
}

/* Of a line that no heading takes. */
static DcbEntry
judge_other_line (DcbUnwrapper *unwrapper, const DcbLabel *label, gboolean opens, const DcbVariant *variant)
{
  const char *at = dcb_line_skip_blanks (unwrapper->at);
  gboolean mistyped = dcb_label_mistyped (label, NULL, variant) != NULL;

  if (label->has_colon && !dcb_line_is_moves (at, variant) && (!opens || !dcb_line_is_blank (label->value)))
    {
      unwrapper->label = *label;
      return DCB_ENTRY_HEADING;
    }
  if (!is_surely_heading (unwrapper) && !mistyped && (*at == '\0' || dcb_line_may_be_moves (at, variant)))
    return DCB_ENTRY_NONE;
  g_string_append_len (unwrapper->value, at, trimmed_end (at) - at);
  if (dcb_line_count_inner_keys (at) >= 2)
    return DCB_ENTRY_RUN_TOGETHER;
  if (mistyped || get_sequel (unwrapper, variant) == DCB_SEQUEL_HEADING)
    return DCB_ENTRY_STRAY;
  return DCB_ENTRY_NONE;
}

DcbEntry
dcb_unwrapper_next (DcbUnwrapper *unwrapper, const DcbVariant *variant)
{
  const char *start = unwrapper->at;
  int start_line = unwrapper->line;
  DcbLabel label;
  DcbEntry entry;

  while (*unwrapper->at != '\0' && dcb_line_is_blank (unwrapper->at))
    advance (unwrapper);
  label = dcb_line_label (unwrapper->at);
  unwrapper->entry_line = unwrapper->line;
  g_string_truncate (unwrapper->value, 0);
  if (label.key != NULL || unwrapper->at > start)
    unwrapper->sequel = DCB_SEQUEL_UNKNOWN;
  if (label.key != NULL)
    {
      unwrapper->label = label;
      if (label.key->holds == DCB_HOLDS_TEXT)
        take_text (unwrapper, variant);
      else
        take_words (unwrapper, label.value, variant);
      return is_run_together (unwrapper, variant) ? DCB_ENTRY_RUN_TOGETHER : DCB_ENTRY_HEADING;
    }
  if (unwrapper->at == start && *start != '\0' && carries_on_words (unwrapper, &label, variant))
    {
      take_words (unwrapper, start, variant);
      return DCB_ENTRY_MORE;
    }
  entry = judge_other_line (unwrapper, &label, unwrapper->at > start, variant);
  /* The blank line tells a signature from a mistyped move. */
  if (entry == DCB_ENTRY_NONE)
    {
      unwrapper->at = start;
      unwrapper->line = start_line;
    }
  return entry;
}
