#pragma once

#include <gtk/gtk.h>

/* To another cell of its parent, which is laid out as a grid. */
void dcb_move_to_cell (GtkWidget *child, int column, int row);
