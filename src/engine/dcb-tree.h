/* Monte Carlo tree search over guessed deals. A node is what its chooser knows, so transpositions share one, and a
 * rival who holds a force learns other replies than one who does not. */
#pragma once

#include "dcb-allowance.h"
#include "dcb-candidates.h"
#include "dcb-margin.h"

typedef struct
{
  const DcbPosition *known;
  guint64 seed;
  guint cardless; /* a bit for each seat that never plays a card */
} DcbTreeQuery;

/* What a final margin is worth to the search, from 0 to 1. */
float dcb_tree_reward (const DcbTreeQuery *query, int margin);

/* The best of the first moves. */
DcbMove dcb_tree_search (const DcbTreeQuery *query, const DcbCandidate *first, int n_first, DcbAllowance *allowance);
