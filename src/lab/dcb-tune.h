/* The search for a better deck, and for better rules among those that the designer unlocks. Whatever the goals, the
 * cards must still matter: a player who never plays one has to lose clearly. */
#pragma once

#include "dcb-balance.h"

typedef enum
{
  DCB_GOAL_FAIR,
  DCB_GOAL_LUCK,
  DCB_GOAL_SKILL,
  DCB_GOAL_USEFUL,
  DCB_GOAL_FEW_CHANGES,
  DCB_N_GOALS
} DcbGoal;

/* Translated: "Fair seats". */
const char *dcb_goal_name (DcbGoal goal);

typedef struct
{
  double weights[DCB_N_GOALS]; /* 1 for a goal, 0 for none */
  const char *const *unlocked; /* keys of settings; may be NULL. The deck always is. */
  DcbLevel level;
  guint64 seed;
  gint64 games; /* for each promising candidate; the confirmation plays four times as many */
  int rounds;   /* the most changes that are made, one after another */
} DcbTuneOptions;

#define DCB_TUNE_DEFAULTS ((DcbTuneOptions){ { 1, 1, 1, 1, 1 }, NULL, DCB_LEVEL_MEDIUM, 1, 8000, 8 })

/* Reads "fair,luck=2" into the weights; goals that it does not name get 0. */
gboolean dcb_tune_parse_goals (DcbTuneOptions *options, const char *text, GError **error);

typedef struct
{
  char *key, *from, *to; /* as --set takes them */
  char *text;            /* translated: "Force cards: 7 → 4" */
} DcbChange;

typedef enum
{
  DCB_TUNE_CONFIRMED,   /* the winner is better on fresh seeds too, and its cards matter */
  DCB_TUNE_UNCONFIRMED, /* it is not */
  DCB_TUNE_UNCHANGED,   /* nothing that was tried is better */
  DCB_TUNE_STOPPED,     /* the winner is the best so far, and has not been confirmed */
} DcbTuneOutcome;

typedef struct
{
  DcbTuneOutcome outcome;
  DcbVariant *winner;             /* named and described, ready to be offered as a new variant */
  GPtrArray *changes;             /* of DcbChange */
  DcbBalance *before, *after;     /* on fresh seeds; when stopped, from the search, and perhaps with no games */
  double before_cost, after_cost; /* how far from the goals they are */
  int tried;                      /* candidates */
} DcbTuning;

/* Fails on a variant with no cards, an unknown key, or no goal. Being stopped is an outcome, not a failure. */
DcbTuning *dcb_tune (const DcbRules *rules, const DcbTuneOptions *options, const DcbWork *work, GError **error);
void dcb_tuning_free (DcbTuning *tuning);

/* "confirmed", and the outcome in a translated sentence. */
const char *dcb_tune_outcome_id (DcbTuneOutcome outcome);
const char *dcb_tune_outcome_text (DcbTuneOutcome outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbTuning, dcb_tuning_free)
