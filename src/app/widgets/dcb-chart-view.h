/* A chart. Signal: "point-chosen" (int series, int index), by a click, or by the arrow keys and Enter. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-chart.h"

#define DCB_TYPE_CHART_VIEW (dcb_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbChartView, dcb_chart_view, DCB, CHART_VIEW, GtkWidget)

GtkWidget *dcb_chart_view_new (void);

/* Takes the chart, which may be NULL. Its title names the widget, and its text form describes it. */
void dcb_chart_view_set_chart (DcbChartView *self, DcbChart *chart);
const DcbChart *dcb_chart_view_get_chart (DcbChartView *self);

/* Moves the upright line, with no need for a new chart. */
void dcb_chart_view_set_cursor (DcbChartView *self, double x);
