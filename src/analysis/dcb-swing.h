/* The largest swing of a game, which is not always an error: it may be news, or the limit of an estimate. */
#pragma once

#include "dcb-game.h"

/* The move of the line at which the public's figures change most; NULL if they never do. */
DcbNode *dcb_swing_find (const DcbGame *game, const DcbNode *through);

/* Explains that of the main line in its comment, and takes the words back from a move that has lost the title. Does
 * nothing until every move has figures. Quick. */
gboolean dcb_swing_explain (DcbGame *game, GError **error);
