#include <glib/gi18n.h>

#include "dcb-editor-page.h"
#include "dcb-editor-panels.h"
#include "dcb-lab-bench.h"
#include "dcb-window.h"

struct _DcbTunePanel
{
  DcbPanel parent_instance;
  DcbLabBench *bench;
  GtkWidget *goals, *unlocked, *take;
};

G_DEFINE_FINAL_TYPE (DcbTunePanel, dcb_tune_panel, DCB_TYPE_PANEL)

typedef struct
{
  DcbRules *rules;
  DcbTuneOptions options;
  const char **keys;
  DcbTuning *tuning;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  dcb_rules_unref (job->rules);
  g_free (job->keys);
  g_clear_pointer (&job->tuning, dcb_tuning_free);
  g_free (job);
}

static DcbReport *
search (gpointer data, const DcbWork *work, GError **error)
{
  Job *job = data;

  job->tuning = dcb_tune (job->rules, &job->options, work, error);
  return job->tuning != NULL ? dcb_report_tuning (job->tuning) : NULL;
}

static void
on_finished (DcbLabBench *bench, gpointer data)
{
  DcbTunePanel *self = DCB_TUNE_PANEL (gtk_widget_get_ancestor (GTK_WIDGET (bench), DCB_TYPE_TUNE_PANEL));

  gtk_widget_set_visible (self->take, ((Job *) data)->tuning->changes->len > 0);
}

static gboolean
is_ticked (GtkWidget *box, int index)
{
  return gtk_check_button_get_active (
      GTK_CHECK_BUTTON (gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (box), index))));
}

static void
start (DcbTunePanel *self)
{
  Job job = { dcb_rules_ref (dcb_design_get_rules (dcb_panel_get_design (self))), DCB_TUNE_DEFAULTS,
              g_new0 (const char *, dcb_n_settings + 1) };
  int count = 0;

  for (DcbGoal goal = 0; goal < DCB_N_GOALS; goal++)
    job.options.weights[goal] = is_ticked (self->goals, goal);
  for (int i = 0; i < dcb_n_settings; i++)
    if (is_ticked (self->unlocked, i))
      job.keys[count++] = dcb_settings[i].key;
  job.options.unlocked = job.keys;
  job.options.level = dcb_lab_bench_get_level (self->bench);
  job.options.games = dcb_lab_bench_scale_games (self->bench, job.options.games);
  gtk_widget_set_visible (self->take, FALSE);
  dcb_lab_bench_run (self->bench, search, g_memdup2 (&job, sizeof job), job_free, on_finished);
}

static void
on_take (DcbTunePanel *self)
{
  const Job *job = dcb_lab_bench_get_result (self->bench);
  DcbDesign *design = dcb_design_new (job->rules->variant);

  dcb_design_commit (design, dcb_variant_copy (job->tuning->winner), NULL);
  dcb_window_push (self, dcb_editor_page_new (design));
}

static void
dcb_tune_panel_class_init (DcbTunePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->needs_rules = TRUE;
  g_type_ensure (DCB_TYPE_LAB_BENCH);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-tune-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, bench);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, goals);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, unlocked);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, take);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_take);
}

static void
add_tick (GtkWidget *box, const char *label, gboolean active)
{
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", active, NULL);

  gtk_flow_box_append (GTK_FLOW_BOX (box), tick);
  gtk_widget_set_focusable (gtk_widget_get_parent (tick), FALSE);
}

static void
dcb_tune_panel_init (DcbTunePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (DcbGoal goal = 0; goal < DCB_N_GOALS; goal++)
    add_tick (self->goals, dcb_goal_name (goal), TRUE);
  for (int i = 0; i < dcb_n_settings; i++)
    add_tick (self->unlocked, _ (dcb_settings[i].label), FALSE);
}
