/* How the tree of moves and the notes on one of them share their height. */
#pragma once

#include <gtk/gtk.h>

/* For the tree, and a bin below it whose share depends on no text, so that the tree keeps its size. */
GtkLayoutManager *dcb_halves_layout_new (void);

/* For the marks, the verdict, a heading and the scrolled comment. The two texts share the room by their lengths. */
GtkLayoutManager *dcb_remarks_layout_new (void);
