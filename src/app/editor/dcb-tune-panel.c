/* The search for settings that play better. */
#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-editor-page.h"
#include "dcb-editor-panels.h"
#include "dcb-lab-bench.h"
#include "dcb-verdict-list.h"
#include "dcb-window.h"

struct _DcbTunePanel
{
  DcbPanel parent_instance;
  DcbLabBench *bench;
  GtkWidget *goals, *rules, *rules_title, *unlocked, *take, *widen;
  DcbVerdictList *outcome;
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

static gboolean
search (gpointer data, const DcbWork *work, GError **error)
{
  Job *job = data;

  job->tuning = dcb_tune (job->rules, &job->options, work, error);
  return job->tuning != NULL;
}

static GtkCheckButton *
tick_at (GtkWidget *box, int index)
{
  return GTK_CHECK_BUTTON (gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (box), index)));
}

static gboolean
is_ticked (GtkWidget *box, int index)
{
  return gtk_check_button_get_active (tick_at (box, index));
}

/* The board, who plays on it, what they see and how they win are what a designer sets out from. */
static gboolean
is_rule_of_play (const DcbSetting *setting)
{
  static const char *const given[] = { "players", "teams", "hands", "goal", "race", NULL };

  return g_str_equal (setting->element, "rules") && !g_strv_contains (given, setting->key);
}

static gboolean
could_widen (const Job *job)
{
  for (int i = 0; i < dcb_n_settings; i++)
    if (is_rule_of_play (&dcb_settings[i]) && !g_strv_contains (job->keys, dcb_settings[i].key))
      return TRUE;
  return FALSE;
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbTunePanel *self = DCB_TUNE_PANEL (panel);
  const Job *job = dcb_lab_bench_get_result (self->bench);
  gboolean playable = dcb_design_get_rules (design) != NULL;

  gtk_widget_set_sensitive (self->widen, playable);
  dcb_lab_bench_set_state (self->bench, playable,
                           job != NULL &&
                               !dcb_variant_same_rules (job->rules->variant, dcb_design_get_variant (design)));
}

static void
show_outcome (DcbTunePanel *self, const DcbTuning *tuning)
{
  g_autoptr (GPtrArray) findings = g_ptr_array_new ();
  DcbBalanceFinding outcome = { .tone = tuning->outcome == DCB_TUNE_CONFIRMED     ? DCB_TONE_GOOD
                                        : tuning->outcome == DCB_TUNE_UNCONFIRMED ? DCB_TONE_BAD
                                                                                  : DCB_TONE_NEUTRAL,
                                .headline = (char *) dcb_tune_outcome_text (tuning->outcome),
                                .detail = tuning->winner->description };

  g_ptr_array_add (findings, &outcome);
  dcb_verdict_list_show (self->outcome, findings, NULL);
  dcb_announce (GTK_WIDGET (self), outcome.headline);
}

static void
on_finished (DcbTunePanel *self)
{
  const Job *job = dcb_lab_bench_get_result (self->bench);

  show_outcome (self, job->tuning);
  gtk_widget_set_visible (self->take, job->tuning->changes->len > 0);
  gtk_widget_set_visible (self->widen, could_widen (job));
  dcb_lab_bench_show (self->bench, dcb_report_tuning (job->tuning), job->tuning->after, NULL);
  dcb_panel_refresh (DCB_PANEL (self));
}

static void
start (DcbTunePanel *self)
{
  Job job = { dcb_rules_ref (dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self)))), DCB_TUNE_DEFAULTS,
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
  dcb_lab_bench_run (self->bench, search, g_memdup2 (&job, sizeof job), job_free);
  /* In a small window the outcome would be out of sight. */
  gtk_expander_set_expanded (GTK_EXPANDER (self->rules), FALSE);
}

static void
on_widen (DcbTunePanel *self)
{
  if (dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self))) == NULL)
    return;
  for (int i = 0; i < dcb_n_settings; i++)
    if (is_rule_of_play (&dcb_settings[i]))
      gtk_check_button_set_active (tick_at (self->unlocked, i), TRUE);
  start (self);
}

static void
count_unlocked (DcbTunePanel *self)
{
  g_autofree char *title = NULL;
  int count = 0;

  for (int i = 0; i < dcb_n_settings; i++)
    count += is_ticked (self->unlocked, i);
  title = g_strdup_printf (_ ("Rules That May Change Too (%d)"), count);
  gtk_label_set_text (GTK_LABEL (self->rules_title), title);
}

static void
on_take (DcbTunePanel *self)
{
  const Job *job = dcb_lab_bench_get_result (self->bench);
  DcbDesign *design = dcb_design_new (job->rules->variant);
  DcbVariant *winner = dcb_variant_copy (job->tuning->winner);
  DcbPage *page;

  /* The tuner describes it by its changes, which the editor lists anyway, and keeps true. */
  dcb_variant_set_description (winner, dcb_design_get_variant (design)->description);
  dcb_design_commit (design, winner, NULL);
  page = dcb_editor_page_new (design);
  dcb_editor_page_show_balance (DCB_EDITOR_PAGE (page));
  dcb_window_push (GTK_WIDGET (self), page);
}

static void
dcb_tune_panel_class_init (DcbTunePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  g_type_ensure (DCB_TYPE_LAB_BENCH);
  g_type_ensure (DCB_TYPE_VERDICT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-tune-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, bench);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, goals);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, unlocked);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, take);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, widen);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, rules);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, rules_title);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, outcome);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_widen);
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
    {
      add_tick (self->unlocked, _ (dcb_settings[i].label), FALSE);
      gtk_widget_set_tooltip_text (GTK_WIDGET (tick_at (self->unlocked, i)), _ (dcb_settings[i].help));
      g_signal_connect_object (tick_at (self->unlocked, i), "toggled", G_CALLBACK (count_unlocked), self,
                               G_CONNECT_SWAPPED);
    }
  count_unlocked (self);
}
