/* The move that hints give and that the analysis calls best, and what it may cost to find. */
#pragma once

#include "dcb-appraise.h"
#include "dcb-tells.h"

enum
{
  DCB_USUAL_EFFORT = 2048 /* for a first look at a position of 60 lines */
};

/* The effort of a first look, less where a game has more moves or slower playouts, so that any game takes about as
 * long. At least 1. */
gint64 dcb_usual_effort (const DcbPosition *position);

/* Whether a look of that effort is likely to solve the position, or at least to gain from a lasting solver. */
gboolean dcb_is_within_reach (const DcbPosition *known, gint64 effort);

/* As in dcb-appraise.h, with that effort in place of the look's; but what is within the look's reach is solved. */
void dcb_counsel_rate (const DcbView *view, const DcbBudget *look, gint64 effort, const DcbMove *moves, int n_moves,
                       DcbEstimate *estimates);
DcbEstimate dcb_counsel_position (const DcbView *view, const DcbBudget *look, gint64 effort, int seat);

/* The mean of that many searches with different seeds, each a little longer than a look for each move. Its errors
 * include how far they differ. */
void dcb_counsel_rate_often (const DcbView *view, const DcbBudget *look, int times, const DcbMove *moves, int n_moves,
                             DcbEstimate *estimates);

/* The best move after a careful look, which takes several times the budget's effort. */
DcbEstimate dcb_counsel_best (const DcbView *view, const DcbBudget *look);

/* The same after a first look. */
DcbEstimate dcb_counsel_glance (const DcbView *view, const DcbBudget *look);

/* The same player's next move, where it is part of the idea: the cards after a line, or the refill after cards. FALSE
 * for none, and for a pass. */
gboolean dcb_counsel_sequel (const DcbView *view, const DcbBudget *look, const DcbMove *move, DcbMove *sequel);

/* Whether the view shows enough for that. */
static inline gboolean
dcb_turn_goes_on (const DcbPosition *known)
{
  return known->step == DCB_STEP_CARDS ||
         (known->step == DCB_STEP_REFILL && known->seats[dcb_position_chooser (known)].hand[DCB_CARD_UNKNOWN] == 0);
}

/* What the same eyes see after a move. */
static inline DcbView
dcb_view_after (const DcbView *view, const DcbMove *move)
{
  DcbView next = *view;

  dcb_tells_note (&next.tells, &view->known, move);
  dcb_position_apply (&next.known, move);
  return next;
}

/* What the analysis would call best with its default options, and why, in translated plain sentences that name it. A
 * turn's last line comes with the cards to play after it. `play` is left alone unless there are some. */
char *dcb_counsel_hint (const DcbView *view, const int *stop, DcbLine *line, DcbMove *play);
