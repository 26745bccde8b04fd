/* The analysis of many games. A game gets its findings only once they are complete, so none is left looking analysed
 * after a rough look. */
#include <glib/gi18n.h>

#include "dcb-batch-private.h"
#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-scorecard.h"
#include "dcb-summary.h"
#include "dcb-swing.h"
#include "dcb-task.h"

typedef struct
{
  DcbAnalysisOptions options;
  gboolean again;
} Terms;

typedef struct
{
  DcbBatch *batch;
  DcbGame *line;       /* that was analysed */
  GPtrArray *findings; /* none if only the luck was lacking */
  DcbSummary summary;
} Outcome;

static void
outcome_free (gpointer data)
{
  Outcome *outcome = data;

  dcb_game_free (outcome->line);
  g_ptr_array_unref (outcome->findings);
  g_free (outcome);
}

static gboolean
keep_finding (const DcbFinding *finding, gpointer data, GError **error)
{
  Outcome *outcome = data;

  if (finding->rough)
    return TRUE;
  g_ptr_array_add (outcome->findings, dcb_finding_copy (finding));
  g_atomic_int_set (&outcome->batch->thousandths, 1000 * finding->done / finding->total);
  return TRUE;
}

static gpointer
analyse (DcbBatch *batch, const DcbGame *game, gconstpointer data, GError **error)
{
  const Terms *terms = data;
  DcbAnalysisState state = dcb_game_analysis_state (game);
  DcbAnalysisOptions options = terms->options;
  Outcome *outcome;

  if (state == DCB_NOT_FOR_ANALYSIS)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("it has no moves"));
  if (state == DCB_NOT_FOR_ANALYSIS || (state == DCB_ANALYSED && !terms->again))
    return NULL;
  options.stop = dcb_task_stop_flag (batch->stop);
  options.open_hands &= dcb_analysis_can_open_hands (game, NULL);
  outcome = g_new (Outcome, 1);
  *outcome = (Outcome){ batch, dcb_game_copy_line (game, dcb_node_last (game->root)),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_finding_free) };
  if (((state == DCB_LUCK_NOT_WEIGHED && !terms->again) ||
       dcb_analysis_run (game, game->root, &options, keep_finding, outcome, error)) &&
      dcb_summary_weigh_deal (&outcome->summary, game, &options, error))
    return outcome;
  outcome_free (outcome);
  return NULL;
}

static DcbView
view_start (const DcbGame *game)
{
  DcbPosition start;
  DcbView view;

  dcb_game_position (game, game->root, &start);
  dcb_view_init (&view, &start, DCB_EYES_ALL);
  view.known.rules = NULL;
  return view;
}

static gboolean
is_same_game (const DcbGame *one, const DcbGame *other)
{
  DcbView first = view_start (one), second = view_start (other);
  const DcbNode *node = one->root->next, *twin = other->root->next;

  if (!dcb_variant_equal (one->rules->variant, other->rules->variant) || !dcb_view_equal (&first, &second) ||
      memcmp (one->setup.stock, other->setup.stock, one->setup.n_stock) != 0)
    return FALSE;
  for (; node != NULL && twin != NULL && dcb_move_equal (&node->move, &twin->move); node = node->next)
    twin = twin->next;
  return node == NULL && twin == NULL;
}

static gboolean
write_findings (DcbGame *game, const Outcome *outcome, GPtrArray *detached, GError **error)
{
  for (guint i = 0; i < outcome->findings->len; i++)
    {
      const DcbFinding *finding = outcome->findings->pdata[i];

      if (!dcb_analysis_apply (game, dcb_node_seek (game->root, finding->number), finding, detached, error))
        return FALSE;
    }
  dcb_summary_store_luck (&outcome->summary, game);
  return outcome->findings->len == 0 || dcb_swing_explain (game, error);
}

/* A copy goes first, so that a game that fills up halfway is left alone. */
static gboolean
annotate (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error)
{
  const Outcome *outcome = data;
  g_autoptr (DcbGame) trial = dcb_game_copy (game);

  if (!is_same_game (game, outcome->line))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("its moves or cards were changed during the analysis"));
  return write_findings (trial, outcome, NULL, error) && write_findings (game, outcome, detached, error);
}

DcbBatch *
dcb_batch_analyse (GPtrArray *files, DcbAnalysisOptions options, gboolean again)
{
  static const DcbBatchChange change = { analyse, annotate, outcome_free, g_free, .needs_hands = TRUE };

  return dcb_batch_amend (DCB_BATCH_ANALYSE, files, &change, g_memdup2 (&(Terms){ options, again }, sizeof (Terms)));
}
