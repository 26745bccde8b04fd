/* What the widgets share. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-paint.h"

/* Registers every widget's type, for .ui files, and loads their CSS. Call it once GTK has started. */
void dcb_widgets_init (void);

/* The theme that suits the desktop's style now. */
const DcbTheme *dcb_current_theme (void);

/* Repaints the widget whenever that changes. */
void dcb_widget_follow_theme (GtkWidget *widget);

/* Whether the desktop wants motion. */
gboolean dcb_widget_is_animated (GtkWidget *widget);

/* Adds a CSS class, or removes it. */
void dcb_widget_set_style (GtkWidget *widget, const char *style, gboolean on);

/* Keeps a widget from the eye and the pointer, or gives it back. Unlike hiding it, this keeps the layout, the scroll
 * position and the focus. Screen readers still read it. */
void dcb_widget_veil (GtkWidget *widget, gboolean veiled);

/* What screen readers say of it. */
void dcb_widget_set_label (GtkWidget *widget, const char *label);
void dcb_widget_set_description (GtkWidget *widget, const char *description);

/* After the description has been borrowed for an announcement. */
void dcb_widget_restore_description (GtkWidget *widget);

/* How much larger than usual the widget's text is, by the desktop's settings and by CSS: from 1 to 1.6. Pictures grow
 * by as much. */
double dcb_widget_text_scale (GtkWidget *widget);

/* A measure function for a picture: its size request, which is meant for text of the usual size, grown with the text.
 */
void dcb_widget_measure_picture (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                                 int *least_baseline, int *natural_baseline);

/* A context that covers the widget and magnifies by its text scale, for the caller to destroy. `size` is the widget's
 * in the context's units. */
cairo_t *dcb_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot, DcbPoint *size);

/* Allocates a child, and never less than it needs. `x` is from the side where its parent's text starts. */
void dcb_widget_place (GtkWidget *child, int x, int y, int width, int height);

/* How many of the screen's pixels one of the widget's takes, with the magnifications of its parents. */
double dcb_widget_density (GtkWidget *widget);

/* Paints once, on that many of the screen's pixels, and gives a node that shows the result over `bounds` for as many
 * frames of the widget as need it. */
typedef void (*DcbPainter) (cairo_t *cr, gconstpointer data);
GskRenderNode *dcb_paint_once (GtkWidget *widget, int width, int height, const graphene_rect_t *bounds,
                               DcbPainter paint, gconstpointer data);

/* For the rows of lists: GTK's own setter waits for the display server each time. NULL takes it away. */
void dcb_widget_set_cheap_tooltip (GtkWidget *widget, const char *text);

/* A focus function for a bin round a list, each of whose rows Tab would otherwise visit. */
gboolean dcb_bin_focus_as_one_stop (GtkWidget *bin, GtkDirectionType direction);

/* For a custom widget's dispose. */
void dcb_widget_unparent_children (GtkWidget *widget);
