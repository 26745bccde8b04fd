/* What the two topics of dcb-findings.h share. */
#pragma once

#include "dcb-findings.h"

typedef struct
{
  GPtrArray *findings;
  DcbTopic topic;
  const DcbTrial *trial;
} DcbJudging;

/* Adds a finding on a measure of the trial, with its tone but no headline yet. NULL where nothing was measured. */
DcbBalanceFinding *dcb_judging_add_measure (const DcbJudging *judging, DcbMeasure measure);

/* Takes the headline and the detail. */
DcbBalanceFinding *dcb_judging_add (const DcbJudging *judging, DcbMeasure measure, char *headline, char *detail);

void dcb_judging_add_drama (const DcbJudging *judging);

/* The balance may be NULL. */
void dcb_judging_add_fairness (const DcbJudging *judging, const DcbBalance *balance);

/* The figure of that seat, or of more than two, those of all in turn order. */
char *dcb_trial_format_seats (const DcbTrial *trial, int order);

static inline int
dcb_in_hundred (DcbFigure figure)
{
  return (int) lround (100 * figure.value);
}
