#include "dcb-saver.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-lapse.h"
#include "dcb-open-book.h"
#include "dcb-portal.h"
#include "dcb-recent.h"
#include "dcb-relink.h"
#include "dcb-window.h"

static void save_over (GtkWidget *page, GFile *file);

/* NULL unless the page shows a study, or a chapter of one. */
static const DcbBook *
book_of (GtkWidget *page)
{
  DcbOpenFile *whole = dcb_open_file_get_whole (dcb_page_get_open_file (DCB_PAGE (page)));

  return DCB_IS_OPEN_BOOK (whole) ? dcb_open_book_get_book (DCB_OPEN_BOOK (whole)) : NULL;
}

static GFile *
file_of (GtkWidget *page)
{
  return dcb_open_file_get_file (dcb_page_get_open_file (DCB_PAGE (page)));
}

static void
on_chosen_again (GtkWidget *page, GFile *file)
{
  dcb_recent_remove (file_of (page));
  dcb_open_file_relink (dcb_page_get_open_file (DCB_PAGE (page)), file);
  dcb_page_save_game (DCB_PAGE (page));
}

static void
on_answer (GtkWidget *page, const char *response)
{
  if (g_str_equal (response, "save-as"))
    dcb_page_save_game_as (DCB_PAGE (page));
  else if (g_str_equal (response, "overwrite"))
    save_over (page, file_of (page));
  else if (g_str_equal (response, "choose"))
    dcb_choose_file_again (page, file_of (page), on_chosen_again);
}

static void
on_saved (GObject *asker, const GError *error)
{
  gboolean changed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                    { changed ? "overwrite" : NULL, _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  GtkWidget *page = GTK_WIDGET (asker);
  const char *failed = book_of (page) != NULL ? _ ("Could Not Save the Study") : _ ("Could Not Save the Game");

  if (error == NULL)
    dcb_recent_add (file_of (page));
  /* If the page has gone, the draft still has the game. */
  if (dcb_window_outlasted (page, error))
    return;
  if (error == NULL)
    dcb_window_toast (page, book_of (page) != NULL ? _ ("Study saved") : _ ("Game saved"));
  else if (dcb_error_is_lapse (error) && file_of (page) != NULL && dcb_file_has_lapsed (file_of (page)))
    dcb_ask_about_lapse (page, file_of (page), TRUE, on_answer);
  else
    dcb_ask (page, changed ? _ ("The File Has Changed") : failed, error->message, responses, on_answer);
}

static void
save_over (GtkWidget *page, GFile *file)
{
  dcb_open_file_save_as (dcb_page_get_open_file (DCB_PAGE (page)), file, G_OBJECT (page), on_saved);
}

void
dcb_page_save_game_as (DcbPage *page)
{
  const DcbBook *book = book_of (GTK_WIDGET (page));

  if (book != NULL)
    dcb_choose_file_to_save (GTK_WIDGET (page), _ ("Save Study"), dcb_book_display_title (book), DCB_BOOK_SUFFIX,
                             save_over);
  else
    dcb_choose_file_to_save (GTK_WIDGET (page), _ ("Save Game"), dcb_page_get_title (page), "dcbg", save_over);
}

void
dcb_page_save_game (DcbPage *page)
{
  DcbOpenFile *open = dcb_page_get_open_file (page);

  if (dcb_open_file_get_file (open) != NULL || dcb_open_file_is_saving (open))
    dcb_open_file_save (open, G_OBJECT (page), on_saved);
  else
    dcb_page_save_game_as (page);
}
