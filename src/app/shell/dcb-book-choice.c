#include "dcb-book-choice.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-draft-index.h"
#include "dcb-go.h"
#include "dcb-loader.h"
#include "dcb-preferences.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define PLACES "dcb-book-places"
#define IN_A_STUDY "dcb-in-a-study"
#define WAITING "dcb-games-for-book"

typedef enum
{
  OTHER,
  DRAFT, /* or an open study, which has a draft's id */
  RECENT,
  NEW,
  ANY_FILE,
} PlaceKind;

typedef struct
{
  PlaceKind kind;
  char *name; /* an id or an address */
} Place;

static char *last_added_to; /* a study's id */

static void
place_clear (gpointer place)
{
  g_free (((Place *) place)->name);
}

static GArray *
places_of (GtkDropDown *choice)
{
  return g_object_get_data (G_OBJECT (choice), PLACES);
}

/* After the others of its kind. */
static void
offer (GtkDropDown *choice, PlaceKind kind, const char *name, const char *label)
{
  GArray *places = places_of (choice);
  guint at = 0;

  while (at < places->len && g_array_index (places, Place, at).kind <= kind)
    at++;
  g_array_insert_vals (places, at, &(Place){ kind, g_strdup (name) }, 1);
  gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (choice)), at, 0, (const char *[]){ label, NULL });
}

static gboolean
list_drafts (gpointer data, GCancellable *cancellable, GError **error)
{
  *(GPtrArray **) data = dcb_draft_index ();
  return TRUE;
}

static void
drafts_free (gpointer data)
{
  g_ptr_array_unref (*(GPtrArray **) data);
  g_free (data);
}

/* Whoever has added to a study is likely to be gathering more for it. */
static void
choose_last_added_to (GtkDropDown *choice)
{
  const GArray *places = places_of (choice);

  for (guint i = 0; last_added_to != NULL && i < places->len; i++)
    if (g_strcmp0 (g_array_index (places, Place, i).name, last_added_to) == 0)
      gtk_drop_down_set_selected (choice, i);
}

/* The latest is the likeliest, as long as nothing but a new study was on offer. */
static void
on_drafts_listed (GObject *owner, gpointer data, const GError *error)
{
  GtkDropDown *choice = GTK_DROP_DOWN (owner);
  GPtrArray *drafts = *(GPtrArray **) data;
  gboolean had_none = g_array_index (places_of (choice), Place, 0).kind == NEW;

  for (guint i = 0; i < drafts->len; i++)
    {
      const DcbDraftEntry *entry = drafts->pdata[i];
      g_autofree char *label = g_strjoin (" · ", entry->title != NULL ? entry->title : "", entry->summary, NULL);

      if (entry->kind == DCB_DRAFT_BOOK)
        offer (choice, DRAFT, entry->id, label);
    }
  if (had_none)
    gtk_drop_down_set_selected (choice, 0);
  if (g_object_get_data (owner, IN_A_STUDY) == NULL)
    choose_last_added_to (choice);
}

static void
offer_recent (GtkDropDown *choice)
{
  g_auto (GStrv) recent = g_settings_get_strv (dcb_preferences (), "recent-files");

  for (char **uri = recent; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *path = g_file_get_parse_name (file);
      g_autofree char *name = g_path_get_basename (path);

      if (g_str_has_suffix (name, "." DCB_BOOK_SUFFIX))
        offer (choice, RECENT, *uri, name);
    }
}

static DcbOpenFile *
whole_of (DcbPage *page)
{
  return dcb_page_get_open_file (page) != NULL ? dcb_open_file_get_whole (dcb_page_get_open_file (page)) : NULL;
}

GtkDropDown *
dcb_book_choice_add (DcbForm *form, DcbPage *page, const char *label, const char *other)
{
  GtkDropDown *choice = dcb_form_new_choice (gtk_string_list_new (NULL));
  g_autoptr (GPtrArray) open = dcb_open_file_list (DCB_TYPE_OPEN_BOOK);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));
  guint own = 0;
  gboolean in_a_study = g_ptr_array_find (open, whole_of (page), &own);

  g_array_set_clear_func (places, place_clear);
  g_object_set_data_full (G_OBJECT (choice), PLACES, places, (GDestroyNotify) g_array_unref);
  if (other != NULL)
    offer (choice, OTHER, NULL, other);
  for (guint i = 0; i < open->len; i++)
    offer (choice, DRAFT, dcb_open_file_get_id (open->pdata[i]),
           dcb_book_display_title (dcb_open_book_get_book (open->pdata[i])));
  offer_recent (choice);
  offer (choice, NEW, NULL, _ ("A New Study"));
  offer (choice, ANY_FILE, NULL, _ ("Another Study…"));
  gtk_drop_down_set_selected (choice, in_a_study ? own + (other != NULL) : 0);
  g_object_set_data (G_OBJECT (choice), IN_A_STUDY, GINT_TO_POINTER (in_a_study));
  dcb_form_add (form, label, GTK_WIDGET (choice));
  dcb_task_run (G_OBJECT (choice), NULL, list_drafts, on_drafts_listed, g_new0 (GPtrArray *, 1), drafts_free);
  return choice;
}

static const Place *
chosen_place (GtkDropDown *choice)
{
  return &g_array_index (places_of (choice), Place, gtk_drop_down_get_selected (choice));
}

gboolean
dcb_book_choice_is_other (GtkDropDown *choice)
{
  return chosen_place (choice)->kind == OTHER;
}

static void
tell_failure (GtkWidget *page, const char *cause)
{
  dcb_tell (page, _ ("Could Not Add to the Study"), cause);
}

/* A study that is new is shown, to be named. The user may well have more for any other, and so stays. */
static void
add_waiting (GtkWidget *page, DcbOpenBook *book, gboolean is_new)
{
  g_autoptr (GPtrArray) games = g_object_steal_data (G_OBJECT (page), WAITING);
  DcbOpenFile *open = DCB_OPEN_FILE (book);
  g_autoptr (GError) error = NULL;
  g_autofree char *added = g_strdup_printf (_ ("Added to “%s”, which is not saved yet"),
                                            dcb_book_display_title (dcb_open_book_get_book (book)));
  AdwToast *toast = NULL;

  g_free (last_added_to);
  last_added_to = g_strdup (dcb_open_file_get_id (open));
  dcb_open_file_hold (open);
  if (!dcb_open_book_insert (book, G_MAXUINT, games, &error) || !dcb_open_file_flush (open, &error))
    tell_failure (page, error->message);
  else if (is_new)
    dcb_go_with_open_file (page, "go.study", open);
  else
    toast = dcb_window_toast (page, added);
  if (toast != NULL)
    {
      adw_toast_set_button_label (toast, _ ("_Show"));
      adw_toast_set_action_target (toast, "(i^ay)", DCB_DRAFT_BOOK, dcb_open_file_get_id (open));
      adw_toast_set_action_name (toast, "go.draft");
    }
  dcb_open_file_release (open);
}

static void
on_loaded (GtkWidget *page, DcbDocument *document, GFile *file, const char *etag)
{
  g_autoptr (DcbOpenBook) book = NULL;

  if (document->book == NULL)
    {
      tell_failure (page, _ ("That file is not a study."));
      return;
    }
  book = dcb_open_book_new (dcb_document_steal_book (document), document->native ? file : NULL,
                            document->native ? etag : NULL);
  add_waiting (page, book, FALSE);
}

static void
load (GtkWidget *page, GFile *file)
{
  dcb_load_document (page, file, on_loaded);
}

void
dcb_book_choice_send (GtkDropDown *choice, DcbPage *page, GPtrArray *games)
{
  const Place *place = chosen_place (choice);
  g_autoptr (DcbDraft) draft = place->kind == DRAFT ? dcb_draft_named (DCB_DRAFT_BOOK, place->name) : NULL;
  g_autoptr (GFile) file = place->kind == RECENT ? g_file_new_for_uri (place->name) : NULL;
  g_autoptr (DcbOpenBook) book = NULL;
  g_autoptr (GError) error = NULL;

  g_object_set_data_full (G_OBJECT (page), WAITING, g_ptr_array_ref (games), (GDestroyNotify) g_ptr_array_unref);
  if (place->kind == ANY_FILE)
    dcb_choose_file_to_open (GTK_WIDGET (page), _ ("Add to a Study"), _ ("Studies"), DCB_BOOK_SUFFIX, load);
  else if (file != NULL)
    load (GTK_WIDGET (page), file);
  else
    book = draft != NULL ? dcb_open_book_resume (draft, &error) : dcb_open_book_new (dcb_book_new (NULL), NULL, NULL);
  if (error != NULL)
    tell_failure (GTK_WIDGET (page), error->message);
  else if (book != NULL)
    add_waiting (GTK_WIDGET (page), book, draft == NULL);
}

typedef struct
{
  DcbPage *page;
  GPtrArray *games;
  GtkDropDown *choice;
} Question;

static gboolean
add_to_chosen (gpointer data, GError **error)
{
  Question *question = data;

  dcb_book_choice_send (question->choice, question->page, question->games);
  return TRUE;
}

static void
question_free (gpointer data)
{
  Question *question = data;

  g_object_unref (question->page);
  g_ptr_array_unref (question->games);
  g_free (question);
}

DcbOpenBook *
dcb_page_get_waiting_study (DcbPage *page)
{
  GtkWidget *below = gtk_widget_get_prev_sibling (GTK_WIDGET (page));
  DcbOpenFile *open = below != NULL && whole_of (page) == NULL ? dcb_page_get_open_file (DCB_PAGE (below)) : NULL;

  return DCB_IS_OPEN_BOOK (open) ? DCB_OPEN_BOOK (open) : NULL;
}

static void
ask (DcbPage *page, GPtrArray *games)
{
  Question *question = g_memdup2 (&(Question){ g_object_ref (page), g_ptr_array_ref (games) }, sizeof (Question));
  const char *explanation =
      whole_of (page) != NULL
          ? _ ("A copy of the whole game becomes a chapter of the study. To begin at the position on show, first choose “Start from This Position”.")
          : _ ("A study keeps copies of games, positions and puzzles as the chapters of one file.");
  DcbForm *form = dcb_form_new (_ ("Add to a Study"), explanation, _ ("_Add"), add_to_chosen, question, question_free);

  question->choice = dcb_book_choice_add (form, page, _ ("Study"), NULL);
  dcb_present_dialog (GTK_WIDGET (page), GTK_WINDOW (form));
}

void
dcb_ask_for_study (DcbPage *page, GPtrArray *games)
{
  DcbOpenBook *waiting = dcb_page_get_waiting_study (page);
  g_autoptr (GError) error = NULL;

  if (waiting == NULL)
    ask (page, games);
  else if (dcb_open_book_insert (waiting, G_MAXUINT, games, &error))
    dcb_window_pop (dcb_window_of (GTK_WIDGET (page)));
  else
    tell_failure (GTK_WIDGET (page), error->message);
}
