/* A match at a glance: a mark for each game, which is its winner's emblem once it has one, and the score in words. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-game.h"

/* With the game that is at `now`, if that is over. */
GtkWidget *dcb_match_strip_new (const DcbGame *game, const DcbPosition *now);
