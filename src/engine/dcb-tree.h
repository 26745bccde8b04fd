/* Monte Carlo tree search over guessed deals. A node is what its chooser knows, so transpositions share one, and a
 * rival who holds a force learns other replies than one who does not. */
#pragma once

#include "dcb-query.h"

/* Writes an estimate for each of the query's moves, and returns the index of the chooser's best. */
int dcb_tree_search (const DcbQuery *query, DcbAllowance *allowance, DcbEstimate *estimates);
