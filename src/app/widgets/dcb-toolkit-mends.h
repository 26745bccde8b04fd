/* Workarounds for faults in GTK, most of them in what it tells screen readers. */
#pragma once

#include <gtk/gtk.h>

/* Mends the widgets that GTK builds by itself. Call it once GTK has started. */
void dcb_toolkit_mends_init (void);

/* Mends how the window handles keys. */
void dcb_window_mend_toolkit (GtkWindow *window);

/* Mends the widget and everything under it. */
void dcb_widget_mend_toolkit (GtkWidget *widget);

/* For a spin button in a list, which would otherwise change as the list is scrolled past it. */
void dcb_widget_ignore_wheel (GtkWidget *widget);
