/* Estimates by playouts: the medium player finishes guessed deals, and the solver takes over where that is cheap.
 * A tree search plays better, but its figures lean towards whoever chooses at its root, so that those of neighbouring
 * positions cannot be compared, and their stated error is too small. */
#pragma once

#include "dcb-appraise.h"

/* The seat's final margin after each move or, with NULL and a count of 1, in the position itself. The moves share the
 * budget's effort, and all meet the same deals. */
void dcb_sample_margins (const DcbPosition *known, const DcbMove *moves, int count, int seat, const DcbBudget *budget,
                         DcbEstimate *estimates);

/* The margin of the player at a cards step who passes now, and makes the play in their next turn. */
DcbEstimate dcb_sample_postponed (const DcbPosition *known, const DcbMove *play, const DcbBudget *budget);
