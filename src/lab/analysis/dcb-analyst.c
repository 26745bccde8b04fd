#include "dcb-analyst.h"

#include "dcb-error.h"
#include "dcb-tree.h"

#include <glib/gi18n.h>

enum
{
  STANDARD_LINES = 60,
  LEAST_EFFORT = 30,
  NODES_PER_EFFORT = 100,
  TABLE_BYTES = 32 << 20,
};

void
dcb_analyst_init (DcbAnalyst *analyst, const DcbRules *rules, const DcbAnalysisOptions *options)
{
  DcbAnalysisOptions given = options != NULL ? *options : (DcbAnalysisOptions){ 0 };
  gint64 lines = MAX (rules->n_lines, STANDARD_LINES);

  /* A larger board has both more moves to judge and longer playouts. */
  if (given.effort <= 0)
    given.effort = MAX ((gint64) DCB_ANALYSIS_EFFORT * STANDARD_LINES * STANDARD_LINES / (lines * lines), LEAST_EFFORT);
  *analyst = (DcbAnalyst){
    .budget = { given.seed, given.effort, .stop = given.stop },
    .limits = { (guint64) given.effort * NODES_PER_EFFORT, .stop = given.stop },
    .too_many_lines = G_MAXINT,
  };
}

void
dcb_analyst_clear (DcbAnalyst *analyst)
{
  g_clear_pointer (&analyst->solver, dcb_solver_free);
}

gboolean
dcb_analyst_check (const DcbAnalyst *analyst, GError **error)
{
  if (analyst->budget.stop != NULL && g_atomic_int_get (analyst->budget.stop))
    return dcb_fail (error, DCB_ERROR_STOPPED, _ ("The analysis was stopped"));
  return TRUE;
}

static gboolean
may_solve (DcbAnalyst *analyst, const DcbPosition *position)
{
  if (position->lines_left >= analyst->too_many_lines || !dcb_solver_accepts (position, FALSE, NULL))
    return FALSE;
  if (analyst->solver == NULL)
    analyst->solver = dcb_solver_new (TABLE_BYTES, 1);
  return TRUE;
}

DcbEstimate
dcb_analyst_evaluate (DcbAnalyst *analyst, const DcbView *view, int seat)
{
  const DcbPosition *known = &view->known;
  DcbSolution solution;

  if (may_solve (analyst, known))
    {
      if (dcb_solver_solve (analyst->solver, known, &analyst->limits, &solution, NULL))
        return (DcbEstimate){ solution.best,
                              dcb_position_margin (known, seat) +
                                  (known->turn == seat ? solution.value : -solution.value),
                              0, TRUE };
      analyst->too_many_lines = known->lines_left;
    }
  return dcb_estimate_position (view, seat, &analyst->budget);
}

GArray *
dcb_analyst_rate (DcbAnalyst *analyst, const DcbView *view)
{
  const DcbPosition *known = &view->known;
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int values[DCB_MAX_CARD_MOVES], count;
  GArray *estimates;

  if (!may_solve (analyst, known))
    return dcb_estimate_moves (view, &analyst->budget);
  count = dcb_position_list_moves (known, moves);
  if (!dcb_solver_rate (analyst->solver, known, &analyst->limits, moves, count, values, NULL))
    {
      analyst->too_many_lines = known->lines_left;
      return dcb_estimate_moves (view, &analyst->budget);
    }
  estimates = g_array_new (FALSE, FALSE, sizeof (DcbEstimate));
  for (int i = 0; i < count; i++)
    {
      DcbEstimate estimate = { moves[i], dcb_position_margin (known, known->turn) + values[i], 0, TRUE };
      guint at = estimates->len;

      while (at > 0 && g_array_index (estimates, DcbEstimate, at - 1).boxes < estimate.boxes)
        at--;
      g_array_insert_val (estimates, at, estimate);
    }
  return estimates;
}
