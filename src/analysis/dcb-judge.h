/* What one move cost, and what would have been better. */
#pragma once

#include "dcb-analysis.h"

typedef struct
{
  DcbJudgement judgement; /* unevaluated where there was no choice, or too little effort to tell */
  DcbMark mark;
  DcbMove other; /* for an error, the better move; for a fine move, the obvious one, which would have been an error */
  double loss;   /* in points; 0 unless that is exact or the move is an error */
} DcbRuling;

/* Looks at the move once, and longer only while its mark is in doubt. The move of dcb_counsel_best() is never an
 * error, and is the better move for any that is. */
DcbRuling dcb_judge_move (const DcbView *view, const DcbBudget *look, const DcbMove *move);

/* Two given moves side by side, whichever is in fact the better. */
DcbJudgement dcb_judge_pair (const DcbView *view, const DcbBudget *look, const DcbMove *played, const DcbMove *other);
