/* Values positions and moves, by the solver or by playouts. */
#include "dcb-analyst.h"

#include "dcb-error.h"
#include "dcb-sampler.h"

#include <glib/gi18n.h>

enum
{
  STANDARD_LINES = 60,
  WEIGHING_COST = 8, /* a playout takes about this many times as long where lines are weighed */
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
  gint64 usual = MAX ((gint64) DCB_ANALYSIS_EFFORT * STANDARD_LINES * STANDARD_LINES / (lines * lines), LEAST_EFFORT);
  gint64 nodes = (given.effort > 0 ? given.effort : usual) * NODES_PER_EFFORT;

  if (given.effort <= 0)
    given.effort = rules->traits.plain_play ? usual : MAX (usual / WEIGHING_COST, LEAST_EFFORT);
  *analyst = (DcbAnalyst){
    .budget = { given.seed, given.effort, .stop = given.stop },
    .limits = { (guint64) nodes, .stop = given.stop },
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
  DcbEstimate estimate = { dcb_move_pass (), dcb_position_margin (known, seat), 0, TRUE };
  int value;

  if (known->step == DCB_STEP_OVER)
    return estimate;
  if (may_solve (analyst, known))
    {
      if (dcb_solver_value (analyst->solver, known, &analyst->limits, &value, NULL))
        {
          estimate.boxes += known->turn == seat ? value : -value;
          return estimate;
        }
      analyst->too_many_lines = known->lines_left;
    }
  dcb_sample_margins (known, NULL, 1, seat, &analyst->budget, &estimate);
  return estimate;
}

static gboolean
solve_moves (DcbAnalyst *analyst, const DcbPosition *known, const DcbMove *moves, int count, DcbEstimate *estimates)
{
  int values[DCB_MAX_CARD_MOVES];

  if (!may_solve (analyst, known))
    return FALSE;
  if (!dcb_solver_rate (analyst->solver, known, &analyst->limits, moves, count, values, NULL))
    {
      analyst->too_many_lines = known->lines_left;
      return FALSE;
    }
  for (int i = 0; i < count; i++)
    estimates[i] = (DcbEstimate){ moves[i], dcb_position_margin (known, known->turn) + values[i], 0, TRUE };
  return TRUE;
}

static int
by_falling_margin (gconstpointer a, gconstpointer b)
{
  double gap = ((const DcbEstimate *) b)->boxes - ((const DcbEstimate *) a)->boxes;

  return (gap > 0) - (gap < 0);
}

GArray *
dcb_analyst_rate (DcbAnalyst *analyst, const DcbView *view)
{
  const DcbPosition *known = &view->known;
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);
  int count = dcb_position_list_moves (known, moves);
  GArray *estimates = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (DcbEstimate)), count);

  if (count > 0 && !solve_moves (analyst, known, moves, count, &g_array_index (estimates, DcbEstimate, 0)))
    dcb_sample_margins (known, moves, count, dcb_position_chooser (known), &analyst->budget,
                        &g_array_index (estimates, DcbEstimate, 0));
  g_array_sort (estimates, by_falling_margin);
  return estimates;
}
