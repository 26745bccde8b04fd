/* A puzzle's moves as its answer: the main line is right, and so is a variation that starts with a move marked good or
 * brilliant. Other variations are wrong moves that the author has foreseen. */
#pragma once

#include "dcb-analysis.h"

/* The node after `node` that the move makes right, or NULL. Boxes may be taken in any order that leaves the rest of
 * the answer legal, and the game's own moves are then put in that order. `position` is the node's. */
DcbNode *dcb_answer_follow (DcbGame *game, DcbNode *node, const DcbPosition *position, const DcbMove *move);

/* The author's comment there, or else the computer's; NULL for neither. */
const char *dcb_answer_words (const DcbNode *node);

/* Adds, to the learner's first turn, each move that the analysis finds about as good as the answer. It takes a few
 * seconds. */
gboolean dcb_answer_widen (DcbGame *game, const DcbAnalysisOptions *options, GError **error);

/* Leaves only what people wrote, from that node on. */
void dcb_answer_strip_analysis (DcbGame *game, DcbNode *posed);
