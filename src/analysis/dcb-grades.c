#include "dcb-grades.h"

#include <math.h>

#include "dcb-margin.h"

#define STANDARD_BOXES 25.0
#define ROUNDING 1e-6

static double
scale (const DcbRules *rules)
{
  return sqrt (rules->n_boxes / STANDARD_BOXES) * dcb_rules_mean_stake (rules);
}

double
dcb_slip_margin (const DcbRules *rules, gboolean exact)
{
  return (exact ? 4 : 8) * MAX (scale (rules), 1);
}

DcbMark
dcb_judgement_mark (const DcbRules *rules, const DcbJudgement *judgement)
{
  double fall = judgement->best.chance - judgement->played.chance + ROUNDING;
  double slip = judgement->best.value - judgement->played.value + ROUNDING;

  if (fall < 0 || slip < 0)
    return DCB_MARK_NONE;
  if (fall >= DCB_BLUNDER_FALL)
    return DCB_MARK_BLUNDER;
  if (fall >= DCB_MISTAKE_FALL)
    return DCB_MARK_MISTAKE;
  return fall >= DCB_DUBIOUS_FALL || slip >= dcb_slip_margin (rules, judgement->certainty == DCB_EXACT)
             ? DCB_MARK_DUBIOUS
             : DCB_MARK_NONE;
}

/* Release 1.0 kept only the points lost, and marked by them. */
static DcbMark
mark_by_loss (const DcbRules *rules, double loss)
{
  if (loss >= MAX (4 * scale (rules), 3))
    return DCB_MARK_BLUNDER;
  if (loss >= MAX (2 * scale (rules), 2))
    return DCB_MARK_MISTAKE;
  return loss >= MAX (scale (rules), 1) ? DCB_MARK_DUBIOUS : DCB_MARK_NONE;
}

DcbMark
dcb_node_error (const DcbGame *game, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);

  if (notes->judgement[DCB_SIGHT_PLAYER].certainty != DCB_UNEVALUATED)
    return dcb_judgement_mark (game->rules, &notes->judgement[DCB_SIGHT_PLAYER]);
  return mark_by_loss (game->rules, notes->evaluation.loss);
}

DcbMark
dcb_node_counted_error (const DcbGame *game, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);

  if (notes->mark >= DCB_MARK_DUBIOUS && notes->mark_by == DCB_BY_PERSON)
    return notes->mark;
  return notes->rejected & DCB_REMARK_MARK ? DCB_MARK_NONE : dcb_node_error (game, node);
}

DcbMark
dcb_node_verdict (const DcbGame *game, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);
  DcbMark error = dcb_node_error (game, node);

  if (notes->rejected & DCB_REMARK_MARK)
    return notes->mark == DCB_MARK_GOOD || notes->mark == DCB_MARK_BRILLIANT ? DCB_MARK_GOOD
                                                                             : dcb_node_counted_error (game, node);
  return error == DCB_MARK_NONE && notes->mark == DCB_MARK_GOOD && notes->mark_by == DCB_BY_COMPUTER ? DCB_MARK_GOOD
                                                                                                     : error;
}
