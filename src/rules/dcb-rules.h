/* A valid variant, compiled into masks. Immutable, so any number of threads may share one. */
#pragma once

#include "dcb-board.h"

enum
{
  DCB_MAX_DECK = DCB_MAX_KINDS * DCB_MAX_COPIES
};

typedef struct
{
  const DcbVariant *variant;
  DcbSettings settings;
  DcbBoard board;
  int words; /* as board.grid.words */
  int n_boxes;
  int n_lines; /* left to draw at the start */
  int n_kinds;
  int deck_size;
  int equal_forces;               /* each player's forces, when they are dealt equally */
  DcbCard deck[DCB_MAX_DECK];     /* the limits, then the forces */
  DcbLines region[DCB_MAX_KINDS]; /* the lines that a card leaves; all, for those that depend on the position */
} DcbRules;

/* Copies the variant. Fails with its first error. */
DcbRules *dcb_rules_new (const DcbVariant *variant, GError **error);
DcbRules *dcb_rules_ref (const DcbRules *rules);
void dcb_rules_unref (DcbRules *rules);

/* The word count, with the promise that loops over it run, which compilers and analysers cannot see for themselves. */
DCB_INLINE int
dcb_rules_words (const DcbRules *rules)
{
  if (rules->words < 1 || rules->words > DCB_MAX_WORDS)
    __builtin_unreachable ();
  return rules->words;
}

static inline gboolean
dcb_rules_have_cards (const DcbRules *rules)
{
  return rules->settings.table > 0;
}

/* How many teams there are, or players where there are none. */
static inline int
dcb_rules_sides (const DcbRules *rules)
{
  return rules->settings.teams ? rules->settings.players / 2 : rules->settings.players;
}

/* Seats count from 0 in the code, and from 1 in files and on screen. */
static inline int
dcb_rules_next_seat (const DcbRules *rules, int seat)
{
  return seat + 1 == rules->settings.players ? 0 : seat + 1;
}

/* The seat itself, without teams. It is also whose table the seat plays from. */
static inline int
dcb_rules_partner (const DcbRules *rules, int seat)
{
  int half = rules->settings.players / 2;

  if (!rules->settings.teams)
    return seat;
  return seat < half ? seat + half : seat - half;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbRules, dcb_rules_unref)
