/* The exact solver: two players, any variant, every hand and the stock in sight. A value is what the rest of the game
 * adds to the margin of the seat to move: its points less the other's, turned round where the fewest win. */
#pragma once

#include "dcb-margin.h"
#include "dcb-moves.h"

enum
{
  DCB_SOLVER_MAX_LINES = 64
};

typedef struct
{
  guint64 nodes;
  int low; /* the value is known to lie between these two */
  int high;
} DcbSolverProgress;

/* How one call may search. Zero or NULL sets no limit, and so does a NULL in place of the whole. */
typedef struct
{
  guint64 nodes;         /* on one thread, the same calls since dcb_solver_clear() give up at the same place */
  gint64 deadline;       /* by g_get_monotonic_time() */
  const gint *stop;      /* gives up once another thread has made this non-zero */
  gboolean ignore_cards; /* as if nobody had a card to play; a set that has been played still binds */
  void (*progress) (const DcbSolverProgress *progress, gpointer data); /* now and then, on the calling thread */
  gpointer data;
  gboolean guided; /* the net orders the moves, which halves a middle game and triples an empty board */
} DcbSolverOptions;

typedef struct
{
  int value;
  DcbMove best; /* reaches the value; a pass when the game is over */
} DcbSolution;

/* Whether endings without cards can be solved a chain at a time, which reaches about twice as many lines. */
static inline gboolean
dcb_solver_knows_chains (const DcbRules *rules)
{
  return rules->traits.plain_scoring && rules->settings.turn_cap == 0;
}

/* Remembers positions from call to call, so that related ones (later in a game, or with other hands) cost less. */
typedef struct DcbSolver DcbSolver;

/* Its tables take at most `memory` bytes, or 64 KiB if that is more; a MiB or two suits endgames. */
DcbSolver *dcb_solver_new (gsize memory, int threads);
void dcb_solver_free (DcbSolver *solver);

/* Forgets every position. */
void dcb_solver_clear (DcbSolver *solver);

/* DCB_ERROR_LIMIT for more than two players or too many undrawn lines, DCB_ERROR_INVALID for unknown cards. */
gboolean dcb_solver_accepts (const DcbPosition *position, gboolean ignore_cards, GError **error);

/* These fail as dcb_solver_accepts() does, or with DCB_ERROR_STOPPED. */
gboolean dcb_solver_value (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options, int *value,
                           GError **error);
gboolean dcb_solver_solve (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options,
                           DcbSolution *solution, GError **error);

/* Only whether the value reaches a goal, which costs a fraction of finding it. If it does, `move`, unless NULL, gets a
 * move that reaches it. */
gboolean dcb_solver_prove (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options, int goal,
                           gboolean *reached, DcbMove *move, GError **error);

/* The value of each of some legal moves to the seat that makes it, the points that it wins at once included. */
gboolean dcb_solver_rate (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options,
                          const DcbMove *moves, int n_moves, int *values, GError **error);

/* How many nodes the last call searched, whether or not it gave up. */
guint64 dcb_solver_nodes (const DcbSolver *solver);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbSolver, dcb_solver_free)
