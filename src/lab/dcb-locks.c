#include "dcb-locks.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

gboolean
dcb_setting_is_rule_of_play (const DcbSetting *setting)
{
  static const char *const given[] = { "players", "teams", "hands", "goal", "race", NULL };

  return g_str_equal (setting->element, "rules") && !g_strv_contains (given, setting->key);
}

gboolean
dcb_setting_is_about_cards (const DcbSetting *setting)
{
  return setting->group == DCB_GROUP_DECK || setting->group == DCB_GROUP_HANDS || setting->group == DCB_GROUP_CARD_PLAY;
}

DcbKinds
dcb_locks_partners (const DcbLocks *locks, DcbCard card)
{
  static const DcbKinds groups[] = {
    1 << DCB_CARD_NORTH | 1 << DCB_CARD_SOUTH | 1 << DCB_CARD_EAST | 1 << DCB_CARD_WEST,
    1 << DCB_CARD_HORIZONTAL | 1 << DCB_CARD_VERTICAL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (groups) && !locks->uneven; i++)
    if (dcb_kinds_have (groups[i], card))
      return groups[i];
  return (DcbKinds) 1 << card;
}

static guint64
settings_of (const char *key)
{
  guint64 found = 0;

  for (int i = 0; i < dcb_n_settings; i++)
    if (g_str_equal (key, "rules") ? dcb_setting_is_rule_of_play (&dcb_settings[i])
                                   : g_str_equal (key, dcb_settings[i].key))
      found |= (guint64) 1 << i;
  return found;
}

static DcbKinds
cards_of (const DcbLocks *locks, const DcbVariant *variant, const char *key)
{
  int card = dcb_variant_key_card (variant, key);

  if (g_str_equal (key, "deck"))
    return G_MAXUINT32;
  return card >= 0 ? dcb_locks_partners (locks, card) : 0;
}

gboolean
dcb_locks_set (DcbLocks *locks, const DcbVariant *variant, const char *key, gboolean locked)
{
  guint64 settings = settings_of (key);
  DcbKinds cards = cards_of (locks, variant, key);

  locks->free_settings = locked ? locks->free_settings & ~settings : locks->free_settings | settings;
  locks->locked_cards = locked ? locks->locked_cards | cards : locks->locked_cards & ~cards;
  return settings != 0 || cards != 0;
}

gboolean
dcb_locks_allow (const DcbLocks *locks, const DcbVariant *variant, const char *key)
{
  return (settings_of (key) & ~locks->free_settings) == 0 &&
         (cards_of (locks, variant, key) & locks->locked_cards) == 0;
}

static gboolean
set_listed (DcbLocks *locks, const DcbVariant *variant, const char *const *keys, gboolean groups, gboolean locked,
            GError **error)
{
  for (; keys != NULL && *keys != NULL; keys++)
    {
      g_autofree char *card_key = g_strconcat ("deck.", *keys, NULL);

      if ((g_str_equal (*keys, "deck") || g_str_equal (*keys, "rules")) == groups &&
          !dcb_locks_set (locks, variant, *keys, locked) && !dcb_locks_set (locks, variant, card_key, locked))
        return dcb_fail (error, DCB_ERROR_INVALID,
                         locked ? _ ("there is no setting or card “%s” to lock")
                                : _ ("there is no setting or card “%s” to unlock"),
                         *keys);
    }
  return TRUE;
}

gboolean
dcb_locks_parse (DcbLocks *locks, const DcbVariant *variant, const char *const *unlock, const char *const *lock,
                 GError **error)
{
  return set_listed (locks, variant, unlock, TRUE, FALSE, error) &&
         set_listed (locks, variant, lock, TRUE, TRUE, error) &&
         set_listed (locks, variant, unlock, FALSE, FALSE, error) &&
         set_listed (locks, variant, lock, FALSE, TRUE, error);
}
