/* Making puzzles out of games, and working one out for paper. */
#pragma once

#include "dcb-game.h"

/* A game of its own that poses the position after `node`. `answer` is the move after it that starts the author's line,
 * or NULL to leave all to the solver. People's notes and variations from there on are kept. `terms.after` is ignored,
 * and `task`, the words that go with the position, may be NULL. Quick. */
DcbGame *dcb_puzzle_pose (const DcbGame *game, const DcbNode *node, const DcbNode *answer, DcbPuzzleTerms terms,
                          const char *task, GError **error);

/* The position before an analysed error, asking for a better move. NULL if the game has no better move for it. Quick.
 */
DcbGame *dcb_puzzle_from_mistake (const DcbGame *game, const DcbNode *mistake);

/* Names the position after the node, whatever file it is in. The setting "solved" lists these, the latest last. */
char *dcb_puzzle_key (const DcbGame *game, const DcbNode *posed);

typedef struct
{
  DcbGame *game;        /* whose main line goes on from `posed` with the answer, and ends with it */
  const DcbNode *posed; /* its comment is the author's task */
  int eyes;             /* through which to show that position */
  int turns;            /* that the learner has to find */
  char *goal;           /* translated: "Win 4 of the 6 boxes that are left", "Find the best move" */
  char *method;         /* translated sentences for the author, on who checks it and how many first moves are right */
  char *others;         /* translated: what else is right at the first real choice; or NULL */
} DcbAnswerSheet;

/* It may take a few seconds: for a worker thread. Fails if neither the solver nor a line gives an answer. */
DcbAnswerSheet *dcb_answer_sheet_new (const DcbGame *puzzle, const int *stop, GError **error);
void dcb_answer_sheet_free (DcbAnswerSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbAnswerSheet, dcb_answer_sheet_free)
