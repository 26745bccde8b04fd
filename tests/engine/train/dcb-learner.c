/* Steps down the slope: matrices by their momentum made orthogonal (Jordan et al., "Muon", 2024), and single rows by
 * Adam (Kingma and Ba, 2015). */
#include "dcb-training.h"

#include <math.h>

static const float MOMENTUM = 0.95F, SQUARES_MOMENTUM = 0.995F, DECAY = 0.015F;

enum
{
  N_MATRICES = sizeof ((DcbNet *) NULL)->matrices / sizeof (DcbMatrix),
  N_MATRIX_WEIGHTS = N_MATRICES * DCB_WIDTH * DCB_WIDTH,
  N_WEIGHTS = sizeof (DcbNet) / sizeof (float),
  STRAIGHTENINGS = 5,
};

static DcbMatrix *
matrix_of (DcbNet *net, int index)
{
  return (DcbMatrix *) net + index;
}

static void
transpose (DcbMatrix *turned, const DcbMatrix *matrix)
{
  for (int i = 0; i < DCB_WIDTH; i++)
    for (int k = 0; k < DCB_WIDTH; k++)
      turned->row[i].at[k] = matrix->row[k].at[i];
}

void
dcb_learner_init (DcbLearner *learner, const DcbNet *start, DcbRandom *random)
{
  float *weights = (float *) &learner->net;

  memset (learner, 0, sizeof *learner);
  for (int i = 0; i < N_WEIGHTS; i++)
    weights[i] = (dcb_random_fraction (random) - 0.5F) * (i < N_MATRIX_WEIGHTS ? 0.2F : 0.5F);
  if (start != NULL)
    learner->net = *start;
  for (int i = 0; i < N_MATRICES; i++)
    transpose (matrix_of (&learner->turned, i), matrix_of (&learner->net, i));
}

DCB_INLINE void
scale (DcbMatrix *scaled, const DcbMatrix *matrix, float factor)
{
  for (int i = 0; i < DCB_WIDTH; i++)
    DCB_FOR_EACH_PART (p)
      scaled->row[i].part[p] = matrix->row[i].part[p] * factor;
}

/* Brings every singular value near 1, by Newton-Schulz steps. */
DCB_INLINE void
straighten (DcbMatrix *matrix)
{
  float squares = 1e-12F;

  for (int i = 0; i < DCB_WIDTH; i++)
    squares += dcb_row_dot (&matrix->row[i], &matrix->row[i]);
  scale (matrix, matrix, 1 / sqrtf (squares));
  for (int step = 0; step < STRAIGHTENINGS; step++)
    {
      DcbMatrix before = *matrix, gram = { 0 }, other, factor;

      transpose (&other, matrix);
      dcb_rows_multiply (gram.row, matrix->row, DCB_WIDTH, &other);
      scale (&factor, &gram, -4.775F);
      scale (&other, &gram, 2.0315F);
      dcb_rows_multiply (factor.row, gram.row, DCB_WIDTH, &other);
      scale (matrix, &before, 3.4445F);
      dcb_rows_multiply (matrix->row, factor.row, DCB_WIDTH, &before);
    }
}

DCB_HOT void
dcb_learner_step (DcbLearner *learner, float rate)
{
  float *weights = (float *) &learner->net, *slope = (float *) &learner->slope;
  float *momentum = (float *) &learner->momentum, *squares = (float *) &learner->squares;

  for (int i = 0; i < N_WEIGHTS; i++)
    {
      /* The small term keeps the weights of unseen kinds away from denormal numbers, which are slow. */
      momentum[i] += (1 - MOMENTUM) * (slope[i] + 1e-15F - momentum[i]);
      squares[i] += (1 - SQUARES_MOMENTUM) * (slope[i] * slope[i] + 1e-6F - squares[i]);
      slope[i] =
          i < N_MATRIX_WEIGHTS ? MOMENTUM * momentum[i] + (1 - MOMENTUM) * slope[i] : momentum[i] / sqrtf (squares[i]);
    }
  for (int i = 0; i < N_MATRICES; i++)
    straighten (matrix_of (&learner->slope, i));
  for (int i = 0; i < N_WEIGHTS; i++)
    weights[i] -= rate * (slope[i] + DECAY * weights[i]);
  for (int i = 0; i < N_MATRICES; i++)
    transpose (matrix_of (&learner->turned, i), matrix_of (&learner->net, i));
  memset (&learner->slope, 0, sizeof learner->slope);
}
