#include "dcb-ending.h"

const char *const dcb_ending_ids[DCB_ENDINGS] = { "resignation", "agreement", "time", NULL };

void
dcb_position_end (DcbPosition *position, DcbEnding ending)
{
  position->step = DCB_STEP_OVER;
  position->ending = ending.kind;
  position->retired = dcb_ending_has_loser (ending.kind) ? dcb_rules_side_of (position->rules, ending.seat) : 0;
  position->set = (DcbPlayedSet){ 0 };
  dcb_lines_minus (&position->permitted, &position->rules->board.lines, &position->drawn, position->rules->words);
  dcb_lines_clear (&position->legal, position->rules->words);
}

void
dcb_position_open_points (const DcbPosition *position, int *welcome, int *unwelcome)
{
  const DcbRules *rules = position->rules;

  *welcome = *unwelcome = 0;
  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    if (dcb_position_box_owner (position, box) < 0)
      *(dcb_boxes_has (&rules->unwelcome, box) ? unwelcome : welcome) += rules->worth[box];
}

/* At worst the leader is left with every box that harms, and one rival with every box that helps. A race only stops
 * that sooner. */
guint
dcb_position_sure_winners (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  int sides = dcb_rules_sides (rules);
  int welcome, unwelcome;

  dcb_position_open_points (position, &welcome, &unwelcome);
  for (int leader = 0; leader < sides; leader++)
    {
      int beaten = 0;

      for (int rival = 0; rival < sides; rival++)
        beaten += dcb_position_compare_seats (position, leader, rival) > ABS (welcome) + ABS (unwelcome);
      if (beaten == sides - 1)
        return dcb_rules_side_of (rules, leader);
    }
  return 0;
}

int
dcb_position_compare_seats (const DcbPosition *position, int seat, int other)
{
  int stayed = (position->retired >> other & 1) - (position->retired >> seat & 1);

  if (stayed != 0)
    return stayed;
  return dcb_rules_sign (position->rules) *
         (dcb_position_team_score (position, seat) - dcb_position_team_score (position, other));
}
