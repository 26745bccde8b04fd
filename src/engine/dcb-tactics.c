/* The medium player's rules of thumb. */
#include "dcb-tactics.h"

#include "dcb-card-choice.h"
#include "dcb-control.h"
#include "dcb-threats.h"
#include "dcb-weighing.h"

/* Set by matches between medium players. Prices are in points of margin. */
static const double FREE_BAR_SHARE = 1.8; /* of a bar's price, where limits bar without a force and so are plentiful */
static const double LIMIT_PRICE = 1;      /* where they need one */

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

/* The lines that open the longest run from which the target can then be barred, if it beats `least` boxes. */
DCB_INLINE void
find_bait (const DcbPosition *position, const DcbSurvey *survey, int least, DcbLines *lines, int words)
{
  DcbLines unvisited;
  DcbRun run = { 0 };

  dcb_lines_minus (&unvisited, &position->legal, &survey->free, words);
  while (dcb_survey_next_run (survey, &unvisited, &run, words))
    {
      dcb_lines_and (&run.lines, &run.lines, &position->legal, words);
      if (run.length > least && dcb_keep_barrable (position, &run.lines, words))
        {
          least = run.length;
          dcb_lines_copy (lines, &run.lines, words);
        }
    }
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
        find_bait (position, &survey, MAX (cost, (int) (price / 2) - survey.offer), &lines, words);
    }
  return dcb_lines_pick (&lines, random, words);
}

DCB_INLINE DcbLine
choose_line (const DcbPosition *position, gboolean cardless, DcbRandom *random, int words)
{
  DcbLines claims, lines;

  dcb_position_claims (position, &claims, words);
  if (dcb_needs_weighing (position, &claims, words))
    return dcb_weigh_choose_line (position, cardless, random);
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

/* What the target is kept from goes to the player after it, which helps only if that one has fewer boxes. */
DCB_INLINE gboolean
bar_helps_third_side (const DcbPosition *position)
{
  int target = dcb_rules_next_seat (position->rules, position->turn);
  int heir = dcb_rules_next_seat (position->rules, target);

  return position->rules->settings.surrender != DCB_SURRENDER_FORFEIT &&
         dcb_position_team_score (position, heir) >= dcb_position_team_score (position, target);
}

/* Whether no play could cost the target a box, as far as a glance can tell. Most turns end here. */
DCB_INLINE gboolean
cards_are_idle (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  DcbLines claims, safe;

  dcb_position_claims (position, &claims, words);
  if (dcb_rules_sides (rules) > 2 && (!dcb_lines_any (&claims, words) || bar_helps_third_side (position)))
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
  gboolean needs_force = dcb_bar_needs_force (rules);
  DcbMove best = dcb_move_pass ();
  double best_gain, force_price, card_price;
  DcbScales scales;
  DcbSurvey survey;

  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  dcb_scales_init (&scales, position);
  best_gain = dcb_judge_loss (&scales, &survey, &best, &survey.undrawn, words);
  card_price = needs_force
                   ? LIMIT_PRICE
                   : FREE_BAR_SHARE * dcb_price_of_bar (position, &survey, owner->n_table + owner->n_hand, words) + 0.1;
  force_price =
      needs_force ? dcb_price_of_bar (position, &survey, dcb_seat_forces (position, position->turn), words) : 0.1;
  for (guint chosen = 1; chosen < 1U << owner->n_table; chosen++)
    {
      DcbMove play = dcb_move_play_from (owner->table, chosen);

      for (; play.n_cards <= rules->settings.max_play && play.backed <= can_back; play.backed++)
        {
          double price = card_price * (2 * play.n_cards - 1) + force_price * dcb_play_forces (&play);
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
