/* Values of positions and moves for the analysis: by the solver where it can, and otherwise by playouts. */
#pragma once

#include "dcb-analysis.h"
#include "dcb-solver.h"

typedef struct
{
  DcbBudget budget;
  DcbSolverOptions limits;
  DcbSolver *solver;
  int too_many_lines; /* the solver has given up at this many, and is not asked again */
} DcbAnalyst;

void dcb_analyst_init (DcbAnalyst *analyst, const DcbRules *rules, const DcbAnalysisOptions *options);
void dcb_analyst_clear (DcbAnalyst *analyst);

/* Fails once the stop flag is set; what was found since then is not to be trusted. */
gboolean dcb_analyst_check (const DcbAnalyst *analyst, GError **error);

/* The seat's final margin; the estimate names no move. */
DcbEstimate dcb_analyst_evaluate (DcbAnalyst *analyst, const DcbView *view, int seat);

/* A DcbEstimate for every legal move, for the chooser, best first. */
GArray *dcb_analyst_rate (DcbAnalyst *analyst, const DcbView *view);

/* What the same eyes see after a move. */
static inline DcbView
dcb_view_after (const DcbView *view, const DcbMove *move)
{
  DcbView next = *view;

  dcb_position_apply (&next.known, move);
  return next;
}

/* A point that changes hands moves the margin by two. */
static inline double
dcb_margin_to_points (double margin)
{
  return margin / 2;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DcbAnalyst, dcb_analyst_clear)
