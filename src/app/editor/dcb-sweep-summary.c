#include "dcb-sweep-summary.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "dcb-controls.h"
#include "dcb-sweep-chart.h"
#include "dcb-sweep-ranks.h"
#include "dcb-widgets.h"

typedef struct
{
  GtkWidget *row, *button;
  int cell;
} Leader;

struct _DcbSweepSummary
{
  GtkBox parent_instance;
  GtkWidget *list, *present;
  GtkDropDown *choice;
  Leader leaders[DCB_SWEEP_LEADERS];
  const char *charts[1 + DCB_N_MEASURES]; /* the ids of the choices */
};

G_DEFINE_FINAL_TYPE (DcbSweepSummary, dcb_sweep_summary, GTK_TYPE_BOX)

static guint cell_signal, chart_signal;

const char *
dcb_sweep_summary_get_chart (DcbSweepSummary *self)
{
  guint index = gtk_drop_down_get_selected (self->choice);

  return index < G_N_ELEMENTS (self->charts) ? self->charts[index] : DCB_SWEEP_OVERALL;
}

static void
show_choices (DcbSweepSummary *self, const DcbSweep *sweep)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  const char *chosen = dcb_sweep_summary_get_chart (self);
  guint selected = 0;

  self->charts[0] = DCB_SWEEP_OVERALL;
  g_ptr_array_add (labels, _ ("Distance from all aims"));
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    if (dcb_sweep_shows (sweep, measure))
      {
        self->charts[labels->len] = dcb_measure_id (measure);
        selected = g_str_equal (chosen, dcb_measure_id (measure)) ? labels->len : selected;
        g_ptr_array_add (labels, (char *) dcb_measure_name (measure));
      }
  dcb_drop_down_show (self->choice, labels);
  gtk_drop_down_set_selected (self->choice, selected);
}

/* The button stays, and so keeps the focus, when its cell becomes the present one. */
static void
show_leader (Leader *leader, const DcbSweep *sweep, int cell)
{
  g_autofree char *name = dcb_sweep_name_cell (sweep, cell);
  g_autofree char *verdict = dcb_sweep_judge_cell (sweep, cell);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (verdict, -1);
  gboolean present = cell == sweep->present;
  /* Translators: a button's name, with settings and their values. */
  g_autofree char *label = g_strdup_printf (present ? _ ("In Use: %s") : _ ("Use %s"), name);

  leader->cell = cell;
  g_object_set (leader->row, "title", title, "subtitle", subtitle, NULL);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (leader->button))),
                      present ? _ ("In Use") : _ ("Use"));
  dcb_widget_set_style (leader->button, "flat", present);
  dcb_widget_set_label (leader->button, label);
  dcb_widget_set_description (leader->button, verdict);
}

void
dcb_sweep_summary_show (DcbSweepSummary *self, const DcbSweep *sweep)
{
  g_autoptr (GArray) ranks = dcb_sweep_rank (sweep);
  g_autofree char *present = dcb_sweep_judge_present (sweep, ranks);

  for (guint i = 0; i < DCB_SWEEP_LEADERS; i++)
    {
      gtk_widget_set_visible (self->leaders[i].row, i < ranks->len);
      if (i < ranks->len)
        show_leader (&self->leaders[i], sweep, g_array_index (ranks, int, i));
    }
  dcb_label_show (self->present, present);
  gtk_widget_set_visible (GTK_WIDGET (self), ranks->len > 0);
  show_choices (self, sweep);
}

static void
on_use (DcbSweepSummary *self, GtkWidget *button)
{
  for (int i = 0; i < DCB_SWEEP_LEADERS; i++)
    if (self->leaders[i].button == button)
      g_signal_emit (self, cell_signal, 0, self->leaders[i].cell);
}

static void
on_choice (DcbSweepSummary *self)
{
  g_signal_emit (self, chart_signal, 0);
}

static void
dcb_sweep_summary_class_init (DcbSweepSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cell_signal = g_signal_new ("cell-chosen", DCB_TYPE_SWEEP_SUMMARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT);
  chart_signal =
      g_signal_new ("chart-chosen", DCB_TYPE_SWEEP_SUMMARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-sweep-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSweepSummary, list);
  gtk_widget_class_bind_template_child (widget_class, DcbSweepSummary, present);
  gtk_widget_class_bind_template_child (widget_class, DcbSweepSummary, choice);
  gtk_widget_class_bind_template_callback (widget_class, on_choice);
}

static void
dcb_sweep_summary_init (DcbSweepSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Leader *leader = self->leaders; leader < self->leaders + DCB_SWEEP_LEADERS; leader++)
    {
      leader->row = g_object_new (ADW_TYPE_ACTION_ROW, "focusable", FALSE, NULL);
      leader->button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (NULL), "valign", GTK_ALIGN_CENTER, NULL);
      adw_action_row_add_suffix (ADW_ACTION_ROW (leader->row), leader->button);
      gtk_list_box_append (GTK_LIST_BOX (self->list), leader->row);
      g_signal_connect_object (leader->button, "clicked", G_CALLBACK (on_use), self, G_CONNECT_SWAPPED);
    }
}
