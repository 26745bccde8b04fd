/* What a tuning may change. With all zeros, that is the deck and nothing else. */
#pragma once

#include "dcb-variant.h"

typedef struct
{
  guint64 free_settings; /* a bit for each of dcb_settings */
  DcbKinds locked_cards;
  gboolean uneven;   /* North may change without South, and Horizontal without Vertical */
  gboolean may_drop; /* a kind of card may leave the deck */
} DcbLocks;

/* The kinds whose counts change with this one's, itself included. Locking one locks them all. */
DcbKinds dcb_locks_partners (const DcbLocks *locks, DcbCard card);

/* A key is a setting's, like "deck.force", "deck" for all cards, or "rules" for all rules of play. */
gboolean dcb_locks_set (DcbLocks *locks, const DcbVariant *variant, const char *key, gboolean locked);
gboolean dcb_locks_allow (const DcbLocks *locks, const DcbVariant *variant, const char *key);

/* Takes two lists of keys, in which a card's id will do too. One key goes before "deck" or "rules", and otherwise a
 * lock goes before its opposite. */
gboolean dcb_locks_parse (DcbLocks *locks, const DcbVariant *variant, const char *const *unlock,
                          const char *const *lock, GError **error);

/* Not the board, who plays on it, what they see or how they win: those are what a designer sets out from. */
gboolean dcb_setting_is_rule_of_play (const DcbSetting *setting);

/* Those are left alone in a variant without cards. */
gboolean dcb_setting_is_about_cards (const DcbSetting *setting);
