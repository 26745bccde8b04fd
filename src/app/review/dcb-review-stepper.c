/* The buttons and the slider that step through a game, and autoplay. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-window.h"

enum
{
  STEADY_PACE_MS = 900
};

struct _DcbReviewStepper
{
  DcbReviewPart parent_instance;
  GtkRange *slider;
  GtkButton *autoplay_button;
  guint timer;
};

G_DEFINE_FINAL_TYPE (DcbReviewStepper, dcb_review_stepper, DCB_TYPE_REVIEW_PART)

static void set_autoplay (DcbReviewStepper *self, int playing);

static gboolean
on_step_due (DcbReviewStepper *self)
{
  DcbStudy *study = DCB_STUDY_OF (self);

  /* With no timer running, this step does not stop autoplay, as any other would. */
  self->timer = 0;
  dcb_study_seek_turn (study, study->cursor == study->line_end
                                  ? 1
                                  : dcb_node_count_turns (dcb_node_seek (study->line_end, study->cursor->number + 1)));
  if (study->cursor != study->line_end)
    self->timer =
        g_timeout_add (dcb_page_get_option (DCB_PAGE_OF (self), "review.pace"), G_SOURCE_FUNC (on_step_due), self);
  else
    set_autoplay (self, FALSE);
  return G_SOURCE_REMOVE;
}

static void
set_autoplay (DcbReviewStepper *self, int playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  dcb_page_set_option (DCB_PAGE_OF (self), "review.autoplay", playing);
  gtk_button_set_icon_name (self->autoplay_button,
                            playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  if (playing)
    self->timer = g_idle_add (G_SOURCE_FUNC (on_step_due), self);
}

static void
pause_part (DcbReviewPart *part)
{
  set_autoplay (DCB_REVIEW_STEPPER (part), FALSE);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewStepper *self = DCB_REVIEW_STEPPER (part);
  DcbStudy *study = DCB_STUDY_OF (self);

  if (change != DCB_STUDY_UPDATED && self->timer != 0)
    pause_part (part);
  gtk_range_set_range (self->slider, 0, MAX (dcb_node_count_turns (study->line_end), 1));
  gtk_range_set_value (self->slider, dcb_node_count_turns (study->cursor));
}

static void
on_slider_moved (DcbReviewStepper *self)
{
  if (!dcb_review_part_is_refreshing (DCB_REVIEW_PART (self)))
    dcb_study_seek_turn (DCB_STUDY_OF (self), (int) gtk_range_get_value (self->slider));
}

static void
step (DcbReviewStepper *self, int where)
{
  if (!dcb_study_step (DCB_STUDY_OF (self), where) && where == DCB_GO_MARKED)
    dcb_window_toast (GTK_WIDGET (self), _ ("No other move is marked"));
}

void
dcb_review_stepper_focus (DcbReviewStepper *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->slider));
}

static const DcbAction actions[] = {
  { "review.first", NULL, G_CALLBACK (step), DCB_GO_FIRST },
  { "review.back-turn", "bracketleft", G_CALLBACK (step), DCB_GO_BACK_TURN },
  { "review.back", "comma", G_CALLBACK (step), DCB_GO_BACK },
  { "review.forward", "period", G_CALLBACK (step), DCB_GO_FORWARD },
  { "review.forward-turn", "bracketright", G_CALLBACK (step), DCB_GO_FORWARD_TURN },
  { "review.last", NULL, G_CALLBACK (step), DCB_GO_LAST },
  { "review.main-line", "g", G_CALLBACK (step), DCB_GO_MAIN_LINE },
  { "review.alternative", "v", G_CALLBACK (step), DCB_GO_ALTERNATIVE },
  { "review.marked", "m", G_CALLBACK (step), DCB_GO_MARKED },
  { "review.autoplay", "a", G_CALLBACK (set_autoplay), FALSE, DCB_ACTION_SWITCH },
  { "review.stop-autoplay", NULL, G_CALLBACK (set_autoplay), FALSE },
  { "review.pace", NULL, NULL, STEADY_PACE_MS, DCB_ACTION_CHOICE },
  { NULL },
};

static void
dcb_review_stepper_class_init (DcbReviewStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->refresh = refresh;
  part_class->pause = pause_part;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewStepper, slider);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewStepper, autoplay_button);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
}

static void
dcb_review_stepper_init (DcbReviewStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
