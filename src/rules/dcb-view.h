/* What one seat, or the public, may know. Widgets, computer players and hints get only this. */
#pragma once

#include "dcb-position.h"

enum
{
  DCB_EYES_PUBLIC = -1,
  DCB_EYES_ALL = -2, /* every hand open; the stock stays face down */
};

enum
{
  DCB_TELL_COUNTS = 8
};

/* What the moves so far say about each seat's forces; dcb-tells.h keeps it up. All zero is no evidence. */
typedef struct
{
  /* By how many forces the seat has had in all, the last standing for more too: from 0 for the number that fits its
   * moves best, towards 1 for one that does not fit. */
  float doubt[DCB_MAX_PLAYERS][DCB_TELL_COUNTS];
} DcbTells;

typedef struct
{
  DcbPosition known; /* hidden cards are DCB_CARD_UNKNOWN, and `unseen` says what they may be */
  int eyes;          /* a seat, DCB_EYES_PUBLIC or DCB_EYES_ALL */
  DcbTells tells;    /* none, unless the holder fills them in */
} DcbView;

/* Positions that differ only in cards hidden from these eyes give the same view. */
void dcb_view_init (DcbView *view, const DcbPosition *position, int eyes);

/* For a holder that has referenced the view's rules. The view may still be all zero. */
static inline void
dcb_view_unref_rules (const DcbView *view)
{
  if (view->known.rules != NULL)
    dcb_rules_unref ((DcbRules *) view->known.rules);
}

gboolean dcb_view_equal (const DcbView *one, const DcbView *other);
