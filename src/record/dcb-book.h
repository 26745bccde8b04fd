/* Several games, positions and puzzles as the chapters of one file. Users call it a study. */
#pragma once

#include "dcb-game.h"

#define DCB_BOOK_SUFFIX "dcbs"

typedef struct
{
  char *title; /* neither is ever NULL */
  char *description;
  GPtrArray *chapters; /* of DcbGame, which it frees */
  GHashTable *foreign; /* see dcb-foreign.h */
} DcbBook;

/* The title may be NULL. */
DcbBook *dcb_book_new (const char *title);
DcbBook *dcb_book_copy (const DcbBook *book);
void dcb_book_free (DcbBook *book);

/* Changes nothing if either is too long. */
gboolean dcb_book_describe (DcbBook *book, const char *title, const char *description, GError **error);

/* For the screen: never empty. */
const char *dcb_book_display_title (const DcbBook *book);

/* "3 chapters", "8 puzzles" or "5 chapters, 2 of them puzzles". */
char *dcb_book_summarise (const DcbBook *book);
int dcb_book_count_puzzles (const DcbBook *book);

/* Chapters are added directly, so this says whether a file can hold them all. It measures each one. */
gboolean dcb_book_check (const DcbBook *book, GError **error);

/* What a chapter adds to its study's file, what that takes besides its chapters, and all together. */
DcbBulk dcb_chapter_bulk (const DcbGame *chapter);
DcbBulk dcb_book_cover_bulk (const DcbBook *book);
DcbBulk dcb_book_bulk (const DcbBook *book);
gboolean dcb_bulk_check (DcbBulk bulk, guint chapters, GError **error);

/* With a sign of -1, the difference. */
static inline DcbBulk
dcb_bulk_add (DcbBulk bulk, DcbBulk other, int sign)
{
  return (DcbBulk){ bulk.moves + sign * other.moves, bulk.bytes + sign * other.bytes };
}

/* Puts `chapter 3, “Title”: ` before the message, and returns FALSE. The title may be NULL. */
gboolean dcb_book_blame (guint index, const char *title, GError **error);

/* As XML, which reads back if the book passes dcb_book_check(); and as move lists. dcb-files.h reads both. */
GBytes *dcb_book_write (const DcbBook *book);
GBytes *dcb_book_write_text (const DcbBook *book, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbBook, dcb_book_free)
