/* The exact answer to a set-up position, in two steps, since the second may cost many times the first. Both block, and
 * work on any thread. */
#pragma once

#include "dcb-game.h"
#include "dcb-solver.h"

typedef struct
{
  gboolean small;            /* so that it should not take long */
  DcbGame *line;             /* the position, played out as well as both sides can */
  int margin;                /* by which the seat to move then wins */
  DcbLines rated;            /* none until the second step, and then all its legal lines */
  gint16 lead[DCB_LINE_IDS]; /* that margin after each of them */
  DcbLines best;             /* those known to reach it */

  /* Private. */
  DcbSolver *solver;
} DcbAnswer;

/* Copies the game's position. Fails, in a player's words, where the solver cannot help. */
DcbAnswer *dcb_answer_new (const DcbGame *game, GError **error);

/* What is known so far. The copy cannot take another step. */
DcbAnswer *dcb_answer_copy (const DcbAnswer *answer);
void dcb_answer_free (DcbAnswer *answer);

/* These fail only when they are stopped. */
gboolean dcb_answer_solve (DcbAnswer *answer, const int *stop, GError **error);
gboolean dcb_answer_rate (DcbAnswer *answer, const int *stop, GError **error);

/* After the first step: "With best play Red wins, 5–4. Best move: a1-b1." */
char *dcb_answer_describe (const DcbAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbAnswer, dcb_answer_free)
