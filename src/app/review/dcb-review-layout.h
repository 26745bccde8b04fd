/* Shares a widget between its two children: the stage with the board, and the panels beside or below it. The stage gets
 * what a square board can use, and the panels the rest.
 *
 * Signal: "allocated" (), in the middle of a layout. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_REVIEW_LAYOUT (dcb_review_layout_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewLayout, dcb_review_layout, DCB, REVIEW_LAYOUT, GtkLayoutManager)

/* One that `may_stack` asks for no more width than it would need then, so that its window can shrink that far. */
void dcb_review_layout_set_stacked (DcbReviewLayout *self, gboolean stacked, gboolean may_stack);
