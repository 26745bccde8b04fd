/* The words that a game's PDF and its web page share. All are translated, and plain. */
#pragma once

#include "dcb-game.h"

enum
{
  DCB_MOST_TURNING_POINTS = 12
};

/* Each player's score and table, and the hand of one seat, unless that is -1 or the hand is unknown. */
char *dcb_describe_seats (const DcbGame *game, const DcbNode *node, int shown);

/* "64. b3-c3?? by Blue". */
char *dcb_turning_point_heading (const DcbGame *game, const DcbNode *node);

/* For the two diagrams of a turning point. `better` may be NULL. */
const char *dcb_caption_choice (const DcbNode *node, const DcbNode *better);
const char *dcb_caption_better_line (void);

/* How to read the marks and figures. */
const char *dcb_figures_key (void);
