/* What a set must win before the medium player spends its cards. */
#pragma once

#include "dcb-exchange.h"
#include "dcb-threats.h"

/* Set by matches between medium players. */
#define DCB_FREE_BAR_SHARE 1.8   /* of a bar's price, where limits bar without a force and so are plentiful */
#define DCB_LIMIT_PRICE 1.0      /* where they need one */
#define DCB_SPARE_CARD_PRICE 0.3 /* in a waiting game, where limits do little */
#define DCB_LONE_FEAST_SHARE 0.2 /* of the points not yet open, shared among its forces if one compels */
#define DCB_FEAST_SHARE 1.0      /* the same if it takes two, so that there are fewer chances */

/* What cards may be worth if they are kept, in points of margin. */
typedef struct
{
  double card, force;
} DcbPrices;

/* In a waiting game, a force makes the target take the open boxes, and later there will be more of them. */
DCB_INLINE double
dcb_price_of_feast (const DcbPosition *position, const DcbSurvey *survey, int words)
{
  const DcbRules *rules = position->rules;
  const DcbSettings *settings = &rules->settings;
  double box = dcb_rules_mean_stake (rules),
         share = dcb_forces_compel (rules, 1) ? DCB_LONE_FEAST_SHARE : DCB_FEAST_SHARE;
  double most = box * (settings->sacrifice ? 1 : settings->turn_cap > 0 ? settings->turn_cap : rules->n_boxes);

  if (settings->race > 0)
    most = MIN (most, settings->race - dcb_position_team_score (position, dcb_rules_next_seat (rules, position->turn)));
  return CLAMP (most / 2, 0,
                share * box * dcb_survey_count_later (survey, words) /
                    MAX (1, dcb_seat_forces (position, position->turn)));
}

DCB_INLINE DcbPrices
dcb_find_prices (const DcbPosition *position, const DcbSurvey *survey, int words)
{
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];

  if (dcb_is_waiting_game (position->rules, words))
    return (DcbPrices){ DCB_SPARE_CARD_PRICE, dcb_price_of_feast (position, survey, words) };
  if (dcb_bar_needs_force (position->rules))
    return (DcbPrices){ DCB_LIMIT_PRICE,
                        dcb_price_of_bar (position, survey, dcb_seat_forces (position, position->turn), words) };
  return (DcbPrices){
    DCB_FREE_BAR_SHARE * dcb_price_of_bar (position, survey, owner->n_table + owner->n_hand, words) + 0.1, 0.1
  };
}
