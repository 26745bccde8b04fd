/* Finds the best line: the outcome first, then the margin, and in a lost game a trap. */
#include "dcb-classic-search.h"
#include "dcb-traps.h"

static const float TRAP_WORTH = 25; /* points of margin, for a line after which every reply goes wrong */
static const float TRAP_MARGIN = 2; /* the most that is given up for a trap */

/* Among lines whose outcome is proved alike, the forecast still tells which is hardest to meet. */
static float
merit_of (const DcbProspect *prospect)
{
  DcbProspect doubted = *prospect;

  doubted.figures.chance += prospect->whim - prospect->doubt;
  return dcb_figures_worth (dcb_prospect_figures (&doubted)) + doubted.figures.chance / 1000;
}

/* The most promising of those that may reach the goal; NULL if none may. */
static DcbProspect *
favourite (DcbClassicSearch *search, int goal)
{
  DcbProspect *best = NULL;

  for (DcbProspect *prospect = search->prospects; prospect < search->prospects + search->count; prospect++)
    if ((prospect->wanted = prospect->proved.high >= goal) && (best == NULL || merit_of (prospect) > merit_of (best)))
      best = prospect;
  return best;
}

static DcbBounds
bounds_of_best (const DcbClassicSearch *search)
{
  DcbBounds bounds = search->prospects[0].proved;

  for (int i = 1; i < search->count; i++)
    bounds = (DcbBounds){ MAX (bounds.low, search->prospects[i].proved.low),
                          MAX (bounds.high, search->prospects[i].proved.high) };
  return bounds;
}

/* Whether the table knows already that one of the lines reaches the goal, or that none does. */
static gboolean
look_up (DcbClassicSearch *search, int goal)
{
  DcbBounds known;

  for (int i = 0; i < search->count; i++)
    dcb_prospect_prove (&search->prospects[i], &search->inquiry, goal, 0);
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
      DcbProspect *prospect;

      if (look_up (search, goal))
        continue;
      prospect = favourite (search, goal);
      if (!dcb_classic_search_reaches (search, prospect))
        return FALSE;
      if (!dcb_prospect_prove (prospect, &search->inquiry, goal, search->inquiry.allowance.effort - until))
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
static DcbProspect *
set_trap (DcbClassicSearch *search, DcbProspect *best)
{
  float likely = dcb_prospect_figures (best).margin, best_score = -G_MAXFLOAT;
  gint64 effort = MIN (search->inquiry.allowance.effort, search->whole_effort / 3) / search->count;
  DcbBounds known = bounds_of_best (search);

  for (DcbProspect *prospect = search->prospects;
       prospect < search->prospects + search->count && dcb_classic_search_goes_on (search); prospect++)
    {
      float score;

      if (known.low == known.high)
        dcb_prospect_prove (prospect, &search->inquiry, known.low, effort);
      if (known.low == known.high ? prospect->proved.low < known.low
                                  : dcb_prospect_figures (prospect).margin < likely - TRAP_MARGIN)
        continue;
      score =
          dcb_prospect_figures (prospect).margin + TRAP_WORTH * dcb_prospect_traps (prospect, &search->inquiry, effort);
      best = score > best_score ? prospect : best;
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

static DcbProspect *
find_best (DcbClassicSearch *search, gboolean traps)
{
  DcbAllowance *allowance = &search->inquiry.allowance;
  gint64 deadline = allowance->deadline;
  DcbProspect *best;
  DcbBounds known;

  search->forecast = dcb_forecast_new (search->prospects, search->count, FALSE);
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
    best = &search->prospects[i];
  return traps && known.high < 0 && search->count > 1 ? set_trap (search, best) : best;
}

/* A line may be known exactly while another might still be better, so only what holds for the position is claimed. */
static DcbEstimate
estimate_best (DcbClassicSearch *search, gboolean traps)
{
  DcbProspect *best = find_best (search, traps);

  best->figures = dcb_prospect_figures (best);
  best->proved.high = bounds_of_best (search).high;
  return dcb_prospect_estimate (best);
}

DcbEstimate
dcb_classic_best (const DcbPosition *position, const DcbBudget *budget, gboolean figures)
{
  g_autoptr (DcbClassicSearch) search = dcb_classic_search_new (position, budget);

  search->count = dcb_list_prospects (position, &search->inquiry.random, search->prospects);
  return search->count == 1 && !figures ? dcb_prospect_estimate (search->prospects) : estimate_best (search, TRUE);
}

DcbEstimate
dcb_classic_position (const DcbPosition *position, const DcbBudget *budget, int seat)
{
  g_autoptr (DcbClassicSearch) search = dcb_classic_search_new (position, budget);
  DcbEstimate estimate;

  search->count = dcb_list_prospects (position, &search->inquiry.random, search->prospects);
  estimate = estimate_best (search, FALSE);
  estimate.move = dcb_move_pass ();
  if (seat != position->turn)
    {
      estimate.boxes = 0 - estimate.boxes;
      estimate.chance = 1 - estimate.chance;
    }
  return estimate;
}
