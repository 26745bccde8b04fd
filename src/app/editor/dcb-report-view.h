/* A report of the lab: verdicts, charts and tables. The next report takes its place without moving the reader.
 *
 * Signal: "point-chosen" (const char *chart_id, int series, int x). */
#pragma once

#include <adwaita.h>

#include "dcb-report.h"

#define DCB_TYPE_REPORT_VIEW (dcb_report_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbReportView, dcb_report_view, DCB, REPORT_VIEW, GtkBox)

/* Takes the report, which may be NULL. */
void dcb_report_view_show (DcbReportView *self, DcbReport *report);

/* Above the report stand the findings on a balance, by topic, or beside those on another. */
void dcb_report_view_show_verdicts (DcbReportView *self, GPtrArray *findings, const DcbBalance *balance,
                                    const DcbBalance *other);

/* From now on shows only the chart with that id, which is static; NULL for all. A saved report still has all. */
void dcb_report_view_choose_chart (DcbReportView *self, const char *id);

/* Asks where to save it, as "html", "csv" or "json". */
void dcb_report_view_save (DcbReportView *self, const char *format);
