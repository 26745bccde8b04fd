/* <match-play>, <early-end> and <deal-luck>: the results that no move shows. Like the options, they may stand anywhere
 * in the game. */
#include "dcb-xml.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-values.h"

static gboolean
start_match (DcbXmlReader *reader, GError **error)
{
  dcb_xml_keep_attributes (reader, reader->preamble.match);
  return TRUE;
}

static gboolean
start_earlier_game (DcbXmlReader *reader, GError **error)
{
  DcbPreamble *preamble = &reader->preamble;

  if (preamble->n_results == DCB_MAX_MATCH_GAMES)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a match has at most %d games"), DCB_MAX_MATCH_GAMES);
  reader->frame->tag = preamble->n_results;
  dcb_xml_keep_attributes (reader, preamble->results[preamble->n_results++]);
  return TRUE;
}

static gboolean
start_ending (DcbXmlReader *reader, GError **error)
{
  dcb_xml_keep_attributes (reader, reader->preamble.ending);
  return TRUE;
}

static gboolean
start_luck (DcbXmlReader *reader, GError **error)
{
  dcb_xml_keep_attributes (reader, reader->preamble.luck);
  return TRUE;
}

static const char *
text_of (const DcbField *field)
{
  return field->text != NULL ? field->text : "";
}

static gboolean
read_result (const DcbField *fields, const DcbRules *rules, DcbMatchResult *result, GError **error)
{
  if (!dcb_parse_seats ("winners", fields[DCB_FIELD_WINNERS].text, rules, &result->winners, error))
    return FALSE;
  if (result->winners == 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("winners must list the seats that won or tied"));
  DCB_FOR_EACH_BIT (seat, result->winners)
    result->winners |= dcb_rules_side_of (rules, (int) seat);
  return dcb_parse_each_seat ("points", text_of (&fields[DCB_FIELD_POINTS]), rules, G_MININT16, G_MAXINT16,
                              result->points, NULL, error);
}

gboolean
dcb_xml_read_match (DcbXmlReader *reader, GError **error)
{
  const DcbPreamble *preamble = &reader->preamble;
  const DcbRules *rules = reader->game->rules;
  DcbMatch *match = &reader->game->match;
  int kind;

  if (preamble->match[DCB_FIELD_MATCH_KIND].line == 0)
    return TRUE;
  reader->line = preamble->match[DCB_FIELD_MATCH_KIND].line;
  kind = dcb_parse_choice ("kind", text_of (&preamble->match[DCB_FIELD_MATCH_KIND]), dcb_match_ids, error);
  if (kind < 0 || !dcb_parse_number ("length", text_of (&preamble->match[DCB_FIELD_MATCH_LENGTH]), 1,
                                     DCB_MAX_MATCH_LENGTH, &match->length, error))
    return FALSE;
  match->kind = DCB_MATCH_BEST_OF + kind;
  for (int i = 0; i < preamble->n_results; i++)
    {
      reader->line = preamble->results[i][DCB_FIELD_WINNERS].line;
      if (!read_result (preamble->results[i], rules, &match->results[match->n_results++], error))
        return FALSE;
      if (dcb_match_score (match, rules, NULL).over)
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("the match ended with game %d, so no game can follow it"), i + 1);
    }
  return TRUE;
}

gboolean
dcb_xml_read_ending (DcbXmlReader *reader, GError **error)
{
  const DcbField *fields = reader->preamble.ending;
  int moves = dcb_node_last (reader->game->root)->number, after = moves;
  DcbEnding ending;

  if (fields[DCB_FIELD_ENDING_KIND].line == 0)
    return TRUE;
  reader->line = fields[DCB_FIELD_ENDING_KIND].line;
  if (!dcb_parse_ending (text_of (&fields[DCB_FIELD_ENDING_KIND]), fields[DCB_FIELD_ENDING_SEAT].text,
                         reader->game->rules, &ending, error) ||
      (fields[DCB_FIELD_ENDING_AFTER].text != NULL &&
       !dcb_parse_number ("after", fields[DCB_FIELD_ENDING_AFTER].text, 0, DCB_LIMIT_MOVES, &after, error)))
    return FALSE;
  /* Release 1.0 keeps the element, but takes the game for unfinished and lets its players go on. */
  return after != moves || dcb_game_set_ending (reader->game, ending, error);
}

static gboolean
read_luck_figures (const DcbXmlReader *reader, DcbLuckField field, double *figures, GError **error)
{
  const char *text = text_of (&reader->preamble.luck[field]);
  int players = reader->game->rules->settings.players;

  for (int seat = 0;; seat++)
    {
      g_autofree char *word = dcb_next_word (&text);

      if (word == NULL && seat == players)
        return TRUE;
      if (word == NULL || seat == players || !dcb_parse_boxes (word, &figures[seat], NULL) ||
          (field == DCB_FIELD_LUCK_ERROR && figures[seat] < 0))
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s must give a figure for each player, like “1.5 0.25”"),
                         dcb_xml_luck.attributes[field]);
    }
}

gboolean
dcb_xml_read_luck (DcbXmlReader *reader, GError **error)
{
  DcbLuck *luck = &reader->game->luck;

  luck->weighed = reader->preamble.luck[DCB_FIELD_LUCK_POINTS].line > 0;
  if (!luck->weighed)
    return TRUE;
  reader->line = reader->preamble.luck[DCB_FIELD_LUCK_POINTS].line;
  return read_luck_figures (reader, DCB_FIELD_LUCK_POINTS, luck->points, error) &&
         read_luck_figures (reader, DCB_FIELD_LUCK_ERROR, luck->error, error);
}

/* Their attributes are in the order of DcbResultField, DcbMatchField, DcbEndingField and DcbLuckField. */
static const DcbXmlElement earlier_game = {
  "earlier-game", { "winners", "points" }, .lenient = TRUE, .start = start_earlier_game
};
static const DcbXmlElement *const match_children[] = { &earlier_game, NULL };

const DcbXmlElement dcb_xml_match = { "match-play",    { "kind", "length" }, .children = match_children,
                                      .lenient = TRUE, .once = TRUE,         .start = start_match };
const DcbXmlElement dcb_xml_ending = {
  "early-end", { "by", "seat", "after" }, .lenient = TRUE, .once = TRUE, .start = start_ending
};
const DcbXmlElement dcb_xml_luck = {
  "deal-luck", { "points", "error" }, .lenient = TRUE, .once = TRUE, .start = start_luck
};
