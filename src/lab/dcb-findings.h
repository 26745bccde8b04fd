/* What the figures say, in plain translated words. Nothing is claimed that its interval does not bear out. */
#pragma once

#include "dcb-aims.h"
#include "dcb-balance.h"

typedef enum
{
  DCB_TONE_GOOD,
  DCB_TONE_NEUTRAL, /* a mere fact, or too few games to tell */
  DCB_TONE_BAD,
} DcbTone;

typedef enum
{
  DCB_TOPIC_DRAMA,
  DCB_TOPIC_FAIRNESS,
} DcbTopic;

/* Translated: "Is it fair?" */
const char *dcb_topic_question (DcbTopic topic);

typedef struct
{
  DcbTopic topic;
  DcbMeasure subject; /* at most one finding for each, always in one order; FIRST_PLAYER stands for all seats */
  DcbMeasure measure; /* the one that it goes by */
  DcbTone tone;
  double miss;       /* of its aim, as far as the interval bears out; above 0 exactly when the tone is bad */
  char *headline;    /* "The second player wins 54 games in 100" */
  char *detail;      /* "Second player: 54.2% (53.1 to 55.3)" */
  char *source;      /* as dcb_trial_describe(); NULL where the rules or the solver say so */
  char *others;      /* what other players, or the solver, found; may be NULL */
  gboolean disputed; /* they disagree */
  gboolean by_check; /* it is the verdict of stronger play, which found worse */
} DcbBalanceFinding;

/* Both of DcbBalanceFinding. A trial alone says nothing of skill, or of whether cards matter. */
GPtrArray *dcb_balance_findings (const DcbBalance *balance);
GPtrArray *dcb_trial_findings (const DcbTrial *trial);

/* Each may give NULL. */
DcbBalanceFinding *dcb_findings_find (GPtrArray *findings, DcbMeasure subject);
const DcbBalanceFinding *dcb_findings_largest_problem (GPtrArray *findings);

/* The sum of findings among which is no problem. */
const char *dcb_findings_say_sound (GPtrArray *findings);

/* Its detail, source and others, in one text. */
char *dcb_finding_explain (const DcbBalanceFinding *finding);

/* "First player", or "First team", by turn order from 0. */
const char *dcb_rules_order_name (const DcbRules *rules, int order);

/* "10,000 games, Medium in every seat". */
char *dcb_trial_describe (const DcbTrial *trial);
