/* The moves that are worth searching. */
#pragma once

#include "dcb-moves.h"

typedef struct
{
  DcbMove move;
  float promise; /* how much of a search it deserves at first, beside the others */
} DcbCandidateMove;

/* Writes at least one, the medium player's first, and at most DCB_MAX_MOVES. Reads the chooser's hand and no other. */
int dcb_list_candidates (const DcbPosition *position, guint cardless, DcbRandom *random, DcbCandidateMove *candidates);
