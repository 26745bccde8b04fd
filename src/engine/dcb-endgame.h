/* The players' use of the solver: once where nothing is hidden, and otherwise over guessed deals. */
#pragma once

#include "dcb-tree.h"

/* Spends up to half of the allowance, and returns FALSE when that is too little. Where nothing is hidden, the move may
 * be none of `first`. */
gboolean dcb_endgame_search (const DcbTreeQuery *query, const DcbCandidate *first, int n_first, DcbAllowance *allowance,
                             DcbMove *best);
