#include "dcb-counsel.h"

#include "dcb-guess.h"

enum
{
  STANDARD_LINES = 60,
  STANDARD_TABLE = 3,
  WEIGHING_COST = 4, /* a playout takes about this many times as long where lines are weighed */
  CARE = 8,
  SOLVING = 700,       /* times a first look, which is enough for any ending of... */
  SOLVED_LINES = 40,   /* ...this many lines, at the usual effort */
  LINES_WITH_CARDS = 20,
  NODES_PER_EFFORT = 4,
  TABLE_BYTES = 32 << 20,
};

gint64
dcb_usual_effort (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  double moves = (double) MAX (rules->n_lines, STANDARD_LINES) / STANDARD_LINES;
  double playout = (double) MAX (position->lines_left, STANDARD_LINES) / STANDARD_LINES * rules->words;
  int sets = 1 << MAX (rules->settings.table - STANDARD_TABLE, 0);

  return MAX ((gint64) (DCB_USUAL_EFFORT / (moves * playout * sets * (rules->traits.plain_play ? 1 : WEIGHING_COST))), 1);
}

static gboolean
falls_by_chains (const DcbPosition *known, gint64 effort)
{
  const DcbSettings *settings = &known->rules->settings;
  /* Two lines more take about twice as long. */
  int lines = SOLVED_LINES + 2 * ((int) g_bit_storage (effort) - (int) g_bit_storage (DCB_USUAL_EFFORT));

  return settings->players == 2 && known->lines_left <= MIN (lines, DCB_SOLVER_MAX_LINES) &&
         dcb_solver_knows_chains (known->rules) && !dcb_position_has_cards_to_play (known) &&
         (settings->sacrifice || settings->must_claim == DCB_MUST_CLAIM_ANY);
}

gboolean
dcb_is_within_reach (const DcbPosition *known, gint64 effort)
{
  return falls_by_chains (known, effort) || (known->rules->settings.players == 2 &&
                                             known->lines_left <= LINES_WITH_CARDS && !dcb_position_hides_cards (known));
}

DcbBudget
dcb_budget_to_solve (const DcbBudget *look, const DcbPosition *known)
{
  DcbBudget budget = *look;

  if (dcb_is_within_reach (known, look->effort))
    budget.effort *= falls_by_chains (known, look->effort) ? SOLVING : CARE;
  return budget;
}

static DcbEstimate
find_best (const DcbView *view, DcbBudget budget)
{
  const DcbPosition *known = &view->known;
  DcbSolverOptions options = { budget.effort * NODES_PER_EFFORT, .stop = budget.stop,
                               .ignore_cards = !dcb_position_has_cards_to_play (known) };
  g_autoptr (DcbSolver) own = NULL;
  DcbSolution solution;
  DcbEstimate best;

  if (budget.solver == NULL && dcb_is_within_reach (known, DCB_USUAL_EFFORT))
    budget.solver = own = dcb_solver_new (MIN (options.nodes * sizeof (guint64), TABLE_BYTES), 1);
  best = dcb_appraise_best (view, &budget);
  if (best.proved && best.chance == 0 && budget.solver != NULL && !dcb_position_hides_cards (known) &&
      dcb_solver_solve (budget.solver, known, &options, &solution, NULL))
    return (DcbEstimate){ solution.best, dcb_position_margin (known, known->turn) + solution.value, .exact = TRUE,
                          .proved = TRUE };
  return best;
}

DcbEstimate
dcb_counsel_glance (const DcbView *view, const DcbBudget *look)
{
  return find_best (view, dcb_budget_to_solve (look, &view->known));
}

DcbEstimate
dcb_counsel_best (const DcbView *view, const DcbBudget *look)
{
  DcbBudget budget = dcb_budget_to_solve (look, &view->known);

  budget.effort = MAX (budget.effort, CARE * look->effort);
  return find_best (view, budget);
}

gboolean
dcb_counsel_sequel (const DcbView *view, const DcbBudget *look, const DcbMove *move, DcbMove *sequel)
{
  DcbView next = dcb_view_after (view, move);

  if (!dcb_turn_goes_on (&next.known))
    return FALSE;
  *sequel = dcb_counsel_best (&next, look).move;
  return sequel->kind != DCB_MOVE_PASS;
}
