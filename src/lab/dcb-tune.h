/* The search for better variants, by changes to whatever the designer has not locked. Whatever the goals, the cards
 * must still matter: a player who never plays one has to lose clearly. */
#pragma once

#include "dcb-changes.h"
#include "dcb-goals.h"

enum
{
  DCB_MAX_CANDIDATES = 5
};

typedef struct
{
  double weights[DCB_N_GOALS]; /* 1 for a goal, 0 for none */
  DcbLocks locks;
  DcbLevel level;
  guint64 seed;
  gint64 games; /* for a finalist, with and without each change; a candidate then plays two to four times as many */
  int rounds;   /* of the search, and the most changes in a candidate */
} DcbTuneOptions;

#define DCB_TUNE_DEFAULTS ((DcbTuneOptions){ { 1, 1, 1, 1, 1, 1, 1, 1 }, { 0 }, DCB_LEVEL_MEDIUM, 1, 4000, 8 })

typedef struct
{
  char *text;    /* translated: "Force cards: 7 → 4" */
  char *purpose; /* "for “Close games”", the goal that suffers most without it; NULL after a stop */
} DcbReason;

typedef struct
{
  DcbVariant *variant; /* named and described, ready to be saved */
  DcbBalance *balance; /* on fresh seeds, unless the tuning was stopped */
  DcbScore score;
  GPtrArray *reasons; /* of DcbReason, one for each knob that was turned */
  double cost;        /* what it is ranked by */
} DcbCandidate;

/* A goal that every candidate clearly misses. */
typedef struct
{
  DcbGoal goal;
  char *unlock;            /* the key of the lock that stands most in its way; NULL if none was found */
  char *unlock_label;      /* translated, as are the rest */
  char *headline, *advice; /* two sentences */
} DcbShortfall;

typedef enum
{
  DCB_TUNE_CONFIRMED,   /* every candidate is better on fresh seeds too, and its cards matter */
  DCB_TUNE_UNCONFIRMED, /* none is; the one candidate is the search's best */
  DCB_TUNE_UNCHANGED,   /* nothing that was tried is better, and there is no candidate */
  DCB_TUNE_STOPPED,     /* a candidate is the best so far, and has not been confirmed */
} DcbTuneOutcome;

typedef struct
{
  DcbTuneOutcome outcome;
  gboolean judged[DCB_N_DEMANDS]; /* the goals that were asked for and apply, and that the cards matter */
  DcbCandidate *before;           /* the variant as it was; when stopped, perhaps with no games */
  GPtrArray *candidates;          /* of DcbCandidate, the best first */
  GPtrArray *shortfalls;          /* of DcbShortfall */
  int tried;                      /* variants */
  gint64 games;                   /* in all */
} DcbTuning;

/* Fails if there is no goal, or nothing to change. */
gboolean dcb_tune_check (const DcbRules *rules, const DcbTuneOptions *options, GError **error);

/* Fails as that does. Being stopped is an outcome, not a failure. */
DcbTuning *dcb_tune (const DcbRules *rules, const DcbTuneOptions *options, const DcbWork *work, GError **error);
void dcb_tuning_free (DcbTuning *tuning);

/* By its number from 1; 0 gives the variant as it was, and any other NULL. */
const DcbCandidate *dcb_tuning_candidate (const DcbTuning *tuning, int number);

/* The first candidate or, with none, the variant as it was. */
const DcbCandidate *dcb_tuning_best (const DcbTuning *tuning);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbTuning, dcb_tuning_free)
