#include "dcb-counsel.h"

#include "dcb-duel.h"
#include "dcb-guess.h"

enum
{
  STANDARD_LINES = 60,
  STANDARD_TABLE = 3,
  WEIGHING_COST = 4, /* a playout takes about this many times as long where lines are weighed */
  DUEL_GAIN = 3,     /* and learnt values are about this much cheaper */
  CARE = 8,
  SOLVING = 700,       /* times a first look, which is enough for any ending of... */
  SOLVED_LINES = 40,   /* ...this many lines, at the usual effort */
  LINES_WITH_CARDS = 20,
  NODES_PER_EFFORT = 8,
  TABLE_BYTES = 64 << 20,
};

gint64
dcb_usual_effort (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  double moves = (double) MAX (rules->n_lines, STANDARD_LINES) / STANDARD_LINES;
  double playout = (double) MAX (position->lines_left, STANDARD_LINES) / STANDARD_LINES * rules->words;
  int sets = 1 << MAX (rules->settings.table - STANDARD_TABLE, 0);

  if (dcb_rules_are_duel (rules))
    return (gint64) DCB_USUAL_EFFORT * DUEL_GAIN;
  return MAX ((gint64) (DCB_USUAL_EFFORT / (moves * playout * sets * (rules->traits.plain_play ? 1 : WEIGHING_COST))), 1);
}

static gboolean
falls_by_chains (const DcbPosition *known, gint64 effort)
{
  const DcbSettings *settings = &known->rules->settings;
  /* Two lines more take about twice as long. */
  int lines = SOLVED_LINES + 2 * ((int) g_bit_storage (effort) - (int) g_bit_storage (DCB_USUAL_EFFORT));

  return settings->players == 2 && known->lines_left <= MIN (lines, DCB_SOLVER_MAX_LINES) &&
         dcb_solver_knows_chains (known->rules) && !dcb_position_has_cards_to_play (known) && known->step == DCB_STEP_LINE &&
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

/* With the effort that solving may need, the expert would go on to look for traps in a game that is lost. */
static gboolean
solve (const DcbPosition *known, const DcbBudget *look, DcbEstimate *best)
{
  DcbSolverOptions options = { look->effort * SOLVING * NODES_PER_EFFORT, .stop = look->stop, .ignore_cards = TRUE };
  g_autoptr (DcbSolver) own = look->solver == NULL ? dcb_solver_new (TABLE_BYTES, 1) : NULL;
  DcbSolution solution;
  int margin;

  if (!dcb_solver_solve (own != NULL ? own : look->solver, known, &options, &solution, NULL))
    return FALSE;
  margin = dcb_position_margin (known, known->turn) + solution.value;
  *best = (DcbEstimate){ solution.best, margin, 0, TRUE, (margin > 0) + (margin == 0) / 2.0, 0, TRUE };
  return TRUE;
}

static DcbEstimate
find_best (const DcbView *view, const DcbBudget *look, gboolean careful)
{
  DcbBudget budget = *look;
  DcbEstimate best;

  if (falls_by_chains (&view->known, look->effort) && solve (&view->known, look, &best))
    return best;
  budget.effort *= careful || dcb_is_within_reach (&view->known, look->effort) ? CARE : 1;
  return dcb_appraise_best (view, &budget);
}

DcbEstimate
dcb_counsel_glance (const DcbView *view, const DcbBudget *look)
{
  return find_best (view, look, FALSE);
}

DcbEstimate
dcb_counsel_best (const DcbView *view, const DcbBudget *look)
{
  return find_best (view, look, TRUE);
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
