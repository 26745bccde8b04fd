/* The computer players and hints. They get a view, so they cannot reach a hidden card. All of it may be
 * called from any thread. */
#pragma once

#include "dcb-solver.h"
#include "dcb-view.h"

typedef enum
{
  DCB_LEVEL_RANDOM,
  DCB_LEVEL_EASY,
  DCB_LEVEL_MEDIUM,
  DCB_LEVEL_HARD,
  DCB_LEVEL_EXPERT,
  DCB_N_LEVELS
} DcbLevel;

/* As files and the command line have it: "hard". */
const char *dcb_level_id (DcbLevel level);

/* Translated: "Hard", and a line on how it plays. */
const char *dcb_level_name (DcbLevel level);
const char *dcb_level_description (DcbLevel level);

/* Takes an id in any letter case. The error lists the ids. */
gboolean dcb_level_parse (const char *text, DcbLevel *level, GError **error);

/* How much to think. Whichever of `effort` and `seconds` runs out first ends the search; with both zero it takes the
 * level's own small effort. Without `seconds`, the same view and budget give the same answer on any machine. */
typedef struct
{
  guint64 seed;
  gint64 effort; /* playouts, which cost more on a larger board, or as much of other work */
  double seconds;
  const int *stop;   /* may be NULL; once another thread sets it (g_atomic_int_set), the best so far is returned */
  int threads;       /* 0 counts as 1. With more, or with a solver, the answer may differ from run to run. */
  DcbSolver *solver; /* may be NULL; it remembers what earlier calls have proved, and brings its own threads */
} DcbBudget;

/* What the level gets against a person: at most a second a move, and for the expert every core. */
DcbBudget dcb_level_budget (DcbLevel level, guint64 seed);

/* A legal move for dcb_position_chooser(), whose view this should be. The game must not be over. */
DcbMove dcb_player_choose (DcbLevel level, const DcbView *view, const DcbBudget *budget);

/* The card of the pool that dcb_setup_next_drafter() takes, within milliseconds. A draft must be going on. Reads only
 * the pool and the cards already taken. */
DcbCard dcb_player_draft (DcbLevel level, const DcbRules *rules, const DcbSetup *setup, guint64 seed);

/* Picks settings.table cards from one seat's settings.deal, within milliseconds. */
void dcb_player_pick (DcbLevel level, const DcbRules *rules, const DcbCard *deal, guint64 seed, DcbCard *table);

/* The expert's move, and why, in a translated plain sentence that names it. The game must not be over. With the public
 * view, nothing that needs a hidden card is advised. */
char *dcb_player_hint (const DcbView *view, const DcbBudget *budget, DcbMove *move);
