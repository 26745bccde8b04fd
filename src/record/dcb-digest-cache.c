#include "dcb-digest-cache.h"

#include <glib/gstdio.h>
#include <locale.h>

/* What it suits; then each file's name, stamp, etag and digest. */
#define CACHED_TYPE "(ay(xxxx)s" DCB_DIGEST_TYPE ")"
#define CACHE_TYPE "(aya" CACHED_TYPE ")"

enum
{
  FASTEST = 1 /* level of compression */
};

static char *
cache_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), GETTEXT_PACKAGE, "games.cache", NULL);
}

/* The very program, since any build may judge or lay out a digest differently, and its language. */
static char *
describe_maker (void)
{
  g_autofree char *languages = g_strjoinv (":", (char **) g_get_language_names ());
  GStatBuf program = { 0 };

  g_stat ("/proc/self/exe", &program);
  return g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s %s", DCB_VERSION, (gint64) program.st_size,
                          (gint64) program.st_mtime, setlocale (LC_MESSAGES, NULL), languages);
}

/* Takes the converter. Gzip's checksum is what notices damage. */
static GBytes *
convert (GBytes *bytes, gpointer taken)
{
  g_autoptr (GConverter) converter = taken;
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) converted = g_converter_input_stream_new (source, converter);
  g_autoptr (GOutputStream) result = g_memory_output_stream_new_resizable ();

  if (g_output_stream_splice (result, converted, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL) < 0)
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (result));
}

static GVariant *
load (void)
{
  g_autofree char *path = cache_path ();
  g_autoptr (GBytes) packed = NULL, bytes = NULL;
  char *content;
  gsize size;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents (path, &content, &size, NULL))
    return NULL;
  packed = g_bytes_new_take (content, size);
  bytes = convert (packed, g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  return bytes != NULL ? g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (CACHE_TYPE), bytes, FALSE))
                       : NULL;
}

static void
cached_free (gpointer data)
{
  DcbCachedDigest *cached = data;

  g_free (cached->etag);
  g_variant_unref (cached->digest);
  g_free (cached);
}

void
dcb_digest_cache_put (GHashTable *cache, const char *name, DcbCachedDigest cached)
{
  g_hash_table_replace (cache, g_strdup (name), g_memdup2 (&cached, sizeof cached));
}

GHashTable *
dcb_digest_cache_read (void)
{
  GHashTable *cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, cached_free);
  g_autoptr (GVariant) stored = load ();
  g_autoptr (GVariantIter) each = NULL;
  g_autofree char *maker = describe_maker ();
  const char *suits, *name;
  DcbCachedDigest cached;

  if (stored == NULL)
    return cache;
  g_variant_get (stored, "(^&aya" CACHED_TYPE ")", &suits, &each);
  while (g_str_equal (suits, maker) &&
         g_variant_iter_next (each, "(^&ay(xxxx)s@*)", &name, &cached.stamp.inode, &cached.stamp.size,
                              &cached.stamp.modified, &cached.stamp.changed, &cached.etag, &cached.digest))
    dcb_digest_cache_put (cache, name, cached);
  return cache;
}

void
dcb_digest_cache_write (GHashTable *cache)
{
  GVariantBuilder files = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" CACHED_TYPE));
  g_autofree char *maker = describe_maker ();
  g_autofree char *path = cache_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GVariant) whole = NULL;
  g_autoptr (GBytes) bytes = NULL, packed = NULL;
  GHashTableIter each;
  gpointer name, value;

  g_hash_table_iter_init (&each, cache);
  while (g_hash_table_iter_next (&each, &name, &value))
    {
      const DcbCachedDigest *cached = value;

      g_variant_builder_add (&files, "(^ay(xxxx)s@*)", name, cached->stamp.inode, cached->stamp.size,
                             cached->stamp.modified, cached->stamp.changed, cached->etag, cached->digest);
    }
  whole = g_variant_ref_sink (g_variant_new ("(^ay@*)", maker, g_variant_builder_end (&files)));
  bytes = g_variant_get_data_as_bytes (whole);
  packed = convert (bytes, g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, FASTEST));
  if (packed != NULL && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (path, g_bytes_get_data (packed, NULL), (gssize) g_bytes_get_size (packed),
                              G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}
