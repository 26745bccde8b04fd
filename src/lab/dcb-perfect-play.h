/* Who wins a small variant for two when the solver plays both seats. */
#pragma once

#include "dcb-statistics.h"

typedef struct
{
  int starts;       /* how many were solved; 0 where the solver does not reach */
  int wins[2];      /* by turn order */
  gboolean certain; /* the rules leave nothing to chance, so the one start is the game */
  int margin;       /* then the first player's, at the end */
  gboolean peeks;   /* it saw cards that players do not, so it is no verdict on the real game */
} DcbPerfectPlay;

/* Solves the first starts of the seed within a budget of about a second, which is counted in nodes, so that
 * the result is the same anywhere. FALSE when stopped. */
gboolean dcb_perfect_play_find (DcbPerfectPlay *perfect, const DcbRules *rules, guint64 seed, const DcbWork *work);

/* A seat's share of the decided starts. */
DcbFigure dcb_perfect_play_wins (const DcbPerfectPlay *perfect, int order);
