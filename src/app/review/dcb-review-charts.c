/* The charts and summaries of the line on show. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-card-rows.h"

static DcbChart *
make_score_chart (DcbReviewPage *self, GPtrArray *line)
{
  const DcbGame *game = self->study->game;
  DcbChart *chart = dcb_chart_new (DCB_CHART_LINE, _ ("Score"), _ ("Move"), _ ("Boxes"));
  DcbPosition position;

  dcb_game_position (game, game->root, &position);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    dcb_chart_add_series (chart, self->players.name[seat], self->players.colour[seat]);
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
make_evaluation_chart (DcbReviewPage *self, GPtrArray *line)
{
  g_autofree char *title = g_strdup_printf (_ ("%s’s Lead: Dashed Is Estimated"), self->players.name[0]);
  g_autoptr (DcbChart) chart = dcb_chart_new (DCB_CHART_LINE, title, _ ("Move"), _ ("Boxes at the End"));
  DcbSeries *series = dcb_chart_add_series (chart, self->players.name[0], self->players.colour[0]);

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
add_words (DcbReviewPage *self, const char *text)
{
  gtk_box_append (self->summaries, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL));
}

static void
add_summary (DcbReviewPage *self, int seat)
{
  const DcbStudy *study = self->study;
  g_autofree char *text = dcb_summary_describe (&self->summary, study->game, seat);
  g_autofree char *offer = g_strdup_printf (_ ("Retry %s’s Mistakes"), self->players.name[seat]);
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
remake (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;
  g_autoptr (GPtrArray) line = g_ptr_array_new ();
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
  if (self->analysing == NULL && evaluations != NULL && !dcb_review_line_is_analysed (self))
    add_words (self, _ ("Some of these moves have not been analysed."));
  for (int seat = 0; self->analysing == NULL && seat < study->game->rules->settings.players; seat++)
    if (self->summary.players[seat].moves > 0)
      add_summary (self, seat);
}

void
dcb_review_refresh_charts (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;

  if (!dcb_review_shows_analysis (self))
    return;
  if (self->charted_line != study->line_end || self->charted_revision != study->revision)
    remake (self);
  self->charted_line = study->line_end;
  self->charted_revision = study->revision;
  dcb_chart_view_set_cursor (self->score_chart, study->cursor->number);
  dcb_chart_view_set_cursor (self->evaluation_chart, study->cursor->number);
}
