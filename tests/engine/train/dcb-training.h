/* The parts of the program that makes the net's weights. */
#pragma once

#include "dcb-net.h"
#include "dcb-searcher.h"

/* What the net should say of a shape. */
typedef struct
{
  DcbShapeGraph graph;
  DcbOutlook outlook;
  float best[DCB_MAX_SHAPE_MOVES]; /* the chance of each move; they add up to 1 */
  gboolean exact;                  /* the outlook is the solver's */
} DcbExample;

/* Sums over examples. */
typedef struct
{
  double outlook, moves; /* cross entropy beyond the examples' own */
  double count;
} DcbLoss;

/* Plays one game of the net against itself, and writes an example of each shape in it, DCB_MAX_SHAPE_MOVES at most. */
int dcb_practise (const DcbNet *net, DcbSearcher *searcher, DcbRandom *random, DcbExample *examples);

/* Adds the slope of an example's loss to `slope`. `turned` is the net with every matrix transposed. */
void dcb_add_slope (const DcbNet *net, const DcbNet *turned, const DcbExample *example, DcbNet *slope, DcbLoss *loss);

typedef struct
{
  DcbNet net, turned, slope, momentum, squares;
} DcbLearner;

/* Starts from random weights, or from those of `start` if it is not NULL. */
void dcb_learner_init (DcbLearner *learner, const DcbNet *start, DcbRandom *random);

/* Moves the weights down the slope, and clears that. */
void dcb_learner_step (DcbLearner *learner, float rate);

static inline float
dcb_random_fraction (DcbRandom *random)
{
  return (float) dcb_random_below (random, 1 << 24) / (1 << 24);
}
