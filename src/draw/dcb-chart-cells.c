/* The cells of a heat map, and the colours that say how far a value is from its aim. */
#include <math.h>

#include "dcb-chart-frame.h"

enum
{
  ROOMY = 62,  /* the width of a cell that has room for decimals in its interval */
  NARROW = 36, /* of one that has room for a value's unit */
  TINY = 16,   /* and of one that has room for a number at all */
};

/* Blue against orange, which the colour-blind tell apart, and ever further from the paper in lightness. */
DcbColour
dcb_chart_miss_colour (const DcbTheme *theme, double miss)
{
  static const DcbColour scale[2][4] = {
    { DCB_RGB (0xCDE6F2), DCB_RGB (0xFDEBC4), DCB_RGB (0xF28E33), DCB_RGB (0x8C1D0B) },
    { DCB_RGB (0x1F4660), DCB_RGB (0x54492F), DCB_RGB (0xC46A1C), DCB_RGB (0xFFC4B0) },
  };
  const DcbColour *stop = scale[theme->dark];
  double size = fmin (fabs (miss), DCB_MISS_RUINOUS);

  if (size == 0)
    return stop[0];
  if (size < DCB_MISS_SERIOUS)
    return dcb_colour_mix (stop[1], stop[2], size / DCB_MISS_SERIOUS);
  return dcb_colour_mix (stop[2], stop[3], (size - DCB_MISS_SERIOUS) / (DCB_MISS_RUINOUS - DCB_MISS_SERIOUS));
}

DcbColour
dcb_chart_plain_colour (const DcbTheme *theme, double part)
{
  return dcb_colour_mix (theme->paper, theme->player[4], 0.08 + 0.6 * part);
}

static DcbColour
ink_on (DcbColour ground)
{
  double luminance =
      0.2126 * pow (ground.red, 2.2) + 0.7152 * pow (ground.green, 2.2) + 0.0722 * pow (ground.blue, 2.2);

  return luminance > 0.18 ? (DcbColour){ 0, 0, 0 } : (DcbColour){ 1, 1, 1 };
}

void
dcb_paint_present_mark (cairo_t *cr, const DcbTheme *theme, DcbRect rect)
{
  dcb_path_rounded (cr, rect, 3);
  dcb_set_colour (cr, theme->paper, 1);
  cairo_set_line_width (cr, 4.5);
  cairo_stroke_preserve (cr);
  dcb_set_colour (cr, theme->ink, 1);
  cairo_set_line_width (cr, 2.2);
  cairo_stroke (cr);
}

static void
paint_figures (cairo_t *cr, const DcbChart *chart, const DcbChartPoint *point, DcbPoint at, DcbRect cell)
{
  gboolean spread = point->low < point->high && cell.width >= 1.5 * TINY && cell.height >= 26;
  DcbChart ends = { .decimals = cell.width >= ROOMY || fmax (point->y, point->high) < 10 ? chart->decimals : 0 };
  gboolean coarse = ends.decimals < chart->decimals; /* then rounded outwards, so as not to look surer than it is */
  g_autofree char *value = dcb_chart_format_value (cell.width >= NARROW ? chart : &ends, point->y);
  g_autofree char *low = dcb_chart_format_value (&ends, coarse ? floor (point->low) : point->low);
  g_autofree char *high = dcb_chart_format_value (&ends, coarse ? ceil (point->high) : point->high);
  g_autofree char *interval = g_strconcat (low, "–", high, NULL);
  DcbTextStyle style = { DCB_CHART_LETTERS + 1, 0.5, cell.width - 2, .bold = TRUE, .shrink = TRUE };

  if (cell.width < TINY || cell.height < 12)
    return;
  dcb_paint_text (cr, value, at.x, at.y - (spread ? 6 : 0), style);
  style.size = DCB_CHART_LETTERS - 1;
  style.bold = FALSE;
  if (spread)
    dcb_paint_text (cr, interval, at.x, at.y + 7, style);
}

void
dcb_paint_chart_cell (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, int series,
                      const DcbChartPoint *point)
{
  const DcbChart *chart = frame->chart;
  double width = dcb_chart_frame_slot (frame), height = frame->plot.height / chart->series->len;
  double gap = MIN (MIN (width, height) / 12, 3);
  DcbPoint at = dcb_chart_frame_point (frame, series, point);
  DcbRect cell = { at.x - (width - gap) / 2, at.y - (height - gap) / 2, width - gap, height - gap };
  DcbColour ground =
      chart->graded ? dcb_chart_miss_colour (theme, point->miss)
                    : dcb_chart_plain_colour (theme, (point->y - frame->y_least) / (frame->y_most - frame->y_least));

  dcb_set_colour (cr, ground, 1);
  dcb_path_rounded (cr, cell, 3);
  cairo_fill (cr);
  if (point->present)
    dcb_paint_present_mark (cr, theme, (DcbRect){ cell.x + 1, cell.y + 1, cell.width - 2, cell.height - 2 });
  dcb_set_colour (cr, ink_on (ground), 1);
  paint_figures (cr, chart, point, at, cell);
  if (!chart->has_cursor || chart->cursor != point->x || chart->cursor_series != series)
    return;
  cairo_save (cr);
  dcb_path_rounded (cr, (DcbRect){ cell.x + 4, cell.y + 3, cell.width - 8, cell.height - 6 }, 2);
  cairo_set_dash (cr, (const double[]){ 2, 3 }, 2, 0);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_restore (cr);
}
