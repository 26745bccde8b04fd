/* A variant in the library, and what can be done with it. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-draft.h"
#include "dcb-library.h"

#define DCB_TYPE_LIBRARY_ROW (dcb_library_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbLibraryRow, dcb_library_row, DCB, LIBRARY_ROW, GtkListBoxRow)

/* Neither argument need outlive the call. Activating a row is the action "row.edit". */
GtkWidget *dcb_library_row_new (const DcbLibraryEntry *entry);
GtkWidget *dcb_library_row_new_for_draft (DcbDraft *draft);

gboolean dcb_library_row_matches (DcbLibraryRow *self, const char *search);
