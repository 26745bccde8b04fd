#include "dcb-game-access.h"

#include <glib/gi18n.h>

#include "dcb-batch-bar.h"
#include "dcb-compat.h"
#include "dcb-compile.h"
#include "dcb-form.h"
#include "dcb-go.h"
#include "dcb-loader.h"
#include "dcb-open-game-outside.h"
#include "dcb-preferences.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define NODE "dcb-node-to-review"

typedef struct
{
  DcbListed listed;
  GPtrArray *entries;
} Listing;

static void
listing_free (gpointer data)
{
  g_ptr_array_unref (((Listing *) data)->entries);
  g_free (data);
}

static gboolean
list_games (gpointer listing, GCancellable *cancellable, GError **error)
{
  ((Listing *) listing)->entries = dcb_collection_list_scored (cancellable);
  return TRUE;
}

static void
on_listed (GObject *page, gpointer listing, const GError *error)
{
  ((Listing *) listing)->listed (DCB_PAGE (page), ((Listing *) listing)->entries);
}

void
dcb_list_games (DcbPage *page, GCancellable **listing, DcbListed listed)
{
  dcb_task_run (G_OBJECT (page), dcb_task_renew (listing), list_games, on_listed,
                g_memdup2 (&(Listing){ listed }, sizeof (Listing)), listing_free);
}

/* Opened as it was before a batch wrote it, the game could not be saved again. */
static gboolean
is_outdated (GFile *file, const char *etag)
{
  g_autofree char *now = NULL;

  g_bytes_unref (dcb_file_read (file, &now, NULL));
  return dcb_batch_is_writing (file) || g_strcmp0 (now, etag) != 0;
}

static void
review_loaded (GtkWidget *page, DcbDocument *document, GFile *file, const char *etag)
{
  int node = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (page), NODE));
  g_autoptr (DcbOpenGame) open = NULL;
  gboolean differs_from_file;

  if (document->games->len == 0)
    dcb_tell (page, _ ("Could Not Open the File"), _ ("It holds a variant, not a game."));
  else if (is_outdated (file, etag))
    dcb_load_document (page, file, review_loaded);
  else
    open = dcb_open_game_new (g_ptr_array_steal_index (document->games, 0), file, etag);
  if (open == NULL)
    return;
  differs_from_file = dcb_open_file_is_unsaved (DCB_OPEN_FILE (open));
  if (node >= 0)
    dcb_open_game_review_from (open, node);
  dcb_go_with_open_game (page, "go.review", open);
  if (differs_from_file)
    dcb_window_toast (page, _ ("Continuing with your unsaved changes"));
}

void
dcb_review_collected (DcbPage *page, GFile *file, int node)
{
  g_object_set_data (G_OBJECT (page), NODE, GINT_TO_POINTER (node));
  dcb_load_document (GTK_WIDGET (page), file, review_loaded);
}

typedef struct
{
  DcbPlayerRecord *record;
  int kind;
  const char *action;
  char *title;
  GStrv solved;
  DcbBook *book;
} Practice;

static void
practice_free (gpointer data)
{
  Practice *practice = data;

  dcb_player_record_free (practice->record);
  g_free (practice->title);
  g_strfreev (practice->solved);
  g_clear_pointer (&practice->book, dcb_book_free);
  g_free (practice);
}

static gboolean
compile_practice (gpointer data, GCancellable *cancellable, GError **error)
{
  Practice *practice = data;

  practice->book = dcb_compile_practice (practice->record, practice->kind, practice->title,
                                         (const char *const *) practice->solved, error);
  return practice->book != NULL;
}

static void
on_compiled (GObject *page, gpointer data, const GError *error)
{
  Practice *practice = data;

  if (!dcb_page_is_shown (DCB_PAGE (page)))
    return;
  if (error != NULL)
    dcb_window_toast (GTK_WIDGET (page), error->message);
  else
    dcb_go_with_book (GTK_WIDGET (page), practice->action, g_steal_pointer (&practice->book), NULL, NULL);
}

void
dcb_practise (DcbPage *page, DcbPlayerRecord *record, int kind, const char *name, const char *action)
{
  Practice practice = { record, kind, action, .solved = g_settings_get_strv (dcb_preferences (), "solved") };

  practice.title = kind == DCB_ANY_KIND ? g_strdup_printf (_ ("%s’s Mistakes"), name)
                                        : g_strjoin (" · ", name, _ (dcb_error_kinds[kind].name), NULL);
  dcb_task_run (G_OBJECT (page), NULL, compile_practice, on_compiled, g_memdup2 (&practice, sizeof practice),
                practice_free);
}

typedef struct
{
  DcbPage *page;
  GPtrArray *files;
  GtkSwitch *again; /* may be NULL */
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->page);
  g_ptr_array_unref (request->files);
  g_free (request);
}

static gboolean
analyse (gpointer data, GError **error)
{
  const Request *request = data;
  DcbAnalysisOptions options = { .doublings = dcb_preferences_analysis_doublings (),
                                 .open_hands = g_settings_get_boolean (dcb_preferences (), "analysis-open-hands") };

  dcb_batch_watch (
      request->page,
      dcb_batch_analyse (request->files, options, request->again != NULL && gtk_switch_get_active (request->again)),
      NULL);
  return TRUE;
}

void
dcb_ask_to_analyse (DcbPage *page, GPtrArray *files, gboolean some_done)
{
  const char *efforts[] = { C_ ("effort", "Quick"), C_ ("effort", "Usual"), C_ ("effort", "Deep"), NULL };
  g_autofree char *title = g_strdup_printf (ngettext ("Analyse %u Game", "Analyse %u Games", files->len), files->len);
  Request *request;
  DcbForm *form;

  if (dcb_batch_is_running (DCB_BATCH_ANALYSE))
    {
      dcb_window_toast (GTK_WIDGET (page), _ ("Other games are being analysed. Wait for them, or stop that first."));
      return;
    }
  request =
      g_memdup2 (&(Request){ g_object_ref (page), g_ptr_array_new_with_free_func (g_object_unref) }, sizeof (Request));
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (request->files, g_object_ref (files->pdata[i]));
  form =
      dcb_form_new (title,
                    _ ("You can go on working meanwhile. At the usual effort a Standard game takes some seconds, and a "
                       "Classic one about half a minute."),
                    _ ("Analyse"), analyse, request, request_free);
  g_settings_bind (dcb_preferences (), "analysis-effort",
                   dcb_form_add (form, _ ("Effort"), GTK_WIDGET (dcb_form_new_choice (gtk_string_list_new (efforts)))),
                   "selected", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (dcb_preferences (), "analysis-open-hands",
                   dcb_form_add (form, _ ("Judge with Open Hands Too"), gtk_switch_new ()), "active",
                   G_SETTINGS_BIND_DEFAULT);
  if (some_done)
    request->again = GTK_SWITCH (dcb_form_add (form, _ ("Include Games That Are Analysed Already"), gtk_switch_new ()));
  dcb_present_dialog (GTK_WIDGET (page), GTK_WINDOW (form));
}
