/* The lines of a classic position, each with where it leads and what is known of that. */
#pragma once

#include "dcb-allowance.h"
#include "dcb-shape-moves.h"

/* A classic position, as the net sees it. */
typedef struct
{
  DcbOffer offer; /* the open boxes */
  DcbShape rest;
  int lead; /* the margin of the side to move, so far */
} DcbStanding;

/* Every figure is the chooser's. */
typedef struct
{
  DcbLine line;      /* DCB_NO_LINE for the position itself */
  int twins;         /* how many lines lead to the same standing, this one included */
  gboolean moves_on; /* the chooser is to move there too */
  DcbStanding standing;
  DcbBounds proved; /* the final margin */
  gboolean wanted;  /* the forecast spends effort on it */
  float chance, margin;
  int visits;
} DcbProspect;

/* What the searches of one question share. */
typedef struct
{
  const DcbPosition *position;
  DcbSolver *solver;
  DcbAllowance allowance;
  int threads;
  DcbRandom random;
} DcbInquiry;

void dcb_prospect_init (DcbProspect *prospect, const DcbPosition *position, DcbLine line);

/* Those worth a thought, in an order of chance: none is the twin of another, or sure to be no better. At most
 * DCB_SOLVER_MAX_LINES. */
int dcb_list_prospects (const DcbPosition *position, DcbRandom *random, DcbProspect *prospects);

/* Asks the solver whether the final margin reaches a goal, for at most that much of the allowance. Returns whether
 * `proved` now tells. */
gboolean dcb_prospect_prove (DcbProspect *prospect, DcbInquiry *inquiry, int goal, gint64 effort);

static inline float
dcb_chance_of_margin (int margin)
{
  return margin > 0 ? 1 : margin == 0 ? 0.5F : 0;
}

/* The forecast, within what is proved. */
static inline float
dcb_prospect_chance (const DcbProspect *prospect)
{
  return CLAMP (prospect->chance, dcb_chance_of_margin (prospect->proved.low),
                dcb_chance_of_margin (prospect->proved.high));
}

static inline float
dcb_prospect_margin (const DcbProspect *prospect)
{
  return CLAMP (prospect->margin, (float) prospect->proved.low, (float) prospect->proved.high);
}
