#include "dcb-prospects.h"

static const float MOST_WHIM = 0.02F;

static void
follow_line (DcbPosition *after, const DcbPosition *position, DcbLine line)
{
  DcbMove move = dcb_move_line (line);

  dcb_position_copy (after, position);
  if (line != DCB_NO_LINE)
    dcb_position_apply (after, &move);
}

void
dcb_prospect_init (DcbProspect *prospect, const DcbPosition *position, DcbLine line)
{
  int margin, stake;
  DcbPosition after;

  follow_line (&after, position, line);
  margin = dcb_position_margin (&after, position->turn);
  stake = dcb_position_stake (&after);
  *prospect = (DcbProspect){
    .line = line,
    .twins = 1,
    .moves_on = after.turn == position->turn,
    .proved = { margin - stake, margin + stake },
    .wanted = TRUE,
  };
  dcb_standing_init (&prospect->standing, &after);
}

/* Open boxes are taken or handed back, as drawing elsewhere gains nothing that taking them first would not. A pair is
 * opened so that it cannot be handed back. */
static gboolean
is_sensible (const DcbProspect *now, const DcbProspect *next)
{
  DcbOffer open = now->standing.offer, left = next->standing.offer;

  if (open.boxes == 0)
    return left.handout == 0 || left.boxes > 2;
  return next->moves_on || (left.boxes == open.boxes && left.boxes == open.handout && left.handout == 0);
}

/* Whether it takes a box and keeps the choice of handing the last ones back. */
static gboolean
costs_nothing (const DcbProspect *now, const DcbProspect *next)
{
  return next->moves_on && next->standing.offer.handout == now->standing.offer.handout;
}

int
dcb_list_prospects (const DcbPosition *position, DcbRandom *random, DcbProspect *prospects)
{
  guint64 keys[DCB_SOLVER_MAX_LINES];
  guint8 order[DCB_SOLVER_MAX_LINES];
  DcbProspect now;
  int count = 0;

  dcb_prospect_init (&now, position, DCB_NO_LINE);
  for (int i = 0; i < DCB_SOLVER_MAX_LINES; i++)
    order[i] = i;
  dcb_random_shuffle (random, order, position->lines_left, position->lines_left);
  for (int i = 0; i < position->lines_left; i++)
    {
      DcbProspect *next = &prospects[count];
      int twin = 0;

      dcb_prospect_init (next, position, dcb_lines_nth (&position->legal, order[i], dcb_rules_words (position->rules)));
      if (costs_nothing (&now, next))
        {
          prospects[0] = *next;
          return 1;
        }
      if (!is_sensible (&now, next))
        continue;
      next->whim = MOST_WHIM * (float) dcb_random_below (random, 1000) / 1000;
      keys[count] = dcb_standing_key (&next->standing) + next->moves_on;
      while (keys[twin] != keys[count])
        twin++;
      if (twin < count)
        prospects[twin].twins++;
      else
        count++;
    }
  return count;
}

gboolean
dcb_prospect_prove (DcbProspect *prospect, DcbInquiry *inquiry, int goal, gint64 effort)
{
  DcbAllowance *allowance = &inquiry->allowance;
  DcbSolverOptions options = { MAX (MIN (effort, allowance->effort) * DCB_NODES_PER_EFFORT, 1), allowance->deadline,
                               allowance->stop };
  gboolean reached = FALSE;
  DcbPosition after;

  if (prospect->proved.low >= goal || prospect->proved.high < goal)
    return TRUE;
  /* The final margin has the parity of its bounds. */
  goal += (goal ^ prospect->proved.low) & 1;
  follow_line (&after, inquiry->position, prospect->line);
  if (dcb_solver_prove (inquiry->solver, &after, &options,
                        (prospect->moves_on ? goal : 2 - goal) - prospect->standing.lead, &reached, NULL, NULL))
    *(reached == prospect->moves_on ? &prospect->proved.low : &prospect->proved.high) =
        reached == prospect->moves_on ? goal : goal - 2;
  allowance->effort -= (gint64) dcb_solver_nodes (inquiry->solver) / DCB_NODES_PER_EFFORT;
  return prospect->proved.low >= goal || prospect->proved.high < goal;
}
