/* Rows of small cards beside a board. Each refills its box or flow box, and returns whether it now holds any. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-view.h"

gboolean dcb_show_cards_in_force (GtkWidget *row, const DcbView *view);
gboolean dcb_show_discards (GtkWidget *row, const DcbView *view);

void dcb_row_clear (GtkWidget *row);
