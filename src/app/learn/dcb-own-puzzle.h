/* A puzzle from one of the user's files or studies, as the page that poses it needs it. */
#pragma once

#include "dcb-exercise.h"
#include "dcb-open-book.h"

/* Takes the exercise, which is NULL if there is an error. */
typedef void (*DcbPuzzleReady) (GObject *owner, DcbExercise *exercise, const GError *error);

/* Works out its answers on another thread. */
void dcb_own_puzzle_prepare (DcbOpenGame *puzzle, GObject *owner, GCancellable *cancellable, DcbPuzzleReady ready);

/* The next one of its study, or NULL. */
DcbOpenGame *dcb_own_puzzle_next (DcbOpenGame *puzzle);

/* "Endgames · Puzzle 2 of 8", or outside a study its variant. */
char *dcb_own_puzzle_describe (DcbOpenGame *puzzle);
