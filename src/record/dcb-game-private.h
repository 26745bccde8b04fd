/* What this room's readers and writers may do to a game, beyond dcb-game.h. */
#pragma once

#include "dcb-game.h"

/* An unchecked node, which the caller links to its parent. */
DcbNode *dcb_game_new_node (DcbGame *game, DcbNode *parent, const DcbMove *move, int seat);

/* Upper bounds on what a move, and notes, add to a file. */
enum
{
  DCB_LINE_WEIGHT = 48,
  DCB_CARDS_WEIGHT = 360
};

gsize dcb_notes_weight (const DcbNotes *notes);

/* After a change that added at most `growth` bytes: whether the game still fits a file. Only a game near the limit is
 * measured. */
gboolean dcb_game_check_growth (DcbGame *game, gsize growth, GError **error);

/* The size of its most compact file. */
gsize dcb_game_measure (const DcbGame *game);
