/* Charts of plain series. Fill one in, then paint it, hit-test it or read it as text. */
#pragma once

#include "dcb-paint.h"

typedef enum
{
  DCB_CHART_LINE, /* points by x, in rising order; intervals make a band */
  DCB_CHART_BARS, /* x is the index of a label in x_names; series stand side by side */
  DCB_CHART_HEAT, /* a series is a row, x the index of a label in x_names, and y or its miss gives the colour */
} DcbChartKind;

typedef struct
{
  double x, y;
  double low, high;    /* its interval; none unless low < high */
  gboolean estimate;   /* painted hollow and dashed, to tell it from an exact point */
  const char *badge;   /* a static letter or two beside a point of a line, such as a move's mark; may be NULL */
  int badge_colour;    /* a player's hue */
  double badge_weight; /* where badges crowd, the heaviest are shown */
  double miss;         /* in a graded chart: how far it is from its aim, with 0 for not at all */
  gboolean present;    /* the setting that is in use, which gets a frame */
} DcbChartPoint;

/* The fixed scale of misses. */
#define DCB_MISS_SERIOUS 1.0
#define DCB_MISS_RUINOUS 3.0

typedef struct
{
  char *name;
  int colour;     /* a player's colour */
  GArray *points; /* of DcbChartPoint */
} DcbSeries;

typedef struct
{
  DcbChartKind kind;
  char *title, *x_label, *y_label;
  GPtrArray *x_names;
  GPtrArray *series;      /* of DcbSeries */
  const char *unit;       /* a static suffix for values, such as "%"; may be NULL */
  int decimals;           /* of values */
  gboolean hide_title;    /* it is then only in the text form */
  gboolean bare;          /* for a strip: no x axis, and only the subtitle above it */
  char *subtitle;         /* owned; may be NULL */
  gboolean is_share;      /* the scale runs from 0 to 100 */
  gboolean has_reference; /* a dashed level, such as an even 50% */
  double reference;
  gboolean has_cursor; /* an upright line at this x, such as the current move */
  double cursor;
  int cursor_series;          /* a heat map's cursor is round one cell */
  gboolean graded;            /* bars and cells take the colour of their miss */
  gboolean states_values;     /* above bars that have intervals too */
  double aim_least, aim_most; /* a band behind bars; none unless least < most, and either may be infinite */
} DcbChart;

/* Text is copied, and may be NULL. */
DcbChart *dcb_chart_new (DcbChartKind kind, const char *title, const char *x_label, const char *y_label);
DcbChart *dcb_chart_copy (const DcbChart *chart);
void dcb_chart_free (DcbChart *chart);
void dcb_chart_add_name (DcbChart *chart, const char *name);
DcbSeries *dcb_chart_add_series (DcbChart *chart, const char *name, int colour);

void dcb_series_rename (DcbSeries *series, const char *name);

/* A point whose y is not finite is left out. */
void dcb_series_add (DcbSeries *series, DcbChartPoint point);

/* The chart in words, a line for each series, and one point in words. */
char *dcb_chart_to_text (const DcbChart *chart);
char *dcb_chart_describe_point (const DcbChart *chart, int series, int index);
char *dcb_chart_format_value (const DcbChart *chart, double value);

/* "on aim", "far off"; and the colour of that. */
const char *dcb_chart_name_miss (double miss);
DcbColour dcb_chart_miss_colour (const DcbTheme *theme, double miss);

/* The `usual` height, or more for a legend of several rows or a heat map of many. */
double dcb_chart_fit_height (const DcbChart *chart, double width, double usual);

/* Paints no ground of its own. */
void dcb_paint_chart (cairo_t *cr, const DcbTheme *theme, const DcbChart *chart, double width, double height);

/* The point nearest to a place on a chart of that size. FALSE when the chart has none. */
gboolean dcb_chart_hit (const DcbChart *chart, double width, double height, DcbPoint place, int *series, int *index);

static inline DcbSeries *
dcb_chart_series (const DcbChart *chart, int series)
{
  return chart->series->pdata[series];
}

static inline DcbChartPoint *
dcb_chart_point (const DcbChart *chart, int series, int index)
{
  return &g_array_index (dcb_chart_series (chart, series)->points, DcbChartPoint, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbChart, dcb_chart_free)
