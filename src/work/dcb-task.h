/* Work off the main thread. */
#pragma once

#include <gio/gio.h>

/* Runs on another thread, on `data` alone. Returns FALSE with an error on failure. */
typedef gboolean (*DcbTaskWork) (gpointer data, GCancellable *cancellable, GError **error);

/* Runs on the main thread, unless the task was cancelled by then. The error is NULL on success. */
typedef void (*DcbTaskDone) (GObject *owner, gpointer data, const GError *error);

/* Keeps the owner, a GObject, alive until the work has ended, and the application running. `cancellable`, `done` and
 * `free_data` may be NULL; the data is freed on the main thread. */
void dcb_task_run (GObject *owner, GCancellable *cancellable, DcbTaskWork work, DcbTaskDone done, gpointer data,
                   GDestroyNotify free_data);

/* The flag that engine and lab poll: set when the cancellable is cancelled, and valid as long as that lives. Ask for
 * it first on the main thread. */
const int *dcb_task_stop_flag (GCancellable *cancellable);

/* Cancels what `*cancellable` stood for, and leaves a fresh one there, which it also returns. */
GCancellable *dcb_task_renew (GCancellable **cancellable);
