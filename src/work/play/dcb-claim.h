/* Taking a chain in one action. */
#pragma once

#include "dcb-position.h"

/* The lines that the player on turn can draw in a row without giving up a choice that matters. Where boxes may be
 * left, it stops before the last two of a chain or four of a loop. Returns how many boxes they claim. */
int dcb_claim_chain (const DcbPosition *position, DcbLine lines[DCB_MAX_DOTS], int *n_lines);
