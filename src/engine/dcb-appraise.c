/* Decides who answers a question, the solver or the tree, and keeps estimates within what is proved. */
#include "dcb-appraise.h"

#include "dcb-classic.h"
#include "dcb-endgame.h"
#include "dcb-levels.h"
#include "dcb-survey.h"
#include "dcb-tree.h"

static DcbAllowance
allow (const DcbBudget *budget)
{
  return dcb_allowance_start (budget, dcb_levels[DCB_LEVEL_EXPERT].own_effort);
}

static void
keep_within (DcbEstimate *estimate, DcbProof proof)
{
  double least = dcb_margin_chance (proof.low), most = dcb_margin_chance (proof.high);

  estimate->boxes = CLAMP (estimate->boxes, proof.low, proof.high);
  estimate->chance = CLAMP (estimate->chance, least, most);
  estimate->exact = proof.low == proof.high;
  estimate->proved = least == most;
  estimate->error = estimate->exact ? 0 : estimate->error;
  estimate->chance_error = estimate->proved ? 0 : estimate->chance_error;
}

/* Returns the index of the chooser's best move. */
static int
estimate_all (const DcbQuery *query, DcbAllowance *allowance, DcbEstimate *estimates)
{
  int best = dcb_endgame_sample (query, allowance, estimates);

  return best >= 0 ? best : dcb_tree_search (query, allowance, estimates);
}

/* While many lines are safe, playouts cannot tell one from another: the more effort, the sooner they can. */
static gboolean
too_early (const DcbPosition *position, gint64 effort)
{
  int words = dcb_rules_words (position->rules);
  DcbSurvey survey;

  dcb_survey_init (&survey, &position->rules->board, &position->drawn, words);
  return survey.offer == 0 && !position->set.owes_line && dcb_lines_meet (&position->permitted, &survey.free, words) &&
         dcb_survey_count_safe (&survey, words) > 1.3 * (int) g_bit_storage (MIN (effort, 1 << 19));
}

DcbEstimate
dcb_appraise_choice (const DcbView *view, const DcbBudget *budget, guint cardless, gboolean figures)
{
  const DcbPosition *known = &view->known;
  DcbRandom random = dcb_random_stream (budget->seed, known->lines_left * 4 + known->step);
  DcbAllowance allowance = allow (budget);
  DcbCandidate first[DCB_MAX_MOVES];
  DcbQuery query = { view, budget, cardless, dcb_position_chooser (known), first };
  g_autofree DcbEstimate *estimates = NULL;
  DcbEstimate best = { .move = dcb_move_pass () };
  DcbProof proof;

  g_return_val_if_fail (known->step != DCB_STEP_OVER, best);
  query.n_first = dcb_list_candidates (known, cardless, &random, first);
  if (too_early (known, allowance.effort))
    query.n_first = 1;
  if (dcb_classic_control (known, &allowance, &random, &first[0].move))
    query.n_first = 1;
  if (dcb_endgame_prove_best (&query, &allowance, &best.move, &proof))
    {
      first[0].move = best.move;
      query.n_first = 1;
    }
  best.move = first[0].move;
  if (query.n_first > 1 || (figures && proof.low < proof.high))
    {
      estimates = g_new (DcbEstimate, query.n_first);
      best = estimates[estimate_all (&query, &allowance, estimates)];
    }
  keep_within (&best, proof);
  return best;
}

DcbEstimate
dcb_appraise_best (const DcbView *view, const DcbBudget *budget)
{
  if (dcb_classic_takes (&view->known))
    return dcb_classic_best (&view->known, budget, TRUE);
  return dcb_appraise_choice (view, budget, 0, TRUE);
}

static void
appraise_each (const DcbQuery *query, DcbEstimate *estimates)
{
  g_autofree DcbProof *proofs = g_new (DcbProof, query->n_first);
  DcbAllowance allowance = allow (query->budget);
  gboolean solved = TRUE;

  dcb_endgame_prove (query, &allowance, proofs);
  for (int i = 0; i < query->n_first; i++)
    {
      estimates[i] = dcb_tally_estimate (&(DcbTally){ 0 }, query, i);
      solved &= proofs[i].low == proofs[i].high;
    }
  if (!solved)
    estimate_all (query, &allowance, estimates);
  for (int i = 0; i < query->n_first; i++)
    keep_within (&estimates[i], proofs[i]);
}

void
dcb_appraise_moves (const DcbView *view, const DcbBudget *budget, const DcbMove *moves, int n_moves,
                    DcbEstimate *estimates)
{
  g_autofree DcbCandidate *first = g_new (DcbCandidate, n_moves);

  for (int i = 0; i < n_moves; i++)
    first[i] = (DcbCandidate){ moves[i], 1 };
  if (n_moves > 0 && dcb_classic_takes (&view->known))
    dcb_classic_rate (&view->known, budget, moves, n_moves, estimates);
  else if (n_moves > 0)
    appraise_each (&(DcbQuery){ view, budget, 0, dcb_position_chooser (&view->known), first, n_moves, TRUE },
                   estimates);
}

DcbEstimate
dcb_appraise_position (const DcbView *view, const DcbBudget *budget, int seat)
{
  const DcbPosition *known = &view->known;
  DcbEstimate estimate = { dcb_move_pass (), .exact = TRUE, .proved = TRUE };

  if (dcb_classic_takes (known))
    estimate = dcb_classic_position (known, budget, seat);
  else if (known->step != DCB_STEP_OVER)
    appraise_each (&(DcbQuery){ view, budget, 0, seat, NULL, 1, TRUE }, &estimate);
  else
    {
      estimate.boxes = dcb_position_margin (known, seat);
      estimate.chance = dcb_share_of_win (known, seat);
    }
  return estimate;
}
