/* All that the lab finds out about one variant: its balance, a check of that by stronger play, and a remedy for its
 * largest problem. */
#pragma once

#include "dcb-findings.h"
#include "dcb-perfect-play.h"
#include "dcb-remedy.h"

enum
{
  DCB_CHECK_GAMES = 240
};

typedef struct
{
  DcbBalance *balance;
  DcbBalance *check; /* by `hard`; NULL until it has begun, and where the balance is by that level or above */
  gboolean solved;   /* the solver has been asked */
  DcbPerfectPlay perfect;
  int sought;        /* the measure that a remedy was last sought for, or -1 */
  gboolean swept;    /* for that; only stronger play may see it, which is too slow */
  DcbRemedy *remedy; /* may be NULL */
  gint64 check_lead; /* how many more microseconds steps have spent on the check than on the balance */
} DcbAssessment;

DcbAssessment *dcb_assessment_new (const DcbRules *rules, DcbLevel level, guint64 seed);
DcbAssessment *dcb_assessment_copy (const DcbAssessment *assessment);
void dcb_assessment_free (DcbAssessment *assessment);

/* These are FALSE when stopped, as dcb_balance_play() is. A check asks the solver first, and then plays until it has
 * that many games. A remedy is sought for the largest problem, unless it has been. */
gboolean dcb_assessment_check (DcbAssessment *assessment, gint64 games, const DcbWork *work);
gboolean dcb_assessment_seek_remedy (DcbAssessment *assessment, const DcbWork *work);

typedef enum
{
  DCB_CHORE_PLAY,
  DCB_CHORE_REMEDY,
  DCB_CHORE_CHECK,
  DCB_CHORE_NONE
} DcbChore;

/* For a live panel: what is to be done next on the way to that many games, and a step of it, which takes a fraction of
 * a second or, for the solver and a remedy, about one. Loop in a thread, and hand a copy to the window after each step.
 * A rival, unless NULL, gets as many games. */
DcbChore dcb_assessment_next_chore (const DcbAssessment *assessment, gint64 games);
gboolean dcb_assessment_step (DcbAssessment *assessment, DcbBalance *rival, gint64 games, const DcbWork *work);

gboolean dcb_assessment_is_checked (const DcbAssessment *assessment);

/* Of DcbBalanceFinding, as checked so far. */
GPtrArray *dcb_assessment_findings (const DcbAssessment *assessment);

/* The remedy if it is for that problem, which may be NULL; otherwise NULL. */
const DcbRemedy *dcb_assessment_remedy_for (const DcbAssessment *assessment, const DcbBalanceFinding *problem);

/* Why a problem has no remedy, in translated sentences; NULL until one has been sought. */
const char *dcb_assessment_explain_no_remedy (const DcbAssessment *assessment, const DcbBalanceFinding *problem);

/* Gives it rules that differ in their name or description alone. */
void dcb_assessment_rename (DcbAssessment *assessment, const DcbRules *rules);

/* A sentence on what the check has found; NULL before it has any result. */
char *dcb_assessment_describe_check (const DcbAssessment *assessment, GPtrArray *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbAssessment, dcb_assessment_free)
