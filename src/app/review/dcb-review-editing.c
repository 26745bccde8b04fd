/* What the board and the comment field change in a study. */
#include "dcb-review-private.h"

#include "dcb-diagram.h"
#include "dcb-window.h"

void
dcb_review_make_move (DcbReviewPage *self, DcbMove move)
{
  g_autoptr (GError) error = NULL;

  if (self->mistakes != NULL)
    {
      dcb_review_retry_move (self, &move);
      return;
    }
  dcb_study_move (self->study, &move, &error);
  dcb_review_conclude (self, error);
}

static void
on_line_chosen (DcbReviewPage *self, int line)
{
  dcb_review_make_move (self, dcb_move_line (line));
}

static void
on_shape_drawn (DcbReviewPage *self, const DcbBoardShape *shape)
{
  g_autoptr (GError) error = NULL;

  dcb_study_toggle_drawing (self->study, dcb_drawing_from_shape (shape), &error);
  dcb_review_conclude (self, error);
}

static void
on_pen_changed (DcbReviewPage *self)
{
  dcb_board_view_set_mode (self->board, gtk_toggle_button_get_active (self->draw_button) ? DCB_BOARD_MODE_DRAW
                                                                                         : DCB_BOARD_MODE_PLAY);
  dcb_board_view_set_pen (self->board, gtk_drop_down_get_selected (self->pen));
  if (dcb_review_is_live (self))
    dcb_review_refresh_board (self);
}

static void
on_line_pointed (DcbReviewPage *self, int line)
{
  self->pointed = line;
  if (dcb_review_is_live (self))
    dcb_review_refresh_board (self);
}

static void
on_comment_edited (DcbReviewPage *self)
{
  g_autofree char *text = dcb_comment_view_dup_text (self->comment);
  g_autoptr (GError) error = NULL;

  gtk_toggle_button_set_active (self->autoplay_button, FALSE);
  if (dcb_study_comment (self->study, text, &error))
    dcb_review_keep_soon (self);
  else
    dcb_window_toast (GTK_WIDGET (self), error->message);
  self->typing = TRUE;
  dcb_review_refresh (self);
  self->typing = FALSE;
}

void
dcb_review_bind_editing (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_shape_drawn);
  gtk_widget_class_bind_template_callback (widget_class, on_pen_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_line_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_edited);
}
