#include "dcb-report-view.h"

#include <glib/gi18n.h>

#include "dcb-chart-view.h"
#include "dcb-compat.h"
#include "dcb-controls.h"
#include "dcb-csv.h"
#include "dcb-editor-export.h"
#include "dcb-focus-keeper.h"
#include "dcb-library.h"
#include "dcb-verdict-list.h"

enum
{
  CHART_HEIGHT = 220,
  MOST_ROWS = 40,
  MOST_COLUMNS = 4
};

struct _DcbReportView
{
  GtkBox parent_instance;
  GtkWidget *verdicts, *charts, *figures, *tables;
  DcbVerdictList *first_list, *second_list;
  DcbReport *report;
  const char *only_chart;
};

G_DEFINE_FINAL_TYPE (DcbReportView, dcb_report_view, GTK_TYPE_BOX)

static guint chosen_signal;

static void
show_topic (DcbVerdictList *list, GPtrArray *findings, DcbTopic topic)
{
  g_autoptr (GPtrArray) part = g_ptr_array_new ();

  for (guint i = 0; i < findings->len; i++)
    if (((DcbBalanceFinding *) findings->pdata[i])->topic == topic)
      g_ptr_array_add (part, findings->pdata[i]);
  dcb_verdict_list_show (list, part, dcb_topic_question (topic));
}

void
dcb_report_view_show_verdicts (DcbReportView *self, GPtrArray *findings, const DcbBalance *balance,
                               const DcbBalance *other)
{
  g_autoptr (GPtrArray) others = other != NULL ? dcb_balance_findings (other) : NULL;
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  g_object_set (self->verdicts, "visible", TRUE, "homogeneous", other != NULL, "orientation",
                other != NULL ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  if (other != NULL)
    {
      dcb_verdict_list_show (self->first_list, findings, dcb_variant_display_name (balance->rules->variant));
      dcb_verdict_list_show (self->second_list, others, dcb_variant_display_name (other->rules->variant));
    }
  else
    {
      show_topic (self->first_list, findings, DCB_TOPIC_DRAMA);
      show_topic (self->second_list, findings, DCB_TOPIC_FAIRNESS);
    }
  dcb_focus_keeper_finish (keeper);
}

static void
on_point (DcbChartView *view, int series, int index, DcbReportView *self)
{
  g_autofree char *id = g_strdup (g_object_get_data (G_OBJECT (view), "id"));

  g_signal_emit (self, chosen_signal, 0, id, series,
                 (int) dcb_chart_point (dcb_chart_view_get_chart (view), series, index)->x);
}

/* A remedy or a check leaves the charts as they are, and they take long to paint. */
static gboolean
shows_already (GtkWidget *place, const DcbReportChart *chart)
{
  const DcbChart *shown = dcb_chart_view_get_chart (DCB_CHART_VIEW (gtk_widget_get_first_child (place)));
  const char *caption = gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (place)));
  g_autofree char *before = shown != NULL ? dcb_chart_to_text (shown) : NULL, *now = dcb_chart_to_text (chart->chart);

  return g_strcmp0 (caption, chart->caption) == 0 && g_strcmp0 (before, now) == 0;
}

/* Chart widgets are kept from one report to the next, and so is the focus on one. */
static void
show_charts (DcbReportView *self)
{
  GtkWidget *place = gtk_widget_get_first_child (self->charts);

  for (guint i = 0; self->report != NULL && i < self->report->charts->len; i++)
    {
      const DcbReportChart *chart = self->report->charts->pdata[i];
      GtkWidget *view;

      if (self->only_chart != NULL && !g_str_equal (chart->id, self->only_chart))
        continue;
      if (place == NULL)
        {
          place = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
          view = dcb_chart_view_new ();
          g_object_set (view, "height-request", CHART_HEIGHT, NULL);
          gtk_box_append (GTK_BOX (self->charts), place);
          g_signal_connect (view, "point-chosen", G_CALLBACK (on_point), self);
          gtk_box_append (GTK_BOX (place), view);
          gtk_widget_add_css_class (dcb_box_add_text (GTK_BOX (place), "", "caption"), "dim-label");
        }
      view = gtk_widget_get_first_child (place);
      g_object_set_data_full (G_OBJECT (view), "id", g_strdup (chart->id), g_free);
      if (!shows_already (place, chart))
        {
          dcb_chart_view_set_chart (DCB_CHART_VIEW (view), dcb_chart_copy (chart->chart));
          gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (place)),
                              chart->caption != NULL ? chart->caption : "");
        }
      gtk_widget_set_visible (place, TRUE);
      place = gtk_widget_get_next_sibling (place);
    }
  for (; place != NULL; place = gtk_widget_get_next_sibling (place))
    gtk_widget_set_visible (place, FALSE);
}

void
dcb_report_view_choose_chart (DcbReportView *self, const char *id)
{
  self->only_chart = id;
  show_charts (self);
}

static void
add_cell (GtkWidget *grid, const char *text, const char *style, int column, int row, int span)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (GTK_GRID (grid), label, column, row, span, 1);
}

/* A wide table comes in parts, each from a `first` column on. */
static void
add_table_part (DcbReportView *self, const DcbReportTable *table, int first)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 5, "column-homogeneous", TRUE, NULL);
  int columns = MIN (MOST_COLUMNS, (int) table->column_labels->len - first),
      rows = MIN ((int) table->rows->len, MOST_ROWS);

  add_cell (grid, table->title, "caption-heading", 0, 0, 1);
  for (int column = 0; column < columns; column++)
    add_cell (grid, table->column_labels->pdata[first + column], "caption-heading", 1 + column, 0, 1);
  for (int i = 0; i < rows; i++)
    {
      const DcbReportRow *row = table->rows->pdata[i];

      add_cell (grid, row->label, "caption-heading", 0, 1 + i, 1);
      if (row->note != NULL)
        add_cell (grid, row->note, "caption", 1, 1 + i, columns);
      for (int column = 0; row->note == NULL && column < columns; column++)
        {
          g_autofree char *figure = dcb_figure_format (g_array_index (row->figures, DcbFigure, first + column));

          add_cell (grid, figure, "caption", 1 + column, 1 + i, 1);
        }
    }
  if (table->rows->len > MOST_ROWS)
    add_cell (grid, _ ("Save the report for the other rows."), "dim-label", 0, 1 + rows, 1 + columns);
  gtk_box_append (GTK_BOX (self->tables), grid);
}

/* Hundreds of labels, so only when they are asked for. */
static void
show_tables (DcbReportView *self)
{
  dcb_box_clear (GTK_BOX (self->tables));
  gtk_widget_set_visible (self->figures, self->report != NULL);
  if (self->report == NULL || !gtk_expander_get_expanded (GTK_EXPANDER (self->figures)))
    return;
  dcb_box_add_text (GTK_BOX (self->tables), _ ("The 95 percent interval of each figure stands in brackets."),
                    "dim-label");
  for (guint i = 0; i < self->report->tables->len; i++)
    {
      const DcbReportTable *table = self->report->tables->pdata[i];

      for (int first = 0; first < (int) table->column_labels->len; first += MOST_COLUMNS)
        add_table_part (self, table, first);
    }
}

void
dcb_report_view_show (DcbReportView *self, DcbReport *report)
{
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  g_clear_pointer (&self->report, dcb_report_free);
  self->report = report;
  show_charts (self);
  if (report != NULL && report->charts->len == 0)
    gtk_expander_set_expanded (GTK_EXPANDER (self->figures), TRUE);
  show_tables (self);
  dcb_focus_keeper_finish (keeper);
}

static void
on_file_chosen (GtkWidget *view, GFile *file)
{
  const DcbReport *report = DCB_REPORT_VIEW (view)->report;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = report != NULL ? dcb_report_write (report, name, &error) : NULL;
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autoptr (GBytes) table = bytes != NULL && g_str_has_suffix (lower, ".csv")
                                 ? dcb_csv_for_spreadsheets (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                                 : NULL;

  if (bytes != NULL)
    dcb_editor_export_bytes (view, file, table != NULL ? table : bytes);
  else if (error != NULL)
    dcb_tell (view, _ ("Could Not Export"), error->message);
}

void
dcb_report_view_save (DcbReportView *self, const char *format)
{
  if (self->report != NULL)
    dcb_choose_file_to_save (GTK_WIDGET (self), _ ("Save Report"), self->report->title, format, on_file_chosen);
}

static void
dcb_report_view_finalize (GObject *object)
{
  g_clear_pointer (&DCB_REPORT_VIEW (object)->report, dcb_report_free);
  G_OBJECT_CLASS (dcb_report_view_parent_class)->finalize (object);
}

static void
dcb_report_view_class_init (DcbReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_report_view_finalize;
  chosen_signal = g_signal_new ("point-chosen", DCB_TYPE_REPORT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_INT, G_TYPE_INT);
  g_type_ensure (DCB_TYPE_VERDICT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReportView, first_list);
  gtk_widget_class_bind_template_child (widget_class, DcbReportView, second_list);
  gtk_widget_class_bind_template_child (widget_class, DcbReportView, verdicts);
  gtk_widget_class_bind_template_child (widget_class, DcbReportView, charts);
  gtk_widget_class_bind_template_child (widget_class, DcbReportView, figures);
  gtk_widget_class_bind_template_child (widget_class, DcbReportView, tables);
  gtk_widget_class_bind_template_callback (widget_class, show_tables);
}

static void
dcb_report_view_init (DcbReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
