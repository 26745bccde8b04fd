/* The search of a duel: a graph of public positions, each valued for every pair of force counts. No deal is guessed,
 * and neither side is taken to know the other's hand. */
#pragma once

#include "dcb-duel.h"
#include "dcb-query.h"

/* The moves that the chooser's hand allows and that are worth a thought. Of equal ones, the earlier is better. */
int dcb_duel_list_first (const DcbPosition *position, DcbCandidateMove *first);

/* Writes an estimate for each of the query's moves, and returns the index of the chooser's best. */
int dcb_duel_search (const DcbQuery *query, DcbAllowance *allowance, DcbEstimate *estimates);
