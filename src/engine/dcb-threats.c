#include "dcb-threats.h"

gboolean
dcb_trick_bars (const DcbPosition *position, DcbCard card, DcbLine line)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);
  DcbLines claims, left;
  DcbPosition after;

  /* A target that is owed a line takes the boxes with that one. */
  if (rules->cards[card].parts.effect == DCB_EFFECT_TWO_LINES || !dcb_kinds_have (rules->traits.limits, card))
    return FALSE;
  dcb_position_copy (&after, position);
  dcb_lines_add (&after.drawn, line);
  after.last_line = (gint16) line;
  dcb_position_claims (&after, &claims, words);
  dcb_position_undrawn (&after, &left, words);
  dcb_position_narrow (&after, card, dcb_rules_next_seat (rules, position->turn), &left, words);
  return dcb_lines_any (&left, words) && !dcb_lines_meet (&left, &claims, words);
}
