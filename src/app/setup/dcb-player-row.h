/* One seat on the New Game page. Signal: "colour-chosen" (int old_colour). */
#pragma once

#include <adwaita.h>

#include "dcb-seating.h"

#define DCB_TYPE_PLAYER_ROW (dcb_player_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbPlayerRow, dcb_player_row, DCB, PLAYER_ROW, GtkListBoxRow)

DcbPlayerRow *dcb_player_row_new (int seat, const DcbSeated *player);
DcbSeated dcb_player_row_dup_player (DcbPlayerRow *self);
int dcb_player_row_get_colour (DcbPlayerRow *self);
void dcb_player_row_set_colour (DcbPlayerRow *self, int colour);

/* Makes the rows' controls stand in columns. */
void dcb_player_row_align (DcbPlayerRow *const *rows, int count);
