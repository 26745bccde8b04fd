/* Works out the worth of each choice in one position. */
#include "dcb-advice.h"

#include "dcb-analyst.h"

/* A map is asked for one position only, and shares its effort among all the moves. */
enum
{
  THOROUGHNESS = 8
};

DcbAdvice *
dcb_advice_new (const DcbView *view, const DcbAnalysisOptions *options, GError **error)
{
  g_autoptr (DcbAdvice) advice = g_new0 (DcbAdvice, 1);
  g_auto (DcbAnalyst) analyst = { 0 };
  DcbView next = *view;

  dcb_analyst_init (&analyst, view->known.rules, options);
  analyst.budget.effort = MAX (analyst.budget.effort * THOROUGHNESS, 2 * view->known.lines_left);
  advice->seat = dcb_position_chooser (&view->known);
  if (view->known.step == DCB_STEP_LINE)
    {
      advice->lines = dcb_analyst_rate (&analyst, view);
      next = dcb_view_after (view, &g_array_index (advice->lines, DcbEstimate, 0).move);
    }
  else
    advice->lines = g_array_new (FALSE, FALSE, sizeof (DcbEstimate));
  if (next.known.step == DCB_STEP_CARDS || view->known.step == DCB_STEP_REFILL)
    advice->cards = dcb_analyst_rate (&analyst, &next);
  else
    advice->cards = g_array_new (FALSE, FALSE, sizeof (DcbEstimate));
  return dcb_analyst_check (&analyst, error) ? g_steal_pointer (&advice) : NULL;
}

void
dcb_advice_free (DcbAdvice *advice)
{
  g_array_unref (advice->lines);
  g_array_unref (advice->cards);
  g_free (advice);
}
