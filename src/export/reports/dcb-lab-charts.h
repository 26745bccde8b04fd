/* The lab's charts, for the window and for reports alike. Titles and labels are translated, and every point has its
 * interval. */
#pragma once

#include "dcb-balance.h"
#include "dcb-chart.h"
#include "dcb-sweep.h"

typedef enum
{
  DCB_LAB_CHART_COURSE, /* when boxes fall, cards are played and the winner is settled */
  DCB_LAB_CHART_ORDER,  /* wins by turn order, and ties */
  DCB_LAB_CHART_FORCES,
  DCB_LAB_CHART_SKILL, /* the stronger player, and the one who plays no cards */
  DCB_LAB_CHART_CARD_WORTH,
  DCB_LAB_CHART_CARDS_PLAYED,
  DCB_LAB_CHART_CARD_FATES, /* played, void and unplayed; of the first variant only */
  DCB_LAB_CHART_MARGINS,
  DCB_LAB_CHART_TURNS,
  DCB_LAB_CHART_LEAD_CHANGES,
  DCB_N_LAB_CHARTS
} DcbLabChart;

/* "order", for file names. */
const char *dcb_lab_chart_id (DcbLabChart kind);

/* `other`, which may be NULL, is a second series beside the first. NULL when the chart has nothing to show: there are
 * no cards, say, or CARDS_PLAYED is asked of one variant, where CARD_FATES says more, or CARD_FATES of two. */
DcbChart *dcb_balance_chart (const DcbBalance *balance, const DcbBalance *other, DcbLabChart kind);
DcbChart *dcb_trial_chart (const DcbTrial *trial, DcbLabChart kind);

/* A line for under the chart, which says how many games by which players it shows. */
char *dcb_balance_chart_caption (const DcbBalance *balance, DcbLabChart kind);

/* A game of that series' mirror trial that fell in the bar at `x` of a chart of margins, turns or lead changes, for
 * dcb_trial_replay(); otherwise -1. */
gint64 dcb_balance_chart_game (const DcbBalance *balance, const DcbBalance *other, DcbLabChart kind, int series, int x);
