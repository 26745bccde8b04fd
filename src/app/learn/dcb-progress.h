/* The way into each lesson and puzzle. Ids are those of dcb-syllabus.h. */
#pragma once

#include <gtk/gtk.h>

/* Shows an exercise, the coached game or an example, on top of the window's page or `instead` of it. */
void dcb_progress_go (GtkWidget *from, const char *id, gboolean instead);
