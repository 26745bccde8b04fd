#include "dcb-importer.h"

#include "dcb-collection.h"
#include "dcb-task.h"

enum
{
  PROGRESS_INTERVAL_MS = 100
};

typedef struct
{
  GPtrArray *games;
  GtkProgressBar *bar;
  GCancellable *stop;
  DcbImported imported;
  guint timer;
  int done; /* atomic */
  int added;
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_source_remove (import->timer);
  g_ptr_array_unref (import->games);
  g_object_unref (import->stop);
  g_free (import);
}

static gboolean
show_progress (gpointer data)
{
  Import *import = data;

  gtk_progress_bar_set_fraction (import->bar, (double) g_atomic_int_get (&import->done) / import->games->len);
  return G_SOURCE_CONTINUE;
}

static gboolean
add_games (gpointer data, GCancellable *cancellable, GError **error)
{
  Import *import = data;
  g_autoptr (GPtrArray) one = g_ptr_array_new ();

  g_ptr_array_set_size (one, 1);
  for (guint i = 0; i < import->games->len && !g_cancellable_is_cancelled (import->stop); i++)
    {
      int added;

      one->pdata[0] = import->games->pdata[i];
      added = dcb_collection_import (one, NULL, error);
      if (added < 0)
        return FALSE;
      import->added += added;
      g_atomic_int_inc (&import->done);
    }
  return TRUE;
}

static void
on_added (GObject *page, gpointer data, const GError *error)
{
  Import *import = data;

  import->imported (GTK_WIDGET (page), import->added, error);
}

void
dcb_import_games (GtkWidget *page, GPtrArray *games, GtkProgressBar *bar, GCancellable *stop, DcbImported imported)
{
  Import *import = g_new (Import, 1);

  *import = (Import){ g_ptr_array_ref (games), bar, g_object_ref (stop), imported };
  import->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, import);
  show_progress (import);
  dcb_task_run (G_OBJECT (page), NULL, add_games, on_added, import, import_free);
}
