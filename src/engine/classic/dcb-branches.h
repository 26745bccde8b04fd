/* The lines of a classic position, each with where it leads and what is known of that. */
#pragma once

#include "dcb-allowance.h"
#include "dcb-standing.h"

/* Every figure is the chooser's. */
typedef struct
{
  DcbLine line;      /* DCB_NO_LINE for the position itself */
  int twins;         /* how many lines lead to the same standing, this one included */
  gboolean moves_on; /* the chooser is to move there too */
  DcbStanding standing;
  DcbBounds proved; /* the final margin */
  gboolean wanted;  /* the forecast spends effort on it */
  DcbLikelyEnd figures;
  float whim;  /* a little chance by chance, so that games differ */
  float doubt; /* by how much the chance may be too high, for having been tried little */
} DcbBranch;

/* What the searches of one question share. */
typedef struct
{
  const DcbPosition *position;
  DcbSolver *solver;
  DcbAllowance allowance;
  int threads;
  DcbRandom random;
} DcbInquiry;

void dcb_branch_init (DcbBranch *branch, const DcbPosition *position, DcbLine line);

/* Those worth a thought, in an order of chance: none is the twin of another, or sure to be no better. At most
 * DCB_SOLVER_MAX_LINES. */
int dcb_list_branches (const DcbPosition *position, DcbRandom *random, DcbBranch *branches);

/* Asks the solver whether the final margin reaches a goal, for at most that much of the allowance; with none, it
 * only looks in its table. Returns whether `proved` now tells. */
gboolean dcb_branch_prove (DcbBranch *branch, DcbInquiry *inquiry, int goal, gint64 effort);

/* The forecast, within what is proved. */
static inline DcbLikelyEnd
dcb_branch_figures (const DcbBranch *branch)
{
  DcbBounds proved = branch->proved;

  return (
      DcbLikelyEnd){ CLAMP (branch->figures.chance, dcb_margin_chance (proved.low), dcb_margin_chance (proved.high)),
                     CLAMP (branch->figures.margin, (float) proved.low, (float) proved.high) };
}

/* As dcb_allowance_take(), for units whose lengths say nothing of the next. */
static inline gboolean
dcb_allowance_take_any (DcbAllowance *allowance)
{
  return allowance->effort-- > 0 && !dcb_allowance_is_cut_short (allowance);
}
