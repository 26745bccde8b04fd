/* A variant in the library, and what can be done with it. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-library-item.h"

#define DCB_TYPE_LIBRARY_ROW (dcb_library_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbLibraryRow, dcb_library_row, DCB, LIBRARY_ROW, GtkListBoxRow)

/* For a DcbLibraryItem. Activating a row is the action "row.edit". */
GtkWidget *dcb_library_row_new (gconstpointer item);
