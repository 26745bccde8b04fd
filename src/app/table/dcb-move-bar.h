/* The buttons of a move input: Pass, Back and Play at a cards step, and the cards that could refill a table. */
#pragma once

#include "dcb-move-input.h"

#define DCB_TYPE_MOVE_BAR (dcb_move_bar_get_type ())
G_DECLARE_FINAL_TYPE (DcbMoveBar, dcb_move_bar, DCB, MOVE_BAR, GtkBox)

/* A compact bar has short labels and small buttons. */
void dcb_move_bar_follow (DcbMoveBar *self, DcbMoveInput *input, gboolean compact);
