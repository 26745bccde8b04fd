/* What the report of a tuning holds. */
#include <glib/gi18n.h>

#include "dcb-findings.h"
#include "dcb-library.h"
#include "dcb-report-parts.h"

DcbReport *
dcb_report_tuning (const DcbTuning *tuning)
{
  const DcbVariant *base = tuning->before->rules->variant;
  DcbReport *report = dcb_report_new (g_strdup_printf (_ ("Tuning %s"), dcb_variant_display_name (base)), base,
                                      dcb_trial_format_players (&tuning->before->mirror));
  DcbReportTable *table = dcb_report_add_measures (report, tuning->before, tuning->after);

  report->outcome = dcb_tune_outcome_id (tuning->outcome);
  report->changes = g_ptr_array_ref (tuning->changes);
  g_ptr_array_set_size (table->column_ids, 0);
  g_ptr_array_set_size (table->column_labels, 0);
  dcb_report_add_column (table, "before", _ ("Before"));
  dcb_report_add_column (table, "after", _ ("After"));
  /* Each chart has a series for either variant, and those share a name. */
  for (guint i = 0; i < report->charts->len; i++)
    {
      DcbChart *chart = ((DcbReportChart *) report->charts->pdata[i])->chart;

      for (int series = 0; series < 2 && chart->kind == DCB_CHART_BARS; series++)
        dcb_series_rename (dcb_chart_series (chart, series), table->column_labels->pdata[series]);
    }
  g_ptr_array_add (report->sentences,
                   g_strconcat (dcb_tune_outcome_text (tuning->outcome), tuning->changes->len > 0 ? "\n" : "",
                                tuning->winner->description, NULL));
  dcb_report_add_findings (report, dcb_balance_findings (tuning->after));
  return report;
}
