/* Above a sweep's chart: its best cells, and the choice of what the chart shows.
 *
 * Signals: "cell-chosen" (int cell), to be given to the design; and "chart-chosen" (). */
#pragma once

#include <gtk/gtk.h>

#include "dcb-sweep.h"

#define DCB_TYPE_SWEEP_SUMMARY (dcb_sweep_summary_get_type ())
G_DECLARE_FINAL_TYPE (DcbSweepSummary, dcb_sweep_summary, DCB, SWEEP_SUMMARY, GtkBox)

/* The choice of a chart stays, if this sweep has that one too. */
void dcb_sweep_summary_show (DcbSweepSummary *self, const DcbSweep *sweep);

/* Its id in the report, which is static. */
const char *dcb_sweep_summary_get_chart (DcbSweepSummary *self);
