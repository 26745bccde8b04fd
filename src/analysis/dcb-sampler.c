/* Estimates a position by playouts of guessed deals. */
#include "dcb-sampler.h"

#include "dcb-guess.h"
#include "dcb-reasons.h"
#include "dcb-solver.h"
#include "dcb-tactics.h"

#include <math.h>

enum
{
  CARDLESS_LINES = 18, /* from here on a playout is solved, if no cards are left */
  CARD_LINES = 9,      /* a position this late is solved in each deal, cards and all */
  CARD_COST = 16,      /* in playouts */
  MOST_NODES = 5000,
  TABLE_BYTES = 1 << 20,
};

typedef struct
{
  DcbSolver *solver; /* NULL for more than two players */
  gboolean late;
  const DcbMove *postponed; /* may be NULL */
  DcbPosition position;
  DcbCard stock[DCB_MAX_DECK];
} Sampler;

static void
play_postponed (Sampler *sampler, int seat, DcbRandom *random)
{
  DcbPosition *position = &sampler->position;

  while (position->step != DCB_STEP_OVER && (position->step != DCB_STEP_CARDS || position->turn != seat))
    {
      DcbMove move = dcb_tactics_choose (position, 0, random);

      dcb_position_apply (position, &move);
    }
  if (dcb_position_check (position, sampler->postponed, NULL))
    dcb_position_apply (position, sampler->postponed);
}

static int
finish (Sampler *sampler, int seat, DcbRandom *random)
{
  DcbPosition *position = &sampler->position;
  const DcbSettings *settings = &position->rules->settings;
  gboolean by_chains =
      dcb_solver_knows_chains (position->rules) && (settings->sacrifice || settings->must_claim == DCB_MUST_CLAIM_ANY);
  int lines = by_chains ? CARDLESS_LINES : CARD_LINES;
  DcbSolverOptions options = { MOST_NODES };
  int value;

  if (dcb_position_hides_cards (position))
    dcb_position_guess (position, sampler->stock, random);
  if (sampler->postponed != NULL)
    play_postponed (sampler, seat, random);
  options.ignore_cards = !dcb_position_has_cards_to_play (position);
  if (sampler->solver != NULL && (options.ignore_cards || sampler->late))
    {
      while (position->lines_left > lines && position->step != DCB_STEP_OVER)
        {
          DcbMove move = dcb_tactics_choose (position, 0, random);

          dcb_position_apply (position, &move);
        }
      if (dcb_solver_value (sampler->solver, position, &options, &value, NULL))
        return dcb_position_margin (position, seat) + (position->turn == seat ? value : -value);
    }
  dcb_tactics_play_out (position, 0, random);
  return dcb_position_margin (position, seat);
}

static void
sample_moves (const DcbPosition *known, const DcbMove *moves, int count, const DcbMove *postponed, int seat,
              const DcbBudget *budget, DcbEstimate *estimates)
{
  g_autoptr (DcbSolver) solver = known->rules->settings.players == 2 ? dcb_solver_new (TABLE_BYTES, 1) : NULL;
  Sampler sampler = { solver, solver != NULL && known->lines_left <= CARD_LINES, postponed };
  gint64 samples =
      MAX (budget->effort / count / (sampler.late ? CARD_COST : 1), MIN (budget->effort / count, CARD_COST));

  samples = MAX (samples, 1);
  for (int i = 0; i < count; i++)
    {
      double sum = 0, squares = 0, n = (double) samples;

      for (gint64 sample = 0; sample < samples && (budget->stop == NULL || !g_atomic_int_get (budget->stop)); sample++)
        {
          DcbRandom random = dcb_random_stream (budget->seed, sample);
          int margin;

          dcb_position_copy (&sampler.position, known);
          if (moves != NULL)
            dcb_position_apply (&sampler.position, &moves[i]);
          margin = finish (&sampler, seat, &random);
          sum += margin;
          squares += margin * margin;
        }
      estimates[i] = (DcbEstimate){ moves != NULL ? moves[i] : dcb_move_pass (), sum / n,
                                    samples > 1 ? sqrt (MAX (squares - sum * sum / n, 0) / (n * (n - 1))) : INFINITY };
    }
}

void
dcb_sample_margins (const DcbPosition *known, const DcbMove *moves, int count, int seat, const DcbBudget *budget,
                    DcbEstimate *estimates)
{
  sample_moves (known, moves, count, NULL, seat, budget, estimates);
}

DcbEstimate
dcb_sample_postponed (const DcbPosition *known, const DcbMove *play, const DcbBudget *budget)
{
  DcbMove pass = dcb_move_pass ();
  DcbEstimate estimate;

  sample_moves (known, &pass, 1, play, known->turn, budget, &estimate);
  return estimate;
}
