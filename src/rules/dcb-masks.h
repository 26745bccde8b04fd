/* The lines that meet a condition, and those that a card leaves. Inline, so that callers can compile it for a constant
 * word count. Conditions that the board alone decides are compiled away in dcb-rules.c. */
#pragma once

#include "dcb-position.h"

/* The seats of the target's side or, with `own` FALSE, all others: a bit for each. */
DCB_INLINE guint
dcb_rules_side_seats (const DcbRules *rules, int target, gboolean own)
{
  guint side = 1U << target | 1U << dcb_rules_partner (rules, target);

  return own ? side : ~side & ((1U << rules->settings.players) - 1);
}

DCB_INLINE void
dcb_mask_join (const DcbPosition *position, guint seats, DcbLines *lines, int words)
{
  DcbLines joined;

  dcb_lines_clear (&joined, words);
  DCB_FOR_EACH_BIT (seat, seats)
    dcb_lines_or (&joined, &joined, &position->owned[seat], words);
  dcb_board_lines_at_dots (&position->rules->board, &joined, TRUE, lines, words);
}

DCB_INLINE void
dcb_mask_by_box (const DcbPosition *position, guint seats, DcbLines *lines, int words)
{
  DcbLines none, sides, all_sides;

  dcb_lines_clear (&none, words);
  dcb_lines_clear (&all_sides, words);
  DCB_FOR_EACH_BIT (seat, seats)
    {
      dcb_board_undrawn_sides (&position->rules->board, &none, &position->won[seat], &sides, words);
      dcb_lines_or (&all_sides, &all_sides, &sides, words);
    }
  dcb_board_lines_at_dots (&position->rules->board, &all_sides, TRUE, lines, words);
}

DCB_INLINE void
dcb_mask_join_last (const DcbPosition *position, DcbLines *lines, int words)
{
  DcbLines last;

  dcb_lines_clear (&last, words);
  if (position->last_line != DCB_NO_LINE)
    dcb_lines_add (&last, position->last_line);
  dcb_board_lines_at_dots (&position->rules->board, &last, TRUE, lines, words);
}

DCB_INLINE void
dcb_mask_like_last (const DcbPosition *position, DcbLines *lines, int words)
{
  DcbCondition way = dcb_line_is_vertical (position->last_line) ? DCB_IF_VERTICAL : DCB_IF_HORIZONTAL;

  if (position->last_line == DCB_NO_LINE)
    dcb_lines_clear (lines, words);
  else
    dcb_lines_copy (lines, &position->rules->fixed[way], words);
}

/* Drawn lines may be among them. */
DCB_INLINE void
dcb_position_meeting (const DcbPosition *position, DcbCondition condition, int target, DcbLines *lines, int words)
{
  const DcbRules *rules = position->rules;

  switch (condition)
    {
    case DCB_IF_VIRGIN:
      dcb_board_lines_at_dots (&rules->board, &position->drawn, FALSE, lines, words);
      break;
    case DCB_IF_JOIN_OPPONENT:
    case DCB_IF_JOIN_OWN:
      dcb_mask_join (position, dcb_rules_side_seats (rules, target, condition == DCB_IF_JOIN_OWN), lines, words);
      break;
    case DCB_IF_JOIN_LAST:
      dcb_mask_join_last (position, lines, words);
      break;
    case DCB_IF_LIKE_LAST:
      dcb_mask_like_last (position, lines, words);
      break;
    case DCB_IF_SAFE:
      dcb_board_safe_lines (&rules->board, &position->drawn, lines, words);
      break;
    case DCB_IF_BY_OWN_BOX:
    case DCB_IF_BY_OPPONENT_BOX:
      dcb_mask_by_box (position, dcb_rules_side_seats (rules, target, condition == DCB_IF_BY_OWN_BOX), lines, words);
      break;
    default:
      dcb_lines_copy (lines, &rules->fixed[condition], words);
    }
}

/* The lines that a card leaves when it reads the position. One copy serves every caller. */
void dcb_position_changing_lines (const DcbPosition *position, DcbCard card, int target, DcbLines *lines);

/* Keeps those of `lines` that the card leaves to the target. */
DCB_INLINE void
dcb_position_narrow (const DcbPosition *position, DcbCard card, int target, DcbLines *lines, int words)
{
  const DcbRules *rules = position->rules;
  DcbLines left;

  if (!dcb_kinds_have (rules->traits.changing, card))
    {
      dcb_lines_and (lines, lines, &rules->region[card], words);
      return;
    }
  dcb_position_changing_lines (position, card, target, &left);
  dcb_lines_and (lines, lines, &left, words);
}
