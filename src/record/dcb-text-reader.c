/* The moves of a move list. */
#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-text-brackets.h"
#include "dcb-text.h"
#include "dcb-values.h"

typedef struct
{
  const char *at;
  int line;
  const DcbRules *rules;
  DcbBuilder *builder;
  gboolean has_move; /* the line in hand has one yet */
  DcbBrackets brackets;
} Reader;

static const char *
skip_spaces (const char *at)
{
  while (*at == ' ')
    at++;
  return at;
}

/* A move may be wrapped onto the next line, but no further. */
static const char *
skip_wrap (const char *at)
{
  at = skip_spaces (at);
  return *at == '\n' ? skip_spaces (at + 1) : at;
}

static void
move_to (Reader *reader, const char *at)
{
  for (; reader->at < at; reader->at++)
    reader->line += *reader->at == '\n';
}

static void
skip_gaps (Reader *reader)
{
  for (; *reader->at == ' ' || *reader->at == '\n' || *reader->at == ',' || *reader->at == ';'; reader->at++)
    reader->line += *reader->at == '\n';
}

static gsize
word_length (const char *at)
{
  gsize length = 0;

  while (g_ascii_isalnum (at[length]) || at[length] == '-')
    length++;
  return length;
}

static gboolean
is_word (const char *at, const char *word)
{
  return word_length (at) == strlen (word) && g_ascii_strncasecmp (at, word, strlen (word)) == 0;
}

static gboolean
starts_move (const char *at)
{
  return dcb_dot_length (at) > 0 || is_word (at, "pass") || is_word (at, "play") || is_word (at, "refill");
}

static gboolean
refuse_word (const Reader *reader, GError **error)
{
  g_autofree char *word = g_strndup (reader->at, strcspn (reader->at, " \t\n"));

  return dcb_fail (error, DCB_ERROR_INVALID,
                   _ ("“%s” is not a move: write c3-d3, pass, play north + force or refill south"), word);
}

static gboolean
read_line (Reader *reader, DcbMove *move, GError **error)
{
  const char *from = reader->at;
  const char *to = skip_spaces (from + dcb_dot_length (from));
  g_autofree char *name = NULL;

  if (*skip_wrap (to) == '-')
    to = skip_wrap (skip_wrap (to) + 1);
  if (dcb_dot_length (to) == 0)
    return refuse_word (reader, error);
  name = g_strdup_printf ("%.*s-%.*s", (int) dcb_dot_length (from), from, (int) dcb_dot_length (to), to);
  move_to (reader, to + dcb_dot_length (to));
  *move = dcb_move_line (dcb_grid_parse_line (&reader->rules->board.grid, name, error));
  return move->line != DCB_NO_LINE;
}

static gboolean
is_card (const Reader *reader, const char *at)
{
  g_autofree char *word = g_strndup (at, word_length (at));

  return dcb_variant_find_card (reader->rules->variant, word) >= 0;
}

/* A line may also break after a hyphen in a card's name. */
static char *
take_card (Reader *reader)
{
  const char *start = skip_wrap (reader->at);
  /* A number is the next move's. */
  const char *end = g_ascii_isalpha (*start) ? start + word_length (start) : start;
  GString *word = g_string_new_len (start, end - start);

  while (end > start && end[-1] == '-' && *end == '\n' && dcb_variant_find_card (reader->rules->variant, word->str) < 0)
    {
      start = skip_wrap (end);
      end = start + word_length (start);
      g_string_append_len (word, start, end - start);
    }
  if (word->len > 0)
    move_to (reader, end);
  return g_string_free (word, FALSE);
}

/* A designer's card may be called "pass" or "a1". After a comma it is taken for the card; otherwise, for a move. */
static gboolean
has_another_card (Reader *reader)
{
  const char *at = skip_wrap (reader->at);
  gboolean comma = *at == ',' || is_word (at, "and");
  gboolean wrapped = at > skip_spaces (reader->at);

  at = comma ? skip_wrap (at + MAX (word_length (at), 1)) : at;
  if (!g_ascii_isalpha (*at) ||
      (starts_move (at) ? !comma || !is_card (reader, at) : wrapped && !comma && !is_card (reader, at)))
    return FALSE;
  move_to (reader, at);
  return TRUE;
}

static gboolean
read_play (Reader *reader, DcbMove *move, GError **error)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autofree char *hand = NULL;
  int count = 0;

  do
    {
      g_autofree char *word = take_card (reader);

      /* At once, while the reader is on its line. */
      if (dcb_parse_cards (reader->rules->variant, word, NULL, 0, error) < 0)
        return FALSE;
      g_string_append (g_string_append_c (table, ' '), word);
    }
  while (++count <= DCB_MAX_TABLE && has_another_card (reader));
  if (*skip_wrap (reader->at) == '+')
    {
      move_to (reader, skip_wrap (reader->at) + 1);
      hand = take_card (reader);
      if (*hand == '\0')
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("“+” must be followed by “force”"));
    }
  return dcb_parse_play (reader->rules->variant, table->str, hand, move, error);
}

static gboolean
read_card_move (Reader *reader, DcbMove *move, GError **error)
{
  const char *verb = reader->at;
  g_autofree char *card = NULL;

  reader->at += word_length (verb);
  *move = dcb_move_pass ();
  if (is_word (verb, "pass"))
    return TRUE;
  if (is_word (verb, "play"))
    return read_play (reader, move, error);
  card = take_card (reader);
  return dcb_parse_refill (reader->rules->variant, card, move, error);
}

static gboolean
read_move (Reader *reader, GError **error)
{
  gboolean is_line = dcb_dot_length (reader->at) > 0;
  int number = dcb_builder_expect (reader->builder, is_line ? DCB_MOVE_LINE : DCB_MOVE_PASS);
  DcbEndingKind ending = reader->brackets.ending.kind;
  DcbMove move;

  reader->has_move = TRUE;
  if (ending != DCB_ENDING_NONE && dcb_builder_depth (reader->builder) == 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("no move can follow “[%s]”"), dcb_ending_id (ending));
  if (!(is_line ? read_line : read_card_move) (reader, &move, error) ||
      dcb_builder_add (reader->builder, &move, error) == NULL)
    return dcb_builder_blame (number, error);
  return TRUE;
}

static gboolean
read_mark (Reader *reader, DcbAuthor by, GError **error)
{
  DcbNotes *notes = &dcb_builder_notes (reader->builder)->notes;
  gsize length = strspn (reader->at, "!?");

  for (int mark = 1; reader->has_move && mark < DCB_MARKS; mark++)
    if (strlen (dcb_marks[mark].symbol) == length && strncmp (reader->at, dcb_marks[mark].symbol, length) == 0)
      {
        notes->mark = mark;
        notes->mark_by = by;
        reader->at += length;
        return TRUE;
      }
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("a mark is one of !! ! !? ?! ? ?? and follows its move"));
}

static gboolean
read_bracket (Reader *reader, GError **error)
{
  const char *start = reader->at + 1;
  const char *end = start + strcspn (start, "[]{");
  g_autofree char *inside = NULL;
  char *to;

  if (*end != ']')
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a “%c” is never closed"), '[');
  to = inside = g_malloc (end - start + 1);
  for (const char *at = start; at < end; at++)
    if (*at != '\n' || at[-1] != '-')
      *to++ = g_ascii_tolower (*at);
  *to = '\0';
  if (!dcb_brackets_read (&reader->brackets, inside, reader->line, reader->has_move, error))
    return FALSE;
  move_to (reader, end + 1);
  return TRUE;
}

static gboolean
read_comment (Reader *reader, DcbAuthor by, GError **error)
{
  g_autofree char *text = NULL;

  reader->at++;
  text = dcb_text_unescape (&reader->at, '}', &reader->line);
  if (text == NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a “%c” is never closed"), '{');
  return dcb_gathered_add_comment (dcb_builder_notes (reader->builder), by, text, error);
}

/* Move numbers are for the eye, and are not checked: passes may be left out. */
static gboolean
skip_number (Reader *reader, GError **error)
{
  reader->at += strspn (reader->at, "0123456789");
  reader->at += *reader->at == ')' && dcb_builder_depth (reader->builder) == 0 ? 1 : strspn (reader->at, ".:");
  return TRUE;
}

static gboolean
read_item (Reader *reader, GError **error)
{
  DcbAuthor by = reader->brackets.by;

  reader->brackets.by = DCB_BY_PERSON;
  switch (*reader->at)
    {
    case '{':
      return read_comment (reader, by, error);
    case '[':
      return read_bracket (reader, error);
    case '!':
    case '?':
      return read_mark (reader, by, error);
    case '(':
      reader->at++;
      reader->has_move = FALSE;
      return dcb_builder_open (reader->builder, by, error);
    case ')':
      if (dcb_builder_depth (reader->builder) == 0)
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("a “)” closes no variation"));
      reader->at++;
      reader->has_move = TRUE;
      dcb_builder_close (reader->builder);
      return TRUE;
    default:
      if (g_ascii_isdigit (*reader->at))
        return skip_number (reader, error);
      return starts_move (reader->at) ? read_move (reader, error) : refuse_word (reader, error);
    }
}

static gboolean
read_moves (Reader *reader, DcbGame *game, GError **error)
{
  for (skip_gaps (reader); *reader->at != '\0'; skip_gaps (reader))
    if (!read_item (reader, error))
      return FALSE;
  if (dcb_builder_depth (reader->builder) > 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a “%c” is never closed"), '(');
  return dcb_builder_finish (reader->builder, error) &&
         dcb_brackets_finish (&reader->brackets, game, &reader->line, error);
}

DcbGame *
dcb_text_read (const char *text, int *line, GError **error)
{
  g_auto (DcbPreamble) preamble = { NULL };
  g_autoptr (DcbGame) game = NULL;
  g_autoptr (DcbBuilder) builder = NULL;
  g_auto (DcbLetter) letter = { NULL };
  g_autofree char *moves = NULL;
  Reader reader;
  gboolean is_game, read;

  dcb_preamble_init (&preamble);
  dcb_letter_open (&letter, text);
  moves = dcb_text_read_heading (&letter, &preamble, &is_game, line, error);
  if (moves == NULL)
    return NULL;
  reader = (Reader){ moves, *line };
  move_to (&reader, moves + strspn (moves, " \n"));
  *line = reader.line;
  game = dcb_preamble_make_game (&preamble, line, error);
  if (game == NULL || ((*reader.at != '\0' || preamble.first.text != NULL) && !dcb_game_check_ready (game, error)))
    return NULL;
  builder = dcb_builder_new (game);
  reader.rules = game->rules;
  reader.builder = builder;
  reader.brackets = (DcbBrackets){ game->rules, builder, preamble.puzzle };
  read = read_moves (&reader, game, error);
  *line = reader.line;
  if (!is_game && game->n_moves == 0 && (read || !reader.has_move))
    {
      g_clear_error (error);
      read =
          dcb_fail (error, DCB_ERROR_INVALID, "%s",
                    text[strspn (text, " \t\n\f\v")] == '\0'
                        ? _ ("the file is empty")
                        : _ ("this is not a game, a variant, a move list, a Little Golem record or a .dbl position"));
    }
  return read ? g_steal_pointer (&game) : NULL;
}
