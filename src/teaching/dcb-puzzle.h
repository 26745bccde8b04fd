/* A puzzle is the last position of a game's main line, with every hand open. The seat to move must win as many of the
 * remaining boxes as best play gives. Everything is proved by the solver when asked for; the puzzles that come with
 * the program take it a few milliseconds. */
#pragma once

#include "dcb-game.h"

typedef enum
{
  DCB_PUZZLE_OPEN,   /* the goal can still be reached */
  DCB_PUZZLE_SOLVED, /* the boxes have been won */
  DCB_PUZZLE_FAILED, /* the best defence now prevents it */
} DcbPuzzleState;

typedef struct DcbPuzzle DcbPuzzle;

/* Fails for a game that is over, that is not won by the most boxes, or that the solver cannot take or finish within
 * about a second. It borrows nothing. */
DcbPuzzle *dcb_puzzle_new (const DcbGame *game, GError **error);
void dcb_puzzle_free (DcbPuzzle *puzzle);

int dcb_puzzle_seat (const DcbPuzzle *puzzle);

/* How many of the boxes that are left at the start it must win. */
int dcb_puzzle_boxes (const DcbPuzzle *puzzle);

/* These take the puzzle's position, or any that follows from it, with no card hidden. The goal is translated: "Win 4 of
 * the 6 boxes that are left". */
char *dcb_puzzle_goal (const DcbPuzzle *puzzle, const DcbPosition *position);
DcbPuzzleState dcb_puzzle_state (DcbPuzzle *puzzle, const DcbPosition *position);
gboolean dcb_puzzle_keeps_goal (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *move);

/* The boxes won since the start; those with all that best play still gives; and whether too few are left for the goal.
 */
int dcb_puzzle_won (const DcbPuzzle *puzzle, const DcbPosition *position);
int dcb_puzzle_reach (DcbPuzzle *puzzle, const DcbPosition *position);
gboolean dcb_puzzle_is_past_hope (const DcbPuzzle *puzzle, const DcbPosition *position);

/* For whoever is to move: the opponent's reply, or a hint. The game must not be over. */
DcbMove dcb_puzzle_best_move (DcbPuzzle *puzzle, const DcbPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbPuzzle, dcb_puzzle_free)
