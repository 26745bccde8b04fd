/* Changes a variant by key and text, as files, --set and sweeps do. */
#include "dcb-variant.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

#define DECK "deck."
#define CARD "card."
#define WORTH "worth."

const char *const dcb_card_part_keys[] = { "if", "match", "effect", "boxes", "colour", NULL };

static const char *const matches[] = { "all", "any", NULL };

enum
{
  PART_IF,
  PART_MATCH,
  PART_EFFECT,
  PART_BOXES,
  PART_COLOUR
};

char *
dcb_variant_card_key (const DcbVariant *variant, DcbCard card)
{
  return g_strconcat (DECK, dcb_variant_card_id (variant, card), NULL);
}

int
dcb_variant_key_card (const DcbVariant *variant, const char *key)
{
  int card = g_str_has_prefix (key, DECK) ? dcb_variant_find_card (variant, key + strlen (DECK)) : -1;

  return card != DCB_CARD_UNKNOWN ? card : -1;
}

static gboolean
set_conditions (DcbCardParts *parts, const char *text, GError **error)
{
  g_auto (GStrv) words = g_regex_split_simple ("[\\s\\x{A0},+]+", text, 0, 0);
  DcbCardParts read = { 0 };

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && !dcb_parts_add_condition (&read, *word, error))
      return FALSE;
  parts->must = read.must;
  parts->must_not = read.must_not;
  return TRUE;
}

static int
parse_effect (const char *text, GError **error)
{
  const char *ids[DCB_EFFECTS + 1] = { NULL };

  for (int effect = 0; effect < DCB_EFFECTS; effect++)
    ids[effect] = dcb_effects[effect].id;
  return dcb_parse_choice ("effect", text, ids, error);
}

gboolean
dcb_own_card_set_part (DcbOwnCard *own, const char *key, const char *text, GError **error)
{
  int choice;

  switch (dcb_parse_choice (_ ("a card’s part"), key, dcb_card_part_keys, error))
    {
    case PART_IF:
      return set_conditions (&own->parts, text, error);
    case PART_MATCH:
      choice = dcb_parse_choice (key, text, matches, error);
      own->parts.any = choice >= 0 ? choice : own->parts.any;
      return choice >= 0;
    case PART_EFFECT:
      choice = parse_effect (text, error);
      if (choice >= 0)
        dcb_parts_set_effect (&own->parts, choice);
      return choice >= 0;
    case PART_BOXES:
      return dcb_effects[own->parts.effect].counts_boxes
                 ? dcb_parse_number (key, text, 1, DCB_MAX_CAP, &own->parts.boxes, error)
                 : dcb_fail (error, DCB_ERROR_INVALID, _ ("“boxes” belongs only to a card with the effect “cap”"));
    case PART_COLOUR:
      choice = dcb_parse_choice (key, text, dcb_card_colour_ids, error);
      own->colour = choice >= 0 ? choice : own->colour;
      return choice >= 0;
    default:
      return FALSE;
    }
}

char *
dcb_own_card_get_part (const DcbOwnCard *own, int index)
{
  const DcbCardParts *parts = &own->parts;

  switch (index)
    {
    case PART_IF:
      return (parts->must | parts->must_not) != 0 ? dcb_parts_format_conditions (parts) : NULL;
    case PART_MATCH:
      return parts->any ? g_strdup (matches[TRUE]) : NULL;
    case PART_EFFECT:
      return parts->effect != DCB_EFFECT_NONE ? g_strdup (dcb_effects[parts->effect].id) : NULL;
    case PART_BOXES:
      return parts->boxes > 0 ? g_strdup_printf ("%d", parts->boxes) : NULL;
    default:
      return own->colour != 0 ? g_strdup (dcb_card_colour_ids[own->colour]) : NULL;
    }
}

/* `key` is "ration.boxes". */
static gboolean
set_part (DcbVariant *variant, const char *key, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit (key, ".", 2);
  int card = words[0] != NULL ? dcb_variant_find_card (variant, words[0]) : -1;

  if (card < 0 || !dcb_variant_card_is_own (variant, card))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the variant has no card of its own called “%s”"),
                     words[0] != NULL ? words[0] : "");
  return dcb_own_card_set_part (&variant->own[card], words[1] != NULL ? words[1] : "", text, error);
}

static gboolean
set_worth (DcbVariant *variant, const char *key, const char *text, GError **error)
{
  int box = dcb_grid_parse_box (&dcb_largest_grid, key + strlen (WORTH), error);
  int points;

  if (box == DCB_NO_BOX || !dcb_parse_number (key, text, -DCB_MAX_WORTH, DCB_MAX_WORTH, &points, error))
    return FALSE;
  variant->worth[box] = (gint8) points;
  return TRUE;
}

gboolean
dcb_variant_set (DcbVariant *variant, const char *key, const char *text, GError **error)
{
  const DcbSetting *setting = dcb_setting_find (key);
  int card = dcb_variant_key_card (variant, key);
  int value;

  if (card >= 0)
    return dcb_parse_number (key, text, 0, DCB_MAX_COPIES, &variant->deck[card], error);
  if (g_str_has_prefix (key, DECK))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no card called “%s”"), key + strlen (DECK));
  if (g_str_has_prefix (key, CARD))
    return set_part (variant, key + strlen (CARD), text, error);
  if (g_str_has_prefix (key, WORTH))
    return set_worth (variant, key, text, error);
  if (setting == NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no setting called “%s”"), key);
  if (!dcb_setting_parse (setting, text, &value, error))
    return FALSE;
  dcb_setting_set (setting, &variant->settings, value);
  return TRUE;
}

gboolean
dcb_variant_assign (DcbVariant *variant, const char *assignment, GError **error)
{
  const char *equals = strchr (assignment, '=');
  g_autofree char *key = equals != NULL ? g_strstrip (g_ascii_strdown (assignment, equals - assignment)) : NULL;

  if (equals == NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a setting: write one like columns=5"), assignment);
  return dcb_variant_set (variant, key, equals + 1, error);
}
