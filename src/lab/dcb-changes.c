#include "dcb-changes.h"

#include <glib/gi18n.h>

#include "dcb-sweep.h"

static DcbCard
first_card (const DcbKnob *knob)
{
  return g_bit_nth_lsf (knob->cards, -1);
}

static gboolean
has_partners (const DcbKnob *knob)
{
  return __builtin_popcount (knob->cards) > 1;
}

char *
dcb_knob_key (const DcbKnob *knob, const DcbVariant *variant)
{
  return knob->setting != NULL ? g_strdup (knob->setting->key) : dcb_variant_card_key (variant, first_card (knob));
}

char *
dcb_knob_label (const DcbKnob *knob, const DcbVariant *variant)
{
  g_autofree char *key = dcb_knob_key (knob, variant);

  if (!has_partners (knob))
    return dcb_variant_key_label (variant, key);
  if (dcb_kinds_have (knob->cards, DCB_CARD_HORIZONTAL))
    return g_strdup (_ ("Horizontal and Vertical cards"));
  /* Translators: North, South, East and West. */
  return g_strdup (_ ("Compass cards"));
}

/* One number if the kinds have as many each, and otherwise one for each kind. */
static char *
describe_value (const DcbKnob *knob, const DcbVariant *variant)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  gboolean even = TRUE;

  if (knob->setting != NULL)
    return dcb_setting_display (knob->setting, dcb_setting_get (knob->setting, &variant->settings));
  for (int card = 0; card < variant->n_kinds; card++)
    if (dcb_kinds_have (knob->cards, card))
      {
        g_string_append_printf (counts, "%s%d", counts->len > 0 ? "/" : "", variant->deck[card]);
        even &= variant->deck[card] == variant->deck[first_card (knob)];
      }
  return g_strndup (counts->str, even ? strcspn (counts->str, "/") : counts->len);
}

char *
dcb_knob_describe (const DcbKnob *knob, const DcbVariant *from, const DcbVariant *to)
{
  g_autofree char *label = dcb_knob_label (knob, from);
  g_autofree char *before = describe_value (knob, from);
  g_autofree char *after = describe_value (knob, to);

  if (has_partners (knob) && strchr (after, '/') == NULL)
    /* Translators: several kinds of card, and the old and the new number of each. */
    return g_strdup_printf (_ ("%s: %s → %s each"), label, before, after);
  /* Translators: a setting, its old value and its new one. */
  return g_strdup_printf (_ ("%s: %s → %s"), label, before, after);
}

static void
change_free (gpointer data)
{
  DcbChange *change = data;

  g_free (change->key);
  g_free (change->to);
  g_free (change->text);
  g_free (change);
}

/* Takes `value`. */
static void
add_change (GPtrArray *changes, DcbKnob knob, const DcbVariant *from, const DcbVariant *to, char *value)
{
  DcbChange change = { dcb_knob_key (&knob, from), value, dcb_knob_describe (&knob, from, to) };

  g_ptr_array_add (changes, g_memdup2 (&change, sizeof change));
}

GPtrArray *
dcb_variant_changes (const DcbVariant *from, const DcbVariant *to)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (change_free);

  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    if (dcb_setting_get (setting, &from->settings) != dcb_setting_get (setting, &to->settings))
      add_change (changes, (DcbKnob){ setting }, from, to,
                  dcb_setting_format (setting, dcb_setting_get (setting, &to->settings)));
  for (int card = 0; card < from->n_kinds; card++)
    if (from->deck[card] != to->deck[card])
      add_change (changes, (DcbKnob){ .cards = (DcbKinds) 1 << card }, from, to,
                  g_strdup_printf ("%d", to->deck[card]));
  return changes;
}
