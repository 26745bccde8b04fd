#include "dcb-open-file.h"

#include <glib/gi18n.h>

#include "dcb-files.h"
#include "dcb-task.h"

enum
{
  LARGE_CONTENT = 256 << 10, /* bytes: too much to write for every key that is typed */
  STORE_DELAY_MS = 400
};

typedef struct
{
  GFile *file;
  char *etag;
  GBytes *saved; /* the content as it was opened or last saved; NULL before the first touch, and after resuming */
  DcbDraft *draft;
  GQueue saves; /* of Save; the first is running */
  int holders;
  gboolean touched, closed, large;
  gboolean unsaved;
  gboolean told; /* that the draft cannot be written */
  guint store_timer;
} DcbOpenFilePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DcbOpenFile, dcb_open_file, G_TYPE_OBJECT)

#define PRIVATE(self) ((DcbOpenFilePrivate *) dcb_open_file_get_instance_private (self))

static guint changed_signal, trouble_signal;
static GList *open_files;

void
dcb_open_file_begin (DcbOpenFile *self, DcbDraftKind kind, GFile *file, const char *etag)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);

  priv->draft = dcb_draft_new (kind);
  g_set_object (&priv->file, file);
  priv->etag = g_strdup (etag);
}

GBytes *
dcb_open_file_resume (DcbOpenFile *self, DcbDraft *draft, GError **error)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);
  GBytes *content = dcb_draft_resume (draft, error);
  g_autofree char *uri = dcb_draft_dup_note (draft, "file");

  priv->draft = dcb_draft_ref (draft);
  priv->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  priv->etag = dcb_draft_dup_note (draft, "etag");
  priv->touched = priv->unsaved = TRUE;
  priv->large = content != NULL && g_bytes_get_size (content) > LARGE_CONTENT;
  return content;
}

const char *
dcb_open_file_get_id (DcbOpenFile *self)
{
  return dcb_draft_get_id (PRIVATE (self)->draft);
}

GFile *
dcb_open_file_get_file (DcbOpenFile *self)
{
  return PRIVATE (self)->file;
}

gboolean
dcb_open_file_is_unsaved (DcbOpenFile *self)
{
  return PRIVATE (self)->unsaved;
}

gboolean
dcb_open_file_is_saving (DcbOpenFile *self)
{
  return PRIVATE (self)->saves.length > 0;
}

gboolean
dcb_open_file_matches (DcbOpenFile *self, GBytes *content)
{
  return !PRIVATE (self)->touched || (PRIVATE (self)->saved != NULL && g_bytes_equal (PRIVATE (self)->saved, content));
}

gboolean
dcb_open_file_report (DcbOpenFile *self, const char *heading, const char *body)
{
  gboolean told = FALSE;

  g_signal_emit (self, trouble_signal, 0, heading, body, &told);
  return told;
}

gboolean
dcb_open_file_write_draft (DcbOpenFile *self, DcbDraftKind kind, GBytes *content, const char *notes[][2],
                           GError **error)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);
  g_autofree char *uri = priv->file != NULL ? g_file_get_uri (priv->file) : NULL;
  g_autoptr (DcbDraft) draft = dcb_draft_get_kind (priv->draft) == kind
                                   ? dcb_draft_ref (priv->draft)
                                   : dcb_draft_named (kind, dcb_draft_get_id (priv->draft));

  priv->unsaved = TRUE;
  dcb_draft_set_note (draft, "file", uri);
  dcb_draft_set_note (draft, "etag", priv->etag);
  for (; (*notes)[0] != NULL; notes++)
    dcb_draft_set_note (draft, (*notes)[0], (*notes)[1]);
  if (!dcb_draft_store (draft, content, error))
    return FALSE;
  if (draft != priv->draft)
    {
      dcb_draft_discard (priv->draft);
      dcb_draft_unref (priv->draft);
      priv->draft = g_steal_pointer (&draft);
    }
  return TRUE;
}

void
dcb_open_file_drop_draft (DcbOpenFile *self)
{
  PRIVATE (self)->unsaved = FALSE;
  dcb_draft_discard (PRIVATE (self)->draft);
}

static gboolean
store (DcbOpenFile *self, GError **error)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);
  g_autoptr (GBytes) content = DCB_OPEN_FILE_GET_CLASS (self)->write (self);

  g_clear_handle_id (&priv->store_timer, g_source_remove);
  priv->large = g_bytes_get_size (content) > LARGE_CONTENT;
  return priv->closed || DCB_OPEN_FILE_GET_CLASS (self)->store (self, content, error);
}

/* The user hears of a failure once, until storing has worked again. */
static void
store_or_report (DcbOpenFile *self)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);
  g_autoptr (GError) error = NULL;

  if (store (self, &error))
    priv->told = FALSE;
  else if (!priv->told)
    {
      g_autofree char *body =
          g_strdup_printf (_ ("You can go on, but save it somewhere else to be safe.\n\n%s"), error->message);

      priv->told = dcb_open_file_report (self, _ (DCB_OPEN_FILE_GET_CLASS (self)->not_stored), body);
    }
}

static gboolean
on_store_due (DcbOpenFile *self)
{
  PRIVATE (self)->store_timer = 0;
  store_or_report (self);
  if (!PRIVATE (self)->unsaved)
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

void
dcb_open_file_touch (DcbOpenFile *self)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);

  if (priv->touched)
    return;
  priv->touched = TRUE;
  priv->saved = DCB_OPEN_FILE_GET_CLASS (self)->write (self);
  priv->large = g_bytes_get_size (priv->saved) > LARGE_CONTENT;
}

/* The draft comes first, so that no move is ever on the screen and not on the disk. */
void
dcb_open_file_changed (DcbOpenFile *self, gboolean in_a_run)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);

  if (!in_a_run || !priv->large)
    store_or_report (self);
  else
    {
      priv->unsaved = TRUE;
      /* Further changes do not put it off, so a crash costs a moment's typing at most. */
      if (priv->store_timer == 0)
        priv->store_timer = g_timeout_add (STORE_DELAY_MS, G_SOURCE_FUNC (on_store_due), self);
    }
  g_signal_emit (self, changed_signal, 0);
}

gboolean
dcb_open_file_flush (DcbOpenFile *self, GError **error)
{
  return !PRIVATE (self)->unsaved || store (self, error);
}

void
dcb_open_file_flush_all (void)
{
  for (GList *open = open_files; open != NULL; open = open->next)
    dcb_open_file_flush (open->data, NULL);
}

void
dcb_open_file_hold (DcbOpenFile *self)
{
  DcbOpenFilePrivate *priv = PRIVATE (g_object_ref (self));

  priv->closed = FALSE;
  if (priv->holders++ == 0)
    open_files = g_list_prepend (open_files, self);
}

void
dcb_open_file_release (DcbOpenFile *self)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);

  if (--priv->holders == 0)
    {
      if (DCB_OPEN_FILE_GET_CLASS (self)->put_away != NULL)
        DCB_OPEN_FILE_GET_CLASS (self)->put_away (self);
      dcb_open_file_flush (self, NULL);
      dcb_draft_close (priv->draft);
      priv->closed = TRUE;
      open_files = g_list_remove (open_files, self);
    }
  g_object_unref (self);
}

/* With another etag the file has been changed from outside, and is no longer this document. */
static gboolean
stands_for (DcbOpenFile *self, GFile *file, const char *etag)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);
  DcbOpenFileClass *klass = DCB_OPEN_FILE_GET_CLASS (self);

  if (priv->file != NULL && (g_strcmp0 (priv->etag, etag) == 0 || dcb_open_file_is_saving (self)) &&
      dcb_file_is_same (priv->file, file))
    return TRUE;
  return klass->has_copy != NULL && klass->has_copy (self, file, etag);
}

static DcbOpenFile *
find_owner (GFile *file, const char *etag)
{
  for (GList *open = open_files; open != NULL; open = open->next)
    if (stands_for (open->data, file, etag))
      return open->data;
  return NULL;
}

DcbDraft *
dcb_open_file_find_work (guint kinds, GFile *file, const char *etag)
{
  DcbOpenFile *owner = find_owner (file, etag);

  if (owner != NULL && (kinds >> dcb_draft_get_kind (PRIVATE (owner)->draft) & 1))
    return dcb_draft_ref (PRIVATE (owner)->draft);
  return dcb_draft_find (kinds, file, etag);
}

DcbOpenFile *
dcb_open_file_find_id (const char *id)
{
  for (GList *open = open_files; open != NULL; open = open->next)
    if (g_str_equal (dcb_open_file_get_id (open->data), id))
      return open->data;
  return NULL;
}

gboolean
dcb_open_file_check_closed (GFile *file, GError **error)
{
  g_autofree char *etag = NULL;

  g_bytes_unref (dcb_file_read (file, &etag, NULL));
  if (find_owner (file, etag) == NULL)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("It is open in another window. Close it there first."));
  return FALSE;
}

static void
mark_saved (DcbOpenFile *self, GFile *file, const char *etag, GBytes *content)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);

  g_set_object (&priv->file, file);
  g_free (priv->etag);
  priv->etag = g_strdup (etag);
  g_bytes_unref (priv->saved);
  priv->saved = g_bytes_ref (content);
  priv->touched = TRUE;
}

gboolean
dcb_open_file_save_now (DcbOpenFile *self, GBytes *content, GError **error)
{
  g_autofree char *etag = g_strdup (PRIVATE (self)->etag);

  g_return_val_if_fail (!dcb_open_file_is_saving (self), FALSE);

  if (!dcb_file_write (PRIVATE (self)->file, content, &etag, error))
    return FALSE;
  mark_saved (self, PRIVATE (self)->file, etag, content);
  return TRUE;
}

typedef struct
{
  GBytes *content;
  GFile *file; /* with neither this nor `create`, the document's own when the save's turn comes */
  GFile *(*create) (GBytes *content, GError **error);
  char *etag;
  GObject *asker;
  DcbSaved saved;
} Save;

static void
save_free (Save *save)
{
  g_bytes_unref (save->content);
  g_clear_object (&save->file);
  g_clear_object (&save->asker);
  g_free (save->etag);
  g_free (save);
}

static gboolean
write_save (gpointer data, GCancellable *cancellable, GError **error)
{
  Save *save = data;

  if (save->create == NULL)
    return dcb_file_write (save->file, save->content, &save->etag, error);
  save->file = save->create (save->content, error);
  if (save->file != NULL)
    g_bytes_unref (dcb_file_read (save->file, &save->etag, NULL));
  return save->file != NULL;
}

static void start_save (DcbOpenFile *self);

static void
on_save_written (GObject *owner, gpointer data, const GError *error)
{
  DcbOpenFile *self = DCB_OPEN_FILE (owner);
  DcbOpenFilePrivate *priv = PRIVATE (self);
  Save *save = g_queue_pop_head (&priv->saves);

  if (error == NULL)
    mark_saved (self, save->file, save->etag, save->content);
  else
    /* Those that wait were asked for in the belief that this one would work. */
    g_queue_clear_full (&priv->saves, (GDestroyNotify) save_free);
  if (priv->saves.length > 0)
    start_save (self);
  if (error == NULL)
    dcb_open_file_changed (self, FALSE);
  save->saved (save->asker, error);
  save_free (save);
  dcb_open_file_release (self);
}

static void
start_save (DcbOpenFile *self)
{
  DcbOpenFilePrivate *priv = PRIVATE (self);
  Save *save = g_queue_peek_head (&priv->saves);

  if (save->file == NULL && save->create == NULL)
    {
      save->file = g_object_ref (priv->file);
      save->etag = g_strdup (priv->etag);
    }
  dcb_open_file_hold (self);
  dcb_task_run (G_OBJECT (self), NULL, write_save, on_save_written, save, NULL);
}

static void
queue_save (DcbOpenFile *self, Save save)
{
  GQueue *saves = &PRIVATE (self)->saves;
  const Save *last = saves->length > 1 ? g_queue_peek_tail (saves) : NULL;

  /* A held key must not pile them up. */
  if (last != NULL && last->file == NULL && last->create == NULL && save.file == NULL && save.create == NULL)
    save_free (g_queue_pop_tail (saves));
  save.content = DCB_OPEN_FILE_GET_CLASS (self)->write (self);
  dcb_open_file_touch (self);
  if (save.asker != NULL)
    g_object_ref (save.asker);
  g_queue_push_tail (saves, g_memdup2 (&save, sizeof save));
  if (saves->length == 1)
    start_save (self);
}

void
dcb_open_file_save (DcbOpenFile *self, GObject *asker, DcbSaved saved)
{
  g_return_if_fail (PRIVATE (self)->file != NULL || dcb_open_file_is_saving (self));

  queue_save (self, (Save){ .asker = asker, .saved = saved });
}

void
dcb_open_file_save_as (DcbOpenFile *self, GFile *file, GObject *asker, DcbSaved saved)
{
  queue_save (self, (Save){ .file = g_object_ref (file), .asker = asker, .saved = saved });
}

void
dcb_open_file_save_new (DcbOpenFile *self, GObject *asker, DcbSaved saved)
{
  queue_save (self, (Save){ .create = DCB_OPEN_FILE_GET_CLASS (self)->create, .asker = asker, .saved = saved });
}

static void
dcb_open_file_finalize (GObject *object)
{
  DcbOpenFilePrivate *priv = PRIVATE (DCB_OPEN_FILE (object));

  g_clear_handle_id (&priv->store_timer, g_source_remove);
  dcb_draft_close (priv->draft);
  dcb_draft_unref (priv->draft);
  g_clear_object (&priv->file);
  g_bytes_unref (priv->saved);
  g_free (priv->etag);
  G_OBJECT_CLASS (dcb_open_file_parent_class)->finalize (object);
}

static void
dcb_open_file_class_init (DcbOpenFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_open_file_finalize;
  changed_signal = g_signal_new ("changed", DCB_TYPE_OPEN_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", DCB_TYPE_OPEN_FILE, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                                 NULL, NULL, G_TYPE_BOOLEAN, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
dcb_open_file_init (DcbOpenFile *self)
{
}
