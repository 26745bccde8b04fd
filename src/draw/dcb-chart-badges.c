/* The badges along a line, staggered and thinned so that each can be read. */
#include <math.h>

#include "dcb-chart-frame.h"

enum
{
  PITCH = 2 * DCB_CHART_BADGE + 1 /* the least distance between two middles */
};

static int
heaviest_first (gconstpointer one, gconstpointer other)
{
  double first = ((const DcbChartBadge *) one)->point->badge_weight;
  double second = ((const DcbChartBadge *) other)->point->badge_weight;

  return (first < second) - (first > second);
}

static gboolean
is_free (const GArray *placed, DcbPoint middle)
{
  for (guint i = 0; i < placed->len; i++)
    {
      DcbPoint taken = g_array_index (placed, DcbChartBadge, i).middle;

      if (hypot (taken.x - middle.x, taken.y - middle.y) < PITCH - 0.5)
        return FALSE;
    }
  return TRUE;
}

/* It starts on its point, and tries the side with more room first. */
static void
place (GArray *placed, const DcbRect *plot, DcbChartBadge badge)
{
  static const int steps[] = { 1, -1, 2, -2 };
  double level = plot->y + plot->height / 2, start = badge.middle.y;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      badge.middle.y = start + steps[i] * (start < level ? PITCH : -PITCH);
      if ((i == 0 || fabs (badge.middle.y - level) <= plot->height / 2) && is_free (placed, badge.middle))
        {
          g_array_append_val (placed, badge);
          return;
        }
    }
}

GArray *
dcb_chart_place_badges (const DcbChartFrame *frame, int series)
{
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (DcbChartBadge));
  GArray *placed = g_array_new (FALSE, FALSE, sizeof (DcbChartBadge));

  for (guint i = 0; i < dcb_chart_series (frame->chart, series)->points->len; i++)
    {
      const DcbChartPoint *point = dcb_chart_point (frame->chart, series, (int) i);

      if (point->badge != NULL)
        g_array_append_vals (wanted, &(DcbChartBadge){ point, dcb_chart_frame_point (frame, series, point) }, 1);
    }
  g_array_sort (wanted, heaviest_first);
  for (guint i = 0; i < wanted->len; i++)
    place (placed, &frame->plot, g_array_index (wanted, DcbChartBadge, i));
  return placed;
}

/* The stems come first, so that none crosses a badge. */
void
dcb_paint_chart_badges (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame, int series)
{
  g_autoptr (GArray) placed = dcb_chart_place_badges (frame, series);

  for (guint i = 0; i < placed->len; i++)
    {
      const DcbChartBadge *badge = &g_array_index (placed, DcbChartBadge, i);

      dcb_set_colour (cr, theme->player[badge->point->badge_colour], 1);
      dcb_stroke_between (cr, dcb_chart_frame_point (frame, series, badge->point), badge->middle, 1);
    }
  for (guint i = 0; i < placed->len; i++)
    {
      const DcbChartBadge *badge = &g_array_index (placed, DcbChartBadge, i);

      dcb_path_circle (cr, badge->middle.x, badge->middle.y, DCB_CHART_BADGE + 1);
      dcb_set_colour (cr, theme->paper, 1);
      cairo_fill (cr);
      dcb_path_circle (cr, badge->middle.x, badge->middle.y, DCB_CHART_BADGE);
      dcb_set_colour (cr, theme->player[badge->point->badge_colour], 1);
      cairo_fill (cr);
      dcb_set_colour (cr, theme->paper, 1);
      dcb_paint_text (cr, badge->point->badge, badge->middle.x, badge->middle.y,
                      (DcbTextStyle){ 9, 0.5, .bold = TRUE });
    }
}
