/* The worth of each choice in one position: a heat map of lines, and the best sets of cards. */
#pragma once

#include "dcb-analysis.h"

/* The arrays hold DcbEstimate, best first, as the final margin of the seat to choose. */
typedef struct
{
  int seat;
  GArray *lines; /* every legal line; empty at other steps */
  GArray *cards; /* every play and the pass, or every refill; at a line, those that would follow the best line */
} DcbAdvice;

/* Slow: for a worker thread. Sees what the view shows, and no more. NULL when stopped. */
DcbAdvice *dcb_advice_new (const DcbView *view, const DcbAnalysisOptions *options, GError **error);
void dcb_advice_free (DcbAdvice *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbAdvice, dcb_advice_free)
