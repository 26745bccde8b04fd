/* Self-play at each value of the chosen settings, to compare them. */
#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-editor-panels.h"
#include "dcb-lab-bench.h"
#include "dcb-number-entry.h"
#include "dcb-sweep-summary.h"
#include "dcb-widgets.h"
#include "dcb-window.h"
#include "dcb-wrap-layout.h"

enum
{
  SEED = 1,
  GAMES = 4000,
  REACH = 3,
  MOST_VALUES = 31 /* a longer range, such as a race's, goes in steps */
};

typedef struct
{
  GtkWidget *key, *range, *from, *to;
} AxisRow;

struct _DcbSweepPanel
{
  DcbPanel parent_instance;
  DcbLabBench *bench;
  DcbSweepSummary *summary;
  GtkWidget *axes;
  GtkSizeGroup *titles, *choices;
  AxisRow rows[2];
  GPtrArray *keys; /* in the order of the choices; the first, for no setting, is empty */
};

G_DEFINE_FINAL_TYPE (DcbSweepPanel, dcb_sweep_panel, DCB_TYPE_PANEL)

typedef struct
{
  DcbSweep *sweep;
  gint64 games;
} Job;

static void
job_free (gpointer data)
{
  dcb_sweep_free (((Job *) data)->sweep);
  g_free (data);
}

static gboolean
play (gpointer data, const DcbWork *work, GError **error)
{
  Job *job = data;

  dcb_sweep_play (job->sweep, job->games, work);
  return TRUE;
}

static const char *
chosen_key (DcbSweepPanel *self, const AxisRow *row)
{
  guint index = gtk_drop_down_get_selected (GTK_DROP_DOWN (row->key));

  return index < self->keys->len ? self->keys->pdata[index] : "";
}

static void
start (DcbSweepPanel *self)
{
  g_autoptr (GPtrArray) axes = g_ptr_array_new_null_terminated (2, g_free, TRUE);
  g_autoptr (GError) error = NULL;
  Job job = { .games = dcb_lab_bench_scale_games (self->bench, GAMES) };

  for (const AxisRow *row = self->rows; row < self->rows + 2; row++)
    {
      int from = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (row->from)),
          to = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (row->to));
      const char *key = chosen_key (self, row);

      if (*key != '\0')
        g_ptr_array_add (axes, gtk_widget_get_visible (row->range)
                                   ? g_strdup_printf ("%s=%d..%d:%d", key, MIN (from, to), MAX (from, to),
                                                      1 + ABS (to - from) / MOST_VALUES)
                                   : g_strdup (key));
    }
  if (axes->len > 0)
    job.sweep = dcb_sweep_new (dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self)))->variant,
                               (const char *const *) axes->pdata, dcb_lab_bench_get_level (self->bench), SEED, &error);
  if (job.sweep != NULL)
    dcb_lab_bench_run (self->bench, play, g_memdup2 (&job, sizeof job), job_free);
  else
    dcb_tell (GTK_WIDGET (self), _ ("Could Not Start"),
              error != NULL ? error->message : _ ("Choose a setting to vary."));
}

/* A number starts with a range round its present value, or its usual one while it is off; anything else takes all its
 * values. */
static void
on_key_chosen (DcbSweepPanel *self, GParamSpec *spec, GtkWidget *choice)
{
  const AxisRow *row = &self->rows[choice == self->rows[1].key];
  const char *key = chosen_key (self, row);
  const char *example = g_str_equal (key, "size") ? "columns" : key;
  const DcbSetting *setting = dcb_setting_find (example);
  gboolean number = setting != NULL ? setting->type == DCB_SETTING_NUMBER : *key != '\0';
  GtkWidget *ends[] = { row->from, row->to };
  DcbDesign *design = dcb_panel_get_design (DCB_PANEL (self));
  int value = dcb_design_get_value (design, example);
  DcbSweepRange range = { value - REACH, value + REACH };

  if (setting != NULL && setting->zero_is_off && value == 0)
    dcb_sweep_usual_range (dcb_design_get_variant (design), key, &range);
  gtk_widget_set_visible (row->range, number);
  for (int i = 0; i < 2; i++)
    {
      gtk_spin_button_set_range (GTK_SPIN_BUTTON (ends[i]), setting != NULL ? setting->least : 0,
                                 setting != NULL ? setting->most : DCB_MAX_COPIES);
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (ends[i]), i == 0 ? range.from : range.to);
    }
}

static GPtrArray *
list_keys (const DcbVariant *variant)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (keys, g_strdup (""));
  g_ptr_array_add (keys, dcb_variant_card_key (variant, DCB_CARD_FORCE));
  g_ptr_array_add (keys, g_strdup ("size"));
  for (int i = 0; i < dcb_n_settings; i++)
    g_ptr_array_add (keys, g_strdup (dcb_settings[i].key));
  for (int card = 0; card < variant->n_kinds; card++)
    if (card != DCB_CARD_FORCE)
      g_ptr_array_add (keys, dcb_variant_card_key (variant, card));
  return keys;
}

/* A copy of the variant with the values that `source` has for the swept settings. */
static DcbVariant *
with_values_of (const DcbVariant *variant, const DcbVariant *source, const DcbSweep *sweep)
{
  DcbVariant *copy = dcb_variant_copy (variant);

  for (int axis = 0; axis < sweep->n_axes; axis++)
    {
      gboolean size = g_str_equal (sweep->axes[axis].key, "size");

      dcb_variant_reset (copy, source, size ? "columns" : sweep->axes[axis].key);
      if (size)
        dcb_variant_reset (copy, source, "rows");
    }
  return copy;
}

/* A change to a swept setting leaves the sweep as true as it was. */
static gboolean
is_outdated (const DcbSweep *sweep, const DcbVariant *variant)
{
  g_autoptr (DcbVariant) comparable = with_values_of (variant, sweep->base, sweep);

  return !dcb_variant_same_rules (comparable, sweep->base);
}

/* By the swept settings alone. */
static int
find_present (const DcbSweep *sweep, const DcbVariant *variant)
{
  g_autoptr (DcbVariant) comparable = with_values_of (sweep->base, variant, sweep);

  return dcb_sweep_find (sweep, comparable);
}

static void
show_chosen_chart (DcbSweepPanel *self)
{
  dcb_report_view_choose_chart (dcb_lab_bench_get_view (self->bench), dcb_sweep_summary_get_chart (self->summary));
}

static void
show_sweep (DcbSweepPanel *self, DcbSweep *sweep)
{
  sweep->present = find_present (sweep, dcb_design_get_variant (dcb_panel_get_design (DCB_PANEL (self))));
  dcb_sweep_summary_show (self->summary, sweep);
  show_chosen_chart (self);
  dcb_lab_bench_show (self->bench, dcb_report_sweep (sweep));
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbSweepPanel *self = DCB_SWEEP_PANEL (panel);
  const Job *job = dcb_lab_bench_get_result (self->bench);
  const DcbVariant *variant = dcb_design_get_variant (design);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint first = 1;

  g_clear_pointer (&self->keys, g_ptr_array_unref);
  self->keys = list_keys (variant);
  if (variant->settings.table == 0)
    g_ptr_array_find_with_equal_func (self->keys, "turn-cap", g_str_equal, &first);
  g_ptr_array_add (labels, g_strdup (_ ("Nothing")));
  for (guint i = 1; i < self->keys->len; i++)
    {
      g_autofree char *label = dcb_variant_key_label (variant, self->keys->pdata[i]);

      g_ptr_array_add (labels, dcb_text_brief (label));
    }
  if (dcb_drop_down_show (GTK_DROP_DOWN (self->rows[0].key), labels))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->rows[0].key), first);
  dcb_drop_down_show (GTK_DROP_DOWN (self->rows[1].key), labels);
  if (job != NULL && job->sweep->present != find_present (job->sweep, variant))
    show_sweep (self, job->sweep);
  dcb_lab_bench_set_state (self->bench, dcb_design_get_rules (design) != NULL,
                           job != NULL && is_outdated (job->sweep, variant));
}

static void
on_finished (DcbSweepPanel *self)
{
  show_sweep (self, ((Job *) dcb_lab_bench_get_result (self->bench))->sweep);
  dcb_panel_refresh (DCB_PANEL (self));
}

static char *
describe_taking (const DcbSweep *sweep, int cell)
{
  const DcbAxis *first = &sweep->axes[0], *second = &sweep->axes[1];
  const char *value = first->value_labels[dcb_sweep_cell_value (sweep, cell, 0)];

  if (sweep->n_axes == 1)
    /* Translators: a setting and its new value. */
    return g_strdup_printf (_ ("%s set to %s"), first->label, value);
  /* Translators: two settings, each with its new value. */
  return g_strdup_printf (_ ("%s set to %s, and %s to %s"), first->label, value, second->label,
                          second->value_labels[dcb_sweep_cell_value (sweep, cell, 1)]);
}

static void
take_cell (DcbSweepPanel *self, int cell)
{
  const DcbSweep *sweep = ((Job *) dcb_lab_bench_get_result (self->bench))->sweep;
  DcbDesign *design = dcb_panel_get_design (DCB_PANEL (self));
  g_autofree char *message = describe_taking (sweep, cell);

  dcb_design_commit (design, with_values_of (dcb_design_get_variant (design), sweep->cells[cell].variant, sweep), NULL);
  dcb_window_toast (GTK_WIDGET (self), message);
}

static void
on_point (DcbSweepPanel *self, const char *chart, int series, int x)
{
  const DcbSweep *sweep = ((Job *) dcb_lab_bench_get_result (self->bench))->sweep;

  take_cell (self, x + series * (int) g_strv_length (sweep->axes[0].values));
}

static void
dcb_sweep_panel_finalize (GObject *object)
{
  g_clear_pointer (&DCB_SWEEP_PANEL (object)->keys, g_ptr_array_unref);
  G_OBJECT_CLASS (dcb_sweep_panel_parent_class)->finalize (object);
}

static void
dcb_sweep_panel_class_init (DcbSweepPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_sweep_panel_finalize;
  DCB_PANEL_CLASS (klass)->refresh = refresh;
  g_type_ensure (DCB_TYPE_LAB_BENCH);
  g_type_ensure (DCB_TYPE_SWEEP_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-sweep-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSweepPanel, bench);
  gtk_widget_class_bind_template_child (widget_class, DcbSweepPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, DcbSweepPanel, axes);
  gtk_widget_class_bind_template_child (widget_class, DcbSweepPanel, titles);
  gtk_widget_class_bind_template_child (widget_class, DcbSweepPanel, choices);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
  gtk_widget_class_bind_template_callback (widget_class, take_cell);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen_chart);
}

static GtkWidget *
add_named (GtkWidget *box, GtkWidget *control, const char *name)
{
  dcb_widget_set_label (control, name);
  gtk_box_append (GTK_BOX (box), control);
  return control;
}

static void
add_axis (DcbSweepPanel *self, AxisRow *row, const char *title)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "layout-manager", g_object_new (DCB_TYPE_WRAP_LAYOUT, NULL), NULL);

  gtk_size_group_add_widget (self->titles, dcb_box_add_text (GTK_BOX (line), title, NULL));
  row->key = add_named (line, gtk_drop_down_new_from_strings ((const char *[]){ NULL }), title);
  gtk_size_group_add_widget (self->choices, row->key);
  row->range = g_object_new (GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL);
  row->from = add_named (row->range, gtk_spin_button_new (NULL, 1, 0), _ ("From"));
  dcb_box_add_text (GTK_BOX (row->range), "–", NULL);
  row->to = add_named (row->range, gtk_spin_button_new (NULL, 1, 0), _ ("To"));
  dcb_number_entry_set_up (row->from, 0, DCB_MAX_COPIES, FALSE);
  dcb_number_entry_set_up (row->to, 0, DCB_MAX_COPIES, FALSE);
  gtk_box_append (GTK_BOX (line), row->range);
  gtk_box_append (GTK_BOX (self->axes), line);
  g_signal_connect_object (row->key, "notify::selected", G_CALLBACK (on_key_chosen), self, G_CONNECT_SWAPPED);
}

static void
dcb_sweep_panel_init (DcbSweepPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_axis (self, &self->rows[0], _ ("Vary"));
  add_axis (self, &self->rows[1], _ ("Also Vary"));
  g_signal_connect_object (dcb_lab_bench_get_view (self->bench), "point-chosen", G_CALLBACK (on_point), self,
                           G_CONNECT_SWAPPED);
}
