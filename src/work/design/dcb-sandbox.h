/* A situation that a designer sets up to try cards on: lines drawn for everyone in turn, with no duty to claim, and
 * cards that are played out of thin air. It is replayed under the rules as they are now. */
#pragma once

#include "dcb-view.h"

enum
{
  DCB_SANDBOX_STEPS = 2 * DCB_LINE_IDS
};

/* All zero for an empty board. */
typedef struct
{
  DcbMove steps[DCB_SANDBOX_STEPS]; /* lines are on dcb_largest_grid, so that they outlast a resize */
  int n_steps;
  int n_kinds; /* of the rules that its plays were made under; they lapse when a card comes or goes */
} DcbSandbox;

/* A line of the rules' own grid, or a play. */
void dcb_sandbox_add (DcbSandbox *sandbox, const DcbRules *rules, const DcbMove *move);

/* Takes back the last step that shows under these rules. */
void dcb_sandbox_take_back (DcbSandbox *sandbox, const DcbRules *rules);

/* Starts again from the middle of some game, with a box for each of two players if the board has room. */
void dcb_sandbox_scatter (DcbSandbox *sandbox, const DcbRules *rules, guint64 seed);

/* While played cards bear on a turn, the view is at its next line. Otherwise it is at the cards step of the player
 * before the one who would draw next. */
void dcb_sandbox_view (const DcbSandbox *sandbox, const DcbRules *rules, DcbView *view);

/* Who draws the view's next line. */
int dcb_sandbox_drawer (const DcbView *view);

/* What the played cards, or a cap, are doing to the turn of that player; NULL for nothing. */
char *dcb_sandbox_explain_turn (const DcbView *view, const char *drawer);

/* The play of those cards, with a force beyond the table's share coming from the hand. FALSE if no table allows it. */
gboolean dcb_sandbox_play (DcbMove *play, const DcbRules *rules, const DcbCard *cards, int count);
