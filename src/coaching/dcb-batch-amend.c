/* Changes the games of a batch one by one. Each is read and prepared on a worker thread; the main thread then hands the
 * change to whoever has the game open, or else has it written to the file as that is by then. */
#include <glib/gi18n.h>

#include "dcb-batch-private.h"
#include "dcb-error.h"
#include "dcb-files.h"
#include "dcb-task.h"
#include "dcb-words.h"

enum
{
  MOST_TRIES = 3
};

typedef struct
{
  DcbBatch *batch;
  const DcbBatchChange *change;
  gpointer terms;
  GPtrArray *files;

  /* Of the game in hand. */
  GFile *file;
  gpointer prepared;
  DcbGame *game;
  char *etag, *label;
  int tries;
} Round;

static GList *writing; /* of GFile */

gboolean
dcb_batch_is_writing (GFile *file)
{
  for (GList *other = writing; other != NULL; other = other->next)
    if (g_file_equal (other->data, file))
      return TRUE;
  return FALSE;
}

static gboolean
load (Round *round, GError **error)
{
  g_autoptr (DcbDocument) document = NULL;
  g_autofree char *title = NULL;
  const char *date;

  g_clear_pointer (&round->game, dcb_game_free);
  g_clear_pointer (&round->etag, g_free);
  g_clear_pointer (&round->label, g_free);
  document = dcb_document_load (round->file, &round->etag, error);
  if (document == NULL)
    return FALSE;
  if (document->games->len != 1 || document->book != NULL)
    {
      round->label = dcb_file_label (round->file);
      return dcb_fail (error, DCB_ERROR_INVALID, _ ("this file does not hold just one game"));
    }
  round->game = g_ptr_array_steal_index (document->games, 0);
  title = dcb_game_display_title (round->game);
  date = round->game->details[DCB_DETAIL_DATE];
  round->label = g_strjoin (" · ", title, *date != '\0' ? date : NULL, NULL);
  return TRUE;
}

static gboolean
fail_hidden (GError **error)
{
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("it is unfinished, and its hands are hidden"));
}

static gboolean
read_game (gpointer data, GCancellable *unused, GError **error)
{
  Round *round = data;

  if (round->file == NULL || !load (round, error))
    return round->file == NULL;
  if (round->change->needs_hands && dcb_game_has_secrets (round->game))
    return fail_hidden (error);
  if (round->prepared == NULL)
    round->prepared = round->change->prepare (round->batch, round->game, round->terms, error);
  return *error == NULL;
}

/* Games of one day are in the order of their files' times, which this must not upset. A second more tells a backup
 * that the file has changed. */
static void
keep_place (GFile *file, GFileInfo *before)
{
  g_file_info_set_attribute_uint64 (before, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                    g_file_info_get_attribute_uint64 (before, G_FILE_ATTRIBUTE_TIME_MODIFIED) + 1);
  g_file_set_attributes_from_info (file, before, 0, NULL, NULL);
}

static gboolean
write_game (gpointer data, GCancellable *unused, GError **error)
{
  static GMutex one_at_a_time; /* or two batches could both find the file unchanged */
  Round *round = data;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&one_at_a_time);
  g_autoptr (GFileInfo) before = g_file_query_info (round->file, "time::modified,time::modified-usec", 0, NULL, error);

  if (before == NULL || !round->change->amend (round->game, round->prepared, NULL, error) ||
      !dcb_game_save (round->game, round->file, &round->etag, error))
    return FALSE;
  keep_place (round->file, before);
  return TRUE;
}

/* Holding it has a game that only waited in a draft put away as a page would. */
static gboolean
amend_open_game (Round *round, GError **error)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (g_steal_pointer (&round->game), round->file, round->etag);
  gboolean amended;

  if (round->change->needs_hands && dcb_open_game_has_secrets (open))
    return fail_hidden (error);
  dcb_open_file_hold (DCB_OPEN_FILE (open));
  amended = dcb_open_game_amend (open, round->change->amend, round->prepared, error);
  /* If that fails, the change is in the draft with the rest of the work. */
  if (amended && dcb_open_game_in_play (open)->next == NULL && dcb_open_game_is_for_collection (open))
    dcb_open_game_save_in_collection (open, NULL);
  dcb_open_file_release (DCB_OPEN_FILE (open));
  return amended;
}

static void on_read (GObject *batch, gpointer data, const GError *error);

static void
begin_game (Round *round)
{
  guint index = dcb_batch_count_done (round->batch);

  round->file =
      index < round->files->len && !g_cancellable_is_cancelled (round->batch->stop) ? round->files->pdata[index] : NULL;
  round->tries = 0;
  dcb_task_run (G_OBJECT (round->batch), NULL, read_game, on_read, round, NULL);
}

static void
end_game (Round *round, const GError *error)
{
  DcbBatch *batch = round->batch;

  if (error == NULL && round->prepared == NULL)
    batch->unneeded++;
  else if (error == NULL)
    g_ptr_array_add (batch->changed, g_object_ref (round->file));
  else if (!g_error_matches (error, DCB_ERROR, DCB_ERROR_STOPPED))
    g_ptr_array_add (batch->skipped, round->label != NULL ? g_strjoin (": ", round->label, error->message, NULL)
                                                          : g_strdup (error->message));
  g_clear_pointer (&round->prepared, round->change->free_prepared);
  g_clear_pointer (&round->game, dcb_game_free);
  g_clear_pointer (&round->etag, g_free);
  g_clear_pointer (&round->label, g_free);
  g_atomic_int_set (&batch->thousandths, 0);
  g_atomic_int_inc (&batch->done);
  begin_game (round);
}

static void
on_written (GObject *batch, gpointer data, const GError *error)
{
  Round *round = data;

  writing = g_list_remove (writing, round->file);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) && ++round->tries < MOST_TRIES)
    dcb_task_run (batch, NULL, read_game, on_read, round, NULL);
  else
    end_game (round, error);
}

static void
end_round (Round *round)
{
  DcbBatch *batch = round->batch;

  round->change->free_terms (round->terms);
  g_ptr_array_unref (round->files);
  g_free (round);
  dcb_batch_end (batch);
}

static void
on_read (GObject *batch, gpointer data, const GError *error)
{
  Round *round = data;
  g_autoptr (DcbDraft) work = NULL;
  g_autoptr (GError) failure = NULL;

  if (round->file == NULL)
    {
      end_round (round);
      return;
    }
  if (error != NULL || round->prepared == NULL)
    {
      end_game (round, error);
      return;
    }
  work = dcb_open_file_find_work (1 << DCB_DRAFT_GAME | 1 << DCB_DRAFT_STUDY, round->file, round->etag);
  if (work != NULL)
    {
      amend_open_game (round, &failure);
      end_game (round, failure);
      return;
    }
  writing = g_list_prepend (writing, round->file);
  dcb_task_run (batch, NULL, write_game, on_written, round, NULL);
}

DcbBatch *
dcb_batch_amend (DcbBatchKind kind, GPtrArray *files, const DcbBatchChange *change, gpointer terms)
{
  Round *round = g_new (Round, 1);

  *round = (Round){ dcb_batch_new (kind, files->len), change, terms, g_ptr_array_new_with_free_func (g_object_unref) };
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (round->files, g_object_ref (files->pdata[i]));
  begin_game (round);
  return round->batch;
}
