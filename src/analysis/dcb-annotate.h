/* What an earlier analysis left in a game. */
#pragma once

#include "dcb-analysis.h"

/* Whether the node starts a variation that is the analysis's alone, with nothing that a person added. */
gboolean dcb_node_is_suggestion (const DcbNode *node);

/* The mark that the move's loss earns, whatever mark it bears. */
DcbMark dcb_node_error (const DcbGame *game, const DcbNode *node);
