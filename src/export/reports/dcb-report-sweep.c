/* What the report of a sweep holds. */
#include <glib/gi18n.h>

#include "dcb-library.h"
#include "dcb-report-parts.h"

static void
add_cell (DcbReportTable *table, const DcbSweep *sweep, int index)
{
  const DcbSweepCell *cell = &sweep->cells[index];
  g_autofree char *id = dcb_sweep_cell_id (sweep, index);
  DcbReportRow *row = dcb_report_add_row (table, id, id, cell->figures);

  if (cell->games == 0)
    row->note = g_strdup (cell->problem != NULL ? cell->problem : _ ("stopped before this one was played"));
}

static void
add_sweep_chart (DcbReport *report, const DcbSweep *sweep, DcbMeasure measure, const char *source)
{
  gboolean known = FALSE;

  for (int i = 0; i < sweep->n_cells; i++)
    known |= dcb_figure_is_known (sweep->cells[i].figures[measure]);
  if (known)
    dcb_report_add_chart (report, dcb_measure_id (measure), dcb_sweep_chart (sweep, measure),
                          g_strdup_printf ("%s. %s", dcb_measure_help (measure), source));
}

DcbReport *
dcb_report_sweep (const DcbSweep *sweep)
{
  DcbReport *report = dcb_report_new (g_strdup_printf (_ ("A sweep of %s"), dcb_variant_display_name (sweep->base)),
                                      sweep->base, g_strdup (dcb_level_id (sweep->level)));
  DcbReportTable *table =
      dcb_report_add_table (report, "sweep", _ ("Variants"), dcb_measure_id (0), dcb_measure_name (0));
  g_autofree char *source = NULL;
  gboolean many_sides = FALSE;
  gint64 games = 0;

  for (int measure = 1; measure < DCB_N_MEASURES; measure++)
    dcb_report_add_column (table, dcb_measure_id (measure), dcb_measure_name (measure));
  for (int i = 0; i < sweep->n_cells; i++)
    {
      add_cell (table, sweep, i);
      games = MAX (games, sweep->cells[i].games);
      many_sides |= sweep->cells[i].games > 0 && sweep->cells[i].fair_share < 0.5;
    }
  source = g_strdup_printf (ngettext ("%.0f game of each variant by %s players, all on the same seed",
                                      "%.0f games of each variant by %s players, all on the same seed", games),
                            (double) games, dcb_level_name (sweep->level));
  g_ptr_array_add (report->sentences, g_strdup (source));
  /* Between two sides the first player's share says it all; with more, it can be even while the others are not. */
  if (many_sides)
    add_sweep_chart (report, sweep, DCB_MEASURE_BEST_SEAT, source);
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    if (measure != DCB_MEASURE_BEST_SEAT)
      add_sweep_chart (report, sweep, measure, source);
  return report;
}
