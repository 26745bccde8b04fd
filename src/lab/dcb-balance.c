#include "dcb-balance.h"

enum
{
  STEP_MICROSECONDS = 300000
};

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
  balance->batch = level < DCB_LEVEL_HARD ? 256 / (rules->words * rules->words * rules->words) + 4 : 4;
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

void
dcb_balance_rename (DcbBalance *balance, const DcbRules *rules)
{
  DcbRules *former = balance->rules;

  balance->rules = dcb_rules_ref (rules);
  balance->mirror.rules = balance->skill.rules = balance->cardless.rules = rules;
  dcb_rules_unref (former);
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

gboolean
dcb_balance_step (DcbBalance *balance, DcbBalance *rival, gint64 games, const DcbWork *work)
{
  gint64 batch = rival != NULL ? MIN (balance->batch, rival->batch) : balance->batch;
  gint64 next = MIN (games, balance->games + batch + balance->games / 3);
  double from = (double) balance->games / (double) games, to = (double) next / (double) games;
  double middle = rival != NULL ? (from + to) / 2 : to;
  DcbWorkPart part;

  return dcb_balance_play (balance, next, dcb_work_part (&part, work, from, middle)) &&
         (rival == NULL || dcb_balance_play (rival, next, dcb_work_part (&part, work, middle, to)));
}

const DcbTrial *
dcb_balance_trial (const DcbBalance *balance, DcbMeasure measure)
{
  if (measure == DCB_MEASURE_SKILL)
    return &balance->skill;
  return measure == DCB_MEASURE_CARDLESS ? &balance->cardless : &balance->mirror;
}
