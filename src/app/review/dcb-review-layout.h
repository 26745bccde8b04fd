/* Shares a widget between its two children: the stage with the board, and the panels beside or below it. The stage gets
 * what a square board can use, and the panels the rest.
 *
 * Signal: "allocated" (), in the middle of a layout. */
#pragma once

#include "dcb-page.h"

#define DCB_TYPE_REVIEW_LAYOUT (dcb_review_layout_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewLayout, dcb_review_layout, DCB, REVIEW_LAYOUT, GtkLayoutManager)

typedef enum
{
  DCB_REVIEW_USUAL,   /* the players, the board, and tabs for the moves and the analysis */
  DCB_REVIEW_WIDE,    /* no tabs */
  DCB_REVIEW_TABBED,  /* the players have a tab too */
  DCB_REVIEW_STACKED, /* and the tabs are below the board */
} DcbReviewForm;

/* What suits the page at its present size. */
DcbReviewForm dcb_review_form_for (DcbPage *page);

void dcb_review_layout_set_form (DcbReviewLayout *self, DcbReviewForm form);
