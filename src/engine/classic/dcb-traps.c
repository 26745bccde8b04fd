#include "dcb-traps.h"

#include "dcb-forecast.h"

/* While a line is safe, few players give a box away, and none a long chain. */
static float
plausibility (const DcbBranch *reply, int least_gift)
{
  int more = reply->standing.offer.boxes - least_gift;

  return (float) reply->twins * (more == 0 ? 1 : reply->standing.offer.handout == 0 ? 0.15F : 0);
}

float
dcb_branch_traps (const DcbBranch *branch, DcbInquiry *inquiry, gint64 effort)
{
  g_autofree DcbBranch *replies = g_new (DcbBranch, DCB_SOLVER_MAX_LINES);
  const DcbPosition *before = inquiry->position;
  DcbMove move = dcb_move_line (branch->line);
  int count, least_gift = G_MAXINT;
  float wrong = 0, total = 0;
  DcbPosition after;

  /* Whoever has won the fight for control knows to keep it, and every later chain would set the same trap. */
  if (branch->moves_on || branch->standing.offer.handout != 0 || branch->standing.rest.summary.boxes == 0)
    return 0;
  dcb_position_copy (&after, before);
  do
    {
      dcb_position_apply (&after, &move);
      count = dcb_list_branches (&after, &inquiry->random, replies);
      move = dcb_move_line (replies[0].line);
    }
  while (replies[0].moves_on);
  dcb_forecast_free (dcb_forecast_new (replies, count, TRUE, 0));
  for (int i = 0; i < count; i++)
    least_gift = MIN (least_gift, replies[i].standing.offer.boxes);
  inquiry->position = &after;
  for (int i = 0; i < count; i++)
    {
      float weight = plausibility (&replies[i], least_gift);

      if (weight > 0)
        dcb_branch_prove (&replies[i], inquiry, 1, effort / count);
      wrong += weight * (1 - dcb_branch_figures (&replies[i]).chance);
      total += weight;
    }
  inquiry->position = before;
  return wrong / total;
}
