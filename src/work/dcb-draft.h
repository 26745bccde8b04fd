/* Work in progress, kept on disk so that it survives a crash. A draft is locked while it is open, so no two windows
 * or programs ever share one. Storing is synchronous, and safe from any thread. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  DCB_DRAFT_GAME,
  DCB_DRAFT_STUDY,
  DCB_DRAFT_VARIANT,
  DCB_DRAFT_BOOK,
  DCB_DRAFT_POSITION,
  DCB_DRAFT_KINDS
} DcbDraftKind;

typedef struct DcbDraft DcbDraft;

/* Nothing is written until the first store. */
DcbDraft *dcb_draft_new (DcbDraftKind kind);

/* A stored one, by dcb_draft_get_id(). Nothing is read until it is resumed. */
DcbDraft *dcb_draft_named (DcbDraftKind kind, const char *id);

/* Every stored draft that is not open, in no order. None of them is locked yet. */
typedef void (*DcbDraftFunc) (DcbDraft *draft, gpointer data);
void dcb_draft_foreach (DcbDraftFunc func, gpointer data);

/* The newest stored draft of these kinds that is work on the file as it is now, or NULL. `kinds` has a bit for each. */
DcbDraft *dcb_draft_find (guint kinds, GFile *file, const char *etag);

/* When a listed draft was last stored, in microseconds. */
gint64 dcb_draft_get_modified (DcbDraft *draft);

/* Locks a listed draft and reads it. Fails if someone else has opened it since. */
GBytes *dcb_draft_resume (DcbDraft *draft, GError **error);

/* The last reference closes the draft, which stays on disk unless it was discarded. */
DcbDraft *dcb_draft_ref (DcbDraft *draft);
void dcb_draft_unref (DcbDraft *draft);

/* Replaces the content whole, or leaves the old. */
gboolean dcb_draft_store (DcbDraft *draft, GBytes *content, GError **error);

/* Deletes what is stored. A later store brings the draft back. */
void dcb_draft_discard (DcbDraft *draft);

/* Gives up the lock, and marks the draft as put away on purpose. */
void dcb_draft_close (DcbDraft *draft);

/* Small facts that go to disk with the next store; NULL removes one. The start page shows "title" and "summary". */
void dcb_draft_set_note (DcbDraft *draft, const char *key, const char *value);
char *dcb_draft_dup_note (DcbDraft *draft, const char *key);

DcbDraftKind dcb_draft_get_kind (DcbDraft *draft);
const char *dcb_draft_get_id (DcbDraft *draft);
const char *dcb_draft_get_path (DcbDraft *draft);

/* For a file that is discarded with the draft. */
const char *dcb_draft_get_history_path (DcbDraft *draft);

/* Whether the program that last had a listed draft open ended without closing it. */
gboolean dcb_draft_was_interrupted (DcbDraft *draft);

/* A rename is enough against a crash, and unlike a sync it never keeps the player waiting for the disk. */
gboolean dcb_replace_without_sync (const char *path, const char *content, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbDraft, dcb_draft_unref)
