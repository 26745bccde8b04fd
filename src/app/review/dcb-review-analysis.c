/* The analysis of a whole line, written into the study as it comes. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-task.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  FINDINGS_INTERVAL_MS = 200
};

typedef struct
{
  DcbGame *game;
  const DcbNode *through;
  GAsyncQueue *findings;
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
  DcbAnalysisOptions options = { .stop = dcb_task_stop_flag (cancellable) };

  return dcb_analysis_run (analysis->game, analysis->through, &options, queue_finding, analysis->findings, error) &&
         dcb_summary_weigh_deal (&analysis->summary, analysis->game, &options, error);
}

typedef struct
{
  DcbReviewPage *page;
  const DcbFinding *finding;
} Delivery;

static gboolean
apply_finding (DcbStudy *study, gconstpointer data, GError **error)
{
  const Delivery *delivery = data;
  DcbNode **line = &delivery->page->analysed_line;
  g_autoptr (GPtrArray) outdated = g_ptr_array_new ();
  gboolean applied = dcb_analysis_apply (study->game, dcb_node_seek (*line, delivery->finding->number),
                                         delivery->finding, outdated, error);

  for (guint i = 0; i < outdated->len; i++)
    {
      DcbNode *node = outdated->pdata[i];

      if (*line != NULL && dcb_node_seek (*line, node->number) == node)
        *line = NULL;
      dcb_study_let_go (study, node);
    }
  return applied;
}

/* Returns FALSE if the analysis cannot go on. */
static gboolean
take_findings (DcbReviewPage *self)
{
  for (;;)
    {
      g_autoptr (DcbFinding) finding = g_async_queue_try_pop (self->findings);
      g_autoptr (GError) error = NULL;

      if (finding == NULL || self->analysed_line == NULL)
        return self->analysed_line != NULL;
      if (!dcb_study_edit (self->study, self->findings, apply_finding, &(Delivery){ self, finding }, &error))
        {
          dcb_window_toast (GTK_WIDGET (self), error->message);
          return FALSE;
        }
      gtk_progress_bar_set_fraction (self->progress, (double) finding->done / finding->total);
      dcb_review_keep_soon (self);
    }
}

static gboolean
on_findings_due (gpointer page)
{
  DcbReviewPage *self = page;

  if (g_async_queue_length (self->findings) == 0)
    return G_SOURCE_CONTINUE;
  if (take_findings (self))
    dcb_review_refresh (self);
  else
    dcb_review_stop_analysis (self);
  return G_SOURCE_CONTINUE;
}

void
dcb_review_stop_analysis (DcbReviewPage *self)
{
  if (self->analysing == NULL)
    return;
  g_cancellable_cancel (self->analysing);
  g_clear_object (&self->analysing);
  g_clear_handle_id (&self->findings_timer, g_source_remove);
  g_clear_pointer (&self->findings, g_async_queue_unref);
  self->charted_line = NULL;
  dcb_review_refresh (self);
}

static void
on_analysed (GObject *page, gpointer data, const GError *error)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);
  gboolean whole = take_findings (self);

  self->summary = ((Analysis *) data)->summary;
  dcb_review_keep (self);
  dcb_review_stop_analysis (self);
  if (whole)
    dcb_window_toast (GTK_WIDGET (self), error != NULL ? error->message : _ ("The analysis is complete"));
}

void
dcb_review_analyse (DcbReviewPage *self, int unused)
{
  const DcbStudy *study = self->study;
  Analysis *analysis;

  if (!dcb_review_need_hands (self, dcb_review_analyse, 0))
    return;
  dcb_review_retry_end (self);
  self->analysed_line = study->line_end;
  self->findings = g_async_queue_new_full ((GDestroyNotify) dcb_finding_free);
  self->findings_timer = g_timeout_add (FINDINGS_INTERVAL_MS, on_findings_due, self);
  analysis = g_new0 (Analysis, 1);
  analysis->game = dcb_game_copy (study->game);
  analysis->through = dcb_game_node_at (analysis->game, dcb_game_node_index (study->game, study->line_end));
  analysis->findings = g_async_queue_ref (self->findings);
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->analysing), run_analysis, on_analysed, analysis, analysis_free);
  gtk_progress_bar_set_fraction (self->progress, 0);
  dcb_review_reveal_analysis (self);
  self->charted_line = NULL;
  dcb_review_refresh (self);
}

gboolean
dcb_review_line_is_analysed (DcbReviewPage *self)
{
  const DcbNode *node = self->study->line_end;

  while (node->parent != NULL && dcb_node_notes (node)->evaluation.certainty != DCB_UNEVALUATED)
    node = node->parent;
  return node->parent == NULL && node != self->study->line_end;
}

void
dcb_review_refresh_analysis (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;
  gboolean running = self->analysing != NULL, done = dcb_review_line_is_analysed (self);
  gboolean focused = gtk_widget_is_focus (self->analyse_button) || gtk_widget_is_focus (self->stop_button);

  gtk_button_set_label (GTK_BUTTON (self->analyse_button), done ? _ ("Analyse Again")
                                                           : dcb_node_depth (study->line_end) == 0
                                                               ? _ ("Analyse the Game")
                                                               : _ ("Analyse This Variation"));
  dcb_widget_set_style (self->analyse_button, "suggested-action", !done);
  gtk_widget_set_visible (self->analyse_button, !running);
  gtk_widget_set_visible (self->progress_area, running);
  dcb_review_enable (self, "analyse", !running && study->line_end->number > 0);
  if (focused)
    gtk_widget_grab_focus (running ? self->stop_button : self->analyse_button);
}
