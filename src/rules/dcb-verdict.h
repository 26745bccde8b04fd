/* The verdict on a played set. Inline, so that callers can compile it for a constant word count; everyone else
 * calls dcb_position_judge(). */
#pragma once

#include "dcb-masks.h"

DCB_INLINE int
dcb_play_forces (const DcbMove *play)
{
  return play->backed + dcb_count_forces (play->cards, play->n_cards);
}

/* Whether that many forces compel by themselves, rather than only back limits. */
DCB_INLINE gboolean
dcb_forces_compel (const DcbRules *rules, int forces)
{
  return forces >= (rules->settings.backup == DCB_BACKUP_NEVER ? 1 : 2);
}

/* Of its table cards. */
DCB_INLINE DcbKinds
dcb_play_kinds (const DcbMove *play)
{
  DcbKinds kinds = 0;

  for (int i = 0; i < play->n_cards; i++)
    kinds |= (DcbKinds) 1 << play->cards[i];
  return kinds;
}

/* Whether it holds a limit, or forces enough to compel. */
DCB_INLINE gboolean
dcb_play_restricts (const DcbRules *rules, const DcbMove *play)
{
  return (dcb_play_kinds (play) & rules->traits.limits) != 0 || dcb_forces_compel (rules, dcb_play_forces (play));
}

/* What a set does besides restricting lines, if it stands. Copies do not add up. */
typedef struct
{
  int cap; /* 0 for none */
  gboolean owes_line;
  gboolean shields;
} DcbPlayEffects;

DCB_INLINE DcbPlayEffects
dcb_play_effects (const DcbRules *rules, const DcbMove *play)
{
  DcbPlayEffects effects = { 0 };

  for (int i = 0; i < play->n_cards; i++)
    {
      const DcbCardParts *parts = &rules->cards[play->cards[i]].parts;

      effects.cap = dcb_least_cap (effects.cap, parts->effect == DCB_EFFECT_CAP ? parts->boxes : 0);
      effects.owes_line |= parts->effect == DCB_EFFECT_TWO_LINES;
      effects.shields |= parts->effect == DCB_EFFECT_SHIELD;
    }
  return effects;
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
  int target = dcb_rules_next_seat (rules, position->turn);
  DcbLines claims, surrenders;

  dcb_position_limited (position, play, target, left, words);
  if (position->shielded >> target & 1)
    return DCB_VERDICT_SHIELDED;
  if (!dcb_play_restricts (rules, play))
    return (dcb_play_kinds (play) & rules->traits.effects) != 0 ? DCB_VERDICT_STANDS : DCB_VERDICT_LONE_FORCE;
  dcb_position_claims (position, &claims, words);
  dcb_position_surrenders (position, &claims, &surrenders, words);
  if (dcb_forces_compel (rules, forces))
    dcb_lines_and (left, left, dcb_lines_meet (left, &claims, words) ? &claims : &surrenders, words);
  if (!dcb_lines_any (left, words))
    return DCB_VERDICT_IMPOSSIBLE;
  if (rules->settings.open_boxes == DCB_OPEN_BOXES_CLAIMABLE)
    dcb_lines_or (left, left, &claims, words);
  if (forces == 0 && dcb_position_needs_backing (position, left, &claims, &surrenders, words))
    return DCB_VERDICT_UNBACKED;
  return DCB_VERDICT_STANDS;
}
