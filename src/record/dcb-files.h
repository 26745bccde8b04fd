/* Games and variants from and to bytes and files. Errors read "FILE:LINE: move 17: cause". All of it blocks, and
 * works on any thread. */
#pragma once

#include <gio/gio.h>

#include "dcb-book.h"

/* What a file holds. Its content decides, never its name. */
typedef struct
{
  DcbVariant *variant; /* a valid one: the file's own, or its first game's */
  GPtrArray *games;    /* of DcbGame: none in a variant file, and perhaps many in an import */
  DcbBook *book;       /* NULL unless it is a study; `games` is then the very array of its chapters */
  GHashTable *foreign; /* see dcb-foreign.h */
  gboolean native;     /* it is this program's XML, so saving over it loses nothing */
} DcbDocument;

/* `name` starts every error message. */
DcbDocument *dcb_document_read (GBytes *bytes, const char *name, GError **error);

/* `etag`, which may be NULL, gets what dcb_file_write() needs to notice a change by someone else. */
DcbDocument *dcb_document_load (GFile *file, char **etag, GError **error);
void dcb_document_free (DcbDocument *document);

/* Its variant as a file, with any foreign XML that came with it. */
GBytes *dcb_document_write_variant (const DcbDocument *document);

/* Takes the study out of a document that is one, and leaves it no games. The second wants a study. */
DcbBook *dcb_document_steal_book (DcbDocument *document);
DcbBook *dcb_book_read (GBytes *bytes, const char *name, GError **error);

/* These want a game, and give the first. */
DcbGame *dcb_game_read (GBytes *bytes, const char *name, GError **error);
DcbGame *dcb_game_load (GFile *file, char **etag, GError **error);

/* These take a variant file, or the variant of a game. */
DcbVariant *dcb_variant_read (GBytes *bytes, const char *name, GError **error);
DcbVariant *dcb_variant_load (GFile *file, char **etag, GError **error);

/* As XML. A variant need not be valid for this, as in a draft; dcb_variant_read_draft() reads such a one back. */
GBytes *dcb_game_write (const DcbGame *game);
GBytes *dcb_variant_write (const DcbVariant *variant);
DcbVariant *dcb_variant_read_draft (GBytes *bytes, const char *name, GError **error);

/* `etag` as for dcb_file_write(). A variant that would not load again is refused. */
gboolean dcb_game_save (const DcbGame *game, GFile *file, char **etag, GError **error);
gboolean dcb_variant_save (const DcbVariant *variant, GFile *file, char **etag, GError **error);

/* Refuses a folder, a FIFO or a device, and more than DCB_LIMIT_FILE bytes. */
GBytes *dcb_file_read (GFile *file, char **etag, GError **error);

/* Replaces the file whole or not at all. If `etag` points to one and the file is no longer what was read or written
 * then, fails with G_IO_ERROR_WRONG_ETAG. On success *etag is replaced; `etag` may be NULL. */
gboolean dcb_file_write (GFile *file, GBytes *bytes, char **etag, GError **error);

/* Writes a new file in a local folder, which it makes if need be. A number is added to a name that is taken. */
GFile *dcb_file_create (GFile *folder, const char *stem, const char *extension, GBytes *bytes, GError **error);

/* The name that it tries at that attempt, from 1. */
GFile *dcb_file_numbered (GFile *folder, const char *stem, int number, const char *extension);

/* The etag of a file that holds these bytes. */
char *dcb_bytes_etag (GBytes *bytes);

/* Whether they are one file, even by different paths or links. */
gboolean dcb_file_is_same (GFile *one, GFile *other);

/* How messages name a file: relative to the current folder, if it lies there. */
char *dcb_file_label (GFile *file);

/* The same without its folders. */
char *dcb_file_short_label (GFile *file);

/* A harmless file name, without extension, made from anybody's text. */
char *dcb_file_stem (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbDocument, dcb_document_free)
