#include "dcb-lab-bench.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-controls.h"
#include "dcb-focus-keeper.h"
#include "dcb-processors.h"
#include "dcb-task.h"
#include "dcb-widgets.h"

enum
{
  PROGRESS_STEPS = 1000,
  POLL_MILLISECONDS = 150,
  COST_OF_THINKING = 100
};

/* Each is a property, and the id of the bin that holds its value. */
static const char *const places[] = { "controls", "options", "tools", "summary", "placeholder" };

typedef struct
{
  DcbExperiment experiment;
  gpointer data;
  GDestroyNotify free_data;
  int stop, done; /* shared with the thread */
} Run;

struct _DcbLabBench
{
  AdwBin parent_instance;
  GtkWidget *level, *save, *start, *progress, *status, *outdated, *view;
  GtkStringList *levels;
  char *start_label;
  gboolean playable;
  Run *running; /* belongs to its task */
  Run *shown;
  guint poll;
};

G_DEFINE_FINAL_TYPE (DcbLabBench, dcb_lab_bench, ADW_TYPE_BIN)

static guint start_signal, finished_signal, level_signal;

int
dcb_lab_threads (void)
{
  return MAX (1, dcb_count_processors () - 1);
}

static void
run_free (Run *run)
{
  run->free_data (run->data);
  g_free (run);
}

static void
note_progress (double done, gpointer data)
{
  g_atomic_int_set (&((Run *) data)->done, (int) (done * PROGRESS_STEPS));
}

static gboolean
experiment_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Run *run = data;

  return run->experiment (run->data, &(DcbWork){ dcb_lab_threads (), &run->stop, note_progress, run }, error);
}

static AdwBin *
find_place (DcbLabBench *self, const char *name)
{
  return ADW_BIN (gtk_widget_get_template_child (GTK_WIDGET (self), DCB_TYPE_LAB_BENCH, name));
}

static void
show_place (DcbLabBench *self, const char *name, gboolean shown)
{
  AdwBin *place = find_place (self, name);

  gtk_widget_set_visible (GTK_WIDGET (place), shown && adw_bin_get_child (place) != NULL);
}

static gboolean
show_progress (DcbLabBench *self)
{
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 (double) g_atomic_int_get (&self->running->done) / PROGRESS_STEPS);
  return G_SOURCE_CONTINUE;
}

static void
set_running (DcbLabBench *self, Run *run)
{
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  self->running = run;
  g_clear_handle_id (&self->poll, g_source_remove);
  if (run != NULL)
    self->poll = g_timeout_add (POLL_MILLISECONDS, G_SOURCE_FUNC (show_progress), self);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), 0);
  gtk_widget_set_visible (self->progress, run != NULL);
  show_place (self, "placeholder", run == NULL && self->shown == NULL);
  gtk_widget_set_sensitive (self->start, run != NULL || self->playable);
  gtk_button_set_label (GTK_BUTTON (self->start), run != NULL ? _ ("Cancel") : self->start_label);
  dcb_widget_set_style (self->start, "suggested-action", run == NULL);
  dcb_focus_keeper_finish (keeper);
}

static void
on_run_done (GObject *bench, gpointer data, const GError *error)
{
  DcbLabBench *self = DCB_LAB_BENCH (bench);
  Run *run = data;
  const char *status = run->stop ? _ ("Cancelled. This is what was finished.") : NULL;

  if (error == NULL)
    self->shown = run;
  else
    run_free (run);
  set_running (self, NULL);
  if (gtk_widget_get_root (GTK_WIDGET (bench)) == NULL)
    return;
  if (error != NULL)
    {
      dcb_tell (GTK_WIDGET (self), _ ("Could Not Start"), error->message);
      return;
    }
  dcb_lab_bench_set_status (self, status);
  dcb_announce (GTK_WIDGET (self), status != NULL ? status : _ ("Finished."));
  g_signal_emit (self, finished_signal, 0);
}

void
dcb_lab_bench_run (DcbLabBench *self, DcbExperiment experiment, gpointer data, GDestroyNotify free_data)
{
  /* What had the focus may be part of the report that now goes. */
  gtk_widget_grab_focus (self->start);
  g_clear_pointer (&self->shown, run_free);
  set_running (self, g_memdup2 (&(Run){ experiment, data, free_data }, sizeof (Run)));
  gtk_widget_set_visible (self->outdated, FALSE);
  dcb_lab_bench_set_status (self, NULL);
  dcb_lab_bench_show (self, NULL);
  dcb_task_run (G_OBJECT (self), NULL, experiment_in_thread, on_run_done, self->running, NULL);
}

gpointer
dcb_lab_bench_get_result (DcbLabBench *self)
{
  return self->shown != NULL ? self->shown->data : NULL;
}

void
dcb_lab_bench_set_state (DcbLabBench *self, gboolean playable, gboolean outdated)
{
  self->playable = playable;
  gtk_widget_set_sensitive (self->start, playable || self->running != NULL);
  gtk_widget_set_visible (self->outdated, outdated);
}

DcbLevel
dcb_lab_bench_get_level (DcbLabBench *self)
{
  return DCB_LEVEL_EASY + gtk_drop_down_get_selected (GTK_DROP_DOWN (self->level));
}

gint64
dcb_lab_bench_scale_games (DcbLabBench *self, gint64 games)
{
  return dcb_lab_bench_get_level (self) >= DCB_LEVEL_HARD ? games / COST_OF_THINKING : games;
}

void
dcb_lab_bench_set_status (DcbLabBench *self, const char *status)
{
  dcb_label_show (self->status, status);
}

DcbReportView *
dcb_lab_bench_get_view (DcbLabBench *self)
{
  return DCB_REPORT_VIEW (self->view);
}

void
dcb_lab_bench_show (DcbLabBench *self, DcbReport *report)
{
  gtk_widget_set_sensitive (self->save, report != NULL);
  show_place (self, "summary", report != NULL);
  dcb_report_view_show (DCB_REPORT_VIEW (self->view), report);
}

static void
on_start (DcbLabBench *self)
{
  if (self->running != NULL)
    g_atomic_int_set (&self->running->stop, TRUE);
  else if (self->playable)
    g_signal_emit (self, start_signal, 0);
}

static void
on_level (DcbLabBench *self)
{
  g_signal_emit (self, level_signal, 0);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *format)
{
  dcb_report_view_save (DCB_REPORT_VIEW (DCB_LAB_BENCH (widget)->view), g_variant_get_string (format, NULL));
}

static void
dcb_lab_bench_unroot (GtkWidget *widget)
{
  if (DCB_LAB_BENCH (widget)->running != NULL)
    on_start (DCB_LAB_BENCH (widget));
  GTK_WIDGET_CLASS (dcb_lab_bench_parent_class)->unroot (widget);
}

static void
dcb_lab_bench_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  DcbLabBench *self = DCB_LAB_BENCH (object);

  if (G_VALUE_HOLDS_OBJECT (value))
    {
      adw_bin_set_child (find_place (self, spec->name), g_value_get_object (value));
      show_place (self, spec->name, !g_str_equal (spec->name, "summary"));
    }
  else
    {
      gtk_widget_set_visible (self->start, TRUE);
      g_free (self->start_label);
      self->start_label = g_value_dup_string (value);
      gtk_button_set_label (GTK_BUTTON (self->start), self->start_label);
    }
}

static void
dcb_lab_bench_finalize (GObject *object)
{
  g_clear_pointer (&DCB_LAB_BENCH (object)->shown, run_free);
  g_free (DCB_LAB_BENCH (object)->start_label);
  G_OBJECT_CLASS (dcb_lab_bench_parent_class)->finalize (object);
}

static void
dcb_lab_bench_class_init (DcbLabBenchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = dcb_lab_bench_set_property;
  object_class->finalize = dcb_lab_bench_finalize;
  widget_class->unroot = dcb_lab_bench_unroot;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_string ("start-label", NULL, NULL, NULL, G_PARAM_WRITABLE));
  start_signal = g_signal_new ("start", DCB_TYPE_LAB_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  finished_signal =
      g_signal_new ("finished", DCB_TYPE_LAB_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  level_signal =
      g_signal_new ("level-changed", DCB_TYPE_LAB_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "bench.save", "s", save_action);
  g_type_ensure (DCB_TYPE_REPORT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-lab-bench.ui");
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_object_class_install_property (object_class, 2 + i,
                                       g_param_spec_object (places[i], NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
      gtk_widget_class_bind_template_child_full (widget_class, places[i], FALSE, 0);
    }
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, level);
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, levels);
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, outdated);
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, save);
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, start);
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, progress);
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, status);
  gtk_widget_class_bind_template_child (widget_class, DcbLabBench, view);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_level);
}

static void
dcb_lab_bench_init (DcbLabBench *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (DcbLevel level = DCB_LEVEL_EASY; level <= DCB_LEVEL_HARD; level++)
    /* Translators: the level of the computer players, such as “Medium”. */
    gtk_string_list_take (self->levels, g_strdup_printf (_ ("Level: %s"), dcb_level_name (level)));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->level), DCB_LEVEL_MEDIUM - DCB_LEVEL_EASY);
}
