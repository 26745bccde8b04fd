#include "dcb-chart.h"

#include <glib/gi18n.h>
#include <math.h>

static void
series_free (gpointer data)
{
  DcbSeries *series = data;

  g_free (series->name);
  g_array_unref (series->points);
  g_free (series);
}

static char *
copy_text (const char *text)
{
  return g_strdup (text != NULL ? text : "");
}

DcbChart *
dcb_chart_new (DcbChartKind kind, const char *title, const char *x_label, const char *y_label)
{
  DcbChart *chart = g_new (DcbChart, 1);

  *chart = (DcbChart){ kind,
                       copy_text (title),
                       copy_text (x_label),
                       copy_text (y_label),
                       g_ptr_array_new_with_free_func (g_free),
                       g_ptr_array_new_with_free_func (series_free) };
  return chart;
}

void
dcb_chart_free (DcbChart *chart)
{
  if (chart == NULL)
    return;
  g_free (chart->title);
  g_free (chart->subtitle);
  g_free (chart->x_label);
  g_free (chart->y_label);
  g_ptr_array_unref (chart->x_names);
  g_ptr_array_unref (chart->series);
  g_free (chart);
}

void
dcb_chart_add_name (DcbChart *chart, const char *name)
{
  g_ptr_array_add (chart->x_names, copy_text (name));
}

DcbSeries *
dcb_chart_add_series (DcbChart *chart, const char *name, int colour)
{
  DcbSeries *series = g_new (DcbSeries, 1);

  *series =
      (DcbSeries){ copy_text (name), dcb_look_hue (ABS (colour)), g_array_new (FALSE, FALSE, sizeof (DcbChartPoint)) };
  g_ptr_array_add (chart->series, series);
  return series;
}

void
dcb_series_rename (DcbSeries *series, const char *name)
{
  g_free (series->name);
  series->name = g_strdup (name);
}

void
dcb_series_add (DcbSeries *series, DcbChartPoint point)
{
  if (!isfinite (point.low) || !isfinite (point.high))
    point.low = point.high = 0;
  if (isfinite (point.x) && isfinite (point.y))
    g_array_append_val (series->points, point);
}

char *
dcb_chart_format_value (const DcbChart *chart, double value)
{
  gboolean negative = round (value * pow (10, chart->decimals)) < 0;

  return g_strdup_printf ("%s%.*f%s", negative ? "−" : "", chart->decimals, fabs (value),
                          chart->unit != NULL ? chart->unit : "");
}

const char *
dcb_chart_name_miss (double miss)
{
  if (miss == 0)
    return C_ ("a value, against its aim", "on aim");
  if (miss < DCB_MISS_SERIOUS)
    return C_ ("a value, against its aim", "a little off");
  return miss < DCB_MISS_RUINOUS ? C_ ("a value, against its aim", "far off")
                                 : C_ ("a value, against its aim", "ruinous");
}

static char *
describe_value (const DcbChart *chart, const DcbChartPoint *point)
{
  g_autofree char *place = point->x >= 0 && point->x < chart->x_names->len
                               ? g_strdup (chart->x_names->pdata[(int) point->x])
                               : g_strchug (g_strdup_printf ("%s %g", chart->x_label, point->x));
  g_autofree char *value = dcb_chart_format_value (chart, point->y);
  g_autofree char *low = dcb_chart_format_value (chart, point->low);
  g_autofree char *high = dcb_chart_format_value (chart, point->high);

  /* Translators: a place on a chart, its value, and the two ends of the value's interval. */
  if (point->low < point->high)
    return g_strdup_printf (_ ("%s: %s (%s to %s)"), place, value, low, high);
  return g_strdup_printf (point->estimate ? _ ("%s: about %s") : _ ("%s: %s"), place, value);
}

char *
dcb_chart_describe_point (const DcbChart *chart, int series, int index)
{
  const DcbChartPoint *point = dcb_chart_point (chart, series, index);
  g_autofree char *value = describe_value (chart, point);
  GString *text = g_string_new (value);

  if (chart->graded)
    g_string_append_printf (text, ", %s", dcb_chart_name_miss (point->miss));
  if (point->present)
    g_string_append_printf (text, ", %s", _ ("present setting"));
  return g_string_free (text, FALSE);
}

char *
dcb_chart_to_text (const DcbChart *chart)
{
  GString *text = g_string_new (chart->title);

  if (chart->kind == DCB_CHART_HEAT)
    /* Translators: after a heat map's title: what varies down its side, and what along its rows. */
    g_string_append_printf (text, _ (" (a row for each “%s”, and in it each “%s”)"), chart->y_label, chart->x_label);
  else if (*chart->y_label != '\0')
    g_string_append_printf (text, " (%s)", chart->y_label);
  if (chart->subtitle != NULL)
    g_string_append_printf (text, "\n%s", chart->subtitle);
  for (guint i = 0; i < chart->series->len; i++)
    {
      const DcbSeries *series = dcb_chart_series (chart, i);

      g_string_append_printf (text, "\n%s%s", series->name, *series->name != '\0' ? " — " : "");
      for (guint index = 0; index < series->points->len; index++)
        {
          g_autofree char *point = dcb_chart_describe_point (chart, i, index);

          g_string_append_printf (text, "%s%s", index > 0 ? "; " : "", point);
        }
    }
  return g_string_free (text, FALSE);
}

DcbChart *
dcb_chart_copy (const DcbChart *chart)
{
  DcbChart *copy = g_memdup2 (chart, sizeof *chart);

  /* Names and series are shared: a chart is complete before it is copied. */
  copy->title = g_strdup (chart->title);
  copy->subtitle = g_strdup (chart->subtitle);
  copy->x_label = g_strdup (chart->x_label);
  copy->y_label = g_strdup (chart->y_label);
  g_ptr_array_ref (copy->x_names);
  g_ptr_array_ref (copy->series);
  return copy;
}
