#include "dcb-measures.h"

#include <glib/gi18n.h>

/* clang-format off */
static const struct
{
  const char *id, *name, *help;
} measures[DCB_N_MEASURES] = {
  { "first_player", N_("First player wins"), N_("The share of decided games that go to whoever starts") },
  { "two_forces", N_("Two extra forces win"), N_("The share of decided games won by a side that was dealt exactly two more forces than any other") },
  { "more_forces", N_("More forces win"), N_("The share of decided games won by the side that was dealt most forces") },
  { "without_force", N_("No force wins"), N_("The share of decided games won by the only player who was dealt no force") },
  { "skill", N_("Stronger player scores"), N_("The score of one side against the level below, on the same deals from every seat") },
  { "cardless", N_("No cards scores"), N_("The score of a side that never plays a card against equals who do") },
  { "least_used", N_("Least used card"), N_("How often the kind of card that is used least is played in a set that stands") },
  { "ties", N_("Ties"), N_("The share of games in which the best score is shared") },
  { "margin", N_("Winning margin"), N_("The mean number of points between the winner and the next") },
  { "turns", N_("Turns"), N_("The mean number of turns in a game") },
  { "lead_changes", N_("Lead changes"), N_("The mean number of times that the lead passes to another side") },
  { "best_seat", N_("Best seat wins"), N_("The share of decided games won by whichever place in the turn order wins most") },
  { "worst_seat", N_("Worst seat wins"), N_("The share of decided games won by whichever place in the turn order wins least") },
  { "routs", N_("Routs"), N_("The share of games that are won by far: between two sides, with at least three quarters of all points") },
  { "comebacks", N_("Comebacks"), N_("The share of games won by a side that was once behind by a tenth of all points") },
  { "settled", N_("Winner settled"), N_("The share of the boxes that have fallen when the winner takes the lead for good") },
  { "quiet_opening", N_("Quiet opening"), N_("The share of the lines that are drawn before a box falls, or cards put one at stake") },
  { "longest_turn", N_("Longest turn"), N_("The mean number of lines in a game’s longest turn") },
  { "cards_played", N_("Cards played"), N_("The share of the cards that come into a hand and are played") },
  { "choice", N_("Real choices"), N_("The share of turns with a choice that can go wrong: of cards while a box is open, or of lines that are mostly unsafe") },
  { "early_cards", N_("Early cards"), N_("The share of games in which cards put a box at stake within the first quarter of the lines") },
};
/* clang-format on */

const char *
dcb_measure_id (DcbMeasure measure)
{
  return measures[measure].id;
}

const char *
dcb_measure_name (DcbMeasure measure)
{
  return _ (measures[measure].name);
}

const char *
dcb_measure_help (DcbMeasure measure)
{
  return _ (measures[measure].help);
}

DcbFigure
dcb_trial_measure (const DcbTrial *trial, DcbMeasure measure)
{
  const DcbDrama *drama = &trial->tally.drama;
  int card;

  switch (measure)
    {
    case DCB_MEASURE_FIRST_PLAYER:
      return dcb_trial_order_wins (trial, 0);
    case DCB_MEASURE_BEST_SEAT:
      return dcb_trial_order_wins (trial, dcb_trial_best_order (trial));
    case DCB_MEASURE_WORST_SEAT:
      return dcb_trial_order_wins (trial, dcb_trial_worst_order (trial));
    case DCB_MEASURE_TWO_FORCES:
      return dcb_trial_force_lead_wins (trial, 2);
    case DCB_MEASURE_MORE_FORCES:
      return dcb_trial_force_lead_wins (trial, 0);
    case DCB_MEASURE_WITHOUT_FORCE:
      return dcb_trial_without_force_wins (trial);
    case DCB_MEASURE_SKILL:
    case DCB_MEASURE_CARDLESS:
      return dcb_trial_score (trial, 0);
    case DCB_MEASURE_LEAST_USED:
      card = dcb_trial_least_used_card (trial);
      return card >= 0 ? dcb_trial_card_fate (trial, card, DCB_FATE_STOOD) : dcb_figure_share (0, 0, 1);
    case DCB_MEASURE_TIES:
      return dcb_trial_ties (trial);
    case DCB_MEASURE_MARGIN:
      return dcb_trial_mean (trial, DCB_SPREAD_MARGIN);
    case DCB_MEASURE_TURNS:
      return dcb_trial_mean (trial, DCB_SPREAD_TURNS);
    case DCB_MEASURE_LEAD_CHANGES:
      return dcb_trial_mean (trial, DCB_SPREAD_LEAD_CHANGES);
    case DCB_MEASURE_ROUTS:
      return dcb_trial_drama_share (trial, drama->routs);
    case DCB_MEASURE_COMEBACKS:
      return dcb_trial_drama_share (trial, drama->comebacks);
    case DCB_MEASURE_SETTLED:
      return dcb_trial_ratio (trial, DCB_RATIO_SETTLED);
    case DCB_MEASURE_QUIET_OPENING:
      return dcb_trial_ratio (trial, DCB_RATIO_QUIET);
    case DCB_MEASURE_LONGEST_TURN:
      return dcb_trial_ratio (trial, DCB_RATIO_LONGEST_TURN);
    case DCB_MEASURE_CARDS_PLAYED:
      return dcb_trial_cards_played (trial);
    case DCB_MEASURE_CHOICE:
      return dcb_trial_ratio (trial, DCB_RATIO_CHOICE);
    default:
      return dcb_rules_have_cards (trial->rules) ? dcb_trial_drama_share (trial, drama->early_cards)
                                                 : dcb_figure_share (0, 0, 1);
    }
}
