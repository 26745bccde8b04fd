/* The one search behind the expert, hints and analysis. Every figure is through the eyes of the view that is given. */
#pragma once

#include "dcb-player.h"

/* A move, and what it is worth to one seat. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding): each figure stands with its error */
{
  DcbMove move;
  double boxes;        /* the final margin to expect, in points, as dcb_position_margin() counts it */
  double error;        /* the standard error of that: of the sample, or of the learnt values after so much search */
  gboolean exact;      /* solved, with nothing hidden that matters */
  double chance;       /* of winning, from 0 to 1; a win that is shared counts as that share */
  double chance_error; /* its standard error */
  gboolean proved;     /* the chance is certain, though the margin may not be */
} DcbEstimate;

/* The expert's move, with its worth to the chooser. The game must not be over. */
DcbEstimate dcb_appraise_best (const DcbView *view, const DcbBudget *budget);

/* The move alone, for a level that searches, and at once if it needs no thought. `cardless` has a bit for each seat
 * that plays no card. */
DcbMove dcb_appraise_choice (DcbLevel level, const DcbView *view, guint cardless, const DcbBudget *budget);

/* The worth of some legal moves to the chooser. They share the budget equally and meet the same guessed deals, so their
 * figures can be compared. */
void dcb_appraise_moves (const DcbView *view, const DcbBudget *budget, const DcbMove *moves, int n_moves,
                         DcbEstimate *estimates);

/* The worth of the position to a seat, whoever is to choose and whatever of their hand is hidden. It names no move. */
DcbEstimate dcb_appraise_position (const DcbView *view, const DcbBudget *budget, int seat);
