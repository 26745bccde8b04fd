/* The author's word on what the computer has said of a move. No later analysis overrules it. Each call does what it can
 * of the remarks that it is given. */
#pragma once

#include "dcb-game.h"

/* The move that the remarks at a node are about: the node itself or, in a better line, the error that this answers. */
DcbNode *dcb_node_judged (const DcbGame *game, const DcbNode *node);

/* Those that the move has. An error counts as marked even where a person's mark has kept the computer's away. */
DcbRemarks dcb_node_remarks (const DcbGame *game, const DcbNode *node);

/* Makes them the author's own. The sentence becomes the last paragraph of the author's comment. */
gboolean dcb_game_adopt (DcbGame *game, DcbNode *node, DcbRemarks remarks, GError **error);

/* Takes them away. The sentence and the line explain the mark, and so go with it. The line is freed or, if `detached`
 * is not NULL, detached and added to it. */
gboolean dcb_game_reject (DcbGame *game, DcbNode *node, DcbRemarks remarks, GPtrArray *detached, GError **error);

/* Takes back every rejection. An error's mark returns at once, and the rest with the next analysis. */
gboolean dcb_game_unreject (DcbGame *game, DcbNode *node, GError **error);
