#include "dcb-dialog-watch.h"

/* Of GtkWindow and GtkNativeDialog, which both have a "transient-for". */
static GListStore *shown;

static void
on_gone (GObject *dialog)
{
  guint position;

  if (g_list_store_find (shown, dialog, &position))
    g_list_store_remove (shown, position);
}

static void
on_mapped (GtkWindow *window)
{
  if (gtk_window_get_modal (window))
    g_list_store_append (shown, window);
}

static void
on_windows_changed (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      g_signal_connect (window, "map", G_CALLBACK (on_mapped), NULL);
      g_signal_connect (window, "unmap", G_CALLBACK (on_gone), NULL);
    }
}

static GListModel *
shown_dialogs (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  if (shown == NULL)
    {
      shown = g_list_store_new (G_TYPE_OBJECT);
      g_signal_connect (windows, "items-changed", G_CALLBACK (on_windows_changed), NULL);
    }
  return G_LIST_MODEL (shown);
}

void
dcb_dialogs_watch (GObject *watcher, GCallback changed)
{
  g_signal_connect_object (shown_dialogs (), "items-changed", changed, watcher, G_CONNECT_SWAPPED);
}

gboolean
dcb_dialogs_cover (GtkWidget *widget)
{
  GListModel *dialogs = shown_dialogs ();

  for (guint i = 0; i < g_list_model_get_n_items (dialogs); i++)
    {
      g_autoptr (GObject) dialog = g_list_model_get_item (dialogs, i);
      g_autoptr (GtkWindow) parent = NULL;

      g_object_get (dialog, "transient-for", &parent, NULL);
      if (parent != NULL && GTK_ROOT (parent) == gtk_widget_get_root (widget))
        return TRUE;
    }
  return FALSE;
}

void
dcb_dialogs_add_native (GtkNativeDialog *dialog)
{
  g_list_store_append (G_LIST_STORE (shown_dialogs ()), dialog);
  g_signal_connect (dialog, "response", G_CALLBACK (on_gone), NULL);
}
