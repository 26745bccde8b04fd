#include "dcb-prospects.h"

enum
{
  NODES_PER_EFFORT = 8
};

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
  DcbStrings strings;
  DcbHarvest harvest;

  follow_line (&after, position, line);
  margin = dcb_position_margin (&after, position->turn);
  stake = dcb_position_stake (&after);
  dcb_strings_init (&strings, &after);
  harvest = dcb_strings_harvest (&strings, strings.all);
  *prospect = (DcbProspect){
    .line = line,
    .twins = 1,
    .moves_on = after.turn == position->turn,
    .standing = { { harvest.boxes, harvest.handout }, .lead = dcb_position_margin (&after, after.turn) },
    .proved = { margin - stake, margin + stake },
    .wanted = TRUE,
  };
  dcb_shape_init (&prospect->standing.rest, &strings, harvest.rest, TRUE);
}

/* How much of use a line keeps while boxes are open, or 0 for none. Drawing elsewhere gains nothing that taking the
 * boxes first would not, and neither does a pair that is opened so that it can be handed back. */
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

static guint64
key_of (const DcbProspect *prospect)
{
  const DcbStanding *standing = &prospect->standing;

  return dcb_shape_hash (&standing->rest) + standing->offer.handout + 8 * (guint64) prospect->moves_on +
         16 * (guint64) (standing->offer.boxes + standing->lead);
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
      keys[count] = key_of (next);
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
  DcbSolverOptions options = { MIN (effort, allowance->effort) * NODES_PER_EFFORT, allowance->deadline,
                               allowance->stop };
  int sign = prospect->moves_on ? 1 : -1;
  gboolean reached = FALSE;
  DcbPosition after;
  DcbBounds found;

  if (prospect->proved.low >= goal || prospect->proved.high < goal)
    return TRUE;
  if (MIN (effort, allowance->effort) <= 0)
    return FALSE;
  /* The final margin has the parity of its bounds. */
  goal += (goal ^ prospect->proved.low) & 1;
  follow_line (&after, inquiry->position, prospect->line);
  if (dcb_solver_prove (inquiry->solver, &after, &options, (sign > 0 ? goal : 2 - goal) - prospect->standing.lead,
                        &reached, NULL, NULL))
    {
      found = reached == prospect->moves_on ? (DcbBounds){ goal, prospect->proved.high }
                                            : (DcbBounds){ prospect->proved.low, goal - 2 };
      prospect->proved = found;
    }
  allowance->effort -= (gint64) dcb_solver_nodes (inquiry->solver) / NODES_PER_EFFORT + 1;
  return prospect->proved.low >= goal || prospect->proved.high < goal;
}
