#pragma once

#include <gtk/gtk.h>

#include "dcb-position.h"

/* Calls back on the widget after a pause that lets a person follow the computer's next move; with animations off,
 * once the screen is painted. Returns the source's id. */
static inline guint
dcb_pace_move (GtkWidget *widget, const DcbPosition *position, GSourceFunc callback)
{
  guint milliseconds = position->step == DCB_STEP_LINE && !position->claimed ? 450 : 160;
  gboolean animated;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animated, NULL);
  return g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, animated ? milliseconds : 0, callback, widget, NULL);
}
