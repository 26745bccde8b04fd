#include <math.h>

#include "dcb-chart.h"

enum
{
  LETTERS = 11,
  ROW = 18,
  BADGE = 7,     /* its radius */
  KEY_ENTRY = 68 /* the least width of a series' emblem and name */
};

/* Depends on no font, so that hit testing needs no surface. */
typedef struct
{
  const DcbChart *chart;
  DcbRect plot;
  double x_least, x_most, y_least, y_most, y_step;
  gboolean titled, keyed, slanted;
  int key_rows, key_columns;
} Frame;

/* 1, 2 or 5 times a power of ten, for at most that many steps. */
static double
round_step (double range, double steps)
{
  double rough = range / MAX (steps, 1), power = pow (10, floor (log10 (rough)));

  return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

static void
find_ranges (Frame *frame)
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

static Frame
make_frame (const DcbChart *chart, double width, double height)
{
  Frame frame = { chart, .titled = !chart->hide_title && *chart->title != '\0' };
  gboolean heat = chart->kind == DCB_CHART_HEAT;
  double left = (heat ? 84 : 42) + (*chart->y_label != '\0' ? ROW : 0), top, bottom;
  glong longest = 0;

  find_ranges (&frame);
  for (guint i = 0; i < chart->x_names->len; i++)
    longest = MAX (longest, g_utf8_strlen (chart->x_names->pdata[i], -1));
  frame.keyed = !heat && chart->series->len > 1;
  frame.slanted = longest > 4 && longest * 5.8 * chart->x_names->len > width - left - 12;
  if (frame.keyed)
    {
      frame.key_rows = chart->series->len * KEY_ENTRY > width - left - 12 && chart->series->len > 3 ? 2 : 1;
      frame.key_columns = ((int) chart->series->len + frame.key_rows - 1) / frame.key_rows;
    }
  top = 8 + (frame.titled ? ROW + 4 : 0) + (chart->subtitle != NULL ? ROW : 0) + frame.key_rows * ROW;
  bottom = (frame.slanted ? 10 + MIN (longest, 14) * 3.8 : ROW) + (*chart->x_label != '\0' ? ROW : 2);
  frame.plot = (DcbRect){ left, top, MAX (width - left - 12, 1), MAX (height - top - bottom, 1) };
  if (heat)
    return frame;
  frame.y_step = fmax (round_step (frame.y_most - frame.y_least, frame.plot.height / 24), pow (10, -chart->decimals));
  if (chart->is_share)
    frame.y_step = frame.y_step > 25 ? 50 : 25;
  frame.y_least = floor (frame.y_least / frame.y_step) * frame.y_step;
  frame.y_most = ceil (frame.y_most / frame.y_step) * frame.y_step;
  return frame;
}

static double
x_at (const Frame *frame, double x)
{
  return frame->plot.x + frame->plot.width * (x - frame->x_least) / (frame->x_most - frame->x_least);
}

static double
y_at (const Frame *frame, double y)
{
  return frame->plot.y + frame->plot.height * (frame->y_most - y) / (frame->y_most - frame->y_least);
}

static double
slot_width (const Frame *frame)
{
  return frame->plot.width / (frame->x_most - frame->x_least);
}

static double
bar_width (const Frame *frame)
{
  return MIN (slot_width (frame) * 0.76 / frame->chart->series->len, 56);
}

static DcbPoint
point_at (const Frame *frame, int series, const DcbChartPoint *point)
{
  double count = frame->chart->series->len;
  DcbPoint at = { x_at (frame, point->x), y_at (frame, point->y) };

  if (frame->chart->kind == DCB_CHART_BARS)
    at.x += (series - (count - 1) / 2) * bar_width (frame);
  else if (frame->chart->kind == DCB_CHART_HEAT)
    at.y = frame->plot.y + frame->plot.height * (series + 0.5) / count;
  return at;
}

gboolean
dcb_chart_hit (const DcbChart *chart, double width, double height, DcbPoint place, int *series, int *index)
{
  Frame frame = make_frame (chart, width, height);
  double upright = chart->kind == DCB_CHART_HEAT ? 1 : 0.001; /* elsewhere height only breaks ties */
  double nearest = INFINITY;

  for (guint i = 0; i < chart->series->len; i++)
    for (guint j = 0; j < dcb_chart_series (chart, i)->points->len; j++)
      {
        DcbPoint at = point_at (&frame, i, dcb_chart_point (chart, i, j));
        double distance = fabs (at.x - place.x) + upright * fabs (at.y - place.y);

        if (distance >= nearest)
          continue;
        nearest = distance;
        *series = i;
        *index = j;
      }
  return isfinite (nearest);
}

static void
paint_turned (cairo_t *cr, const char *text, DcbPoint at, double angle, DcbTextStyle style)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, angle);
  dcb_paint_text (cr, text, 0, 0, style);
  cairo_restore (cr);
}

static void
paint_x_axis (cairo_t *cr, const Frame *frame)
{
  const GPtrArray *names = frame->chart->x_names;
  double y = frame->plot.y + frame->plot.height + 10;
  double step = fmax (round_step (frame->x_most - frame->x_least, frame->plot.width / 48), 1);
  guint every = (guint) ceil ((frame->slanted ? 14 : 24) / slot_width (frame));

  for (guint i = 0; i < names->len; i += MAX (every, 1))
    if (frame->slanted)
      paint_turned (cr, names->pdata[i], (DcbPoint){ x_at (frame, i) + 4, y - 3 }, -0.62,
                    (DcbTextStyle){ LETTERS, 1, 86 });
    else
      dcb_paint_text (cr, names->pdata[i], x_at (frame, i), y, (DcbTextStyle){ LETTERS, 0.5 });
  for (int i = (int) ceil (frame->x_least / step); names->len == 0 && i * step <= frame->x_most; i++)
    {
      g_autofree char *text = g_strdup_printf ("%g", i * step);

      dcb_paint_text (cr, text, x_at (frame, i * step), y, (DcbTextStyle){ LETTERS, 0.5 });
    }
}

static void
paint_level (cairo_t *cr, const Frame *frame, double value)
{
  double y = floor (y_at (frame, value)) + 0.5;

  dcb_stroke_between (cr, (DcbPoint){ frame->plot.x, y }, (DcbPoint){ frame->plot.x + frame->plot.width, y }, 1);
}

static void
paint_y_axis (cairo_t *cr, const DcbTheme *theme, const Frame *frame)
{
  DcbChart ticks = *frame->chart;

  ticks.decimals = (int) fmax (0, ceil (-log10 (frame->y_step) - 1e-9));
  for (int i = 0; i <= lround ((frame->y_most - frame->y_least) / frame->y_step); i++)
    {
      double value = frame->y_least + i * frame->y_step;
      g_autofree char *text = dcb_chart_format_value (&ticks, value);

      dcb_set_colour (cr, theme->soft_ink, fabs (value) < 1e-9 ? 0.7 : 0.18);
      paint_level (cr, frame, value);
      dcb_set_colour (cr, theme->soft_ink, 1);
      dcb_paint_text (cr, text, frame->plot.x - 5, y_at (frame, value), (DcbTextStyle){ LETTERS, 1 });
    }
}

static void
paint_words (cairo_t *cr, const DcbTheme *theme, const Frame *frame, double width, double height)
{
  const DcbChart *chart = frame->chart;
  double x = frame->plot.x;

  dcb_set_colour (cr, theme->ink, 1);
  if (frame->titled)
    dcb_paint_text (cr, chart->title, 4, 11, (DcbTextStyle){ 14, 0, width - 8, .bold = TRUE, .shrink = TRUE });
  dcb_set_colour (cr, theme->soft_ink, 1);
  if (chart->subtitle != NULL)
    dcb_paint_text (cr, chart->subtitle, 4, frame->titled ? 10 + ROW : 11,
                    (DcbTextStyle){ LETTERS, 0, width - 8, .shrink = TRUE });
  dcb_paint_text (cr, chart->x_label, x + frame->plot.width / 2, height - 9,
                  (DcbTextStyle){ LETTERS, 0.5, frame->plot.width, .shrink = TRUE });
  paint_turned (cr, chart->y_label, (DcbPoint){ 9, frame->plot.y + frame->plot.height / 2 }, -G_PI_2,
                (DcbTextStyle){ LETTERS, 0.5, frame->plot.height + 30, .shrink = TRUE });
  paint_x_axis (cr, frame);
  for (guint i = 0; frame->keyed && i < chart->series->len; i++)
    {
      const DcbSeries *series = dcb_chart_series (chart, i);
      int rows_below = frame->key_rows - 1 - (int) i / frame->key_columns;
      double y = frame->plot.y - 15 - rows_below * ROW;

      x = i % frame->key_columns == 0 ? frame->plot.x : x;
      dcb_paint_emblem (cr, theme, series->colour, x + 5, y, 5);
      dcb_set_colour (cr, theme->ink, 1);
      x += 26 + dcb_paint_text (cr, series->name, x + 14, y,
                                (DcbTextStyle){ LETTERS, 0, MAX (frame->plot.width / frame->key_columns - 24, 12) })
                    .x;
    }
}

static void
paint_bar (cairo_t *cr, const DcbTheme *theme, const Frame *frame, int series, const DcbChartPoint *point)
{
  int colour = dcb_chart_series (frame->chart, series)->colour;
  DcbPoint at = point_at (frame, series, point);
  double width = bar_width (frame) * 0.92, zero = y_at (frame, 0), cap = MIN (width / 4, 4);

  dcb_path_rounded (cr, (DcbRect){ at.x - width / 2, MIN (at.y, zero), width, fabs (at.y - zero) }, 2);
  dcb_set_colour (cr, theme->player[colour], point->estimate ? 0.3 : 0.75);
  cairo_fill (cr);
  if (frame->keyed && width > 10 && fabs (at.y - zero) > 14)
    {
      dcb_set_colour (cr, theme->paper, 1);
      dcb_path_emblem (cr, colour, at.x, zero + (at.y < zero ? -7 : 7), 4);
      cairo_fill (cr);
    }
  if (point->low >= point->high)
    {
      g_autofree char *text = dcb_chart_format_value (frame->chart, point->y);

      dcb_set_colour (cr, theme->ink, 1);
      if (slot_width (frame) >= 42.0 * frame->chart->series->len)
        dcb_paint_text (cr, text, at.x, MIN (at.y, zero) - 8, (DcbTextStyle){ LETTERS, 0.5 });
      return;
    }
  dcb_set_colour (cr, theme->ink, 0.9);
  dcb_stroke_between (cr, (DcbPoint){ at.x, y_at (frame, point->low) }, (DcbPoint){ at.x, y_at (frame, point->high) },
                      1.2);
  for (int end = 0; end < 2; end++)
    {
      double y = y_at (frame, end ? point->high : point->low);

      dcb_stroke_between (cr, (DcbPoint){ at.x - cap, y }, (DcbPoint){ at.x + cap, y }, 1.2);
    }
}

static void
paint_cell (cairo_t *cr, const DcbTheme *theme, const Frame *frame, int series, const DcbChartPoint *point)
{
  const DcbChart *chart = frame->chart;
  double neutral = chart->has_reference ? chart->reference : frame->y_least;
  double part = (point->y - neutral) / fmax (frame->y_most - neutral, neutral - frame->y_least);
  double width = slot_width (frame), height = frame->plot.height / chart->series->len;
  DcbPoint at = point_at (frame, series, point);
  g_autofree char *text = dcb_chart_format_value (chart, point->y);

  dcb_set_colour (cr, dcb_colour_mix (theme->paper, theme->player[part < 0 ? 0 : 1], 0.06 + 0.55 * fabs (part)), 1);
  dcb_path_rounded (cr, (DcbRect){ at.x - width * 0.48, at.y - height * 0.47, width * 0.96, height * 0.94 }, 3);
  cairo_fill (cr);
  dcb_set_colour (cr, theme->ink, 1);
  if (width >= 24 && height >= 12)
    dcb_paint_text (cr, text, at.x, at.y, (DcbTextStyle){ LETTERS, 0.5, width - 2, .shrink = TRUE });
}

static void
paint_segment (cairo_t *cr, DcbColour colour, const Frame *frame, const DcbChartPoint *from, const DcbChartPoint *to)
{
  static const double dash[] = { 2, 4 };
  DcbPoint a = point_at (frame, 0, from), b = point_at (frame, 0, to);

  if (from->low < from->high && to->low < to->high)
    {
      cairo_move_to (cr, a.x, y_at (frame, from->low));
      cairo_line_to (cr, a.x, y_at (frame, from->high));
      cairo_line_to (cr, b.x, y_at (frame, to->high));
      cairo_line_to (cr, b.x, y_at (frame, to->low));
      dcb_set_colour (cr, colour, 0.18);
      cairo_fill (cr);
    }
  dcb_set_colour (cr, colour, 1);
  cairo_set_dash (cr, dash, from->estimate || to->estimate ? 2 : 0, a.x);
  dcb_stroke_between (cr, a, b, 2);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* On the side of the point that has more room, with a stem to it. */
static void
paint_badge (cairo_t *cr, const DcbTheme *theme, const Frame *frame, const DcbChartPoint *point)
{
  DcbPoint at = point_at (frame, 0, point);
  DcbPoint middle = { at.x, at.y + (at.y < frame->plot.y + frame->plot.height / 2 ? 2 : -2) * BADGE };

  dcb_set_colour (cr, theme->player[point->badge_colour], 1);
  dcb_stroke_between (cr, at, middle, 1);
  dcb_path_circle (cr, middle.x, middle.y, BADGE);
  cairo_fill (cr);
  dcb_set_colour (cr, theme->paper, 1);
  dcb_paint_text (cr, point->badge, middle.x, middle.y, (DcbTextStyle){ 9, 0.5, .bold = TRUE });
}

static void
paint_curve (cairo_t *cr, const DcbTheme *theme, const Frame *frame, const DcbSeries *series)
{
  const DcbChartPoint *points = (const DcbChartPoint *) series->points->data;
  guint count = series->points->len;
  guint stride = 1 + (guint) (count / frame->plot.width); /* no more than a point a pixel */
  double radius = MIN (4, frame->plot.width / MAX (count, 1) / 2);

  for (guint i = 0; i + 1 < count; i += stride)
    paint_segment (cr, theme->player[series->colour], frame, &points[i], &points[MIN (i + stride, count - 1)]);
  for (guint i = 0; radius >= 2 && i < count; i++)
    {
      DcbPoint at = point_at (frame, 0, &points[i]);

      dcb_path_emblem (cr, series->colour, at.x, at.y, radius);
      dcb_set_colour (cr, points[i].estimate ? theme->paper : theme->player[series->colour], 1);
      cairo_fill_preserve (cr);
      dcb_set_colour (cr, theme->player[series->colour], 1);
      cairo_set_line_width (cr, 1.2);
      cairo_stroke (cr);
    }
  for (guint i = 0; i < count && count < frame->plot.width * 2; i++)
    if (points[i].badge != NULL)
      paint_badge (cr, theme, frame, &points[i]);
}

void
dcb_paint_chart (cairo_t *cr, const DcbTheme *theme, const DcbChart *chart, double width, double height)
{
  static const double dash[] = { 4, 4 };
  Frame frame = make_frame (chart, width, height);
  gboolean heat = chart->kind == DCB_CHART_HEAT;

  cairo_save (cr);
  paint_words (cr, theme, &frame, width, height);
  if (!heat)
    paint_y_axis (cr, theme, &frame);
  for (guint i = 0; i < chart->series->len; i++)
    {
      const DcbSeries *series = dcb_chart_series (chart, i);

      dcb_set_colour (cr, theme->soft_ink, 1);
      if (heat)
        dcb_paint_text (cr, series->name, frame.plot.x - 5, point_at (&frame, i, &(DcbChartPoint){ 0 }).y,
                        (DcbTextStyle){ LETTERS, 1, 78, .shrink = TRUE });
      if (chart->kind == DCB_CHART_LINE)
        paint_curve (cr, theme, &frame, series);
      else
        for (guint index = 0; index < series->points->len; index++)
          (heat ? paint_cell : paint_bar) (cr, theme, &frame, i, dcb_chart_point (chart, i, index));
    }
  dcb_set_colour (cr, theme->ink, 0.7);
  if (chart->has_cursor && chart->cursor >= frame.x_least && chart->cursor <= frame.x_most)
    dcb_stroke_between (cr, (DcbPoint){ x_at (&frame, chart->cursor), frame.plot.y },
                        (DcbPoint){ x_at (&frame, chart->cursor), frame.plot.y + frame.plot.height }, 1.5);
  cairo_set_dash (cr, dash, 2, 0);
  if (chart->has_reference && !heat)
    paint_level (cr, &frame, chart->reference);
  cairo_restore (cr);
}
