/* A chart's legend: its series, or what its colours mean. */
#include <glib/gi18n.h>

#include "dcb-chart-frame.h"

enum
{
  GAP = 12,
  SWATCH = 16,
  STROKE = 32, /* the width of a line's sample */
  MOST_ENTRIES = 16
};

typedef enum
{
  SIGN_EMBLEM,
  SIGN_LINE,
  SIGN_MISS,
  SIGN_PLAIN,
  SIGN_PRESENT
} Sign;

typedef struct
{
  const char *label;
  Sign sign;
  int row;
  double amount; /* a miss, or a part of the plain scale */
  const DcbSeries *series;
  double width; /* at most, with its sign */
} Entry;

void
dcb_chart_set_dashed (cairo_t *cr, gboolean dashed, double offset)
{
  cairo_set_dash (cr, (const double[]){ 2, 5 }, dashed ? 2 : 0, offset);
}

static gboolean
is_dashed (const DcbSeries *series)
{
  for (guint i = 0; i < series->points->len; i++)
    if (!g_array_index (series->points, DcbChartPoint, i).estimate)
      return FALSE;
  return series->points->len > 0;
}

static gboolean
has_present (const DcbChart *chart)
{
  for (guint series = 0; series < chart->series->len; series++)
    for (guint i = 0; i < dcb_chart_series (chart, (int) series)->points->len; i++)
      if (dcb_chart_point (chart, (int) series, (int) i)->present)
        return TRUE;
  return FALSE;
}

static int
list_entries (const DcbChart *chart, Entry *entries)
{
  static const double misses[] = { 0, 0.2, DCB_MISS_SERIOUS, DCB_MISS_RUINOUS };
  int count = 0;

  if (chart->graded)
    for (gsize i = 0; i < G_N_ELEMENTS (misses); i++)
      entries[count++] = (Entry){ dcb_chart_name_miss (misses[i]), SIGN_MISS, .amount = misses[i] };
  else if (chart->kind == DCB_CHART_HEAT)
    {
      entries[count++] = (Entry){ _ ("lowest"), SIGN_PLAIN };
      entries[count++] = (Entry){ _ ("highest"), SIGN_PLAIN, .amount = 1 };
    }
  else if (chart->series->len > 1)
    for (; count < MIN ((int) chart->series->len, MOST_ENTRIES - 1); count++)
      entries[count] =
          (Entry){ dcb_chart_series (chart, count)->name, chart->kind == DCB_CHART_LINE ? SIGN_LINE : SIGN_EMBLEM,
                   .series = dcb_chart_series (chart, count) };
  if (has_present (chart))
    entries[count++] = (Entry){ _ ("present setting"), SIGN_PRESENT };
  return count;
}

static double
sign_width (const Entry *entry)
{
  return entry->sign == SIGN_LINE ? STROKE : entry->sign == SIGN_EMBLEM ? SWATCH - 2 : SWATCH + 4;
}

/* Dashed lines that follow solid ones begin a row of their own. */
static int
lay_out (const DcbChart *chart, double width, Entry *entries)
{
  int count = list_entries (chart, entries), row = 0;
  double x = 0;

  for (Entry *entry = entries; entry < entries + count; entry++)
    {
      gboolean parts = entry > entries && count > 3 && entry->sign == SIGN_LINE && is_dashed (entry->series) &&
                       !is_dashed (entry[-1].series);

      entry->width = MIN (sign_width (entry) + dcb_chart_guess_width (entry->label) + 8, width);
      if (x > 0 && (parts || x + entry->width > width))
        {
          row++;
          x = 0;
        }
      entry->row = row;
      x += entry->width + GAP - 4;
    }
  return count;
}

int
dcb_chart_count_key_rows (const DcbChart *chart, double width)
{
  Entry entries[MOST_ENTRIES];
  int count = lay_out (chart, width, entries);

  return count > 0 ? entries[count - 1].row + 1 : 0;
}

static void
paint_line_sign (cairo_t *cr, const DcbTheme *theme, const DcbSeries *series, DcbPoint at)
{
  gboolean dashed = is_dashed (series);
  double end = at.x + STROKE - 6;

  dcb_set_colour (cr, theme->player[series->colour], 1);
  dcb_chart_set_dashed (cr, dashed, 0);
  dcb_stroke_between (cr, (DcbPoint){ at.x + 1, at.y }, (DcbPoint){ end - 4, at.y }, 2);
  dcb_chart_set_dashed (cr, FALSE, 0);
  dcb_path_emblem (cr, series->colour, end - 3, at.y, 4);
  dcb_set_colour (cr, dashed ? theme->paper : theme->player[series->colour], 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, theme->player[series->colour], 1);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

static void
paint_sign (cairo_t *cr, const DcbTheme *theme, const Entry *entry, DcbPoint at)
{
  DcbRect swatch = { at.x, at.y - 5.5, SWATCH, 11 };

  if (entry->sign == SIGN_EMBLEM)
    dcb_paint_emblem (cr, theme, entry->series->colour, at.x + 5, at.y, 5);
  else if (entry->sign == SIGN_LINE)
    paint_line_sign (cr, theme, entry->series, at);
  else if (entry->sign == SIGN_PRESENT)
    dcb_paint_present_mark (cr, theme, (DcbRect){ at.x + 1, at.y - 4.5, SWATCH - 2, 9 });
  else
    {
      dcb_set_colour (
          cr, (entry->sign == SIGN_MISS ? dcb_chart_miss_colour : dcb_chart_plain_colour) (theme, entry->amount), 1);
      dcb_path_rounded (cr, swatch, 2);
      cairo_fill_preserve (cr);
      dcb_set_colour (cr, theme->ink, 0.35);
      cairo_set_line_width (cr, 0.8);
      cairo_stroke (cr);
    }
}

void
dcb_paint_chart_key (cairo_t *cr, const DcbTheme *theme, const DcbChartFrame *frame)
{
  Entry entries[MOST_ENTRIES];
  int count = lay_out (frame->chart, frame->key.width, entries);
  DcbPoint at = { 0 };

  for (const Entry *entry = entries; entry < entries + count; entry++)
    {
      DcbTextStyle style = { DCB_CHART_LETTERS, 0, MAX (entry->width - sign_width (entry), 12), .shrink = TRUE };

      if (entry == entries || entry->row != entry[-1].row)
        at = (DcbPoint){ frame->key.x, frame->key.y + entry->row * DCB_CHART_ROW + 3 };
      paint_sign (cr, theme, entry, at);
      at.x += sign_width (entry);
      dcb_set_colour (cr, theme->ink, 1);
      at.x += dcb_paint_text (cr, entry->label, at.x, at.y, style).x + GAP;
    }
}
