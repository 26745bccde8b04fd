/* Where the parts of a chart lie. It depends on no font, so that hit testing needs no surface. */
#pragma once

#include "dcb-chart.h"

enum
{
  DCB_CHART_LETTERS = 11,
  DCB_CHART_ROW = 18,
  DCB_CHART_BADGE = 7 /* its radius */
};

typedef struct
{
  const DcbChart *chart;
  DcbRect plot;
  DcbRect key;
  double x_least, x_most, x_step, y_least, y_most, y_step;
  gboolean titled, slanted;
  double row_names; /* the width of a heat map's */
} DcbChartFrame;

DcbChartFrame dcb_chart_frame (const DcbChart *chart, double width, double height);
double dcb_chart_frame_x (const DcbChartFrame *frame, double x);
double dcb_chart_frame_y (const DcbChartFrame *frame, double y);
double dcb_chart_frame_slot (const DcbChartFrame *frame);
double dcb_chart_frame_bar (const DcbChartFrame *frame);
DcbPoint dcb_chart_frame_point (const DcbChartFrame *frame, int series, const DcbChartPoint *point);

/* A generous guess at the width of a label. */
static inline double
dcb_chart_guess_width (const char *text)
{
  return 5.8 * (double) g_utf8_strlen (text, -1);
}

/* In dcb-chart-key.c: the legend, which wraps. */
int dcb_chart_count_key_rows (const DcbChart *chart, double width);
void dcb_paint_chart_key (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame);

/* For a line that joins estimates. */
void dcb_chart_set_dashed (cairo_t *cr, gboolean dashed, double offset);

/* In dcb-chart-badges.c. */
typedef struct
{
  const DcbChartPoint *point;
  DcbPoint middle;
} DcbChartBadge;

/* Those of the series that find room above or below their points, the heaviest first. None covers another. */
GArray *dcb_chart_place_badges (const DcbChartFrame *frame, int series);
void dcb_paint_chart_badges (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, int series);

/* In dcb-chart-cells.c. */
void dcb_paint_chart_cell (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, int series,
                           const DcbChartPoint *point);

/* Of a heat map that has no aim, from its least value at 0 to its greatest at 1. */
DcbColour dcb_chart_plain_colour (const DcbTheme *theme, double part);

/* The frame round the present setting. */
void dcb_paint_present_mark (cairo_t *cr, const DcbTheme *theme, DcbRect rect);
