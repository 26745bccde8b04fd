#include "dcb-differences.h"

#include <glib/gi18n.h>

#include "dcb-library.h"

static void
change_free (gpointer data)
{
  DcbDifference *change = data;

  g_free (change->key);
  g_free (change->words);
  g_free (change);
}

static void
add (GPtrArray *changes, char *key, char *words)
{
  g_ptr_array_add (changes, g_memdup2 (&(DcbDifference){ key, words }, sizeof (DcbDifference)));
}

static gboolean
plays_alike (const DcbOwnCard *a, const DcbOwnCard *b)
{
  return dcb_parts_equal (&a->parts, &b->parts) && dcb_lines_equal (&a->region, &b->region, DCB_MAX_WORDS);
}

/* Which card of the origin each card of the variant was, and the other way round; -1 for none. */
typedef struct
{
  int was[DCB_MAX_KINDS];
  int is[DCB_MAX_KINDS];
} Pairing;

static Pairing
pair_cards (const DcbVariant *origin, const DcbVariant *variant)
{
  Pairing pairing;

  memset (&pairing, -1, sizeof pairing);
  for (int card = 0; card < variant->n_kinds; card++)
    {
      pairing.was[card] = dcb_variant_find_card (origin, dcb_variant_card_id (variant, card));
      if (pairing.was[card] >= 0)
        pairing.is[pairing.was[card]] = card;
    }
  DCB_FOR_EACH_OWN_CARD (card, variant)
    DCB_FOR_EACH_OWN_CARD (before, origin)
      if (pairing.was[card] < 0 && pairing.is[before] < 0 && plays_alike (&origin->own[before], &variant->own[card]))
        {
          pairing.was[card] = before;
          pairing.is[before] = card;
        }
  return pairing;
}

typedef enum
{
  PART_NAME,
  PART_CONDITIONS,
  PART_REGION,
  PART_EFFECT,
  PART_COLOUR,
  PART_TEXT,
  PARTS
} Part;

static char *
part_key (const DcbOwnCard *own, Part part)
{
  static const char *const ids[PARTS] = { "name", "if", "region", "effect", "colour", "text" };

  return g_strconcat ("card.", own->id, ".", ids[part], NULL);
}

/* The card with one part of another. It borrows their strings. */
static DcbOwnCard
with_part_of (DcbOwnCard card, const DcbOwnCard *other, Part part)
{
  switch (part)
    {
    case PART_NAME:
      card.id = other->id;
      card.name = other->name;
      break;
    case PART_CONDITIONS:
      card.parts.must = other->parts.must;
      card.parts.must_not = other->parts.must_not;
      card.parts.any = other->parts.any;
      break;
    case PART_REGION:
      card.region = other->region;
      break;
    case PART_EFFECT:
      card.parts.effect = other->parts.effect;
      card.parts.boxes = other->parts.boxes;
      break;
    case PART_COLOUR:
      card.colour = other->colour;
      break;
    default:
      card.text = other->text;
    }
  return card;
}

static void
take_part (DcbOwnCard *card, const DcbOwnCard *other, Part part)
{
  DcbOwnCard former = *card;

  *card = with_part_of (former, other, part);
  card->id = g_strdup (card->id);
  card->name = g_strdup (card->name);
  card->text = g_strdup (card->text);
  g_free (former.id);
  g_free (former.name);
  g_free (former.text);
}

static char *
say_effect (const DcbCardParts *parts)
{
  const char *label = _ (dcb_effects[parts->effect].label);

  return parts->boxes > 0 ? g_strdup_printf ("%s %d", label, parts->boxes) : g_strdup (label);
}

static char *
say_part (const DcbOwnCard *was, const DcbOwnCard *is, Part part, const char *former_name, const char *name)
{
  g_autofree char *former_effect = say_effect (&was->parts);
  g_autofree char *effect = say_effect (&is->parts);

  switch (part)
    {
    case PART_NAME:
      return g_strdup_printf (_ ("%s renamed to %s"), former_name, name);
    case PART_CONDITIONS:
      return g_strdup_printf (_ ("%s: conditions changed"), name);
    case PART_REGION:
      return g_strdup_printf (_ ("%s: region changed"), name);
    case PART_EFFECT:
      return g_strdup_printf (_ ("%s: %s → %s"), name, former_effect, effect);
    case PART_COLOUR:
      return g_strdup_printf (_ ("%s: %s → %s"), name, _ (dcb_card_colour_labels[was->colour]),
                              _ (dcb_card_colour_labels[is->colour]));
    default:
      return g_strdup_printf (_ ("%s: text changed"), name);
    }
}

static void
compare_card (GPtrArray *changes, const DcbVariant *origin, int before, const DcbVariant *variant, DcbCard card)
{
  const char *name = dcb_variant_card_name (variant, card);

  if (before < 0)
    {
      add (changes, dcb_variant_card_key (variant, card), g_strdup_printf (_ ("%s added"), name));
      return;
    }
  if (origin->deck[before] != variant->deck[card])
    add (changes, dcb_variant_card_key (variant, card),
         g_strdup_printf (_ ("%s: %d → %d"), name, origin->deck[before], variant->deck[card]));
  for (int part = 0; dcb_variant_card_is_own (variant, card) && part < PARTS; part++)
    {
      const DcbOwnCard *was = &origin->own[before], *is = &variant->own[card];
      DcbOwnCard reset = with_part_of (*is, was, part);

      if (!dcb_own_card_equal (&reset, is))
        add (changes, part_key (is, part), say_part (was, is, part, dcb_variant_card_name (origin, before), name));
    }
}

/* A card that is removed and made again comes last, and the order decides what a seed deals. */
static gboolean
is_reordered (const DcbVariant *variant, const Pairing *pairing)
{
  int last = -1;

  for (int card = 0; card < variant->n_kinds; card++)
    {
      if (pairing->was[card] >= 0 && pairing->was[card] < last)
        return TRUE;
      last = MAX (last, pairing->was[card]);
    }
  return FALSE;
}

GPtrArray *
dcb_variant_differences (const DcbVariant *origin, const DcbVariant *variant)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (change_free);
  Pairing pairing = pair_cards (origin, variant);

  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    {
      int was = dcb_setting_get (setting, &origin->settings), is = dcb_setting_get (setting, &variant->settings);
      g_autofree char *before = dcb_setting_display (setting, was);
      g_autofree char *after = dcb_setting_display (setting, is);

      if (was != is)
        add (changes, g_strdup (setting->key), g_strdup_printf (_ ("%s: %s → %s"), _ (setting->label), before, after));
    }
  if (memcmp (&origin->cut, &variant->cut, sizeof variant->cut) != 0 ||
      !dcb_lines_equal (&origin->drawn, &variant->drawn, DCB_MAX_WORDS))
    add (changes, g_strdup ("shape"), g_strdup (_ ("Shape changed")));
  if (memcmp (origin->worth, variant->worth, sizeof variant->worth) != 0)
    add (changes, g_strdup ("worth"), g_strdup (_ ("Box values changed")));
  for (int card = 0; card < variant->n_kinds; card++)
    compare_card (changes, origin, pairing.was[card], variant, card);
  DCB_FOR_EACH_OWN_CARD (card, origin)
    if (pairing.is[card] < 0)
      add (changes, dcb_variant_card_key (origin, card),
           g_strdup_printf (_ ("%s removed"), dcb_variant_card_name (origin, card)));
  if (is_reordered (variant, &pairing))
    add (changes, g_strdup ("order"), g_strdup (_ ("Cards in another order")));
  return changes;
}

/* It goes back before the cards that came after it. */
static gboolean
bring_back (DcbVariant *variant, const DcbVariant *origin, DcbCard before, const Pairing *pairing)
{
  int card = dcb_variant_add_card (variant, origin->own[before].id, "", NULL);
  DcbOwnCard own;

  if (card < 0)
    return FALSE;
  own = variant->own[card];
  for (int part = 0; part < PARTS; part++)
    take_part (&own, &origin->own[before], part);
  for (; pairing->was[card - 1] < 0 || pairing->was[card - 1] > before; card--)
    {
      variant->own[card] = variant->own[card - 1];
      variant->deck[card] = variant->deck[card - 1];
    }
  variant->own[card] = own;
  variant->deck[card] = origin->deck[before];
  return TRUE;
}

/* Cards that the origin lacks come last. */
static void
restore_order (DcbVariant *variant, const DcbVariant *origin)
{
  Pairing pairing = pair_cards (origin, variant);
  DcbVariant former = *variant;
  int place = 0;

  for (int i = 0; i < origin->n_kinds + former.n_kinds; i++)
    {
      int card = i < origin->n_kinds ? pairing.is[i] : i - origin->n_kinds;

      if (card < 0 || (i >= origin->n_kinds && pairing.was[card] >= 0))
        continue;
      variant->own[place] = former.own[card];
      variant->deck[place++] = former.deck[card];
    }
}

static gboolean
reset_card (DcbVariant *variant, const DcbVariant *origin, const char *key)
{
  Pairing pairing = pair_cards (origin, variant);
  int before = dcb_variant_key_card (origin, key), counted = dcb_variant_key_card (variant, key);

  if (counted < 0 && before >= 0)
    counted = pairing.is[before];
  if (counted < 0 && before >= 0)
    return bring_back (variant, origin, before, &pairing);
  if (counted >= 0 && pairing.was[counted] < 0)
    dcb_variant_remove_card (variant, counted);
  else if (counted >= 0)
    variant->deck[counted] = origin->deck[pairing.was[counted]];
  DCB_FOR_EACH_OWN_CARD (card, variant)
    for (int part = 0; counted < 0 && pairing.was[card] >= 0 && part < PARTS; part++)
      {
        g_autofree char *its_key = part_key (&variant->own[card], part);

        if (g_str_equal (its_key, key))
          take_part (&variant->own[card], &origin->own[pairing.was[card]], part);
      }
  return TRUE;
}

gboolean
dcb_variant_reset (DcbVariant *variant, const DcbVariant *origin, const char *key)
{
  const DcbSetting *setting = dcb_setting_find (key);

  if (setting != NULL)
    dcb_setting_set (setting, &variant->settings, dcb_setting_get (setting, &origin->settings));
  else if (g_str_equal (key, "worth"))
    memcpy (variant->worth, origin->worth, sizeof variant->worth);
  else if (g_str_equal (key, "order"))
    restore_order (variant, origin);
  else if (g_str_equal (key, "shape"))
    {
      variant->cut = origin->cut;
      variant->drawn = origin->drawn;
    }
  else
    return reset_card (variant, origin, key);
  return TRUE;
}

DcbVariant *
dcb_variant_nearest_built_in (const DcbVariant *variant)
{
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();
  const DcbVariant *nearest = ((DcbLibraryEntry *) entries->pdata[0])->variant;
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < entries->len; i++)
    {
      const DcbVariant *candidate = ((DcbLibraryEntry *) entries->pdata[i])->variant;
      g_autoptr (GPtrArray) changes = dcb_variant_differences (candidate, variant);
      guint distance = changes->len + (i > 0 ? 2 : 0); /* Standard, unless another is clearly nearer */

      if (distance >= fewest)
        continue;
      fewest = distance;
      nearest = candidate;
    }
  return dcb_variant_copy (nearest);
}
