/* What the table cards that are selected for a play would do. It goes by a view, and looks at no hand. */
#pragma once

#include "dcb-view.h"

/* Whether it has a card, and no more than may be played at once. */
gboolean dcb_selection_is_playable (const DcbView *view, const DcbMove *play);

/* Whether it is only cards that can never stand again. */
gboolean dcb_selection_is_spent (const DcbView *view, const DcbMove *play);

/* In a sentence. `target` is the next player's name. */
char *dcb_selection_explain (const DcbView *view, const DcbMove *play, const char *target);
