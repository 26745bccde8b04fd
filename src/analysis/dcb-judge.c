/* Finds what one move cost, and a better one. */
#include "dcb-judge.h"

#include "dcb-sampler.h"
#include "dcb-verdict.h"

#include <math.h>

#define STANDARD_BOXES 25.0
#define LEAST_GAP 2.0       /* of margin: an estimate cannot tell less */
#define STANDARD_ERRORS 3.0 /* a gap within this many is put down to chance */

enum
{
  CONTENDERS = 3,
  LEAST_SAMPLES = 8
};

DcbMark
dcb_analysis_mark (const DcbRules *rules, double loss)
{
  double scale = sqrt (rules->n_boxes / STANDARD_BOXES) * dcb_rules_mean_stake (rules);

  if (loss >= MAX (4 * scale, 3))
    return DCB_MARK_BLUNDER;
  if (loss >= MAX (2 * scale, 2))
    return DCB_MARK_MISTAKE;
  return loss >= MAX (scale, 1) ? DCB_MARK_DUBIOUS : DCB_MARK_NONE;
}

static DcbEstimate
find_estimate (GArray *estimates, const DcbMove *move)
{
  for (guint i = 0; i < estimates->len; i++)
    if (dcb_move_equal (&g_array_index (estimates, DcbEstimate, i).move, move))
      return g_array_index (estimates, DcbEstimate, i);
  g_return_val_if_reached (g_array_index (estimates, DcbEstimate, 0));
}

/* Playouts go on as the medium player would, and a move is not to blame for cards that this player then overlooks. So a
 * line counts with the best cards that could follow it, and a pass with the better play made one turn later. */
static void
give_benefit (DcbAnalyst *analyst, const DcbView *view, const DcbMove *better, const DcbBudget *budget,
              DcbEstimate *made)
{
  DcbView next = dcb_view_after (view, &made->move);
  DcbEstimate followed = *made;

  if (made->move.kind == DCB_MOVE_PASS)
    followed = dcb_sample_postponed (&view->known, better, budget);
  else if (next.known.step == DCB_STEP_CARDS)
    {
      g_autoptr (GArray) plays = dcb_analyst_rate (analyst, &next);

      dcb_sample_margins (&next.known, &g_array_index (plays, DcbEstimate, 0).move, 1, next.known.turn, budget,
                          &followed);
    }
  *made = followed.boxes > made->boxes ? followed : *made;
}

/* The top of many rough estimates is mostly the luckiest, so the first few and the medium player's move are weighed
 * afresh against the move that was made. Returns the gap to the best of them, or 0 if chance could explain it. */
static double
confirm_gap (DcbAnalyst *analyst, const DcbView *view, GArray *rough, const DcbMove *made, DcbEstimate *best)
{
  DcbMove moves[2 + CONTENDERS] = { *made, dcb_player_choose (DCB_LEVEL_MEDIUM, view, &analyst->budget) };
  DcbBudget budget = { analyst->budget.seed + 1, analyst->budget.effort, .stop = analyst->budget.stop };
  g_autofree DcbEstimate *fresh = g_new0 (DcbEstimate, G_N_ELEMENTS (moves));
  int count = 2;
  double gap;

  for (guint i = 0; i < MIN (rough->len, CONTENDERS); i++)
    moves[count++] = g_array_index (rough, DcbEstimate, i).move;
  budget.effort = MAX (budget.effort, LEAST_SAMPLES * count);
  dcb_sample_margins (&view->known, moves, count, dcb_position_chooser (&view->known), &budget, fresh);
  *best = fresh[0];
  for (int i = 1; i < count; i++)
    *best = fresh[i].boxes > best->boxes ? fresh[i] : *best;
  budget.effort /= count;
  if (best->boxes - fresh[0].boxes >= LEAST_GAP)
    give_benefit (analyst, view, &best->move, &budget, &fresh[0]);
  gap = best->boxes - fresh[0].boxes;
  return gap >= LEAST_GAP && gap > STANDARD_ERRORS * hypot (best->error, fresh[0].error) ? gap : 0;
}

/* A line is often better only for the cards that can follow it. */
static void
add_follow_up (DcbAnalyst *analyst, const DcbView *view, DcbFinding *finding)
{
  DcbView next = dcb_view_after (view, &finding->better[0]);
  g_autoptr (GArray) plays = next.known.step == DCB_STEP_CARDS ? dcb_analyst_rate (analyst, &next) : NULL;
  DcbMove pass = dcb_move_pass ();

  if (plays != NULL && g_array_index (plays, DcbEstimate, 0).boxes - find_estimate (plays, &pass).boxes >= LEAST_GAP)
    finding->better[finding->n_better++] = g_array_index (plays, DcbEstimate, 0).move;
}

/* Taking a box earns no praise, however much depends on it. */
static void
praise_only_move (const DcbPosition *position, const DcbMove *move, GArray *estimates, DcbFinding *finding)
{
  double saved = dcb_margin_to_points (g_array_index (estimates, DcbEstimate, 0).boxes -
                                       g_array_index (estimates, DcbEstimate, 1).boxes);
  DcbLines claims = { 0 };

  dcb_position_claims (position, &claims, position->rules->words);
  if (dcb_analysis_mark (position->rules, saved) < DCB_MARK_MISTAKE || move->kind == DCB_MOVE_PASS ||
      (move->kind == DCB_MOVE_LINE && dcb_lines_has (&claims, move->line)))
    return;
  finding->mark = DCB_MARK_GOOD;
  finding->sentence = dcb_explain_only_move (position->rules, saved);
}

void
dcb_judge_move (DcbAnalyst *analyst, const DcbView *view, const DcbMove *move, DcbFinding *finding)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);
  g_autoptr (GArray) estimates = NULL;
  int count = dcb_position_list_moves (&view->known, moves);
  DcbEstimate best = { 0 };
  double gap = 0;

  if (count < 2)
    return;
  /* With less than a playout for each line, the medium player's move is the only rival. */
  if (count > analyst->budget.effort && view->known.lines_left > DCB_SOLVER_MAX_LINES)
    estimates = g_array_new (FALSE, FALSE, sizeof (DcbEstimate));
  else
    {
      estimates = dcb_analyst_rate (analyst, view);
      best = g_array_index (estimates, DcbEstimate, 0);
      gap = best.boxes - find_estimate (estimates, move).boxes;
    }
  if (!best.exact)
    gap = confirm_gap (analyst, view, estimates, move, &best);
  else if (gap == 0)
    praise_only_move (&view->known, move, estimates, finding);
  /* To two decimals, as files keep it, so that a mark never depends on whether the game has been saved. */
  finding->evaluation.loss = round (100 * dcb_margin_to_points (gap)) / 100;
  if (dcb_analysis_mark (view->known.rules, finding->evaluation.loss) == DCB_MARK_NONE)
    return;
  finding->mark = dcb_analysis_mark (view->known.rules, finding->evaluation.loss);
  finding->better[finding->n_better++] = best.move;
  add_follow_up (analyst, view, finding);
  finding->sentence = dcb_explain_error (&view->known, move, finding, best.exact);
}
