/* The ways through a game: keys, wheel, slider, charts, search and autoplay. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-window.h"

enum
{
  PIXELS_PER_STEP = 30
};

void
dcb_review_moved (DcbReviewPage *self)
{
  gtk_toggle_button_set_active (self->autoplay_button, FALSE);
  dcb_review_retry_end (self);
  dcb_review_refresh (self);
  if (!gtk_widget_has_focus (GTK_WIDGET (self->comment)))
    dcb_review_announce_move (self);
}

void
dcb_review_step (DcbReviewPage *self, int where)
{
  if (dcb_study_step (self->study, where))
    dcb_review_moved (self);
  else if (where == DCB_GO_MARKED)
    dcb_window_toast (GTK_WIDGET (self), _ ("No other move is marked"));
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
  if (!dcb_review_is_live (self))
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
    dcb_window_toast (GTK_WIDGET (self), _ ("No comment has those words"));
}

static void
on_search_stopped (DcbReviewPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
}

static gboolean
on_autoplay_due (gpointer page)
{
  DcbReviewPage *self = page;

  self->autoplay_timer = 0;
  dcb_study_seek (self->study, self->study->cursor->number + 1);
  dcb_review_refresh (self);
  dcb_review_announce_move (self);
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

void
dcb_review_focus_board (DcbReviewPage *self)
{
  self->board_by_pointer = FALSE;
  gtk_widget_child_focus (GTK_WIDGET (self->board), GTK_DIR_TAB_FORWARD);
}

static gboolean
focus_needs_arrows (DcbReviewPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus == NULL)
    return FALSE;
  return GTK_IS_TEXT (focus) || DCB_IS_COMMENT_VIEW (focus) || DCB_IS_CHART_VIEW (focus) ||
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
  if (gtk_widget_has_focus (GTK_WIDGET (self->comment)) && (held & GDK_CONTROL_MASK) &&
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

void
dcb_review_bind_stepping (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_point_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_autoplay_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_board_event);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}
