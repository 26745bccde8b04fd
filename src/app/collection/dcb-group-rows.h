/* Paged lists of players, variants and kinds of error. A row that leads somewhere has a key. */
#pragma once

#include "dcb-paged-list.h"

/* An array of DcbGameGroup. With `keyed`, a row's key is its player's identity. */
void dcb_show_groups (DcbPagedList *list, GArray *groups, gboolean keyed);

/* An array of DcbHabit. A row's key is the id of its kind. */
void dcb_show_habits (DcbPagedList *list, GArray *habits);

const char *dcb_group_row_key (GtkListBoxRow *row);
const char *dcb_group_row_name (GtkListBoxRow *row);
