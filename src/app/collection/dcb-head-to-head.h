/* Who has beaten whom, beside My Games. */
#pragma once

#include <gtk/gtk.h>

/* Fills the box with the commonest pairs of players among the DcbCollected. Returns whether there are any. */
gboolean dcb_show_head_to_head (GtkListBox *box, GPtrArray *entries);
