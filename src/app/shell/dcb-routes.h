/* How one screen leads to another, so that no screen knows the others. `from` is any widget in the window. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-draft.h"
#include "dcb-game.h"

/* Reads any file off the main thread, and shows what suits its content, or the error. */
void dcb_route_file (GtkWidget *from, GFile *file);
void dcb_route_clipboard (GtkWidget *page);
void dcb_route_draft (GtkWidget *from, DcbDraft *draft);

/* Puts the file at the top of the start page's recent games. */
void dcb_route_remember (GFile *file);

/* The New Game page, with that variant chosen unless it is NULL. */
void dcb_route_new_game (GtkWidget *from, const DcbVariant *variant);

/* A game at once, between the last game's players. */
void dcb_route_play_rules (GtkWidget *from, const DcbRules *rules);

/* These take the game. `file` and `etag`, where saving goes, may be NULL. Play goes on from the end of the main line.
 */
void dcb_route_play (GtkWidget *from, DcbGame *game, GFile *file, const char *etag);
void dcb_route_review (GtkWidget *from, DcbGame *game, GFile *file, const char *etag);

/* The collection, after adding the games to it unless they are NULL. */
void dcb_route_collection (GtkWidget *from, GPtrArray *games);
void dcb_route_record_game (GtkWidget *from);
void dcb_route_library (GtkWidget *from);
void dcb_route_learn (GtkWidget *from);
