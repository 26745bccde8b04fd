/* Taking a moment of a game as a starting position, so that the moves before it are no longer moves. */
#pragma once

#include "dcb-game.h"

/* A position is one where a line is to be drawn. This is the node itself if it is such a one, and otherwise the last
 * before it. */
const DcbNode *dcb_game_last_line_step (const DcbGame *game, const DcbNode *node);

/* dcb-document.c. As dcb_game_read(), for a draft whose starting position need not be possible. */
DcbGame *dcb_game_read_draft (GBytes *bytes, const char *name, GError **error);

/* Whether it is unfinished and nothing but lines, with no names, details or notes: as other programs write a problem.
 */
gboolean dcb_game_looks_like_problem (const DcbGame *game);

/* The same players, starting at dcb_game_last_line_step(), with the moves that follow it on the node's line, their
 * variations, and people's notes. A problem's lines become nobody's. Fails where the game is over or has not begun. */
DcbGame *dcb_game_copy_from (const DcbGame *game, const DcbNode *node, GError **error);
