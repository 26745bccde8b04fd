#include "dcb-saver.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-files.h"
#include "dcb-routes.h"
#include "dcb-task.h"
#include "dcb-window.h"

/* Keys of the page's data. */
#define RUNNING "dcb-save-running"
#define WAITING "dcb-save-waiting"
#define FAILED "dcb-save-failed"

typedef struct
{
  const DcbSaveHooks *hooks;
  GFile *file;
  GBytes *bytes;
  char *etag;
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  g_bytes_unref (saving->bytes);
  g_free (saving->etag);
  g_free (saving);
}

static gboolean
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  Saving *saving = data;

  return dcb_file_write (saving->file, saving->bytes, &saving->etag, error);
}

static void
on_answer (GtkWidget *page, const char *response)
{
  Saving *failed = g_object_steal_data (G_OBJECT (page), FAILED);

  if (failed == NULL)
    return;
  if (g_str_equal (response, "save-as"))
    failed->hooks->save_as (page);
  else if (g_str_equal (response, "overwrite"))
    dcb_save_game (page, failed->hooks, failed->file, NULL, g_bytes_ref (failed->bytes));
  saving_free (failed);
}

static void
report_trouble (GtkWidget *page, const GError *error)
{
  gboolean changed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                    { changed ? "overwrite" : NULL, _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };

  dcb_ask (page, changed ? _ ("The File Has Changed") : _ ("Could Not Save the Game"), error->message, responses,
           on_answer);
}

static void
on_written (GObject *page, gpointer data, const GError *error)
{
  Saving *saving = data;
  Saving *waiting = g_object_steal_data (page, WAITING);

  g_object_set_data (page, RUNNING, NULL);
  /* The file is now what this save made of it, not what the waiting one expects. */
  if (waiting != NULL && error == NULL)
    dcb_save_game (GTK_WIDGET (page), waiting->hooks, waiting->file,
                   g_file_equal (waiting->file, saving->file) ? saving->etag : waiting->etag,
                   g_bytes_ref (waiting->bytes));
  g_clear_pointer (&waiting, saving_free);
  /* A page that has gone left the game in its draft. */
  if (dcb_window_of (GTK_WIDGET (page)) != NULL && error != NULL)
    {
      g_object_set_data_full (page, FAILED, saving, saving_free);
      report_trouble (GTK_WIDGET (page), error);
      return;
    }
  if (dcb_window_of (GTK_WIDGET (page)) != NULL)
    {
      saving->hooks->saved (GTK_WIDGET (page), saving->file, saving->etag, saving->bytes);
      dcb_route_remember (saving->file);
      dcb_window_toast (GTK_WIDGET (page), _ ("Game saved"));
    }
  saving_free (saving);
}

void
dcb_save_game (GtkWidget *page, const DcbSaveHooks *hooks, GFile *file, const char *etag, GBytes *bytes)
{
  Saving *saving = g_new (Saving, 1);

  *saving = (Saving){ hooks, g_object_ref (file), bytes, g_strdup (etag) };
  if (g_object_get_data (G_OBJECT (page), RUNNING) != NULL)
    {
      g_object_set_data_full (G_OBJECT (page), WAITING, saving, saving_free);
      return;
    }
  g_object_set_data (G_OBJECT (page), RUNNING, saving);
  dcb_task_run (G_OBJECT (page), NULL, write_file, on_written, saving, NULL);
}
