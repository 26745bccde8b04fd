/* What is wrong with a design, and the buttons that mend it. These fill a box, and hide it if it stays empty. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-design.h"

/* Those with that key, or all for NULL. */
void dcb_box_show_problems (GtkBox *box, DcbDesign *design, const char *key);

/* The first error or, without any, the first warning that has one of the keys, which end in NULL. */
void dcb_box_show_first_problem (GtkBox *box, DcbDesign *design, const char *const *keys);
