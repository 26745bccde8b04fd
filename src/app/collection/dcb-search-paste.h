/* Pasting into a search field that must not swallow a game. */
#pragma once

#include <gtk/gtk.h>

/* From now on the keys for pasting give the field only a short text with no moves in it. For any other text they
 * activate the action. */
void dcb_search_divert_games (GtkEditable *search, const char *action);
