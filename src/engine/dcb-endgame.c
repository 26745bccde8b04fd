#include "dcb-endgame.h"

#include <math.h>

#include "dcb-guess.h"
#include "dcb-solver.h"

enum
{
  NODES_PER_PLAYOUT = 8, /* they take about as long */
  NODES_PER_MICROSECOND = 4,
  FEWEST_DEALS = 12,
  MOST_DEALS = 48,
  MAX_CHOICES = DCB_MAX_CARD_MOVES, /* no fewer than the solver's lines */
};

typedef struct
{
  const DcbTreeQuery *query;
  DcbSolver *solver;
  DcbSolverOptions options; /* `nodes` counts down */
} Attempt;

/* Up to how many undrawn lines an attempt with that many nodes is likely to succeed. */
static int
reach (const DcbPosition *known, gint64 nodes)
{
  int bits = (int) g_bit_storage (nodes);

  if (dcb_position_hides_cards (known))
    return bits - 6;
  return dcb_position_has_cards_to_play (known) ? bits : 2 * bits - 3;
}

static gboolean
charge (Attempt *attempt, gboolean solved)
{
  attempt->options.nodes -= MIN (attempt->options.nodes - 1, dcb_solver_nodes (attempt->solver) + 1);
  return solved && attempt->options.nodes > 1;
}

/* The final margin for a seat, from the solver's value for the seat to move. */
static int
final_margin (const DcbPosition *position, int value, int seat)
{
  return dcb_position_margin (position, seat) + (seat == dcb_position_chooser (position) ? value : -value);
}

static int
solve_best (Attempt *attempt, DcbEstimate *estimates)
{
  const DcbTreeQuery *query = attempt->query;
  DcbSolution solution;
  gboolean solved = dcb_solver_solve (attempt->solver, query->known, &attempt->options, &solution, NULL);

  charge (attempt, solved);
  if (!solved)
    return -1;
  estimates[0] = (DcbEstimate){ solution.best, final_margin (query->known, solution.value, query->observer), 0, TRUE };
  return 0;
}

/* The chooser's final margin after each move, in one deal. */
static gboolean
solve_deal (Attempt *attempt, const DcbCandidate *first, int n_first, int deal, int *margins)
{
  const DcbPosition *known = attempt->query->known;
  DcbCard stock[DCB_MAX_DECK];

  for (int i = 0; i < n_first; i++)
    {
      DcbRandom random = dcb_random_stream (attempt->query->seed, deal);
      DcbPosition position = *known;
      int value = 0;

      dcb_position_apply (&position, &first[i].move);
      dcb_position_guess (&position, stock, &random);
      if (!charge (attempt, dcb_solver_value (attempt->solver, &position, &attempt->options, &value, NULL)))
        return FALSE;
      margins[i] = final_margin (&position, value, dcb_position_chooser (known));
    }
  return TRUE;
}

static int
solve_each (Attempt *attempt, const DcbCandidate *first, int n_first, DcbEstimate *estimates)
{
  const DcbTreeQuery *query = attempt->query;
  gboolean hidden = dcb_position_hides_cards (query->known);
  double sign = query->observer == dcb_position_chooser (query->known) ? 1 : -1;
  double sums[MAX_CHOICES] = { 0 }, squares[MAX_CHOICES] = { 0 }, rewards[MAX_CHOICES] = { 0 };
  int margins[MAX_CHOICES];
  int deals = 0, best = 0;

  for (; deals < (hidden ? MOST_DEALS : 1) && solve_deal (attempt, first, n_first, deals, margins); deals++)
    for (int i = 0; i < n_first; i++)
      {
        sums[i] += margins[i];
        squares[i] += margins[i] * margins[i];
        rewards[i] += dcb_tree_reward (query, margins[i]);
      }
  if (deals < (hidden ? FEWEST_DEALS : 1))
    return -1;
  for (int i = 0; i < n_first; i++)
    {
      double mean = sums[i] / deals;

      estimates[i] = (DcbEstimate){ first[i].move, sign * mean,
                                    sqrt (MAX (0, squares[i] / deals - mean * mean) / deals), !hidden };
      best = rewards[i] > rewards[best] ? i : best;
    }
  return best;
}

int
dcb_endgame_search (const DcbTreeQuery *query, const DcbCandidate *first, int n_first, DcbAllowance *allowance,
                    DcbEstimate *estimates)
{
  const DcbPosition *known = query->known;
  gint64 half_time = (allowance->deadline - allowance->last_look) / 2;
  gint64 nodes = allowance->effort / 2 * NODES_PER_PLAYOUT;
  Attempt attempt = { query,
                      NULL,
                      { .stop = allowance->stop, .ignore_cards = !dcb_position_has_cards_to_play (known) } };
  int best;

  if (allowance->deadline != 0)
    {
      attempt.options.deadline = allowance->last_look + half_time;
      nodes = MIN (nodes, half_time * NODES_PER_MICROSECOND);
    }
  if (known->rules->settings.players != 2 || query->cardless != 0 || nodes < 2 ||
      known->lines_left > MIN (reach (known, nodes), DCB_SOLVER_MAX_LINES))
    return -1;
  attempt.options.nodes = nodes;
  attempt.solver = dcb_solver_new (MIN (nodes * 8, 32 << 20), 1);
  if (query->survey || dcb_position_hides_cards (known))
    best = solve_each (&attempt, first, n_first, estimates);
  else
    best = solve_best (&attempt, estimates);
  dcb_solver_free (attempt.solver);
  allowance->effort -= (nodes - (gint64) attempt.options.nodes) / NODES_PER_PLAYOUT;
  if (allowance->deadline != 0)
    allowance->last_look = g_get_monotonic_time ();
  return best;
}
