/* The analysis of a whole line, written into the study as it comes. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-preferences.h"
#include "dcb-swing.h"
#include "dcb-task.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  FINDINGS_INTERVAL_MS = 200,
};

struct _DcbAnalysisRunner
{
  DcbReviewPart parent_instance;
  GtkWidget *analyse_button, *start_area, *effort, *open_hands, *stop_button, *progress_area;
  GtkProgressBar *progress;

  GCancellable *running; /* NULL between runs, as is the rest */
  GAsyncQueue *findings;
  guint timer;
  DcbNode *line; /* a bookmark */
  int length;
  gboolean has_written;
};

G_DEFINE_FINAL_TYPE (DcbAnalysisRunner, dcb_analysis_runner, DCB_TYPE_REVIEW_PART)

static guint started_signal, ended_signal;

typedef struct
{
  DcbGame *game;
  const DcbNode *through;
  GAsyncQueue *findings;
  DcbAnalysisOptions options;
  DcbSummary summary;
} Analysis;

static void
analysis_free (gpointer data)
{
  Analysis *analysis = data;

  dcb_game_free (analysis->game);
  g_async_queue_unref (analysis->findings);
  g_free (analysis);
}

static gboolean
queue_finding (const DcbFinding *finding, gpointer queue, GError **error)
{
  g_async_queue_push (queue, dcb_finding_copy (finding));
  return TRUE;
}

static gboolean
run_analysis (gpointer data, GCancellable *cancellable, GError **error)
{
  Analysis *analysis = data;
  DcbAnalysisOptions *options = &analysis->options;

  options->stop = dcb_task_stop_flag (cancellable);
  return dcb_analysis_run (analysis->game, analysis->through, options, queue_finding, analysis->findings, error) &&
         dcb_summary_weigh_deal (&analysis->summary, analysis->game, options, error);
}

DcbAnalysisOptions
dcb_chosen_analysis_options (void)
{
  return (DcbAnalysisOptions){ .doublings = dcb_preferences_analysis_doublings () };
}

gboolean
dcb_analysis_runner_is_running (DcbAnalysisRunner *self)
{
  return self->running != NULL;
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbAnalysisRunner *self = DCB_ANALYSIS_RUNNER (part);
  const DcbNode *line_end = DCB_STUDY_OF (self)->line_end;
  gboolean running = self->running != NULL, done = dcb_line_is_analysed (line_end);
  gboolean focused = gtk_widget_is_focus (self->analyse_button) || gtk_widget_is_focus (self->stop_button);

  gtk_button_set_label (GTK_BUTTON (self->analyse_button), done ? _ ("Analyse Again")
                                                           : dcb_node_depth (line_end) == 0
                                                               ? _ ("Analyse the Game")
                                                               : _ ("Analyse This Variation"));
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->analyse_button))), PANGO_ELLIPSIZE_END);
  dcb_widget_set_style (self->analyse_button, "suggested-action", !done);
  gtk_widget_set_visible (self->start_area, !running);
  gtk_widget_set_visible (self->open_hands, dcb_analysis_can_open_hands (DCB_STUDY_OF (self)->game, NULL));
  gtk_widget_set_visible (self->progress_area, running);
  dcb_page_enable (DCB_PAGE_OF (self), "review.analyse", !running && line_end->number > 0);
  if (focused)
    gtk_widget_grab_focus (running ? self->stop_button : self->analyse_button);
}

static void
end_run (DcbAnalysisRunner *self, const DcbSummary *summary)
{
  if (self->running == NULL)
    return;
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->findings, g_async_queue_unref);
  dcb_open_game_remove_bookmark (DCB_STUDY_OF (self)->open, &self->line);
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
  g_signal_emit (self, ended_signal, 0, summary);
}

typedef struct
{
  DcbAnalysisRunner *runner;
  GError **failure;
} Batch;

/* An outdated variation that goes may be the very line in hand, so the rest then wait. A finding that fails may have
 * been applied in part, so the batch is an edit all the same. */
static gboolean
apply_findings (DcbGame *game, gconstpointer data, GPtrArray *detached, GError **error)
{
  const Batch *batch = data;
  DcbAnalysisRunner *self = batch->runner;

  while (detached->len == 0)
    {
      g_autoptr (DcbFinding) finding = g_async_queue_try_pop (self->findings);

      if (finding == NULL ||
          !dcb_analysis_apply (game, dcb_node_seek (self->line, finding->number), finding, detached, batch->failure))
        break;
      self->has_written = TRUE;
      gtk_progress_bar_set_fraction (self->progress, finding->rough ? 0 : (double) finding->done / finding->total);
    }
  return TRUE;
}

/* Returns FALSE if the analysis cannot go on: its line has gone, the hands have closed, or the game is full. */
static gboolean
take_findings (DcbAnalysisRunner *self)
{
  g_autoptr (GError) error = NULL;

  while (error == NULL && self->line->number == self->length && g_async_queue_length (self->findings) > 0)
    dcb_study_annotate (DCB_STUDY_OF (self), self->findings, apply_findings, &(Batch){ self, &error }, &error);
  if (error != NULL)
    dcb_window_toast (GTK_WIDGET (self), error->message);
  return error == NULL && self->line->number == self->length;
}

static gboolean
conclude (DcbGame *game, gconstpointer summary, GPtrArray *detached, GError **error)
{
  if (summary != NULL)
    dcb_summary_store_luck (summary, game);
  return dcb_swing_explain (game, error);
}

static gboolean
take_last_findings (DcbAnalysisRunner *self, const DcbSummary *summary)
{
  gboolean whole = take_findings (self);
  g_autoptr (GError) error = NULL;

  if (whole && self->has_written &&
      !dcb_study_annotate (DCB_STUDY_OF (self), self->findings, conclude, summary, &error))
    dcb_window_toast (GTK_WIDGET (self), error->message);
  return whole && error == NULL;
}

/* What has been found by now stays. */
static void
pause_part (DcbReviewPart *part)
{
  DcbAnalysisRunner *self = DCB_ANALYSIS_RUNNER (part);

  if (self->running != NULL && dcb_study_hands_are_open (DCB_STUDY_OF (self), NULL))
    take_last_findings (self, NULL);
  end_run (self, NULL);
}

static gboolean
on_findings_due (DcbAnalysisRunner *self)
{
  if (!take_findings (self))
    end_run (self, NULL);
  return G_SOURCE_CONTINUE;
}

static void
on_analysed (GObject *runner, gpointer data, const GError *error)
{
  DcbAnalysisRunner *self = DCB_ANALYSIS_RUNNER (runner);
  gboolean whole = take_last_findings (self, &((Analysis *) data)->summary);

  end_run (self, &((Analysis *) data)->summary);
  if (whole)
    dcb_window_toast (GTK_WIDGET (self), error != NULL ? error->message : _ ("The analysis is complete"));
}

static void
analyse (DcbAnalysisRunner *self, int unused, GError **error)
{
  DcbStudy *study = DCB_STUDY_OF (self);
  DcbGame *game = dcb_study_copy (study, error);
  Analysis *analysis;

  if (game == NULL)
    return;
  self->line = study->line_end;
  self->length = self->line->number;
  self->has_written = FALSE;
  dcb_open_game_add_bookmark (study->open, &self->line);
  self->findings = g_async_queue_new_full ((GDestroyNotify) dcb_finding_free);
  self->timer = g_timeout_add (FINDINGS_INTERVAL_MS, G_SOURCE_FUNC (on_findings_due), self);
  analysis = g_new0 (Analysis, 1);
  analysis->game = game;
  analysis->options = dcb_chosen_analysis_options ();
  analysis->options.open_hands =
      g_settings_get_boolean (dcb_preferences (), "analysis-open-hands") && dcb_analysis_can_open_hands (game, NULL);
  analysis->through = dcb_game_node_at (game, dcb_game_node_index (study->game, self->line));
  analysis->findings = g_async_queue_ref (self->findings);
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->running), run_analysis, on_analysed, analysis, analysis_free);
  gtk_progress_bar_set_fraction (self->progress, 0);
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
  g_signal_emit (self, started_signal, 0);
}

static const DcbAction actions[] = {
  { "review.analyse", "<Control>e", G_CALLBACK (analyse) },
  { "review.stop-analysis", NULL, G_CALLBACK (pause_part) },
  { NULL },
};

static void
dcb_analysis_runner_class_init (DcbAnalysisRunnerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->refresh = refresh;
  part_class->pause = pause_part;
  started_signal =
      g_signal_new ("started", DCB_TYPE_ANALYSIS_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  ended_signal = g_signal_new ("ended", DCB_TYPE_ANALYSIS_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-analysis-runner.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbAnalysisRunner, analyse_button);
  gtk_widget_class_bind_template_child (widget_class, DcbAnalysisRunner, start_area);
  gtk_widget_class_bind_template_child (widget_class, DcbAnalysisRunner, effort);
  gtk_widget_class_bind_template_child (widget_class, DcbAnalysisRunner, open_hands);
  gtk_widget_class_bind_template_child (widget_class, DcbAnalysisRunner, stop_button);
  gtk_widget_class_bind_template_child (widget_class, DcbAnalysisRunner, progress_area);
  gtk_widget_class_bind_template_child (widget_class, DcbAnalysisRunner, progress);
}

static void
dcb_analysis_runner_init (DcbAnalysisRunner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (dcb_preferences (), "analysis-effort", self->effort, "selected", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (dcb_preferences (), "analysis-open-hands", self->open_hands, "active", G_SETTINGS_BIND_DEFAULT);
}
