/* A study that is open. Each chapter is an open game of its own, to review like any other, and the study stores and
 * saves them all. Its own edits, which are to its cover and its list of chapters, have their own Undo. */
#pragma once

#include "dcb-book.h"
#include "dcb-open-game.h"

#define DCB_TYPE_OPEN_BOOK (dcb_open_book_get_type ())
G_DECLARE_FINAL_TYPE (DcbOpenBook, dcb_open_book, DCB, OPEN_BOOK, DcbOpenFile)

/* Takes the book, which must pass dcb_book_check(). Otherwise as dcb_open_game_new(). */
DcbOpenBook *dcb_open_book_new (DcbBook *book, GFile *file, const char *etag);
DcbOpenBook *dcb_open_book_resume (DcbDraft *draft, GError **error);

/* The study of a chapter; NULL for any other game. */
DcbOpenBook *dcb_open_book_of (DcbOpenGame *chapter);

const DcbBook *dcb_open_book_get_book (DcbOpenBook *self);

/* NULL, and -1, when there is none. */
DcbOpenGame *dcb_open_book_chapter (DcbOpenBook *self, int index);
int dcb_open_book_find (DcbOpenBook *self, DcbOpenGame *chapter);

/* The first puzzle from that index on, or NULL. */
DcbOpenGame *dcb_open_book_find_puzzle (DcbOpenBook *self, int from);

/* One that fails changes nothing. */
gboolean dcb_open_book_describe (DcbOpenBook *self, const char *title, const char *description, GError **error);

/* Copies the games, of DcbGame, whose hands are open from then on. An index past the end appends them. */
gboolean dcb_open_book_insert (DcbOpenBook *self, guint index, GPtrArray *games, GError **error);
gboolean dcb_open_book_remove (DcbOpenBook *self, guint index, GError **error);
void dcb_open_book_move (DcbOpenBook *self, guint from, guint to);
gboolean dcb_open_book_rename (DcbOpenBook *self, guint index, const char *title, GError **error);

gboolean dcb_open_book_can_travel (DcbOpenBook *self, gboolean forward);
gboolean dcb_open_book_travel (DcbOpenBook *self, gboolean forward, GError **error);
