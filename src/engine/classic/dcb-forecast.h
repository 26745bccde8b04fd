/* A best-first search of shapes, which the net guides and judges. Transpositions share a node. */
#pragma once

#include "dcb-prospects.h"

typedef struct DcbForecast DcbForecast;

/* Gives each prospect the net's first opinion. They are borrowed. `evenly` shares effort alike among the wanted ones,
 * where otherwise the best get most. */
DcbForecast *dcb_forecast_new (DcbProspect *prospects, int count, gboolean evenly);
void dcb_forecast_free (DcbForecast *forecast);

/* Looks at up to that many more shapes, out of the inquiry's allowance, and brings the prospects' figures up to date.
 * FALSE once it has no room for more. */
gboolean dcb_forecast_deepen (DcbForecast *forecast, DcbInquiry *inquiry, gint64 effort);

/* What the search goes by: the chance, with a little for the margin. */
static inline float
dcb_forecast_worth (float chance, float margin)
{
  return chance + 0.004F * margin;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbForecast, dcb_forecast_free)
