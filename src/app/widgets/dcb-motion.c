#include "dcb-motion.h"

#include "dcb-widgets.h"

static double frame_length;
static int running;

gboolean
dcb_motion_is_wanted (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && (frame_length > 0 || dcb_widget_is_animated (widget));
}

/* Time counts from the first frame, so that a slow one skips nothing. */
static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DcbMotion *motion = data;
  gint64 time = gdk_frame_clock_get_frame_time (clock);

  if (motion->last_frame != 0)
    motion->now += frame_length > 0 ? frame_length : (double) (time - motion->last_frame) / G_TIME_SPAN_MILLISECOND;
  if (!dcb_motion_is_wanted (widget))
    motion->now = motion->end;
  motion->last_frame = time;
  if (motion->on_frame != NULL)
    motion->on_frame (widget);
  gtk_widget_queue_draw (widget);
  if (motion->now < motion->end)
    return G_SOURCE_CONTINUE;
  motion->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
on_stopped (gpointer unused)
{
  running--;
}

void
dcb_motion_run (DcbMotion *motion, GtkWidget *widget, double length)
{
  motion->end = MAX (motion->end, motion->now + length);
  if (motion->tick != 0)
    return;
  running++;
  motion->last_frame = 0;
  motion->tick = gtk_widget_add_tick_callback (widget, on_frame, motion, on_stopped);
}

void
dcb_motion_set_frame_length (double length)
{
  frame_length = length;
}

int
dcb_motion_count (void)
{
  return running;
}
