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

/* What screen readers say of it. */
void dcb_widget_set_label (GtkWidget *widget, const char *label);
void dcb_widget_set_description (GtkWidget *widget, const char *description);

/* A context that covers the widget, for the caller to destroy. */
cairo_t *dcb_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot);

/* For a custom widget's dispose. */
void dcb_widget_unparent_children (GtkWidget *widget);

/* GTK 4.8 reads out a mnemonic button's label twice, and leaves the focusable part of a drop-down unnamed. This mends
 * both, and the other faults named in it, in everything under the widget. */
void dcb_widget_mend_toolkit (GtkWidget *widget);
