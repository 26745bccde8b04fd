/* What is wrong with a design, and the buttons that mend it. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-design.h"

/* Fills a box with the problems that have that key, or with the first error for NULL. An empty box is hidden. */
void dcb_box_show_problems (GtkBox *box, DcbDesign *design, const char *key);
