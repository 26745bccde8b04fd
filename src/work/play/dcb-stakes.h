/* Whether there is a box in it, before a move is made. These go by a view, and so by no hidden card. */
#pragma once

#include "dcb-view.h"

/* At a cards step: whether some play could win or save a box now. A Force that may be in the hand counts as backing for
 * limits, but not as half of a pair: that could nearly always win a box, and no turn would be quiet. */
gboolean dcb_cards_are_at_stake (const DcbView *view);

/* Whether the line lets the next player take a box, though a safe one is legal and the armed cards do not prevent it.
 */
gboolean dcb_line_gives_box_away (const DcbView *view, DcbLine line, const DcbMove *armed);
