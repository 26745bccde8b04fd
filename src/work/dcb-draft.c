#include "dcb-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "dcb-draft-spare.h"
#include "dcb-files.h"
#include "dcb-spares.h"

#define NOTES_GROUP "Draft"

/* On disk: ID.xml (the content), ID.notes, perhaps ID.history, and ID.lock while it is open or after a crash. */
struct DcbDraft
{
  GMutex mutex;
  DcbDraftKind kind;
  char *id;
  char *path;
  char *notes_path;
  char *history_path;
  char *lock_path;
  GKeyFile *notes;
  gboolean notes_changed;
  gboolean interrupted;
  gint64 modified;
  int lock;
};

static char *
kind_folder (DcbDraftKind kind)
{
  static const char *const names[DCB_DRAFT_KINDS] = { "games", "studies", "variants", "books", "positions" };

  return g_build_filename (g_get_user_data_dir (), "dots-cards-boxes", "drafts", names[kind], NULL);
}

DcbDraft *
dcb_draft_named (DcbDraftKind kind, const char *id)
{
  g_autofree char *folder = kind_folder (kind);
  DcbDraft *draft = g_atomic_rc_box_new0 (DcbDraft);

  g_mutex_init (&draft->mutex);
  draft->kind = kind;
  draft->id = g_strdup (id);
  draft->path = g_strdup_printf ("%s/%s.xml", folder, id);
  draft->notes_path = g_strdup_printf ("%s/%s.notes", folder, id);
  draft->history_path = g_strdup_printf ("%s/%s.history", folder, id);
  draft->lock_path = g_strdup_printf ("%s/%s.lock", folder, id);
  draft->notes = g_key_file_new ();
  draft->lock = -1;
  return draft;
}

DcbDraft *
dcb_draft_new (DcbDraftKind kind)
{
  g_autofree char *id = g_uuid_string_random ();

  return dcb_draft_named (kind, id);
}

static gboolean
fail_with_errno (GError **error, const char *path)
{
  int code = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", path, g_strerror (code));
  return FALSE;
}

static gboolean
take_lock (DcbDraft *draft, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (draft->path);
  int lock;

  if (draft->lock >= 0)
    return TRUE;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (error, folder);
  lock = g_open (draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock < 0)
    return fail_with_errno (error, draft->lock_path);
  if (flock (lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      close (lock);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("It is open in another window"));
      return FALSE;
    }
  draft->lock = lock;
  return TRUE;
}

static void
release_lock (DcbDraft *draft)
{
  if (draft->lock < 0)
    return;
  g_unlink (draft->lock_path);
  close (draft->lock);
  draft->lock = -1;
}

/* Damaged notes cost only the notes, and not even those if there is a spare. */
static void
load_notes (DcbDraft *draft)
{
  if (g_key_file_load_from_file (draft->notes, draft->notes_path, G_KEY_FILE_NONE, NULL) &&
      g_key_file_has_group (draft->notes, NOTES_GROUP))
    return;
  dcb_draft_spare_load_notes (draft->id, draft->notes);
  draft->notes_changed = TRUE;
}

/* NULL if it is open. */
static DcbDraft *
draft_found (DcbDraftKind kind, const char *name)
{
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (".xml"));
  g_autoptr (DcbDraft) draft = dcb_draft_named (kind, id);
  int lock = g_open (draft->lock_path, O_RDONLY | O_CLOEXEC, 0);
  gboolean busy = lock >= 0 && flock (lock, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  GStatBuf status;

  if (lock >= 0)
    close (lock);
  if (busy || g_stat (draft->path, &status) != 0 || !S_ISREG (status.st_mode))
    return NULL;
  draft->interrupted = lock >= 0;
  draft->modified = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
  load_notes (draft);
  return g_steal_pointer (&draft);
}

static void
foreach_of_kind (DcbDraftKind kind, DcbDraftFunc func, gpointer data)
{
  g_autofree char *folder = kind_folder (kind);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      g_autoptr (DcbDraft) draft = g_str_has_suffix (name, ".xml") ? draft_found (kind, name) : NULL;

      if (draft != NULL)
        func (draft, data);
    }
}

void
dcb_draft_foreach (DcbDraftFunc func, gpointer data)
{
  for (int kind = 0; kind < DCB_DRAFT_KINDS; kind++)
    foreach_of_kind (kind, func, data);
}

typedef struct
{
  GFile *file;
  const char *etag;
  DcbDraft *newest;
} Search;

static void
consider (DcbDraft *draft, gpointer data)
{
  Search *search = data;
  g_autofree char *etag = dcb_draft_dup_note (draft, "etag");
  g_autofree char *uri = g_strcmp0 (etag, search->etag) == 0 ? dcb_draft_dup_note (draft, "file") : NULL;
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  if (file == NULL || !dcb_file_is_same (file, search->file) ||
      (search->newest != NULL && search->newest->modified > draft->modified))
    return;
  g_clear_pointer (&search->newest, dcb_draft_unref);
  search->newest = dcb_draft_ref (draft);
}

DcbDraft *
dcb_draft_find (guint kinds, GFile *file, const char *etag)
{
  Search search = { file, etag };

  for (int kind = 0; kind < DCB_DRAFT_KINDS; kind++)
    if (kinds >> kind & 1)
      foreach_of_kind (kind, consider, &search);
  return search.newest;
}

gint64
dcb_draft_get_modified (DcbDraft *draft)
{
  return draft->modified;
}

GBytes *
dcb_draft_resume (DcbDraft *draft, GError **error)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&draft->mutex);
  g_autoptr (GBytes) content = NULL;
  GBytes *recovered;
  char *data;
  gsize length;

  if (!take_lock (draft, error) || !g_file_get_contents (draft->path, &data, &length, error))
    return NULL;
  content = g_bytes_new_take (data, length);
  /* Another window may have worked on it since it was listed. */
  load_notes (draft);
  recovered = dcb_draft_spare_recover (draft->id, draft->notes, content);
  draft->notes_changed |= recovered != NULL;
  return recovered != NULL ? recovered : g_steal_pointer (&content);
}

gboolean
dcb_replace_without_sync (const char *path, const char *content, gsize length, GError **error)
{
  g_autofree char *next = g_strconcat (path, ".new", NULL);
  gboolean done = g_file_set_contents_full (next, content, (gssize) length, G_FILE_SET_CONTENTS_NONE, 0600, error) &&
                  (g_rename (next, path) == 0 || fail_with_errno (error, path));

  if (!done)
    g_unlink (next);
  return done;
}

gboolean
dcb_draft_store (DcbDraft *draft, GBytes *content, GError **error)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&draft->mutex);
  g_autofree char *notes = g_key_file_to_data (draft->notes, NULL, NULL);

  if (!take_lock (draft, error) ||
      (draft->notes_changed && !dcb_replace_without_sync (draft->notes_path, notes, strlen (notes), error)))
    return FALSE;
  draft->notes_changed = FALSE;
  if (!dcb_replace_without_sync (draft->path, g_bytes_get_data (content, NULL), g_bytes_get_size (content), error))
    return FALSE;
  dcb_draft_spare_keep (draft->id, notes, content);
  return TRUE;
}

/* A game's draft moves between two kinds, and its spare goes on serving it. */
static void
drop_spares (DcbDraft *draft)
{
  g_autoptr (DcbDraft) moved =
      dcb_draft_named (draft->kind == DCB_DRAFT_GAME ? DCB_DRAFT_STUDY : DCB_DRAFT_GAME, draft->id);
  g_autofree char *history = g_path_get_basename (draft->history_path);

  if (!g_file_test (moved->path, G_FILE_TEST_EXISTS))
    dcb_draft_spare_drop (draft->id);
  if (draft->kind == DCB_DRAFT_VARIANT)
    dcb_spare_drop (history);
}

void
dcb_draft_discard (DcbDraft *draft)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&draft->mutex);

  if (g_file_test (draft->path, G_FILE_TEST_EXISTS) && take_lock (draft, NULL))
    {
      g_unlink (draft->path);
      g_unlink (draft->notes_path);
      g_unlink (draft->history_path);
      drop_spares (draft);
    }
  draft->notes_changed = TRUE;
  release_lock (draft);
}

void
dcb_draft_close (DcbDraft *draft)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&draft->mutex);

  release_lock (draft);
}

DcbDraft *
dcb_draft_ref (DcbDraft *draft)
{
  return g_atomic_rc_box_acquire (draft);
}

static void
draft_clear (gpointer data)
{
  DcbDraft *draft = data;

  release_lock (draft);
  g_mutex_clear (&draft->mutex);
  g_key_file_unref (draft->notes);
  g_free (draft->id);
  g_free (draft->path);
  g_free (draft->notes_path);
  g_free (draft->history_path);
  g_free (draft->lock_path);
}

void
dcb_draft_unref (DcbDraft *draft)
{
  g_atomic_rc_box_release_full (draft, draft_clear);
}

void
dcb_draft_set_note (DcbDraft *draft, const char *key, const char *value)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&draft->mutex);
  g_autofree char *old = g_key_file_get_string (draft->notes, NOTES_GROUP, key, NULL);

  if (g_strcmp0 (old, value) == 0)
    return;
  if (value != NULL)
    g_key_file_set_string (draft->notes, NOTES_GROUP, key, value);
  else
    g_key_file_remove_key (draft->notes, NOTES_GROUP, key, NULL);
  draft->notes_changed = TRUE;
}

char *
dcb_draft_dup_note (DcbDraft *draft, const char *key)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&draft->mutex);

  return g_key_file_get_string (draft->notes, NOTES_GROUP, key, NULL);
}

DcbDraftKind
dcb_draft_get_kind (DcbDraft *draft)
{
  return draft->kind;
}

const char *
dcb_draft_get_id (DcbDraft *draft)
{
  return draft->id;
}

const char *
dcb_draft_get_history_path (DcbDraft *draft)
{
  return draft->history_path;
}

const char *
dcb_draft_get_path (DcbDraft *draft)
{
  return draft->path;
}

gboolean
dcb_draft_was_interrupted (DcbDraft *draft)
{
  return draft->interrupted;
}
