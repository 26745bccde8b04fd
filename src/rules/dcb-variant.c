#include "dcb-variant.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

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
  memset (variant->worth, 1, sizeof variant->worth);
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
  DCB_FOR_EACH_OWN_CARD (card, variant)
    {
      copy->own[card].id = g_strdup (variant->own[card].id);
      copy->own[card].name = g_strdup (variant->own[card].name);
      copy->own[card].text = g_strdup (variant->own[card].text);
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
dcb_own_card_equal (const DcbOwnCard *a, const DcbOwnCard *b)
{
  return g_str_equal (a->id, b->id) && g_str_equal (a->name, b->name) && g_str_equal (a->text, b->text) &&
         a->colour == b->colour && dcb_lines_equal (&a->region, &b->region, DCB_MAX_WORDS) &&
         dcb_parts_equal (&a->parts, &b->parts);
}

gboolean
dcb_variant_same_rules (const DcbVariant *a, const DcbVariant *b)
{
  if (memcmp (&a->settings, &b->settings, sizeof a->settings) != 0 || memcmp (&a->cut, &b->cut, sizeof a->cut) != 0 ||
      memcmp (a->deck, b->deck, sizeof a->deck) != 0 || !dcb_lines_equal (&a->drawn, &b->drawn, DCB_MAX_WORDS) ||
      memcmp (a->worth, b->worth, sizeof a->worth) != 0 || a->n_kinds != b->n_kinds)
    return FALSE;
  DCB_FOR_EACH_OWN_CARD (card, a)
    if (!dcb_own_card_equal (&a->own[card], &b->own[card]))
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
  for (int box = 0; box < DCB_MAX_DOTS; box++)
    if (dcb_grid_box (&grid, box % DCB_MAX_SIDE, box / DCB_MAX_SIDE) == DCB_NO_BOX)
      variant->worth[box] = 1;
  crop_lines (&variant->drawn, &grid);
  DCB_FOR_EACH_OWN_CARD (card, variant)
    crop_lines (&variant->own[card].region, &grid);
}

DcbBoxes
dcb_variant_boxes_worth (const DcbVariant *variant, int points)
{
  DcbBoxes boxes = { 0 };

  for (int box = 0; box < DCB_MAX_DOTS && points != 1; box++)
    if (variant->worth[box] == points)
      dcb_boxes_add (&boxes, box);
  return boxes;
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
    if (stem->len > 0 ? g_ascii_isalnum (*at) : g_ascii_isalpha (*at))
      {
        if (stem->len > 0 && !g_ascii_isalnum (at[-1]))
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
          (DcbOwnCard){ id != NULL ? g_strdup (id) : make_id (variant, name), g_strdup (name), g_strdup ("") };
      return variant->n_kinds++;
    }
  return -1;
}

gboolean
dcb_variant_card_is_own (const DcbVariant *variant, DcbCard card)
{
  return card >= DCB_BUILT_IN_CARDS && card < variant->n_kinds;
}

const DcbCardParts *
dcb_variant_card_parts (const DcbVariant *variant, DcbCard card)
{
  return dcb_variant_card_is_own (variant, card) ? &variant->own[card].parts : &dcb_built_in_cards[card].parts;
}

void
dcb_variant_rename_card (DcbVariant *variant, DcbCard card, const char *name)
{
  DcbOwnCard *own = &variant->own[card];
  char *id;

  replace_text (&own->name, name);
  *own->id = '\0'; /* so that the card may keep it */
  id = make_id (variant, own->name);
  g_free (own->id);
  own->id = id;
}

void
dcb_variant_set_card_text (DcbVariant *variant, DcbCard card, const char *text)
{
  replace_text (&variant->own[card].text, text);
}

void
dcb_variant_remove_card (DcbVariant *variant, DcbCard card)
{
  g_return_if_fail (dcb_variant_card_is_own (variant, card));

  g_free (variant->own[card].id);
  g_free (variant->own[card].name);
  g_free (variant->own[card].text);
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
  return dcb_variant_card_is_own (variant, card) ? variant->own[card].id : dcb_built_in_cards[card].id;
}

const char *
dcb_variant_card_name (const DcbVariant *variant, DcbCard card)
{
  if (card == DCB_CARD_UNKNOWN)
    return _ ("Unknown card");
  if (!dcb_variant_card_is_own (variant, card))
    return _ (dcb_built_in_cards[card].name);
  /* The catalogue has this context only for the own cards of built-in variants. */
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
