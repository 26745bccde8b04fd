/* What a card does, in a player's words, made from its parts. All text is translated, and plain: escape it for markup.
 */
#pragma once

#include "dcb-position.h"

/* "North keeps the line in rows 1 to 3", with no full stop at the end. */
char *dcb_rules_explain_card (const DcbRules *rules, DcbCard card);

/* The same without the name, short enough to print on the card: "Rows 1 to 3". */
char *dcb_rules_card_caption (const DcbRules *rules, DcbCard card);

/* The designer's own line of text on the card; empty for none. */
const char *dcb_rules_card_text (const DcbRules *rules, DcbCard card);

/* The condition by which a card keeps an undrawn line from the player on turn; NULL if it leaves that line. */
char *dcb_position_explain_bar (const DcbPosition *position, DcbCard card, DcbLine line);
