/* Games from files and the clipboard, on their way into a study. */
#include "dcb-book-parts.h"

#include <glib/gi18n.h>

#include "dcb-caveats.h"
#include "dcb-compat.h"
#include "dcb-loader.h"
#include "dcb-open-game-outside.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define GATHERED "dcb-gathered-files"
#define WAITING "dcb-intake"

enum
{
  MOST_TROUBLES = 8
};

typedef struct
{
  GPtrArray *files;
  GPtrArray *games;  /* of DcbGame */
  GPtrArray *hiding; /* those of them that have hidden cards */
  GString *troubles;
  int n_troubles;
  gboolean left_out; /* not every trouble is a mere warning */
} Intake;

static Intake *
intake_new (void)
{
  return g_memdup2 (&(Intake){ NULL, g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_game_free),
                               g_ptr_array_new (), g_string_new (NULL) },
                    sizeof (Intake));
}

static void
intake_free (gpointer data)
{
  Intake *intake = data;

  g_clear_pointer (&intake->files, g_ptr_array_unref);
  g_ptr_array_unref (intake->games);
  g_ptr_array_unref (intake->hiding);
  g_string_free (intake->troubles, TRUE);
  g_free (intake);
}

static void
gather (Intake *intake, DcbDocument *document)
{
  for (guint i = 0; i < document->games->len; i++)
    {
      DcbGame *game = g_steal_pointer (&document->games->pdata[i]);

      g_ptr_array_add (intake->games, game);
      if (document->book == NULL && dcb_game_has_secrets (game))
        g_ptr_array_add (intake->hiding, game);
    }
}

static void
add_chapters (GtkWidget *page, const char *response)
{
  Intake *intake = g_object_get_data (G_OBJECT (page), WAITING);
  g_autoptr (GError) error = NULL;
  guint count = intake->games->len;
  g_autofree char *added = g_strdup_printf (ngettext ("%u chapter added", "%u chapters added", count), count);

  for (guint i = 0; g_str_equal (response, "public") && i < count; i++)
    if (g_ptr_array_find (intake->hiding, intake->games->pdata[i], NULL))
      {
        g_autoptr (DcbGame) whole = intake->games->pdata[i];

        intake->games->pdata[i] = dcb_game_copy_public (whole);
      }
  if (count > 0 && !g_str_equal (response, "cancel"))
    {
      if (dcb_open_book_insert (DCB_BOOK_OF (page), G_MAXUINT, intake->games, &error))
        dcb_window_toast (page, added);
      else
        g_string_prepend (g_string_prepend (intake->troubles, "\n\n"), error->message);
    }
  if (intake->troubles->len > 0)
    dcb_tell (page,
              count == 0 || error != NULL ? _ ("Could Not Add to the Study")
              : intake->left_out          ? _ ("Some Games Were Not Added")
                                          : _ ("Check the New Chapters"),
              g_strstrip (intake->troubles->str));
  g_object_set_data (G_OBJECT (page), WAITING, NULL);
}

/* Takes the intake. */
static void
offer_chapters (GtkWidget *page, Intake *intake)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "public", _ ("_Keep Them Hidden"), ADW_RESPONSE_SUGGESTED },
                                    { "open", _ ("_Everyone Agrees"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };

  g_object_set_data_full (G_OBJECT (page), WAITING, intake, intake_free);
  if (intake->hiding->len == 0)
    add_chapters (page, "open");
  else
    dcb_ask (
        page, _ ("Open the Hands?"),
        _ ("A study shows every card of its games. An unfinished game joins it as the public saw it, unless its players agree."),
        responses, add_chapters);
}

static void
add_trouble (Intake *intake, const char *message, gboolean left_out)
{
  intake->left_out |= left_out;
  if (intake->n_troubles++ <= MOST_TROUBLES)
    g_string_append_printf (intake->troubles, "%s\n\n", intake->n_troubles > MOST_TROUBLES ? "…" : message);
}

static void
add_caveats (Intake *intake, const DcbDocument *document, const char *name)
{
  const GPtrArray *skipped = dcb_document_get_skipped (document);
  const char *doubt = dcb_document_get_doubt (document);
  g_autofree char *warning = doubt != NULL ? g_strdup_printf (_ ("%s: warning: %s"), name, doubt) : NULL;

  for (guint i = 0; i < skipped->len; i++)
    add_trouble (intake, skipped->pdata[i], TRUE);
  if (warning != NULL)
    add_trouble (intake, warning, FALSE);
}

static gboolean
read_files (gpointer data, GCancellable *cancellable, GError **error)
{
  Intake *intake = data;

  for (guint i = 0; i < intake->files->len && intake->games->len <= DCB_LIMIT_CHAPTERS; i++)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (DcbDocument) document = dcb_document_load (intake->files->pdata[i], NULL, &cause);
      g_autofree char *name = dcb_file_label (intake->files->pdata[i]);
      g_autofree char *no_game = g_strdup_printf (_ ("%s: it holds no game"), name);

      if (document == NULL || document->games->len == 0)
        add_trouble (intake, cause != NULL ? cause->message : no_game, TRUE);
      else
        {
          add_caveats (intake, document, name);
          gather (intake, document);
        }
    }
  return TRUE;
}

static void
on_files_read (GObject *page, gpointer intake, const GError *error)
{
  if (dcb_window_of (GTK_WIDGET (page)) != NULL)
    offer_chapters (GTK_WIDGET (page), intake);
  else
    intake_free (intake);
}

static void
read_gathered (gpointer data)
{
  g_autoptr (GObject) page = data;
  Intake *intake = intake_new ();

  intake->files = g_object_steal_data (page, GATHERED);
  dcb_task_run (page, NULL, read_files, on_files_read, intake, NULL);
}

void
dcb_book_take_file (GtkWidget *page, GFile *file)
{
  if (g_object_get_data (G_OBJECT (page), GATHERED) == NULL)
    {
      g_object_set_data (G_OBJECT (page), GATHERED, g_ptr_array_new_with_free_func (g_object_unref));
      g_idle_add_once (read_gathered, g_object_ref (page));
    }
  g_ptr_array_add (g_object_get_data (G_OBJECT (page), GATHERED), g_object_ref (file));
}

static void
on_pasted (GtkWidget *page, DcbDocument *document, GFile *file, const char *etag)
{
  Intake *intake = intake_new ();

  gather (intake, document);
  if (intake->games->len == 0)
    g_string_printf (intake->troubles, _ ("%s: it holds no game"), _ ("Clipboard"));
  offer_chapters (page, intake);
}

void
dcb_book_take_clipboard (DcbPage *page)
{
  dcb_load_clipboard (GTK_WIDGET (page), on_pasted);
}
