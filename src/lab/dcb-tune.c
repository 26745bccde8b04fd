#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-library.h"
#include "dcb-tune-stages.h"

enum
{
  FINALISTS = 8,
  SIMPLE = 2, /* the best points with up to so many changes are finalists too */
  FEWEST_GAMES = 12,
  CONFIRM_TIMES = 2, /* and twice that while a goal is borderline */
  LONGEST_STEM = 200,
};

DcbLook
dcb_tune_look (const DcbTuneOptions *options, DcbTuneStage stage, double part)
{
  DcbRandom fresh = dcb_random_stream (options->seed, stage);

  return (DcbLook){ options->level, stage == DCB_STAGE_SEARCH ? options->seed : dcb_random_next (&fresh),
                    MAX (MIN (FEWEST_GAMES, options->games), (gint64) (part * (double) options->games)) };
}

DcbLook
dcb_tune_scouting_look (const DcbTuneOptions *options, double part)
{
  DcbTuneOptions faster = DCB_TUNE_DEFAULTS;

  faster.seed = options->seed;
  return dcb_tune_look (options->level > faster.level ? &faster : options, DCB_STAGE_SEARCH, part);
}

static void
reason_free (gpointer reason)
{
  g_free (((DcbReason *) reason)->text);
  g_free (((DcbReason *) reason)->purpose);
  g_free (reason);
}

static void
candidate_free (gpointer data)
{
  DcbCandidate *candidate = data;

  dcb_variant_free (candidate->variant);
  dcb_balance_free (candidate->balance);
  g_ptr_array_unref (candidate->reasons);
  g_free (candidate);
}

static char *
describe_purpose (DcbGoal serves)
{
  if (serves == DCB_N_DEMANDS)
    return g_strdup (_ ("needed by the other changes"));
  /* Translators: the goal that a change is for, such as “Close games”. */
  return g_strdup_printf (_ ("for “%s”"), dcb_goal_name (serves));
}

/* Takes the balance. `serves` may be NULL. */
static DcbCandidate *
candidate_new (const DcbKnobs *knobs, const DcbTunePoint *point, const DcbGoal *serves, DcbBalance *balance)
{
  DcbCandidate candidate = { dcb_variant_copy (balance->rules->variant), balance, dcb_balance_score (balance),
                             g_ptr_array_new_with_free_func (reason_free) };

  for (int i = 0; i < knobs->count; i++)
    if (point->turns[i] != 0)
      {
        DcbReason reason = { dcb_knob_describe (&knobs->knobs[i], knobs->base->variant, candidate.variant),
                             serves != NULL ? describe_purpose (serves[i]) : NULL };

        g_ptr_array_add (candidate.reasons, g_memdup2 (&reason, sizeof reason));
      }
  return g_memdup2 (&candidate, sizeof candidate);
}

static gboolean
is_borderline (const DcbTuning *tuning, const DcbBalance *balance)
{
  DcbScore score = dcb_balance_score (balance);

  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    if (tuning->judged[goal] && score.goals[goal].standing == DCB_STANDING_BORDERLINE)
      return TRUE;
  return FALSE;
}

static DcbCandidate *
play_candidate (const DcbTuning *tuning, DcbJudge *judge, const DcbTuneOptions *options, DcbTunePoint point)
{
  g_autoptr (DcbRules) rules = dcb_knobs_compile (judge->knobs, &point);
  DcbBalance *balance = dcb_judge_play (judge, rules, dcb_tune_look (options, DCB_STAGE_CONFIRM, CONFIRM_TIMES));
  DcbGoal serves[DCB_MAX_KNOBS] = { 0 };
  DcbCandidate *candidate;

  if (is_borderline (tuning, balance))
    dcb_judge_play_on (judge, balance, 2 * balance->games);
  /* It has been pruned, so this plays nothing and only recalls what each change is for. */
  dcb_tune_prune (judge, options, &point, serves);
  candidate = candidate_new (judge->knobs, &point, serves, balance);
  candidate->cost = dcb_judge_total (judge, &candidate->score).cost + dcb_judge_price (judge, &point);
  return candidate;
}

static int
best_first (gconstpointer a, gconstpointer b)
{
  double gap = (*(DcbCandidate *const *) a)->cost - (*(DcbCandidate *const *) b)->cost;

  return (gap > 0) - (gap < 0);
}

/* The best of several kinds, and the best of the simplest, each without its idle changes. */
static GArray *
list_finalists (DcbJudge *judge, const DcbTuneOptions *options, GArray *better)
{
  g_autoptr (GArray) chosen = dcb_runners_pick (judge->knobs, better, FINALISTS);
  GArray *finalists = g_array_new (FALSE, FALSE, sizeof (DcbRunner));
  DcbLook look = dcb_tune_look (options, DCB_STAGE_PRUNE, DCB_GLANCE);
  DcbGoal serves[DCB_MAX_KNOBS] = { 0 };

  for (int i = 0, most = SIMPLE; i < (int) better->len && most > 0; i++)
    if (dcb_tune_point_count_changes (&g_array_index (better, DcbRunner, i).point) <= most)
      {
        g_array_append_val (chosen, g_array_index (better, DcbRunner, i));
        most = dcb_tune_point_count_changes (&g_array_index (better, DcbRunner, i).point) - 1;
      }
  for (guint i = 0; i < chosen->len; i++)
    {
      DcbRunner runner = g_array_index (chosen, DcbRunner, i);

      dcb_tune_prune (judge, options, &runner.point, serves);
      if (dcb_tune_point_count_changes (&runner.point) == 0 || dcb_runners_have (finalists, &runner.point))
        continue;
      runner.cost = dcb_judge_total (judge, dcb_judge_score (judge, &runner.point, look)).cost +
                    dcb_judge_price (judge, &runner.point);
      g_array_append_val (finalists, runner);
    }
  return finalists;
}

static gboolean
is_confirmed (const DcbJudge *judge, const DcbCandidate *candidate, const DcbCandidate *before)
{
  return dcb_balance_cards_matter (candidate->balance) &&
         dcb_judge_is_measurably_better (judge, &candidate->score, &before->score, 0);
}

/* The finalists were chosen by their figures, so only yet another seed can tell how good they are. */
static DcbTuneOutcome
confirm (DcbTuning *tuning, DcbJudge *judge, const DcbTuneOptions *options, GArray *finalists)
{
  g_autoptr (GArray) picked = dcb_runners_pick (judge->knobs, finalists, DCB_MAX_CANDIDATES);
  g_autoptr (GPtrArray) failed = g_ptr_array_new_with_free_func (candidate_free);

  dcb_judge_expect (judge, 0.7, 0.95, 2.0 * CONFIRM_TIMES * (double) options->games * (picked->len + 1));
  tuning->before = play_candidate (tuning, judge, options, (DcbTunePoint){ 0 });
  for (guint i = 0; i < picked->len; i++)
    {
      DcbCandidate *candidate = play_candidate (tuning, judge, options, g_array_index (picked, DcbRunner, i).point);

      g_ptr_array_add (is_confirmed (judge, candidate, tuning->before) ? tuning->candidates : failed, candidate);
    }
  g_ptr_array_sort (tuning->candidates, best_first);
  if (tuning->candidates->len > 0)
    return DCB_TUNE_CONFIRMED;
  if (failed->len == 0)
    return DCB_TUNE_UNCHANGED;
  g_ptr_array_add (tuning->candidates, g_ptr_array_steal_index (failed, 0));
  return DCB_TUNE_UNCONFIRMED;
}

static void
fall_back_on_the_search (DcbTuning *tuning, const DcbKnobs *knobs, DcbSearched *searched)
{
  tuning->outcome = DCB_TUNE_STOPPED;
  g_clear_pointer (&tuning->before, candidate_free);
  tuning->before = candidate_new (knobs, &(DcbTunePoint){ 0 }, NULL, g_steal_pointer (&searched->base));
  g_ptr_array_set_size (tuning->candidates, 0);
  if (searched->leading != NULL)
    g_ptr_array_add (tuning->candidates,
                     candidate_new (knobs, &searched->leader, NULL, g_steal_pointer (&searched->leading)));
}

static void
name_candidate (DcbCandidate *candidate, const DcbVariant *base, guint number)
{
  const char *whole = dcb_variant_display_name (base);
  g_autofree char *stem = g_utf8_substring (whole, 0, MIN (LONGEST_STEM, g_utf8_strlen (whole, -1)));
  g_autofree char *name =
      number == 1 ? g_strdup_printf (_ ("%s, Tuned"), stem) : g_strdup_printf (_ ("%s, Tuned %u"), stem, number);
  g_autoptr (GString) description = g_string_new (NULL);

  for (guint i = 0; i < candidate->reasons->len; i++)
    g_string_append_printf (description, "%s%s", i > 0 ? "\n" : "", ((DcbReason *) candidate->reasons->pdata[i])->text);
  dcb_variant_set_name (candidate->variant, name);
  dcb_variant_set_description (candidate->variant, description->str);
}

gboolean
dcb_tune_check (const DcbRules *rules, const DcbTuneOptions *options, GError **error)
{
  g_autoptr (DcbKnobs) knobs = dcb_knobs_new (rules, &options->locks);
  double asked = 0, applying = 0;

  for (int goal = 0; goal < DCB_GOAL_FEW_CHANGES; goal++)
    {
      asked += options->weights[goal];
      applying += dcb_goal_applies (goal, rules) ? options->weights[goal] : 0;
    }
  if (asked == 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("tuning needs a goal other than few changes"));
  if (applying == 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("these goals are all about cards, and this variant has none"));
  if (knobs->count == 0 && !dcb_rules_have_cards (rules))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("this variant has no deck to tune: unlock a setting that bears on play without cards"));
  if (knobs->count == 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("everything is locked, so there is nothing to tune"));
  return options->games >= 1 || dcb_fail (error, DCB_ERROR_INVALID, _ ("tuning needs at least one game"));
}

DcbTuning *
dcb_tune (const DcbRules *rules, const DcbTuneOptions *options, const DcbWork *work, GError **error)
{
  g_autoptr (DcbJudge) judge = NULL;
  g_autoptr (DcbSearched) searched = NULL;
  g_autoptr (GArray) finalists = NULL;
  DcbTuning *tuning;

  if (!dcb_tune_check (rules, options, error))
    return NULL;
  judge = dcb_judge_new (rules, options, work);
  tuning = g_new0 (DcbTuning, 1);
  tuning->candidates = g_ptr_array_new_with_free_func (candidate_free);
  tuning->shortfalls = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_shortfall_free);
  for (int goal = 0; goal < DCB_GOAL_SOME_SKILL; goal++)
    tuning->judged[goal] = judge->weights[goal] > 0 && goal != DCB_GOAL_FEW_CHANGES;
  dcb_judge_expect (judge, 0, 0.5, 60.0 * (double) options->games);
  searched = dcb_tune_search (judge, options);
  dcb_judge_expect (judge, 0.5, 0.7, 35.0 * (double) options->games);
  finalists = list_finalists (judge, options, searched->better);
  tuning->outcome = confirm (tuning, judge, options, finalists);
  if (dcb_work_is_stopped (work))
    fall_back_on_the_search (tuning, judge->knobs, searched);
  else
    dcb_tune_find_shortfalls (tuning, judge, options, searched);
  for (guint i = 0; i < tuning->candidates->len; i++)
    name_candidate (tuning->candidates->pdata[i], rules->variant, i + 1);
  tuning->tried = searched->tried;
  tuning->games = judge->games;
  return tuning;
}

void
dcb_tuning_free (DcbTuning *tuning)
{
  if (tuning == NULL)
    return;
  candidate_free (tuning->before);
  g_ptr_array_unref (tuning->candidates);
  g_ptr_array_unref (tuning->shortfalls);
  g_free (tuning);
}

const DcbCandidate *
dcb_tuning_candidate (const DcbTuning *tuning, int number)
{
  if (number < 0 || number > (int) tuning->candidates->len)
    return NULL;
  return number > 0 ? tuning->candidates->pdata[number - 1] : tuning->before;
}

const DcbCandidate *
dcb_tuning_best (const DcbTuning *tuning)
{
  return dcb_tuning_candidate (tuning, tuning->candidates->len > 0);
}
