/* <variant> and all within it. */
#include "dcb-xml.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-values.h"

static gboolean
end_description (DcbXmlReader *reader, const char *text, GError **error)
{
  dcb_variant_set_description (reader->preamble.variant, text);
  return TRUE;
}

static gboolean
knows_setting (const DcbXmlElement *element, const char *attribute)
{
  const DcbSetting *setting = dcb_setting_find (attribute);

  return setting != NULL && g_str_equal (setting->element, element->name);
}

static gboolean
start_settings (DcbXmlReader *reader, GError **error)
{
  for (int i = 0; i < dcb_n_settings; i++)
    {
      const char *text = dcb_xml_attribute (reader, dcb_settings[i].key);

      if (text != NULL && !dcb_variant_set (reader->preamble.variant, dcb_settings[i].key, text, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
knows_card (const DcbXmlElement *element, const char *attribute)
{
  for (int card = 0; card < DCB_BUILT_IN_CARDS; card++)
    if (g_str_equal (attribute, dcb_built_in_cards[card].id))
      return TRUE;
  return FALSE;
}

static gboolean
set_count (DcbVariant *variant, DcbCard card, const char *text, GError **error)
{
  g_autofree char *key = dcb_variant_card_key (variant, card);

  return text == NULL || dcb_variant_set (variant, key, text, error);
}

static gboolean
start_deck (DcbXmlReader *reader, GError **error)
{
  for (int card = 0; card < DCB_BUILT_IN_CARDS; card++)
    if (!set_count (reader->preamble.variant, card, dcb_xml_attribute (reader, dcb_built_in_cards[card].id), error))
      return FALSE;
  return TRUE;
}

static gboolean
end_cut (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_parse_box_set (text, &reader->preamble.variant->cut, error);
}

static gboolean
end_drawn (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_parse_line_set (text, &reader->preamble.variant->drawn, error);
}

static gboolean
start_worth (DcbXmlReader *reader, GError **error)
{
  const char *points = dcb_xml_attribute (reader, "points");

  if (!dcb_parse_number ("points", points != NULL ? points : "", -DCB_MAX_WORTH, DCB_MAX_WORTH, &reader->frame->value,
                         error))
    return FALSE;
  reader->frame->tag = reader->frame->value + DCB_MAX_WORTH;
  return TRUE;
}

static gboolean
end_worth (DcbXmlReader *reader, const char *text, GError **error)
{
  gint8 *worth = reader->preamble.variant->worth;
  int points = reader->frame->value;
  DcbBoxes boxes = { 0 };

  if (!dcb_parse_box_set (text, &boxes, error))
    return FALSE;
  DCB_FOR_EACH_BOX (box, &boxes, DCB_MAX_WORDS)
    {
      if (dcb_boxes_has (&reader->valued, box) && worth[box] != points)
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("the box at %s is given two values, %d and %d"),
                         dcb_grid_dot_name (&dcb_largest_grid, box).text, worth[box], points);
      dcb_boxes_add (&reader->valued, box);
      worth[box] = (gint8) points;
    }
  return TRUE;
}

static gboolean
knows_part (const DcbXmlElement *element, const char *attribute)
{
  return g_strv_contains (dcb_card_part_keys, attribute);
}

static gboolean
read_parts (DcbXmlReader *reader, DcbCard card, GError **error)
{
  DcbVariant *variant = reader->preamble.variant;

  for (const char *const *key = dcb_card_part_keys; *key != NULL; key++)
    {
      const char *text = dcb_xml_attribute (reader, *key);

      if (text != NULL && !dcb_own_card_set_part (&variant->own[card], *key, text, error))
        return FALSE;
    }
  dcb_variant_set_card_text (variant, card, dcb_xml_attribute (reader, "text"));
  return dcb_text_check (variant->own[card].text, DCB_LIMIT_NAME, error);
}

static gboolean
start_card (DcbXmlReader *reader, GError **error)
{
  DcbVariant *variant = reader->preamble.variant;
  const char *given_id = dcb_xml_attribute (reader, "id");
  const char *name = dcb_xml_attribute (reader, "name");
  g_autofree char *id = given_id != NULL ? g_strstrip (g_ascii_strdown (given_id, -1)) : NULL;
  int card = dcb_text_check (name, DCB_LIMIT_NAME, error)
                 ? dcb_variant_add_card (variant, id, name != NULL ? name : "", error)
                 : -1;

  if (card < 0)
    return FALSE;
  reader->frame->value = card;
  reader->frame->tag =
      g_quark_from_string (variant->own[card].id); /* its number changes when another card is removed */
  return set_count (variant, card, dcb_xml_attribute (reader, "count"), error) && read_parts (reader, card, error);
}

static gboolean
end_card (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_parse_line_set (text, &reader->preamble.variant->own[reader->frame->value].region, error);
}

static gboolean
start_variant (DcbXmlReader *reader, GError **error)
{
  if (reader->game != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("<%s> must come before <moves>"), "variant");
  reader->preamble.variant_line = reader->line;
  dcb_variant_set_name (reader->preamble.variant, dcb_xml_attribute (reader, "name"));
  return dcb_variant_check_text (reader->preamble.variant, error);
}

static gboolean
end_variant (DcbXmlReader *reader, const char *text, GError **error)
{
  g_autoptr (DcbRules) rules = NULL;

  if (reader->drafting || reader->frame->parent != NULL)
    return TRUE;
  rules = dcb_rules_new (reader->preamble.variant, error);
  return rules != NULL;
}

static const DcbXmlElement description = { "description", .once = TRUE, .has_text = TRUE, .end = end_description };
static const DcbXmlElement board = { "board", .knows = knows_setting, .once = TRUE, .start = start_settings };
static const DcbXmlElement deck = { "deck", .knows = knows_card, .once = TRUE, .start = start_deck };
static const DcbXmlElement house_rules = { "rules", .knows = knows_setting, .once = TRUE, .start = start_settings };
static const DcbXmlElement cut = { "cut", .once = TRUE, .has_text = TRUE, .end = end_cut };
static const DcbXmlElement drawn = { "drawn", .once = TRUE, .has_text = TRUE, .end = end_drawn };
static const DcbXmlElement worth = { "worth", { "points" }, .has_text = TRUE, .start = start_worth, .end = end_worth };
static const DcbXmlElement own_card = {
  "card", { "id", "name", "count", "text" }, .knows = knows_part, .has_text = TRUE, .start = start_card, .end = end_card
};
static const DcbXmlElement *const children[] = { &description, &board, &deck,     &house_rules, &cut,
                                                 &drawn,       &worth, &own_card, NULL };

const DcbXmlElement dcb_xml_variant = { "variant",    { "format", "name" },   .children = children,
                                        .once = TRUE, .start = start_variant, .end = end_variant };
