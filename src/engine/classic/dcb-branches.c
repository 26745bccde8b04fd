#include "dcb-branches.h"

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
dcb_branch_init (DcbBranch *branch, const DcbPosition *position, DcbLine line)
{
  int margin, stake;
  DcbPosition after;

  follow_line (&after, position, line);
  margin = dcb_position_margin (&after, position->turn);
  stake = dcb_position_stake (&after);
  *branch = (DcbBranch){
    .line = line,
    .twins = 1,
    .moves_on = after.turn == position->turn,
    .proved = { margin - stake, margin + stake },
    .wanted = TRUE,
  };
  dcb_standing_init (&branch->standing, &after);
}

/* Open boxes are taken or handed back, as drawing elsewhere gains nothing that taking them first would not. A pair is
 * opened so that it cannot be handed back. */
static gboolean
is_sensible (const DcbBranch *now, const DcbBranch *next)
{
  DcbOffer open = now->standing.offer, left = next->standing.offer;

  if (open.boxes == 0)
    return left.handout == 0 || left.boxes > 2;
  return next->moves_on || (left.boxes == open.boxes && left.boxes == open.handout && left.handout == 0);
}

/* Whether it takes a box and keeps the choice of handing the last ones back. */
static gboolean
costs_nothing (const DcbBranch *now, const DcbBranch *next)
{
  return next->moves_on && next->standing.offer.handout == now->standing.offer.handout;
}

int
dcb_list_branches (const DcbPosition *position, DcbRandom *random, DcbBranch *branches)
{
  guint64 keys[DCB_SOLVER_MAX_LINES];
  guint8 order[DCB_SOLVER_MAX_LINES];
  DcbBranch now;
  int count = 0;

  dcb_branch_init (&now, position, DCB_NO_LINE);
  for (int i = 0; i < DCB_SOLVER_MAX_LINES; i++)
    order[i] = i;
  dcb_random_shuffle (random, order, position->lines_left, position->lines_left);
  for (int i = 0; i < position->lines_left; i++)
    {
      DcbBranch *next = &branches[count];
      int twin = 0;

      dcb_branch_init (next, position, dcb_lines_nth (&position->legal, order[i], dcb_rules_words (position->rules)));
      if (costs_nothing (&now, next))
        {
          branches[0] = *next;
          return 1;
        }
      if (!is_sensible (&now, next))
        continue;
      next->whim = MOST_WHIM * (float) dcb_random_below (random, 1000) / 1000;
      keys[count] = dcb_standing_key (&next->standing) + next->moves_on;
      while (keys[twin] != keys[count])
        twin++;
      if (twin < count)
        branches[twin].twins++;
      else
        count++;
    }
  return count;
}

gboolean
dcb_branch_prove (DcbBranch *branch, DcbInquiry *inquiry, int goal, gint64 effort)
{
  DcbAllowance *allowance = &inquiry->allowance;
  DcbSolverOptions options = { MAX (MIN (effort, allowance->effort) * DCB_NODES_PER_EFFORT, 1), allowance->deadline,
                               allowance->stop, .guided = TRUE };
  gboolean reached = FALSE;
  DcbPosition after;

  if (branch->proved.low >= goal || branch->proved.high < goal)
    return TRUE;
  /* The final margin has the parity of its bounds. */
  goal += (goal ^ branch->proved.low) & 1;
  follow_line (&after, inquiry->position, branch->line);
  if (dcb_solver_prove (inquiry->solver, &after, &options, (branch->moves_on ? goal : 2 - goal) - branch->standing.lead,
                        &reached, NULL, NULL))
    *(reached == branch->moves_on ? &branch->proved.low : &branch->proved.high) =
        reached == branch->moves_on ? goal : goal - 2;
  allowance->effort -= (gint64) dcb_solver_nodes (inquiry->solver) / DCB_NODES_PER_EFFORT;
  return branch->proved.low >= goal || branch->proved.high < goal;
}
