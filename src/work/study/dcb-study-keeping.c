/* A study's draft, and its place in the collection. */
#include "dcb-study.h"

#include <glib/gi18n.h>

#include "dcb-collection.h"
#include "dcb-words.h"

DcbStudy *
dcb_study_resume (DcbDraft *draft, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_draft_resume (draft, error);
  DcbGame *game = bytes != NULL ? dcb_game_read (bytes, dcb_draft_get_path (draft), error) : NULL;
  g_autofree char *uri = dcb_draft_dup_note (draft, "file");
  g_autofree char *etag = dcb_draft_dup_note (draft, "etag");
  g_autofree char *cursor = dcb_draft_dup_note (draft, "cursor");
  g_autofree char *recording = dcb_draft_dup_note (draft, "recording");
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  DcbStudy *study;
  int index;

  if (game == NULL)
    return NULL;
  study = dcb_study_new (game, file, etag);
  dcb_draft_unref (study->draft);
  study->draft = dcb_draft_ref (draft);
  study->touched = TRUE;
  study->recording = recording != NULL;
  if (cursor != NULL && dcb_parse_number ("", cursor, 0, game->n_moves, &index, NULL))
    dcb_study_go (study, dcb_game_node_at (game, index));
  return study;
}

static void
write_notes (DcbStudy *study)
{
  g_autofree char *title = dcb_game_display_title (study->game);
  g_autofree char *uri = study->file != NULL ? g_file_get_uri (study->file) : NULL;
  g_autofree char *cursor = g_strdup_printf ("%d", dcb_game_node_index (study->game, study->cursor));

  dcb_draft_set_note (study->draft, "title", title);
  dcb_draft_set_note (study->draft, "summary",
                      study->recording ? _ ("A game being recorded") : _ ("A review with unsaved notes"));
  dcb_draft_set_note (study->draft, "file", uri);
  dcb_draft_set_note (study->draft, "etag", study->etag);
  dcb_draft_set_note (study->draft, "cursor", cursor);
  dcb_draft_set_note (study->draft, "recording", study->recording ? "yes" : NULL);
}

/* NULL when nothing is unsaved. */
static GBytes *
unsaved_bytes (const DcbStudy *study)
{
  g_autoptr (GBytes) bytes = study->touched ? dcb_game_write (study->game) : NULL;

  return bytes != NULL && study->saved != NULL && g_bytes_equal (bytes, study->saved) ? NULL : g_steal_pointer (&bytes);
}

gboolean
dcb_study_keep (DcbStudy *study, gboolean *unsaved, GError **error)
{
  g_autoptr (GBytes) bytes = unsaved_bytes (study);

  if (unsaved != NULL)
    *unsaved = bytes != NULL;
  if (bytes == NULL)
    {
      dcb_draft_discard (study->draft);
      return TRUE;
    }
  write_notes (study);
  return dcb_draft_store (study->draft, bytes, error);
}

gboolean
dcb_study_is_for_collection (const DcbStudy *study)
{
  return study->file != NULL ? dcb_collection_holds (study->file) : study->recording && dcb_game_is_over (study->game);
}

/* Whatever goes wrong here, such as a file that has changed, leaves the work in the draft. */
static void
collect (DcbStudy *study, GBytes *bytes)
{
  g_autofree char *etag = g_strdup (study->etag);
  g_autoptr (GFile) file = study->file != NULL ? g_object_ref (study->file) : dcb_collection_add (study->game, NULL);

  if (file != NULL && dcb_file_write (file, bytes, &etag, NULL))
    dcb_study_mark_saved (study, file, etag, bytes);
}

gboolean
dcb_study_put_away (DcbStudy *study, gboolean *unsaved, GError **error)
{
  g_autoptr (GBytes) bytes = unsaved_bytes (study);

  if (bytes != NULL && dcb_study_is_for_collection (study))
    collect (study, bytes);
  return dcb_study_keep (study, unsaved, error);
}

void
dcb_study_mark_saved (DcbStudy *study, GFile *file, const char *etag, GBytes *bytes)
{
  g_set_object (&study->file, file);
  g_free (study->etag);
  study->etag = g_strdup (etag);
  g_bytes_unref (study->saved);
  study->saved = g_bytes_ref (bytes);
  study->touched = TRUE;
}
