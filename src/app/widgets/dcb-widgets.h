/* What the widgets share. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-theme.h"

/* Registers every widget's type, for .ui files, and loads their CSS. Call it once GTK has started. */
void dcb_widgets_init (void);

/* The theme that suits the desktop's style now. */
const DcbTheme *dcb_current_theme (void);

/* Repaints the widget whenever that changes. */
void dcb_widget_follow_theme (GtkWidget *widget);

/* Its name for screen readers. */
void dcb_widget_set_label (GtkWidget *widget, const char *label);

/* For a custom widget's dispose. */
void dcb_widget_unparent_children (GtkWidget *widget);
