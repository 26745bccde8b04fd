#include "dcb-tune-judge.h"

/* In units of cost. Any change has the least price, for each unit of the lightest goal's weight; the others are for
 * each unit of the weight of few changes. */
static const double LEAST_PRICE = 0.1, CHANGE_PRICE = 0.15, COPY_PRICE = 0.004;

/* What holds unasked weighs this much more than the heaviest goal. */
static const double GUARD_WEIGHT = 3;

/* In standard errors. One goal of many leads by chance more easily than their sum. */
static const double MEASURABLE = 2.5, MEASURABLE_ALONE = 3, LIKELY = 1;

typedef struct
{
  DcbScore score;
  gboolean whole;
} Memory;

DcbJudge *
dcb_judge_new (const DcbRules *base, const DcbTuneOptions *options, const DcbWork *work)
{
  DcbJudge *judge = g_new0 (DcbJudge, 1);
  double heaviest = 0;

  judge->knobs = dcb_knobs_new (base, &options->locks);
  judge->work = work;
  judge->scores = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    if (dcb_goal_applies (goal, base))
      {
        judge->weights[goal] = goal < DCB_N_GOALS ? options->weights[goal] : GUARD_WEIGHT * heaviest;
        heaviest = fmax (heaviest, goal < DCB_GOAL_FEW_CHANGES ? judge->weights[goal] : 0);
      }
  return judge;
}

void
dcb_judge_free (DcbJudge *judge)
{
  dcb_knobs_free (judge->knobs);
  g_hash_table_unref (judge->scores);
  g_free (judge);
}

void
dcb_judge_expect (DcbJudge *judge, double from, double until, double games)
{
  judge->done = fmax (judge->done, from);
  judge->until = until;
  judge->progress_per_game = 2 / games;
}

/* Nobody knows how many games a stage will take, so the progress slows down as it nears the stage's end. */
static const DcbWork *
work_for (DcbJudge *judge, DcbWorkPart *part, gint64 games)
{
  double from = judge->done;

  judge->games += games;
  judge->done += fmax (0, judge->until - from) * -expm1 (-judge->progress_per_game * (double) games);
  return dcb_work_part (part, judge->work, from, judge->done);
}

gboolean
dcb_judge_admit (DcbJudge *judge, DcbTunePoint *point)
{
  g_autoptr (DcbRules) rules = dcb_knobs_compile (judge->knobs, point);

  return rules != NULL;
}

/* A balance is too large to keep for every point, so each use starts a new one. */
static DcbBalance *
begin_balance (DcbJudge *judge, DcbTunePoint point, DcbLook look)
{
  g_autoptr (DcbRules) rules = dcb_knobs_compile (judge->knobs, &point);

  return dcb_balance_new (rules, look.level, look.seed);
}

static void
add_trial (DcbJudge *judge, Memory *memory, DcbBalance *balance, DcbTrial *trial, gint64 games)
{
  gint64 repeats = dcb_trial_repeats (trial);
  gint64 whole_rounds = (games + repeats - 1) / repeats * repeats;
  DcbWorkPart part;

  dcb_trial_play (trial, 0, whole_rounds, work_for (judge, &part, whole_rounds));
  dcb_score_add_trial (&memory->score, balance, trial);
}

static Memory *
recall (DcbJudge *judge, const DcbTunePoint *point, DcbLook look)
{
  guint64 numbers[] = { look.level, look.seed, look.games };
  GByteArray *name = g_byte_array_append (g_byte_array_new (), (const guint8 *) point, sizeof *point);
  g_autoptr (GBytes) key = g_byte_array_free_to_bytes (g_byte_array_append (name, (guint8 *) numbers, sizeof numbers));
  Memory *memory = g_hash_table_lookup (judge->scores, key);
  g_autoptr (DcbBalance) balance = NULL;

  if (memory != NULL)
    return memory;
  memory = g_new0 (Memory, 1);
  g_hash_table_insert (judge->scores, g_steal_pointer (&key), memory);
  if (dcb_work_is_stopped (judge->work))
    return memory;
  balance = begin_balance (judge, *point, look);
  add_trial (judge, memory, balance, &balance->mirror, look.games);
  return memory;
}

const DcbScore *
dcb_judge_score_mirror (DcbJudge *judge, const DcbTunePoint *point, DcbLook look)
{
  return &recall (judge, point, look)->score;
}

const DcbScore *
dcb_judge_score (DcbJudge *judge, const DcbTunePoint *point, DcbLook look)
{
  Memory *memory = recall (judge, point, look);
  g_autoptr (DcbBalance) balance = NULL;

  if (memory->whole || dcb_work_is_stopped (judge->work))
    return &memory->score;
  memory->whole = TRUE;
  balance = begin_balance (judge, *point, look);
  add_trial (judge, memory, balance, &balance->skill, (look.games + 1) / 2);
  if (dcb_rules_have_cards (balance->rules))
    add_trial (judge, memory, balance, &balance->cardless, (look.games + 1) / 2);
  return &memory->score;
}

void
dcb_judge_play_on (DcbJudge *judge, DcbBalance *balance, gint64 games)
{
  gint64 in_all_trials = (games - balance->games) * (dcb_rules_have_cards (balance->rules) ? 4 : 3) / 2;
  DcbWorkPart part;

  if (!dcb_work_is_stopped (judge->work))
    dcb_balance_play (balance, games, work_for (judge, &part, in_all_trials));
}

DcbBalance *
dcb_judge_play (DcbJudge *judge, const DcbRules *rules, DcbLook look)
{
  DcbBalance *balance = dcb_balance_new (rules, look.level, look.seed);

  dcb_judge_play_on (judge, balance, look.games);
  return balance;
}

DcbGoalScore
dcb_judge_total (const DcbJudge *judge, const DcbScore *score)
{
  DcbGoalScore total = { 0 };

  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    {
      total.cost += judge->weights[goal] * score->goals[goal].cost;
      total.hope += judge->weights[goal] * score->goals[goal].hope;
      total.variance += judge->weights[goal] * judge->weights[goal] * score->goals[goal].variance;
    }
  return total;
}

double
dcb_judge_price_of_a_change (const DcbJudge *judge)
{
  double lightest = INFINITY;

  for (int goal = 0; goal < DCB_GOAL_FEW_CHANGES; goal++)
    if (judge->weights[goal] > 0)
      lightest = fmin (lightest, judge->weights[goal]);
  return LEAST_PRICE * lightest + CHANGE_PRICE * judge->weights[DCB_GOAL_FEW_CHANGES];
}

double
dcb_judge_price (const DcbJudge *judge, const DcbTunePoint *point)
{
  return dcb_judge_price_of_a_change (judge) * dcb_tune_point_count_changes (point) +
         COPY_PRICE * judge->weights[DCB_GOAL_FEW_CHANGES] * dcb_knobs_count_copies (judge->knobs, point);
}

double
dcb_judge_lead (const DcbJudge *judge, const DcbScore *score, const DcbScore *rival, double price)
{
  DcbGoalScore ours = dcb_judge_total (judge, score), theirs = dcb_judge_total (judge, rival);

  return (theirs.cost - ours.cost - price) / (sqrt (ours.variance + theirs.variance) + 1e-9);
}

gboolean
dcb_judge_is_measurably_better (const DcbJudge *judge, const DcbScore *score, const DcbScore *rival, double price)
{
  double needed = MEASURABLE;

  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    {
      const DcbGoalScore *ours = &score->goals[goal], *theirs = &rival->goals[goal];
      double gain = theirs->cost - ours->cost;

      if (judge->weights[goal] * gain > price && gain > MEASURABLE_ALONE * sqrt (ours->variance + theirs->variance))
        needed = LIKELY;
    }
  return dcb_judge_lead (judge, score, rival, price) > 0 && dcb_judge_lead (judge, score, rival, 0) > needed;
}
