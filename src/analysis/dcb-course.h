/* How a game would go on from a move, with the cards as they lie and each player seeing only their own. */
#pragma once

#include "dcb-analysis.h"

typedef struct
{
  int n_moves; /* up to where the boxes are shared out, or as far as there is room */
  DcbMove moves[DCB_MAX_BETTER_MOVES];
  DcbPosition end; /* after those moves */
  gboolean exact;  /* every move is the best there is */
  int long_chains; /* how many are opened from here to the end of the game */
  int opener;      /* the seat that has to open the first long chain or loop; -1 if none has to */
} DcbCourse;

/* Starts with the given moves. Of a few tries, it keeps one that ends as the prospect of their player leads one to
 * expect. */
void dcb_course_play (DcbCourse *course, const DcbPosition *position, const DcbTells *tells, const DcbMove *first,
                      int n_first, const DcbBudget *look, DcbProspect expected);

/* A translated sentence on where it ends, for the seat that began it. */
char *dcb_course_describe (const DcbCourse *course, const DcbPosition *start, DcbProspect expected);
