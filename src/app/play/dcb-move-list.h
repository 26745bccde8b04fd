/* The moves so far, in words. */
#pragma once

#include <adwaita.h>

#include "dcb-game.h"

#define DCB_TYPE_MOVE_LIST (dcb_move_list_get_type ())
G_DECLARE_FINAL_TYPE (DcbMoveList, dcb_move_list, DCB, MOVE_LIST, AdwBin)

/* The game is always the same one, and only grows while its edition stays the same. */
void dcb_move_list_show (DcbMoveList *self, const DcbGame *game, guint edition, const DcbNode *last);
