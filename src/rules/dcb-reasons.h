/* Refusals and verdicts, in a player's words. All text is translated, and plain: escape it for markup. */
#pragma once

#include "dcb-card-words.h"

/* Whether the move is legal. If not, DCB_ERROR_ILLEGAL says why: "c3-c4 is not allowed: North keeps the line in
 * rows 1 to 3". */
gboolean dcb_position_check (const DcbPosition *position, const DcbMove *move, GError **error);

/* A sentence on what would come of a play, aimed at the player of that name. Looks at no hand. */
char *dcb_position_explain_play (const DcbPosition *position, const DcbMove *play, const char *target);

/* "North, Vertical and Force". */
char *dcb_rules_list_cards (const DcbRules *rules, const DcbCard *cards, int count);

/* A play's cards, the backing force included, with each kind named once: "North ×2 and Double Force". */
char *dcb_rules_list_play (const DcbRules *rules, const DcbMove *play);

/* "A", "A and B", "A, B and C". */
char *dcb_list_words (const char *const *words, int count);
