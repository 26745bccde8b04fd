#include "dcb-export-progress.h"

#include "dcb-compat.h"

enum
{
  TICK = 100, /* milliseconds */
  TICKS_UNSEEN = 3,
  WHOLE = 1000
};

struct _DcbExportProgress
{
  AdwWindow parent_instance;
  GtkLabel *name;
  GtkProgressBar *bar;
  GtkWidget *window; /* the export's task keeps it alive */
  guint timer;
  int ticks;
  int done, stop; /* shared with the worker */
};

G_DEFINE_FINAL_TYPE (DcbExportProgress, dcb_export_progress, ADW_TYPE_WINDOW)

static void
note_progress (double done, gpointer self)
{
  g_atomic_int_set (&((DcbExportProgress *) self)->done, (int) (done * WHOLE));
}

static gboolean
on_tick (gpointer data)
{
  DcbExportProgress *self = data;

  gtk_progress_bar_set_fraction (self->bar, (double) g_atomic_int_get (&self->done) / WHOLE);
  if (++self->ticks == TICKS_UNSEEN && gtk_widget_get_visible (self->window))
    dcb_present_dialog (self->window, GTK_WINDOW (self));
  return G_SOURCE_CONTINUE;
}

/* It stays up until the worker has noticed. */
static gboolean
close_request (GtkWindow *window)
{
  g_atomic_int_set (&DCB_EXPORT_PROGRESS (window)->stop, TRUE);
  return GDK_EVENT_STOP;
}

DcbExportProgress *
dcb_export_progress_begin (GtkWidget *window, const char *name, DcbExportOptions *options)
{
  DcbExportProgress *self = g_object_new (DCB_TYPE_EXPORT_PROGRESS, NULL);

  gtk_label_set_text (self->name, name);
  self->window = window;
  self->timer = g_timeout_add (TICK, on_tick, self);
  options->stop = &self->stop;
  options->progress = note_progress;
  options->progress_data = self;
  return g_object_ref (self);
}

void
dcb_export_progress_finish (DcbExportProgress *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_window_destroy (GTK_WINDOW (self));
  g_object_unref (self);
}

static void
dcb_export_progress_class_init (DcbExportProgressClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = close_request;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/sharing/dcb-export-progress.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbExportProgress, name);
  gtk_widget_class_bind_template_child (widget_class, DcbExportProgress, bar);
}

static void
dcb_export_progress_init (DcbExportProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
