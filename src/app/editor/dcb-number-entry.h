/* How the editor's spin buttons behave. */
#pragma once

#include <gtk/gtk.h>

/* Gives it that range. A number counts as it is typed, so none is left to be applied by the next click, which would
 * lose its target to the refresh. The wheel is left to the list around it. */
void dcb_number_entry_set_up (GtkWidget *spin_button, int least, int most, gboolean zero_is_off);
