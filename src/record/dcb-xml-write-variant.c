#include "dcb-files.h"
#include "dcb-values.h"
#include "dcb-words.h"
#include "dcb-xml-writer.h"

/* A variant's words have not been through the game's setters. */
static void
write_words (DcbXmlWriter *writer, const char *key, const char *words)
{
  g_autofree char *clean = dcb_text_clean (words);

  dcb_xml_put_attribute (writer, key, clean);
}

static void
write_settings (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, const DcbVariant *variant,
                GHashTable *foreign)
{
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, name, foreign, 0);

  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    {
      int value = dcb_setting_get (setting, &variant->settings);
      g_autofree char *text = dcb_setting_format (setting, value);

      if (g_str_equal (setting->element, name) && !(setting->added_later && value == setting->standard))
        dcb_xml_put_attribute (writer, setting->key, text);
    }
  dcb_xml_end (writer, &element, FALSE);
}

static void
write_card (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbOwnCard *own, int count, GHashTable *foreign)
{
  g_autoptr (GString) region = g_string_new (NULL);
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, "card", foreign, g_quark_from_string (own->id));

  dcb_xml_put_attribute (writer, "id", own->id);
  write_words (writer, "name", own->name);
  dcb_xml_put_number (writer, "count", count);
  for (int part = 0; dcb_card_part_keys[part] != NULL; part++)
    {
      g_autofree char *text = dcb_own_card_get_part (own, part);

      if (text != NULL)
        dcb_xml_put_attribute (writer, dcb_card_part_keys[part], text);
    }
  if (*own->text != '\0')
    write_words (writer, "text", own->text);
  dcb_append_line_set (region, &own->region);
  dcb_xml_end_with_text (writer, &element, region->str);
}

void
dcb_xml_put_variant (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbVariant *variant, GHashTable *foreign)
{
  g_autofree char *description = dcb_text_clean (variant->description);
  g_autoptr (GString) places = g_string_new (NULL);
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, "variant", foreign, 0);
  DcbXmlOpenElement child;

  if (parent == NULL)
    dcb_xml_put_attribute (writer, "format", "1");
  write_words (writer, "name", variant->name);
  dcb_xml_put_text (writer, &element, "description", foreign, 0, description);
  write_settings (writer, &element, "board", variant, foreign);
  child = dcb_xml_begin (writer, &element, "deck", foreign, 0);
  for (int card = 0; card < DCB_BUILT_IN_CARDS; card++)
    dcb_xml_put_number (writer, dcb_built_in_cards[card].id, variant->deck[card]);
  dcb_xml_end (writer, &child, FALSE);
  write_settings (writer, &element, "rules", variant, foreign);
  dcb_append_box_set (places, &variant->cut);
  dcb_xml_put_text (writer, &element, "cut", foreign, 0, places->str);
  dcb_append_line_set (g_string_truncate (places, 0), &variant->drawn);
  dcb_xml_put_text (writer, &element, "drawn", foreign, 0, places->str);
  for (int points = DCB_MAX_WORTH; points >= -DCB_MAX_WORTH; points--)
    {
      DcbBoxes boxes = dcb_variant_boxes_worth (variant, points);

      dcb_append_box_set (g_string_truncate (places, 0), &boxes);
      dcb_xml_put_numbered_text (writer, &element, "worth", foreign, points + DCB_MAX_WORTH, "points", points,
                                 places->str);
    }
  DCB_FOR_EACH_OWN_CARD (card, variant)
    write_card (writer, &element, &variant->own[card], variant->deck[card], foreign);
  dcb_xml_end (writer, &element, FALSE);
}

GBytes *
dcb_xml_write_variant (const DcbVariant *variant, GHashTable *foreign)
{
  DcbXmlWriter writer = dcb_xml_begin_file (NULL, FALSE);

  dcb_xml_put_variant (&writer, NULL, variant, foreign);
  return dcb_xml_end_file (&writer);
}

GBytes *
dcb_variant_write (const DcbVariant *variant)
{
  return dcb_xml_write_variant (variant, NULL);
}
