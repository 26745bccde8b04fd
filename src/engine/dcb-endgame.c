/* Lets the players hand the end of a game to the exact solver. */
#include "dcb-endgame.h"

#include "dcb-guess.h"
#include "dcb-solver.h"

enum
{
  NODES_PER_PLAYOUT = 8,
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
  return dcb_position_has_cards_to_play (known) || !dcb_solver_knows_chains (known->rules) ? bits : 2 * bits - 3;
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

static gboolean
solve_known (Attempt *attempt, DcbMove *best)
{
  DcbSolution solution = { 0 };
  gboolean solved = dcb_solver_solve (attempt->solver, attempt->query->known, &attempt->options, &solution, NULL);

  charge (attempt, solved);
  *best = solution.best;
  return solved;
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

static gboolean
solve_guesses (Attempt *attempt, const DcbCandidate *first, int n_first, DcbMove *best)
{
  double rewards[MAX_CHOICES] = { 0 };
  int margins[MAX_CHOICES];
  int deals = 0, top = 0;

  for (; deals < MOST_DEALS && solve_deal (attempt, first, n_first, deals, margins); deals++)
    for (int i = 0; i < n_first; i++)
      rewards[i] += dcb_tree_reward (attempt->query, margins[i]);
  for (int i = 1; i < n_first; i++)
    top = rewards[i] > rewards[top] ? i : top;
  *best = first[top].move;
  return deals >= FEWEST_DEALS;
}

gboolean
dcb_endgame_search (const DcbTreeQuery *query, const DcbCandidate *first, int n_first, DcbAllowance *allowance,
                    DcbMove *best)
{
  const DcbPosition *known = query->known;
  gint64 half_time = (allowance->deadline - allowance->last_look) / 2;
  gint64 nodes = allowance->effort / 2 * NODES_PER_PLAYOUT;
  Attempt attempt = { query,
                      NULL,
                      { .stop = allowance->stop, .ignore_cards = !dcb_position_has_cards_to_play (known) } };
  gboolean solved;

  if (allowance->deadline != 0)
    {
      attempt.options.deadline = allowance->last_look + half_time;
      nodes = MIN (nodes, half_time * NODES_PER_MICROSECOND);
    }
  if (known->rules->settings.players != 2 || query->cardless != 0 || nodes < 2 ||
      known->lines_left > MIN (reach (known, nodes), DCB_SOLVER_MAX_LINES))
    return FALSE;
  attempt.options.nodes = nodes;
  attempt.solver = dcb_solver_new (MIN (nodes * 8, 32 << 20), 1);
  solved =
      dcb_position_hides_cards (known) ? solve_guesses (&attempt, first, n_first, best) : solve_known (&attempt, best);
  dcb_solver_free (attempt.solver);
  allowance->effort -= (nodes - (gint64) attempt.options.nodes) / NODES_PER_PLAYOUT;
  if (allowance->deadline != 0)
    allowance->last_look = g_get_monotonic_time ();
  return solved;
}
