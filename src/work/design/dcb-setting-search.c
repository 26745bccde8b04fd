#include "dcb-setting-search.h"

#include <glib/gi18n.h>

#include "dcb-card-words.h"

GPtrArray *
dcb_setting_group_keys (DcbSettingGroup group, const DcbVariant *variant)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < dcb_n_settings; i++)
    if (dcb_settings[i].group == group)
      g_ptr_array_add (keys, g_strdup (dcb_settings[i].key));
  for (int card = 0; group == DCB_GROUP_DECK && card < variant->n_kinds; card++)
    g_ptr_array_add (keys, dcb_variant_card_key (variant, card));
  return keys;
}

static char *
setting_words (const DcbSetting *setting)
{
  GString *words = g_string_new (NULL);

  g_string_printf (words, "%s %s %s", _ (setting->label), _ (setting->help), setting->key);
  if (setting->group != DCB_GROUP_COMMON)
    g_string_append_printf (words, " %s", _ (dcb_setting_group_labels[setting->group]));
  for (int i = 0; setting->type == DCB_SETTING_CHOICE && i <= setting->most; i++)
    g_string_append_printf (words, " %s %s %s", _ (setting->choices[i].label), _ (setting->choices[i].help),
                            setting->choices[i].id);
  return g_string_free (words, FALSE);
}

static char *
card_words (DcbDesign *design, const char *key)
{
  const DcbVariant *variant = dcb_design_get_variant (design);
  const DcbRules *rules = dcb_design_get_rules (design);
  DcbCard card = dcb_variant_key_card (variant, key);
  g_autofree char *caption = rules != NULL ? dcb_rules_card_caption (rules, card) : NULL;

  return g_strjoin (" ", dcb_variant_card_name (variant, card), key, _ (dcb_setting_group_labels[DCB_GROUP_DECK]),
                    caption, NULL);
}

gboolean
dcb_design_key_matches (DcbDesign *design, const char *key, const char *search)
{
  const DcbSetting *setting = dcb_setting_find (key);
  g_autofree char *words = setting != NULL ? setting_words (setting) : card_words (design, key);

  return g_str_match_string (search, words, TRUE);
}
