/* What the files of an exercise share. */
#pragma once

#include "dcb-exercise.h"

struct DcbExercise
{
  DcbGame *game;
  DcbPosition position;
  gboolean lesson;
  int learner;
  DcbPuzzle *puzzle; /* NULL unless the solver checks it */
  char *unsolved;    /* why it does not, though it was asked to */
  DcbNode *node;     /* the place in the game; NULL once a solver's puzzle has left its moves */
  int turns_found;
  DcbClueStep clue_step;
  char *news;
  gboolean has_words; /* the news is the author's */

  DcbRefutation *refutation;
  guint shown;       /* how many of its moves have been made */
  DcbPosition posed; /* where the wrong move was tried */
};

/* Takes the game, and asks the solver, but never the analysis. */
DcbExercise *dcb_exercise_begin_own (DcbGame *game, const int *stop, GError **error);
