#include "dcb-masks.h"

DCB_INLINE void
changing_lines (const DcbPosition *position, DcbCard card, int target, DcbLines *lines, int words)
{
  const DcbCardRule *rule = &position->rules->cards[card];
  DcbLines met;

  dcb_lines_copy (lines, &rule->fixed, words);
  DCB_FOR_EACH_BIT (condition, rule->changing)
    {
      gboolean must = rule->parts.must >> condition & 1;
      gboolean must_not = rule->parts.must_not >> condition & 1;

      dcb_position_meeting (position, condition, target, &met, words);
      if (must)
        dcb_lines_match (lines, &met, rule->parts.any, words);
      dcb_lines_minus (&met, &position->rules->board.lines, &met, words);
      if (must_not)
        dcb_lines_match (lines, &met, rule->parts.any, words);
    }
}

void
dcb_position_changing_lines (const DcbPosition *position, DcbCard card, int target, DcbLines *lines)
{
  if (position->rules->words == 1)
    changing_lines (position, card, target, lines, 1);
  else
    changing_lines (position, card, target, lines, dcb_rules_words (position->rules));
}
