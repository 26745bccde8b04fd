/* One error: its position, with the move in red and the better one in green, what was said of it, and its player's
 * cards. It reads its game off the main thread. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_ERROR_ROW (dcb_error_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbErrorRow, dcb_error_row, DCB, ERROR_ROW, GtkListBoxRow)

/* From a DcbPastError, which it does not keep. */
GtkWidget *dcb_error_row_new (gconstpointer data);
GFile *dcb_error_row_get_file (DcbErrorRow *self);
int dcb_error_row_get_number (DcbErrorRow *self);
