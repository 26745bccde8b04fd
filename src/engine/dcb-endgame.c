/* Lets the search hand the end of a game to the exact solver. */
#include "dcb-endgame.h"

#include "dcb-playout.h"

enum
{
  NODES_PER_PLAYOUT = 8,
  NODES_PER_MICROSECOND = 4,
  MOST_BYTES = 64 << 20,
  FEWEST_DEALS = 12,
  MOST_DEALS = 96,
  MAX_CHOICES = DCB_MAX_CARD_MOVES, /* no fewer than the solver's lines */
};

typedef struct
{
  const DcbQuery *query;
  DcbAllowance *allowance;
  DcbSolver *solver;
  gint64 nodes;
  DcbSolverOptions options; /* `nodes` counts down */
} Attempt;

/* What the score and the points still to play for say by themselves. A tie of three sides is no half win, so there it
 * is only a sure win or loss. */
static DcbProof
bound (const DcbPosition *position, int seat)
{
  int margin = dcb_position_margin (position, seat), stake = dcb_position_stake (position);

  if (dcb_rules_sides (position->rules) > 2 && ABS (margin) <= stake)
    stake++;
  return (DcbProof){ margin - stake, margin + stake };
}

/* Up to how many undrawn lines an attempt with that many nodes is likely to succeed. */
static int
reach (const DcbPosition *known, gint64 nodes)
{
  int bits = (int) g_bit_storage (nodes);

  if (dcb_position_hides_cards (known))
    return bits - 6;
  return dcb_position_has_cards_to_play (known) || !dcb_solver_knows_chains (known->rules) ? bits + 2 : 2 * bits;
}

static gboolean
begin (Attempt *attempt, const DcbQuery *query, DcbAllowance *allowance)
{
  const DcbPosition *known = &query->view->known;
  gint64 nodes = allowance->effort / 2 * NODES_PER_PLAYOUT;

  *attempt = (Attempt){ query, allowance, query->budget->solver };
  attempt->options.stop = allowance->stop;
  attempt->options.deadline = dcb_allowance_half_time (allowance);
  if (allowance->deadline != 0)
    nodes = MIN (nodes, (attempt->options.deadline - allowance->last_look) * NODES_PER_MICROSECOND *
                            MAX (query->budget->threads, 1));
  if (known->rules->settings.players != 2 || query->cardless != 0 || nodes < 2 ||
      known->lines_left > MIN (reach (known, nodes), DCB_SOLVER_MAX_LINES))
    return FALSE;
  attempt->options.nodes = attempt->nodes = nodes;
  if (attempt->solver == NULL)
    attempt->solver = dcb_solver_new (MIN (nodes * 8, MOST_BYTES), query->budget->threads);
  return TRUE;
}

static void
end (Attempt *attempt)
{
  DcbAllowance *allowance = attempt->allowance;

  if (attempt->solver != attempt->query->budget->solver)
    dcb_solver_free (attempt->solver);
  allowance->effort -= (attempt->nodes - (gint64) attempt->options.nodes) / NODES_PER_PLAYOUT;
  dcb_allowance_resume (allowance);
}

/* After each call of the solver. Small calls never look at the clock themselves. */
static gboolean
charge (Attempt *attempt, gboolean solved)
{
  DcbSolverOptions *options = &attempt->options;

  options->nodes -= MIN (options->nodes - 1, dcb_solver_nodes (attempt->solver) + 1);
  return solved && options->nodes > 1 &&
         !dcb_allowance_is_cut_short (&(DcbAllowance){ .deadline = options->deadline, .stop = options->stop });
}

/* Finds whether the seat's final margin reaches the goal. If that is good for the chooser, `move` gets a way there. */
static gboolean
test (Attempt *attempt, const DcbPosition *position, int seat, int goal, DcbProof *proof, DcbMove *move)
{
  gboolean own = position->turn == seat, reached = FALSE;
  int needed = goal - dcb_position_margin (position, seat);

  if (goal <= proof->low || goal > proof->high)
    return TRUE;
  attempt->options.ignore_cards = !dcb_position_has_cards_to_play (position);
  if (!charge (attempt, dcb_solver_prove (attempt->solver, position, &attempt->options, own ? needed : 1 - needed,
                                          &reached, move, NULL)))
    return FALSE;
  if (reached == own)
    proof->low = goal;
  else
    proof->high = goal - 1;
  return TRUE;
}

static gboolean
find_outcome (Attempt *attempt, const DcbPosition *position, int seat, DcbProof *proof, DcbMove *move)
{
  return test (attempt, position, seat, 1, proof, move) && test (attempt, position, seat, 0, proof, move);
}

static gboolean
find_margin (Attempt *attempt, const DcbPosition *position, int seat, DcbProof *proof)
{
  int value = 0;

  attempt->options.ignore_cards = !dcb_position_has_cards_to_play (position);
  if (!charge (attempt, dcb_solver_value (attempt->solver, position, &attempt->options, &value, NULL)))
    return FALSE;
  proof->low = proof->high = dcb_position_margin (position, seat) + (position->turn == seat ? value : -value);
  return TRUE;
}

void
dcb_endgame_prove (const DcbQuery *query, DcbAllowance *allowance, DcbProof *proofs)
{
  DcbPosition position;
  Attempt attempt;
  gboolean going = TRUE;

  for (int i = 0; i < query->n_first; i++)
    {
      dcb_query_follow (query, dcb_query_move (query, i), &position);
      proofs[i] = bound (&position, query->seat);
    }
  if (dcb_position_hides_cards (&query->view->known) || !begin (&attempt, query, allowance))
    return;
  for (int i = 0; going && i < query->n_first; i++)
    {
      dcb_query_follow (query, dcb_query_move (query, i), &position);
      going = find_outcome (&attempt, &position, query->seat, &proofs[i], NULL);
    }
  for (int i = 0; going && i < query->n_first; i++)
    {
      dcb_query_follow (query, dcb_query_move (query, i), &position);
      going = find_margin (&attempt, &position, query->seat, &proofs[i]);
    }
  end (&attempt);
}

/* The share of the likely replies, at the winner's next real choice, that throw the win away. */
static gboolean
rate_trap (Attempt *attempt, DcbPosition *position, int loser, double *share)
{
  DcbRandom random = { attempt->query->budget->seed };
  DcbCandidateMove replies[DCB_MAX_MOVES];
  double slips = 0, total = 0;
  int count = 0;

  while (position->step != DCB_STEP_OVER &&
         ((count = dcb_list_candidates (position, 0, &random, replies)) == 1 || position->turn == loser))
    dcb_position_apply (position, &replies[0].move);
  for (int i = 0; position->step != DCB_STEP_OVER && i < count; i++)
    {
      DcbPosition after = *position;
      DcbProof proof;

      dcb_position_apply (&after, &replies[i].move);
      proof = bound (&after, loser);
      if (!test (attempt, &after, loser, 0, &proof, NULL))
        return FALSE;
      total += replies[i].promise;
      slips += proof.low >= 0 ? replies[i].promise : 0;
    }
  *share = total > 0 ? slips / total : 0;
  return TRUE;
}

/* Of the moves that lose by least, finds the one that leaves most ways to go wrong, as far as the allowance goes. */
static void
lay_trap (Attempt *attempt, int margin, DcbMove *best)
{
  const DcbQuery *query = attempt->query;
  DcbCandidateMove moves[DCB_MAX_MOVES];
  int count = dcb_list_candidates (&query->view->known, 0, &(DcbRandom){ query->budget->seed }, moves);
  double most = 0;
  DcbPosition position;

  for (int i = 0; count > 1 && i < count; i++)
    {
      double share = 0;
      DcbProof proof;

      dcb_query_follow (query, &moves[i].move, &position);
      proof = bound (&position, query->seat);
      if (!test (attempt, &position, query->seat, margin, &proof, NULL) ||
          (proof.low >= margin && !rate_trap (attempt, &position, query->seat, &share)))
        return;
      *best = share > most ? moves[i].move : *best;
      most = MAX (most, share);
    }
}

gboolean
dcb_endgame_prove_best (const DcbQuery *query, DcbAllowance *allowance, DcbMove *best, DcbProof *proof)
{
  const DcbPosition *known = &query->view->known;
  DcbSolution solution = { 0 };
  gboolean found;
  Attempt attempt;
  int least;

  *proof = bound (known, query->seat);
  least = proof->low;
  if (dcb_position_hides_cards (known) || !begin (&attempt, query, allowance))
    return FALSE;
  found = find_outcome (&attempt, known, query->seat, proof, best) &&
          charge (&attempt, dcb_solver_solve (attempt.solver, known, &attempt.options, &solution, NULL));
  if (found)
    {
      *best = solution.best;
      proof->low = proof->high = dcb_position_margin (known, query->seat) + solution.value;
      if (proof->high < 0)
        lay_trap (&attempt, proof->high, best);
    }
  end (&attempt);
  return found || proof->low > least;
}

/* The chooser's final margin after each move, in one deal. */
static gboolean
solve_deal (Attempt *attempt, int deal, DcbProof *proofs)
{
  const DcbQuery *query = attempt->query;
  DcbCard stock[DCB_MAX_DECK];
  DcbPosition position;

  for (int i = 0; i < query->n_first; i++)
    {
      DcbRandom random = dcb_random_stream (query->budget->seed, deal);

      dcb_query_deal (query, dcb_query_move (query, i), &position, stock, &random);
      if (!find_margin (attempt, &position, query->seat, &proofs[i]))
        return FALSE;
    }
  return TRUE;
}

int
dcb_endgame_sample (const DcbQuery *query, DcbAllowance *allowance, DcbEstimate *estimates)
{
  const DcbRules *rules = query->view->known.rules;
  DcbOutcomes outcomes[MAX_CHOICES] = { 0 };
  DcbProof proofs[MAX_CHOICES];
  int deals = 0, best = 0;
  Attempt attempt;

  if (query->n_first > MAX_CHOICES || !dcb_position_hides_cards (&query->view->known) ||
      !begin (&attempt, query, allowance))
    return -1;
  for (; deals < MOST_DEALS && solve_deal (&attempt, deals, proofs); deals++)
    for (int i = 0; i < query->n_first; i++)
      dcb_outcomes_add (&outcomes[i], 1, proofs[i].low, dcb_margin_chance (proofs[i].low));
  end (&attempt);
  if (deals < FEWEST_DEALS)
    return -1;
  for (int i = 0; i < query->n_first; i++)
    {
      estimates[i] = dcb_outcomes_estimate (&outcomes[i], query, i);
      if (dcb_reward (rules, estimates[i].chance, estimates[i].boxes) >
          dcb_reward (rules, estimates[best].chance, estimates[best].boxes))
        best = i;
    }
  return best;
}
