/* A situation that a designer sets up to try cards on. */
#pragma once

#include "dcb-view.h"

/* Draws the lines, which are on dcb_largest_grid, in turn and with no cards or duty to claim; those that this board
 * lacks are skipped. The view is at the cards step of the player before the one who would draw next. */
void dcb_sandbox_view (DcbView *view, const DcbRules *rules, const DcbLine *lines, int count);

/* The play of those cards, with a force beyond the table's share coming from the hand. FALSE if no table allows it. */
gboolean dcb_sandbox_play (DcbMove *play, const DcbRules *rules, const DcbCard *cards, int count);
