#include "dcb-balance.h"

#include <glib/gi18n.h>

enum
{
  STEP_MICROSECONDS = 300000
};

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
};
/* clang-format on */

static void
seat_players (DcbTrial *trial, const DcbRules *rules, guint64 seed, DcbContestant first, DcbContestant others)
{
  trial->rules = rules;
  trial->seed = seed;
  for (int seat = 0; seat < rules->settings.players; seat++)
    trial->players[seat] = seat % dcb_rules_sides (rules) == 0 ? first : others;
}

DcbBalance *
dcb_balance_new (const DcbRules *rules, DcbLevel level, guint64 seed)
{
  DcbBalance *balance = g_new0 (DcbBalance, 1);
  DcbLevel stronger = MAX (level, DCB_LEVEL_EASY);
  DcbContestant player = { level };

  balance->rules = dcb_rules_ref (rules);
  balance->level = level;
  balance->batch = level < DCB_LEVEL_HARD ? 1024 / (rules->words * rules->words * rules->words) + 4 : 4;
  seat_players (&balance->mirror, rules, seed, player, player);
  seat_players (&balance->skill, rules, seed, (DcbContestant){ stronger }, (DcbContestant){ stronger - 1 });
  seat_players (&balance->cardless, rules, seed, (DcbContestant){ level, TRUE }, player);
  return balance;
}

DcbBalance *
dcb_balance_copy (const DcbBalance *balance)
{
  dcb_rules_ref (balance->rules);
  return g_memdup2 (balance, sizeof *balance);
}

void
dcb_balance_free (DcbBalance *balance)
{
  if (balance != NULL)
    dcb_rules_unref (balance->rules);
  g_free (balance);
}

/* Half as many games, in whole rounds of the seats. */
static gboolean
play_side_trial (DcbTrial *trial, gint64 games, const DcbWork *work)
{
  gint64 repeats = dcb_trial_repeats (trial);

  return dcb_trial_play (trial, trial->tally.games, (games + 2 * repeats - 1) / (2 * repeats) * repeats, work);
}

gboolean
dcb_balance_play (DcbBalance *balance, gint64 games, const DcbWork *work)
{
  gint64 started = g_get_monotonic_time ();
  gint64 more = games - balance->games;
  DcbWorkPart part;

  if (more <= 0)
    return TRUE;
  if (!dcb_trial_play (&balance->mirror, balance->games, games, dcb_work_part (&part, work, 0, 0.5)) ||
      !play_side_trial (&balance->skill, games, dcb_work_part (&part, work, 0.5, 0.75)) ||
      (dcb_rules_have_cards (balance->rules) &&
       !play_side_trial (&balance->cardless, games, dcb_work_part (&part, work, 0.75, 1))))
    return FALSE;
  balance->games = games;
  balance->batch = CLAMP (more * STEP_MICROSECONDS / (g_get_monotonic_time () - started + 1), 2, 16 * more);
  return TRUE;
}

gint64
dcb_balance_next_step (const DcbBalance *balance)
{
  return balance->games + balance->batch;
}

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

const DcbTrial *
dcb_balance_trial (const DcbBalance *balance, DcbMeasure measure)
{
  if (measure == DCB_MEASURE_SKILL)
    return &balance->skill;
  return measure == DCB_MEASURE_CARDLESS ? &balance->cardless : &balance->mirror;
}

DcbFigure
dcb_trial_measure (const DcbTrial *trial, DcbMeasure measure)
{
  int card;

  switch (measure)
    {
    case DCB_MEASURE_FIRST_PLAYER:
      return dcb_trial_order_wins (trial, 0);
    case DCB_MEASURE_BEST_SEAT:
      return dcb_trial_order_wins (trial, dcb_trial_best_order (trial));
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
    default:
      return dcb_trial_mean (trial, DCB_SPREAD_LEAD_CHANGES);
    }
}
