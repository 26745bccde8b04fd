/* Keeps the keyboard's place while widgets are rebuilt, hidden or greyed out. */
#pragma once

#include <gtk/gtk.h>

typedef struct DcbFocusKeeper DcbFocusKeeper;

/* Notes where the focus is, if it is under that widget. */
DcbFocusKeeper *dcb_focus_keeper_new (GtkWidget *scope);

/* Frees the keeper. A focus that has been lost meanwhile goes to whatever now stands in its place, or else to the
 * nearest control. */
void dcb_focus_keeper_finish (DcbFocusKeeper *keeper);

/* Round giving a part another parent. If the focus is in it meanwhile, GTK drops it, and leaves the former ancestors
 * believing that they have it. The first returns where it was in the part, or NULL, for the second. */
GtkWidget *dcb_focus_lift (GtkWidget *part);
void dcb_focus_put_back (GtkWidget *focus);
