/* Adding games to the collection off the main thread. It goes on when its page is left. */
#pragma once

#include <gtk/gtk.h>

/* `added` counts the games that were new, even if an error or the user stopped it early. */
typedef void (*DcbImported) (GtkWidget *page, int added, const GError *error);

/* `games` are DcbGame, and the bar belongs to the page. Cancelling `stop` keeps the games that are in so far. */
void dcb_import_games (GtkWidget *page, GPtrArray *games, GtkProgressBar *bar, GCancellable *stop,
                       DcbImported imported);
