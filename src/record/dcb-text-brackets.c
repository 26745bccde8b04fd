/* Reads what a move list says in [brackets]. */
#include "dcb-text-brackets.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-figures.h"
#include "dcb-note-flags.h"
#include "dcb-puzzle-terms.h"
#include "dcb-values.h"

enum
{
  MOST_WORDS = 2 * DCB_FIGURES
};

const char *const *const dcb_bracket_words[DCB_BRACKET_KINDS] = {
  [DCB_BRACKET_AUTHOR] = dcb_author_ids + DCB_BY_COMPUTER,
  [DCB_BRACKET_EVALUATION] = dcb_certainty_ids,
  [DCB_BRACKET_JUDGEMENT] = (const char *const[]){ "judgement", NULL },
  [DCB_BRACKET_MADE_AS] = dcb_made_as_ids,
  [DCB_BRACKET_PUZZLE] = (const char *const[]){ "puzzle", NULL },
  [DCB_BRACKET_ENDING] = dcb_ending_ids,
  [DCB_BRACKET_FLAG] = dcb_note_flag_ids,
  [DCB_BRACKET_DRAWING] = dcb_drawing_ids,
};

/* The words are a certainty, a value, and then other figures, each after its name. */
static gboolean
read_figures (DcbBrackets *brackets, gboolean judges, char **words, GError **error)
{
  DcbNotes *notes = &dcb_builder_notes (brackets->builder)->notes;
  int certainty = dcb_parse_choice ("judgement", words[0] != NULL ? words[0] : "", dcb_certainty_ids, error);
  const char *texts[DCB_FIGURES] = { words[1] };

  if (certainty < 0)
    return FALSE;
  for (int i = 2; words[i] != NULL; i += 2)
    {
      int figure = dcb_parse_choice (words[0], words[i], dcb_figure_ids + 1, error);

      if (figure < 0)
        return FALSE;
      texts[figure + 1] = words[i + 1] != NULL ? words[i + 1] : "";
    }
  if (judges)
    return dcb_parse_judgement (DCB_ESTIMATED + certainty, texts, notes, error) >= 0;
  return dcb_parse_evaluation (DCB_ESTIMATED + certainty, texts, notes, error);
}

static gboolean
read_drawing (DcbBrackets *brackets, DcbDrawingKind kind, char **words, GError **error)
{
  int pen = dcb_parse_choice ("pen", words[kind == DCB_DRAWING_ARROW ? 2 : 1], dcb_pen_ids, error);
  DcbDrawing drawing = { kind, pen };

  if (pen < 0 || !dcb_parse_drawing (&brackets->rules->board.grid, words[0], words[1], &drawing, error))
    return FALSE;
  dcb_gathered_add_drawing (dcb_builder_notes (brackets->builder), &drawing);
  return TRUE;
}

static gboolean
read_ending (DcbBrackets *brackets, char **words, int line, GError **error)
{
  if (brackets->ending.kind != DCB_ENDING_NONE || dcb_builder_depth (brackets->builder) > 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“[%s]” can only come once, after the game’s last move"), words[0]);
  brackets->ending_line = line;
  return dcb_parse_ending (words[0], words[1], brackets->rules, &brackets->ending, error);
}

static gboolean
read_flag (DcbBrackets *brackets, DcbNoteFlag flag, char **words, GError **error)
{
  g_autofree char *what = g_strjoinv (" ", words);

  return dcb_note_flag_parse (&dcb_builder_notes (brackets->builder)->notes, flag, what, error);
}

/* `index` is the word's place in its kind's list. DCB_BRACKET_KINDS for a word that is in none. */
static DcbBracketKind
find_kind (const char *word, int *index)
{
  for (int kind = 0; kind < DCB_BRACKET_KINDS; kind++)
    for (*index = 0; dcb_bracket_words[kind][*index] != NULL; ++*index)
      if (g_strcmp0 (word, dcb_bracket_words[kind][*index]) == 0)
        return kind;
  return DCB_BRACKET_KINDS;
}

static guint
most_words (DcbBracketKind kind, int index)
{
  switch (kind)
    {
    case DCB_BRACKET_AUTHOR:
    case DCB_BRACKET_MADE_AS:
      return 1;
    case DCB_BRACKET_ENDING:
      return 2;
    case DCB_BRACKET_FLAG:
      return index == DCB_FLAG_DIAGRAM ? 1 : MOST_WORDS;
    case DCB_BRACKET_DRAWING:
      return index == DCB_DRAWING_ARROW ? 4 : 3;
    default:
      return MOST_WORDS;
    }
}

static gboolean
refuse (const char *inside, GError **error)
{
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("“[%s]” is not a drawing or an evaluation; comments go in {braces}"),
                   inside);
}

gboolean
dcb_brackets_read (DcbBrackets *brackets, const char *inside, int line, gboolean has_move, GError **error)
{
  /* Room for one word too many, and for reading a pair past the last. */
  g_auto (GStrv) words = g_new0 (char *, MOST_WORDS + 3);
  const char *rest = inside;
  DcbBracketKind kind;
  int index;

  for (int i = 0; i <= MOST_WORDS; i++)
    words[i] = dcb_next_word (&rest);
  kind = find_kind (words[0], &index);
  if (g_strv_length (words) > most_words (kind, index))
    return refuse (inside, error);
  switch (kind)
    {
    case DCB_BRACKET_AUTHOR:
      brackets->by = DCB_BY_COMPUTER;
      return TRUE;
    case DCB_BRACKET_EVALUATION:
      return read_figures (brackets, FALSE, words, error);
    case DCB_BRACKET_JUDGEMENT:
      return has_move ? read_figures (brackets, TRUE, words + 1, error) : refuse (inside, error);
    case DCB_BRACKET_MADE_AS:
      brackets->made_as = index;
      return TRUE;
    case DCB_BRACKET_PUZZLE:
      return dcb_puzzle_fields_from_words (brackets->puzzle, words + 1, line, error);
    case DCB_BRACKET_ENDING:
      return read_ending (brackets, words, line, error);
    case DCB_BRACKET_FLAG:
      return read_flag (brackets, index, words + 1, error);
    case DCB_BRACKET_DRAWING:
      return read_drawing (brackets, index, words + 1, error);
    default:
      return refuse (inside, error);
    }
}

gboolean
dcb_brackets_finish (const DcbBrackets *brackets, DcbGame *game, int *line, GError **error)
{
  if (brackets->puzzle->line != 0)
    {
      *line = brackets->puzzle->line;
      if (!dcb_game_read_puzzle_terms (game, brackets->puzzle, error))
        return FALSE;
    }
  game->made_as = brackets->made_as;
  if (brackets->ending.kind == DCB_ENDING_NONE)
    return TRUE;
  *line = brackets->ending_line;
  return dcb_game_set_ending (game, brackets->ending, error);
}
