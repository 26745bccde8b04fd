#include "dcb-counsel.h"

#include <math.h>

#include "dcb-chains.h"
#include "dcb-classic.h"
#include "dcb-duel.h"
#include "dcb-guess.h"
#include "dcb-moves.h"

#define MARGIN_WEIGHT 0.2 /* of the whole board, beside the chance of winning */

enum
{
  STANDARD_LINES = 60,
  STANDARD_TABLE = 3,
  WEIGHING_COST = 3,  /* a playout takes about this many times as long where lines are weighed */
  DUEL_EFFORT = 4000, /* where learnt values take the place of playouts */
  OPENING_COST = 4,   /* so much dearer is the classic game's forecast, while no proof is near */
  OPENING_LINES = 47,
  CARE = 6,
  GLANCES = 5,
  RUN_OFFS = 4,
  SOLVED_LINES = 42,   /* without cards, at the usual effort */
  SOLVED_BREADTH = 66, /* the same, with safe lines counted twice, while over two thirds of the board are open */
  LINES_WITH_CARDS = 20,
  NODES_PER_EFFORT = 5000, /* far more than such an ending commonly takes */
  TABLE_BYTES = 64 << 20,
};

gint64
dcb_usual_effort (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  double moves = (double) MAX (rules->n_lines, STANDARD_LINES) / STANDARD_LINES;
  double playout = (double) MAX (position->lines_left, STANDARD_LINES) / STANDARD_LINES * rules->words;
  int sets = 1 << MAX (rules->settings.table - STANDARD_TABLE, 0);

  if (dcb_classic_takes (position) && position->lines_left > OPENING_LINES)
    return DCB_USUAL_EFFORT / OPENING_COST;
  if (dcb_rules_are_duel (rules))
    return DUEL_EFFORT;
  if (!dcb_classic_takes (position))
    playout *= (rules->traits.plain_play ? 1 : WEIGHING_COST) * (dcb_rules_sides (rules) > 2 ? 4 : 2);
  return MAX ((gint64) (DCB_USUAL_EFFORT / (moves * playout * sets)), 1);
}

/* A small board that is nearly empty is far harder than as many lines of a large one. */
static gboolean
is_too_open (const DcbPosition *known, int doublings)
{
  DcbLines safe;

  return 3 * known->lines_left > 2 * known->rules->n_lines &&
         known->lines_left + dcb_position_safe_lines (known, &safe) > SOLVED_BREADTH + 2 * doublings;
}

static gboolean
falls_by_chains (const DcbPosition *known, gint64 effort)
{
  const DcbSettings *settings = &known->rules->settings;
  int doublings = (int) g_bit_storage (effort) - (int) g_bit_storage (DCB_USUAL_EFFORT);
  /* Each line more takes up to twice as long. With little effort, it is better to stay well short. */
  int lines = SOLVED_LINES + (doublings < 0 ? 2 : 1) * doublings;

  return settings->players == 2 && known->lines_left <= MIN (lines, DCB_SOLVER_MAX_LINES) &&
         dcb_solver_knows_chains (known->rules) && !dcb_position_has_cards_to_play (known) &&
         known->step == DCB_STEP_LINE && (settings->sacrifice || settings->must_claim == DCB_MUST_CLAIM_ANY) &&
         !is_too_open (known, doublings);
}

gboolean
dcb_is_within_reach (const DcbPosition *known, gint64 effort)
{
  return falls_by_chains (known, effort) ||
         (known->rules->settings.players == 2 && known->lines_left <= LINES_WITH_CARDS &&
          !dcb_position_hides_cards (known));
}

/* The solver alone, for an ending that it is sure to finish. A search that was given as much effort would spend most
 * of it on guessing what to prove, and on traps. */
typedef struct
{
  DcbSolver *solver, *own;
  DcbSolverOptions options;
} Proof;

static void
proof_clear (Proof *proof)
{
  g_clear_pointer (&proof->own, dcb_solver_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Proof, proof_clear)

static gboolean
proof_begin (Proof *proof, const DcbPosition *known, const DcbBudget *look)
{
  if (!falls_by_chains (known, look->effort))
    return FALSE;
  proof->options = (DcbSolverOptions){ look->effort * NODES_PER_EFFORT, .stop = look->stop, .ignore_cards = TRUE };
  proof->own =
      look->solver == NULL ? dcb_solver_new (MIN (proof->options.nodes * sizeof (guint64), TABLE_BYTES), 1) : NULL;
  proof->solver = look->solver != NULL ? look->solver : proof->own;
  return TRUE;
}

/* From the solver's value for the seat on turn. */
static DcbEstimate
solved (const DcbPosition *known, DcbMove move, int value, int seat)
{
  int margin = dcb_position_margin (known, seat) + (seat == known->turn ? value : -value);

  return (DcbEstimate){ move, margin, 0, TRUE, (margin > 0) + (margin == 0) / 2.0, 0, TRUE };
}

/* An ending with cards in sight is worth a careful look, which may solve it. */
static DcbBudget
allow (const DcbBudget *look, const DcbPosition *known, gint64 effort)
{
  DcbBudget budget = *look;

  budget.effort = MAX (effort, dcb_is_within_reach (known, look->effort) ? CARE * look->effort : 1);
  return budget;
}

static DcbEstimate
find_best (const DcbView *view, const DcbBudget *look, gint64 effort)
{
  const DcbPosition *known = &view->known;
  DcbBudget budget = allow (look, known, effort);
  g_auto (Proof) proof = { 0 };
  DcbSolution solution;

  if (proof_begin (&proof, known, look) && dcb_solver_solve (proof.solver, known, &proof.options, &solution, NULL))
    return solved (known, solution.best, solution.value, known->turn);
  return dcb_appraise_best (view, &budget);
}

void
dcb_counsel_rate (const DcbView *view, const DcbBudget *look, gint64 effort, const DcbMove *moves, int n_moves,
                  DcbEstimate *estimates)
{
  const DcbPosition *known = &view->known;
  DcbBudget budget = allow (look, known, effort);
  g_auto (Proof) proof = { 0 };
  int values[DCB_SOLVER_MAX_LINES];

  if (proof_begin (&proof, known, look) &&
      dcb_solver_rate (proof.solver, known, &proof.options, moves, n_moves, values, NULL))
    for (int i = 0; i < n_moves; i++)
      estimates[i] = solved (known, moves[i], values[i], known->turn);
  else
    dcb_appraise_moves (view, &budget, moves, n_moves, estimates);
}

/* Adds a search's estimate to the sums, whose errors gather the squares of both the figures and their errors. */
static void
add_estimate (DcbEstimate *sum, const DcbEstimate *one)
{
  sum->boxes += one->boxes;
  sum->chance += one->chance;
  sum->error += one->boxes * one->boxes + one->error * one->error;
  sum->chance_error += one->chance * one->chance + one->chance_error * one->chance_error;
}

static void
average (DcbEstimate *sum, int count)
{
  sum->boxes /= count;
  sum->chance /= count;
  sum->error = sqrt (MAX (sum->error / count - sum->boxes * sum->boxes, 0) / count);
  sum->chance_error = sqrt (MAX (sum->chance_error / count - sum->chance * sum->chance, 0) / count);
}

void
dcb_counsel_rate_often (const DcbView *view, const DcbBudget *look, int times, const DcbMove *moves, int n_moves,
                        DcbEstimate *estimates)
{
  g_autofree DcbEstimate *once = g_new0 (DcbEstimate, n_moves);
  DcbBudget another = *look;

  for (int i = 0; i < n_moves; i++)
    estimates[i] = (DcbEstimate){ moves[i] };
  for (int time = 0; time < times; time++, another.seed++)
    {
      gboolean proved = TRUE;

      dcb_counsel_rate (view, &another, n_moves * look->effort * 3 / 2, moves, n_moves, once);
      for (int i = 0; i < n_moves; i++)
        {
          proved &= once[i].proved;
          add_estimate (&estimates[i], &once[i]);
        }
      if (proved)
        {
          memcpy (estimates, once, n_moves * sizeof *once);
          return;
        }
    }
  for (int i = 0; i < n_moves; i++)
    average (&estimates[i], times);
}

DcbEstimate
dcb_counsel_position (const DcbView *view, const DcbBudget *look, gint64 effort, int seat)
{
  const DcbPosition *known = &view->known;
  DcbBudget budget = allow (look, known, effort);
  g_auto (Proof) proof = { 0 };
  int value;

  if (proof_begin (&proof, known, look) && dcb_solver_value (proof.solver, known, &proof.options, &value, NULL))
    return solved (known, dcb_move_pass (), value, seat);
  return dcb_appraise_position (view, &budget, seat);
}

DcbEstimate
dcb_counsel_glance (const DcbView *view, const DcbBudget *look)
{
  return find_best (view, look, look->effort);
}

static double
worth_of (const DcbRules *rules, const DcbEstimate *estimate)
{
  return estimate->chance + MARGIN_WEIGHT * estimate->boxes / MAX (rules->stake, 1);
}

/* One long search and a few short ones each name a move, and those that differ have a run-off. */
DcbEstimate
dcb_counsel_best (const DcbView *view, const DcbBudget *look)
{
  DcbEstimate best = find_best (view, look, CARE * look->effort), estimates[1 + GLANCES];
  DcbMove moves[1 + GLANCES] = { best.move };
  DcbBudget another = *look;
  int count = 1;

  for (int i = 0; i < GLANCES && !best.proved; i++, another.seed++)
    {
      int same = 0;

      moves[count] = dcb_counsel_glance (view, &another).move;
      while (!dcb_move_equal (&moves[same], &moves[count]))
        same++;
      count += same == count;
    }
  if (count == 1)
    return best;
  dcb_counsel_rate_often (view, &another, RUN_OFFS, moves, count, estimates);
  best = estimates[0];
  /* The long search's move gives way only to one that is better beyond doubt. */
  best.chance += best.chance_error;
  for (int i = 1; i < count; i++)
    best = worth_of (view->known.rules, &estimates[i]) > worth_of (view->known.rules, &best) ? estimates[i] : best;
  return dcb_move_equal (&best.move, &moves[0]) ? estimates[0] : best;
}

gboolean
dcb_counsel_sequel (const DcbView *view, const DcbBudget *look, const DcbMove *move, DcbMove *sequel)
{
  DcbView next = dcb_view_after (view, move);

  if (!dcb_turn_goes_on (&next.known))
    return FALSE;
  *sequel = (next.known.step == DCB_STEP_CARDS ? dcb_counsel_best : dcb_counsel_glance) (&next, look).move;
  return sequel->kind != DCB_MOVE_PASS;
}
