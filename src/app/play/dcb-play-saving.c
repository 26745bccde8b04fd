/* Saving the game in play to a file. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-files.h"
#include "dcb-saver.h"

static void
on_saved (GtkWidget *page, GFile *file, const char *etag, GBytes *bytes)
{
  dcb_session_mark_saved (DCB_PLAY_PAGE (page)->session, file, etag, bytes);
  dcb_play_keep (DCB_PLAY_PAGE (page));
}

static void
ask_where (GtkWidget *page)
{
  dcb_play_save_as (DCB_PLAY_PAGE (page));
}

static void
save_to (DcbPlayPage *self, GFile *file, const char *etag)
{
  static const DcbSaveHooks hooks = { on_saved, ask_where };

  dcb_save_game (GTK_WIDGET (self), &hooks, file, etag, dcb_game_write (dcb_match_game (self->match)));
}

static void
save_over (GtkWidget *page, GFile *file)
{
  save_to (DCB_PLAY_PAGE (page), file, NULL);
}

void
dcb_play_save_as (DcbPlayPage *self)
{
  dcb_choose_file_to_save (GTK_WIDGET (self), _ ("Save Game"), dcb_page_get_title (DCB_PAGE (self)), "dcbg", save_over);
}

void
dcb_play_save (DcbPlayPage *self)
{
  if (self->session->file != NULL)
    save_to (self, self->session->file, self->session->etag);
  else
    dcb_play_save_as (self);
}
