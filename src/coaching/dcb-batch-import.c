/* Adds many files' games to the collection, all on one worker thread. */
#include <glib/gi18n.h>

#include "dcb-batch-private.h"
#include "dcb-caveats.h"
#include "dcb-collection.h"
#include "dcb-portal.h"
#include "dcb-task.h"
#include "dcb-words.h"

typedef struct
{
  DcbBatch *batch;
  GPtrArray *sources;
} Import;

static void
import_free (gpointer data)
{
  g_ptr_array_unref (((Import *) data)->sources);
  g_free (data);
}

static void
skip (DcbBatch *batch, const char *what, const char *why)
{
  g_ptr_array_add (batch->skipped, g_strjoin (": ", what, why, NULL));
}

static void
skip_file (DcbBatch *batch, GFile *file, const char *why)
{
  g_autofree char *label = dcb_file_label (file);

  skip (batch, label, why);
}

static void
add_game (DcbBatch *batch, const DcbGame *game)
{
  g_autofree char *title = dcb_game_display_title (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  gboolean found = FALSE;

  if (dcb_game_is_composed (game))
    skip (batch, title,
          dcb_game_is_puzzle (game) ? _ ("this is a puzzle, not a game") : _ ("this is a position, not a game"));
  else if ((file = dcb_collection_import (game, &found, &error)) == NULL)
    skip (batch, title, error->message);
  else if (found)
    batch->unneeded++;
  else
    g_ptr_array_add (batch->changed, g_steal_pointer (&file));
}

static void
add_games (DcbBatch *batch, GPtrArray *games)
{
  for (guint i = 0; i < games->len && !g_cancellable_is_cancelled (batch->stop); i++)
    {
      add_game (batch, games->pdata[i]);
      g_atomic_int_set (&batch->thousandths, (int) (1000 * i / games->len));
    }
}

static void
add_document (DcbBatch *batch, const DcbDocument *document, GFile *file)
{
  const GPtrArray *skipped = dcb_document_get_skipped (document);
  const char *doubt = dcb_document_get_doubt (document);
  g_autofree char *label = dcb_file_label (file);

  for (guint i = 0; i < skipped->len; i++)
    g_ptr_array_add (batch->skipped, g_strdup (skipped->pdata[i]));
  if (doubt != NULL)
    g_ptr_array_add (batch->warnings, g_strdup_printf (_ ("%s: warning: %s"), label, doubt));
  add_games (batch, document->games);
}

static void
add_file (DcbBatch *batch, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbDocument) document = NULL;

  if (dcb_collection_holds (file))
    batch->unneeded++;
  else if ((document = dcb_document_load (file, NULL, &error)) == NULL)
    g_ptr_array_add (batch->skipped, g_strdup (error->message));
  else if (document->games->len > 0)
    add_document (batch, document, file);
  else
    skip_file (batch, file, _ ("it holds no game"));
}

static gboolean
has_game_suffix (const char *name)
{
  g_auto (GStrv) suffixes = g_strsplit (DCB_GAME_SUFFIXES, " ", -1);
  const char *dot = strrchr (name, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  return g_strv_contains ((const char *const *) suffixes, suffix);
}

static int
by_address (gconstpointer a, gconstpointer b)
{
  g_autofree char *one = g_file_get_uri (*(GFile *const *) a), *other = g_file_get_uri (*(GFile *const *) b);

  return strverscmp (one, other);
}

/* In all its folders too, but for hidden ones, and links, which could lead round in a circle. */
static GPtrArray *
search_folder (DcbBatch *batch, GFile *top)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (folders, g_object_ref (top));
  for (guint i = 0; i < folders->len && !g_cancellable_is_cancelled (batch->stop); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GFileEnumerator) listing = g_file_enumerate_children (
          folders->pdata[i], "standard::name,standard::type", G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, &error);
      GFileInfo *info;
      GFile *file;

      while (listing != NULL && g_file_enumerator_iterate (listing, &info, &file, NULL, &error) && info != NULL)
        {
          gboolean is_folder = g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY;

          if (*g_file_info_get_name (info) != '.' && (is_folder || has_game_suffix (g_file_info_get_name (info))))
            g_ptr_array_add (is_folder ? folders : found, g_object_ref (file));
        }
      dcb_error_relabel (error, folders->pdata[i]);
      if (error != NULL)
        skip_file (batch, folders->pdata[i], error->message);
    }
  if (found->len == 0 && !g_cancellable_is_cancelled (batch->stop))
    skip_file (batch, top, _ ("it holds no game"));
  g_ptr_array_sort (found, by_address);
  return found;
}

static gboolean
import_files (gpointer data, GCancellable *unused, GError **error)
{
  const Import *import = data;
  DcbBatch *batch = import->batch;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < import->sources->len; i++)
    if (g_file_query_file_type (import->sources->pdata[i], 0, NULL) == G_FILE_TYPE_DIRECTORY)
      g_ptr_array_extend_and_steal (files, search_folder (batch, import->sources->pdata[i]));
    else
      g_ptr_array_add (files, g_object_ref (import->sources->pdata[i]));
  g_atomic_int_set (&batch->total, (int) files->len);
  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (batch->stop); i++)
    {
      add_file (batch, files->pdata[i]);
      g_atomic_int_set (&batch->thousandths, 0);
      g_atomic_int_inc (&batch->done);
    }
  return TRUE;
}

static gboolean
import_games (gpointer data, GCancellable *unused, GError **error)
{
  add_games (((Import *) data)->batch, ((Import *) data)->sources);
  return TRUE;
}

static void
on_imported (GObject *batch, gpointer data, const GError *error)
{
  dcb_batch_end (DCB_BATCH (batch));
}

static DcbBatch *
begin_import (GPtrArray *sources, DcbTaskWork work)
{
  DcbBatch *batch = dcb_batch_new (DCB_BATCH_IMPORT, 1);

  dcb_task_run (G_OBJECT (batch), NULL, work, on_imported,
                g_memdup2 (&(Import){ batch, g_ptr_array_ref (sources) }, sizeof (Import)), import_free);
  return batch;
}

DcbBatch *
dcb_batch_import_files (GPtrArray *files)
{
  return begin_import (files, import_files);
}

DcbBatch *
dcb_batch_import_games (GPtrArray *games)
{
  return begin_import (games, import_games);
}
