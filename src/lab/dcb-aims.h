/* What a good game aims at. Verdicts, tuning and the colours of a sweep all go by this. */
#pragma once

#include "dcb-measures.h"

typedef struct
{
  double least, most; /* a value between them meets the aim; either may be infinite */
  double unit;        /* a miss by this much is serious, and one by three times as much ruinous */
} DcbAim;

/* A measure that has none, such as the number of turns, gets one that every value meets. */
DcbAim dcb_measure_aim (DcbMeasure measure, const DcbRules *rules);

/* "48% to 52%", "at most 4.2". */
char *dcb_aim_describe (DcbAim aim, gboolean is_share);

static inline gboolean
dcb_aim_exists (DcbAim aim)
{
  return isfinite (aim.least) || isfinite (aim.most);
}

/* In units. 0 for a value that meets the aim, or is not known. */
static inline double
dcb_aim_miss (DcbAim aim, double value)
{
  return fmax (0, fmax (aim.least - value, value - aim.most)) / aim.unit;
}

/* The least miss that the figure's interval bears out. */
static inline double
dcb_aim_sure_miss (DcbAim aim, DcbFigure figure)
{
  return fmax (0, fmax (aim.least - figure.high, figure.low - aim.most)) / aim.unit;
}

static inline gboolean
dcb_aim_is_surely_met (DcbAim aim, DcbFigure figure)
{
  return figure.low >= aim.least && figure.high <= aim.most;
}
