/* The board, for pointer, touch, keyboard and screen reader. It zooms and scrolls by itself.
 *
 * Signals:
 *   "line-chosen" (int line)             PLAY: any undrawn line, legal or not. EDIT: any line
 *   "line-pointed" (int line)            the undrawn line under the pointer or the keyboard's cursor, or DCB_NO_LINE
 *   "box-chosen" (int box)               EDIT: any box of the grid, cut out or not
 *   "shape-drawn" (DcbBoardShape *shape) DRAW; and the secondary button in any mode, once shapes are allowed
 *
 * Keys: Left and Right go along a row of lines, Up and Down to the next row (whose lines run the other way), Page Down
 * and Page Up to the next permitted line, and Enter or Space chooses.
 *
 * Actions, with Ctrl and +, - and 0 while it has the focus: board.zoom-in, board.zoom-out, board.zoom-fit. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-overlay.h"
#include "dcb-view.h"

typedef enum
{
  DCB_BOARD_MODE_PLAY,
  DCB_BOARD_MODE_LOOK, /* takes no lines */
  DCB_BOARD_MODE_EDIT, /* a click or a sweep chooses lines and boxes */
  DCB_BOARD_MODE_DRAW, /* a click marks a dot, line or box; a drag makes an arrow */
} DcbBoardMode;

#define DCB_TYPE_BOARD_VIEW (dcb_board_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbBoardView, dcb_board_view, DCB, BOARD_VIEW, GtkWidget)

GtkWidget *dcb_board_view_new (void);

/* Everything is copied, so nothing need outlive the call. Players and overlay may be NULL. */
void dcb_board_view_show (DcbBoardView *self, const DcbView *view, const DcbPlayers *players,
                          const DcbOverlay *overlay);

/* A variant's board before the first turn, playable or not, with its cut boxes marked. */
void dcb_board_view_show_variant (DcbBoardView *self, const DcbVariant *variant, const DcbOverlay *overlay);

void dcb_board_view_set_mode (DcbBoardView *self, DcbBoardMode mode);

/* For review: lets the secondary button draw shapes. Shift, Alt or both change the pen. */
void dcb_board_view_allow_shapes (DcbBoardView *self, gboolean allow);
void dcb_board_view_set_pen (DcbBoardView *self, DcbPen pen);

/* 1 fits the whole board. */
void dcb_board_view_set_zoom (DcbBoardView *self, double zoom);
double dcb_board_view_get_zoom (DcbBoardView *self);
