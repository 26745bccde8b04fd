/* What the Balance, Sweep and Tune panels share: their own controls above a level of play, progress, and a report.
 *
 * In a .ui file a panel fills these places with widgets: "controls" at the top, "options" beside the level, "tools"
 * beside the button that saves, "summary" above a report, and "placeholder" where there is none.
 *
 * Signals: "start" (), from its button; "finished" (), when a run has ended with a result; and "level-changed" (). */
#pragma once

#include "dcb-report-view.h"

#define DCB_TYPE_LAB_BENCH (dcb_lab_bench_get_type ())
G_DECLARE_FINAL_TYPE (DcbLabBench, dcb_lab_bench, DCB, LAB_BENCH, AdwBin)

/* Runs on another thread, and leaves its result in the data, also when it is stopped. */
typedef gboolean (*DcbExperiment) (gpointer data, const DcbWork *work, GError **error);

/* Shows progress and a way to cancel, and tells of an error. The data stays until the next run. */
void dcb_lab_bench_run (DcbLabBench *self, DcbExperiment experiment, gpointer data, GDestroyNotify free_data);

/* The data of the last run, or NULL until that has finished. */
gpointer dcb_lab_bench_get_result (DcbLabBench *self);

/* Whether a run can start, and whether the result is of rules that have been changed since. A run can always be
 * cancelled. */
void dcb_lab_bench_set_state (DcbLabBench *self, gboolean playable, gboolean outdated);

DcbLevel dcb_lab_bench_get_level (DcbLabBench *self);

/* Fewer games for players who think. */
gint64 dcb_lab_bench_scale_games (DcbLabBench *self, gint64 games);
void dcb_lab_bench_set_status (DcbLabBench *self, const char *status);
DcbReportView *dcb_lab_bench_get_view (DcbLabBench *self);

/* As dcb_report_view_show(). */
void dcb_lab_bench_show (DcbLabBench *self, DcbReport *report);

/* Leaves one core to the window, if there are several. */
int dcb_lab_threads (void);
