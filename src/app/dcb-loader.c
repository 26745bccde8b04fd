#include "dcb-loader.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-task.h"

typedef struct
{
  GFile *file;
  DcbLoaded loaded;
  char *etag;
  DcbDocument *document;
} Loading;

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  g_object_unref (loading->file);
  g_free (loading->etag);
  g_clear_pointer (&loading->document, dcb_document_free);
  g_free (loading);
}

static gboolean
load (gpointer data, GCancellable *cancellable, GError **error)
{
  Loading *loading = data;

  loading->document = dcb_document_load (loading->file, &loading->etag, error);
  return loading->document != NULL;
}

static void
on_loaded (gpointer widget, gpointer data, const GError *error)
{
  Loading *loading = data;

  if (!gtk_widget_get_visible (widget))
    return;
  if (error != NULL)
    dcb_tell (widget, _ ("Could Not Open the File"), error->message);
  else
    loading->loaded (widget, loading->document, loading->file, loading->etag);
}

void
dcb_load_document (gpointer widget, GFile *file, DcbLoaded loaded)
{
  Loading loading = { g_object_ref (file), loaded };

  dcb_task_run (widget, NULL, load, on_loaded, g_memdup2 (&loading, sizeof loading), loading_free);
}
