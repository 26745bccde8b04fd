/* Which positions are classic, and play for control where they are too large to search. */
#include "dcb-classic.h"

#include "dcb-regions.h"
#include "dcb-survey.h"

static gboolean
is_classic (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;

  return rules->settings.players == 2 && rules->settings.sacrifice && dcb_solver_knows_chains (rules) &&
         position->step == DCB_STEP_LINE && !dcb_rules_have_cards (rules);
}

gboolean
dcb_classic_takes (const DcbPosition *position)
{
  return is_classic (position) && position->lines_left <= DCB_SOLVER_MAX_LINES;
}

gboolean
dcb_classic_control (const DcbPosition *position, DcbAllowance *allowance, DcbRandom *random, DcbMove *move)
{
  int words = dcb_rules_words (position->rules);
  DcbAllowance half = *allowance;
  DcbLines lines;

  if (!is_classic (position) || dcb_classic_takes (position))
    return FALSE;
  dcb_position_claims (position, &lines, words);
  if (dcb_lines_any (&lines, words))
    return FALSE;
  half.effort /= 2;
  half.deadline = dcb_allowance_half_time (allowance);
  dcb_fight_for_control (position, &half, &lines);
  allowance->effort -= allowance->effort / 2 - MAX (half.effort, 0);
  dcb_allowance_resume (allowance);
  if (dcb_lines_any (&lines, words))
    *move = dcb_move_line (dcb_lines_pick (&lines, random, words));
  return dcb_lines_any (&lines, words);
}
