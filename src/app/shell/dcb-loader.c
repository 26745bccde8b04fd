#include "dcb-loader.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-task.h"
#include "dcb-window.h"

typedef struct
{
  GtkWidget *widget;
  DcbLoaded loaded;
  GFile *file; /* either this or the text */
  GBytes *text;
  char *etag;
  DcbDocument *document;
} Loading;

static Loading *
loading_new (GtkWidget *widget, DcbLoaded loaded)
{
  return g_memdup2 (&(Loading){ g_object_ref (widget), loaded }, sizeof (Loading));
}

static void
loading_free (gpointer data)
{
  Loading *loading = data;

  g_object_unref (loading->widget);
  g_clear_object (&loading->file);
  g_bytes_unref (loading->text);
  g_free (loading->etag);
  dcb_document_free (loading->document);
  g_free (loading);
}

static gboolean
load (gpointer data, GCancellable *cancellable, GError **error)
{
  Loading *loading = data;

  loading->document = loading->file != NULL ? dcb_document_load (loading->file, &loading->etag, error)
                                            : dcb_document_read (loading->text, _ ("Clipboard"), error);
  return loading->document != NULL;
}

static void
on_loaded (GObject *widget, gpointer data, const GError *error)
{
  Loading *loading = data;

  if (!gtk_widget_get_visible (GTK_WIDGET (widget)))
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (widget),
              loading->file != NULL ? _ ("Could Not Open the File") : _ ("Could Not Paste the Game"), error->message);
  else
    loading->loaded (GTK_WIDGET (widget), loading->document, loading->file, loading->etag);
}

void
dcb_load_document (GtkWidget *widget, GFile *file, DcbLoaded loaded)
{
  Loading *loading = loading_new (widget, loaded);

  loading->file = g_object_ref (file);
  dcb_task_run (G_OBJECT (widget), NULL, load, on_loaded, loading, loading_free);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Loading *loading = data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL)
    {
      dcb_window_toast (loading->widget, _ ("There is no text on the clipboard"));
      loading_free (loading);
      return;
    }
  loading->text = g_bytes_new_take (text, strlen (text));
  dcb_task_run (G_OBJECT (loading->widget), NULL, load, on_loaded, loading, loading_free);
}

void
dcb_load_clipboard (GtkWidget *widget, DcbLoaded loaded)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_clipboard_read,
                                 loading_new (widget, loaded));
}
