/* Turns a game into coaching. Evaluations come from what the public sees, and a move is judged by what its player
 * saw. Whatever takes options is slow: call it on a worker thread, with a copy of the game (dcb_game_copy()). */
#pragma once

#include "dcb-counsel.h"
#include "dcb-game.h"

enum
{
  DCB_MAX_BETTER_MOVES = 96,
};

/* Without a deadline, the same options give the same result on any machine and any number of threads. */
typedef struct
{
  guint64 seed;
  gint64 effort;       /* of a first look at a move, as in DcbBudget; 0 suits the variant */
  const int *stop;     /* may be NULL; once another thread sets it, the call fails with DCB_ERROR_STOPPED */
  gint64 deadline;     /* by g_get_monotonic_time(); it fails likewise then. 0 for none. */
  int doublings;       /* of the effort; negative to halve it */
  int threads;         /* 0 for one on each core */
  gboolean open_hands; /* each move is judged with every hand in sight too */
} DcbAnalysisOptions;

/* The budget of a first look at that position. */
DcbBudget dcb_analysis_look (const DcbAnalysisOptions *options, const DcbPosition *position);

/* Fails once the options say that it is time to stop. */
gboolean dcb_analysis_check (const DcbAnalysisOptions *options, GError **error);

/* Whether the game is over and had hidden hands, all of which are known now. The error says why not. */
gboolean dcb_analysis_can_open_hands (const DcbGame *game, GError **error);

DcbCertainty dcb_estimate_certainty (const DcbEstimate *estimate);

/* Rounded as files keep it. An estimate never claims that a game is sure to be won or lost. */
DcbProspect dcb_estimate_prospect (const DcbEstimate *estimate);

/* What the analysis has to say of one move, or of the starting position. */
typedef struct
{
  int number;     /* of the move: dcb_node_seek (through, number) is its node, in the copy and in the original */
  gboolean rough; /* a better one follows, if there is time */
  int done;       /* how many moves have had this kind of look, out of `total` */
  int total;
  DcbEvaluation evaluation;
  DcbJudgement judgement[DCB_SIGHTS];
  DcbMark mark;
  char *sentence; /* translated; may be NULL */
  int n_better;   /* the better move and its line; 0 unless the move is an error */
  DcbMove better[DCB_MAX_BETTER_MOVES];
  DcbEvaluation after_better; /* only where the public sees all that the player does */
  char *outcome;              /* of that line, translated */
} DcbFinding;

DcbFinding *dcb_finding_copy (const DcbFinding *finding);
void dcb_finding_free (DcbFinding *finding);

/* Called on the calling thread; the finding is borrowed. Returning FALSE, with the error set, ends the run. */
typedef gboolean (*DcbFindingFunc) (const DcbFinding *finding, gpointer data, GError **error);

/* Analyses the whole line through a node (from the root, the main line): first roughly, where it has no figures yet,
 * and then in earnest, more or less from its end. A move's later finding replaces its earlier one. Changes nothing. */
gboolean dcb_analysis_run (const DcbGame *game, const DcbNode *through, const DcbAnalysisOptions *options,
                           DcbFindingFunc found, gpointer data, GError **error);

/* Writes a finding into its node, in place of what an earlier analysis put there; quick. People's comments and marks
 * stay, and so does a computer's variation that someone has added to. An outdated variation is freed or, if `detached`
 * is not NULL, detached and added to it. */
gboolean dcb_analysis_apply (DcbGame *game, DcbNode *node, const DcbFinding *finding, GPtrArray *detached,
                             GError **error);

/* Runs and applies, for the main line and for every variation that a person made. What was found before it was stopped
 * stays in the game, whose largest swing is then explained (dcb-swing.h). `watch` may be NULL. */
gboolean dcb_analysis_annotate (DcbGame *game, const DcbAnalysisOptions *options, DcbFindingFunc watch, gpointer data,
                                GError **error);

/* The same for one move, again and again with twice the effort, until it is stopped or the figures are exact. */
gboolean dcb_analysis_dwell (DcbGame *game, DcbNode *node, const DcbAnalysisOptions *options, DcbFindingFunc watch,
                             gpointer data, GError **error);

/* The mistakes and blunders on an analysed line, in order, as DcbNode; by one seat or, with -1, by all. Quick. Each is
 * retried from the position of its parent. */
GPtrArray *dcb_analysis_mistakes (const DcbGame *game, const DcbNode *through, int seat);

/* Judges a legal move in place of the node's. It mends the mistake if the finding's n_better is 0. */
DcbFinding *dcb_analysis_retry (const DcbGame *game, const DcbNode *mistake, const DcbMove *move,
                                const DcbAnalysisOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbFinding, dcb_finding_free)
