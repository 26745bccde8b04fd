#include "dcb-task.h"

typedef struct
{
  GObject *owner;
  GApplication *application;
  DcbTaskWork work;
  DcbTaskDone done;
  gpointer data;
  GDestroyNotify free_data;
  GError *error;
} Job;

static void
run_job (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Job *job = task_data;

  g_task_return_boolean (task, job->work (job->data, cancellable, &job->error));
}

static void
finish_job (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Job *job = user_data;

  if (job->done != NULL && !g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    job->done (job->owner, job->data, job->error);
  if (job->free_data != NULL)
    job->free_data (job->data);
  g_clear_error (&job->error);
  g_object_unref (job->owner);
  if (job->application != NULL)
    g_application_release (job->application);
  g_free (job);
}

void
dcb_task_run (GObject *owner, GCancellable *cancellable, DcbTaskWork work, DcbTaskDone done, gpointer data,
              GDestroyNotify free_data)
{
  Job *job = g_new (Job, 1);
  /* The owner is not the task's source object, since the worker thread could then drop its last reference. */
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, finish_job, job);

  *job = (Job){ g_object_ref (owner), g_application_get_default (), work, done, data, free_data };
  if (job->application != NULL)
    g_application_hold (job->application);
  if (cancellable != NULL)
    dcb_task_stop_flag (cancellable);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

static void
raise_flag (GCancellable *cancellable, gpointer flag)
{
  g_atomic_int_set ((int *) flag, TRUE);
}

const int *
dcb_task_stop_flag (GCancellable *cancellable)
{
  int *flag = g_object_get_data (G_OBJECT (cancellable), "dcb-stop-flag");

  if (flag == NULL)
    {
      flag = g_new0 (int, 1);
      g_object_set_data_full (G_OBJECT (cancellable), "dcb-stop-flag", flag, g_free);
      g_cancellable_connect (cancellable, G_CALLBACK (raise_flag), flag, NULL);
    }
  return flag;
}

GCancellable *
dcb_task_renew (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
  *cancellable = g_cancellable_new ();
  return *cancellable;
}
