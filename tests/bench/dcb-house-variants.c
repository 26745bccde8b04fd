#include "dcb-house-variants.h"

#include "dcb-test-rules.h"

enum
{
  LEAST_BOXES = 16,
  LARGEST_SIDE = 7,
  KEPT_CHANGES = 4, /* close to Standard, one setting of release 1.0 in this many is changed */
};

static void
bring_close_to_standard (DcbVariant *variant, DcbRandom *random)
{
  g_autoptr (DcbVariant) standard = dcb_variant_new ();

  for (int i = 0; i < dcb_n_settings; i++)
    if (!dcb_settings[i].added_later && dcb_random_below (random, KEPT_CHANGES) > 0)
      dcb_setting_set (&dcb_settings[i], &variant->settings, dcb_settings[i].standard);
  memcpy (variant->deck, standard->deck, DCB_BUILT_IN_CARDS * sizeof *variant->deck);
  variant->cut = standard->cut;
  variant->drawn = standard->drawn;
}

static gboolean
has_house_rule (const DcbRules *rules)
{
  gboolean has = !rules->traits.even_worth || rules->traits.drafts;

  for (int i = 0; i < dcb_n_settings; i++)
    has |=
        dcb_settings[i].added_later && dcb_setting_get (&dcb_settings[i], &rules->settings) != dcb_settings[i].standard;
  DCB_FOR_EACH_OWN_CARD (card, rules->variant)
    has |= dcb_rules_have_cards (rules) && rules->variant->deck[card] > 0;
  return has;
}

DcbRules *
dcb_house_variant (guint64 seed, int number, int sides)
{
  DcbRandom random = dcb_random_stream (seed, number);
  gboolean teams = 2 * sides <= DCB_MAX_PLAYERS && number % 5 == 4;

  for (;;)
    {
      g_autoptr (DcbVariant) variant = dcb_test_random_variant (&random, LARGEST_SIDE);
      g_autoptr (DcbRules) rules = NULL;

      if (number % 2 == 1)
        bring_close_to_standard (variant, &random);
      variant->settings.teams = teams;
      variant->settings.players = teams ? 2 * sides : sides;
      rules = dcb_rules_new (variant, NULL);
      if (rules != NULL && rules->n_boxes >= LEAST_BOXES && has_house_rule (rules))
        return g_steal_pointer (&rules);
    }
}

char *
dcb_house_variant_describe (const DcbRules *rules)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d boxes%s", rules->n_boxes, rules->traits.even_worth ? "" : " with values");
  for (int i = 0; i < dcb_n_settings; i++)
    {
      const DcbSetting *setting = &dcb_settings[i];
      int value = dcb_setting_get (setting, &rules->settings);
      g_autofree char *word = dcb_setting_format (setting, value);

      if (value != setting->standard && dcb_setting_inert (setting, &rules->settings) == NULL)
        g_string_append_printf (text, " %s=%s", setting->key, word);
    }
  DCB_FOR_EACH_OWN_CARD (card, rules->variant)
    if (dcb_rules_have_cards (rules) && rules->variant->deck[card] > 0)
      g_string_append_printf (
          text, " +%s",
          dcb_kinds_have (rules->traits.effects, card) ? dcb_effects[rules->cards[card].parts.effect].id : "limit");
  return g_string_free (text, FALSE);
}
