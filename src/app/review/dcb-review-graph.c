/* The chance of winning along the line on show, with its marks, as a strip under the board. */
#include "dcb-review-parts.h"

#include "dcb-chart-view.h"
#include "dcb-game-charts.h"

enum
{
  USUAL_HEIGHT = 92,
  LOW_HEIGHT = 66
};

struct _DcbReviewGraph
{
  DcbReviewPart parent_instance;
  DcbChartView *view;
  gboolean wanted;
  const DcbNode *charted_line; /* only compared; NULL while nothing may be charted */
  guint charted_revision;
  int charted_eyes;
};

G_DEFINE_FINAL_TYPE (DcbReviewGraph, dcb_review_graph, DCB_TYPE_REVIEW_PART)

static void
remake (DcbReviewGraph *self)
{
  DcbChart *chart = self->charted_line != NULL
                        ? dcb_chart_of_chances (DCB_STUDY_OF (self)->game, self->charted_line, self->charted_eyes)
                        : NULL;

  if (chart != NULL)
    {
      g_autofree char *eyes = chart->subtitle;

      chart->subtitle = g_strjoin (" · ", chart->title, eyes, NULL);
      chart->bare = chart->has_cursor = TRUE;
    }
  gtk_widget_set_visible (GTK_WIDGET (self), chart != NULL);
  dcb_chart_view_set_chart (self->view, chart);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewGraph *self = DCB_REVIEW_GRAPH (part);
  DcbStudy *study = DCB_STUDY_OF (self);
  const DcbNode *line = self->wanted && !dcb_study_is_veiled (study) ? study->line_end : NULL;
  guint revision = dcb_open_game_revision (study->open);

  if (change == DCB_STUDY_TYPED)
    return;
  if (line != self->charted_line || revision != self->charted_revision ||
      DCB_VIEW_OF (self)->eyes != self->charted_eyes)
    {
      self->charted_line = line;
      self->charted_revision = revision;
      self->charted_eyes = DCB_VIEW_OF (self)->eyes;
      remake (self);
    }
  dcb_chart_view_set_cursor (self->view, study->subject->number);
}

void
dcb_review_graph_set_form (DcbReviewGraph *self, gboolean wanted, gboolean low)
{
  self->wanted = wanted;
  gtk_widget_set_size_request (GTK_WIDGET (self->view), -1, low ? LOW_HEIGHT : USUAL_HEIGHT);
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
}

static void
on_point_chosen (DcbReviewGraph *self, int series, int index)
{
  dcb_study_seek_note (DCB_STUDY_OF (self),
                       (int) dcb_chart_point (dcb_chart_view_get_chart (self->view), series, index)->x);
}

static void
dcb_review_graph_class_init (DcbReviewGraphClass *klass)
{
  DCB_REVIEW_PART_CLASS (klass)->refresh = refresh;
}

static void
dcb_review_graph_init (DcbReviewGraph *self)
{
  self->wanted = TRUE;
  self->view = DCB_CHART_VIEW (dcb_chart_view_new ());
  gtk_widget_set_size_request (GTK_WIDGET (self->view), -1, USUAL_HEIGHT);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
  g_signal_connect_swapped (self->view, "point-chosen", G_CALLBACK (on_point_chosen), self);
}
