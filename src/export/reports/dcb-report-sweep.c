/* What the report of a sweep holds. */
#include <glib/gi18n.h>

#include "dcb-library.h"
#include "dcb-report-parts.h"
#include "dcb-sweep-chart.h"
#include "dcb-sweep-ranks.h"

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
add_verdict (DcbReport *report, const DcbSweep *sweep, int cell, guint rank)
{
  g_autofree char *name = dcb_sweep_name_cell (sweep, cell);
  g_autofree char *verdict = dcb_sweep_judge_cell (sweep, cell);
  /* Translators: a place in a ranking, and settings with their values. */
  g_autofree char *headline =
      g_strdup_printf (cell == sweep->present ? _ ("%u. %s (the present setting)") : _ ("%u. %s"), rank + 1, name);

  g_ptr_array_add (report->sentences, g_strconcat (headline, "\n", verdict, NULL));
}

static void
add_charts (DcbReport *report, const DcbSweep *sweep, const char *source)
{
  dcb_report_add_chart (
      report, DCB_SWEEP_OVERALL, dcb_sweep_overall_chart (sweep),
      g_strdup_printf (
          "%s. %s",
          _ ("The sum of what each variant misses the aims of a good game by, where the intervals leave no doubt"),
          source));
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    if (dcb_sweep_shows (sweep, measure))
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
  g_autoptr (GArray) ranks = dcb_sweep_rank (sweep);
  char *present = dcb_sweep_judge_present (sweep, ranks);
  g_autofree char *source = NULL;
  gint64 games = 0;

  for (int measure = 1; measure < DCB_N_MEASURES; measure++)
    dcb_report_add_column (table, dcb_measure_id (measure), dcb_measure_name (measure));
  for (int i = 0; i < sweep->n_cells; i++)
    {
      add_cell (table, sweep, i);
      games = MAX (games, sweep->cells[i].games);
    }
  source = g_strdup_printf (ngettext ("%.0f game of each variant by %s players, all on the same seed",
                                      "%.0f games of each variant by %s players, all on the same seed", games),
                            (double) games, dcb_level_name (sweep->level));
  for (guint rank = 0; rank < ranks->len; rank++)
    if (rank < DCB_SWEEP_LEADERS || g_array_index (ranks, int, rank) == sweep->present)
      add_verdict (report, sweep, g_array_index (ranks, int, rank), rank);
  if (present != NULL)
    g_ptr_array_add (report->sentences, present);
  g_ptr_array_add (report->sentences, g_strdup (source));
  if (ranks->len > 0)
    add_charts (report, sweep, source);
  return report;
}
