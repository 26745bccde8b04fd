/* A heading over a boxed list that has rows for only one page of its entries, so that thousands cost no more than a
 * few. It goes in a scrolled window, which it can share; a GtkListView could not, and GTK 4.8 makes 200 rows for one.
 * It hides while it is empty. Properties: "heading" and "page-length". Signal: "row-activated", with the row. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_PAGED_LIST (dcb_paged_list_get_type ())
G_DECLARE_FINAL_TYPE (DcbPagedList, dcb_paged_list, DCB, PAGED_LIST, GtkBox)

/* Returns a GtkListBoxRow, which may outlive the entry. */
typedef GtkWidget *(*DcbRowMaker) (gconstpointer entry);

/* Call it before the first entries are shown. */
void dcb_paged_list_set_rows (DcbPagedList *self, DcbRowMaker make_row, GEqualFunc equal);

/* Stays on its page, if that is still there. An entry that equals a former one keeps its row, and with it any focus,
 * click or menu. The list holds the array; the entries must last until the next call has returned. */
void dcb_paged_list_show (DcbPagedList *self, GPtrArray *entries);

/* The same, but turns to the page of the entry at that index, and returns its row; NULL if there is none. */
GtkWidget *dcb_paged_list_show_at (DcbPagedList *self, GPtrArray *entries, guint index);
