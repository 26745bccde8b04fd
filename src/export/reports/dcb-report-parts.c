#include "dcb-report-parts.h"

#include "dcb-findings.h"

static void
row_free (gpointer data)
{
  DcbReportRow *row = data;

  g_free (row->id);
  g_free (row->label);
  g_free (row->players);
  g_free (row->note);
  g_array_unref (row->figures);
  g_free (row);
}

static void
table_free (gpointer data)
{
  DcbReportTable *table = data;

  g_ptr_array_unref (table->column_ids);
  g_ptr_array_unref (table->column_labels);
  g_ptr_array_unref (table->rows);
  g_free (table);
}

static void
chart_free (gpointer data)
{
  DcbReportChart *chart = data;

  g_free (chart->id);
  dcb_chart_free (chart->chart);
  g_free (chart->caption);
  g_free (chart);
}

void
dcb_report_free (DcbReport *report)
{
  if (report == NULL)
    return;
  g_free (report->title);
  g_free (report->variant);
  g_free (report->players);
  g_ptr_array_unref (report->sentences);
  g_ptr_array_unref (report->tables);
  g_ptr_array_unref (report->charts);
  json_object_unref (report->more);
  g_clear_pointer (&report->changes, g_ptr_array_unref);
  g_free (report);
}

DcbReport *
dcb_report_new (char *title, const DcbVariant *variant, char *players)
{
  DcbReport report = { title,
                       g_strdup (variant->name),
                       players,
                       g_ptr_array_new_with_free_func (g_free),
                       g_ptr_array_new_with_free_func (table_free),
                       g_ptr_array_new_with_free_func (chart_free),
                       json_object_new () };

  return g_memdup2 (&report, sizeof report);
}

void
dcb_report_add_column (DcbReportTable *table, const char *id, const char *label)
{
  g_ptr_array_add (table->column_ids, (char *) id);
  g_ptr_array_add (table->column_labels, g_strdup (label));
}

DcbReportTable *
dcb_report_add_table (DcbReport *report, const char *id, const char *title, const char *column_id,
                      const char *column_label)
{
  DcbReportTable *table = g_new (DcbReportTable, 1);

  *table = (DcbReportTable){ id, title, g_ptr_array_new (), g_ptr_array_new_with_free_func (g_free),
                             g_ptr_array_new_with_free_func (row_free) };
  dcb_report_add_column (table, column_id, column_label);
  g_ptr_array_add (report->tables, table);
  return table;
}

DcbReportRow *
dcb_report_add_row (DcbReportTable *table, const char *id, const char *label, const DcbFigure *figures)
{
  DcbReportRow *row = g_new (DcbReportRow, 1);

  *row = (DcbReportRow){ g_strdup (id), g_strdup (label), .figures = g_array_new (FALSE, FALSE, sizeof (DcbFigure)) };
  g_array_append_vals (row->figures, figures, table->column_ids->len);
  g_ptr_array_add (table->rows, row);
  return row;
}

void
dcb_report_add_chart (DcbReport *report, const char *id, DcbChart *chart, char *caption)
{
  if (chart != NULL)
    g_ptr_array_add (report->charts,
                     g_memdup2 (&(DcbReportChart){ g_strdup (id), chart, caption }, sizeof (DcbReportChart)));
  else
    g_free (caption);
}

void
dcb_report_add_findings (DcbReport *report, GPtrArray *findings)
{
  static const char *const marks[] = { [DCB_TONE_GOOD] = "✓ ", [DCB_TONE_NEUTRAL] = "· ", [DCB_TONE_BAD] = "✗ " };

  for (guint i = 0; i < findings->len; i++)
    {
      const DcbBalanceFinding *finding = findings->pdata[i];
      g_autofree char *details = dcb_finding_explain (finding);

      g_ptr_array_add (report->sentences, g_strconcat (marks[finding->tone], finding->headline, "\n", details, NULL));
    }
  g_ptr_array_unref (findings);
}

void
dcb_chart_plot (DcbChart *chart, int series, int x, DcbFigure figure)
{
  double scale = figure.is_share ? 100 : 1;

  if (dcb_figure_is_known (figure))
    chart->unit = figure.is_share ? "%" : NULL;
  dcb_series_add (dcb_chart_series (chart, series),
                  (DcbChartPoint){ x, scale * figure.value, scale * figure.low, scale * figure.high });
}
