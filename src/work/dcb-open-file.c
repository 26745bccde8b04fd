#include "dcb-open-file-private.h"

#include <glib/gi18n.h>

#include "dcb-files.h"

enum
{
  LARGE_CONTENT = 256 << 10, /* bytes: too much to write for every key that is typed */
  STORE_DELAY_MS = 400
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DcbOpenFile, dcb_open_file, G_TYPE_OBJECT)

static guint changed_signal, trouble_signal;
static GList *open_files;

DcbOpenFilePrivate *
dcb_open_file_private (DcbOpenFile *self)
{
  return dcb_open_file_get_instance_private (self);
}

DcbOpenFile *
dcb_open_file_get_whole (DcbOpenFile *self)
{
  return PRIVATE (self)->whole != NULL ? PRIVATE (self)->whole : self;
}

void
dcb_open_file_begin_part (DcbOpenFile *self, DcbOpenFile *whole)
{
  PRIVATE (self)->draft = dcb_draft_new (dcb_draft_get_kind (PRIVATE (whole)->draft));
  PRIVATE (self)->closed = TRUE;
  g_set_weak_pointer (&PRIVATE (self)->whole, whole);
}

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
  return PRIVATE (dcb_open_file_get_whole (self))->file;
}

gboolean
dcb_open_file_is_unsaved (DcbOpenFile *self)
{
  return PRIVATE (dcb_open_file_get_whole (self))->unsaved;
}

gboolean
dcb_open_file_is_saving (DcbOpenFile *self)
{
  return PRIVATE (dcb_open_file_get_whole (self))->saves.length > 0;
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
  DcbOpenFile *whole = dcb_open_file_get_whole (self);
  DcbOpenFilePrivate *priv = PRIVATE (whole);

  if (whole != self)
    DCB_OPEN_FILE_GET_CLASS (whole)->touch_part (whole, self);
  if (priv->touched)
    return;
  priv->touched = TRUE;
  priv->saved = DCB_OPEN_FILE_GET_CLASS (whole)->write (whole);
  priv->large = g_bytes_get_size (priv->saved) > LARGE_CONTENT;
}

/* The draft comes first, so that no move is ever on the screen and not on the disk. */
void
dcb_open_file_changed (DcbOpenFile *self, gboolean in_a_run)
{
  DcbOpenFile *whole = dcb_open_file_get_whole (self);
  DcbOpenFilePrivate *priv = PRIVATE (whole);

  if (!in_a_run || !priv->large)
    store_or_report (whole);
  else
    {
      priv->unsaved = TRUE;
      /* Further changes do not put it off, so a crash costs a moment's typing at most. */
      if (priv->store_timer == 0)
        priv->store_timer = g_timeout_add (STORE_DELAY_MS, G_SOURCE_FUNC (on_store_due), whole);
    }
  g_signal_emit (whole, changed_signal, 0);
}

gboolean
dcb_open_file_flush (DcbOpenFile *self, GError **error)
{
  return !dcb_open_file_is_unsaved (self) || store (dcb_open_file_get_whole (self), error);
}

void
dcb_open_file_flush_all (void)
{
  for (GList *open = open_files; open != NULL; open = open->next)
    dcb_open_file_flush (open->data, NULL);
}

static void
hold (DcbOpenFile *self)
{
  DcbOpenFilePrivate *priv = PRIVATE (g_object_ref (self));

  priv->closed = FALSE;
  if (priv->holders++ == 0)
    open_files = g_list_prepend (open_files, self);
}

void
dcb_open_file_hold (DcbOpenFile *self)
{
  if (PRIVATE (self)->whole != NULL)
    hold (PRIVATE (self)->whole);
  hold (self);
}

static void
release (DcbOpenFile *self)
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

void
dcb_open_file_release (DcbOpenFile *self)
{
  DcbOpenFile *whole = PRIVATE (self)->whole;

  release (self);
  if (whole != NULL)
    release (whole);
}

gboolean
dcb_open_file_is_held (DcbOpenFile *self)
{
  return PRIVATE (self)->holders > 0;
}

GPtrArray *
dcb_open_file_list (GType type)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *open = open_files; open != NULL; open = open->next)
    if (G_OBJECT_TYPE (open->data) == type)
      g_ptr_array_add (found, g_object_ref (open->data));
  return found;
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
dcb_open_file_finalize (GObject *object)
{
  DcbOpenFilePrivate *priv = PRIVATE (DCB_OPEN_FILE (object));

  g_clear_handle_id (&priv->store_timer, g_source_remove);
  dcb_draft_close (priv->draft);
  dcb_draft_unref (priv->draft);
  g_clear_weak_pointer (&priv->whole);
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
