/* Scores a tuning's points by self-play, and remembers each score. Points that get the same look meet the same deals,
 * as far as their decks allow. */
#pragma once

#include "dcb-tune.h"

typedef struct
{
  DcbLevel level;
  guint64 seed;
  gint64 games;
} DcbLook;

typedef struct
{
  DcbKnobs *knobs;
  double weights[DCB_N_DEMANDS]; /* 0 for a goal that does not apply */
  const DcbWork *work;
  gint64 games;       /* played so far */
  double done, until; /* private, as is the rest */
  double progress_per_game;
  GHashTable *scores;
} DcbJudge;

DcbJudge *dcb_judge_new (const DcbRules *base, const DcbTuneOptions *options, const DcbWork *work);
void dcb_judge_free (DcbJudge *judge);

/* Lets the progress run from `from` towards `until`, over about that many games. */
void dcb_judge_expect (DcbJudge *judge, double from, double until, double games);

/* Whether the point may be offered. It is tidied as by dcb_knobs_compile(), and the rest take only such points. */
gboolean dcb_judge_admit (DcbJudge *judge, DcbTunePoint *point);

/* The mirror trial alone gives a cost that the other two can only raise. After a stop, scores mean nothing. */
const DcbScore *dcb_judge_score_mirror (DcbJudge *judge, const DcbTunePoint *point, DcbLook look);
const DcbScore *dcb_judge_score (DcbJudge *judge, const DcbTunePoint *point, DcbLook look);

/* For a report. After a stop, it holds the games that were finished. */
DcbBalance *dcb_judge_play (DcbJudge *judge, const DcbRules *rules, DcbLook look);
void dcb_judge_play_on (DcbJudge *judge, DcbBalance *balance, gint64 games);

/* The weighted sum over the goals. Its standing means nothing. */
DcbGoalScore dcb_judge_total (const DcbJudge *judge, const DcbScore *score);

/* What the point's changes must gain to be worth making. */
double dcb_judge_price (const DcbJudge *judge, const DcbTunePoint *point);
double dcb_judge_price_of_a_change (const DcbJudge *judge);

/* By how many standard errors `score` is better than `rival`, once it has paid that price. */
double dcb_judge_lead (const DcbJudge *judge, const DcbScore *score, const DcbScore *rival, double price);

/* Whether it is worth that price, and better beyond doubt: in all, or at one goal while the others are merely noisy. */
gboolean dcb_judge_is_measurably_better (const DcbJudge *judge, const DcbScore *score, const DcbScore *rival,
                                         double price);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbJudge, dcb_judge_free)
