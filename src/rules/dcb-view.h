/* What one seat, or the public, may know. Widgets, computer players and hints get only this. */
#pragma once

#include "dcb-position.h"

enum
{
  DCB_EYES_PUBLIC = -1,
  DCB_EYES_ALL = -2, /* every hand open; the stock stays face down */
};

typedef struct
{
  DcbPosition known; /* hidden cards are DCB_CARD_UNKNOWN, and `unseen` says what they may be */
  int eyes;          /* a seat, DCB_EYES_PUBLIC or DCB_EYES_ALL */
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
