/* How one screen leads to another, so that no screen knows the others. `from` is any widget in the window. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-draft.h"
#include "dcb-game.h"

/* Reads any file off the main thread, and shows what suits its content, or the error. */
void dcb_route_file (gpointer from, GFile *file);
void dcb_route_clipboard (gpointer page);
void dcb_route_draft (gpointer from, DcbDraft *draft);

/* Puts the file at the top of the start page's recent games. */
void dcb_route_remember (GFile *file);

/* The New Game page, with that variant chosen unless it is NULL. */
void dcb_route_new_game (gpointer from, const DcbVariant *variant);

/* A game at once, between the last game's players. */
void dcb_route_play_rules (gpointer from, const DcbRules *rules);

/* These take the game. `file` and `etag`, where saving goes, may be NULL. Play goes on from the end of the main line.
 */
void dcb_route_play (gpointer from, DcbGame *game, GFile *file, const char *etag);
void dcb_route_review (gpointer from, DcbGame *game, GFile *file, const char *etag);

/* The collection, after adding the games to it unless they are NULL. */
void dcb_route_collection (gpointer from, GPtrArray *games);
void dcb_route_record_game (gpointer from);
void dcb_route_library (gpointer from);
void dcb_route_learn (gpointer from);
