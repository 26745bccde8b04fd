/* Saving, exporting and copying in review. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-files.h"
#include "dcb-saver.h"
#include "dcb-task.h"
#include "dcb-window.h"

static void
on_saved (GtkWidget *page, GFile *file, const char *etag, GBytes *bytes)
{
  DcbReviewPage *self = DCB_REVIEW_PAGE (page);

  dcb_study_mark_saved (self->study, file, etag, bytes);
  dcb_review_keep (self);
  if (self->shown)
    dcb_review_refresh (self);
}

static void
ask_where (GtkWidget *page)
{
  dcb_review_save_as (DCB_REVIEW_PAGE (page));
}

static const DcbSaveHooks hooks = { on_saved, ask_where };

static void
save_over (GtkWidget *page, GFile *file)
{
  dcb_save_game (page, &hooks, file, NULL, dcb_game_write (DCB_REVIEW_PAGE (page)->study->game));
}

void
dcb_review_save_as (DcbReviewPage *self)
{
  dcb_choose_file_to_save (GTK_WIDGET (self), _ ("Save Game"), dcb_page_get_title (DCB_PAGE (self)), "dcbg", save_over);
}

void
dcb_review_save (DcbReviewPage *self)
{
  if (self->study->file != NULL)
    dcb_save_game (GTK_WIDGET (self), &hooks, self->study->file, self->study->etag, dcb_game_write (self->study->game));
  else
    dcb_review_save_as (self);
}

typedef struct
{
  DcbGame *game;
  const DcbExportFormat *format;
  DcbExportOptions options;
  GFile *file; /* NULL for the clipboard */
  GBytes *bytes;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  dcb_game_free (export->game);
  g_clear_object (&export->file);
  g_bytes_unref (export->bytes);
  g_free (export);
}

static gboolean
write_export (gpointer data, GCancellable *cancellable, GError **error)
{
  Export *export = data;

  export->bytes = dcb_export (export->game, export->format, &export->options, error);
  return export->bytes != NULL && (export->file == NULL || dcb_file_write (export->file, export->bytes, NULL, error));
}

static void
on_exported (GObject *window, gpointer data, const GError *error)
{
  Export *export = data;
  gboolean secret = !export->options.public && dcb_rules_have_cards (export->game->rules) &&
                    !g_str_equal (export->format->extension, ".dcbv");
  g_autofree char *text = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (window), _ ("Could Not Export the Game"), error->message);
  else if (export->file != NULL)
    dcb_window_toast (GTK_WIDGET (window), secret ? _ ("Exported, with the hands showing") : _ ("Exported"));
  else
    {
      text = g_strndup (g_bytes_get_data (export->bytes, NULL), g_bytes_get_size (export->bytes));
      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
      dcb_window_toast (GTK_WIDGET (window),
                        secret ? _ ("Move list copied, with the hands showing") : _ ("Move list copied"));
    }
}

static void
start_export (DcbReviewPage *self, const DcbExportFormat *format, GFile *file)
{
  const DcbStudy *study = self->study;
  Export *export = g_new0 (Export, 1);

  export->game = dcb_game_copy (study->game);
  export->format = format;
  export->options.node = dcb_game_node_at (export->game, dcb_game_node_index (study->game, study->cursor));
  /* A picture is of the position on show, so it never has a hand that the screen hides. */
  export->options.public = !study->hands_open || dcb_review_option (self, "public") ||
                           (format->one_position && self->view.eyes != DCB_EYES_ALL);
  g_set_object (&export->file, file);
  /* The window says how it went, even if the review has been left by then. */
  dcb_task_run (G_OBJECT (dcb_window_of (GTK_WIDGET (self))), NULL, write_export, on_exported, export, export_free);
}

/* An extension that the user has typed wins over the menu's choice. */
static void
export_to (GtkWidget *page, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const DcbExportFormat *typed = dcb_export_format_find (name, NULL);

  start_export (DCB_REVIEW_PAGE (page), typed != NULL ? typed : DCB_REVIEW_PAGE (page)->format, file);
}

void
dcb_review_export (DcbReviewPage *self, int format)
{
  self->format = &dcb_export_formats[format];
  dcb_choose_file_to_save (GTK_WIDGET (self), _ ("Export"), dcb_page_get_title (DCB_PAGE (self)),
                           self->format->extension + 1, export_to);
}

void
dcb_review_copy (DcbReviewPage *self)
{
  start_export (self, dcb_export_format_find (".txt", NULL), NULL);
}
