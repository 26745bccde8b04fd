#include "dcb-search-paste.h"

#include "dcb-import.h"

#define ACTION "dcb-game-action"

enum
{
  LONGEST_SEARCH = 100
};

/* By its look and not by reading it, so that a damaged move list gets its error. */
static gboolean
could_be_a_game (const char *text)
{
  return g_utf8_strlen (text, -1) > LONGEST_SEARCH || strpbrk (text, "\r\n") != NULL || dcb_is_golem (text) ||
         g_regex_match_simple ("^<(\\?xml|game)|\\b[a-z]\\d+-[a-z]\\d+\\b", text, G_REGEX_CASELESS, 0);
}

static void
type_in (GtkEditable *field, const char *text)
{
  int position;

  gtk_editable_delete_selection (field);
  position = gtk_editable_get_position (field);
  gtk_editable_insert_text (field, text, -1, &position);
  gtk_editable_set_position (field, position);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) field = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (field))
    return;
  if (text == NULL || could_be_a_game (g_strstrip (text)))
    gtk_widget_activate_action (field, g_object_get_data (G_OBJECT (field), ACTION), NULL);
  else
    type_in (GTK_EDITABLE (field), text);
}

static void
on_paste (GtkWidget *field)
{
  g_signal_stop_emission_by_name (field, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (field), NULL, on_clipboard_read, g_object_ref (field));
}

void
dcb_search_divert_games (GtkEditable *search, const char *action)
{
  GtkEditable *field = gtk_editable_get_delegate (search);

  g_object_set_data_full (G_OBJECT (field), ACTION, g_strdup (action), g_free);
  g_signal_connect (field, "paste-clipboard", G_CALLBACK (on_paste), NULL);
}
