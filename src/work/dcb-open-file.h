/* The one owner of a document that is being worked on: its file, what that file holds, its draft and its queue of
 * saves. However many pages show the document, there is one of these, and it stores itself.
 *
 * Signals:
 *   "changed" ()                                       the content, or whether it is saved
 *   "trouble" (const char *heading, const char *body)  the first handler to return TRUE has told the user; the heading
 *                                                      is NULL for a notice that needs no answer */
#pragma once

#include "dcb-draft.h"

#define DCB_TYPE_OPEN_FILE (dcb_open_file_get_type ())
G_DECLARE_DERIVABLE_TYPE (DcbOpenFile, dcb_open_file, DCB, OPEN_FILE, GObject)

struct _DcbOpenFileClass
{
  GObjectClass parent_class;

  const char *not_stored; /* the heading for a draft that cannot be written; untranslated */

  /* What its file would hold now. */
  GBytes *(*write) (DcbOpenFile *self);

  /* Makes that content safe, with dcb_open_file_write_draft() or dcb_open_file_drop_draft(). */
  gboolean (*store) (DcbOpenFile *self, GBytes *content, GError **error);

  /* The rest may be NULL. This makes a new file in the program's own folders, on another thread. */
  GFile *(*create) (GBytes *content, GError **error);

  /* Whether that is a copy which the document keeps up to date. */
  gboolean (*has_copy) (DcbOpenFile *self, GFile *file, const char *etag);

  /* The last holder is letting go. */
  void (*put_away) (DcbOpenFile *self);
  /* One of its parts is about to change. */
  void (*touch_part) (DcbOpenFile *self, DcbOpenFile *part);
};

/* A document is open while anything holds it. Holding takes a reference. */
void dcb_open_file_hold (DcbOpenFile *self);
void dcb_open_file_release (DcbOpenFile *self);
gboolean dcb_open_file_is_held (DcbOpenFile *self);

/* The open documents of that type, the latest first. */
GPtrArray *dcb_open_file_list (GType type);

/* A chapter is a part of its study, which stores and saves it, and is held with it. Anything else is its own whole. */
DcbOpenFile *dcb_open_file_get_whole (DcbOpenFile *self);

/* As dcb_draft_find(), but an open document's draft comes first, stored or not: resuming it gives that document. If a
 * draft cannot be resumed, open the file itself. */
DcbDraft *dcb_open_file_find_work (guint kinds, GFile *file, const char *etag);

/* The open document that has this id, or NULL. */
DcbOpenFile *dcb_open_file_find_id (const char *id);

/* For renaming or deleting a file, which must not happen behind its owner's back. */
gboolean dcb_open_file_check_closed (GFile *file, GError **error);

/* Its draft's id. */
const char *dcb_open_file_get_id (DcbOpenFile *self);

/* NULL until it is saved. */
GFile *dcb_open_file_get_file (DcbOpenFile *self);

/* Whether it has work that only its draft holds. */
gboolean dcb_open_file_is_unsaved (DcbOpenFile *self);

/* Stores what is still due. FALSE if the latest work is not safe on disk. */
gboolean dcb_open_file_flush (DcbOpenFile *self, GError **error);
void dcb_open_file_flush_all (void);

/* The error is NULL on success, and G_IO_ERROR_WRONG_ETAG if someone else has changed the file. */
typedef void (*DcbSaved) (GObject *asker, const GError *error);

/* These save the document as it is now, off the main thread and in order: to its own file, which it must have; over
 * any file; or to a new one of the program's. That file is then its own. */
void dcb_open_file_save (DcbOpenFile *self, GObject *asker, DcbSaved saved);
void dcb_open_file_save_as (DcbOpenFile *self, GFile *file, GObject *asker, DcbSaved saved);
void dcb_open_file_save_new (DcbOpenFile *self, GObject *asker, DcbSaved saved);
gboolean dcb_open_file_is_saving (DcbOpenFile *self);

/* For subclasses. */

/* One of these follows construction. `file` and `etag` may be NULL. Resuming gives the draft's content. */
void dcb_open_file_begin (DcbOpenFile *self, DcbDraftKind kind, GFile *file, const char *etag);
void dcb_open_file_begin_part (DcbOpenFile *self, DcbOpenFile *whole);
GBytes *dcb_open_file_resume (DcbOpenFile *self, DcbDraft *draft, GError **error);

/* Comes before a change. The first call takes the content as needing no draft, unless it came from one. */
void dcb_open_file_touch (DcbOpenFile *self);

/* Comes after a change: stores it, and then emits "changed". With `in_a_run`, as while typing, a large document is
 * stored a moment later. */
void dcb_open_file_changed (DcbOpenFile *self, gboolean in_a_run);

/* Whether it was opened or last saved with this content. */
gboolean dcb_open_file_matches (DcbOpenFile *self, GBytes *content);

/* Saves to its own file before it returns. */
gboolean dcb_open_file_save_now (DcbOpenFile *self, GBytes *content, GError **error);

/* `notes` are keys with their values, and end with a NULL key. */
gboolean dcb_open_file_write_draft (DcbOpenFile *self, DcbDraftKind kind, GBytes *content, const char *notes[][2],
                                    GError **error);
void dcb_open_file_drop_draft (DcbOpenFile *self);

/* Emits "trouble". Returns whether anybody was told. */
gboolean dcb_open_file_report (DcbOpenFile *self, const char *heading, const char *body);
