#include "dcb-variant.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

#define DECK "deck."

enum
{
  LONGEST_ID = 40
};

DcbVariant *
dcb_variant_new (void)
{
  DcbVariant *variant = g_new0 (DcbVariant, 1);

  variant->name = g_strdup ("");
  variant->description = g_strdup ("");
  for (int i = 0; i < dcb_n_settings; i++)
    dcb_setting_set (&dcb_settings[i], &variant->settings, dcb_settings[i].standard);
  variant->n_kinds = DCB_BUILT_IN_CARDS;
  for (int card = 0; card < DCB_BUILT_IN_CARDS; card++)
    variant->deck[card] = dcb_built_in_cards[card].standard;
  return variant;
}

DcbVariant *
dcb_variant_copy (const DcbVariant *variant)
{
  DcbVariant *copy = g_memdup2 (variant, sizeof *variant);

  copy->name = g_strdup (variant->name);
  copy->description = g_strdup (variant->description);
  for (int card = DCB_BUILT_IN_CARDS; card < variant->n_kinds; card++)
    {
      copy->own[card].id = g_strdup (variant->own[card].id);
      copy->own[card].name = g_strdup (variant->own[card].name);
    }
  return copy;
}

void
dcb_variant_free (DcbVariant *variant)
{
  if (variant == NULL)
    return;
  while (variant->n_kinds > DCB_BUILT_IN_CARDS)
    dcb_variant_remove_card (variant, variant->n_kinds - 1);
  g_free (variant->name);
  g_free (variant->description);
  g_free (variant);
}

gboolean
dcb_variant_same_rules (const DcbVariant *a, const DcbVariant *b)
{
  if (memcmp (&a->settings, &b->settings, sizeof a->settings) != 0 || memcmp (&a->cut, &b->cut, sizeof a->cut) != 0 ||
      memcmp (a->deck, b->deck, sizeof a->deck) != 0 || !dcb_lines_equal (&a->drawn, &b->drawn, DCB_MAX_WORDS) ||
      a->n_kinds != b->n_kinds)
    return FALSE;
  for (int card = DCB_BUILT_IN_CARDS; card < a->n_kinds; card++)
    if (!g_str_equal (a->own[card].id, b->own[card].id) || !g_str_equal (a->own[card].name, b->own[card].name) ||
        !dcb_lines_equal (&a->own[card].region, &b->own[card].region, DCB_MAX_WORDS))
      return FALSE;
  return TRUE;
}

gboolean
dcb_variant_equal (const DcbVariant *a, const DcbVariant *b)
{
  return g_str_equal (a->name, b->name) && g_str_equal (a->description, b->description) &&
         dcb_variant_same_rules (a, b);
}

static void
replace_text (char **place, const char *text)
{
  char *copy = g_strdup (text != NULL ? text : "");

  g_free (*place);
  *place = copy;
}

void
dcb_variant_set_name (DcbVariant *variant, const char *name)
{
  replace_text (&variant->name, name);
}

void
dcb_variant_set_description (DcbVariant *variant, const char *description)
{
  replace_text (&variant->description, description);
}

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

static void
crop_lines (DcbLines *lines, const DcbGrid *grid)
{
  DcbLines on_board = dcb_grid_move_lines (&dcb_largest_grid, lines, grid);

  *lines = dcb_grid_move_lines (grid, &on_board, &dcb_largest_grid);
}

void
dcb_variant_crop (DcbVariant *variant)
{
  DcbGrid grid = dcb_grid_make (variant->settings.columns, variant->settings.rows);
  DcbBoxes cut = dcb_grid_move_boxes (&dcb_largest_grid, &variant->cut, &grid);

  variant->cut = dcb_grid_move_boxes (&grid, &cut, &dcb_largest_grid);
  crop_lines (&variant->drawn, &grid);
  for (int card = DCB_BUILT_IN_CARDS; card < variant->n_kinds; card++)
    crop_lines (&variant->own[card].region, &grid);
}

static gboolean
is_id (const char *id)
{
  gsize length = strlen (id);

  return g_ascii_islower (id[0]) && length <= LONGEST_ID &&
         strspn (id, "abcdefghijklmnopqrstuvwxyz0123456789-") == length;
}

static char *
make_id (const DcbVariant *variant, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autoptr (GString) stem = g_string_new (NULL);
  char *id;

  for (const char *at = ascii; *at != '\0' && stem->len < LONGEST_ID / 2; at++)
    if (g_ascii_isalpha (*at))
      {
        if (stem->len > 0 && !g_ascii_isalpha (at[-1]))
          g_string_append_c (stem, '-');
        g_string_append_c (stem, g_ascii_tolower (*at));
      }
  if (stem->len == 0)
    g_string_assign (stem, "card");
  id = g_strdup (stem->str);
  for (int number = 2; dcb_variant_find_card (variant, id) >= 0; number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem->str, number);
    }
  return id;
}

int
dcb_variant_add_card (DcbVariant *variant, const char *id, const char *name, GError **error)
{
  if (variant->n_kinds == DCB_MAX_KINDS)
    dcb_fail (error, DCB_ERROR_LIMIT, _ ("a variant can have at most %d cards of its own"),
              DCB_MAX_KINDS - DCB_BUILT_IN_CARDS);
  else if (id != NULL && !is_id (id))
    dcb_fail (error, DCB_ERROR_INVALID,
              _ ("“%s” cannot be a card’s id: use a letter and then letters, digits or hyphens, %d at most"), id,
              LONGEST_ID);
  else if (id != NULL && dcb_variant_find_card (variant, id) >= 0)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("there is already a card with the id “%s”"), id);
  else
    {
      variant->own[variant->n_kinds] =
          (DcbOwnCard){ id != NULL ? g_strdup (id) : make_id (variant, name), g_strdup (name) };
      return variant->n_kinds++;
    }
  return -1;
}

void
dcb_variant_remove_card (DcbVariant *variant, DcbCard card)
{
  g_return_if_fail (card >= DCB_BUILT_IN_CARDS && card < variant->n_kinds);

  g_free (variant->own[card].id);
  g_free (variant->own[card].name);
  variant->n_kinds--;
  for (int i = card; i < variant->n_kinds; i++)
    {
      variant->own[i] = variant->own[i + 1];
      variant->deck[i] = variant->deck[i + 1];
    }
  variant->own[variant->n_kinds] = (DcbOwnCard){ 0 };
  variant->deck[variant->n_kinds] = 0;
}

int
dcb_variant_find_card (const DcbVariant *variant, const char *id)
{
  for (int card = 0; card < variant->n_kinds; card++)
    if (g_ascii_strcasecmp (id, dcb_variant_card_id (variant, card)) == 0)
      return card;
  return g_ascii_strcasecmp (id, "unknown") == 0 ? DCB_CARD_UNKNOWN : -1;
}

const char *
dcb_variant_card_id (const DcbVariant *variant, DcbCard card)
{
  if (card == DCB_CARD_UNKNOWN)
    return "unknown";
  return card < DCB_BUILT_IN_CARDS ? dcb_built_in_cards[card].id : variant->own[card].id;
}

const char *
dcb_variant_card_name (const DcbVariant *variant, DcbCard card)
{
  if (card == DCB_CARD_UNKNOWN)
    return _ ("Unknown card");
  if (card < DCB_BUILT_IN_CARDS)
    return _ (dcb_built_in_cards[card].name);
  /* The catalogue has this context only for the painted cards of built-in variants. */
  return *variant->own[card].name != '\0' ? g_dpgettext2 (NULL, "card", variant->own[card].name)
                                          : variant->own[card].id;
}

int
dcb_variant_deck_size (const DcbVariant *variant)
{
  int size = 0;

  for (int card = 0; card < variant->n_kinds; card++)
    size += variant->deck[card];
  return size;
}

int
dcb_variant_equal_forces (const DcbVariant *variant)
{
  int size = dcb_variant_deck_size (variant);
  int forces = variant->deck[DCB_CARD_FORCE];

  if (size == 0)
    return 0;
  return MIN ((2 * variant->settings.deal * forces + size) / (2 * size), forces / variant->settings.players);
}
