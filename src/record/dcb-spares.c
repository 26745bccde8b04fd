#include "dcb-spares.h"

#include <glib/gstdio.h>

static struct
{
  GMutex mutex;
  GCond changed;
  GHashTable *due; /* a path to its GBytes, or to NULL for one that is to go */
  gboolean writing;
  int waiters;
} spares;

static char *
path_of (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "dots-cards-boxes", "spares", name, NULL);
}

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

/* The next one has a fixed name, so that being killed here again and again leaves one stray file at most. */
static void
write_spare (gpointer path, gpointer content, gpointer unused)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *next = g_strconcat (path, ".new", NULL);

  if (content == NULL)
    g_unlink (path);
  else if (g_mkdir_with_parents (folder, 0700) == 0 &&
           g_file_set_contents_full (next, g_bytes_get_data (content, NULL), (gssize) g_bytes_get_size (content),
                                     G_FILE_SET_CONTENTS_DURABLE, 0600, NULL))
    g_rename (next, path);
  g_unlink (next);
}

/* Both of these hold the mutex, but for their waits. */
static void
write_due (void)
{
  g_autoptr (GHashTable) taken = spares.due;

  spares.due = table_new ();
  spares.writing = TRUE;
  g_mutex_unlock (&spares.mutex);
  g_hash_table_foreach (taken, write_spare, NULL);
  g_mutex_lock (&spares.mutex);
  spares.writing = FALSE;
  g_cond_broadcast (&spares.changed);
}

/* Or typing would sync the disk at every key. */
static void
rest (void)
{
  gint64 end = g_get_monotonic_time () + G_TIME_SPAN_SECOND;

  while (spares.waiters == 0 && g_cond_wait_until (&spares.changed, &spares.mutex, end))
    continue;
}

static gpointer
serve (gpointer unused)
{
  g_mutex_lock (&spares.mutex);
  for (;;)
    {
      while (g_hash_table_size (spares.due) == 0)
        g_cond_wait (&spares.changed, &spares.mutex);
      write_due ();
      rest ();
    }
  return NULL;
}

/* Takes both. */
static void
ask (char *path, GBytes *content)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&spares.mutex);

  if (spares.due == NULL)
    {
      spares.due = table_new ();
      g_thread_unref (g_thread_new ("spares", serve, NULL));
    }
  if (g_hash_table_size (spares.due) == 0)
    g_cond_broadcast (&spares.changed);
  g_hash_table_replace (spares.due, path, content);
}

void
dcb_spare_keep (const char *name, GBytes *content)
{
  ask (path_of (name), g_bytes_ref (content));
}

/* It goes at once, and again after any write that is under way. */
void
dcb_spare_drop (const char *name)
{
  char *path = path_of (name);

  g_unlink (path);
  ask (path, NULL);
}

GBytes *
dcb_spare_read (const char *name)
{
  g_autofree char *path = path_of (name);
  char *content;
  gsize length;

  return g_file_get_contents (path, &content, &length, NULL) ? g_bytes_new_take (content, length) : NULL;
}

void
dcb_spares_settle (void)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&spares.mutex);

  spares.waiters++;
  g_cond_broadcast (&spares.changed);
  while (spares.writing || (spares.due != NULL && g_hash_table_size (spares.due) > 0))
    g_cond_wait (&spares.changed, &spares.mutex);
  spares.waiters--;
}
