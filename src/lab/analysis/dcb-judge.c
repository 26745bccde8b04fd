#include "dcb-judge.h"

#include "dcb-verdict.h"

#include <math.h>

#define STANDARD_BOXES 25.0
#define LEAST_GAP 1.0       /* of margin: an estimate cannot tell less */
#define STANDARD_ERRORS 3.0 /* a gap within this many is put down to chance */

DcbMark
dcb_analysis_mark (const DcbRules *rules, double loss)
{
  double scale = sqrt (rules->n_boxes / STANDARD_BOXES);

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

static DcbEstimate
look_closer (DcbAnalyst *analyst, const DcbView *view, DcbMove move)
{
  DcbView next = dcb_view_after (view, &move);
  DcbEstimate estimate = dcb_analyst_evaluate (analyst, &next, dcb_position_chooser (&view->known));

  estimate.move = move;
  return estimate;
}

/* The top of many rough estimates is mostly the luckiest, so it and the expert's move are weighed afresh against the
 * move that was made. Returns the gap between them, or 0 if chance could explain it. */
static double
confirm_gap (DcbAnalyst *analyst, const DcbView *view, DcbEstimate *best, DcbEstimate *made)
{
  DcbMove expert = dcb_player_choose (DCB_LEVEL_EXPERT, view, &analyst->budget);
  gboolean differs = !dcb_move_equal (&expert, &best->move);
  double gap;

  analyst->budget.seed++;
  *made = look_closer (analyst, view, made->move);
  *best = look_closer (analyst, view, best->move);
  if (differs)
    {
      DcbEstimate other = dcb_move_equal (&expert, &made->move) ? *made : look_closer (analyst, view, expert);

      *best = other.boxes > best->boxes ? other : *best;
    }
  analyst->budget.seed--;
  gap = best->boxes - made->boxes;
  return gap >= LEAST_GAP && gap > STANDARD_ERRORS * hypot (best->error, made->error) ? gap : 0;
}

/* A line is often better only for the cards that can follow it. */
static void
add_follow_up (DcbAnalyst *analyst, const DcbView *view, DcbFinding *finding)
{
  DcbView next = dcb_view_after (view, &finding->better[0]);
  g_autoptr (GArray) plays = next.known.step == DCB_STEP_CARDS ? dcb_analyst_rate (analyst, &next) : NULL;
  DcbMove pass = dcb_move_pass ();

  if (plays != NULL &&
      g_array_index (plays, DcbEstimate, 0).boxes - find_estimate (plays, &pass).boxes >= 2 * LEAST_GAP)
    finding->better[finding->n_better++] = g_array_index (plays, DcbEstimate, 0).move;
}

/* Taking a box earns no praise, however much depends on it. */
static void
praise_only_move (const DcbPosition *position, const DcbMove *move, GArray *estimates, DcbFinding *finding)
{
  double saved = dcb_margin_to_boxes (g_array_index (estimates, DcbEstimate, 0).boxes -
                                      g_array_index (estimates, DcbEstimate, 1).boxes);
  DcbLines claims = { 0 };

  dcb_position_claims (position, &claims, position->rules->words);
  if (dcb_analysis_mark (position->rules, saved) < DCB_MARK_MISTAKE || move->kind == DCB_MOVE_PASS ||
      (move->kind == DCB_MOVE_LINE && dcb_lines_has (&claims, move->line)))
    return;
  finding->mark = DCB_MARK_GOOD;
  finding->sentence = dcb_explain_only_move (saved);
}

void
dcb_judge_move (DcbAnalyst *analyst, const DcbView *view, const DcbMove *move, DcbFinding *finding)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);
  g_autoptr (GArray) estimates = NULL;
  DcbEstimate best, made;
  double gap;

  if (dcb_position_list_moves (&view->known, moves) < 2)
    return;
  estimates = dcb_analyst_rate (analyst, view);
  best = g_array_index (estimates, DcbEstimate, 0);
  made = find_estimate (estimates, move);
  gap = best.boxes - made.boxes;
  if (!best.exact || !made.exact)
    gap = gap < LEAST_GAP && isfinite (made.error) ? 0 : confirm_gap (analyst, view, &best, &made);
  else if (gap == 0)
    praise_only_move (&view->known, move, estimates, finding);
  /* To two decimals, as files keep it, so that a mark never depends on whether the game has been saved. */
  finding->evaluation.loss = round (100 * dcb_margin_to_boxes (gap)) / 100;
  if (dcb_analysis_mark (view->known.rules, finding->evaluation.loss) == DCB_MARK_NONE)
    return;
  finding->mark = dcb_analysis_mark (view->known.rules, finding->evaluation.loss);
  finding->better[finding->n_better++] = best.move;
  add_follow_up (analyst, view, finding);
  finding->sentence = dcb_explain_error (&view->known, move, finding, best.exact && made.exact);
}
