/* What comes of a wrong move in a puzzle, with best play on both sides or as its author tells it. */
#pragma once

#include "dcb-puzzle.h"

typedef struct
{
  GArray *moves;      /* of DcbMove: from the wrong one to where too few boxes are left for the goal */
  guint answered;     /* how many of them lead to the end of the opponent's answer */
  DcbLine wrong_line; /* DCB_NO_LINE if only cards were wrong */
  char *words;        /* translated: the answer, and what it costs */
} DcbRefutation;

/* `tried` are the legal moves of one click, which lose the goal. `rival` is the opponent's name, and `foreseen` the
 * author's node for the last of them, or NULL. */
DcbRefutation *dcb_refutation_new (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *tried, int n_tried,
                                   const char *rival, const DcbNode *foreseen);
DcbRefutation *dcb_refutation_by_author (const DcbNode *foreseen, const DcbMove *tried, int n_tried);
void dcb_refutation_free (DcbRefutation *refutation);
