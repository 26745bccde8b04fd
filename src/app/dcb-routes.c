#include "dcb-routes.h"

#include <glib/gi18n.h>

#include "dcb-collection-page.h"
#include "dcb-compat.h"
#include "dcb-editor-page.h"
#include "dcb-files.h"
#include "dcb-game-forms.h"
#include "dcb-learn-page.h"
#include "dcb-library-page.h"
#include "dcb-loader.h"
#include "dcb-new-game-page.h"
#include "dcb-play-page.h"
#include "dcb-preferences.h"
#include "dcb-review-page.h"
#include "dcb-seating.h"
#include "dcb-window.h"

enum
{
  MOST_RECENT_FILES = 6
};

static void
show_loaded (GtkWidget *from, DcbDocument *document, GFile *file, const char *etag)
{
  if (document->games->len == 0)
    dcb_route_new_game (from, document->variant);
  else if (document->games->len > 1)
    dcb_route_collection (from, document->games);
  else
    {
      DcbGame *game = g_ptr_array_steal_index (document->games, 0);

      if (file != NULL)
        dcb_route_remember (file);
      if (file == NULL || !document->native)
        dcb_route_review (from, game, NULL, NULL);
      else if (dcb_game_is_over (game))
        dcb_route_review (from, game, file, etag);
      else
        dcb_route_play (from, game, file, etag);
    }
}

void
dcb_route_file (GtkWidget *from, GFile *file)
{
  dcb_load_document (GTK_WIDGET (dcb_window_of (from)), file, show_loaded);
}

void
dcb_route_clipboard (GtkWidget *page)
{
  dcb_load_clipboard (page, show_loaded);
}

void
dcb_route_remember (GFile *file)
{
  g_auto (GStrv) old = g_settings_get_strv (dcb_preferences (), "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *recent[MOST_RECENT_FILES + 1] = { uri };
  int count = 1;

  for (char **other = old; *other != NULL && count < MOST_RECENT_FILES; other++)
    if (!g_str_equal (*other, uri))
      recent[count++] = *other;
  g_settings_set_strv (dcb_preferences (), "recent-files", recent);
}

void
dcb_route_draft (GtkWidget *from, DcbDraft *draft)
{
  g_autoptr (GError) error = NULL;
  static DcbPage *(*const resume[DCB_DRAFT_KINDS]) (DcbDraft *, GError **) = {
    [DCB_DRAFT_GAME] = dcb_play_page_resume,
    [DCB_DRAFT_STUDY] = dcb_review_page_resume,
    [DCB_DRAFT_VARIANT] = dcb_editor_page_resume,
  };
  DcbPage *page = resume[dcb_draft_get_kind (draft)](draft, &error);

  if (page != NULL)
    dcb_window_push (from, page);
  else
    {
      dcb_draft_close (draft);
      dcb_tell (from, _ ("Could Not Continue"), error->message);
    }
}

void
dcb_route_new_game (GtkWidget *from, const DcbVariant *variant)
{
  if (DCB_IS_NEW_GAME_PAGE (dcb_window_get_page (dcb_window_of (from))))
    dcb_window_replace (from, dcb_new_game_page_new (variant));
  else
    dcb_window_push (from, dcb_new_game_page_new (variant));
}

void
dcb_route_play_rules (GtkWidget *from, const DcbRules *rules)
{
  dcb_route_play (from, dcb_seating_deal (rules), NULL, NULL);
}

void
dcb_route_play (GtkWidget *from, DcbGame *game, GFile *file, const char *etag)
{
  if (dcb_match_can_play (game))
    dcb_window_push (from, dcb_play_page_new (game, file, etag));
  else
    dcb_route_review (from, game, file, etag);
}

void
dcb_route_review (GtkWidget *from, DcbGame *game, GFile *file, const char *etag)
{
  dcb_window_push (from, dcb_review_page_new (dcb_study_new (game, file, etag)));
}

void
dcb_route_collection (GtkWidget *from, GPtrArray *games)
{
  dcb_window_push (from, dcb_collection_page_new (games));
}

void
dcb_route_record_game (GtkWidget *from)
{
  dcb_form_record (GTK_WIDGET (dcb_window_get_page (dcb_window_of (from))));
}

void
dcb_route_library (GtkWidget *from)
{
  dcb_window_push (from, g_object_new (DCB_TYPE_LIBRARY_PAGE, NULL));
}

void
dcb_route_learn (GtkWidget *from)
{
  dcb_window_push (from, g_object_new (DCB_TYPE_LEARN_PAGE, NULL));
}
