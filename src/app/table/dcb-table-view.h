/* The board between the players' panels. Signals: "line-chosen" (int line), "selection-changed" (). */
#pragma once

#include <adwaita.h>

#include "dcb-board-view.h"
#include "dcb-seat-panel.h"

#define DCB_TYPE_TABLE_VIEW (dcb_table_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbTableView, dcb_table_view, DCB, TABLE_VIEW, GtkWidget)

/* With `selecting`, the cards that the player on turn could play are toggles. The overlay may be NULL. */
void dcb_table_view_show (DcbTableView *self, const DcbView *view, const DcbPlayers *players, const DcbOverlay *overlay,
                          gboolean selecting);

DcbBoardView *dcb_table_view_get_board (DcbTableView *self);

/* There once a view has been shown. */
DcbSeatPanel *dcb_table_view_get_panel (DcbTableView *self, int seat);
