#include "dcb-chart-frame.h"

#include <math.h>

enum
{
  HEAT_ROW = 34, /* room for a value above its interval */
  LONGEST_ROW_NAME = 84
};

/* 1, 2 or 5 times a power of ten, for at most that many steps. */
static double
round_step (double range, double steps)
{
  double rough = range / MAX (steps, 1), power = pow (10, floor (log10 (rough)));

  return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

static void
find_ranges (DcbChartFrame *frame)
{
  const DcbChart *chart = frame->chart;
  double least = chart->kind == DCB_CHART_BARS ? 0 : INFINITY, most = -least;

  frame->x_least = INFINITY;
  frame->x_most = -INFINITY;
  for (guint i = 0; i < chart->series->len; i++)
    for (guint index = 0; index < dcb_chart_series (chart, i)->points->len; index++)
      {
        const DcbChartPoint *point = dcb_chart_point (chart, i, index);
        gboolean spread = point->low < point->high && chart->kind != DCB_CHART_HEAT;

        least = fmin (least, spread ? fmin (point->low, point->y) : point->y);
        most = fmax (most, spread ? fmax (point->high, point->y) : point->y);
        frame->x_least = fmin (frame->x_least, point->x);
        frame->x_most = fmax (frame->x_most, point->x);
      }
  if (chart->has_reference)
    {
      least = fmin (least, chart->reference);
      most = fmax (most, chart->reference);
    }
  if (chart->kind == DCB_CHART_BARS && chart->aim_least < chart->aim_most)
    most = fmax (most, isfinite (chart->aim_most) ? chart->aim_most : chart->aim_least * 1.1);
  if (chart->kind == DCB_CHART_BARS && chart->states_values)
    most *= 1.08;
  if (chart->is_share)
    {
      least = 0;
      most = 100;
    }
  frame->y_least = isfinite (least) ? least : 0;
  frame->y_most = most > frame->y_least + 1e-9 ? most : frame->y_least + 1;
  if (!isfinite (frame->x_least))
    frame->x_least = frame->x_most = 0;
  if (chart->kind != DCB_CHART_LINE || chart->x_names->len > 0)
    {
      frame->x_least = fmin (frame->x_least, 0) - 0.5;
      frame->x_most = fmax (frame->x_most, chart->x_names->len - 1.0) + 0.5;
    }
  if (frame->x_most <= frame->x_least)
    frame->x_most = frame->x_least + 1;
}

DcbChartFrame
dcb_chart_frame (const DcbChart *chart, double width, double height)
{
  DcbChartFrame frame = { chart, .titled = !chart->hide_title && !chart->bare && *chart->title != '\0' };
  gboolean heat = chart->kind == DCB_CHART_HEAT;
  double left, top, bottom;
  glong longest = 0;

  find_ranges (&frame);
  for (guint i = 0; i < chart->x_names->len; i++)
    longest = MAX (longest, g_utf8_strlen (chart->x_names->pdata[i], -1));
  for (guint i = 0; heat && i < chart->series->len; i++)
    frame.row_names =
        CLAMP (dcb_chart_guess_width (dcb_chart_series (chart, (int) i)->name) + 6, frame.row_names, LONGEST_ROW_NAME);
  left = (heat ? frame.row_names + 5 : 42) + (*chart->y_label != '\0' ? DCB_CHART_ROW : 0);
  frame.slanted = longest > 4 && longest * 5.8 * chart->x_names->len > width - left - 12;
  top = 8 + (frame.titled ? DCB_CHART_ROW + 4 : 0) + (chart->subtitle != NULL ? DCB_CHART_ROW : 0);
  frame.key = (DcbRect){ 4, top, MAX (width - 8, 1) };
  frame.key.height = dcb_chart_count_key_rows (chart, frame.key.width) * DCB_CHART_ROW;
  top += frame.key.height + (frame.key.height > 0 && !heat ? 4 : 0);
  bottom =
      (frame.slanted ? 10 + MIN (longest, 14) * 3.8 : DCB_CHART_ROW) + (*chart->x_label != '\0' ? DCB_CHART_ROW : 2);
  if (chart->bare)
    {
      top -= 2;
      bottom = 7;
    }
  frame.plot = (DcbRect){ left, top, MAX (width - left - 12, 1), MAX (height - top - bottom, 1) };
  frame.x_step = fmax (round_step (frame.x_most - frame.x_least, frame.plot.width / 48), 1);
  if (heat)
    return frame;
  frame.y_step = fmax (round_step (frame.y_most - frame.y_least, frame.plot.height / 24), pow (10, -chart->decimals));
  if (chart->is_share)
    frame.y_step = frame.y_step > 25 ? 50 : 25;
  frame.y_least = floor (frame.y_least / frame.y_step) * frame.y_step;
  frame.y_most = ceil (frame.y_most / frame.y_step) * frame.y_step;
  return frame;
}

double
dcb_chart_fit_height (const DcbChart *chart, double width, double usual)
{
  const double ample = 1000;
  DcbChartFrame frame = dcb_chart_frame (chart, width, ample);

  if (chart->kind == DCB_CHART_HEAT)
    return ceil (fmax (usual, ample - frame.plot.height + HEAT_ROW * chart->series->len));
  return usual + fmax (frame.key.height - DCB_CHART_ROW, 0);
}

double
dcb_chart_frame_x (const DcbChartFrame *frame, double x)
{
  return frame->plot.x + frame->plot.width * (x - frame->x_least) / (frame->x_most - frame->x_least);
}

double
dcb_chart_frame_y (const DcbChartFrame *frame, double y)
{
  return frame->plot.y + frame->plot.height * (frame->y_most - y) / (frame->y_most - frame->y_least);
}

double
dcb_chart_frame_slot (const DcbChartFrame *frame)
{
  return frame->plot.width / (frame->x_most - frame->x_least);
}

double
dcb_chart_frame_bar (const DcbChartFrame *frame)
{
  return MIN (dcb_chart_frame_slot (frame) * 0.76 / frame->chart->series->len, 56);
}

DcbPoint
dcb_chart_frame_point (const DcbChartFrame *frame, int series, const DcbChartPoint *point)
{
  double count = frame->chart->series->len;
  DcbPoint at = { dcb_chart_frame_x (frame, point->x), dcb_chart_frame_y (frame, point->y) };

  if (frame->chart->kind == DCB_CHART_BARS)
    at.x += (series - (count - 1) / 2) * dcb_chart_frame_bar (frame);
  else if (frame->chart->kind == DCB_CHART_HEAT)
    at.y = frame->plot.y + frame->plot.height * (series + 0.5) / count;
  return at;
}

gboolean
dcb_chart_hit (const DcbChart *chart, double width, double height, DcbPoint place, int *series, int *index)
{
  DcbChartFrame frame = dcb_chart_frame (chart, width, height);
  double upright = chart->kind == DCB_CHART_HEAT ? 1 : 0.001; /* elsewhere height only breaks ties */
  double nearest = INFINITY;

  for (guint i = 0; i < chart->series->len; i++)
    for (guint j = 0; j < dcb_chart_series (chart, i)->points->len; j++)
      {
        DcbPoint at = dcb_chart_frame_point (&frame, i, dcb_chart_point (chart, i, j));
        double distance = fabs (at.x - place.x) + upright * fabs (at.y - place.y);

        if (distance >= nearest)
          continue;
        nearest = distance;
        *series = i;
        *index = j;
      }
  return isfinite (nearest);
}
