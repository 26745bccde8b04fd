#include "dcb-batch-row.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-text-view.h"
#include "dcb-widgets.h"

enum
{
  MOST_LISTED = 1000
};

struct _DcbBatchRow
{
  GtkGrid parent_instance;
  GtkLabel *news;
  GtkProgressBar *progress;
  GtkWidget *stop, *report;
  DcbBatch *batch;
};

G_DEFINE_FINAL_TYPE (DcbBatchRow, dcb_batch_row, GTK_TYPE_GRID)

static guint dismissed_signal;

static void
stop (DcbBatchRow *self)
{
  dcb_batch_stop (self->batch);
}

static void
dismiss (DcbBatchRow *self)
{
  g_signal_emit (self, dismissed_signal, 0);
}

static void
list_messages (GString *text, const GPtrArray *messages)
{
  for (guint i = 0; i < MIN (messages->len, MOST_LISTED); i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", (const char *) messages->pdata[i]);
  if (messages->len > MOST_LISTED)
    g_string_append (text, "\n…");
}

static void
show_skipped (DcbBatchRow *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *title = self->batch->skipped->len > 0 ? _ ("What Was Skipped") : _ ("Warnings");
  GtkWidget *view = g_object_new (DCB_TYPE_TEXT_VIEW, "editable", FALSE, "pixels-above-lines", 10, "left-margin", 14,
                                  "right-margin", 14, "bottom-margin", 10, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  list_messages (text, self->batch->warnings);
  list_messages (text, self->batch->skipped);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text->str, -1);
  dcb_widget_set_label (view, title);
  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "child", view, NULL));
  dcb_present_dialog (GTK_WIDGET (self),
                      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", content, "default-width",
                                    MIN (gtk_widget_get_width (GTK_WIDGET (self)), 620), "default-height", 360, NULL));
}

void
dcb_batch_row_refresh (DcbBatchRow *self)
{
  g_autofree char *news = dcb_batch_describe (self->batch);
  double fraction = dcb_batch_fraction (self->batch);
  gboolean ended = self->batch->ended;

  if (!g_str_equal (news, gtk_label_get_text (self->news)))
    gtk_label_set_text (self->news, news);
  /* Even the same fraction would have the window laid out and painted again. */
  if (fraction != gtk_progress_bar_get_fraction (self->progress))
    gtk_progress_bar_set_fraction (self->progress, fraction);
  if (ended && self->batch->skipped->len == 0)
    gtk_button_set_label (GTK_BUTTON (gtk_widget_get_first_child (self->report)), _ ("Show Warnings"));
  gtk_widget_set_visible (self->report, ended);
  if (ended && gtk_widget_is_focus (self->stop))
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->report));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), !ended);
  gtk_widget_set_visible (self->stop, !ended);
}

GtkWidget *
dcb_batch_row_new (DcbBatch *batch)
{
  DcbBatchRow *self = g_object_new (DCB_TYPE_BATCH_ROW, NULL);

  self->batch = g_object_ref (batch);
  dcb_batch_row_refresh (self);
  return GTK_WIDGET (self);
}

DcbBatch *
dcb_batch_row_get_batch (DcbBatchRow *self)
{
  return self->batch;
}

static void
dcb_batch_row_finalize (GObject *object)
{
  g_object_unref (DCB_BATCH_ROW (object)->batch);
  G_OBJECT_CLASS (dcb_batch_row_parent_class)->finalize (object);
}

static void
dcb_batch_row_class_init (DcbBatchRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_batch_row_finalize;
  dismissed_signal =
      g_signal_new ("dismissed", DCB_TYPE_BATCH_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/collection/dcb-batch-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbBatchRow, news);
  gtk_widget_class_bind_template_child (widget_class, DcbBatchRow, progress);
  gtk_widget_class_bind_template_child (widget_class, DcbBatchRow, stop);
  gtk_widget_class_bind_template_child (widget_class, DcbBatchRow, report);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, show_skipped);
}

static void
dcb_batch_row_init (DcbBatchRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
