#include "dcb-puzzle-terms.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-xml.h"

/* From DCB_CHECKED_BY_SOLVER on. */
static const char *const check_ids[] = { "solver", "line", "analysis", NULL };

gboolean
dcb_game_read_puzzle_terms (DcbGame *game, const DcbField *fields, GError **error)
{
  const char *after = fields[DCB_FIELD_PUZZLE_AFTER].text, *turns = fields[DCB_FIELD_PUZZLE_TURNS].text;
  int check = dcb_parse_choice ("check", fields[DCB_FIELD_PUZZLE_CHECK].text, check_ids, error);
  DcbPuzzleTerms terms = { DCB_CHECKED_BY_SOLVER + check, dcb_node_last (game->root)->number };

  if (check < 0 || !dcb_game_check_ready (game, error) ||
      (after != NULL && !dcb_parse_number ("after", after, 0, terms.after, &terms.after, error)) ||
      (turns != NULL && !dcb_parse_number ("turns", turns, 1, DCB_MAX_PUZZLE_TURNS, &terms.turns, error)))
    return FALSE;
  game->puzzle = terms;
  return TRUE;
}

gboolean
dcb_puzzle_fields_from_words (DcbField *fields, char **words, int line, GError **error)
{
  if (fields[DCB_FIELD_PUZZLE_AFTER].line != 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“[%s]” can only come once, after the game’s last move"), "puzzle");
  fields[DCB_FIELD_PUZZLE_AFTER].line = line;
  for (; *words != NULL; words += 2)
    {
      int field = dcb_parse_choice ("puzzle", words[0], dcb_xml_puzzle.attributes, error);

      if (field < 0)
        return FALSE;
      dcb_field_set (&fields[field], words[1] != NULL ? words[1] : "", line);
    }
  return TRUE;
}

void
dcb_append_puzzle_terms (GString *out, const DcbGame *game)
{
  if (!dcb_game_is_puzzle (game))
    return;
  g_string_append_printf (out, "%s[puzzle after %d check %s", game->root->next == NULL ? "\n" : "",
                          dcb_game_puzzle_node (game)->number, check_ids[game->puzzle.check - DCB_CHECKED_BY_SOLVER]);
  if (game->puzzle.turns > 0)
    g_string_append_printf (out, " turns %d", game->puzzle.turns);
  g_string_append (out, "]\n");
}

void
dcb_xml_put_puzzle (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  DcbXmlOpenElement element;

  if (!dcb_game_is_puzzle (game))
    return;
  element = dcb_xml_begin (writer, parent, dcb_xml_puzzle.name, game->foreign, 0);
  dcb_xml_put_number (writer, "after", dcb_game_puzzle_node (game)->number);
  dcb_xml_put_attribute (writer, "check", check_ids[game->puzzle.check - DCB_CHECKED_BY_SOLVER]);
  if (game->puzzle.turns > 0)
    dcb_xml_put_number (writer, "turns", game->puzzle.turns);
  dcb_xml_end (writer, &element, FALSE);
}

static gboolean
start_puzzle (DcbXmlReader *reader, GError **error)
{
  dcb_xml_keep_attributes (reader, reader->preamble.puzzle);
  return TRUE;
}

gboolean
dcb_xml_read_puzzle (DcbXmlReader *reader, GError **error)
{
  const DcbField *fields = reader->preamble.puzzle;

  if (fields[DCB_FIELD_PUZZLE_AFTER].line == 0)
    return TRUE;
  reader->line = fields[DCB_FIELD_PUZZLE_AFTER].line;
  return dcb_game_read_puzzle_terms (reader->game, fields, error);
}

/* Its attributes are in the order of DcbPuzzleField. */
const DcbXmlElement dcb_xml_puzzle = {
  "as-puzzle", { "after", "check", "turns" }, .lenient = TRUE, .once = TRUE, .start = start_puzzle
};
