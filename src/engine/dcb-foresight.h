/* The medium player's lines and sets where one exchange says too little, because what the next player is given decides
 * what comes round again: with three sides or more, under a cap, and in a feeding game. A few moves are tried, each by
 * its projection. */
#pragma once

#include "dcb-exchange.h"
#include "dcb-margin.h"

enum
{
  DCB_FORESEEN_BOXES = 64,     /* with more left, the end is too far off */
  DCB_FORESEEN_TURNS = 2,      /* in plain play, lines are foreseen for the last round and this many turns before */
  DCB_FORESEEN_SAFE_LINES = 3, /* with more, any will do */
};

/* Under house rules, the last safe lines decide more: a race, or who gets the first of a capped chain. */
DCB_INLINE int
dcb_foreseen_safe_lines (const DcbRules *rules)
{
  return DCB_FORESEEN_SAFE_LINES + (rules->traits.plain_play ? 0 : 2);
}

/* Not where boxes that harm may be left: a projection cannot tell where in a chain its taker will stop. Nor
 * for two sides and boxes of unequal worth, which are better weighed one by one. */
DCB_INLINE gboolean
dcb_has_foresight (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;

  if (dcb_rules_sides (rules) == 2 && !rules->traits.even_worth)
    return FALSE;
  if (!rules->traits.all_welcome)
    return dcb_is_feeding_game (rules);
  return (dcb_rules_sides (rules) > 2 || rules->settings.turn_cap > 0) &&
         (words == 1 || dcb_position_boxes_left (position) <= DCB_FORESEEN_BOXES);
}

/* Most lines need none: they take a box that is sure to be wanted, are one of many that are safe, or in plain play
 * come too early. About as many turns are left as lines, less boxes. */
DCB_INLINE gboolean
dcb_line_needs_foresight (const DcbPosition *position, const DcbLines *claims, int words)
{
  const DcbRules *rules = position->rules;
  DcbLines safe;

  if (!dcb_has_foresight (position, words) ||
      (rules->traits.plain_play &&
       position->lines_left - dcb_position_boxes_left (position) > dcb_rules_sides (rules) + DCB_FORESEEN_TURNS))
    return FALSE;
  if (dcb_lines_meet (claims, &position->legal, words))
    return rules->traits.all_welcome && (rules->settings.sacrifice || dcb_position_cap (position) > 0);
  if (!rules->traits.plain_play || dcb_lines_any (claims, words))
    return TRUE;
  dcb_board_safe_lines (&rules->board, &position->drawn, &safe, words);
  return dcb_lines_count (&safe, words) <= DCB_FORESEEN_SAFE_LINES || !dcb_lines_meet (&safe, &position->legal, words);
}

DcbLine dcb_foresee_line (const DcbPosition *position, gboolean cardless, DcbRandom *random);

/* A set, or a pass. */
DcbMove dcb_foresee_play (const DcbPosition *position, DcbRandom *random);
