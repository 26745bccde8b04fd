/* The players' use of the solver: once where nothing is hidden, and otherwise over guessed deals. */
#pragma once

#include "dcb-tree.h"

/* As dcb_tree_search(), with up to half of the allowance; -1 when that is too little to solve the position. Unless the
 * query is a survey, only the best estimate is sure to be written, and its move may be none of `first`. */
int dcb_endgame_search (const DcbTreeQuery *query, const DcbCandidate *first, int n_first, DcbAllowance *allowance,
                        DcbEstimate *estimates);
