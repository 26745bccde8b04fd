/* Shares a widget between its two children: the stage with the board, and the panels beside or below it. The stage gets
 * what a square board can use, and the panels the rest. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_REVIEW_LAYOUT (dcb_review_layout_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewLayout, dcb_review_layout, DCB, REVIEW_LAYOUT, GtkLayoutManager)

void dcb_review_layout_set_stacked (DcbReviewLayout *self, gboolean stacked);
