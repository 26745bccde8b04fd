/* The table of built-in cards. */
#pragma once

#include "dcb-parts.h"

/* A kind of card: one of the built-in ones, then a variant's own from DCB_BUILT_IN_CARDS on. */
typedef guint8 DcbCard;

enum
{
  DCB_CARD_NORTH,
  DCB_CARD_SOUTH,
  DCB_CARD_EAST,
  DCB_CARD_WEST,
  DCB_CARD_HORIZONTAL,
  DCB_CARD_VERTICAL,
  DCB_CARD_VIRGIN,
  DCB_CARD_JOIN_OPPONENT,
  DCB_CARD_JOIN_OWN,
  DCB_CARD_FORCE,
  DCB_BUILT_IN_CARDS,
  DCB_MAX_KINDS = 32,
  DCB_CARD_UNKNOWN = DCB_MAX_KINDS, /* face down */
  DCB_MAX_COPIES = 99,
};

typedef struct
{
  const char *id;   /* in files and JSON */
  const char *name; /* untranslated */
  int standard;     /* copies in the standard deck */
  DcbCardParts parts;
} DcbCardInfo;

extern const DcbCardInfo dcb_built_in_cards[DCB_BUILT_IN_CARDS];

DCB_INLINE int
dcb_count_forces (const DcbCard *cards, int count)
{
  int forces = 0;

  for (int i = 0; i < count; i++)
    forces += cards[i] == DCB_CARD_FORCE;
  return forces;
}

/* A set of kinds, with a bit for each. */
typedef guint32 DcbKinds;

static inline gboolean
dcb_kinds_have (DcbKinds kinds, DcbCard card)
{
  return (guint64) kinds >> card & 1;
}

/* Into deck order. */
void dcb_cards_sort (DcbCard *cards, int count);
