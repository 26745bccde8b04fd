#include <math.h>

#include "dcb-chart-frame.h"

enum
{
  MANY_NAMES = 16,
  MARK_GAP = 110 /* between the emblems on one of many lines */
};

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
paint_x_axis (cairo_t *cr, const DcbChartFrame *frame)
{
  const GPtrArray *names = frame->chart->x_names;
  double y = frame->plot.y + frame->plot.height + 10;
  double step = frame->x_step;
  /* Along a line of many points a few names give the scale; elsewhere each one matters. */
  double gap = frame->chart->kind == DCB_CHART_LINE && names->len > MANY_NAMES ? 44 : frame->slanted ? 14 : 24;
  guint every = (guint) ceil (gap / dcb_chart_frame_slot (frame));

  for (guint i = 0; i < names->len; i += MAX (every, 1))
    if (frame->slanted)
      paint_turned (cr, names->pdata[i], (DcbPoint){ dcb_chart_frame_x (frame, i) + 4, y - 3 }, -0.62,
                    (DcbTextStyle){ DCB_CHART_LETTERS, 1, 86 });
    else
      dcb_paint_text (cr, names->pdata[i], dcb_chart_frame_x (frame, i), y, (DcbTextStyle){ DCB_CHART_LETTERS, 0.5 });
  for (int i = (int) ceil (frame->x_least / step); names->len == 0 && i * step <= frame->x_most; i++)
    {
      g_autofree char *text = g_strdup_printf ("%g", i * step);

      dcb_paint_text (cr, text, dcb_chart_frame_x (frame, i * step), y, (DcbTextStyle){ DCB_CHART_LETTERS, 0.5 });
    }
}

static void
paint_level (cairo_t *cr, const DcbChartFrame *frame, double value)
{
  double y = floor (dcb_chart_frame_y (frame, value)) + 0.5;

  dcb_stroke_between (cr, (DcbPoint){ frame->plot.x, y }, (DcbPoint){ frame->plot.x + frame->plot.width, y }, 1);
}

static void
paint_y_axis (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame)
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
      dcb_paint_text (cr, text, frame->plot.x - 5, dcb_chart_frame_y (frame, value),
                      (DcbTextStyle){ DCB_CHART_LETTERS, 1 });
    }
}

static void
paint_words (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, double width, double height)
{
  const DcbChart *chart = frame->chart;
  double x = frame->plot.x;

  dcb_set_colour (cr, theme->ink, 1);
  if (frame->titled)
    dcb_paint_text (cr, chart->title, 4, 11, (DcbTextStyle){ 14, 0, width - 8, .bold = TRUE, .shrink = TRUE });
  dcb_set_colour (cr, theme->soft_ink, 1);
  if (chart->subtitle != NULL)
    dcb_paint_text (cr, chart->subtitle, 4, frame->titled ? 10 + DCB_CHART_ROW : 11,
                    (DcbTextStyle){ DCB_CHART_LETTERS, 0, width - 8, .shrink = TRUE });
  if (chart->bare)
    return;
  dcb_paint_text (cr, chart->x_label, x + frame->plot.width / 2, height - 9,
                  (DcbTextStyle){ DCB_CHART_LETTERS, 0.5, frame->plot.width, .shrink = TRUE });
  paint_turned (cr, chart->y_label, (DcbPoint){ 9, frame->plot.y + frame->plot.height / 2 }, -G_PI_2,
                (DcbTextStyle){ DCB_CHART_LETTERS, 0.5, frame->plot.height + 30, .shrink = TRUE });
  paint_x_axis (cr, frame);
  dcb_paint_chart_key (cr, theme, frame);
}

static void
paint_aim (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame)
{
  double ends[] = { frame->chart->aim_least, frame->chart->aim_most };
  double top = dcb_chart_frame_y (frame, fmin (ends[1], frame->y_most));

  dcb_set_colour (cr, dcb_chart_miss_colour (theme, 0), 0.5);
  cairo_rectangle (cr, frame->plot.x, top, frame->plot.width,
                   dcb_chart_frame_y (frame, fmax (ends[0], frame->y_least)) - top);
  cairo_fill (cr);
}

/* With a rim, since a graded bar may be as dark as the ink. */
static void
paint_interval (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, double x, const DcbChartPoint *point)
{
  double low = dcb_chart_frame_y (frame, point->low), high = dcb_chart_frame_y (frame, point->high);
  double cap = MIN (dcb_chart_frame_bar (frame) / 4, 4);

  cairo_move_to (cr, x, low);
  cairo_line_to (cr, x, high);
  for (int end = 0; end < 2; end++)
    {
      cairo_move_to (cr, x - cap, end ? high : low);
      cairo_rel_line_to (cr, 2 * cap, 0);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  dcb_set_colour (cr, theme->paper, 0.8);
  cairo_set_line_width (cr, frame->chart->graded ? 3 : 0);
  cairo_stroke_preserve (cr);
  dcb_set_colour (cr, theme->ink, 0.9);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

static void
paint_bar (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, int series, const DcbChartPoint *point)
{
  int colour = dcb_chart_series (frame->chart, series)->colour;
  DcbPoint at = dcb_chart_frame_point (frame, series, point);
  double width = dcb_chart_frame_bar (frame) * 0.92, zero = dcb_chart_frame_y (frame, 0);
  const DcbChart *chart = frame->chart;
  gboolean spread = point->low < point->high;
  g_autofree char *text = dcb_chart_format_value (chart, point->y);
  DcbRect bar = { at.x - width / 2, MIN (at.y, zero), width, fabs (at.y - zero) };

  dcb_path_rounded (cr, bar, 2);
  if (frame->chart->graded)
    dcb_set_colour (cr, dcb_chart_miss_colour (theme, point->miss), 1);
  else
    dcb_set_colour (cr, theme->player[colour], point->estimate ? 0.3 : 0.75);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, theme->ink, 0.5);
  cairo_set_line_width (cr, frame->chart->graded ? 1 : 0);
  cairo_stroke (cr);
  if (point->present)
    dcb_paint_present_mark (cr, theme,
                            (DcbRect){ bar.x, bar.y - (bar.height < 2 ? 2 : 0), width, fmax (bar.height, 4) });
  if (frame->chart->series->len > 1 && width > 10 && fabs (at.y - zero) > 14)
    {
      dcb_set_colour (cr, theme->paper, 1);
      dcb_path_emblem (cr, colour, at.x, zero + (at.y < zero ? -7 : 7), 4);
      cairo_fill (cr);
    }
  if (spread)
    paint_interval (cr, theme, frame, at.x, point);
  dcb_set_colour (cr, theme->ink, 1);
  if ((!spread || chart->states_values) &&
      dcb_chart_frame_slot (frame) >=
          (chart->states_values ? dcb_chart_guess_width (text) + 6 : 42.0 * chart->series->len))
    dcb_paint_text (cr, text, at.x, MIN (spread ? dcb_chart_frame_y (frame, point->high) : at.y, zero) - 9,
                    (DcbTextStyle){ DCB_CHART_LETTERS, 0.5 });
}

static void
paint_segment (cairo_t *cr, DcbColour colour, const DcbChartFrame *frame, const DcbChartPoint *from,
               const DcbChartPoint *to)
{
  DcbPoint a = dcb_chart_frame_point (frame, 0, from), b = dcb_chart_frame_point (frame, 0, to);

  if (from->low < from->high && to->low < to->high)
    {
      cairo_move_to (cr, a.x, dcb_chart_frame_y (frame, from->low));
      cairo_line_to (cr, a.x, dcb_chart_frame_y (frame, from->high));
      cairo_line_to (cr, b.x, dcb_chart_frame_y (frame, to->high));
      cairo_line_to (cr, b.x, dcb_chart_frame_y (frame, to->low));
      dcb_set_colour (cr, colour, 0.18);
      cairo_fill (cr);
    }
  dcb_set_colour (cr, colour, 1);
  dcb_chart_set_dashed (cr, from->estimate || to->estimate, a.x);
  dcb_stroke_between (cr, a, b, 2);
  dcb_chart_set_dashed (cr, FALSE, 0);
}

static void
paint_curve (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, int index)
{
  const DcbSeries *series = dcb_chart_series (frame->chart, index);
  const DcbChartPoint *points = (const DcbChartPoint *) series->points->data;
  guint count = series->points->len;
  guint stride = 1 + (guint) (count / frame->plot.width); /* no more than a point a pixel */
  /* Of many lines each gets only a few emblems, and at other places than its neighbour. */
  guint every = frame->chart->series->len > 2 ? 1 + (guint) (count * fmin (MARK_GAP / frame->plot.width, 0.25)) : 1;
  double radius = MIN (4, frame->plot.width * every / MAX (count, 1) / 2);

  for (guint i = 0; i + 1 < count; i += stride)
    paint_segment (cr, theme->player[series->colour], frame, &points[i], &points[MIN (i + stride, count - 1)]);
  for (guint i = every * index / frame->chart->series->len; radius >= 2 && i < count; i += every)
    {
      DcbPoint at = dcb_chart_frame_point (frame, 0, &points[i]);

      dcb_path_emblem (cr, series->colour, at.x, at.y, radius);
      dcb_set_colour (cr, points[i].estimate ? theme->paper : theme->player[series->colour], 1);
      cairo_fill_preserve (cr);
      dcb_set_colour (cr, theme->player[series->colour], 1);
      cairo_set_line_width (cr, 1.2);
      cairo_stroke (cr);
    }
}

void
dcb_paint_chart (cairo_t *cr, const DcbTheme *theme, const DcbChart *chart, double width, double height)
{
  static const double dash[] = { 4, 4 };
  DcbChartFrame frame = dcb_chart_frame (chart, width, height);
  gboolean heat = chart->kind == DCB_CHART_HEAT;

  cairo_save (cr);
  paint_words (cr, theme, &frame, width, height);
  if (!heat && chart->aim_least < chart->aim_most)
    paint_aim (cr, theme, &frame);
  if (!heat)
    paint_y_axis (cr, theme, &frame);
  for (guint i = 0; i < chart->series->len; i++)
    {
      const DcbSeries *series = dcb_chart_series (chart, i);

      dcb_set_colour (cr, theme->soft_ink, 1);
      if (heat)
        dcb_paint_text (cr, series->name, frame.plot.x - 5, dcb_chart_frame_point (&frame, i, &(DcbChartPoint){ 0 }).y,
                        (DcbTextStyle){ DCB_CHART_LETTERS, 1, frame.row_names, .shrink = TRUE });
      if (chart->kind == DCB_CHART_LINE)
        paint_curve (cr, theme, &frame, (int) i);
      else
        for (guint index = 0; index < series->points->len; index++)
          (heat ? dcb_paint_chart_cell : paint_bar) (cr, theme, &frame, i, dcb_chart_point (chart, i, index));
    }
  dcb_set_colour (cr, theme->ink, 0.7);
  if (chart->has_cursor && !heat && chart->cursor >= frame.x_least && chart->cursor <= frame.x_most)
    dcb_stroke_between (cr, (DcbPoint){ dcb_chart_frame_x (&frame, chart->cursor), frame.plot.y },
                        (DcbPoint){ dcb_chart_frame_x (&frame, chart->cursor), frame.plot.y + frame.plot.height }, 1.5);
  cairo_set_dash (cr, dash, 2, 0);
  if (chart->has_reference && !heat)
    paint_level (cr, &frame, chart->reference);
  for (int end = 0; end < 2 && !heat && chart->aim_least < chart->aim_most; end++)
    if (isfinite (end ? chart->aim_most : chart->aim_least))
      paint_level (cr, &frame, end ? chart->aim_most : chart->aim_least);
  cairo_set_dash (cr, NULL, 0, 0);
  for (guint i = 0; i < chart->series->len; i++)
    dcb_paint_chart_badges (cr, theme, &frame, (int) i);
  cairo_restore (cr);
}
