/* An export from beginning to end: its options, its file, its progress with Stop, and how it went. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-export.h"

/* Gives a copy of the game that `parent` shows, for a picture or for anything else, and sets `node`, `public` and the
 * overlays in the options. */
typedef DcbGame *(*DcbGameToShare) (GtkWidget *parent, gboolean picture, DcbExportOptions *options);

/* `name` is suggested for the file. */
void dcb_share_game (GtkWidget *parent, const char *name, const DcbExportFormat *format, DcbGameToShare copy);

/* Puts its move list on the clipboard. */
void dcb_share_move_list (GtkWidget *parent, DcbGameToShare copy);

/* Takes the study, which must hold no card that the gate hides: see dcb_game_copy_public(). The form offers every
 * format; it starts at the worksheet if that is asked for, and otherwise at the last one used. */
void dcb_share_book (GtkWidget *parent, DcbBook *book, gboolean worksheet);
