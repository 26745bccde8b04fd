#include "dcb-sweep-chart.h"

#include <glib/gi18n.h>

#include "dcb-report-parts.h"
#include "dcb-sweep-ranks.h"

/* So many serious misses give a whole variant the colour of one. */
#define SERIOUS_IN_ALL 4

static DcbChart *
chart_new (const DcbSweep *sweep, const char *title)
{
  gboolean heat = sweep->n_axes == 2;
  DcbChart *chart =
      dcb_chart_new (heat ? DCB_CHART_HEAT : DCB_CHART_BARS, title, sweep->axes[0].label, sweep->axes[1].label);

  chart->decimals = 1;
  chart->states_values = TRUE;
  for (char **label = sweep->axes[0].value_labels; *label != NULL; label++)
    dcb_chart_add_name (chart, *label);
  for (int row = 0; row <= dcb_sweep_cell_value (sweep, sweep->n_cells - 1, 1); row++)
    dcb_chart_add_series (chart, heat ? sweep->axes[1].value_labels[row] : NULL, 4);
  return chart;
}

static void
plot (DcbChart *chart, const DcbSweep *sweep, int cell, DcbFigure figure, double miss)
{
  int row = dcb_sweep_cell_value (sweep, cell, 1);
  DcbChartPoint *point;

  if (!dcb_figure_is_known (figure))
    return;
  dcb_chart_plot (chart, row, dcb_sweep_cell_value (sweep, cell, 0), figure);
  point = dcb_chart_point (chart, row, (int) dcb_chart_series (chart, row)->points->len - 1);
  point->miss = miss;
  point->present = cell == sweep->present;
}

/* An aim may depend on the board and the players, which a sweep may vary. */
static void
state_aim (DcbChart *chart, const DcbSweep *sweep, DcbMeasure measure)
{
  const DcbAim *aim = NULL;
  gboolean is_share = FALSE;
  g_autofree char *words = NULL;

  for (const DcbSweepCell *cell = sweep->cells; cell < sweep->cells + sweep->n_cells; cell++)
    {
      if (!dcb_figure_is_known (cell->figures[measure]))
        continue;
      chart->graded = dcb_aim_exists (cell->aims[measure]);
      if (aim != NULL && (aim->least != cell->aims[measure].least || aim->most != cell->aims[measure].most))
        {
          chart->subtitle = g_strdup (_ ("The aim differs from one variant to another"));
          return;
        }
      aim = &cell->aims[measure];
      is_share = cell->figures[measure].is_share;
    }
  if (aim == NULL || !chart->graded)
    {
      chart->subtitle = g_strdup (_ ("No aim: this is a matter of taste"));
      return;
    }
  words = dcb_aim_describe (*aim, is_share);
  /* Translators: as in “Aim: at most 25%”. */
  chart->subtitle = g_strdup_printf (_ ("Aim: %s"), words);
  chart->aim_least = aim->least * (is_share ? 100 : 1);
  chart->aim_most = aim->most * (is_share ? 100 : 1);
}

DcbChart *
dcb_sweep_chart (const DcbSweep *sweep, DcbMeasure measure)
{
  DcbChart *chart = chart_new (sweep, dcb_measure_name (measure));

  for (int i = 0; i < sweep->n_cells; i++)
    {
      DcbFigure figure = sweep->cells[i].figures[measure];

      if (sweep->cells[i].games > 0)
        plot (chart, sweep, i, figure, dcb_aim_miss (sweep->cells[i].aims[measure], figure.value));
    }
  state_aim (chart, sweep, measure);
  return chart;
}

DcbChart *
dcb_sweep_overall_chart (const DcbSweep *sweep)
{
  DcbChart *chart = chart_new (sweep, _ ("Distance from all aims"));

  chart->graded = TRUE;
  chart->subtitle = g_strdup (_ ("Lower is better: an aim that is far off counts 1 or more"));
  for (int i = 0; i < sweep->n_cells; i++)
    {
      double miss = dcb_sweep_cell_miss (&sweep->cells[i]);

      plot (chart, sweep, i, (DcbFigure){ miss, miss, miss }, miss / SERIOUS_IN_ALL);
    }
  return chart;
}
