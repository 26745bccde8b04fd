/* The headline figures, which verdicts, sweeps and comparisons go by. */
#pragma once

#include "dcb-statistics.h"

/* New ones go last, so that a spreadsheet's columns stay where they are. */
typedef enum
{
  DCB_MEASURE_FIRST_PLAYER,
  DCB_MEASURE_TWO_FORCES,
  DCB_MEASURE_MORE_FORCES,
  DCB_MEASURE_WITHOUT_FORCE,
  DCB_MEASURE_SKILL,
  DCB_MEASURE_CARDLESS,
  DCB_MEASURE_LEAST_USED,
  DCB_MEASURE_TIES,
  DCB_MEASURE_MARGIN,
  DCB_MEASURE_TURNS,
  DCB_MEASURE_LEAD_CHANGES,
  DCB_MEASURE_BEST_SEAT,
  DCB_MEASURE_WORST_SEAT,
  DCB_MEASURE_ROUTS,
  DCB_MEASURE_COMEBACKS,
  DCB_MEASURE_SETTLED,
  DCB_MEASURE_QUIET_OPENING,
  DCB_MEASURE_LONGEST_TURN,
  DCB_MEASURE_CARDS_PLAYED,
  DCB_MEASURE_CHOICE,
  DCB_MEASURE_EARLY_CARDS,
  DCB_N_MEASURES
} DcbMeasure;

/* "first_player"; and translated, "First player wins" and a line that says exactly what is counted. */
const char *dcb_measure_id (DcbMeasure measure);
const char *dcb_measure_name (DcbMeasure measure);
const char *dcb_measure_help (DcbMeasure measure);

/* Skill and the score without cards need the right players: see dcb_balance_trial(). */
DcbFigure dcb_trial_measure (const DcbTrial *trial, DcbMeasure measure);
