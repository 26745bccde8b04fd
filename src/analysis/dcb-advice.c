#include "dcb-advice.h"

#include <math.h>

#include "dcb-moves.h"

/* A map is asked for one position only, and shares its effort among all the moves. */
enum
{
  THOROUGHNESS = 12,
  FINALISTS = 4,
  TABLE_BYTES = 64 << 20,
};

#define MARGIN_WEIGHT 1e-6 /* it only breaks ties */

static int
by_falling_worth (gconstpointer a, gconstpointer b)
{
  const DcbEstimate *one = a, *other = b;
  double gap = round (100 * other->chance) - round (100 * one->chance) + MARGIN_WEIGHT * (other->boxes - one->boxes);

  return (gap > 0) - (gap < 0);
}

static DcbEstimate *
estimate_at (GArray *estimates, guint index)
{
  return &g_array_index (estimates, DcbEstimate, index);
}

static void
rate (const DcbView *view, const DcbBudget *look, const DcbMove *moves, int count, DcbEstimate *estimates)
{
  dcb_counsel_rate (view, look, MAX (THOROUGHNESS * look->effort, count), moves, count, estimates);
}

/* The first few are rated again, with the choice of a hint, since the top of many rough figures is mostly luck. */
static void
run_off (const DcbView *view, const DcbBudget *look, const DcbMove *choice, GArray *estimates)
{
  guint count = MIN (estimates->len, FINALISTS);
  DcbBudget afresh = *look;
  DcbMove moves[FINALISTS];

  for (guint i = count; choice != NULL && i < estimates->len; i++)
    if (dcb_move_equal (&estimate_at (estimates, i)->move, choice))
      {
        *estimate_at (estimates, i) = *estimate_at (estimates, count - 1);
        estimate_at (estimates, count - 1)->move = *choice;
      }
  for (guint i = 0; i < count; i++)
    moves[i] = estimate_at (estimates, i)->move;
  afresh.seed++;
  rate (view, &afresh, moves, (int) count, estimate_at (estimates, 0));
}

static GArray *
rate_all (const DcbView *view, const DcbBudget *look, const DcbMove *choice)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);
  int count = dcb_position_list_moves (&view->known, moves);
  GArray *estimates = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (DcbEstimate)), count);

  rate (view, look, moves, count, estimate_at (estimates, 0));
  g_array_sort (estimates, by_falling_worth);
  if (count > FINALISTS && !estimate_at (estimates, 0)->exact)
    run_off (view, look, choice, estimates);
  g_array_sort (estimates, by_falling_worth);
  return estimates;
}

/* A line is worth what its best cards are. That may cost it the first place, and then the next one has its turn. */
static GArray *
follow_best_line (const DcbView *view, const DcbBudget *look, GArray *lines)
{
  g_autoptr (GHashTable) followed = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (int i = 0; i <= FINALISTS; i++)
    {
      DcbEstimate *top = estimate_at (lines, 0);
      DcbMove line = top->move;
      DcbView next = dcb_view_after (view, &line);
      GArray *cards = g_hash_table_lookup (followed, GINT_TO_POINTER (line.line));

      if (cards != NULL)
        return g_array_ref (cards);
      if (next.known.step != DCB_STEP_CARDS || i == FINALISTS)
        break;
      cards = rate_all (&next, look, NULL);
      g_hash_table_insert (followed, GINT_TO_POINTER (line.line), cards);
      *top = *estimate_at (cards, 0);
      top->move = line;
      g_array_sort (lines, by_falling_worth);
    }
  return g_array_new (FALSE, FALSE, sizeof (DcbEstimate));
}

static gboolean
are_exact (GArray *estimates)
{
  for (guint i = 0; i < estimates->len; i++)
    if (!estimate_at (estimates, i)->exact)
      return FALSE;
  return TRUE;
}

/* Among equals, the choice of a hint comes first. */
static void
prefer (GArray *estimates, const DcbMove *choice)
{
  for (guint i = 1;
       i < estimates->len && by_falling_worth (estimate_at (estimates, 0), estimate_at (estimates, i)) == 0; i++)
    if (dcb_move_equal (&estimate_at (estimates, i)->move, choice))
      {
        DcbEstimate chosen = *estimate_at (estimates, i);

        g_array_prepend_val (g_array_remove_index (estimates, i), chosen);
      }
}

DcbAdvice *
dcb_advice_new (const DcbView *view, const DcbAnalysisOptions *options, GError **error)
{
  g_autoptr (DcbAdvice) advice = g_new0 (DcbAdvice, 1);
  g_autoptr (DcbSolver) solver = NULL;
  DcbBudget look = dcb_analysis_look (options, &view->known);
  GArray *choices;

  advice->seat = dcb_position_chooser (&view->known);
  advice->eyes = view->eyes;
  advice->choice = dcb_counsel_best (view, &look).move;
  if (dcb_is_within_reach (&view->known, look.effort))
    solver = dcb_solver_new (TABLE_BYTES, 1);
  look.solver = solver;
  choices = rate_all (view, &look, &advice->choice);
  prefer (choices, &advice->choice);
  advice->lines = view->known.step == DCB_STEP_LINE ? choices : g_array_new (FALSE, FALSE, sizeof (DcbEstimate));
  advice->cards = view->known.step == DCB_STEP_LINE ? follow_best_line (view, &look, choices) : choices;
  advice->exact = are_exact (advice->lines) && are_exact (advice->cards);
  return dcb_analysis_check (options, error) ? g_steal_pointer (&advice) : NULL;
}

void
dcb_advice_free (DcbAdvice *advice)
{
  g_array_unref (advice->lines);
  g_array_unref (advice->cards);
  g_free (advice);
}
