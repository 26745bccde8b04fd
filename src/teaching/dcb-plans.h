/* The plain ways to win boxes with cards, for the player on turn where the most boxes win. A play is backed only by a
 * Force that the position knows to be in the hand, and has as few cards as will do. */
#pragma once

#include "dcb-position.h"

typedef struct
{
  DcbLine line; /* DCB_NO_LINE where it has none */
  DcbMove play;
  int boxes;
} DcbPlan;

/* How many boxes can be taken one after another from those that are open. */
int dcb_count_open_boxes (const DcbPosition *known);

/* One of those lines that opens the fewest boxes beyond what is open already. Returns how many. */
int dcb_find_cheapest_line (const DcbPosition *known, const DcbLines *lines, DcbLine *line);

/* Whether the play has an effect, and keeps the next player from every box that is open; there must be one. */
gboolean dcb_play_bars (const DcbPosition *known, const DcbMove *play);

/* At a cards step: a play that bars, and the boxes that are open. */
gboolean dcb_plan_bar (const DcbPosition *known, DcbPlan *plan);

/* At a cards step with no box open: the play that makes the next player open most, if that is more than without it. */
gboolean dcb_plan_squeeze (const DcbPosition *known, DcbPlan *plan);

/* Where a line is due and no box is open: the line that opens most, of those that a play can then bar. */
gboolean dcb_plan_open_and_bar (const DcbPosition *known, DcbPlan *plan);
