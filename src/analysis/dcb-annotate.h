/* What an earlier analysis left in a game. */
#pragma once

#include "dcb-analysis.h"
#include "dcb-grades.h"

/* Whether the node starts a variation that is the analysis's alone, with nothing that a person added. */
gboolean dcb_node_is_suggestion (const DcbNode *node);

/* The first move of the line that the analysis gave in place of this one; NULL for none. */
const DcbNode *dcb_node_suggestion (const DcbGame *game, const DcbNode *node);

/* Frees such a line or, if `detached` is not NULL, detaches it and adds it to that. */
void dcb_game_drop_suggestion (DcbGame *game, DcbNode *first, GPtrArray *detached);

/* The moves of the line that a coach would stop at, in order, as DcbNode: its largest swing, and then its worst errors
 * and its fine moves, up to that many in all. */
GPtrArray *dcb_analysis_turning_points (const DcbGame *game, const DcbNode *through, guint most);
