/* What a tuning found, in words. All but the id are translated. */
#pragma once

#include "dcb-tune.h"

/* "confirmed". */
const char *dcb_tune_outcome_id (DcbTuneOutcome outcome);

/* The outcome in a sentence, and how much was played for it. */
char *dcb_tuning_headline (const DcbTuning *tuning);
char *dcb_tuning_describe_effort (const DcbTuning *tuning);

/* "Meets 5 of 7 goals". */
char *dcb_tuning_describe_goals (const DcbTuning *tuning, const DcbCandidate *candidate);

/* Words to show for a goal whose measure has no figure, or one that hides why the goal is missed. Otherwise NULL. */
const char *dcb_candidate_say_without_figure (const DcbCandidate *candidate, DcbGoal goal);
