/* Which dialogs are up, for what has to wait while one is. */
#pragma once

#include <gtk/gtk.h>

/* Calls `changed` with the watcher whenever a dialog of any window comes or goes. */
void dcb_dialogs_watch (GObject *watcher, GCallback changed);

/* Whether a modal dialog or a file chooser is up over the window that holds the widget. */
gboolean dcb_dialogs_cover (GtkWidget *widget);

/* Windows are noticed by themselves, but a file chooser may be another program's. It counts until it is answered. */
void dcb_dialogs_add_native (GtkNativeDialog *dialog);
