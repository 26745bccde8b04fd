/* Puts a report together. */
#pragma once

#include "dcb-report.h"

/* Takes the title and the players. */
DcbReport *dcb_report_new (char *title, const DcbVariant *variant, char *players);

/* With its first column. */
DcbReportTable *dcb_report_add_table (DcbReport *report, const char *id, const char *title, const char *column_id,
                                      const char *column_label);
void dcb_report_add_column (DcbReportTable *table, const char *id, const char *label);
DcbReportRow *dcb_report_add_row (DcbReportTable *table, const char *id, const char *label, const DcbFigure *figures);

/* Takes the chart, which may be NULL, and the caption. */
void dcb_report_add_chart (DcbReport *report, const char *id, DcbChart *chart, char *caption);

/* Takes the findings. */
void dcb_report_add_findings (DcbReport *report, GPtrArray *findings);

/* The table of measures, and the charts. `other` may be NULL. */
DcbReportTable *dcb_report_add_measures (DcbReport *report, const DcbBalance *balance, const DcbBalance *other);

/* Those of the turn order and the cards. */
void dcb_report_add_trial_tables (DcbReport *report, const DcbTrial *trial);

/* Adds a figure, with its interval, to a series of a chart. */
void dcb_chart_plot (DcbChart *chart, int series, int x, DcbFigure figure);
