/* The worth of each choice in one position: a heat map of lines, and the best sets of cards. */
#pragma once

#include "dcb-analysis.h"

/* The arrays hold DcbEstimate, best first, for the seat to choose and through the eyes of the view. */
typedef struct
{
  int seat;
  int eyes;
  DcbMove choice; /* that of a hint */
  GArray *lines;  /* every legal line; empty at other steps */
  GArray *cards;  /* every play and the pass, or every refill. At a line, those that would follow the first line, the
                     best of which has that line's figures; or none. */
  gboolean exact; /* all of it, so that more thought would change nothing */
} DcbAdvice;

/* Slow: for a worker thread. Sees what the view shows, and no more. NULL when stopped. */
DcbAdvice *dcb_advice_new (const DcbView *view, const DcbAnalysisOptions *options, GError **error);
void dcb_advice_free (DcbAdvice *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbAdvice, dcb_advice_free)
