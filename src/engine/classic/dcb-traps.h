/* In a lost game: the ways to go wrong that each line leaves. */
#pragma once

#include "dcb-branches.h"

/* The share of the opponent's plausible replies that would throw the win away, from 0 to 1: by the solver, for at most
 * `effort` in all, and by the net where that is too little. */
float dcb_branch_traps (const DcbBranch *branch, DcbInquiry *inquiry, gint64 effort);
