/* The analysis's sentences: translated plain text, made of facts. They name no player and hold no estimate of a chance,
 * so they stay true beside the figures of any eyes. */
#pragma once

#include "dcb-course.h"
#include "dcb-judge.h"

/* A move and the one that it is set against, as its player saw the position. */
typedef struct
{
  const DcbPosition *known;
  const DcbMove *move;
  const DcbRuling *ruling;
  const DcbMove *sequel;           /* of the better of the two; may be NULL */
  const DcbCourse *worse, *better; /* how each would go on, where control decides; otherwise NULL */
} DcbCase;

char *dcb_explain_error (const DcbCase *error);
char *dcb_explain_fine_move (const DcbCase *fine);

/* What open hands add to that. */
char *dcb_explain_hindsight (const DcbPosition *known, const DcbRuling *seen, const DcbRuling *open);

/* What is wrong with the move beside the better one, in a sentence about "it"; NULL if the facts do not tell. */
char *dcb_describe_fault (const DcbPosition *known, const DcbMove *move, const DcbMove *better);
