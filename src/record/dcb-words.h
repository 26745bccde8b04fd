/* Moves and results in a player's words: translated plain text that tells only what the public saw. */
#pragma once

#include "dcb-result-words.h"

/* "c3-d3", "Pass", "North and Force", "Refill South". */
char *dcb_move_label (const DcbRules *rules, const DcbMove *move);

/* "Blue played North and Force. Red is left 2 lines, and each gives a box away." `before` is the position in which
 * the move is made. */
char *dcb_game_describe_move (const DcbGame *game, const DcbPosition *before, const DcbMove *move);

/* The same for a node; for the root, who starts. If the game ended early there, it says so. */
char *dcb_game_describe_node (const DcbGame *game, const DcbNode *node);

/* "Blue starts with 2 points."; NULL when nobody does. */
char *dcb_game_describe_starting_points (const DcbGame *game);

/* What house rules are doing just now: "2 of 3 boxes this turn · Red is shielded". Then what is easy to forget
 * for the whole game: "The lowest score wins". Then both together. Each is NULL for nothing. */
char *dcb_game_describe_effects (const DcbGame *game, const DcbPosition *position);
char *dcb_rules_describe_reminders (const DcbRules *rules);
char *dcb_game_describe_status (const DcbGame *game, const DcbPosition *position);

/* The title, or else "Red vs Blue". */
char *dcb_game_display_title (const DcbGame *game);

/* As files and JSON have it: <line at="c3-d3"/>. */
char *dcb_move_to_xml (const DcbRules *rules, const DcbMove *move);
