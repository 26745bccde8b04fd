/* The digests of the collection's files, kept between runs in the user's cache folder. It can be deleted or damaged at
 * any time: what cannot be read is simply not known. */
#pragma once

#include "dcb-digest.h"

/* What changes whenever a file does, unless it does so twice within a tick of the disk's clock. */
typedef struct
{
  gint64 inode, size;
  gint64 modified, changed; /* in microseconds */
} DcbFileStamp;

typedef struct
{
  DcbFileStamp stamp; /* all zero for a file that was too fresh to be known by it */
  char *etag;
  GVariant *digest;
} DcbCachedDigest;

/* Both of a table from file names to DcbCachedDigest. A cache that cannot be written only costs time. */
GHashTable *dcb_digest_cache_read (void);
void dcb_digest_cache_write (GHashTable *cache);

/* Copies the name, and takes what the digest holds. */
void dcb_digest_cache_put (GHashTable *cache, const char *name, DcbCachedDigest cached);
