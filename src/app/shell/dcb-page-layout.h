/* Gives a page the form that suits its window: narrow, usual or grand. See dcb-page.h. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_PAGE_LAYOUT (dcb_page_layout_get_type ())
G_DECLARE_FINAL_TYPE (DcbPageLayout, dcb_page_layout, DCB, PAGE_LAYOUT, GtkLayoutManager)
