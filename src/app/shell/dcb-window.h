/* The application's window: a stack of pages, of which it knows none by kind. Functions that take a `widget` act on the
 * window that holds it. */
#pragma once

#include "dcb-page.h"

#define DCB_TYPE_WINDOW (dcb_window_get_type ())
G_DECLARE_FINAL_TYPE (DcbWindow, dcb_window, DCB, WINDOW, AdwApplicationWindow)

DcbWindow *dcb_window_new (GtkApplication *application);

/* Also finds the window behind a dialog. NULL once the widget has left it. */
DcbWindow *dcb_window_of (GtkWidget *widget);

/* For the end of work that writes: TRUE if its widget has left meanwhile. Any error is then told in the active window.
 */
gboolean dcb_window_outlasted (GtkWidget *widget, const GError *error);

DcbPage *dcb_window_get_page (DcbWindow *self);

/* Shows a new page over the current one. */
void dcb_window_push (GtkWidget *widget, DcbPage *page);

/* Shows a new page instead of the current one, unless that is the first or cannot store its work. */
void dcb_window_replace (GtkWidget *widget, DcbPage *page);

/* Removes the top page, whose work something else must hold. */
void dcb_window_pop (DcbWindow *self);

/* Shows and announces plain text, in place of the last toast. The toast is returned for adding a button; it may be
 * NULL. */
AdwToast *dcb_window_toast (GtkWidget *widget, const char *text);

/* The same, until it is closed or another comes. */
AdwToast *dcb_window_toast_lasting (GtkWidget *widget, const char *text);
