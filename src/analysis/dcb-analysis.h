/* Turns a game into coaching. Evaluations come from what the public sees, and a move is judged by what its player
 * saw. Whatever takes options is slow: call it on a worker thread, with a copy of the game (dcb_game_copy()). */
#pragma once

#include "dcb-appraise.h"
#include "dcb-game.h"

enum
{
  DCB_ANALYSIS_EFFORT = 4000,
  DCB_MAX_BETTER_MOVES = 2,
};

/* The same options give the same result on any machine. NULL stands for all zero. */
typedef struct
{
  guint64 seed;
  gint64 effort;   /* for each estimate, as in DcbBudget; 0 suits the board's size */
  const int *stop; /* may be NULL; once another thread sets it, the call fails with DCB_ERROR_STOPPED */
} DcbAnalysisOptions;

/* What the analysis has to say of one move, or of the starting position. */
typedef struct
{
  int number; /* of the move: dcb_node_seek (through, number) is its node, in the copy and in the original */
  int done;   /* how many findings have come, with this one, out of `total` */
  int total;
  DcbEvaluation evaluation;
  DcbMark mark;
  char *sentence; /* translated; NULL for a move with no mark */
  int n_better;   /* the better move, and the cards to play after it, if any; 0 unless the move is an error */
  DcbMove better[DCB_MAX_BETTER_MOVES];
  DcbEvaluation after_better;
} DcbFinding;

DcbFinding *dcb_finding_copy (const DcbFinding *finding);
void dcb_finding_free (DcbFinding *finding);

/* Called on the analysing thread; the finding is borrowed. Returning FALSE, with the error set, ends the run. */
typedef gboolean (*DcbFindingFunc) (const DcbFinding *finding, gpointer data, GError **error);

/* Analyses the whole line through a node (from the root, the main line), last move first. Changes nothing. */
gboolean dcb_analysis_run (const DcbGame *game, const DcbNode *through, const DcbAnalysisOptions *options,
                           DcbFindingFunc found, gpointer data, GError **error);

/* Writes a finding into its node, in place of what an earlier analysis put there; quick. People's comments and marks
 * stay, and so does a computer's variation that someone has added to. An outdated variation is freed or, if `detached`
 * is not NULL, detached and added to it. */
gboolean dcb_analysis_apply (DcbGame *game, DcbNode *node, const DcbFinding *finding, GPtrArray *detached,
                             GError **error);

/* Runs and applies, for the main line and for every variation that a person made. `watch` may be NULL. */
gboolean dcb_analysis_annotate (DcbGame *game, const DcbAnalysisOptions *options, DcbFindingFunc watch, gpointer data,
                                GError **error);

/* DCB_MARK_NONE, or dubious, mistake or blunder. */
DcbMark dcb_analysis_mark (const DcbRules *rules, double loss);

/* The mistakes and blunders on an analysed line, in order, as DcbNode; by one seat or, with -1, by all. Quick. Each is
 * retried from the position of its parent. */
GPtrArray *dcb_analysis_mistakes (const DcbGame *game, const DcbNode *through, int seat);

/* Judges a legal move in place of the node's. It mends the mistake if the finding's n_better is 0. */
DcbFinding *dcb_analysis_retry (const DcbGame *game, const DcbNode *mistake, const DcbMove *move,
                                const DcbAnalysisOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbFinding, dcb_finding_free)
