/* Saving the game in play to a file. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-files.h"
#include "dcb-routes.h"
#include "dcb-task.h"
#include "dcb-window.h"

typedef struct
{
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

static void save_over (gpointer page, GFile *file);

static void
on_trouble_answer (gpointer page, const char *response)
{
  if (g_str_equal (response, "save-as"))
    dcb_play_save_as (page);
  else if (g_str_equal (response, "overwrite"))
    save_over (page, DCB_PLAY_PAGE (page)->session->file);
}

static void
report_trouble (DcbPlayPage *self, const GError *error)
{
  gboolean changed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  const DcbResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { changed ? "overwrite" : NULL, _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };

  dcb_ask (self, changed ? _ ("The File Has Changed") : _ ("Could Not Save the Game"), error->message, responses,
           on_trouble_answer);
}

static void
on_written (gpointer page, gpointer data, const GError *error)
{
  DcbPlayPage *self = page;
  Saving *saving = data;

  self->saving = FALSE;
  /* A page that has gone left the game in its draft. */
  if (dcb_window_of (self) == NULL)
    return;
  if (error != NULL)
    {
      report_trouble (self, error);
      return;
    }
  dcb_session_mark_saved (self->session, saving->file, saving->etag, saving->bytes);
  dcb_route_remember (saving->file);
  dcb_play_keep (self);
  dcb_window_toast (self, _ ("Game saved"));
}

static void
save_to (DcbPlayPage *self, GFile *file, const char *etag)
{
  Saving *saving;

  if (self->saving)
    return;
  self->saving = TRUE;
  saving = g_new (Saving, 1);
  *saving = (Saving){ g_object_ref (file), dcb_game_write (dcb_match_game (self->match)), g_strdup (etag) };
  dcb_task_run (self, NULL, write_file, on_written, saving, saving_free);
}

static void
save_over (gpointer page, GFile *file)
{
  save_to (page, file, NULL);
}

void
dcb_play_save_as (DcbPlayPage *self)
{
  dcb_choose_file_to_save (self, _ ("Save Game"), dcb_page_get_title (DCB_PAGE (self)), "dcbg", save_over);
}

void
dcb_play_save (DcbPlayPage *self)
{
  if (self->session->file != NULL)
    save_to (self, self->session->file, self->session->etag);
  else
    dcb_play_save_as (self);
}
