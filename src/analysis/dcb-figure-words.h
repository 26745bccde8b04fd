/* Figures in words, each with whose eyes it is from. All text is translated, and plain. */
#pragma once

#include "dcb-game.h"

/* Otherwise all eyes see the same. */
static inline gboolean
dcb_rules_hide_hands (const DcbRules *rules)
{
  return dcb_rules_have_cards (rules) && !rules->traits.open_hands && rules->settings.deal > rules->settings.table;
}

/* "62% to win, +3.2", or "100% to win, exactly +3". */
char *dcb_describe_prospect (DcbCertainty certainty, DcbProspect prospect);

/* "Through Blue’s eyes", for a seat, DCB_EYES_PUBLIC or DCB_EYES_ALL. */
char *dcb_describe_eyes (const DcbGame *game, int eyes);

/* The figures of a move that those eyes may see: its player's and those with open hands, or else the public's. Each
 * pair of eyes has a line of its own. NULL for none. */
char *dcb_describe_figures (const DcbGame *game, const DcbNode *node, int eyes);

/* One such line. */
char *dcb_describe_judgement (const DcbGame *game, int seat, DcbSight sight, const DcbJudgement *judgement);

/* A variation of the computer's in one paragraph, turn by turn, without its passes, and with how it ends. */
char *dcb_describe_better_line (const DcbGame *game, const DcbNode *first);
