#include "dcb-loader.h"

#include <glib/gi18n.h>

#include "dcb-caveats.h"
#include "dcb-compat.h"
#include "dcb-lapse.h"
#include "dcb-portal.h"
#include "dcb-recent.h"
#include "dcb-relink.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define DOUBTED "dcb-doubted-loading"
#define LAPSED "dcb-lapsed-loading"

enum
{
  MOST_LISTED = 8
};

typedef struct
{
  GtkWidget *widget;
  DcbLoaded loaded;
  GFile *file; /* either this or the text */
  GBytes *text;
  GFile *former; /* the lapsed address that the user chose the file for */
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

  g_clear_object (&loading->widget);
  g_clear_object (&loading->file);
  g_clear_object (&loading->former);
  g_bytes_unref (loading->text);
  g_free (loading->etag);
  dcb_document_free (loading->document);
  g_free (loading);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Loading, loading_free)

static gboolean
load (gpointer data, GCancellable *cancellable, GError **error)
{
  Loading *loading = data;

  loading->document = loading->file != NULL ? dcb_document_load (loading->file, &loading->etag, error)
                                            : dcb_document_read (loading->text, _ ("Clipboard"), error);
  if (loading->document != NULL && loading->file != NULL)
    dcb_relink_drafts (loading->file, loading->etag, loading->former);
  return loading->document != NULL;
}

static void
tell_skipped (GtkWidget *window, const GPtrArray *skipped)
{
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u Game Was Skipped", "%u Games Were Skipped", skipped->len), skipped->len);
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < MIN (skipped->len, MOST_LISTED); i++)
    g_string_append_printf (body, "%s\n\n", (const char *) skipped->pdata[i]);
  if (skipped->len > MOST_LISTED)
    g_string_append (body, _ ("To see them all, import the file in My Games."));
  dcb_tell (window, heading, g_strchomp (body->str));
}

static void
hand_over (GtkWidget *widget, const Loading *loading)
{
  /* The widget may leave its window to make way for the document. */
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  const GPtrArray *skipped = dcb_document_get_skipped (loading->document);

  if (loading->file != NULL)
    dcb_relink_open_files (loading->file, loading->etag, loading->former);
  if (loading->former != NULL)
    dcb_recent_remove (loading->former);
  loading->loaded (widget, loading->document, loading->file, loading->etag);
  if (skipped->len > 0 && window != NULL)
    tell_skipped (window, skipped);
}

static void
on_doubt_answered (GtkWidget *widget, const char *response)
{
  GQueue *waiting = g_object_get_data (G_OBJECT (widget), DOUBTED);
  Loading *loading = g_queue_pop_tail (waiting);

  if (g_str_equal (response, "open"))
    hand_over (widget, loading);
  loading_free (loading);
}

static void
free_waiting (gpointer waiting)
{
  g_queue_free_full (waiting, loading_free);
}

/* Takes the loading. The newest question is on top, and so is answered first. */
static void
ask_about_doubt (GtkWidget *widget, Loading *loading)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") }, { "open", _ ("_Open Anyway") }, { NULL } };
  g_autofree char *name = loading->file != NULL ? dcb_file_label (loading->file) : g_strdup (_ ("Clipboard"));
  g_autofree char *body = g_strjoin (": ", name, dcb_document_get_doubt (loading->document), NULL);

  if (g_object_get_data (G_OBJECT (widget), DOUBTED) == NULL)
    g_object_set_data_full (G_OBJECT (widget), DOUBTED, g_queue_new (), free_waiting);
  g_clear_object (&loading->widget);
  g_queue_push_tail (g_object_get_data (G_OBJECT (widget), DOUBTED), loading);
  dcb_ask (widget, _ ("Is This a Dabble File?"), body, responses, on_doubt_answered);
}

static void on_loaded (GObject *object, gpointer data, const GError *error);

static void
on_chosen_again (GtkWidget *widget, GFile *file)
{
  const Loading *lapsed = g_object_get_data (G_OBJECT (widget), LAPSED);
  Loading *loading = loading_new (widget, lapsed->loaded);

  loading->file = g_object_ref (file);
  loading->former = g_object_ref (lapsed->file);
  dcb_task_run (G_OBJECT (widget), NULL, load, on_loaded, loading, NULL);
}

static void
on_lapse_answered (GtkWidget *widget, const char *response)
{
  const Loading *lapsed = g_object_get_data (G_OBJECT (widget), LAPSED);

  if (g_str_equal (response, "choose"))
    dcb_choose_file_again (widget, lapsed->file, on_chosen_again);
}

/* Takes the loading. */
static void
ask_for_file (GtkWidget *widget, Loading *loading)
{
  g_clear_object (&loading->widget);
  g_object_set_data_full (G_OBJECT (widget), LAPSED, loading, loading_free);
  dcb_ask_about_lapse (widget, loading->file, FALSE, on_lapse_answered);
}

static void
on_loaded (GObject *object, gpointer data, const GError *error)
{
  GtkWidget *widget = GTK_WIDGET (object);
  g_autoptr (Loading) loading = data;

  if (!gtk_widget_get_visible (widget))
    return;
  if (dcb_error_is_lapse (error))
    ask_for_file (widget, g_steal_pointer (&loading));
  else if (error != NULL)
    dcb_tell (widget, loading->file != NULL ? _ ("Could Not Open the File") : _ ("Could Not Paste the Game"),
              error->message);
  else if (dcb_document_get_doubt (loading->document) != NULL)
    ask_about_doubt (widget, g_steal_pointer (&loading));
  else
    hand_over (widget, loading);
}

void
dcb_load_document (GtkWidget *widget, GFile *file, DcbLoaded loaded)
{
  Loading *loading = loading_new (widget, loaded);

  loading->file = g_object_ref (file);
  dcb_task_run (G_OBJECT (widget), NULL, load, on_loaded, loading, NULL);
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
  dcb_task_run (G_OBJECT (loading->widget), NULL, load, on_loaded, loading, NULL);
}

void
dcb_load_clipboard (GtkWidget *widget, DcbLoaded loaded)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_clipboard_read,
                                 loading_new (widget, loaded));
}
