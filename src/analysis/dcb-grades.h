/* How bad a move is: by the chance of winning that it gives up, and otherwise, as a slip, by the margin. */
#pragma once

#include "dcb-game.h"

/* Of the chance of winning. */
#define DCB_DUBIOUS_FALL 0.1
#define DCB_MISTAKE_FALL 0.2
#define DCB_BLUNDER_FALL 0.35

/* From this chance on, a win is called likely. */
#define DCB_LIKELY 0.6

/* The fall in the margin that is a slip of technique. An estimate takes more, since a search plays for the win. */
double dcb_slip_margin (const DcbRules *rules, gboolean exact);

/* DCB_MARK_NONE, or dubious, mistake or blunder. */
DcbMark dcb_judgement_mark (const DcbRules *rules, const DcbJudgement *judgement);

/* The mark that the move earns, whatever mark it bears. */
DcbMark dcb_node_error (const DcbGame *game, const DcbNode *node);

/* The error that it counts as once the author has spoken: by a person's mark, if that is one for an error; none if the
 * computer's was rejected or replaced; and otherwise as it earns. */
DcbMark dcb_node_counted_error (const DcbGame *game, const DcbNode *node);

/* The mark that it earns, or DCB_MARK_GOOD where the analysis has praised the move; but the author's word, where
 * the computer's mark was rejected or replaced. */
DcbMark dcb_node_verdict (const DcbGame *game, const DcbNode *node);

/* A point that changes hands moves the margin by two. */
static inline double
dcb_margin_to_points (double margin)
{
  return margin / 2;
}
