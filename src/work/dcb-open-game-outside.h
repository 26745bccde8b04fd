/* What a list of games may do to one that is open, with no study of its own. */
#pragma once

#include "dcb-open-game.h"

/* One that fails must change nothing. It adds any nodes that it detaches to `detached`, unless that is NULL. */
typedef gboolean (*DcbAmend) (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error);

/* An edit like any other: every page sees it, and a review can undo it. */
gboolean dcb_open_game_amend (DcbOpenGame *self, DcbAmend amend, gconstpointer data, GError **error);

/* Whether the gate is closed. The second is for a game that is not open, and stands at its end. */
gboolean dcb_open_game_has_secrets (DcbOpenGame *self);
gboolean dcb_game_has_secrets (const DcbGame *game);

/* The next study starts at the node with that dcb_game_node_index(), if there is one. */
void dcb_open_game_review_from (DcbOpenGame *self, int index);
