/* What one move cost, and what would have been better. */
#pragma once

#include "dcb-analyst.h"

/* Fills in the finding's loss, mark, sentence and better moves. The view is that of the move's player. */
void dcb_judge_move (DcbAnalyst *analyst, const DcbView *view, const DcbMove *move, DcbFinding *finding);

/* The sentences for a finding that has better moves, and for a move that alone saves that many boxes. */
char *dcb_explain_error (const DcbPosition *position, const DcbMove *move, const DcbFinding *finding, gboolean exact);
char *dcb_explain_only_move (const DcbRules *rules, double saved);
