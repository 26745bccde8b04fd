#include "dcb-grid-cell.h"

void
dcb_move_to_cell (GtkWidget *child, int column, int row)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (gtk_widget_get_parent (child));

  g_object_set (gtk_layout_manager_get_layout_child (grid, child), "column", column, "row", row, NULL);
}
