/* A position that the solver checks, with every hand open: the seat to move must end as well as best play allows. It is
 * where a game poses its puzzle, or else the last of the main line. Everything is proved when asked for. */
#pragma once

#include "dcb-game.h"

typedef enum
{
  DCB_PUZZLE_OPEN,   /* the goal can still be reached */
  DCB_PUZZLE_SOLVED, /* nothing can prevent it any more */
  DCB_PUZZLE_FAILED, /* the best defence now prevents it */
} DcbPuzzleState;

typedef struct DcbPuzzle DcbPuzzle;

/* Fails for a game that is over, where nothing can go wrong, or that the solver cannot take or finish within a few
 * seconds. That is for a worker thread, but for the puzzles that come with the program, which take milliseconds. What
 * it finds makes every later call quick. It borrows nothing, and `stop` may be NULL. */
DcbPuzzle *dcb_puzzle_new (const DcbGame *game, const int *stop, GError **error);
void dcb_puzzle_free (DcbPuzzle *puzzle);

int dcb_puzzle_seat (const DcbPuzzle *puzzle);

/* The goal and the reach are in boxes won since the start where the most boxes win, and otherwise final margins. */
int dcb_puzzle_target (const DcbPuzzle *puzzle);

/* These take the puzzle's position, or any that follows from it, with no card hidden. */
int dcb_puzzle_reach (DcbPuzzle *puzzle, const DcbPosition *position);
DcbPuzzleState dcb_puzzle_state (DcbPuzzle *puzzle, const DcbPosition *position);
gboolean dcb_puzzle_keeps_goal (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *move);
gboolean dcb_puzzle_is_best (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *move);

/* Whether the goal is out of reach even against the worst defence. */
gboolean dcb_puzzle_is_past_hope (const DcbPuzzle *puzzle, const DcbPosition *position);

/* For whoever is to move: the opponent's reply, or a hint. The game must not be over. */
DcbMove dcb_puzzle_best_move (DcbPuzzle *puzzle, const DcbPosition *position);

/* Translated: "Win 4 of the 6 boxes that are left", and a sentence on how far a failed position falls short. */
char *dcb_puzzle_goal (const DcbPuzzle *puzzle, const DcbPosition *position);
char *dcb_puzzle_describe_loss (DcbPuzzle *puzzle, const DcbPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbPuzzle, dcb_puzzle_free)
