#include "dcb-endgame.h"

int
dcb_endgame_search (const DcbTreeQuery *query, const DcbCandidate *first, int n_first, DcbAllowance *allowance,
                    DcbEstimate *estimates)
{
  return -1;
}
