/* The words that a game's PDF and its web page share. All are translated, and plain. */
#pragma once

#include "dcb-game.h"
#include "dcb-theme.h"

/* The variant, the event and the date, on one line. */
char *dcb_describe_occasion (const DcbGame *game, gboolean with_players);

/* "Player 1 (Red)". */
char *dcb_name_with_colour (const DcbPlayers *players, int seat);

/* A player's score and table, and the hand, unless that is unknown. */
char *dcb_describe_seat (const DcbGame *game, const DcbPosition *position, int seat);

/* The cards in force, what house rules are doing, and perhaps the count of chains. NULL for nothing. */
char *dcb_describe_situation (const DcbGame *game, const DcbPosition *position, gboolean chains);

/* "Blue to move."; NULL if nobody is. */
char *dcb_describe_mover (const DcbGame *game, const DcbPosition *position);

/* "After 17. c3-d3 · Blue to move." */
char *dcb_caption_diagram (const DcbGame *game, const DcbNode *node);

/* For a puzzle that has none. */
const char *dcb_no_answer (void);

/* "64. b3-c3?? by Blue". */
char *dcb_turning_point_heading (const DcbGame *game, const DcbNode *node);

/* For the two diagrams of a turning point. `better` may be NULL. */
const char *dcb_caption_choice (const DcbNode *node, const DcbNode *better);
const char *dcb_caption_better_line (void);

/* How to read the marks and figures. */
const char *dcb_figures_key (void);
