/* The charts and summaries of the line on show. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-card-rows.h"
#include "dcb-chart-view.h"

struct _DcbReviewAnalysis
{
  DcbReviewPart parent_instance;
  DcbAnalysisRunner *runner;
  DcbReviewAdvice *advice;
  DcbChartView *score_chart, *evaluation_chart;
  GtkLabel *verdict;
  GtkBox *summaries;

  gboolean in_tab;
  DcbSummary summary;
  const DcbNode *charted_line; /* only compared */
  guint charted_revision;
};

G_DEFINE_FINAL_TYPE (DcbReviewAnalysis, dcb_review_analysis, DCB_TYPE_REVIEW_PART)

static guint wanted_signal, advised_signal;

static gboolean
counts_points (const DcbGame *game)
{
  DcbPosition start;

  dcb_game_position (game, game->root, &start);
  return dcb_position_counts_points (&start);
}

static DcbChart *
make_score_chart (DcbReviewAnalysis *self, GPtrArray *line)
{
  const DcbGame *game = DCB_STUDY_OF (self)->game;
  DcbChart *chart =
      dcb_chart_new (DCB_CHART_LINE, _ ("Score"), _ ("Move"), counts_points (game) ? _ ("Points") : _ ("Boxes"));
  DcbPosition position;

  dcb_game_position (game, game->root, &position);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    dcb_chart_add_series (chart, DCB_PLAYERS_OF (self)->name[seat], DCB_PLAYERS_OF (self)->colour[seat]);
  for (guint number = 0; number < line->len; number++)
    {
      if (number > 0)
        dcb_position_apply (&position, &((DcbNode *) line->pdata[number])->move);
      for (int seat = 0; seat < game->rules->settings.players; seat++)
        dcb_series_add (dcb_chart_series (chart, seat), (DcbChartPoint){ number, position.score[seat] });
    }
  chart->has_cursor = TRUE;
  return chart;
}

/* NULL when nothing on the line is evaluated. */
static DcbChart *
make_evaluation_chart (DcbReviewAnalysis *self, GPtrArray *line)
{
  g_autofree char *title = g_strdup_printf (_ ("%s’s Lead: Dashed Is Estimated"), DCB_PLAYERS_OF (self)->name[0]);
  static const char *const units[2][2] = { { N_ ("Boxes at the End"), N_ ("Boxes Fewer at the End") },
                                           { N_ ("Points at the End"), N_ ("Points Fewer at the End") } };
  const DcbGame *game = DCB_STUDY_OF (self)->game;
  g_autoptr (DcbChart) chart =
      dcb_chart_new (DCB_CHART_LINE, title, _ ("Move"), _ (units[counts_points (game)][game->rules->settings.goal]));
  DcbSeries *series = dcb_chart_add_series (chart, DCB_PLAYERS_OF (self)->name[0], DCB_PLAYERS_OF (self)->colour[0]);

  for (guint number = 0; number < line->len; number++)
    {
      const DcbEvaluation *evaluation = &dcb_node_notes (line->pdata[number])->evaluation;

      if (evaluation->certainty != DCB_UNEVALUATED)
        dcb_series_add (series,
                        (DcbChartPoint){ number, evaluation->value, .estimate = evaluation->certainty != DCB_EXACT });
    }
  chart->decimals = 1;
  chart->has_reference = chart->has_cursor = TRUE;
  return series->points->len > 0 ? g_steal_pointer (&chart) : NULL;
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
  g_autoptr (GPtrArray) line = g_ptr_array_new ();
  gboolean idle = !dcb_analysis_runner_is_running (self->runner);
  DcbChart *evaluations;

  g_ptr_array_set_size (line, study->line_end->number + 1);
  for (DcbNode *node = study->line_end; node != NULL; node = node->parent)
    line->pdata[node->number] = node;
  evaluations = make_evaluation_chart (self, line);
  dcb_chart_view_set_chart (self->score_chart, make_score_chart (self, line));
  dcb_chart_view_set_chart (self->evaluation_chart, evaluations);
  gtk_widget_set_visible (GTK_WIDGET (self->evaluation_chart), evaluations != NULL);
  dcb_row_clear (GTK_WIDGET (self->summaries));
  dcb_summary_count (&self->summary, study->game, study->line_end);
  if (idle && evaluations != NULL && !dcb_line_is_analysed (study->line_end))
    add_words (self, _ ("Some of these moves have not been analysed."));
  for (int seat = 0; idle && seat < study->game->rules->settings.players; seat++)
    if (self->summary.players[seat].moves > 0)
      add_summary (self, seat);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewAnalysis *self = DCB_REVIEW_ANALYSIS (part);
  DcbStudy *study = DCB_STUDY_OF (self);
  const char *comment = dcb_node_notes (study->cursor)->comment[DCB_BY_COMPUTER];
  guint revision = dcb_open_game_revision (study->open);

  gtk_label_set_text (self->verdict, comment != NULL ? comment : "");
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), comment != NULL && self->in_tab);
  /* The luck of the deal speaks of the hands. */
  if (self->summary.players[0].has_luck && !dcb_study_hands_are_open (study, NULL))
    {
      self->summary = (DcbSummary){ 0 };
      self->charted_line = NULL;
      dcb_row_clear (GTK_WIDGET (self->summaries));
    }
  if (change == DCB_STUDY_TYPED || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->charted_line != study->line_end || self->charted_revision != revision)
    remake (self);
  self->charted_line = study->line_end;
  self->charted_revision = revision;
  dcb_chart_view_set_cursor (self->score_chart, study->cursor->number);
  dcb_chart_view_set_cursor (self->evaluation_chart, study->cursor->number);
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
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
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
  dcb_study_seek (DCB_STUDY_OF (self), (int) dcb_chart_point (dcb_chart_view_get_chart (view), series, index)->x);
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
  gtk_widget_class_bind_template_child (widget_class, DcbReviewAnalysis, evaluation_chart);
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
