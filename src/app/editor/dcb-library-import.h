/* Adding someone else's variant to the library. If its name is taken, the user chooses to replace or keep both. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-variant.h"

/* The page is a DcbLibraryPage. */
void dcb_library_import_file (GtkWidget *page, GFile *file);
void dcb_library_import_variant (GtkWidget *page, const DcbVariant *variant);
