/* What finding the best line and rating given ones have in common. Both take turns between the forecast, which says
 * what to try, and the solver, which proves it. Each round is twice as long as the last, and neither forgets anything,
 * so an easy position is soon done and a hard one uses all the time. */
#pragma once

#include "dcb-classic.h"
#include "dcb-forecast.h"

enum
{
  DCB_FIRST_ROUND = 64
};

typedef struct
{
  DcbInquiry inquiry;
  DcbSolver *own_solver;
  DcbForecast *forecast;
  gint64 whole_effort; /* that the budget is likely to come to */
  int count;
  DcbBranch branches[DCB_SOLVER_MAX_LINES];
} DcbClassicSearch;

/* With no branches and no forecast yet. */
DcbClassicSearch *dcb_classic_search_new (const DcbPosition *position, const DcbBudget *budget);
void dcb_classic_search_free (DcbClassicSearch *search);

/* Whether the whole budget stands a chance of proving the branch's outcome. */
gboolean dcb_classic_search_reaches (const DcbClassicSearch *search, const DcbBranch *branch);

/* The next thing to ask of a final margin: win, draw or loss, and then by how much. */
int dcb_next_goal (DcbBounds known, const DcbBranch *likely);

DcbEstimate dcb_branch_estimate (const DcbBranch *branch);

static inline gboolean
dcb_classic_search_goes_on (DcbClassicSearch *search)
{
  return dcb_allowance_take_any (&search->inquiry.allowance);
}

static inline gboolean
dcb_margin_is_settled (DcbBounds known, gboolean exactly)
{
  return exactly ? known.low == known.high : dcb_margin_chance (known.low) == dcb_margin_chance (known.high);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbClassicSearch, dcb_classic_search_free)
