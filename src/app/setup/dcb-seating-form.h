/* The short ways into a game, which pass New Game by. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-game.h"

/* Asks who takes each seat, starting from the last game's players, and then plays one even game. */
void dcb_ask_who_plays (GtkWidget *page, const DcbRules *rules);

/* The same for playing on from the end of a game, which it copies. */
void dcb_ask_who_plays_on (GtkWidget *page, const DcbGame *game);

/* Asks nothing: one even game of Standard with no clock, between those of dcb_seating_load_pair(). */
void dcb_play_at_once (GtkWidget *page, gboolean with_computer);
