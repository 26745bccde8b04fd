/* Says which goals a tuning could not meet, and looks behind the locks for what would help. */
#include <glib/gi18n.h>

#include "dcb-tune-stages.h"

enum
{
  SHORTLIST = 3,
  FEWEST_GAMES = 100 /* with fewer, the search is blind, and its failure says nothing */
};

static const double GLANCE = 1.0 / 32, LOOK = 1.0 / 2;
static const double MEASURABLE = 3;    /* standard errors */
static const double OTHER_GOALS = 0.3; /* their weight, beside the one that is missed */

void
dcb_shortfall_free (DcbShortfall *shortfall)
{
  g_free (shortfall->unlock);
  g_free (shortfall->unlock_label);
  g_free (shortfall->headline);
  g_free (shortfall->advice);
  g_free (shortfall);
}

static gboolean
is_missed_by_all (const DcbTuning *tuning, DcbGoal goal)
{
  gboolean missed = tuning->judged[goal] && dcb_tuning_best (tuning)->score.goals[goal].standing == DCB_STANDING_MISSED;

  for (guint i = 0; i < tuning->candidates->len; i++)
    missed &= ((DcbCandidate *) tuning->candidates->pdata[i])->score.goals[goal].standing == DCB_STANDING_MISSED;
  return missed;
}

/* Each value of each knob that the designer has locked. */
static GArray *
list_locked_steps (DcbJudge *unlocked, const DcbLocks *locks)
{
  GArray *runners = g_array_new (FALSE, FALSE, sizeof (DcbRunner));

  for (int i = 0; i < unlocked->knobs->count; i++)
    {
      const DcbKnob *knob = &unlocked->knobs->knobs[i];
      g_autofree char *key = dcb_knob_key (knob, unlocked->knobs->base->variant);

      for (int notch = 0; notch < knob->n_values && !dcb_locks_allow (locks, unlocked->knobs->base->variant, key);
           notch++)
        {
          DcbRunner runner = { 0 };

          runner.point.turns[i] = (gint8) (notch - knob->home);
          if (dcb_judge_admit (unlocked, &runner.point) && runner.point.turns[i] != 0)
            g_array_append_val (runners, runner);
        }
    }
  return runners;
}

static void
advise_step (DcbShortfall *shortfall, DcbJudge *unlocked, DcbTunePoint point, gboolean meets)
{
  const DcbVariant *best = unlocked->knobs->base->variant;
  g_autoptr (DcbRules) rules = dcb_knobs_compile (unlocked->knobs, &point);
  const DcbKnob *knob = unlocked->knobs->knobs;
  g_autofree char *change = NULL;

  while (point.turns[knob - unlocked->knobs->knobs] == 0)
    knob++;
  change = dcb_knob_describe (knob, best, rules->variant);
  shortfall->unlock = dcb_knob_key (knob, best);
  shortfall->unlock_label = dcb_knob_label (knob, best);
  /* Translators: a setting, and a change such as “Random Opening: Off → 24”. */
  shortfall->advice = g_strdup_printf (meets ? _ ("Unlock “%s”: with “%s” the goal is met.")
                                             : _ ("Unlock “%s”: with “%s” the goal comes closer."),
                                       shortfall->unlock_label, change);
}

static void
look_behind_the_locks (DcbShortfall *shortfall, DcbJudge *unlocked, const DcbJudge *judge,
                       const DcbTuneOptions *options)
{
  g_autoptr (GArray) runners = list_locked_steps (unlocked, &options->locks);
  DcbLook look = dcb_tune_scouting_look (options, LOOK);
  DcbGoalScore now;

  if (runners->len == 0)
    return;
  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    unlocked->weights[goal] = goal == (int) shortfall->goal ? 1 : OTHER_GOALS * MIN (1, judge->weights[goal]);
  dcb_runners_sift (unlocked, runners, dcb_tune_scouting_look (options, GLANCE), runners->len);
  now = dcb_judge_score (unlocked, &(DcbTunePoint){ 0 }, look)->goals[shortfall->goal];
  for (guint i = 0, looked = 0; i < runners->len && looked < SHORTLIST && shortfall->advice == NULL; i++)
    {
      const DcbTunePoint *point = &g_array_index (runners, DcbRunner, i).point;
      DcbGoalScore then =
          dcb_judge_score (unlocked, point, dcb_tune_scouting_look (options, GLANCE))->goals[shortfall->goal];

      if (then.cost > now.cost - MIN (1, now.cost / 4))
        continue;
      looked++;
      then = dcb_judge_score (unlocked, point, look)->goals[shortfall->goal];
      if (now.cost - then.cost > MEASURABLE * sqrt (now.variance + then.variance))
        advise_step (shortfall, unlocked, *point, then.standing == DCB_STANDING_MET);
    }
}

static const char *
advise_otherwise (const DcbLocks *locks, const DcbVariant *variant, gboolean met_alone)
{
  if (met_alone)
    return _ ("Ask for fewer goals, or unlock more.");
  if (dcb_locks_allow (locks, variant, "rules") && dcb_locks_allow (locks, variant, "deck"))
    return _ ("Every card and rule of play is unlocked already. Another board may do better.");
  return _ ("No single change to a locked card or rule of play comes closer.");
}

void
dcb_tune_find_shortfalls (DcbTuning *tuning, DcbJudge *judge, const DcbTuneOptions *options,
                          const DcbSearched *searched)
{
  const DcbRules *best = dcb_tuning_best (tuning)->balance->rules;
  DcbTuneOptions wide = *options;
  g_autoptr (DcbJudge) unlocked = NULL;

  dcb_locks_set (&wide.locks, best->variant, "rules", FALSE);
  dcb_locks_set (&wide.locks, best->variant, "deck", FALSE);
  unlocked = dcb_judge_new (best, &wide, judge->work);
  dcb_judge_expect (unlocked, judge->until, 1, 6.0 * (double) options->games);
  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    if (is_missed_by_all (tuning, goal))
      {
        DcbShortfall shortfall = { goal };
        gboolean blind = options->games < FEWEST_GAMES;

        shortfall.headline = g_strdup_printf (
            blind                 ? _ ("Too few games were played to tell whether “%s” can be met.")
            : searched->met[goal] ? _ ("Under these locks, “%s” could only be met at the cost of other goals.")
                                  : _ ("“%s” could not be met under these locks."),
            dcb_goal_name (goal));
        if (!blind)
          look_behind_the_locks (&shortfall, unlocked, judge, options);
        if (shortfall.advice == NULL)
          shortfall.advice = g_strdup (blind ? _ ("Ask for more games.")
                                             : advise_otherwise (&options->locks, best->variant, searched->met[goal]));
        g_ptr_array_add (tuning->shortfalls, g_memdup2 (&shortfall, sizeof shortfall));
      }
  judge->games += unlocked->games;
}
