#include "dcb-classic-search.h"

#include "dcb-levels.h"

#include <math.h>

enum
{
  EFFORT_PER_SECOND = 170000,
  TABLE_BYTES_PER_EFFORT = 256,
};

DcbClassicSearch *
dcb_classic_search_new (const DcbPosition *position, const DcbBudget *budget)
{
  DcbClassicSearch *search = g_new0 (DcbClassicSearch, 1);
  DcbAllowance allowance = dcb_allowance_start (budget, dcb_levels[DCB_LEVEL_EXPERT].own_effort);
  int threads = MAX (budget->threads, 1);

  search->whole_effort = allowance.effort;
  if (budget->seconds > 0)
    search->whole_effort = (gint64) MIN (allowance.effort, budget->seconds * threads * EFFORT_PER_SECOND);
  if (budget->solver == NULL)
    search->own_solver =
        dcb_solver_new (MIN (search->whole_effort * TABLE_BYTES_PER_EFFORT, DCB_EXPERT_TABLE_BYTES), threads);
  search->inquiry = (DcbInquiry){ position, budget->solver != NULL ? budget->solver : search->own_solver, allowance,
                                  threads, dcb_random_stream (budget->seed, position->lines_left) };
  return search;
}

void
dcb_classic_search_free (DcbClassicSearch *search)
{
  g_clear_pointer (&search->forecast, dcb_forecast_free);
  g_clear_pointer (&search->own_solver, dcb_solver_free);
  g_free (search);
}

gboolean
dcb_classic_search_reaches (const DcbClassicSearch *search, const DcbBranch *branch)
{
  guint8 moves[DCB_MAX_SHAPE_MOVES];

  return dcb_proof_cost (dcb_shape_list_moves (&branch->standing.rest, moves)) <=
         DCB_NODES_PER_EFFORT * search->whole_effort;
}

int
dcb_next_goal (DcbBounds known, const DcbBranch *likely)
{
  int goal = (int) lroundf (likely->figures.margin);

  if (dcb_margin_chance (known.low) != dcb_margin_chance (known.high))
    goal = likely->figures.chance > 0.5F || (known.low & 1) != 0;
  goal += (goal ^ known.low) & 1;
  return CLAMP (goal, known.low + 2, known.high);
}

/* A forecast is no sample, so it has no standard error. */
DcbEstimate
dcb_branch_estimate (const DcbBranch *branch)
{
  gboolean exact = dcb_margin_is_settled (branch->proved, TRUE), proved = dcb_margin_is_settled (branch->proved, FALSE);

  return (DcbEstimate){ branch->line == DCB_NO_LINE ? dcb_move_pass () : dcb_move_line (branch->line),
                        dcb_branch_figures (branch).margin,
                        0,
                        exact,
                        dcb_branch_figures (branch).chance,
                        0,
                        proved };
}
