/* The search's use of the solver: once where nothing is hidden, and otherwise over guessed deals. Each call spends up
 * to half of the allowance, and nothing where the solver is unlikely to reach. */
#pragma once

#include "dcb-query.h"

/* The final margin of the query's seat lies between these. */
typedef struct
{
  int low, high;
} DcbProof;

/* For each of the query's moves: first whether it wins, then by how much. */
void dcb_endgame_prove (const DcbQuery *query, DcbAllowance *allowance, DcbProof *proofs);

/* The same for the chooser's best move; the query's moves are not read. Returns FALSE if it finds none, and then
 * `proof` holds whatever is played. */
gboolean dcb_endgame_prove_best (const DcbQuery *query, DcbAllowance *allowance, DcbMove *best, DcbProof *proof);

/* Estimates each move by solving guessed deals. Returns the index of the chooser's best, or -1 for too few deals. */
int dcb_endgame_sample (const DcbQuery *query, DcbAllowance *allowance, DcbEstimate *estimates);
