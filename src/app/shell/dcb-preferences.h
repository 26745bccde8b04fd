#pragma once

#include <adwaita.h>

/* The application's settings: see data/settings.gschema.xml.in. */
GSettings *dcb_preferences (void);

void dcb_preferences_show (GtkWindow *parent);
