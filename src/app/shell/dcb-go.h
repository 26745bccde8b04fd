/* How one screen leads to another: by the window's "go" actions, which the application installs. These activate the
 * ones that take a parameter. `from` is any widget in the window.
 *
 * With none: go.two-players, go.play-computer, go.new-game, go.open, go.paste, go.collection, go.library, go.learn,
 * go.new-study, go.record, go.position. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-open-book.h"

/* Reads any file off the main thread, and shows what suits its content, or the error. */
void dcb_go_to_file (GtkWidget *from, GFile *file);
void dcb_go_to_draft (GtkWidget *from, DcbDraft *draft);

/* "go.set-up" is New Game with the variant chosen, and "go.play-variant" a game that asks only who plays. */
void dcb_go_with_variant (GtkWidget *from, const char *action, const DcbVariant *variant);

/* Has a position set up for the page, which is shown again once `taken` has returned TRUE. */
typedef gboolean (*DcbPositionTaken) (GtkWidget *page, const DcbGame *game, GError **error);
void dcb_go_for_position (GtkWidget *page, DcbPositionTaken taken);

/* For the route: what that page asked with. */
DcbPositionTaken dcb_go_get_position_taker (GtkWidget *page);

/* "go.analyse" is a review with the hands open and each move's value on show; "go.edit-position" sets up, and
 * "go.play-from" asks who plays on from, the end of a game's main line. All three are for a game that hides nothing
 * from the user. They go with the functions below. */

/* "go.play", "go.play-instead" (of the top page) or "go.review". The second takes the game; `file` and `etag`, where it
 * came from, may be NULL. */
void dcb_go_with_open_game (GtkWidget *from, const char *action, DcbOpenGame *open);
void dcb_go_with_game (GtkWidget *from, const char *action, DcbGame *game, GFile *file, const char *etag);

/* "go.study" lists the chapters, and "go.solve" poses the first puzzle. That, "go.solve-instead" and
 * "go.review-instead" also take an open game. The second takes the book, which must pass dcb_book_check(). */
void dcb_go_with_open_file (GtkWidget *from, const char *action, DcbOpenFile *open);
void dcb_go_with_book (GtkWidget *from, const char *action, DcbBook *book, GFile *file, const char *etag);
