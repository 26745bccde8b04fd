#pragma once

#include <adwaita.h>

/* The application's settings: see data/settings.gschema.xml.in. */
GSettings *dcb_preferences (void);

/* The chosen effort of an analysis, as doublings of the usual one. */
int dcb_preferences_analysis_doublings (void);

/* The lessons and puzzles that have been finished, by their ids or keys, the latest last. */
gboolean dcb_preferences_has_solved (const char *id);
void dcb_preferences_add_solved (const char *id);

void dcb_preferences_show (GtkWindow *parent);
