/* Lays children out in a row, and goes on in another where long or large text leaves no room. Children that expand
 * share what is left of their row. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_WRAP_LAYOUT (dcb_wrap_layout_get_type ())
G_DECLARE_FINAL_TYPE (DcbWrapLayout, dcb_wrap_layout, DCB, WRAP_LAYOUT, GtkLayoutManager)

/* For the tabs that it has now. They become flat and apart, since they may take more than one row. */
void dcb_stack_switcher_let_wrap (GtkWidget *switcher);
