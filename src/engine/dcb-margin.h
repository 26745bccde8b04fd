/* Who is ahead, and what is left to play for. A margin is in points, turned round where the fewest win, so that more
 * is always better. */
#pragma once

#include "dcb-position.h"

/* By how much a seat or its team leads the best rival. */
static inline int
dcb_position_margin (const DcbPosition *position, int seat)
{
  int partner = dcb_rules_partner (position->rules, seat), sign = dcb_rules_sign (position->rules);
  int rival = G_MININT;

  for (int other = 0; other < position->rules->settings.players; other++)
    if (other != seat && other != partner)
      rival = MAX (rival, sign * dcb_position_team_score (position, other));
  return sign * dcb_position_team_score (position, seat) - rival;
}

/* The share of the win that goes with the final margin of one of two sides. */
static inline float
dcb_margin_chance (int margin)
{
  return margin > 0 ? 1 : margin == 0 ? 0.5F : 0;
}

/* Those that are not complete. */
DCB_INLINE void
dcb_position_unwon (const DcbPosition *position, DcbBoxes *boxes, int words)
{
  dcb_board_boxes_with (&position->rules->board, &position->drawn, 4, boxes, words);
  for (int i = 0; i < words; i++)
    boxes->word[i] ^= position->rules->board.boxes.word[i];
}

DCB_INLINE int
dcb_position_boxes_left (const DcbPosition *position)
{
  int words = dcb_rules_words (position->rules);
  DcbBoxes unwon;

  dcb_position_unwon (position, &unwon, words);
  return dcb_boxes_count (&unwon, words);
}

/* The most by which the rest of the game can move the margin. */
DCB_INLINE int
dcb_position_stake (const DcbPosition *position)
{
  int words = dcb_rules_words (position->rules), stake = 0;
  DcbBoxes unwon;

  if (position->step == DCB_STEP_OVER)
    return 0;
  dcb_position_unwon (position, &unwon, words);
  if (position->rules->traits.even_worth)
    return dcb_boxes_count (&unwon, words);
  DCB_FOR_EACH_BOX (box, &unwon, words)
    stake += ABS (position->rules->worth[box]);
  return stake;
}

/* The points of the boxes that a line would complete. */
static inline int
dcb_position_line_points (const DcbPosition *position, DcbLine line)
{
  DcbPosition after = *position;
  DcbMove move = dcb_move_line (line);
  int scorer = position->set.forfeits ? position->set.seat : position->turn;

  dcb_position_apply (&after, &move);
  return after.score[scorer] - position->score[scorer];
}

/* What a box is worth on average, for good or ill; 1 if all are worth nothing. */
static inline double
dcb_rules_mean_stake (const DcbRules *rules)
{
  return rules->traits.even_worth || rules->stake == 0 ? 1 : (double) rules->stake / rules->n_boxes;
}
