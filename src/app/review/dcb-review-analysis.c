/* The charts and summaries of the line on show. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-card-rows.h"
#include "dcb-chart-view.h"
#include "dcb-game-charts.h"
#include "dcb-review-words.h"

struct _DcbReviewAnalysis
{
  DcbReviewPart parent_instance;
  DcbAnalysisRunner *runner;
  DcbReviewAdvice *advice;
  DcbChartView *chance_chart, *margin_chart, *score_chart;
  GtkLabel *verdict;
  GtkBox *summaries;

  gboolean in_tab, veiled;
  DcbSummary summary;
  const DcbNode *charted_line; /* only compared */
  guint charted_revision;
  int charted_eyes;
};

G_DEFINE_FINAL_TYPE (DcbReviewAnalysis, dcb_review_analysis, DCB_TYPE_REVIEW_PART)

static guint wanted_signal, advised_signal;

/* Takes the chart, which may be NULL. */
static void
show_chart (DcbChartView *view, DcbChart *chart)
{
  if (chart != NULL)
    chart->has_cursor = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (view), chart != NULL);
  dcb_chart_view_set_chart (view, chart);
}

static void
add_words (DcbReviewAnalysis *self, const char *text)
{
  gtk_box_append (self->summaries, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL));
}

static void
add_summary (DcbReviewAnalysis *self, int seat)
{
  const DcbStudy *study = DCB_STUDY_OF (self);
  g_autofree char *text = dcb_summary_describe (&self->summary, study->game, seat);
  g_autofree char *offer = g_strdup_printf (_ ("Retry %s’s Mistakes"), DCB_PLAYERS_OF (self)->name[seat]);
  g_autoptr (GPtrArray) mistakes = dcb_analysis_mistakes (study->game, study->line_end, seat);
  GtkWidget *button;

  add_words (self, text);
  if (mistakes->len == 0)
    return;
  button = gtk_button_new_with_label (offer);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_MIDDLE);
  gtk_label_set_max_width_chars (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), 30);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", seat);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "review.retry");
  gtk_box_append (self->summaries, button);
}

static void
remake (DcbReviewAnalysis *self)
{
  const DcbStudy *study = DCB_STUDY_OF (self);
  gboolean idle = !dcb_analysis_runner_is_running (self->runner);
  gboolean open = !dcb_study_is_veiled (study);
  DcbChart *margins = open ? dcb_chart_of_margins (study->game, study->line_end, DCB_VIEW_OF (self)->eyes) : NULL;

  show_chart (self->chance_chart, open && !self->in_tab
                                      ? dcb_chart_of_chances (study->game, study->line_end, DCB_VIEW_OF (self)->eyes)
                                      : NULL);
  show_chart (self->margin_chart, margins);
  show_chart (self->score_chart, dcb_chart_of_scores (study->game, study->line_end));
  dcb_row_clear (GTK_WIDGET (self->summaries));
  dcb_summary_count (&self->summary, study->game, study->line_end);
  if (idle && margins != NULL && !dcb_line_is_analysed (study->line_end))
    add_words (self, dcb_summary_caveat (study->line_end));
  for (int seat = 0; open && idle && seat < study->game->rules->settings.players; seat++)
    if (self->summary.players[seat].moves > 0)
      add_summary (self, seat);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewAnalysis *self = DCB_REVIEW_ANALYSIS (part);
  DcbStudy *study = DCB_STUDY_OF (self);
  g_autofree char *comment = dcb_review_describe_verdict (study, DCB_VIEW_OF (self));
  guint revision = dcb_open_game_revision (study->open);

  gtk_label_set_text (self->verdict, comment != NULL ? comment : "");
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), comment != NULL && self->in_tab);
  /* At once, even behind a tab, where a screen reader would still find it all. */
  if (self->veiled != dcb_study_is_veiled (study))
    {
      self->veiled = !self->veiled;
      self->summary = (DcbSummary){ 0 };
      self->charted_line = NULL;
      show_chart (self->chance_chart, NULL);
      show_chart (self->margin_chart, NULL);
      dcb_row_clear (GTK_WIDGET (self->summaries));
    }
  if (change == DCB_STUDY_TYPED || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->charted_line != study->line_end || self->charted_revision != revision ||
      self->charted_eyes != DCB_VIEW_OF (self)->eyes)
    remake (self);
  self->charted_line = study->line_end;
  self->charted_revision = revision;
  self->charted_eyes = DCB_VIEW_OF (self)->eyes;
  dcb_chart_view_set_cursor (self->score_chart, study->subject->number);
  dcb_chart_view_set_cursor (self->chance_chart, study->subject->number);
  dcb_chart_view_set_cursor (self->margin_chart, study->subject->number);
}

static void
chart_again (DcbReviewAnalysis *self)
{
  self->charted_line = NULL;
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
}

static void
dcb_review_analysis_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dcb_review_analysis_parent_class)->map (widget);
  dcb_review_part_refresh (DCB_REVIEW_PART (widget), DCB_STUDY_UPDATED);
}

void
dcb_review_analysis_set_in_tab (DcbReviewAnalysis *self, gboolean in_tab)
{
  self->in_tab = in_tab;
  chart_again (self);
}

void
dcb_review_analysis_set_silent (DcbReviewAnalysis *self, gboolean silent)
{
  dcb_review_advice_set_silent (self->advice, silent);
}

static void
on_started (DcbReviewAnalysis *self)
{
  g_signal_emit (self, wanted_signal, 0);
  chart_again (self);
}

static void
on_ended (DcbReviewAnalysis *self, const DcbSummary *summary)
{
  if (summary != NULL)
    self->summary = *summary;
  chart_again (self);
}

static void
on_advised (DcbReviewAnalysis *self, const DcbAdvice *advice)
{
  g_signal_emit (self, advised_signal, 0, advice);
}

static void
on_point_chosen (DcbReviewAnalysis *self, int series, int index, DcbChartView *view)
{
  dcb_study_seek_note (DCB_STUDY_OF (self), (int) dcb_chart_point (dcb_chart_view_get_chart (view), series, index)->x);
}

static void
attach (DcbReviewPart *part, const DcbReview *review)
{
  dcb_review_part_attach (DCB_REVIEW_PART (DCB_REVIEW_ANALYSIS (part)->runner), review);
  dcb_review_part_attach (DCB_REVIEW_PART (DCB_REVIEW_ANALYSIS (part)->advice), review);
}

static void
pause_part (DcbReviewPart *part)
{
  dcb_review_part_pause (DCB_REVIEW_PART (DCB_REVIEW_ANALYSIS (part)->runner));
  dcb_review_part_pause (DCB_REVIEW_PART (DCB_REVIEW_ANALYSIS (part)->advice));
}

static void
dcb_review_analysis_class_init (DcbReviewAnalysisClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  widget_class->map = dcb_review_analysis_map;
  part_class->attach = attach;
  part_class->refresh = refresh;
  part_class->pause = pause_part;
  wanted_signal =
      g_signal_new ("wanted", DCB_TYPE_REVIEW_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  advised_signal = g_signal_new ("advised", DCB_TYPE_REVIEW_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (DCB_TYPE_ANALYSIS_RUNNER);
  g_type_ensure (DCB_TYPE_REVIEW_ADVICE);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-analysis.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, runner);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, advice);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, score_chart);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, chance_chart);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, margin_chart);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, verdict);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, summaries);
  gtk_widget_class_bind_template_callback (widget_class, on_started);
  gtk_widget_class_bind_template_callback (widget_class, on_ended);
  gtk_widget_class_bind_template_callback (widget_class, on_advised);
  gtk_widget_class_bind_template_callback (widget_class, on_point_chosen);
}

static void
dcb_review_analysis_init (DcbReviewAnalysis *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->in_tab = TRUE;
}
