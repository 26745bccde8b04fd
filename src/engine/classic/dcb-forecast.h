/* A best-first search of standings. The net guides it and judges its leaves, transpositions share a node, and a node
 * that has had enough visits to pay for a proof goes to the solver. */
#pragma once

#include "dcb-branches.h"

typedef struct DcbForecast DcbForecast;

/* Gives each branch the net's first opinion. They are borrowed. `evenly` shares effort alike among the wanted ones,
 * where otherwise the best get most. It has room to be deepened by `effort` in all. */
DcbForecast *dcb_forecast_new (DcbBranch *branches, int count, gboolean evenly, gint64 effort);
void dcb_forecast_free (DcbForecast *forecast);

/* Spends about that much of the inquiry's allowance, and brings the branches' figures up to date. FALSE when it has
 * nothing more to learn of the wanted ones, or no more room. */
gboolean dcb_forecast_deepen (DcbForecast *forecast, DcbInquiry *inquiry, gint64 effort);
