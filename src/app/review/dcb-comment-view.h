/* A comment, in which the names of lines stand out.
 *
 * Signals: "edited" (), by the user only; "line-pointed" (int line), when the pointer or the caret comes to such a
 * name, and with DCB_NO_LINE when it leaves. */
#pragma once

#include "dcb-grid.h"
#include "dcb-text-view.h"

#define DCB_TYPE_COMMENT_VIEW (dcb_comment_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbCommentView, dcb_comment_view, DCB, COMMENT_VIEW, DcbTextView)

/* The text may be NULL. The caret stays where it is if the text does. */
void dcb_comment_view_show (DcbCommentView *self, const DcbGrid *grid, const char *text);
char *dcb_comment_view_dup_text (DcbCommentView *self);

/* The start of a comment, on one line. */
char *dcb_comment_excerpt (const char *text, int most_characters);

/* The height of a frame of that width in which its text need not be scrolled. */
int dcb_comment_view_fit_height (DcbCommentView *self, int width);
