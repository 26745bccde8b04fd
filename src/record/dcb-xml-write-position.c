/* Writes <position>. */
#include "dcb-play-fields.h"
#include "dcb-values.h"
#include "dcb-xml-writer.h"
#include "dcb-xml.h"

static void
write_cards (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game, int seat)
{
  static const char *const names[] = { "table", "hand", "forces-spent" };
  DcbXmlOpenElement element;

  if (!dcb_start_has_spent (&game->setup.start))
    return;
  element = dcb_xml_begin (writer, parent, "cards", game->root->foreign, seat + 1);
  dcb_xml_put_number (writer, "seat", seat + 1);
  for (int field = DCB_FIELD_TABLE; field <= DCB_FIELD_SPENT; field++)
    {
      g_autofree char *text = dcb_seat_field_text (game, seat, field);

      if (text != NULL)
        dcb_xml_put_attribute (writer, names[field - DCB_FIELD_TABLE], text);
    }
  dcb_xml_end (writer, &element, FALSE);
}

static void
write_turn (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  DcbXmlOpenElement element = { NULL };

  if (dcb_foreign_find (game->root->foreign, "turn", 0) != NULL)
    element = dcb_xml_begin (writer, parent, "turn", game->root->foreign, 0);
  for (int field = 0; field < DCB_FIELD_DISCARDS; field++)
    {
      g_autofree char *text = dcb_play_field_text (game, field);

      if (text != NULL && element.name == NULL)
        element = dcb_xml_begin (writer, parent, "turn", NULL, 0);
      if (text != NULL)
        dcb_xml_put_attribute (writer, dcb_xml_turn.attributes[field], text);
    }
  if (element.name != NULL)
    dcb_xml_end (writer, &element, FALSE);
}

void
dcb_xml_put_position (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  const DcbStart *start = &game->setup.start;
  GHashTable *foreign = game->root->foreign;
  g_autoptr (GString) places = g_string_new (NULL);
  g_autofree char *discards = dcb_play_field_text (game, DCB_FIELD_DISCARDS);
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, "position", foreign, 0);

  dcb_append_start_lines (places, start, game->rules, DCB_NOBODY);
  dcb_xml_put_text (writer, &element, "drawn", foreign, 0, places->str);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      dcb_append_start_lines (g_string_truncate (places, 0), start, game->rules, seat);
      dcb_xml_put_numbered_text (writer, &element, "drawn", foreign, seat + 1, "seat", seat + 1, places->str);
      dcb_append_start_boxes (g_string_truncate (places, 0), start, game->rules, seat);
      dcb_xml_put_numbered_text (writer, &element, "won", foreign, seat + 1, "seat", seat + 1, places->str);
      if (start->head_start[seat] != 0 || dcb_foreign_find (foreign, "head-start", seat + 1) != NULL)
        {
          DcbXmlOpenElement child = dcb_xml_begin (writer, &element, "head-start", foreign, seat + 1);

          dcb_xml_put_number (writer, "seat", seat + 1);
          dcb_xml_put_signed (writer, "points", start->head_start[seat]);
          dcb_xml_end (writer, &child, FALSE);
        }
      write_cards (writer, &element, game, seat);
    }
  dcb_xml_put_text (writer, &element, "discards", foreign, 0, discards != NULL ? discards : "");
  write_turn (writer, &element, game);
  dcb_xml_end (writer, &element, FALSE);
}
