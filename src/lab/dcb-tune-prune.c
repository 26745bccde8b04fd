/* Makes each change earn its place. The search chose it for doing well on one seed, perhaps by chance, so it is
 * played on another, with and without. */
#include "dcb-tune-stages.h"

/* In standard errors: what settles it at a glance, either way. */
static const double CLEARLY_WORTH = 3, CLEARLY_IDLE = -1;

typedef struct
{
  DcbJudge *judge;
  DcbTunePoint with, without;
} Trial;

/* Or makes it as small as the other changes allow. FALSE if it is that already. */
static gboolean
leave_out (Trial *trial, int knob)
{
  gint8 whole = trial->with.turns[knob];

  for (int turns = 0; turns != whole; turns += whole > 0 ? 1 : -1)
    {
      trial->without = trial->with;
      trial->without.turns[knob] = (gint8) turns;
      if (dcb_judge_admit (trial->judge, &trial->without))
        return TRUE;
    }
  return FALSE;
}

static double
price (const Trial *trial)
{
  return dcb_judge_price (trial->judge, &trial->with) - dcb_judge_price (trial->judge, &trial->without);
}

static double
lead (const Trial *trial, DcbLook look)
{
  const DcbScore *with = dcb_judge_score (trial->judge, &trial->with, look);

  return dcb_judge_lead (trial->judge, with, dcb_judge_score (trial->judge, &trial->without, look), price (trial));
}

static DcbGoal
goal_served (const Trial *trial, DcbLook look)
{
  const DcbScore *with = dcb_judge_score (trial->judge, &trial->with, look);
  const DcbScore *without = dcb_judge_score (trial->judge, &trial->without, look);
  double most = -INFINITY;
  DcbGoal served = 0;

  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    {
      double gain = trial->judge->weights[goal] * (without->goals[goal].cost - with->goals[goal].cost);

      served = gain > most ? (DcbGoal) goal : served;
      most = fmax (most, gain);
    }
  return served;
}

static gboolean
earns_its_place (const Trial *trial, const DcbTuneOptions *options, DcbGoal *serves)
{
  DcbLook look = dcb_tune_look (options, DCB_STAGE_PRUNE, DCB_GLANCE);
  double glance = lead (trial, look);

  if (glance < CLEARLY_IDLE)
    return FALSE;
  if (glance < CLEARLY_WORTH)
    look = dcb_tune_look (options, DCB_STAGE_PRUNE, 1);
  *serves = goal_served (trial, look);
  return dcb_judge_is_measurably_better (trial->judge, dcb_judge_score (trial->judge, &trial->with, look),
                                         dcb_judge_score (trial->judge, &trial->without, look), price (trial));
}

/* The weakest change is judged first, since the others may be worth more once it has gone. */
static gboolean
drop_one (Trial *trial, const DcbTuneOptions *options, DcbGoal serves[DCB_MAX_KNOBS])
{
  int count = trial->judge->knobs->count;
  double leads[DCB_MAX_KNOBS] = { 0 };

  for (int knob = 0; knob < count; knob++)
    {
      serves[knob] = DCB_N_DEMANDS;
      leads[knob] = trial->with.turns[knob] != 0 && leave_out (trial, knob)
                        ? lead (trial, dcb_tune_look (options, DCB_STAGE_PRUNE, DCB_GLANCE))
                        : INFINITY;
    }
  for (;;)
    {
      int weakest = 0;

      for (int knob = 1; knob < count; knob++)
        weakest = leads[knob] < leads[weakest] ? knob : weakest;
      if (leads[weakest] == INFINITY)
        return FALSE;
      leads[weakest] = INFINITY;
      leave_out (trial, weakest);
      if (!earns_its_place (trial, options, &serves[weakest]))
        return TRUE;
    }
}

void
dcb_tune_prune (DcbJudge *judge, const DcbTuneOptions *options, DcbTunePoint *point, DcbGoal serves[DCB_MAX_KNOBS])
{
  Trial trial = { judge, *point };

  while (drop_one (&trial, options, serves))
    trial.with = trial.without;
  *point = trial.with;
}
