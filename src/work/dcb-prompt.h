/* What the screen says about a match. All of it is public, translated, plain text. */
#pragma once

#include "dcb-match.h"

/* What to do now: "Blue to draw; Red may still play cards". */
char *dcb_prompt_title (const DcbMatch *match);

/* What the selected cards would do, with `preview`; otherwise what has just happened, or how to go on. */
char *dcb_prompt_detail (const DcbMatch *match, gboolean preview);

/* What the selection would do, with or without a force from the hand. */
char *dcb_prompt_selection (const DcbMatch *match, gboolean backed);

/* "Blue, look away". */
char *dcb_prompt_curtain (const DcbMatch *match, int seat);

/* Whether the selection is only cards that can never stand again. */
gboolean dcb_prompt_selection_is_spent (const DcbMatch *match);
