/* A game's moves and variations as an indented list. Signal: "node-chosen" (DcbNode *node), by the user only. */
#pragma once

#include <adwaita.h>

#include "dcb-game.h"

#define DCB_TYPE_MOVE_TREE (dcb_move_tree_get_type ())
G_DECLARE_FINAL_TYPE (DcbMoveTree, dcb_move_tree, DCB, MOVE_TREE, GtkWidget)

/* Borrows the game: call it again, with another revision, as soon as that changes. */
void dcb_move_tree_show (DcbMoveTree *self, const DcbGame *game, guint revision, const DcbNode *cursor);
