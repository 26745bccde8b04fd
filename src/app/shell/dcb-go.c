#include "dcb-go.h"

#include <glib/gi18n.h>

#include "dcb-files.h"
#include "dcb-window.h"

static void
go (GtkWidget *from, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (dcb_window_of (from)), action, parameter);
}

void
dcb_go_to_file (GtkWidget *from, GFile *file)
{
  go (from, "go.file", g_variant_new_take_string (g_file_get_uri (file)));
}

void
dcb_go_to_draft (GtkWidget *from, DcbDraft *draft)
{
  go (from, "go.draft", g_variant_new ("(i^ay)", dcb_draft_get_kind (draft), dcb_draft_get_id (draft)));
}

void
dcb_go_with_variant (GtkWidget *from, const char *action, const DcbVariant *variant)
{
  g_autoptr (GBytes) file = dcb_variant_write (variant);

  go (from, action, g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, file, TRUE));
}

void
dcb_go_for_position (GtkWidget *page, DcbPositionTaken taken)
{
  g_object_set_data_full (G_OBJECT (page), "position-taker", g_memdup2 (&taken, sizeof taken), g_free);
  go (page, "go.position-for", NULL);
}

DcbPositionTaken
dcb_go_get_position_taker (GtkWidget *page)
{
  return *(DcbPositionTaken *) g_object_get_data (G_OBJECT (page), "position-taker");
}

/* Holding it is what lets the action find it by its id. */
void
dcb_go_with_open_file (GtkWidget *from, const char *action, DcbOpenFile *open)
{
  dcb_open_file_hold (open);
  go (from, action, g_variant_new_bytestring (dcb_open_file_get_id (open)));
  dcb_open_file_release (open);
}

void
dcb_go_with_open_game (GtkWidget *from, const char *action, DcbOpenGame *open)
{
  dcb_go_with_open_file (from, action, DCB_OPEN_FILE (open));
}

static void
go_with_opened (GtkWidget *from, const char *action, DcbOpenFile *open)
{
  gboolean differs_from_file = dcb_open_file_is_unsaved (open);
  DcbWindow *window = dcb_window_of (from);

  dcb_go_with_open_file (from, action, open);
  if (differs_from_file)
    dcb_window_toast (GTK_WIDGET (window), _ ("Continuing with your unsaved changes"));
}

void
dcb_go_with_book (GtkWidget *from, const char *action, DcbBook *book, GFile *file, const char *etag)
{
  g_autoptr (DcbOpenBook) open = dcb_open_book_new (book, file, etag);

  go_with_opened (from, action, DCB_OPEN_FILE (open));
}

void
dcb_go_with_game (GtkWidget *from, const char *action, DcbGame *game, GFile *file, const char *etag)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (game, file, etag);

  go_with_opened (from, action, DCB_OPEN_FILE (open));
}
