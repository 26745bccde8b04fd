/* A game's players and notes as the painters take them, for exports and windows alike. */
#pragma once

#include "dcb-game.h"
#include "dcb-overlay.h"
#include "dcb-view.h"

void dcb_players_from_game (DcbPlayers *players, const DcbGame *game);

/* The position after a node, through somebody's eyes. */
void dcb_view_from_game (DcbView *view, const DcbGame *game, const DcbNode *node, int eyes);

void dcb_overlay_add_drawings (DcbOverlay *overlay, const DcbNode *node);
DcbDrawing dcb_drawing_from_shape (const DcbBoardShape *shape);

/* Numbers each line that was drawn on the way to the node. */
void dcb_overlay_add_numbers (DcbOverlay *overlay, const DcbNode *node);

/* "17. c3-d3?!" */
char *dcb_node_caption (const DcbGame *game, const DcbNode *node);
