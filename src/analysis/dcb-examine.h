/* The finding on one move. */
#pragma once

#include "dcb-analysis.h"

/* A move of a line, with all that is needed to judge it away from its game. */
typedef struct
{
  const DcbSetup *setup;
  const DcbMove *way; /* the moves before it, and perhaps more */
  DcbPosition before;
  DcbMove move;
  int number; /* 0 for the starting position, which has no move */
} DcbMoment;

/* Of a move after `parent` or, with a NULL parent, of the starting position. It borrows the game and the way. */
void dcb_moment_init (DcbMoment *moment, const DcbGame *game, const DcbMove *way, const DcbNode *parent,
                      const DcbMove *move);

/* The solver may be NULL, and must be unless the public sees all that matters. */
DcbFinding *dcb_examine (const DcbMoment *moment, const DcbAnalysisOptions *options, DcbSolver *solver);
