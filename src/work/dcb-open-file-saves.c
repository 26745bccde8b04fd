/* An open file's queue of saves. */
#include "dcb-open-file-private.h"

#include <fcntl.h>
#include <unistd.h>

#include "dcb-files.h"
#include "dcb-task.h"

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

/* The draft is about to go, so a power cut must not bring the old file back. Not every file system can do this. */
static void
sync_folder_of (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? g_path_get_dirname (g_file_peek_path (file)) : NULL;
  int folder = path != NULL ? open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;

  if (folder < 0)
    return;
  fsync (folder);
  close (folder);
}

static gboolean
write_save (gpointer data, GCancellable *cancellable, GError **error)
{
  Save *save = data;

  if (save->create == NULL)
    {
      gboolean written = dcb_file_write (save->file, save->content, &save->etag, error);

      if (written)
        sync_folder_of (save->file);
      return written;
    }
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
queue_save (DcbOpenFile *asked, Save save)
{
  DcbOpenFile *self = dcb_open_file_get_whole (asked);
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
  g_return_if_fail (dcb_open_file_get_file (self) != NULL || dcb_open_file_is_saving (self));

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
