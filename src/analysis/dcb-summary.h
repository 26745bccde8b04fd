/* How each player did on an analysed line, with the luck of the deal set apart from their errors. */
#pragma once

#include "dcb-analysis.h"

typedef struct
{
  int moves;            /* that have been analysed */
  int marks[DCB_MARKS]; /* how many of them count as each kind of error: see dcb_node_counted_error() */
  double lost;          /* points, over all of them */
  double chance_lost;   /* the falls in the chance of winning, added up; both through the player's own eyes */
  int fine;             /* moves that the analysis praises */
  gboolean has_luck;    /* FALSE without cards, with unknown ones, or after a draft */
  double luck;          /* what this deal is worth to the seat, beyond an average one, in points */
  double luck_error;    /* its standard error */
} DcbPlayerSummary;

typedef struct
{
  DcbPlayerSummary players[DCB_MAX_PLAYERS];
} DcbSummary;

/* Fills it in from the line's notes. The luck is left alone, unless the game is over and has it stored. Quick. */
void dcb_summary_count (DcbSummary *summary, const DcbGame *game, const DcbNode *through);

/* Whether every move up to that node has been evaluated. */
gboolean dcb_line_is_analysed (const DcbNode *line_end);

/* A translated sentence to go above the summary of a line that is not; otherwise NULL. */
const char *dcb_summary_caveat (const DcbNode *line_end);

/* Fills in the luck, by self-play with this deal and with others. Slow: for a worker thread. It looks at every hand.
 * When it is stopped it fails, and keeps the figures if there have been games enough. */
gboolean dcb_summary_weigh_deal (DcbSummary *summary, const DcbGame *game, const DcbAnalysisOptions *options,
                                 GError **error);

/* Whether there is any luck to weigh. */
gboolean dcb_game_has_luck (const DcbGame *game);

/* Keeps the luck in the game, if it has been weighed. */
void dcb_summary_store_luck (const DcbSummary *summary, DcbGame *game);

/* A few translated sentences on one player. */
char *dcb_summary_describe (const DcbSummary *summary, const DcbGame *game, int seat);
