/* Finds the best line: the outcome first, then the margin, and in a lost game a trap. */
#include "dcb-classic-search.h"
#include "dcb-traps.h"

static const float TRAP_WORTH = 25; /* points of margin, for a line after which every reply goes wrong */
static const float TRAP_MARGIN = 2; /* the most that is given up for a trap */

/* Among lines whose outcome is proved alike, the forecast still tells which is hardest to meet. */
static float
merit_of (const DcbBranch *branch)
{
  DcbBranch doubted = *branch;

  doubted.figures.chance += branch->whim - branch->doubt;
  return dcb_figures_worth (dcb_branch_figures (&doubted)) + doubted.figures.chance / 1000;
}

/* The most promising of those that may reach the goal; NULL if none may. */
static DcbBranch *
favourite (DcbClassicSearch *search, int goal)
{
  DcbBranch *best = NULL;

  for (DcbBranch *branch = search->branches; branch < search->branches + search->count; branch++)
    if ((branch->wanted = branch->proved.high >= goal) && (best == NULL || merit_of (branch) > merit_of (best)))
      best = branch;
  return best;
}

static DcbBounds
bounds_of_best (const DcbClassicSearch *search)
{
  DcbBounds bounds = search->branches[0].proved;

  for (int i = 1; i < search->count; i++)
    bounds = (DcbBounds){ MAX (bounds.low, search->branches[i].proved.low),
                          MAX (bounds.high, search->branches[i].proved.high) };
  return bounds;
}

/* Whether the table knows already that one of the lines reaches the goal, or that none does. */
static gboolean
look_up (DcbClassicSearch *search, int goal)
{
  DcbBounds known;

  for (int i = 0; i < search->count; i++)
    dcb_branch_prove (&search->branches[i], &search->inquiry, goal, 0);
  known = bounds_of_best (search);
  return dcb_bounds_decide (known, goal);
}

/* Tries one line after another, until one test is too much for the effort. FALSE if it is for the whole budget. */
static gboolean
prove_best (DcbClassicSearch *search, gboolean exactly, gint64 effort)
{
  gint64 until = search->inquiry.allowance.effort - effort;

  for (DcbBounds known = bounds_of_best (search); !dcb_margin_is_settled (known, exactly);
       known = bounds_of_best (search))
    {
      int goal = dcb_next_goal (known, favourite (search, known.low + 2));
      DcbBranch *branch;

      if (look_up (search, goal))
        continue;
      branch = favourite (search, goal);
      if (!dcb_classic_search_reaches (search, branch))
        return FALSE;
      if (!dcb_branch_prove (branch, &search->inquiry, goal, search->inquiry.allowance.effort - until))
        break;
    }
  return TRUE;
}

static void
find_outcome (DcbClassicSearch *search)
{
  for (gint64 round = DCB_FIRST_ROUND; dcb_classic_search_goes_on (search); round = MIN (2 * round, G_MAXINT32))
    {
      DcbBounds known = bounds_of_best (search);
      gboolean curious;

      if (dcb_margin_is_settled (known, FALSE))
        return;
      favourite (search, MAX (known.low + 2, 0));
      curious = dcb_forecast_deepen (search->forecast, &search->inquiry, round);
      if (!prove_best (search, FALSE, curious ? round / 2 : round) && !curious)
        return;
    }
}

/* The line with most ways to go wrong after it, of those that lose by least or, until that is known, by little more. */
static DcbBranch *
set_trap (DcbClassicSearch *search, DcbBranch *best)
{
  float likely = dcb_branch_figures (best).margin, best_score = -G_MAXFLOAT;
  gint64 effort = MIN (search->inquiry.allowance.effort, search->whole_effort / 3) / search->count;
  DcbBounds known = bounds_of_best (search);

  for (DcbBranch *branch = search->branches;
       branch < search->branches + search->count && dcb_classic_search_goes_on (search); branch++)
    {
      float score;

      if (known.low == known.high)
        dcb_branch_prove (branch, &search->inquiry, known.low, effort);
      if (known.low == known.high ? branch->proved.low < known.low
                                  : dcb_branch_figures (branch).margin < likely - TRAP_MARGIN)
        continue;
      score = dcb_branch_figures (branch).margin + TRAP_WORTH * dcb_branch_traps (branch, &search->inquiry, effort);
      best = score > best_score ? branch : best;
      best_score = MAX (score, best_score);
    }
  return best;
}

/* Once the outcome is known, a person should not wait long for the last box. */
static void
hurry (DcbClassicSearch *search)
{
  DcbAllowance *allowance = &search->inquiry.allowance;

  if (allowance->deadline != 0)
    allowance->deadline -= (allowance->deadline - g_get_monotonic_time ()) / 3 * 2;
}

static DcbBranch *
find_best (DcbClassicSearch *search, gboolean traps)
{
  DcbAllowance *allowance = &search->inquiry.allowance;
  gint64 deadline = allowance->deadline;
  DcbBranch *best;
  DcbBounds known;

  search->forecast = dcb_forecast_new (search->branches, search->count, FALSE, allowance->effort);
  find_outcome (search);
  known = bounds_of_best (search);
  if (!dcb_margin_is_settled (known, FALSE))
    return favourite (search, MAX (known.low, 0));
  hurry (search);
  prove_best (search, TRUE, traps && known.high < 0 ? allowance->effort / 3 * 2 : allowance->effort);
  allowance->deadline = deadline;
  known = bounds_of_best (search);
  best = favourite (search, known.low);
  /* Only a line that is proved to do as well as any will do for a game that is not lost. */
  for (int i = 0; i < search->count && best->proved.low < known.low && (known.low >= 0 || known.low == known.high); i++)
    best = &search->branches[i];
  return traps && known.high < 0 && search->count > 1 ? set_trap (search, best) : best;
}

/* A line may be known exactly while another might still be better, so only what holds for the position is claimed. */
static DcbEstimate
estimate_best (DcbClassicSearch *search, gboolean traps)
{
  DcbBranch *best = find_best (search, traps);

  best->figures = dcb_branch_figures (best);
  best->proved.high = bounds_of_best (search).high;
  return dcb_branch_estimate (best);
}

DcbEstimate
dcb_classic_best (const DcbPosition *position, const DcbBudget *budget, gboolean figures)
{
  g_autoptr (DcbClassicSearch) search = dcb_classic_search_new (position, budget);

  search->count = dcb_list_branches (position, &search->inquiry.random, search->branches);
  return search->count == 1 && !figures ? dcb_branch_estimate (search->branches) : estimate_best (search, TRUE);
}

DcbEstimate
dcb_classic_position (const DcbPosition *position, const DcbBudget *budget, int seat)
{
  g_autoptr (DcbClassicSearch) search = dcb_classic_search_new (position, budget);
  DcbEstimate estimate;

  search->count = dcb_list_branches (position, &search->inquiry.random, search->branches);
  estimate = estimate_best (search, FALSE);
  estimate.move = dcb_move_pass ();
  if (seat != position->turn)
    {
      estimate.boxes = 0 - estimate.boxes;
      estimate.chance = 1 - estimate.chance;
    }
  return estimate;
}
