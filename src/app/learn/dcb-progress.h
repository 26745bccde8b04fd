/* Which lessons and puzzles have been finished, and the way into each. Ids are those of dcb-syllabus.h. */
#pragma once

#include <gtk/gtk.h>

gboolean dcb_progress_has (const char *id);
void dcb_progress_add (const char *id);

/* Shows an exercise, the coached game or an example, on top of the window's page or `instead` of it. */
void dcb_progress_go (GtkWidget *from, const char *id, gboolean instead);
