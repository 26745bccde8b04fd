/* Exporting a reviewed game, and copying and pasting its moves. */
#include "dcb-review-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-export.h"
#include "dcb-files.h"
#include "dcb-task.h"
#include "dcb-window.h"

struct _DcbShareButton
{
  DcbReviewPart parent_instance;
  GMenu *format_menu;
  const DcbExportFormat *format; /* while the file chooser is up */
};

G_DEFINE_FINAL_TYPE (DcbShareButton, dcb_share_button, DCB_TYPE_REVIEW_PART)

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
start_export (DcbShareButton *self, const DcbExportFormat *format, GFile *file)
{
  Export *export = g_new0 (Export, 1);

  export->format = format;
  export->options.public = dcb_page_get_option (DCB_PAGE_OF (self), "review.public");
  export->game = dcb_study_copy_to_share (DCB_STUDY_OF (self), format->one_position, &export->options.node,
                                          &export->options.public);
  g_set_object (&export->file, file);
  /* The window says how it went, even if the review has been left by then. */
  dcb_task_run (G_OBJECT (dcb_window_of (GTK_WIDGET (self))), NULL, write_export, on_exported, export, export_free);
}

/* An extension that the user has typed wins over the menu's choice. */
static void
export_to (GtkWidget *button, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const DcbExportFormat *typed = dcb_export_format_find (name, NULL);

  start_export (DCB_SHARE_BUTTON (button), typed != NULL ? typed : DCB_SHARE_BUTTON (button)->format, file);
}

static void
export_as (DcbShareButton *self, int format)
{
  self->format = &dcb_export_formats[format];
  dcb_choose_file_to_save (GTK_WIDGET (self), _ ("Export"), dcb_page_get_title (DCB_PAGE_OF (self)),
                           self->format->extension + 1, export_to);
}

static void
copy (DcbShareButton *self)
{
  start_export (self, dcb_export_format_find (".txt", NULL), NULL);
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbStudy *study = DCB_STUDY_OF (part);
  gboolean open = dcb_study_hands_are_open (study, NULL);

  if (!open)
    dcb_page_set_option (DCB_PAGE_OF (part), "review.public", TRUE);
  dcb_page_enable (DCB_PAGE_OF (part), "review.public", open && dcb_rules_have_cards (study->game->rules));
}

static const DcbAction actions[] = {
  { "review.export", NULL, G_CALLBACK (export_as), .kind = DCB_ACTION_NUMBERED },
  { "review.copy", "<Control>c", G_CALLBACK (copy) },
  { "review.public", NULL, NULL, FALSE, DCB_ACTION_SWITCH },
  { NULL },
};

static void
attach (DcbReviewPart *part, const DcbReview *review)
{
  dcb_page_add_shortcut (review->page, "<Control>v", "go.paste");
}

static void
dcb_share_button_class_init (DcbShareButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->actions = actions;
  part_class->attach = attach;
  part_class->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-share-button.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbShareButton, format_menu);
}

static void
dcb_share_button_init (DcbShareButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; dcb_export_formats[i].extension != NULL; i++)
    {
      /* Translators: a menu item; %s is a kind of file, such as “Web Page” */
      g_autofree char *label = g_strdup_printf (_ ("%s…"), _ (dcb_export_formats[i].label));
      g_autofree char *action = g_strdup_printf ("review.export(%d)", i);

      g_menu_append (self->format_menu, label, action);
    }
}
