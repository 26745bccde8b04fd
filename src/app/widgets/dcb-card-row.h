/* Cards side by side, as large as the row's allocation allows.
 *
 * Signals, by the user only: "toggled" (); "pointed" (int index), with -1 when no card is pointed at any more. */
#pragma once

#include "dcb-card-view.h"

typedef struct
{
  const DcbRules *rules;
  const DcbCard *cards;
  int count;
  int places;         /* those beyond the cards are shown empty */
  guint32 toggles;    /* a bit for each card that can be selected */
  gboolean named;     /* screen readers hear the other cards too */
  gboolean focusable; /* and Tab reaches them */
} DcbRowCards;

#define DCB_TYPE_CARD_ROW (dcb_card_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbCardRow, dcb_card_row, DCB, CARD_ROW, GtkWidget)

/* A card that stays in its place keeps its widget. Properties say how they lie: "overlaps", in place of shrinking, and
 * "centred". */
void dcb_card_row_show (DcbCardRow *self, const DcbRowCards *cards);

int dcb_card_row_count (DcbCardRow *self);

/* NULL beyond the cards. */
DcbCardView *dcb_card_row_get (DcbCardRow *self, int index);

/* Where a card of a row of that many places would lie, in the coordinates of another widget. */
gboolean dcb_card_row_locate (DcbCardRow *self, int index, int places, GtkWidget *target, graphene_rect_t *card);
