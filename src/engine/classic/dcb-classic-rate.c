/* Works on every line alike: for a map or a comparison, or ahead of a person's move. */
#include "dcb-classic-search.h"

/* Every line's outcome before any line's margin. Returns whether all are exact. */
static gboolean
prove_each (DcbClassicSearch *search, gint64 effort)
{
  gboolean settled = TRUE;

  for (int exactly = FALSE; exactly <= TRUE && settled; exactly++)
    for (DcbBranch *branch = search->branches; branch < search->branches + search->count; branch++)
      {
        gint64 allowed = dcb_classic_search_reaches (search, branch) ? effort : 0;

        while (!dcb_margin_is_settled (branch->proved, exactly) &&
               dcb_branch_prove (branch, &search->inquiry, dcb_next_goal (branch->proved, branch), allowed))
          continue;
        branch->wanted = !dcb_margin_is_settled (branch->proved, FALSE);
        settled &= dcb_margin_is_settled (branch->proved, exactly);
      }
  return settled;
}

static void
rate_each (DcbClassicSearch *search)
{
  search->forecast = dcb_forecast_new (search->branches, search->count, TRUE, search->inquiry.allowance.effort);
  for (gint64 round = DCB_FIRST_ROUND; dcb_classic_search_goes_on (search); round = MIN (2 * round, G_MAXINT32))
    {
      gint64 before = search->inquiry.allowance.effort;

      if (prove_each (search, round))
        return;
      dcb_forecast_deepen (search->forecast, &search->inquiry, round * search->count);
      if (search->inquiry.allowance.effort == before)
        return;
    }
}

void
dcb_classic_rate (const DcbPosition *position, const DcbBudget *budget, const DcbMove *moves, int n_moves,
                  DcbEstimate *estimates)
{
  g_autoptr (DcbClassicSearch) search = dcb_classic_search_new (position, budget);

  for (; search->count < n_moves; search->count++)
    dcb_branch_init (&search->branches[search->count], position, moves[search->count].line);
  rate_each (search);
  for (int i = 0; i < n_moves; i++)
    estimates[i] = dcb_branch_estimate (&search->branches[i]);
}

void
dcb_classic_ponder (const DcbPosition *position, const DcbBudget *budget)
{
  g_autoptr (DcbClassicSearch) search = dcb_classic_search_new (position, budget);

  search->count = dcb_list_branches (position, &search->inquiry.random, search->branches);
  search->forecast = dcb_forecast_new (search->branches, search->count, TRUE, 0);
  for (gint64 round = DCB_FIRST_ROUND; dcb_classic_search_goes_on (search); round = MIN (2 * round, G_MAXINT32))
    {
      gint64 before = search->inquiry.allowance.effort;

      if (prove_each (search, round) || search->inquiry.allowance.effort == before)
        return;
    }
}
