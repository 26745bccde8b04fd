/* The search for settings that play better: goals and locks, and then the candidates side by side. */
#include <glib/gi18n.h>

#include "dcb-candidate-card.h"
#include "dcb-compat.h"
#include "dcb-editor-panels.h"
#include "dcb-lab-bench.h"
#include "dcb-lab-history.h"
#include "dcb-library.h"
#include "dcb-lock-picker.h"
#include "dcb-task.h"
#include "dcb-tune-words.h"
#include "dcb-verdict-list.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  FEWEST_GAMES = 100, /* with fewer, hardly any change is measurable */
  ROOM_FOR_ALL = 800, /* in pixels */
};

struct _DcbTunePanel
{
  DcbPanel parent_instance;
  DcbLabBench *bench;
  DcbLockPicker *locks;
  GtkWidget *goals, *retries, *unlock, *widen, *cards, *charts_title;
  DcbVerdictList *outcome;
};

G_DEFINE_FINAL_TYPE (DcbTunePanel, dcb_tune_panel, DCB_TYPE_PANEL)

typedef struct
{
  DcbRules *rules;
  DcbTuneOptions options;
  DcbTuning *tuning;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  dcb_rules_unref (job->rules);
  dcb_tuning_free (job->tuning);
  g_free (job);
}

static gboolean
search (gpointer data, const DcbWork *work, GError **error)
{
  Job *job = data;

  job->tuning = dcb_tune (job->rules, &job->options, work, error);
  return job->tuning != NULL;
}

/* NULL beyond the last. */
static GtkWidget *
item_at (GtkWidget *flow_box, int index)
{
  GtkFlowBoxChild *place = gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (flow_box), index);

  return place != NULL ? gtk_flow_box_child_get_child (place) : NULL;
}

static void
add_item (GtkWidget *flow_box, GtkWidget *item)
{
  gtk_flow_box_append (GTK_FLOW_BOX (flow_box), item);
  gtk_widget_set_focusable (gtk_widget_get_parent (item), FALSE);
}

static const DcbTuning *
shown_tuning (DcbTunePanel *self)
{
  const Job *job = dcb_lab_bench_get_result (self->bench);

  return job != NULL ? job->tuning : NULL;
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbTunePanel *self = DCB_TUNE_PANEL (panel);
  const DcbTuning *tuning = shown_tuning (self);
  const DcbRules *rules = dcb_design_get_rules (design);
  gboolean outdated = tuning != NULL;

  dcb_lock_picker_show (self->locks, dcb_design_get_variant (design));
  /* The tick's place too, or Tab would never get past it. */
  for (int goal = 0; goal < DCB_N_GOALS && rules != NULL; goal++)
    {
      gtk_widget_set_sensitive (item_at (self->goals, goal), dcb_goal_applies (goal, rules));
      gtk_widget_set_sensitive (gtk_widget_get_parent (item_at (self->goals, goal)), dcb_goal_applies (goal, rules));
    }
  for (int number = 0; tuning != NULL && number <= (int) tuning->candidates->len; number++)
    {
      gboolean in_use = dcb_design_has_rules_of (design, dcb_tuning_candidate (tuning, number)->variant);

      dcb_candidate_card_set_in_use (
          DCB_CANDIDATE_CARD (item_at (self->cards, number > 0 ? number - 1 : (int) tuning->candidates->len)), in_use);
      outdated &= !in_use;
    }
  gtk_widget_set_sensitive (self->retries, rules != NULL);
  dcb_lab_bench_set_state (self->bench, rules != NULL, outdated);
}

static void
show_outcome (DcbTunePanel *self, const DcbTuning *tuning)
{
  static const DcbTone tones[] = { DCB_TONE_GOOD, DCB_TONE_BAD, DCB_TONE_NEUTRAL, DCB_TONE_NEUTRAL };
  g_autoptr (GPtrArray) findings = g_ptr_array_new ();
  g_autofree char *headline = dcb_tuning_headline (tuning);
  g_autofree char *effort = dcb_tuning_describe_effort (tuning);
  g_autoptr (GString) spoken = g_string_new (headline);
  DcbBalanceFinding rows[1 + DCB_N_DEMANDS] = {
    { .tone = tones[tuning->outcome], .headline = headline, .detail = effort }
  };

  g_ptr_array_add (findings, &rows[0]);
  for (guint i = 0; i < tuning->shortfalls->len; i++)
    {
      const DcbShortfall *shortfall = tuning->shortfalls->pdata[i];

      rows[1 + i] =
          (DcbBalanceFinding){ .tone = DCB_TONE_BAD, .headline = shortfall->headline, .detail = shortfall->advice };
      g_ptr_array_add (findings, &rows[1 + i]);
      g_string_append_printf (spoken, "\n%s", shortfall->headline);
    }
  dcb_verdict_list_show (self->outcome, findings, NULL);
  dcb_announce (GTK_WIDGET (self), spoken->str);
}

static void
offer_retries (DcbTunePanel *self, const Job *job)
{
  const DcbTuning *tuning = job->tuning;
  gboolean advised = FALSE;
  gboolean widen = (tuning->shortfalls->len > 0 || tuning->outcome == DCB_TUNE_UNCONFIRMED) &&
                   !dcb_locks_allow (&job->options.locks, job->rules->variant, "rules");

  for (guint i = 0; i < tuning->shortfalls->len; i++)
    advised |= ((DcbShortfall *) tuning->shortfalls->pdata[i])->unlock != NULL;
  gtk_widget_set_visible (self->unlock, advised);
  gtk_widget_set_visible (self->widen, widen);
  gtk_widget_set_visible (self->retries, advised || widen);
}

/* In a small window the goals would keep the candidates out of sight. It waits until those are laid out. */
static gboolean
scroll_past_the_locks (GtkWidget *outcome, GdkFrameClock *clock, gpointer locks)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (outcome, GTK_TYPE_VIEWPORT);
  GtkAdjustment *position = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t bounds;

  if (gtk_widget_get_height (outcome) == 0 || !gtk_widget_compute_bounds (locks, viewport, &bounds))
    return gtk_widget_get_mapped (outcome);
  if (gtk_adjustment_get_page_size (position) < ROOM_FOR_ALL)
    gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) + bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

static void
on_finished (DcbTunePanel *self)
{
  const Job *job = dcb_lab_bench_get_result (self->bench);
  const DcbTuning *tuning = job->tuning;
  DcbDesign *design = dcb_panel_get_design (DCB_PANEL (self));

  for (GtkWidget *card; (card = item_at (self->cards, 0)) != NULL;)
    gtk_flow_box_remove (GTK_FLOW_BOX (self->cards), gtk_widget_get_parent (card));
  for (int number = 1; number <= (int) tuning->candidates->len; number++)
    add_item (self->cards, dcb_candidate_card_new (tuning, number));
  /* Last, so that a small window has the best two side by side. */
  add_item (self->cards, dcb_candidate_card_new (tuning, 0));
  show_outcome (self, tuning);
  offer_retries (self, job);
  gtk_widget_set_visible (self->charts_title, tuning->candidates->len > 0);
  dcb_lab_bench_show (self->bench, dcb_report_tuning (tuning));
  gtk_widget_add_tick_callback (GTK_WIDGET (self->outcome), scroll_past_the_locks, self->locks, NULL);
  dcb_design_record_balance (design, tuning->before->balance);
  /* The history has the newest first. */
  for (int number = (int) tuning->candidates->len; number > 0; number--)
    dcb_design_record_candidate (design, dcb_tuning_candidate (tuning, number)->balance);
  dcb_panel_refresh (DCB_PANEL (self));
}

static void
start (DcbTunePanel *self)
{
  const DcbRules *rules = dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self)));
  Job job = { NULL, DCB_TUNE_DEFAULTS };
  g_autoptr (GError) error = NULL;

  if (rules == NULL)
    return;
  for (int goal = 0; goal < DCB_N_GOALS; goal++)
    job.options.weights[goal] = gtk_check_button_get_active (GTK_CHECK_BUTTON (item_at (self->goals, goal)));
  job.options.locks = dcb_lock_picker_get_locks (self->locks);
  job.options.level = dcb_lab_bench_get_level (self->bench);
  job.options.games = MAX (FEWEST_GAMES, dcb_lab_bench_scale_games (self->bench, job.options.games));
  /* Before the last result is given up. */
  if (!dcb_tune_check (rules, &job.options, &error))
    {
      dcb_tell (GTK_WIDGET (self), _ ("Could Not Start"), error->message);
      return;
    }
  job.rules = dcb_rules_ref (rules);
  dcb_lab_bench_run (self->bench, search, g_memdup2 (&job, sizeof job), job_free);
  /* In a small window the outcome would be out of sight. */
  dcb_lock_picker_fold (self->locks);
}

static void
on_unlock (DcbTunePanel *self)
{
  const DcbTuning *tuning = shown_tuning (self);

  for (guint i = 0; tuning != NULL && i < tuning->shortfalls->len; i++)
    if (((DcbShortfall *) tuning->shortfalls->pdata[i])->unlock != NULL)
      dcb_lock_picker_unlock (self->locks, ((DcbShortfall *) tuning->shortfalls->pdata[i])->unlock);
  if (tuning != NULL)
    start (self);
}

static void
on_widen (DcbTunePanel *self)
{
  dcb_lock_picker_unlock (self->locks, "rules");
  if (shown_tuning (self) != NULL)
    start (self);
}

static const DcbCandidate *
chosen_candidate (GtkWidget *panel, GVariant *number)
{
  const DcbTuning *tuning = shown_tuning (DCB_TUNE_PANEL (panel));

  return tuning != NULL ? dcb_tuning_candidate (tuning, g_variant_get_int32 (number)) : NULL;
}

static void
apply_action (GtkWidget *panel, const char *action, GVariant *number)
{
  const DcbCandidate *candidate = chosen_candidate (panel, number);

  if (candidate != NULL)
    dcb_panel_take_rules (DCB_PANEL (panel), candidate->variant);
}

static gboolean
add_to_library (gpointer variant, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = dcb_library_unused_name (((DcbVariant *) variant)->name, NULL);
  g_autoptr (GFile) file = NULL;

  dcb_variant_set_name (variant, name);
  file = dcb_library_add (variant, error);
  return file != NULL;
}

static void
on_saved (GObject *panel, gpointer variant, const GError *error)
{
  g_autofree char *notice = g_strdup_printf (_ ("Saved in your library as “%s”"), ((DcbVariant *) variant)->name);

  if (gtk_widget_get_root (GTK_WIDGET (panel)) == NULL)
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (panel), _ ("Could Not Save"), error->message);
  else
    dcb_window_toast (GTK_WIDGET (panel), notice);
}

static void
save_action (GtkWidget *panel, const char *action, GVariant *number)
{
  const DcbCandidate *candidate = chosen_candidate (panel, number);

  if (candidate != NULL)
    dcb_task_run (G_OBJECT (panel), NULL, add_to_library, on_saved, dcb_variant_copy (candidate->variant),
                  (GDestroyNotify) dcb_variant_free);
}

static void
dcb_tune_panel_class_init (DcbTunePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_install_action (widget_class, "tune.apply", "i", apply_action);
  gtk_widget_class_install_action (widget_class, "tune.save", "i", save_action);
  g_type_ensure (DCB_TYPE_LAB_BENCH);
  g_type_ensure (DCB_TYPE_LOCK_PICKER);
  g_type_ensure (DCB_TYPE_VERDICT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-tune-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, bench);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, goals);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, locks);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, retries);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, unlock);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, widen);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, cards);
  gtk_widget_class_bind_template_child (widget_class, DcbTunePanel, charts_title);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_unlock);
  gtk_widget_class_bind_template_callback (widget_class, on_widen);
}

static void
dcb_tune_panel_init (DcbTunePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int goal = 0; goal < DCB_N_GOALS; goal++)
    {
      GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", dcb_goal_name (goal), "active", TRUE,
                                      "tooltip-text", dcb_goal_help (goal), NULL);

      dcb_widget_set_description (tick, dcb_goal_help (goal));
      add_item (self->goals, tick);
    }
}
