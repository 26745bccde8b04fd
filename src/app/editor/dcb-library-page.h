/* The variants: unsaved, the user's own, and built in. */
#pragma once

#include "dcb-page.h"

#define DCB_TYPE_LIBRARY_PAGE (dcb_library_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbLibraryPage, dcb_library_page, DCB, LIBRARY_PAGE, DcbPage)

/* For its rows. Reloading lists the folder afresh, and turns to that file's variant unless it is NULL. A deletion can
 * be undone. */
void dcb_library_page_reload (DcbLibraryPage *self, GFile *changed);
void dcb_library_page_delete (DcbLibraryPage *self, GFile *file, const char *name);
