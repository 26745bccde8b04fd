/* What the Balance, Sweep and Tune panels share: their own controls above a level of play, progress, and a report.
 * In a .ui file the controls are its "controls", and what it adds to the row of buttons its "tools".
 *
 * Signals: "start" (), from its button, and "level-changed" (). */
#pragma once

#include "dcb-report-view.h"

#define DCB_TYPE_LAB_BENCH (dcb_lab_bench_get_type ())
G_DECLARE_FINAL_TYPE (DcbLabBench, dcb_lab_bench, DCB, LAB_BENCH, AdwBin)

/* Runs on another thread. It returns what it has when it is stopped, or NULL with an error. */
typedef DcbReport *(*DcbExperiment) (gpointer data, const DcbWork *work, GError **error);

/* Shows progress and a way to cancel, and then the report or the error. `finished`, which may be NULL, follows a
 * report. The data stays until the next run. */
void dcb_lab_bench_run (DcbLabBench *self, DcbExperiment experiment, gpointer data, GDestroyNotify free_data,
                        void (*finished) (DcbLabBench *bench, gpointer data));

/* The data of the run whose report is shown, or NULL. */
gpointer dcb_lab_bench_get_result (DcbLabBench *self);

DcbLevel dcb_lab_bench_get_level (DcbLabBench *self);

/* Fewer games for players who think. */
gint64 dcb_lab_bench_scale_games (DcbLabBench *self, gint64 games);
void dcb_lab_bench_set_status (DcbLabBench *self, const char *status);
DcbReportView *dcb_lab_bench_get_view (DcbLabBench *self);

/* As dcb_report_view_show(). */
void dcb_lab_bench_show (DcbLabBench *self, DcbReport *report, const DcbBalance *balance, const DcbBalance *other);

/* Leaves one core to the window, if there are several. */
int dcb_lab_threads (void);
