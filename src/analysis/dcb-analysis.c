/* Walks a game's lines and makes a finding of each move. */
#include "dcb-analysis.h"

#include "dcb-annotate.h"
#include "dcb-error.h"
#include "dcb-judge.h"

#include <glib/gi18n.h>

/* A retry starts with an empty table, where the analysis came to the move with all later positions solved. */
enum
{
  RETRY_ALLOWANCE = 8
};

typedef struct
{
  const DcbGame *game;
  DcbAnalyst onlooker; /* never sees a hand, so nothing that it remembers can depend on one */
  DcbAnalyst insider;
  DcbFindingFunc found;
  gpointer data;
  int done, total;
} Run;

static void
run_clear (Run *run)
{
  dcb_analyst_clear (&run->onlooker);
  dcb_analyst_clear (&run->insider);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
run_init (Run *run, const DcbGame *game, const DcbAnalysisOptions *options, GError **error)
{
  run->game = game;
  dcb_analyst_init (&run->onlooker, game->rules, options);
  dcb_analyst_init (&run->insider, game->rules, options);
  if (dcb_game_is_picking (game))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("The players have yet to pick their table cards, so there is nothing to analyse"));
  return TRUE;
}

DcbFinding *
dcb_finding_copy (const DcbFinding *finding)
{
  DcbFinding *copy = g_memdup2 (finding, sizeof *finding);

  copy->sentence = g_strdup (finding->sentence);
  return copy;
}

void
dcb_finding_free (DcbFinding *finding)
{
  g_free (finding->sentence);
  g_free (finding);
}

static DcbEvaluation
evaluate (DcbAnalyst *analyst, const DcbPosition *position)
{
  DcbEstimate estimate;
  DcbView view;

  dcb_view_init (&view, position, DCB_EYES_PUBLIC);
  estimate = dcb_analyst_evaluate (analyst, &view, 0);
  return (DcbEvaluation){ estimate.exact ? DCB_EXACT : DCB_ESTIMATED, estimate.boxes };
}

/* The finding on a move after `parent`, or with a NULL parent, on the starting position. */
static DcbFinding *
examine (Run *run, const DcbNode *parent, const DcbMove *move)
{
  DcbFinding *finding = g_new0 (DcbFinding, 1);
  DcbPosition before, after;
  DcbAnalyst *judge;
  DcbView view;

  dcb_game_position (run->game, parent != NULL ? parent : run->game->root, &before);
  after = before;
  if (parent != NULL)
    dcb_position_apply (&after, move);
  finding->evaluation = evaluate (&run->onlooker, &after);
  if (parent == NULL)
    return finding;
  finding->number = parent->number + 1;
  /* Where the public sees everything, one solver's table serves both purposes. */
  dcb_view_init (&view, &before, DCB_EYES_PUBLIC);
  judge = dcb_solver_accepts (&view.known, FALSE, NULL) ? &run->onlooker : &run->insider;
  dcb_view_init (&view, &before, dcb_position_chooser (&before));
  dcb_judge_move (judge, &view, move, finding);
  for (int i = 0; i < finding->n_better; i++)
    dcb_position_apply (&before, &finding->better[i]);
  if (finding->n_better > 0)
    finding->after_better = evaluate (judge, &before);
  return finding;
}

/* From the end of the line back to `first`, so that the solver knows what comes later. */
static gboolean
run_line (Run *run, const DcbNode *first, const DcbNode *last, GError **error)
{
  run->onlooker.too_many_lines = run->insider.too_many_lines = G_MAXINT;
  for (const DcbNode *node = last; node != first->parent; node = node->parent)
    {
      g_autoptr (DcbFinding) finding = examine (run, node->parent, &node->move);

      finding->done = ++run->done;
      finding->total = run->total;
      if (!dcb_analyst_check (&run->onlooker, error) || !run->found (finding, run->data, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
dcb_analysis_run (const DcbGame *game, const DcbNode *through, const DcbAnalysisOptions *options, DcbFindingFunc found,
                  gpointer data, GError **error)
{
  const DcbNode *last = dcb_node_last (through);
  g_auto (Run) run = { .found = found, .data = data, .total = last->number + 1 };

  return run_init (&run, game, options, error) && run_line (&run, game->root, last, error);
}

typedef struct
{
  DcbGame *game;
  DcbNode *next; /* what the next finding is about */
  DcbFindingFunc watch;
  gpointer data;
} Annotator;

static gboolean
apply_at_once (const DcbFinding *finding, gpointer data, GError **error)
{
  Annotator *annotator = data;
  DcbNode *node = annotator->next;

  annotator->next = node->parent;
  return dcb_analysis_apply (annotator->game, node, finding, NULL, error) &&
         (annotator->watch == NULL || annotator->watch (finding, annotator->data, error));
}

gboolean
dcb_analysis_annotate (DcbGame *game, const DcbAnalysisOptions *options, DcbFindingFunc watch, gpointer data,
                       GError **error)
{
  Annotator annotator = { game, NULL, watch, data };
  g_auto (Run) run = { .found = apply_at_once, .data = &annotator };
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();

  if (!run_init (&run, game, options, error))
    return FALSE;
  for (DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root))
    if (node->parent == NULL || (node != node->parent->next && !dcb_node_is_suggestion (node)))
      {
        g_ptr_array_add (starts, node);
        run.total += dcb_node_last (node)->number - node->number + 1;
      }
  for (guint i = 0; i < starts->len; i++)
    {
      annotator.next = dcb_node_last (starts->pdata[i]);
      if (!run_line (&run, starts->pdata[i], annotator.next, error))
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
dcb_analysis_mistakes (const DcbGame *game, const DcbNode *through, int seat)
{
  GPtrArray *mistakes = g_ptr_array_new ();

  for (DcbNode *node = dcb_node_last (through); node->parent != NULL; node = node->parent)
    if ((seat < 0 || node->seat == seat) && dcb_node_error (game, node) >= DCB_MARK_MISTAKE)
      g_ptr_array_insert (mistakes, 0, node);
  return mistakes;
}

DcbFinding *
dcb_analysis_retry (const DcbGame *game, const DcbNode *mistake, const DcbMove *move, const DcbAnalysisOptions *options,
                    GError **error)
{
  g_autoptr (DcbFinding) finding = NULL;
  g_auto (Run) run = { 0 };
  const DcbNode *known;

  g_return_val_if_fail (mistake->parent != NULL, NULL);
  if (!run_init (&run, game, options, error))
    return NULL;
  known = dcb_node_find_move (mistake->parent, move);
  if (known != NULL && known != mistake && dcb_node_is_suggestion (known))
    {
      finding = g_new0 (DcbFinding, 1);
      *finding = (DcbFinding){ .number = mistake->number, .evaluation = dcb_node_notes (known)->evaluation };
      return g_steal_pointer (&finding);
    }
  run.onlooker.limits.nodes *= RETRY_ALLOWANCE;
  run.insider.limits.nodes *= RETRY_ALLOWANCE;
  finding = examine (&run, mistake->parent, move);
  return dcb_analyst_check (&run.onlooker, error) ? g_steal_pointer (&finding) : NULL;
}
