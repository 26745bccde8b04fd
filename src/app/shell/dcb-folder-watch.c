#include "dcb-folder-watch.h"

enum
{
  GATHER_MS = 200 /* one save is several changes */
};

typedef struct
{
  DcbPage *page;
  void (*changed) (DcbPage *page);
  GFileMonitor *monitor;
  guint timer;
} Watch;

static gboolean
on_due (Watch *watch)
{
  watch->timer = 0;
  if (dcb_page_is_shown (watch->page))
    watch->changed (watch->page);
  return G_SOURCE_REMOVE;
}

static void
on_changed (Watch *watch)
{
  if (watch->timer == 0 && dcb_page_is_shown (watch->page) &&
      !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (watch->page)))))
    watch->timer = g_timeout_add (GATHER_MS, G_SOURCE_FUNC (on_due), watch);
}

static void
watch_free (gpointer data)
{
  Watch *watch = data;

  g_clear_handle_id (&watch->timer, g_source_remove);
  g_file_monitor_cancel (watch->monitor);
  g_object_unref (watch->monitor);
  g_free (watch);
}

void
dcb_page_watch_folder (DcbPage *page, GFile *folder, void (*changed) (DcbPage *page))
{
  GFileMonitor *monitor;
  Watch *watch;

  /* GIO looks for a missing folder only every few seconds. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor == NULL)
    return;
  watch = g_memdup2 (&(Watch){ page, changed, monitor }, sizeof (Watch));
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_changed), watch);
  g_object_set_data_full (G_OBJECT (page), "dcb-folder-watch", watch, watch_free);
}
