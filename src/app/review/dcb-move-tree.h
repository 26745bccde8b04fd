/* A game's turns and variations as an indented list, which steps the study that it shows. */
#pragma once

#include <adwaita.h>

#include "dcb-study.h"

#define DCB_TYPE_MOVE_TREE (dcb_move_tree_get_type ())
G_DECLARE_FINAL_TYPE (DcbMoveTree, dcb_move_tree, DCB, MOVE_TREE, GtkWidget)

/* Borrows the study and its nodes: call it again as soon as that changes. */
void dcb_move_tree_show (DcbMoveTree *self, DcbStudy *study, DcbStudyChange change);

/* What a right click, a long press or the Menu key offers for a move, once that is on show. */
void dcb_move_tree_set_menu (DcbMoveTree *self, GMenuModel *menu);
