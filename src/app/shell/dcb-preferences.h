#pragma once

#include <adwaita.h>

/* The application's settings: see data/settings.gschema.xml.in. */
GSettings *dcb_preferences (void);

/* Puts the file at the top of the recent games. */
void dcb_preferences_remember_file (GFile *file);

void dcb_preferences_show (GtkWindow *parent);
