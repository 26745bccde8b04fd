#include "dcb-sharing.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-error.h"
#include "dcb-export-form.h"
#include "dcb-export-progress.h"
#include "dcb-files.h"
#include "dcb-task.h"
#include "dcb-window.h"

/* While the form or the file chooser is up, the widget that asked holds the export under this key. */
#define PENDING "dcb-pending-export"

typedef struct
{
  char *name;
  DcbGameToShare copy; /* these two, or the study */
  DcbGame *game;
  DcbBook *book;
  DcbExportChoice choice;
  GFile *file; /* NULL for the clipboard */
  GBytes *bytes;
  DcbExportProgress *progress;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_free (export->name);
  g_clear_pointer (&export->game, dcb_game_free);
  g_clear_pointer (&export->book, dcb_book_free);
  g_clear_object (&export->file);
  g_bytes_unref (export->bytes);
  g_free (export);
}

static gboolean
has_cards (const Export *export)
{
  for (guint i = 0; export->book != NULL && i < export->book->chapters->len; i++)
    if (dcb_rules_have_cards (((DcbGame *) export->book->chapters->pdata[i])->rules))
      return TRUE;
  return export->game != NULL && dcb_rules_have_cards (export->game->rules);
}

static gboolean
write_export (gpointer data, GCancellable *cancellable, GError **error)
{
  Export *export = data;
  const DcbExportChoice *choice = &export->choice;

  export->bytes = export->book != NULL ? dcb_export_book (export->book, choice->format, &choice->options, error)
                                       : dcb_export (export->game, choice->format, &choice->options, error);
  return export->bytes != NULL && (export->file == NULL || dcb_file_write (export->file, export->bytes, NULL, error));
}

static void
on_exported (GObject *owner, gpointer data, const GError *error)
{
  GtkWidget *window = GTK_WIDGET (owner);
  Export *export = data;
  const DcbExportChoice *choice = &export->choice;
  gboolean secret = !choice->options.public && !choice->options.worksheet && has_cards (export) &&
                    !g_str_equal (choice->format->extension, ".dcbv");
  g_autofree char *text = NULL;

  dcb_export_progress_finish (export->progress);
  if (!gtk_widget_get_visible (window))
    return;
  if (g_error_matches (error, DCB_ERROR, DCB_ERROR_STOPPED))
    dcb_window_toast (window, error->message);
  else if (error != NULL)
    dcb_tell (window, export->book != NULL ? _ ("Could Not Export the Games") : _ ("Could Not Export the Game"),
              error->message);
  else if (export->file != NULL)
    {
      g_autofree char *name = dcb_file_short_label (export->file);

      text = g_strdup_printf (secret ? _ ("Exported with the hands showing: “%s”") : _ ("Exported “%s”"), name);
      dcb_window_toast (window, text);
    }
  else
    {
      text = g_strndup (g_bytes_get_data (export->bytes, NULL), g_bytes_get_size (export->bytes));
      gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
      dcb_window_toast (window, secret ? _ ("Move list copied, with the hands showing") : _ ("Move list copied"));
    }
}

/* The window says how it went, even if the page has been left by then. Takes the export. */
static void
start (GtkWidget *parent, Export *export)
{
  GtkWidget *window = GTK_WIDGET (dcb_window_of (parent));
  g_autofree char *name =
      export->file != NULL ? dcb_file_short_label (export->file) : g_strdup (_ (export->choice.format->label));

  export->progress = dcb_export_progress_begin (window, name, &export->choice.options);
  dcb_task_run (G_OBJECT (window), NULL, write_export, on_exported, export, export_free);
}

/* An extension that the user has typed wins over the one that was chosen. */
static void
on_file_chosen (GtkWidget *parent, GFile *file)
{
  Export *export = g_object_steal_data (G_OBJECT (parent), PENDING);
  g_autofree char *name = g_file_get_basename (file);
  const DcbExportFormat *typed = dcb_export_format_find (name, NULL);
  DcbExportOptions *options = &export->choice.options;
  DcbExportOptions shown = { 0 };

  if (typed != NULL && typed != export->choice.format)
    {
      export->choice.format = typed;
      options->worksheet = FALSE;
    }
  if (export->copy != NULL)
    {
      export->game = export->copy (parent, export->choice.format->one_position, &shown);
      options->node = shown.node;
      options->public = shown.public;
    }
  export->file = g_object_ref (file);
  start (parent, export);
}

static void
on_options_chosen (GtkWidget *parent, const DcbExportChoice *choice)
{
  Export *export = g_object_get_data (G_OBJECT (parent), PENDING);

  export->choice = *choice;
  dcb_choose_file_to_save (parent, _ ("Export"), export->name, choice->format->extension + 1, on_file_chosen);
}

static void
hold (GtkWidget *parent, Export export)
{
  g_object_set_data_full (G_OBJECT (parent), PENDING, g_memdup2 (&export, sizeof export), export_free);
}

void
dcb_share_game (GtkWidget *parent, const char *name, const DcbExportFormat *format, DcbGameToShare copy)
{
  DcbExportChoice choice = { format };
  g_autoptr (DcbGame) game = copy (parent, format->one_position, &choice.options);

  hold (parent, (Export){ g_strdup (name), copy });
  dcb_export_form_ask_for_game (parent, game, &choice, on_options_chosen);
}

void
dcb_share_move_list (GtkWidget *parent, DcbGameToShare copy)
{
  Export *export = g_new0 (Export, 1);

  export->choice.format = dcb_export_format_find (".txt", NULL);
  export->game = copy (parent, FALSE, &export->choice.options);
  start (parent, export);
}

void
dcb_share_book (GtkWidget *parent, DcbBook *book, gboolean worksheet)
{
  hold (parent, (Export){ g_strdup (dcb_book_display_title (book)), .book = book });
  dcb_export_form_ask_for_book (parent, book, worksheet, on_options_chosen);
}
