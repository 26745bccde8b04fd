/* The charts of an analysed line, for exports and windows alike. */
#pragma once

#include "dcb-chart.h"
#include "dcb-game.h"

/* Of the line that ends at the node. All of a chart is through one pair of eyes, which its subtitle names: those that
 * are asked for if the line has their figures, and otherwise the public's. NULL when it has none. */
DcbChart *dcb_chart_of_chances (const DcbGame *game, const DcbNode *last, int eyes);
DcbChart *dcb_chart_of_margins (const DcbGame *game, const DcbNode *last, int eyes);

DcbChart *dcb_chart_of_scores (const DcbGame *game, const DcbNode *last);
