/* Lists the collection, reading on all cores those files that the cache does not know. */
#include <glib/gstdio.h>

#include "dcb-digest-cache.h"

#include "dcb-processors.h"

enum
{
  COARSEST_TICK = 3 * G_USEC_PER_SEC /* of any disk's clock */
};

/* One file of the folder. */
typedef struct
{
  char *name;
  GFile *file;
  gint64 modified;
  const DcbCachedDigest *cached; /* NULL unless it would do, if the file is still the same */
  DcbCachedDigest found;         /* it has no digest for a file that is broken or was not reached */
  char *error;
} Item;

typedef struct
{
  DcbScout scout;
  GCancellable *cancellable;
} Survey;

static void
item_free (gpointer data)
{
  Item *item = data;

  g_free (item->name);
  g_object_unref (item->file);
  g_free (item->found.etag);
  g_clear_pointer (&item->found.digest, g_variant_unref);
  g_free (item->error);
  g_free (item);
}

static gint64
microseconds (struct timespec time)
{
  return CLAMP (time.tv_sec, G_MININT32, G_MAXUINT32) * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

static Item *
item_new (GFile *folder, const char *name, GHashTable *cache, DcbScout scout)
{
  Item *item = g_new (Item, 1);
  GStatBuf status = { 0 };

  *item = (Item){ g_strdup (name), g_file_get_child (folder, name), .cached = g_hash_table_lookup (cache, name) };
  if (g_stat (g_file_peek_path (item->file), &status) == 0 &&
      microseconds (status.st_ctim) < g_get_real_time () - COARSEST_TICK)
    item->found.stamp = (DcbFileStamp){ (gint64) status.st_ino, status.st_size, microseconds (status.st_mtim),
                                        microseconds (status.st_ctim) };
  item->modified = microseconds (status.st_mtim);
  if (item->cached != NULL && scout != NULL && !dcb_digest_is_scouted (item->cached->digest))
    item->cached = NULL;
  return item;
}

static gboolean
has_cached_stamp (const Item *item)
{
  return item->cached != NULL && memcmp (&item->cached->stamp, &item->found.stamp, sizeof (DcbFileStamp)) == 0;
}

static void
read_item (gpointer data, gpointer user_data)
{
  Item *item = data;
  const Survey *survey = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_cancellable_is_cancelled (survey->cancellable))
    return;
  bytes = dcb_file_read (item->file, &item->found.etag, &error);
  if (bytes != NULL && item->cached != NULL && g_str_equal (item->cached->etag, item->found.etag))
    item->found.digest = g_variant_ref (item->cached->digest);
  else if (bytes != NULL)
    {
      g_autofree char *label = dcb_file_label (item->file);
      g_autoptr (DcbGame) game = dcb_game_read (bytes, label, &error);

      item->found.digest = game != NULL ? dcb_digest_new (game, survey->scout) : NULL;
    }
  if (error != NULL)
    item->error = g_strdup (error->message);
}

static GPtrArray *
read_items (GHashTable *cache, Survey *survey)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (item_free);
  g_autoptr (GFile) folder = dcb_collection_folder ();
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (folder), 0, NULL);
  GThreadPool *readers = g_thread_pool_new (read_item, survey, dcb_count_processors (), FALSE, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, ".dcbg"))
      {
        Item *item = item_new (folder, name, cache, survey->scout);

        g_ptr_array_add (items, item);
        if (has_cached_stamp (item) && item->found.stamp.changed != 0)
          item->found = (DcbCachedDigest){ item->found.stamp, g_strdup (item->cached->etag),
                                           g_variant_ref (item->cached->digest) };
        else
          g_thread_pool_push (readers, item, NULL);
      }
  g_thread_pool_free (readers, FALSE, TRUE);
  return items;
}

static gboolean
is_gone (gpointer name, gpointer cached, gpointer present)
{
  return !g_hash_table_contains (present, name);
}

/* A list that was cut short still keeps what it has read, and what it did not reach. */
static void
update_cache (GHashTable *cache, GPtrArray *items)
{
  g_autoptr (GHashTable) present = g_hash_table_new (g_str_hash, g_str_equal);
  guint changes = 0;

  for (guint i = 0; i < items->len; i++)
    {
      Item *item = items->pdata[i];

      if (item->error == NULL)
        g_hash_table_add (present, item->name);
      if (item->found.digest == NULL || (has_cached_stamp (item) && item->cached->digest == item->found.digest))
        continue;
      dcb_digest_cache_put (cache, item->name, item->found);
      item->found = (DcbCachedDigest){ 0 };
      changes++;
    }
  if (changes + g_hash_table_foreach_remove (cache, is_gone, present) > 0)
    dcb_digest_cache_write (cache);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return dcb_collected_newest_first (*(DcbCollected *const *) a, *(DcbCollected *const *) b);
}

GPtrArray *
dcb_collection_survey (DcbScout scout, GCancellable *cancellable)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_collected_free);
  g_autoptr (GHashTable) cache = dcb_digest_cache_read ();
  g_autoptr (GPtrArray) items = read_items (cache, &(Survey){ scout, cancellable });
  g_autoptr (GHashTable) rules = dcb_shared_rules_new ();

  for (guint i = 0; i < items->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const Item *item = items->pdata[i];
      DcbCollected *entry = dcb_collected_new (item->file, item->modified, item->found.digest, item->error, rules);

      g_ptr_array_add (entries,
                       entry != NULL ? entry : dcb_collected_new (item->file, item->modified, NULL, "", rules));
    }
  update_cache (cache, items);
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

GPtrArray *
dcb_collection_list (GCancellable *cancellable)
{
  return dcb_collection_survey (NULL, cancellable);
}
