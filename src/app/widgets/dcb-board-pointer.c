/* The board under the pointer and under fingers. A click is a drag that goes nowhere. */
#include <math.h>

#include "dcb-board-view-private.h"

enum
{
  JITTER = 10
};

static DcbSpot
spot_at (DcbBoardView *self, DcbPoint point, DcbSpotKind kinds)
{
  return dcb_spot_at (&self->scene, &self->geometry, point, kinds);
}

static DcbPoint
on_board (DcbBoardView *self, double x, double y)
{
  DcbPoint scrolled = dcb_board_view_scrolled (self);

  return (DcbPoint){ x + scrolled.x, y + scrolled.y };
}

static void
on_motion (DcbBoardView *self, double x, double y)
{
  /* GTK repeats the last motion after a layout, which must not take the preview from the keyboard's cursor. */
  if (self->cursor_shown && x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointer = (DcbPoint){ x, y };
  if (self->drag.kind == DCB_DRAG_NONE)
    dcb_board_view_hover (self, spot_at (self, on_board (self, x, y), dcb_board_view_kinds (self)));
}

static void
on_leave (DcbBoardView *self)
{
  dcb_board_view_hover (self, DCB_NO_SPOT);
}

static DcbDragKind
drag_kind (DcbBoardView *self, guint button)
{
  if (button == GDK_BUTTON_SECONDARY)
    return self->shapes_allowed || self->mode == DCB_BOARD_MODE_DRAW ? DCB_DRAG_SHAPE : DCB_DRAG_NONE;
  if (button != GDK_BUTTON_PRIMARY || self->mode == DCB_BOARD_MODE_LOOK)
    return button <= GDK_BUTTON_MIDDLE ? DCB_DRAG_PAN : DCB_DRAG_NONE;
  return self->mode == DCB_BOARD_MODE_PLAY   ? DCB_DRAG_LINE
         : self->mode == DCB_BOARD_MODE_EDIT ? DCB_DRAG_SWEEP
                                             : DCB_DRAG_SHAPE;
}

/* Chooses each line, or each box, once: whichever kind the sweep began on. */
static void
sweep (DcbBoardView *self, DcbPoint point)
{
  DcbSpot spot = spot_at (self, point, dcb_board_view_kinds (self));
  DcbSpotKind kind = dcb_spot_kind (&self->scene, spot);

  if (self->drag.first.x < 0)
    self->drag.first = spot;
  if (kind == DCB_SPOT_NONE || self->drag.swept[spot.y] >> spot.x & 1 ||
      (spot.x + spot.y + self->drag.first.x + self->drag.first.y) % 2 == 1)
    return;
  self->drag.swept[spot.y] |= (guint64) 1 << spot.x;
  dcb_board_view_hover (self, spot);
  dcb_board_view_choose (self, spot);
}

static void
on_drag_begin (DcbBoardView *self, double x, double y, GtkEventController *gesture)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (gesture);
  int held = (state & GDK_SHIFT_MASK ? 1 : 0) + (state & GDK_ALT_MASK ? 2 : 0);
  DcbDrag *drag = &self->drag;
  int interval, distance;

  *drag = (DcbDrag){ drag_kind (self, gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture))),
                     on_board (self, x, y), dcb_board_view_scrolled (self), DCB_NO_SPOT,
                     .pen = held != 0 ? (DcbPen) held : self->pen };
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self))
    drag->kind = DCB_DRAG_NONE;
  self->cursor_shown = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (drag->kind == DCB_DRAG_LINE)
    {
      g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                    "gtk-double-click-distance", &distance, NULL);
      drag->repeats =
          dcb_press_repeats (&self->last_press, gtk_event_controller_get_current_event_time (gesture),
                             (DcbPoint){ x, y }, interval, MAX (distance, (int) MIN (JITTER, self->geometry.cell / 3)));
      drag->first = spot_at (self, drag->start, DCB_SPOT_DOT);
    }
  else if (drag->kind == DCB_DRAG_SHAPE)
    self->anchor = drag->first = spot_at (self, drag->start, DCB_SPOT_DOT | DCB_SPOT_LINE | DCB_SPOT_BOX);
  else if (drag->kind == DCB_DRAG_SWEEP)
    sweep (self, drag->start);
}

/* The line that letting go here would draw: from dot to dot, or the one that was pressed. */
static DcbSpot
dragged_line (DcbBoardView *self, DcbPoint point)
{
  DcbSpot from = self->drag.first, to = spot_at (self, point, DCB_SPOT_DOT);
  DcbSpot pressed = spot_at (self, self->drag.start, DCB_SPOT_LINE);

  if (from.x >= 0 && to.x >= 0 && ABS (from.x - to.x) + ABS (from.y - to.y) == 2)
    return (DcbSpot){ (from.x + to.x) / 2, (from.y + to.y) / 2 };
  if (self->drag.repeats)
    return DCB_NO_SPOT;
  return !self->drag.moved || dcb_spot_equal (pressed, spot_at (self, point, DCB_SPOT_LINE)) ? pressed : DCB_NO_SPOT;
}

static void
on_drag_update (DcbBoardView *self, double across, double down, GtkGesture *gesture)
{
  DcbDrag *drag = &self->drag;
  DcbPoint point = { drag->start.x + across, drag->start.y + down };

  drag->moved |= hypot (across, down) > JITTER;
  if (drag->moved && drag->kind != DCB_DRAG_NONE)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (drag->kind == DCB_DRAG_LINE && drag->moved && drag->first.x < 0 && self->zoom > 1)
    drag->kind = DCB_DRAG_PAN;
  if (drag->kind == DCB_DRAG_LINE)
    dcb_board_view_hover (self, dragged_line (self, point));
  else if (drag->kind == DCB_DRAG_SHAPE)
    dcb_board_view_hover (self, spot_at (self, point, DCB_SPOT_DOT));
  else if (drag->kind == DCB_DRAG_SWEEP)
    sweep (self, point);
  else if (drag->kind == DCB_DRAG_PAN)
    {
      gtk_adjustment_set_value (self->scroll[0], drag->scrolled.x - across);
      gtk_adjustment_set_value (self->scroll[1], drag->scrolled.y - down);
    }
}

static void
on_drag_end (DcbBoardView *self, double across, double down)
{
  DcbDrag drag = self->drag;
  DcbPoint point = { drag.start.x + across, drag.start.y + down };
  DcbSpot line = dragged_line (self, point), head = spot_at (self, point, DCB_SPOT_DOT);

  self->drag.kind = DCB_DRAG_NONE;
  self->anchor = self->hover = DCB_NO_SPOT;
  dcb_board_view_repoint (self);
  if (drag.kind == DCB_DRAG_SHAPE && (!drag.moved || head.x >= 0))
    dcb_board_view_draw_shape (self, drag.first, head, drag.pen);
  if (drag.kind != DCB_DRAG_LINE || dcb_spot_kind (&self->scene, line) != DCB_SPOT_LINE)
    return;
  /* In review the arrow keys step through the game, so a click leaves the focus where it is. */
  self->cursor = line;
  if (!self->shapes_allowed)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->cursor_shown = FALSE;
  if (dcb_spot_kind (&self->scene, line) == DCB_SPOT_LINE)
    dcb_board_view_choose (self, line);
}

static void
on_drag_cancel (DcbBoardView *self)
{
  self->drag.kind = DCB_DRAG_NONE;
}

static gboolean
on_scroll (DcbBoardView *self, double across, double down, GtkEventController *controller)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (controller);
  double step =
      gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL ? 48 : 2;
  double moves[2] = { state & GDK_SHIFT_MASK ? down : across, state & GDK_SHIFT_MASK ? across : down };

  if (state & GDK_CONTROL_MASK)
    {
      self->pivot = self->pointer;
      dcb_board_view_set_zoom (self, self->zoom * pow (1.2, -down * step / 48));
      return TRUE;
    }
  for (int way = 0; way < 2; way++)
    gtk_adjustment_set_value (self->scroll[way], gtk_adjustment_get_value (self->scroll[way]) + moves[way] * step);
  return self->zoom > 1;
}

static void
on_pinch_begin (DcbBoardView *self)
{
  self->pinched_from = self->zoom;
  on_drag_cancel (self);
}

static void
on_pinch (DcbBoardView *self, double scale, GtkGesture *gesture)
{
  gtk_gesture_get_bounding_box_center (gesture, &self->pivot.x, &self->pivot.y);
  dcb_board_view_set_zoom (self, self->pinched_from * scale);
}

void
dcb_board_view_init_pointer (DcbBoardView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}
