/* The clock of a widget's animations. It runs only while something moves, so an idle window draws nothing. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  double now, end; /* in milliseconds; `now` stands still between animations */
  gint64 last_frame;
  guint tick;
  void (*on_frame) (GtkWidget *widget); /* may be NULL */
} DcbMotion;

/* Whether the widget is in view, on a desktop that wants motion. */
gboolean dcb_motion_is_wanted (GtkWidget *widget);

/* Redraws the widget, which must hold the motion, on every frame for at least that long from now. */
void dcb_motion_run (DcbMotion *motion, GtkWidget *widget, double length);

/* From 0 before `start` to 1 after `length` more. */
static inline double
dcb_motion_progress (const DcbMotion *motion, double start, double length)
{
  return CLAMP ((motion->now - start) / length, 0, 1);
}

/* Fast at first, and then settling. */
static inline double
dcb_ease_out (double progress)
{
  return 1 - (1 - progress) * (1 - progress) * (1 - progress);
}

/* For tests and benchmarks, which must see every frame: from now on each takes that long, whatever the clock and the
 * desktop say. */
void dcb_motion_set_frame_length (double length);

/* How many are running. */
int dcb_motion_count (void);
