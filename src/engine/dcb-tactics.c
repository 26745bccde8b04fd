/* The medium player's rules of thumb. */
#include "dcb-tactics.h"

#include "dcb-card-choice.h"
#include "dcb-control.h"
#include "dcb-foresight.h"
#include "dcb-prices.h"
#include "dcb-waiting.h"
#include "dcb-weighing.h"

enum
{
  LAST_SAFE_LINES = 2, /* with more than these, cards cannot win a box */
};

/* Whether control of the rest is worth the boxes on offer. Near the end of a race there may be no rest. */
DCB_INLINE gboolean
control_pays (const DcbPosition *position, const DcbSurvey *survey, int words)
{
  const DcbRules *rules = position->rules;
  int points = dcb_survey_offer_points (survey, position, words);

  for (int seat = 0; rules->settings.race > 0 && seat < rules->settings.players; seat++)
    if (dcb_position_team_score (position, seat) + points >= rules->settings.race)
      return FALSE;
  return dcb_control_worth (survey, words) * dcb_rules_mean_stake (rules) > points;
}

DCB_INLINE DcbLine
choose_claim (const DcbPosition *position, DcbLines *claims, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  DcbSurvey survey;
  DcbLines loose;
  DcbLine handback;

  if (!rules->settings.sacrifice || dcb_rules_sides (rules) > 2)
    return dcb_lines_pick (claims, random, words);
  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  dcb_control_loose_claims (&survey, &position->drawn, &loose, words);
  if (dcb_lines_meet (&loose, claims, words))
    dcb_lines_and (claims, claims, &loose, words);
  handback = dcb_control_handback (&survey, &position->drawn, words);
  if (handback != DCB_NO_LINE && dcb_lines_has (&position->legal, handback) &&
      dcb_survey_count_safe (&survey, words) == 0 && control_pays (position, &survey, words))
    return handback;
  return dcb_lines_pick (claims, random, words);
}

/* For a player who has no safe line, or is barred from the open boxes. */
DCB_INLINE DcbLine
choose_gift (const DcbPosition *position, gboolean cardless, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  int bars = cardless ? 0 : dcb_seat_bars (position, position->turn);
  DcbLines lines, barrable;
  DcbSurvey survey;
  int cost;

  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  cost = dcb_survey_cheapest (&survey, &position->legal, rules->settings.sacrifice, &lines, words);
  if (bars > 0)
    {
      double price = dcb_price_of_bar (position, &survey, bars, words);

      dcb_lines_copy (&barrable, &lines, words);
      if (2 * (survey.offer + cost) > price && dcb_keep_barrable (position, &barrable, words))
        dcb_lines_copy (&lines, &barrable, words);
      if (dcb_dares_bait (position, bars))
        dcb_find_bait (position, &survey, MAX (cost, (int) (price / 2) - survey.offer), &lines, words);
    }
  return dcb_lines_pick (&lines, random, words);
}

DCB_INLINE DcbLine
choose_line (const DcbPosition *position, gboolean cardless, DcbRandom *random, int words)
{
  DcbLines claims, lines;

  dcb_position_claims (position, &claims, words);
  if (!dcb_is_plain_duel (position->rules))
    {
      if (dcb_can_wait (position, &claims, words))
        return dcb_wait_choose_line (position, random);
      if (dcb_line_needs_foresight (position, &claims, words))
        return dcb_foresee_line (position, cardless, random);
      if (dcb_needs_weighing (position, &claims, words))
        return dcb_weigh_choose_line (position, cardless, random);
    }
  if (dcb_lines_any (&claims, words))
    {
      dcb_lines_and (&lines, &claims, &position->legal, words);
      if (dcb_lines_any (&lines, words))
        return choose_claim (position, &lines, random, words);
    }
  else
    {
      dcb_board_lines_beside (&position->rules->board, &position->drawn, 2, &lines, words);
      dcb_lines_minus (&lines, &position->legal, &lines, words);
      if (dcb_lines_any (&lines, words))
        return dcb_lines_pick (&lines, random, words);
    }
  return choose_gift (position, cardless, random, words);
}

/* Whether no play could cost the target a box, as far as a glance can tell. Most turns end here. */
DCB_INLINE gboolean
cards_are_idle (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  DcbLines claims, safe;

  dcb_position_claims (position, &claims, words);
  /* Too many boxes are left to foresee whom a bar would help. */
  if (dcb_rules_sides (rules) > 2)
    return TRUE;
  if (dcb_lines_any (&claims, words))
    return dcb_bar_needs_force (rules) && dcb_seat_forces (position, position->turn) == 0;
  dcb_board_lines_beside (&rules->board, &position->drawn, 2, &safe, words);
  dcb_lines_minus (&safe, &position->permitted, &safe, words);
  return dcb_lines_count (&safe, words) > LAST_SAFE_LINES ||
         (rules->settings.backup == DCB_BACKUP_ALWAYS && dcb_bar_needs_force (rules) &&
          dcb_seat_forces (position, position->turn) == 0);
}

/* The same where sets are weighed. */
DCB_INLINE gboolean
board_is_quiet (const DcbPosition *position, int words)
{
  DcbLines lines;

  dcb_position_claims (position, &lines, words);
  if (dcb_lines_any (&lines, words))
    return FALSE;
  dcb_rules_openers (position->rules, &position->drawn, FALSE, &lines, words);
  if (dcb_lines_any (&lines, words))
    return FALSE;
  dcb_board_safe_lines (&position->rules->board, &position->drawn, &lines, words);
  return dcb_lines_count (&lines, words) > DCB_LAST_SAFE_LINES;
}

DCB_INLINE DcbMove
choose_play (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  gboolean can_back = position->seats[position->turn].hand[DCB_CARD_FORCE] > 0;
  DcbMove best = dcb_move_pass ();
  double best_gain;
  DcbPrices prices;
  DcbScales scales;
  DcbSurvey survey;

  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  dcb_scales_init (&scales, position);
  best_gain = dcb_judge_loss (&scales, &survey, &best, &survey.undrawn, words);
  prices = dcb_find_prices (position, &survey, words);
  for (guint chosen = 1; chosen < 1U << owner->n_table; chosen++)
    {
      DcbMove play = dcb_move_play_from (owner->table, chosen);

      for (; play.n_cards <= rules->settings.max_play && play.backed <= can_back; play.backed++)
        {
          double price = prices.card * (2 * play.n_cards - 1) + prices.force * dcb_play_forces (&play);
          double gain;
          DcbLines left;

          if (dcb_position_verdict (position, &play, &left, words) != DCB_VERDICT_STANDS)
            continue;
          gain = dcb_judge_loss (&scales, &survey, &play, &left, words) - price;
          if (gain > best_gain)
            {
              best_gain = gain;
              best = play;
            }
        }
    }
  return best;
}

DCB_INLINE DcbMove
choose (const DcbPosition *position, guint cardless, DcbRandom *random, int words)
{
  gboolean passes = cardless >> position->turn & 1;

  if (position->step == DCB_STEP_LINE)
    return dcb_move_line (choose_line (position, passes, random, words));
  if (position->step == DCB_STEP_REFILL)
    return dcb_move_refill (dcb_choose_refill (position, random));
  if (passes || dcb_target_is_shielded (position, position->turn))
    return dcb_move_pass ();
  if (!dcb_is_plain_duel (position->rules) && dcb_has_foresight (position, words))
    return dcb_foresee_play (position, random);
  if (position->rules->traits.plain_play ? cards_are_idle (position, words) : board_is_quiet (position, words))
    return dcb_mend_table (position);
  return choose_play (position, words);
}

DCB_HOT DcbMove
dcb_tactics_choose (const DcbPosition *position, guint cardless, DcbRandom *random)
{
  if (position->rules->words == 1)
    return choose (position, cardless, random, 1);
  return choose (position, cardless, random, dcb_rules_words (position->rules));
}

void
dcb_tactics_play_out (DcbPosition *position, guint cardless, DcbRandom *random)
{
  while (position->step != DCB_STEP_OVER)
    {
      DcbMove move = dcb_tactics_choose (position, cardless, random);

      dcb_position_apply (position, &move);
    }
}
