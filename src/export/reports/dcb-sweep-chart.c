/* One measure over the cells of a sweep. */
#include "dcb-report-parts.h"

DcbChart *
dcb_sweep_chart (const DcbSweep *sweep, DcbMeasure measure)
{
  gboolean heat = sweep->n_axes == 2;
  DcbChart *chart = dcb_chart_new (heat ? DCB_CHART_HEAT : DCB_CHART_BARS, dcb_measure_name (measure),
                                   sweep->axes[0].label, heat ? sweep->axes[1].label : dcb_measure_name (measure));
  double fair = 0;

  chart->decimals = 1;
  chart->has_reference = dcb_measure_has_even_level (measure);
  for (char **label = sweep->axes[0].value_labels; *label != NULL; label++)
    dcb_chart_add_name (chart, *label);
  for (int i = 0; i < sweep->n_cells; i++)
    {
      const DcbSweepCell *cell = &sweep->cells[i];
      int x = dcb_sweep_cell_value (sweep, i, 0), row = dcb_sweep_cell_value (sweep, i, 1);

      if (x == 0)
        dcb_chart_add_series (chart, heat ? sweep->axes[1].value_labels[row] : dcb_measure_name (measure), 1);
      if (cell->problem != NULL)
        continue;
      dcb_chart_plot (chart, row, x, cell->figures[measure]);
      chart->has_reference &= fair == 0 || fair == cell->fair_share;
      fair = cell->fair_share;
    }
  chart->reference = 100 * fair;
  return chart;
}
