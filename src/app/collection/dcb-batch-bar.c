#include "dcb-batch-bar.h"

#include <glib/gi18n.h>

#include "dcb-batch-row.h"
#include "dcb-window.h"

enum
{
  TICK_MS = 200,
  NEWS_INTERVAL = 2 * G_USEC_PER_SEC /* a page reads its games again no more often than this */
};

struct _DcbBatchBar
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (DcbBatchBar, dcb_batch_bar, GTK_TYPE_BOX)

/* A batch that is running, or whose report has not been dismissed. */
typedef struct
{
  DcbBatch *batch;
  DcbPage *page; /* weak */
  const DcbBatchSequel *sequel;
  guint timer;
  int told_done;
  gint64 told_at;
} Watch;

static guint changed_signal;
static GList *watches;
static GList *bars; /* that are mapped */

static Watch *
watch_of (DcbBatch *batch)
{
  for (GList *link = watches; link != NULL; link = link->next)
    if (((Watch *) link->data)->batch == batch)
      return link->data;
  return NULL;
}

gboolean
dcb_batch_is_running (DcbBatchKind kind)
{
  for (GList *link = watches; link != NULL; link = link->next)
    if (((Watch *) link->data)->batch->kind == kind && !((Watch *) link->data)->batch->ended)
      return TRUE;
  return FALSE;
}

static void on_dismissed (DcbBatchRow *row);

/* Rows are in the order of the watches, which are only ever added at the end. */
static void
refresh (DcbBatchBar *self)
{
  GList *link = watches;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self)), *next; row != NULL; row = next)
    {
      next = gtk_widget_get_next_sibling (row);
      if (link != NULL && dcb_batch_row_get_batch (DCB_BATCH_ROW (row)) == ((Watch *) link->data)->batch)
        {
          dcb_batch_row_refresh (DCB_BATCH_ROW (row));
          link = link->next;
          continue;
        }
      if (gtk_widget_get_focus_child (row) != NULL)
        gtk_widget_child_focus (gtk_widget_get_prev_sibling (GTK_WIDGET (self)), GTK_DIR_TAB_FORWARD);
      gtk_box_remove (GTK_BOX (self), row);
    }
  for (; link != NULL; link = link->next)
    {
      GtkWidget *row = dcb_batch_row_new (((Watch *) link->data)->batch);

      g_signal_connect (row, "dismissed", G_CALLBACK (on_dismissed), NULL);
      gtk_box_append (GTK_BOX (self), row);
    }
}

static void
refresh_all (gboolean games_changed)
{
  for (GList *bar = bars; bar != NULL; bar = bar->next)
    {
      refresh (bar->data);
      if (games_changed)
        g_signal_emit (bar->data, changed_signal, 0);
    }
}

static void
forget (Watch *watch)
{
  watches = g_list_remove (watches, watch);
  g_clear_weak_pointer (&watch->page);
  g_object_unref (watch->batch);
  g_free (watch);
}

static void
on_dismissed (DcbBatchRow *row)
{
  forget (watch_of (dcb_batch_row_get_batch (row)));
  refresh_all (FALSE);
}

static gboolean
on_tick (Watch *watch)
{
  int done = dcb_batch_count_done (watch->batch);
  gboolean has_news = watch->batch->kind == DCB_BATCH_ANALYSE && done != watch->told_done &&
                      g_get_monotonic_time () >= watch->told_at + NEWS_INTERVAL;

  if (has_news)
    {
      watch->told_done = done;
      watch->told_at = g_get_monotonic_time ();
    }
  refresh_all (has_news);
  return G_SOURCE_CONTINUE;
}

static void
on_sequel (AdwToast *toast, DcbPage *page)
{
  const DcbBatchSequel *sequel = g_object_get_data (G_OBJECT (toast), "sequel");

  sequel->clicked (page, g_object_get_data (G_OBJECT (toast), "batch"));
}

static void
tell_outcome (const Watch *watch)
{
  GtkWindow *front = gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  gboolean at_home = watch->page != NULL && dcb_page_is_shown (watch->page);
  GtkWidget *where = at_home ? GTK_WIDGET (watch->page) : GTK_WIDGET (front);
  g_autofree char *news = dcb_batch_describe (watch->batch);
  AdwToast *toast = where != NULL ? dcb_window_toast (where, news) : NULL;

  if (toast == NULL || !at_home || watch->sequel == NULL || watch->batch->changed->len == 0)
    return;
  adw_toast_set_button_label (toast, _ (watch->sequel->label));
  g_object_set_data (G_OBJECT (toast), "sequel", (gpointer) watch->sequel);
  g_object_set_data_full (G_OBJECT (toast), "batch", g_object_ref (watch->batch), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_sequel), watch->page, 0);
}

static void
on_ended (DcbBatch *batch)
{
  Watch *watch = watch_of (batch);

  g_clear_handle_id (&watch->timer, g_source_remove);
  tell_outcome (watch);
  if (batch->skipped->len == 0 && batch->warnings->len == 0)
    forget (watch);
  refresh_all (TRUE);
}

static void
on_window_removed (GtkApplication *application, GtkWindow *window, DcbBatch *batch)
{
  if (gtk_application_get_windows (application) == NULL)
    dcb_batch_stop (batch);
}

/* What was skipped last time may well be what is being done now. */
static void
forget_reports (DcbBatchKind kind)
{
  for (GList *link = watches, *next; link != NULL; link = next)
    {
      Watch *watch = link->data;

      next = link->next;
      if (watch->batch->kind == kind && watch->batch->ended)
        forget (watch);
    }
}

void
dcb_batch_watch (DcbPage *page, DcbBatch *batch, const DcbBatchSequel *sequel)
{
  Watch *watch = g_memdup2 (&(Watch){ batch, NULL, sequel, .told_at = g_get_monotonic_time () }, sizeof (Watch));

  forget_reports (batch->kind);
  g_set_weak_pointer (&watch->page, page);
  watch->timer = g_timeout_add (TICK_MS, G_SOURCE_FUNC (on_tick), watch);
  watches = g_list_append (watches, watch);
  g_signal_connect (batch, "ended", G_CALLBACK (on_ended), NULL);
  if (batch->kind == DCB_BATCH_ANALYSE)
    g_signal_connect_object (g_application_get_default (), "window-removed", G_CALLBACK (on_window_removed), batch, 0);
  refresh_all (FALSE);
}

static void
dcb_batch_bar_map (GtkWidget *widget)
{
  refresh (DCB_BATCH_BAR (widget));
  GTK_WIDGET_CLASS (dcb_batch_bar_parent_class)->map (widget);
  bars = g_list_prepend (bars, widget);
}

static void
dcb_batch_bar_unmap (GtkWidget *widget)
{
  bars = g_list_remove (bars, widget);
  GTK_WIDGET_CLASS (dcb_batch_bar_parent_class)->unmap (widget);
}

static void
dcb_batch_bar_class_init (DcbBatchBarClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = dcb_batch_bar_map;
  GTK_WIDGET_CLASS (klass)->unmap = dcb_batch_bar_unmap;
  changed_signal = g_signal_new ("changed", DCB_TYPE_BATCH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dcb_batch_bar_init (DcbBatchBar *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
