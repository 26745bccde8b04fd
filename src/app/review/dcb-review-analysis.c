/* The computer in review: analysis of a whole line, and advice on the position on show. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-task.h"
#include "dcb-window.h"
#include "dcb-words.h"

enum
{
  FINDINGS_INTERVAL_MS = 200,
  BEST_CARD_MOVES = 3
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
          dcb_window_toast (self, error->message);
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
on_analysed (gpointer page, gpointer data, const GError *error)
{
  DcbReviewPage *self = page;

  self->summary = ((Analysis *) data)->summary;
  if (take_findings (self))
    dcb_window_toast (self, error != NULL ? error->message : _ ("The analysis is complete"));
  dcb_review_keep (self);
  dcb_review_stop_analysis (self);
}

void
dcb_review_analyse (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;
  Analysis *analysis;

  if (!study->hands_open)
    {
      dcb_review_ask_to_open_hands (self);
      return;
    }
  dcb_review_retry_end (self);
  self->analysed_line = study->line_end;
  self->findings = g_async_queue_new_full ((GDestroyNotify) dcb_finding_free);
  self->findings_timer = g_timeout_add (FINDINGS_INTERVAL_MS, on_findings_due, self);
  analysis = g_new0 (Analysis, 1);
  analysis->game = dcb_game_copy (study->game);
  analysis->through = dcb_game_node_at (analysis->game, dcb_game_node_index (study->game, study->line_end));
  analysis->findings = g_async_queue_ref (self->findings);
  dcb_task_run (self, dcb_task_renew (&self->analysing), run_analysis, on_analysed, analysis, analysis_free);
  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_stack_set_visible_child_name (self->tabs, "analysis");
  self->charted_line = NULL;
  dcb_review_refresh (self);
}

typedef struct
{
  DcbView view;
  DcbAdvice *advice;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  dcb_rules_unref ((DcbRules *) question->view.known.rules);
  g_clear_pointer (&question->advice, dcb_advice_free);
  g_free (question);
}

static gboolean
find_advice (gpointer data, GCancellable *cancellable, GError **error)
{
  Question *question = data;

  question->advice =
      dcb_advice_new (&question->view, &(DcbAnalysisOptions){ .stop = dcb_task_stop_flag (cancellable) }, error);
  return question->advice != NULL;
}

static void
list_best (GString *text, const DcbRules *rules, GArray *estimates)
{
  for (guint i = 0; i < MIN (estimates->len, BEST_CARD_MOVES); i++)
    {
      const DcbEstimate *estimate = &g_array_index (estimates, DcbEstimate, i);
      g_autofree char *label = dcb_move_label (rules, &estimate->move);

      g_string_append_printf (g_string_append (text, "\n• "),
                              estimate->exact ? _ ("%s: exactly %+.0f") : _ ("%s: about %+.1f"), label,
                              estimate->boxes);
    }
}

static void
on_advised (gpointer page, gpointer data, const GError *error)
{
  DcbReviewPage *self = page;
  const DcbRules *rules = self->study->game->rules;
  g_autoptr (GString) text = g_string_new (error != NULL ? error->message : NULL);
  const DcbAdvice *advice = self->advice = g_steal_pointer (&((Question *) data)->advice);

  if (advice != NULL)
    {
      g_string_printf (text, _ ("%s’s best moves, by the lead in boxes at the end:"), self->players.name[advice->seat]);
      list_best (text, rules, advice->lines);
      if (advice->lines->len > 0 && advice->cards->len > 0)
        g_string_append_printf (text, "\n%s", _ ("The best cards after the best line:"));
      list_best (text, rules, advice->cards);
    }
  gtk_label_set_text (self->advice_label, text->str);
  dcb_review_refresh_board (self);
}

/* Advice goes by what the player to move could know, but never by more than is on show. */
static void
refresh_advice (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  gboolean wanted = dcb_review_option (self, "advice") && self->mistakes == NULL && known->step != DCB_STEP_OVER &&
                    !dcb_game_is_picking (self->study->game);
  int chooser = dcb_position_chooser (known);
  Question question = { 0 };

  if (wanted)
    dcb_view_init (&question.view, known,
                   self->view.eyes == DCB_EYES_ALL || self->view.eyes == chooser ? chooser : DCB_EYES_PUBLIC);
  gtk_widget_set_visible (GTK_WIDGET (self->advice_label), wanted);
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): views are zeroed first */
  if (memcmp (&question.view, &self->advised, sizeof self->advised) == 0)
    return;
  memcpy (&self->advised, &question.view, sizeof self->advised);
  g_clear_pointer (&self->advice, dcb_advice_free);
  dcb_task_renew (&self->advising);
  if (!wanted)
    return;
  gtk_label_set_text (self->advice_label, _ ("Thinking…"));
  dcb_rules_ref (known->rules);
  dcb_task_run (self, self->advising, find_advice, on_advised, g_memdup2 (&question, sizeof question), question_free);
}

void
dcb_review_refresh_analysis (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;

  gtk_button_set_label (GTK_BUTTON (self->analyse_button),
                        dcb_node_depth (study->line_end) == 0 ? _ ("Analyse the Game") : _ ("Analyse This Variation"));
  gtk_widget_set_visible (self->analyse_button, self->analysing == NULL);
  gtk_widget_set_visible (self->progress_area, self->analysing != NULL);
  dcb_review_enable (self, "analyse", self->analysing == NULL && study->line_end->number > 0);
  refresh_advice (self);
}
