/* The stages of dcb_tune(). Each has a seed of its own, so that none judges on the deals that another chose by. */
#pragma once

#include "dcb-tune-judge.h"

typedef enum
{
  DCB_STAGE_SEARCH,
  DCB_STAGE_PRUNE,
  DCB_STAGE_CONFIRM,
} DcbTuneStage;

/* The part of its games after which a finalist is first judged. */
#define DCB_GLANCE 0.25

/* With that part of the options' games. */
DcbLook dcb_tune_look (const DcbTuneOptions *options, DcbTuneStage stage, double part);

/* The same for sifting many points, which a level that thinks leaves to a faster one. */
DcbLook dcb_tune_scouting_look (const DcbTuneOptions *options, double part);

typedef struct
{
  DcbTunePoint point;
  double cost; /* with its price */
} DcbRunner;

/* Sorts an array of DcbRunner by cost, and returns up to `count` of the best that are most unlike each other, the best
 * first. */
GArray *dcb_runners_pick (const DcbKnobs *knobs, GArray *runners, guint count);
gboolean dcb_runners_have (const GArray *runners, const DcbTunePoint *point);

/* Leaves the `count` that may be best by this look, in order. */
void dcb_runners_sift (DcbJudge *judge, GArray *runners, DcbLook look, guint count);

typedef struct
{
  GArray *better;             /* of DcbRunner, in order: those that were played well and beat the base */
  DcbBalance *base, *leading; /* what to report after a stop; `leading` is NULL while the base leads */
  DcbTunePoint leader;
  gboolean met[DCB_N_DEMANDS]; /* by any point in which the cards matter */
  int tried;
} DcbSearched;

DcbSearched *dcb_tune_search (DcbJudge *judge, const DcbTuneOptions *options);
void dcb_searched_free (DcbSearched *searched);

/* Takes back each change that the point is not measurably worse without. For each that stays, `serves` gets the goal
 * that suffers most without it, or DCB_N_DEMANDS if the other changes cannot be made without it. */
void dcb_tune_prune (DcbJudge *judge, const DcbTuneOptions *options, DcbTunePoint *point,
                     DcbGoal serves[DCB_MAX_KNOBS]);

/* Fills in the shortfalls of a tuning that has its candidates. */
void dcb_tune_find_shortfalls (DcbTuning *tuning, DcbJudge *judge, const DcbTuneOptions *options,
                               const DcbSearched *searched);
void dcb_shortfall_free (DcbShortfall *shortfall);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbSearched, dcb_searched_free)
