#include "dcb-stakes.h"

#include "dcb-chains.h"
#include "dcb-moves.h"
#include "dcb-verdict.h"

/* Of a play that stands, and leaves those lines. */
static gboolean
moves_a_box (const DcbPosition *known, const DcbMove *play, const DcbLines *left)
{
  const DcbRules *rules = known->rules;
  DcbPlayEffects effects = dcb_play_effects (rules, play);
  int words = rules->words;
  gboolean narrows = dcb_lines_count (left, words) < known->lines_left;
  DcbLines claims, safe;

  dcb_position_claims (known, &claims, DCB_MAX_WORDS);
  if (!dcb_lines_any (&claims, words))
    return dcb_position_safe_lines (known, &safe) <= (effects.owes_line ? 1 : 0) ? narrows || effects.owes_line
                                                                                 : !dcb_lines_meet (left, &safe, words);
  if (effects.cap > 0 || !dcb_lines_meet (left, &claims, words))
    return TRUE;
  if (dcb_lines_within (left, &claims, words) &&
      (rules->settings.surrender == DCB_SURRENDER_FORFEIT || !rules->traits.plain_scoring))
    return TRUE;
  return narrows && rules->settings.duration == DCB_DURATION_TURN;
}

gboolean
dcb_cards_are_at_stake (const DcbView *view)
{
  const DcbPosition *known = &view->known;
  const DcbSeatCards *owner = &known->seats[dcb_position_table_owner (known)];
  gboolean may_back = dcb_position_may_hold (known, known->turn, DCB_CARD_FORCE);

  for (guint chosen = 1; chosen < 1U << owner->n_table; chosen++)
    {
      DcbMove play = dcb_move_play_from (owner->table, chosen);
      DcbVerdict verdict;
      DcbLines left;

      if (play.n_cards > known->rules->settings.max_play)
        continue;
      verdict = dcb_position_judge (known, &play, &left);
      play.backed = verdict == DCB_VERDICT_UNBACKED && may_back;
      if (play.backed)
        verdict = dcb_position_judge (known, &play, &left);
      if (verdict == DCB_VERDICT_STANDS && moves_a_box (known, &play, &left))
        return TRUE;
    }
  return FALSE;
}

gboolean
dcb_line_gives_box_away (const DcbView *view, DcbLine line, const DcbMove *armed)
{
  const DcbPosition *known = &view->known;
  DcbMove move = dcb_move_line (line);
  DcbPosition after = *known;
  DcbLines safe, claims, left;

  if (known->step != DCB_STEP_LINE || !dcb_lines_has (&known->legal, line) ||
      known->rules->settings.goal == DCB_GOAL_FEWEST)
    return FALSE;
  dcb_position_safe_lines (known, &safe);
  dcb_position_claims (known, &claims, DCB_MAX_WORDS);
  if (!dcb_lines_meet (&safe, &known->legal, known->rules->words) || dcb_lines_has (&safe, line) ||
      dcb_lines_has (&claims, line))
    return FALSE;
  dcb_position_apply (&after, &move);
  if (after.step == DCB_STEP_LINE && after.turn == known->turn)
    return FALSE;
  dcb_position_claims (&after, &claims, DCB_MAX_WORDS);
  return after.step != DCB_STEP_CARDS || armed->n_cards == 0 ||
         dcb_position_judge (&after, armed, &left) != DCB_VERDICT_STANDS ||
         dcb_lines_meet (&left, &claims, known->rules->words);
}
