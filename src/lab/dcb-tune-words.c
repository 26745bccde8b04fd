#include "dcb-tune-words.h"

#include <glib/gi18n.h>

#include "dcb-aims.h"

const char *
dcb_tune_outcome_id (DcbTuneOutcome outcome)
{
  static const char *const ids[] = { "confirmed", "unconfirmed", "unchanged", "stopped" };

  return ids[outcome];
}

static int
count_goals (const DcbTuning *tuning, const DcbCandidate *candidate, DcbGoalStanding worst)
{
  int count = 0;

  for (int goal = 0; goal < DCB_N_GOALS; goal++)
    count += tuning->judged[goal] && candidate->score.goals[goal].standing <= worst;
  return count;
}

static const char *
describe_failure (const DcbTuning *tuning)
{
  const DcbCandidate *best = dcb_tuning_best (tuning);

  if (tuning->outcome == DCB_TUNE_STOPPED)
    return tuning->candidates->len > 0
               ? _ ("The search was stopped. These are the best changes so far, not confirmed in new games.")
               : _ ("The search was stopped before it had found anything better.");
  if (tuning->outcome == DCB_TUNE_UNCONFIRMED)
    return dcb_balance_cards_matter (best->balance)
               ? _ ("These changes did well in the search, but new games did not bear that out.")
               : _ ("These changes came closest, but with them the cards hardly matter.");
  if (count_goals (tuning, best, DCB_STANDING_MET) == count_goals (tuning, best, DCB_STANDING_MISSED))
    return _ ("The variant meets these goals already, and no change is worth making.");
  return _ ("No change that was tried comes measurably closer to the goals.");
}

char *
dcb_tuning_headline (const DcbTuning *tuning)
{
  guint count = tuning->candidates->len;

  if (tuning->outcome != DCB_TUNE_CONFIRMED)
    return g_strdup (describe_failure (tuning));
  return g_strdup_printf (ngettext ("%u candidate comes closer to the goals, and new games confirm it.",
                                    "%u candidates come closer to the goals, and new games confirm it.", count),
                          count);
}

static gint64
count_fewest_games (const DcbTuning *tuning)
{
  gint64 games = tuning->before->balance->games;

  for (guint i = 0; i < tuning->candidates->len; i++)
    games = MIN (games, ((DcbCandidate *) tuning->candidates->pdata[i])->balance->games);
  return games;
}

char *
dcb_tuning_describe_effort (const DcbTuning *tuning)
{
  gint64 games = count_fewest_games (tuning);
  g_autofree char *tried =
      g_strdup_printf (ngettext ("%d variant was tried.", "%d variants were tried.", tuning->tried), tuning->tried);
  g_autofree char *source =
      g_strdup_printf (ngettext ("The figures are of at least %.0f game each, at the level %s.",
                                 "The figures are of at least %.0f games each, at the level %s.", games),
                       (double) games, dcb_level_name (tuning->before->balance->level));

  return g_strjoin (" ", tried, games > 0 ? source : NULL, NULL);
}

char *
dcb_tuning_describe_goals (const DcbTuning *tuning, const DcbCandidate *candidate)
{
  int all = count_goals (tuning, candidate, DCB_STANDING_MISSED);

  return g_strdup_printf (ngettext ("Meets %d of %d goal", "Meets %d of %d goals", all),
                          count_goals (tuning, candidate, DCB_STANDING_MET), all);
}

const char *
dcb_candidate_say_without_figure (const DcbCandidate *candidate, DcbGoal goal)
{
  const DcbBalance *balance = candidate->balance;
  DcbMeasure measure = dcb_goal_measure (goal, balance);

  if (measure != DCB_MEASURE_MORE_FORCES || balance->games == 0 ||
      dcb_aim_sure_miss (dcb_measure_aim (measure, balance->rules), dcb_balance_measure (balance, measure)) > 0)
    return NULL;
  if (candidate->score.goals[goal].standing == DCB_STANDING_MISSED)
    return _ ("The cards dealt sway the score");
  return dcb_trial_top_force_lead (&balance->mirror) == 0 ? _ ("Nobody gets more forces") : NULL;
}
