#include <glib/gi18n.h>

#include "dcb-editor-panels.h"
#include "dcb-lab-bench.h"
#include "dcb-window.h"

enum
{
  SEED = 1,
  GAMES = 4000,
  REACH = 3
};

typedef struct
{
  GtkWidget *key, *from, *dash, *to;
} AxisRow;

struct _DcbSweepPanel
{
  DcbPanel parent_instance;
  DcbLabBench *bench;
  GtkWidget *axes;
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

static DcbReport *
play (gpointer data, const DcbWork *work, GError **error)
{
  Job *job = data;

  dcb_sweep_play (job->sweep, job->games, work);
  return dcb_report_sweep (job->sweep);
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
        g_ptr_array_add (axes, gtk_widget_get_visible (row->from)
                                   ? g_strdup_printf ("%s=%d..%d", key, MIN (from, to), MAX (from, to))
                                   : g_strdup (key));
    }
  if (axes->len > 0)
    job.sweep = dcb_sweep_new (dcb_design_get_rules (dcb_panel_get_design (self))->variant,
                               (const char *const *) axes->pdata, dcb_lab_bench_get_level (self->bench), SEED, &error);
  if (job.sweep != NULL)
    dcb_lab_bench_run (self->bench, play, g_memdup2 (&job, sizeof job), job_free, NULL);
  else
    dcb_lab_bench_set_status (self->bench, error != NULL ? error->message : _ ("Choose a setting to vary."));
}

/* A number starts with a range round its present value; anything else takes all its values. */
static void
on_key_chosen (DcbSweepPanel *self, GParamSpec *spec, GtkWidget *choice)
{
  const AxisRow *row = &self->rows[choice == self->rows[1].key];
  const char *key = chosen_key (self, row);
  const char *example = g_str_equal (key, "size") ? "columns" : key;
  const DcbSetting *setting = dcb_setting_find (example);
  gboolean number = setting != NULL ? setting->type == DCB_SETTING_NUMBER : *key != '\0';
  GtkWidget *ends[] = { row->from, row->to };

  gtk_widget_set_visible (row->dash, number);
  for (int i = 0; i < 2; i++)
    {
      gtk_widget_set_visible (ends[i], number);
      gtk_spin_button_set_range (GTK_SPIN_BUTTON (ends[i]), setting != NULL ? setting->least : 0,
                                 setting != NULL ? setting->most : DCB_MAX_COPIES);
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (ends[i]),
                                 dcb_design_get_value (dcb_panel_get_design (self), example) +
                                     (i == 0 ? -REACH : REACH));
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

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbSweepPanel *self = DCB_SWEEP_PANEL (panel);
  const DcbVariant *variant = dcb_design_get_variant (design);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_clear_pointer (&self->keys, g_ptr_array_unref);
  self->keys = list_keys (variant);
  g_ptr_array_add (labels, g_strdup (_ ("Nothing")));
  for (guint i = 1; i < self->keys->len; i++)
    {
      g_autofree char *label = dcb_variant_key_label (variant, self->keys->pdata[i]);

      g_ptr_array_add (labels, dcb_text_brief (label));
    }
  if (dcb_drop_down_show (self->rows[0].key, labels))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->rows[0].key), 1);
  dcb_drop_down_show (self->rows[1].key, labels);
}

static void
on_point (DcbSweepPanel *self, const char *chart, int series, int x)
{
  const DcbSweep *sweep = ((Job *) dcb_lab_bench_get_result (self->bench))->sweep;
  int cell = x + series * (int) g_strv_length (sweep->axes[0].values);
  DcbVariant *next = dcb_variant_copy (dcb_design_get_variant (dcb_panel_get_design (self)));

  for (int axis = 0; axis < sweep->n_axes; axis++)
    {
      gboolean size = g_str_equal (sweep->axes[axis].key, "size");

      dcb_variant_reset (next, sweep->cells[cell].variant, size ? "columns" : sweep->axes[axis].key);
      if (size)
        dcb_variant_reset (next, sweep->cells[cell].variant, "rows");
    }
  dcb_design_commit (dcb_panel_get_design (self), next, NULL);
  dcb_window_toast (self, _ ("The variant now has these values"));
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
  DCB_PANEL_CLASS (klass)->needs_rules = TRUE;
  g_type_ensure (DCB_TYPE_LAB_BENCH);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-sweep-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSweepPanel, bench);
  gtk_widget_class_bind_template_child (widget_class, DcbSweepPanel, axes);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static GtkWidget *
attach (DcbSweepPanel *self, GtkWidget *widget, const char *label, int column, int row)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_set_visible (widget, column < 2);
  gtk_grid_attach (GTK_GRID (self->axes), widget, column, row, 1, 1);
  return widget;
}

static void
dcb_sweep_panel_init (DcbSweepPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < 2; i++)
    {
      const char *title = i == 0 ? _ ("Vary") : _ ("Also Vary");
      AxisRow *row = &self->rows[i];

      attach (self, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), title, 0, i);
      row->key = attach (self, gtk_drop_down_new_from_strings ((const char *[]){ NULL }), title, 1, i);
      row->from = attach (self, gtk_spin_button_new_with_range (0, DCB_MAX_COPIES, 1), _ ("From"), 2, i);
      row->dash = attach (self, gtk_label_new ("–"), "–", 3, i);
      row->to = attach (self, gtk_spin_button_new_with_range (0, DCB_MAX_COPIES, 1), _ ("To"), 4, i);
      g_signal_connect_object (row->key, "notify::selected", G_CALLBACK (on_key_chosen), self, G_CONNECT_SWAPPED);
    }
  g_signal_connect_object (dcb_lab_bench_get_view (self->bench), "point-chosen", G_CALLBACK (on_point), self,
                           G_CONNECT_SWAPPED);
}
