/* The review page's life, and what it does with input. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-diagram.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  KEEP_DELAY_MS = 400,
  PIXELS_PER_STEP = 30
};

G_DEFINE_FINAL_TYPE (DcbReviewPage, dcb_review_page, DCB_TYPE_PAGE)

static gboolean
is_live (DcbReviewPage *self)
{
  return self->shown && !self->refreshing;
}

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

      dcb_tell (self, _ ("Your Notes Are Not Being Kept"), body);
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
  if (error != NULL)
    dcb_window_toast (self, error->message);
  else
    dcb_review_keep (self);
  dcb_review_moved (self);
}

void
dcb_review_moved (DcbReviewPage *self)
{
  gtk_toggle_button_set_active (self->autoplay_button, FALSE);
  dcb_review_retry_end (self);
  dcb_review_refresh (self);
  if (!gtk_widget_has_focus (GTK_WIDGET (self->comment)))
    dcb_announce (self, gtk_label_get_text (self->sentence));
}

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
}

static void
on_selection_changed (DcbReviewPage *self)
{
  dcb_review_refresh_board (self);
  dcb_announce (self, gtk_label_get_text (self->status));
}

static void
on_line_pointed (DcbReviewPage *self, int line)
{
  self->pointed = line;
  if (is_live (self))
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
    dcb_window_toast (self, error->message);
  self->typing = TRUE;
  dcb_review_refresh (self);
  self->typing = FALSE;
}

static void
on_node_chosen (DcbReviewPage *self, DcbNode *node)
{
  dcb_study_go (self->study, node);
  dcb_review_moved (self);
}

static void
on_slider_moved (DcbReviewPage *self)
{
  if (!is_live (self))
    return;
  dcb_study_seek (self->study, (int) gtk_range_get_value (self->slider));
  dcb_review_moved (self);
}

static void
on_point_chosen (DcbReviewPage *self, int series, int index, DcbChartView *view)
{
  dcb_study_seek (self->study, (int) dcb_chart_point (dcb_chart_view_get_chart (view), series, index)->x);
  dcb_review_moved (self);
}

static void
on_search (DcbReviewPage *self)
{
  if (dcb_study_find_comment (self->study, gtk_editable_get_text (self->search)))
    dcb_review_moved (self);
  else
    dcb_window_toast (self, _ ("No comment has those words"));
}

static void
on_search_stopped (DcbReviewPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
}

static void
on_tab_changed (DcbReviewPage *self)
{
  if (is_live (self))
    dcb_review_refresh (self);
}

static gboolean
on_autoplay_due (gpointer page)
{
  DcbReviewPage *self = page;

  self->autoplay_timer = 0;
  dcb_study_seek (self->study, self->study->cursor->number + 1);
  dcb_review_refresh (self);
  dcb_announce (self, gtk_label_get_text (self->sentence));
  if (self->study->cursor != self->study->line_end)
    self->autoplay_timer = g_timeout_add (dcb_review_option (self, "pace"), on_autoplay_due, self);
  else
    gtk_toggle_button_set_active (self->autoplay_button, FALSE);
  return G_SOURCE_REMOVE;
}

static void
on_autoplay_toggled (DcbReviewPage *self)
{
  gboolean playing = gtk_toggle_button_get_active (self->autoplay_button);

  g_clear_handle_id (&self->autoplay_timer, g_source_remove);
  gtk_button_set_icon_name (GTK_BUTTON (self->autoplay_button),
                            playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  if (!playing)
    return;
  dcb_review_retry_end (self);
  if (self->study->cursor == self->study->line_end)
    dcb_study_seek (self->study, 0);
  self->autoplay_timer = g_idle_add (on_autoplay_due, self);
}

/* The wheel steps through the game, unless the board needs it to zoom or scroll. */
static gboolean
on_board_event (DcbReviewPage *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GdkScrollDirection direction;
  double across, down = 0;

  self->board_by_pointer |= type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (type != GDK_SCROLL || (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) ||
      dcb_board_view_get_zoom (self->board) > 1)
    return FALSE;
  direction = gdk_scroll_event_get_direction (event);
  if (direction == GDK_SCROLL_SMOOTH)
    gdk_scroll_event_get_deltas (event, &across, &down);
  else
    down = (direction == GDK_SCROLL_DOWN) - (direction == GDK_SCROLL_UP);
  self->wheel += gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_WHEEL ? down : down / PIXELS_PER_STEP;
  if (ABS (self->wheel) >= 1)
    {
      dcb_review_step (self, self->wheel > 0 ? DCB_GO_FORWARD : DCB_GO_BACK);
      self->wheel = 0;
    }
  return TRUE;
}

static gboolean
focus_needs_arrows (DcbReviewPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus == NULL)
    return FALSE;
  return GTK_IS_TEXT (focus) || DCB_IS_COMMENT_VIEW (focus) ||
         gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL ||
         gtk_widget_get_ancestor (focus, GTK_TYPE_STACK_SWITCHER) != NULL ||
         (!self->board_by_pointer && gtk_widget_get_ancestor (focus, DCB_TYPE_BOARD_VIEW) != NULL);
}

/* Before the focused widget sees them, since nearly every widget would take these keys for itself. */
static gboolean
on_key (DcbReviewPage *self, guint key, guint code, GdkModifierType state)
{
  GdkModifierType held = state & gtk_accelerator_get_default_mod_mask ();
  gboolean rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  gboolean by_turn = held == GDK_SHIFT_MASK;

  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    self->board_by_pointer = FALSE;
  if (gtk_widget_has_focus (GTK_WIDGET (self->comment)) && key == GDK_KEY_Escape)
    gtk_widget_grab_focus (GTK_WIDGET (self->tree));
  else if (gtk_widget_has_focus (GTK_WIDGET (self->comment)) && (held & GDK_CONTROL_MASK) &&
           gdk_keyval_to_lower (key) == GDK_KEY_z)
    gtk_widget_activate_action (GTK_WIDGET (self), held & GDK_SHIFT_MASK ? "review.redo" : "review.undo", NULL);
  else if ((held != 0 && !by_turn) || focus_needs_arrows (self) ||
           (key != GDK_KEY_Left && key != GDK_KEY_Right && key != GDK_KEY_Home && key != GDK_KEY_End))
    return FALSE;
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    dcb_review_step (self, key == GDK_KEY_Home ? DCB_GO_FIRST : DCB_GO_LAST);
  else if ((key == GDK_KEY_Right) != rtl)
    dcb_review_step (self, by_turn ? DCB_GO_FORWARD_TURN : DCB_GO_FORWARD);
  else
    dcb_review_step (self, by_turn ? DCB_GO_BACK_TURN : DCB_GO_BACK);
  return TRUE;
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
  return dcb_study_put_away (DCB_REVIEW_PAGE (page)->study, error);
}

static void
dcb_review_page_closed (DcbPage *page)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  g_clear_handle_id (&self->keep_timer, g_source_remove);
  dcb_draft_close (self->study->draft);
}

DcbPage *
dcb_review_page_new (DcbStudy *study)
{
  DcbReviewPage *self = g_object_new (DCB_TYPE_REVIEW_PAGE, NULL);

  self->study = study;
  for (int seat = 0; seat < study->game->rules->settings.players; seat++)
    {
      self->panels[seat] = DCB_SEAT_PANEL (dcb_seat_panel_new ());
      dcb_seat_panel_set_size (self->panels[seat], DCB_PANEL_COMPACT);
      g_signal_connect_swapped (self->panels[seat], "selection-changed", G_CALLBACK (on_selection_changed), self);
      gtk_box_append (self->seats, GTK_WIDGET (self->panels[seat]));
    }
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
  gtk_widget_class_bind_template_callback (widget_class, on_pen_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_shape_drawn);
  gtk_widget_class_bind_template_callback (widget_class, on_board_event);
  gtk_widget_class_bind_template_callback (widget_class, on_autoplay_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_line_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_point_chosen);
}

static void
dcb_review_page_init (DcbReviewPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->pointed = DCB_NO_LINE;
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_complete_menu (self->menu_button);
  dcb_board_view_allow_shapes (self->board, TRUE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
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
