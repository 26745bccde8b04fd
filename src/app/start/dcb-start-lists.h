/* The start page's lists of unfinished work and of recent games. Signal: "discarded", after a draft has been. */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_START_LISTS (dcb_start_lists_get_type ())
G_DECLARE_FINAL_TYPE (DcbStartLists, dcb_start_lists, DCB, START_LISTS, GtkBox)

/* It holds both arrays: of DcbDraftEntry, and of URIs. */
void dcb_start_lists_show (DcbStartLists *self, GPtrArray *drafts, GPtrArray *recent);
