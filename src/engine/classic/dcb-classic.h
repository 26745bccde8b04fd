/* dcb-appraise.h for the classic game: two players, no cards, plain scoring, and boxes that may be left. */
#pragma once

#include "dcb-allowance.h"
#include "dcb-appraise.h"

enum
{
  DCB_EXPERT_TABLE_BYTES = 96 << 20
};

/* Whether the net and the solver take the position: it is classic, and has few enough lines. */
gboolean dcb_classic_takes (const DcbPosition *position);

/* Without `figures`, a move that needs no thought comes at once, and only the move is to be trusted. */
DcbEstimate dcb_classic_best (const DcbPosition *position, const DcbBudget *budget, gboolean figures);

void dcb_classic_rate (const DcbPosition *position, const DcbBudget *budget, const DcbMove *moves, int n_moves,
                       DcbEstimate *estimates);

DcbEstimate dcb_classic_position (const DcbPosition *position, const DcbBudget *budget, int seat);

/* For any position: whether it is classic but too large for the above, and half of the allowance finds a line that
 * fights for control by Nimstring values. */
gboolean dcb_classic_control (const DcbPosition *position, DcbAllowance *allowance, DcbRandom *random, DcbMove *move);

/* Fills the budget's solver with what will be asked after the chooser has moved. */
void dcb_classic_ponder (const DcbPosition *position, const DcbBudget *budget);
