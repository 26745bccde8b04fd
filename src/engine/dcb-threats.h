/* What cards can do to an offer of boxes. To bar is to play limits that keep the target from every open box. Nothing
 * here reads a hidden hand other than that of the seat in question. */
#pragma once

#include "dcb-margin.h"
#include "dcb-moves.h"
#include "dcb-survey.h"

/* Set by matches between medium players. */
#define DCB_KEPT_BAR_SHARE 1.1 /* of the points still to play for, shared among the bars in hand */
#define DCB_KEPT_FEAST_SHARE                                                                                           \
  0.2 /* the same where the fewest win, and forces only make the target take what lies open */
#define DCB_BAR_PER_CAPPED_BOX 1.5 /* under a cap, a bar is worth at most this for each box of a turn but the first */
#define DCB_BOLDNESS 0.7           /* a bait is laid with up to this many bars fewer than the target may have */

DCB_INLINE gboolean
dcb_target_is_shielded (const DcbPosition *position, int seat)
{
  return position->shielded >> dcb_rules_next_seat (position->rules, seat) & 1;
}

DCB_INLINE gboolean
dcb_bar_needs_force (const DcbRules *rules)
{
  return rules->settings.surrender == DCB_SURRENDER_OFFER_OR_COMPLETE && rules->settings.backup != DCB_BACKUP_NEVER;
}

DCB_INLINE int
dcb_seat_table_forces (const DcbSeatCards *cards)
{
  return dcb_count_forces (cards->table, cards->n_table);
}

/* The forces that the seat can put behind a limit: those in its hand and on the table that it plays from. */
DCB_INLINE int
dcb_seat_forces (const DcbPosition *position, int seat)
{
  const DcbSeatCards *table = &position->seats[dcb_rules_partner (position->rules, seat)];

  return position->seats[seat].hand[DCB_CARD_FORCE] +
         (position->rules->settings.max_play > 1 ? dcb_seat_table_forces (table) : 0);
}

/* How many times the seat could bar, at most. */
DCB_INLINE int
dcb_seat_most_bars (const DcbPosition *position, int seat)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[dcb_rules_partner (rules, seat)];

  if (owner->n_table == 0 || rules->settings.open_boxes == DCB_OPEN_BOXES_CLAIMABLE)
    return 0;
  return dcb_bar_needs_force (rules) ? dcb_seat_forces (position, seat) : owner->n_table + owner->n_hand;
}

DCB_INLINE gboolean
dcb_seat_can_bar (const DcbPosition *position, int seat)
{
  return !dcb_target_is_shielded (position, seat) && dcb_seat_most_bars (position, seat) > 0;
}

/* How many times it could bar from now on, and get the boxes itself. With a third side, they would go to that one. */
DCB_INLINE int
dcb_seat_bars (const DcbPosition *position, int seat)
{
  if (dcb_rules_sides (position->rules) > 2 || dcb_target_is_shielded (position, seat))
    return 0;
  return dcb_seat_most_bars (position, seat);
}

/* Whether the player on turn can count another seat's bars. */
DCB_INLINE gboolean
dcb_bars_are_public (const DcbPosition *position, int seat)
{
  const DcbRules *rules = position->rules;

  return !dcb_bar_needs_force (rules) || position->seats[dcb_rules_partner (rules, seat)].n_table == 0 ||
         (rules->traits.open_hands && position->seats[seat].hand[DCB_CARD_UNKNOWN] == 0);
}

/* The forces that the player on turn can expect another seat to have behind a limit. */
DCB_INLINE double
dcb_likely_forces (const DcbPosition *position, int seat)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *cards = &position->seats[seat];
  int forces = rules->variant->deck[DCB_CARD_FORCE] - position->seats[position->turn].hand[DCB_CARD_FORCE];
  double hidden;

  for (int other = 0; other < rules->settings.players; other++)
    forces -= position->seats[other].forces_shown;
  if (rules->settings.dealing == DCB_DEALING_EQUAL_FORCE)
    hidden = MAX (0, rules->equal_forces - cards->forces_shown);
  else
    hidden = (double) forces * (rules->settings.deal - cards->forces_shown) / (rules->deck_size - rules->settings.deal);
  return MIN (hidden, cards->n_hand) + dcb_seat_table_forces (&position->seats[dcb_rules_partner (rules, seat)]);
}

/* How many times the next player can be expected to bar, from what the player on turn knows. */
DCB_INLINE double
dcb_target_bars (const DcbPosition *position)
{
  int target = dcb_rules_next_seat (position->rules, position->turn);

  return dcb_bars_are_public (position, target) ? dcb_seat_bars (position, target)
                                                : dcb_likely_forces (position, target);
}

DCB_INLINE gboolean
dcb_dares_bait (const DcbPosition *position, int bars)
{
  return bars > dcb_target_bars (position) - DCB_BOLDNESS;
}

/* What one of that many bars may be worth if it is kept for later, in points of margin. */
DCB_INLINE double
dcb_price_of_bar (const DcbPosition *position, const DcbSurvey *survey, int bars, int words)
{
  const DcbRules *rules = position->rules;
  double box = dcb_rules_mean_stake (rules), later = box * dcb_survey_count_later (survey, words), price;

  if (rules->settings.race > 0)
    later = CLAMP (2 * rules->settings.race - dcb_position_team_score (position, position->turn) -
                       dcb_position_team_score (position, dcb_rules_next_seat (rules, position->turn)),
                   0, later);
  price = (dcb_rules_sign (rules) > 0 ? DCB_KEPT_BAR_SHARE : DCB_KEPT_FEAST_SHARE) * later / MAX (1, bars);
  return rules->settings.turn_cap > 0 ? MIN (price, DCB_BAR_PER_CAPPED_BOX * box * (rules->settings.turn_cap - 1))
                                      : price;
}

/* Whether the lines that a card leaves now say nothing of what it will do when it is played. */
DCB_INLINE gboolean
dcb_card_is_trick (const DcbRules *rules, DcbCard card)
{
  return dcb_kinds_have (rules->traits.effects, card) || rules->cards[card].reads & DCB_READS_LAST_LINE;
}

/* Whether such a card would bar after that line. */
gboolean dcb_trick_bars (const DcbPosition *position, DcbCard card, DcbLine line);

/* A bit for each table card that would bar by itself, backed if need be, if the player on turn drew that line. */
DCB_INLINE guint
dcb_cards_barring (const DcbPosition *position, DcbLine line, int words)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  DcbLines drawn, claims, left;
  guint barring = 0;

  for (int i = 0; i / 2 < words; i++)
    drawn.word[i] = position->drawn.word[i] | (guint64) (i == line >> 6) << (line & 63);
  dcb_board_lines_beside (&rules->board, &drawn, 3, &claims, words);
  for (int i = 0; i < owner->n_table; i++)
    {
      if (dcb_card_is_trick (rules, owner->table[i]))
        {
          barring |= (guint) dcb_trick_bars (position, owner->table[i], line) << i;
          continue;
        }
      dcb_lines_minus (&left, &rules->board.lines, &drawn, words);
      dcb_position_narrow (position, owner->table[i], dcb_rules_next_seat (rules, position->turn), &left, words);
      barring |= (guint) (dcb_lines_any (&left, words) && !dcb_lines_meet (&left, &claims, words)) << i;
    }
  return barring;
}

/* Keeps the lines after which the player on turn could bar. Returns whether there are any. */
DCB_INLINE gboolean
dcb_keep_barrable (const DcbPosition *position, DcbLines *lines, int words)
{
  DCB_FOR_EACH_LINE (line, lines, words)
    if (dcb_cards_barring (position, line, words) == 0)
      dcb_lines_remove (lines, line);
  return dcb_lines_any (lines, words);
}

/* The lines that open the richest run from which the target can then be barred, if it is worth more than `least`. */
DCB_INLINE void
dcb_find_bait (const DcbPosition *position, const DcbSurvey *survey, int least, DcbLines *lines, int words)
{
  DcbLines unvisited;
  DcbRun run = { 0 };

  dcb_lines_minus (&unvisited, &position->legal, &survey->free, words);
  while (dcb_survey_next_run (survey, &unvisited, &run, words))
    {
      int gain = dcb_rules_sign (position->rules) * dcb_rules_points (position->rules, &run.boxes, words);

      dcb_lines_and (&run.lines, &run.lines, &position->legal, words);
      if (gain > least && dcb_keep_barrable (position, &run.lines, words))
        {
          least = gain;
          dcb_lines_copy (lines, &run.lines, words);
        }
    }
}

/* The boxes that the target, left with these lines, will give, or take if it is negative. */
DCB_INLINE int
dcb_target_loss (const DcbPosition *position, const DcbSurvey *survey, const DcbMove *play, const DcbLines *left,
                 int words)
{
  const DcbRules *rules = position->rules;
  DcbLines lines;

  if (!dcb_lines_meet (left, &survey->claims, words))
    return survey->offer + dcb_survey_cheapest (survey, left, FALSE, &lines, words);
  if (play->n_cards > 0 && rules->settings.surrender == DCB_SURRENDER_FORFEIT &&
      dcb_lines_within (left, &survey->claims, words))
    return survey->offer;
  if (rules->settings.duration == DCB_DURATION_TURN && rules->settings.open_boxes == DCB_OPEN_BOXES_RESTRICTED)
    {
      DcbLines limited;
      int taken;

      dcb_position_limited (position, play, dcb_rules_next_seat (rules, position->turn), &limited, words);
      dcb_lines_copy (&lines, &position->drawn, words);
      taken = dcb_board_harvest (&rules->board, &lines, &limited, words);
      if (!dcb_lines_within (&limited, &lines, words))
        return survey->offer - 2 * taken;
    }
  return -survey->offer;
}
