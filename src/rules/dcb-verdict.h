/* The verdict on a played set. Inline, so that callers can compile it for a constant word count; everyone else
 * calls dcb_position_judge(). */
#pragma once

#include "dcb-position.h"

DCB_INLINE int
dcb_play_forces (const DcbMove *play)
{
  int forces = play->backed;

  for (int i = 0; i < play->n_cards; i++)
    forces += play->cards[i] == DCB_CARD_FORCE;
  return forces;
}

/* Whether that many forces compel by themselves, rather than only back limits. */
DCB_INLINE gboolean
dcb_forces_compel (const DcbRules *rules, int forces)
{
  return forces >= (rules->settings.backup == DCB_BACKUP_NEVER ? 1 : 2);
}

DCB_INLINE void
dcb_position_undrawn (const DcbPosition *position, DcbLines *lines, int words)
{
  dcb_lines_minus (lines, &position->rules->board.lines, &position->drawn, words);
}

/* The lines that complete a box. */
DCB_INLINE void
dcb_position_claims (const DcbPosition *position, DcbLines *lines, int words)
{
  dcb_board_lines_beside (&position->rules->board, &position->drawn, 3, lines, words);
}

DCB_INLINE void
dcb_position_surrenders (const DcbPosition *position, const DcbLines *claims, DcbLines *lines, int words)
{
  if (position->rules->settings.surrender != DCB_SURRENDER_OFFER_OR_COMPLETE)
    dcb_lines_copy (lines, claims, words);
  else if (dcb_lines_any (claims, words))
    dcb_position_undrawn (position, lines, words);
  else
    dcb_board_lines_beside (&position->rules->board, &position->drawn, 2, lines, words);
}

/* Keeps those of `lines` that the card leaves to the target. */
DCB_INLINE void
dcb_position_narrow (const DcbPosition *position, DcbCard card, int target, DcbLines *lines, int words)
{
  const DcbRules *rules = position->rules;
  DcbLines joined, left;

  if (card < DCB_CARD_VIRGIN || card > DCB_CARD_JOIN_OWN)
    {
      dcb_lines_and (lines, lines, &rules->region[card], words);
      return;
    }
  if (card == DCB_CARD_VIRGIN)
    dcb_lines_copy (&joined, &position->drawn, words);
  else
    dcb_lines_or (&joined, &position->owned[target], &position->owned[dcb_rules_partner (rules, target)], words);
  if (card == DCB_CARD_JOIN_OPPONENT)
    {
      dcb_lines_minus (&joined, &position->drawn, &joined, words);
      dcb_lines_minus (&joined, &joined, &rules->board.starting, words);
    }
  dcb_board_lines_at_dots (&rules->board, &joined, card != DCB_CARD_VIRGIN, &left, words);
  dcb_lines_and (lines, lines, &left, words);
}

/* The undrawn lines that meet every limit of a play. */
DCB_INLINE void
dcb_position_limited (const DcbPosition *position, const DcbMove *play, int target, DcbLines *lines, int words)
{
  dcb_position_undrawn (position, lines, words);
  for (int i = 0; i < play->n_cards; i++)
    dcb_position_narrow (position, play->cards[i], target, lines, words);
}

DCB_INLINE gboolean
dcb_position_needs_backing (const DcbPosition *position, const DcbLines *left, const DcbLines *claims,
                            const DcbLines *surrenders, int words)
{
  int backup = position->rules->settings.backup;
  DcbLines undrawn;

  if (backup == DCB_BACKUP_NEVER || !dcb_lines_within (left, surrenders, words))
    return FALSE;
  if (backup == DCB_BACKUP_ALWAYS)
    return TRUE;
  dcb_position_undrawn (position, &undrawn, words);
  return !dcb_lines_within (&undrawn, surrenders, words) ||
         (dcb_lines_any (claims, words) && !dcb_lines_meet (left, claims, words));
}

/* `left` holds the permitted lines only if the set stands. */
DCB_INLINE DcbVerdict
dcb_position_verdict (const DcbPosition *position, const DcbMove *play, DcbLines *left, int words)
{
  const DcbRules *rules = position->rules;
  int forces = dcb_play_forces (play);
  DcbLines claims, surrenders;

  dcb_position_limited (position, play, dcb_rules_next_seat (rules, position->turn), left, words);
  dcb_position_claims (position, &claims, words);
  dcb_position_surrenders (position, &claims, &surrenders, words);
  if (dcb_forces_compel (rules, forces))
    dcb_lines_and (left, left, dcb_lines_meet (left, &claims, words) ? &claims : &surrenders, words);
  else if (forces == play->n_cards + play->backed)
    return DCB_VERDICT_LONE_FORCE;
  if (!dcb_lines_any (left, words))
    return DCB_VERDICT_IMPOSSIBLE;
  if (rules->settings.open_boxes == DCB_OPEN_BOXES_CLAIMABLE)
    dcb_lines_or (left, left, &claims, words);
  if (forces == 0 && dcb_position_needs_backing (position, left, &claims, &surrenders, words))
    return DCB_VERDICT_UNBACKED;
  return DCB_VERDICT_STANDS;
}
