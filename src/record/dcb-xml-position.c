/* <position> and all within it. */
#include "dcb-xml.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-values.h"

/* The element's `kind` says whether it may be nobody's. */
static gboolean
start_seat (DcbXmlReader *reader, GError **error)
{
  DcbXmlFrame *frame = reader->frame;
  const char *text = dcb_xml_attribute (reader, "seat");
  int seat = 0;

  if ((text != NULL || frame->element->kind != DCB_NOBODY) &&
      !dcb_parse_number ("seat", text != NULL ? text : "", 1, reader->game->rules->settings.players, &seat, error))
    return FALSE;
  frame->tag = seat;
  frame->value = seat - 1;
  return TRUE;
}

static gboolean
end_drawn (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_parse_start_lines (text, &reader->game->setup.start, reader->game->rules, reader->frame->value, error);
}

static gboolean
end_won (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_parse_start_boxes (text, &reader->game->setup.start, reader->game->rules, reader->frame->value, error);
}

static gboolean
start_head_start (DcbXmlReader *reader, GError **error)
{
  const char *points = dcb_xml_attribute (reader, "points");
  int *given = &reader->frame[-1].value; /* a bit for each seat's number */
  int number;

  if (!start_seat (reader, error))
    return FALSE;
  number = (int) reader->frame->tag;
  if (*given >> number & 1)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d is given two head starts"), number);
  *given |= 1 << number;
  return dcb_parse_number ("points", points != NULL ? points : "", -DCB_MAX_HEAD_START, DCB_MAX_HEAD_START,
                           &reader->game->setup.start.head_start[reader->frame->value], error);
}

static gboolean
start_cards (DcbXmlReader *reader, GError **error)
{
  DcbField *fields;
  const char *table = dcb_xml_attribute (reader, "table");

  if (!start_seat (reader, error))
    return FALSE;
  fields = reader->preamble.seats[reader->frame->value];
  if (fields[DCB_FIELD_TABLE].text != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d’s cards are given twice"), reader->frame->value + 1);
  dcb_field_set (&fields[DCB_FIELD_TABLE], table != NULL ? table : "", reader->line);
  dcb_field_set (&fields[DCB_FIELD_HAND], dcb_xml_attribute (reader, "hand"), reader->line);
  dcb_field_set (&fields[DCB_FIELD_SPENT], dcb_xml_attribute (reader, "forces-spent"), reader->line);
  return TRUE;
}

static gboolean
start_turn (DcbXmlReader *reader, GError **error)
{
  dcb_xml_keep_attributes (reader, reader->preamble.play);
  return TRUE;
}

static gboolean
end_discards (DcbXmlReader *reader, const char *text, GError **error)
{
  dcb_field_set (&reader->preamble.play[DCB_FIELD_DISCARDS], text, reader->line);
  return TRUE;
}

static gboolean
start_position (DcbXmlReader *reader, GError **error)
{
  reader->has_position = TRUE;
  return reader->builder == NULL ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("<%s> must come first in <%s>"), "position", "moves");
}

static gboolean
end_position (DcbXmlReader *reader, const char *text, GError **error)
{
  return (reader->drafting || dcb_start_check (&reader->game->setup.start, reader->game->rules, error)) &&
         dcb_preamble_finish_game (&reader->preamble, reader->game, &reader->line, error);
}

static const DcbXmlElement drawn = {
  "drawn", { "seat" }, .has_text = TRUE, .kind = DCB_NOBODY, .start = start_seat, .end = end_drawn
};
static const DcbXmlElement won = { "won", { "seat" }, .has_text = TRUE, .start = start_seat, .end = end_won };
static const DcbXmlElement head_start = { "head-start", { "seat", "points" }, .start = start_head_start };
static const DcbXmlElement cards = { "cards", { "seat", "table", "hand", "forces-spent" }, .start = start_cards };
static const DcbXmlElement discards = { "discards", .once = TRUE, .has_text = TRUE, .end = end_discards };

/* Its attributes are in the order of DcbPlayField. */
const DcbXmlElement dcb_xml_turn = { "turn",
                                     { "first-round", "started-by", "boxes", "against", "backed", "second-line",
                                       "last-line", "shielded" },
                                     .once = TRUE,
                                     .start = start_turn };
static const DcbXmlElement *const children[] = { &drawn, &won, &head_start, &cards, &discards, &dcb_xml_turn, NULL };

const DcbXmlElement dcb_xml_position = { "position", .children = children, .once = TRUE, .start = start_position,
                                         .end = end_position };
