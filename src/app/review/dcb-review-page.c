/* The review page's life, and the keeping of its draft. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  KEEP_DELAY_MS = 400
};

G_DEFINE_FINAL_TYPE (DcbReviewPage, dcb_review_page, DCB_TYPE_PAGE)

void
dcb_review_keep (DcbReviewPage *self)
{
  g_autoptr (GError) error = NULL;
  gboolean kept = dcb_study_keep (self->study, &self->unsaved, &error);

  g_clear_handle_id (&self->keep_timer, g_source_remove);
  if (!kept && !self->draft_fails)
    {
      g_autofree char *body =
          g_strdup_printf (_ ("You can go on, but save the game somewhere else to be safe.\n\n%s"), error->message);

      dcb_tell (GTK_WIDGET (self), _ ("Your Notes Are Not Being Kept"), body);
    }
  self->draft_fails = !kept;
}

static gboolean
on_keep_due (gpointer page)
{
  DCB_REVIEW_PAGE (page)->keep_timer = 0;
  dcb_review_keep (page);
  return G_SOURCE_REMOVE;
}

/* Further edits do not put it off, so a crash costs a moment's typing at most. */
void
dcb_review_keep_soon (DcbReviewPage *self)
{
  self->unsaved = TRUE;
  if (self->keep_timer == 0)
    self->keep_timer = g_timeout_add (KEEP_DELAY_MS, on_keep_due, self);
}

void
dcb_review_conclude (DcbReviewPage *self, const GError *error)
{
  if (error == NULL)
    dcb_review_keep (self);
  dcb_review_moved (self);
  /* Last, or the move would be announced over it. */
  if (error != NULL)
    dcb_window_toast (GTK_WIDGET (self), error->message);
}

static void
on_tab_changed (DcbReviewPage *self)
{
  if (dcb_review_is_live (self))
    dcb_review_refresh (self);
}

static void
dcb_review_page_shown (DcbPage *page)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  self->shown = TRUE;
  dcb_review_keep (self);
  dcb_review_refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
}

static void
dcb_review_page_hidden (DcbPage *page)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  gtk_toggle_button_set_active (self->autoplay_button, FALSE);
  dcb_review_retry_end (self);
  dcb_review_stop_analysis (self);
  g_cancellable_cancel (self->advising);
  self->advised.known.rules = NULL;
  self->shown = FALSE;
}

static gboolean
dcb_review_page_keep_work (DcbPage *page, GError **error)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);
  gboolean kept = dcb_study_put_away (self->study, &self->unsaved, error);

  self->draft_fails = !kept;
  return kept;
}

static void
dcb_review_page_closed (DcbPage *page)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  g_clear_handle_id (&self->keep_timer, g_source_remove);
  g_clear_handle_id (&self->layout_timer, g_source_remove);
  dcb_draft_close (self->study->draft);
  if (self->unsaved && !self->draft_fails && dcb_study_is_for_collection (self->study))
    adw_toast_set_timeout (
        dcb_window_toast (GTK_WIDGET (self), _ ("My Games could not be updated, so your work waits on the start page")),
        0);
}

DcbPage *
dcb_review_page_new (DcbStudy *study)
{
  DcbReviewPage *self = g_object_new (DCB_TYPE_REVIEW_PAGE, NULL);

  self->study = study;
  dcb_review_add_seats (self);
  dcb_review_add_actions (self);
  return DCB_PAGE (self);
}

DcbPage *
dcb_review_page_resume (DcbDraft *draft, GError **error)
{
  DcbStudy *study = dcb_study_resume (draft, error);

  return study != NULL ? dcb_review_page_new (study) : NULL;
}

static void
dcb_review_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
  dcb_review_fit_width (DCB_REVIEW_PAGE (widget));
}

static void
dcb_review_page_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                         int *least_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, least, natural, least_baseline,
                      natural_baseline);
}

static void
dcb_review_page_finalize (GObject *object)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->advising);
  g_clear_object (&self->judging);
  g_clear_pointer (&self->advice, dcb_advice_free);
  dcb_study_free (self->study);
  G_OBJECT_CLASS (dcb_review_page_parent_class)->finalize (object);
}

static void
dcb_review_page_class_init (DcbReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_review_page_finalize;
  widget_class->measure = dcb_review_page_measure;
  widget_class->size_allocate = dcb_review_page_size_allocate;
  page_class->help_topic = "review";
  page_class->shown = dcb_review_page_shown;
  page_class->hidden = dcb_review_page_hidden;
  page_class->keep_work = dcb_review_page_keep_work;
  page_class->closed = dcb_review_page_closed;
  g_type_ensure (DCB_TYPE_COMMENT_VIEW);
  g_type_ensure (DCB_TYPE_MOVE_TREE);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, eyes_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, format_menu);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, seats);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, discard_area);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, discards);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, in_force);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, status);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, card_moves);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, refills);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, slider);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, autoplay_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, draw_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, pen);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, side);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, retry_panel);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, search);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, tree);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, marks);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, comment);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, computer_comment);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, computer_comment_area);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, score_chart);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, evaluation_chart);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, analyse_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, progress_area);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, advice_label);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, retry_title);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, retry_text);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, summaries);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, analysis);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, analysis_tab);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, analysis_column);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewPage, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
  dcb_review_bind_editing (widget_class);
  dcb_review_bind_stepping (widget_class);
}

static void
add_mark_buttons (DcbReviewPage *self)
{
  for (int mark = DCB_MARK_NONE + 1; mark < DCB_MARKS; mark++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (dcb_marks[mark].symbol),
                                        "tooltip-text", _ (dcb_marks[mark].label), NULL);

      dcb_widget_set_label (button, _ (dcb_marks[mark].label));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", mark);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "review.mark");
      gtk_box_append (self->marks, button);
    }
}

static void
dcb_review_page_init (DcbReviewPage *self)
{
  self->pointed = DCB_NO_LINE;
  /* With a layout manager, the page would not hear of its width. */
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_complete_menu (self->menu_button);
  dcb_board_view_allow_shapes (self->board, TRUE);
  add_mark_buttons (self);
}
