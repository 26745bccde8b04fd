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

static void
compare_card (GPtrArray *changes, const DcbVariant *origin, const DcbVariant *variant, DcbCard card)
{
  int before = dcb_variant_find_card (origin, dcb_variant_card_id (variant, card));
  const char *name = dcb_variant_card_name (variant, card);
  char *words = NULL;

  if (before < 0)
    words = g_strdup_printf (_ ("%s added"), name);
  else if (origin->deck[before] != variant->deck[card])
    words = g_strdup_printf (_ ("%s: %d → %d"), name, origin->deck[before], variant->deck[card]);
  else if (card >= DCB_BUILT_IN_CARDS &&
           (!g_str_equal (origin->own[before].name, variant->own[card].name) ||
            !dcb_lines_equal (&origin->own[before].region, &variant->own[card].region, DCB_MAX_WORDS)))
    words = g_strdup_printf (_ ("%s changed"), name);
  if (words != NULL)
    add (changes, dcb_variant_card_key (variant, card), words);
}

GPtrArray *
dcb_variant_differences (const DcbVariant *origin, const DcbVariant *variant)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (change_free);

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
  for (int card = 0; card < variant->n_kinds; card++)
    compare_card (changes, origin, variant, card);
  for (int card = DCB_BUILT_IN_CARDS; card < origin->n_kinds; card++)
    if (dcb_variant_find_card (variant, origin->own[card].id) < 0)
      add (changes, dcb_variant_card_key (origin, card),
           g_strdup_printf (_ ("%s removed"), dcb_variant_card_name (origin, card)));
  return changes;
}

static void
reset_card (DcbVariant *variant, const DcbVariant *origin, const char *key)
{
  int before = dcb_variant_key_card (origin, key), card = dcb_variant_key_card (variant, key);

  if (before < 0 && card >= 0)
    dcb_variant_remove_card (variant, card);
  if (before >= 0 && card < 0)
    card = dcb_variant_add_card (variant, origin->own[before].id, "", NULL);
  if (before < 0 || card < 0)
    return;
  variant->deck[card] = origin->deck[before];
  if (card < DCB_BUILT_IN_CARDS)
    return;
  g_free (variant->own[card].name);
  variant->own[card].name = g_strdup (origin->own[before].name);
  variant->own[card].region = origin->own[before].region;
}

void
dcb_variant_reset (DcbVariant *variant, const DcbVariant *origin, const char *key)
{
  const DcbSetting *setting = dcb_setting_find (key);

  if (setting != NULL)
    dcb_setting_set (setting, &variant->settings, dcb_setting_get (setting, &origin->settings));
  else if (dcb_variant_key_card (origin, key) >= 0 || dcb_variant_key_card (variant, key) >= 0)
    reset_card (variant, origin, key);
  else
    {
      variant->cut = origin->cut;
      variant->drawn = origin->drawn;
    }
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
