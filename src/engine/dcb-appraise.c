/* Decides who answers a question, the solver or a search, and keeps estimates within what is proved. */
#include "dcb-appraise.h"

#include "dcb-classic.h"
#include "dcb-duel-search.h"
#include "dcb-endgame.h"
#include "dcb-exchange.h"
#include "dcb-levels.h"
#include "dcb-survey.h"
#include "dcb-tree.h"
#include "dcb-upkeep.h"

enum
{
  EARLY_SAFE_LINES = 28, /* with more than these in a duel, thought gains little */
  EARLY_EFFORT = 30000,
  UPKEEP_EFFORT = 6000,
  LIGHT_SHARE = 4, /* either takes no more than this part of the effort */
};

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
  int best;

  if (query->learnt)
    return dcb_duel_search (query, allowance, estimates);
  best = dcb_endgame_sample (query, allowance, estimates);
  return best >= 0 ? best : dcb_tree_search (query, allowance, estimates);
}

/* How many lines are safe, while nothing is on offer and the chooser may draw one; otherwise 0. */
static int
count_quiet_lines (const DcbPosition *position)
{
  int words = dcb_rules_words (position->rules);
  DcbSurvey survey;

  dcb_survey_init (&survey, &position->rules->board, &position->drawn, words);
  if (dcb_can_feed_now (position, words) || survey.offer > 0 || position->set.owes_line ||
      !dcb_lines_meet (&position->permitted, &survey.free, words))
    return 0;
  return dcb_survey_count_safe (&survey, words);
}

static gint64
lighten (gint64 effort, gint64 most)
{
  return MIN (effort / LIGHT_SHARE + 1, most);
}

/* Lists the moves for estimate_all() to choose from, and cuts the allowance down to what the choice deserves. */
static void
shortlist (DcbQuery *query, DcbCandidateMove *first, DcbAllowance *allowance)
{
  const DcbPosition *known = &query->view->known;
  DcbRandom random = dcb_random_stream (query->budget->seed, known->lines_left * 4 + known->step);
  int quiet = count_quiet_lines (known);
  gboolean upkeep = known->step == DCB_STEP_REFILL || (known->step == DCB_STEP_CARDS && quiet > DCB_FEW_SAFE_LINES);

  if (query->learnt)
    {
      query->n_first = dcb_duel_list_first (known, first);
      if (quiet > (upkeep ? DCB_FEW_SAFE_LINES : EARLY_SAFE_LINES))
        allowance->effort = lighten (allowance->effort, upkeep ? UPKEEP_EFFORT : EARLY_EFFORT);
      return;
    }
  query->n_first = dcb_list_candidates (known, query->cardless, &random, first);
  if (upkeep)
    {
      DcbAllowance share = *allowance;

      share.effort = MIN (share.effort, UPKEEP_EFFORT);
      share.deadline = dcb_allowance_half_time (allowance);
      first[0].move = dcb_upkeep_choose (query, &first[0].move, &share);
      dcb_allowance_resume (allowance);
    }
  /* While many lines are safe, playouts cannot tell one from another: the more effort, the sooner they can. */
  if (upkeep || dcb_classic_control (known, allowance, &random, &first[0].move) ||
      quiet > 1.3 * (int) g_bit_storage (MIN (allowance->effort, 1 << 19)))
    query->n_first = 1;
}

static DcbEstimate
choose (DcbLevel level, const DcbView *view, guint cardless, const DcbBudget *budget, gboolean figures)
{
  const DcbPosition *known = &view->known;
  DcbAllowance allowance = dcb_allowance_start (budget, dcb_levels[level].own_effort);
  DcbCandidateMove first[DCB_MAX_MOVES];
  DcbQuery query = { view, budget, cardless, dcb_position_chooser (known), first };
  g_autofree DcbEstimate *estimates = NULL;
  DcbEstimate best = { .move = dcb_move_pass () };
  DcbProof proof;

  g_return_val_if_fail (known->step != DCB_STEP_OVER, best);
  if (dcb_levels[level].learnt && dcb_classic_takes (known))
    return dcb_classic_best (known, budget, figures);
  query.learnt = dcb_levels[level].learnt && cardless == 0 && dcb_rules_are_duel (known->rules);
  if (dcb_endgame_prove_best (&query, &allowance, &first[0].move, &proof))
    {
      first[0].promise = 1;
      query.n_first = 1;
    }
  else
    shortlist (&query, first, &allowance);
  best.move = first[0].move;
  if (query.n_first > 1 || (figures && proof.low < proof.high))
    {
      estimates = g_new (DcbEstimate, query.n_first);
      best = estimates[estimate_all (&query, &allowance, estimates)];
    }
  keep_within (&best, proof);
  return best;
}

DcbMove
dcb_appraise_choice (DcbLevel level, const DcbView *view, guint cardless, const DcbBudget *budget)
{
  return choose (level, view, cardless, budget, FALSE).move;
}

DcbEstimate
dcb_appraise_best (const DcbView *view, const DcbBudget *budget)
{
  return choose (DCB_LEVEL_EXPERT, view, 0, budget, TRUE);
}

static void
appraise_each (DcbQuery *query, DcbEstimate *estimates)
{
  g_autofree DcbProof *proofs = g_new (DcbProof, query->n_first);
  DcbAllowance allowance = dcb_allowance_start (query->budget, dcb_levels[DCB_LEVEL_EXPERT].own_effort);
  gboolean solved = TRUE;

  query->evenly = TRUE;
  query->learnt = dcb_rules_are_duel (query->view->known.rules) && query->n_first <= DCB_MAX_CARD_MOVES;
  dcb_endgame_prove (query, &allowance, proofs);
  for (int i = 0; i < query->n_first; i++)
    {
      estimates[i] = dcb_outcomes_estimate (&(DcbOutcomes){ 0 }, query, i);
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
  g_autofree DcbCandidateMove *first = g_new (DcbCandidateMove, n_moves);

  for (int i = 0; i < n_moves; i++)
    first[i] = (DcbCandidateMove){ moves[i], 1 };
  if (n_moves > 0 && dcb_classic_takes (&view->known))
    dcb_classic_rate (&view->known, budget, moves, n_moves, estimates);
  else if (n_moves > 0)
    appraise_each (&(DcbQuery){ view, budget, 0, dcb_position_chooser (&view->known), first, n_moves }, estimates);
}

DcbEstimate
dcb_appraise_position (const DcbView *view, const DcbBudget *budget, int seat)
{
  const DcbPosition *known = &view->known;
  DcbEstimate estimate = { dcb_move_pass (), .exact = TRUE, .proved = TRUE };
  int chooser = dcb_position_chooser (known);
  gboolean allied = dcb_rules_side_of (known->rules, seat) >> chooser & 1;

  if (dcb_classic_takes (known))
    return dcb_classic_position (known, budget, seat);
  if (known->step == DCB_STEP_OVER)
    {
      estimate.boxes = dcb_position_margin (known, seat);
      estimate.chance = dcb_share_of_win (known, seat);
    }
  else if (known->seats[chooser].hand[DCB_CARD_UNKNOWN] > 0 || (!allied && dcb_rules_sides (known->rules) > 2))
    appraise_each (&(DcbQuery){ view, budget, 0, seat, NULL, 1 }, &estimate);
  else
    {
      /* The very figures of the best move, so that the two cannot disagree. */
      estimate = dcb_appraise_best (view, budget);
      estimate.move = dcb_move_pass ();
      estimate.boxes = allied ? estimate.boxes : 0 - estimate.boxes;
      estimate.chance = allied ? estimate.chance : 1 - estimate.chance;
    }
  return estimate;
}
