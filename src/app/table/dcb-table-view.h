/* The board between the players' panels. */
#pragma once

#include "dcb-move-input.h"

#define DCB_TYPE_TABLE_VIEW (dcb_table_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbTableView, dcb_table_view, DCB, TABLE_VIEW, GtkWidget)

/* Shows the input's view, and takes its move. `lit` is a line to point out, or DCB_NO_LINE. */
void dcb_table_view_show (DcbTableView *self, DcbMoveInput *input, DcbLine lit, gboolean takes_lines);

DcbBoardView *dcb_table_view_get_board (DcbTableView *self);

/* There once a view has been shown. */
DcbSeatPanel *dcb_table_view_get_panel (DcbTableView *self, int seat);
