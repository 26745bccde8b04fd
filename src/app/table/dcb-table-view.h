/* The board, and the card table: two rows of seats with the middle between them. They stand side by side or are
 * stacked, whichever gives the larger board, and the card table grows with the board.
 *
 * A page may give it widgets, as properties. Each must do with any width from 340 pixels:
 *   "banner"  above the seats. It should keep its height, or the rest will move.
 *   "strip"   below them, for buttons. The same goes for it.
 *   "result"  while it is visible, it takes the place of the middle and the strip
 *   "sheet"   floats over the foot of the card table */
#pragma once

#include "dcb-move-input.h"

#define DCB_TYPE_TABLE_VIEW (dcb_table_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbTableView, dcb_table_view, DCB, TABLE_VIEW, GtkWidget)

/* Shows the input's view, and takes its move. Cards move from where the last view had them. `hinted` is a line to mark
 * and preview, or DCB_NO_LINE. */
void dcb_table_view_show (DcbTableView *self, DcbMoveInput *input, DcbLine hinted, gboolean takes_lines);

/* What house rules are doing just now, for the next showing; NULL for nothing. */
void dcb_table_view_set_status (DcbTableView *self, const char *status);

/* Who sits at the foot, if not whoever the first view is for. Call it after a showing. */
void dcb_table_view_set_home (DcbTableView *self, int seat);

/* The sheet floats clear of that seat; -1 for none. */
void dcb_table_view_keep_in_view (DcbTableView *self, int seat);

/* What else the board shows, from the next showing on. It is copied; NULL for nothing. */
void dcb_table_view_set_marks (DcbTableView *self, const DcbOverlay *marks);

/* Such a board is zoomed, and so can use room of any shape. */
static inline gboolean
dcb_board_is_large (const DcbRules *rules)
{
  return MAX (rules->settings.columns, rules->settings.rows) > 9;
}

DcbBoardView *dcb_table_view_get_board (DcbTableView *self);

/* There once a view has been shown. */
DcbSeatPanel *dcb_table_view_get_panel (DcbTableView *self, int seat);
