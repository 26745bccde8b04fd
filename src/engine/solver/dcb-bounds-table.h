/* What is known of the values of positions, by a 64-bit hash. Threads share it without locks: an entry is one word. */
#pragma once

#include "dcb-bits.h"

enum
{
  DCB_BUCKET_ENTRIES = 4,
  DCB_ENTRY_CHECK_SHIFT = 20, /* below it: 4 bits of work, 8 of upper bound, 8 of lower bound */
  DCB_ENTRY_BOUND = 128,      /* the most boxes that 64 lines can close */
  DCB_UNBOUNDED = 1000,
};

typedef struct
{
  int low, high;
} DcbBounds;

typedef struct
{
  guint64 *entries;
  gsize n_buckets; /* in use: few at first, as most searches end sooner than a large table could be made ready */
  gsize most_buckets;
} DcbBoundsTable;

/* Takes less if the system refuses that much. */
void dcb_bounds_table_init (DcbBoundsTable *table, gsize bytes);
void dcb_bounds_table_clear (DcbBoundsTable *table);
/* How many results it should take in before it grows; G_MAXINT64 once it has its full size. */
guint64 dcb_bounds_table_room (const DcbBoundsTable *table);

/* Keeps what it knows. No search may be running. */
void dcb_bounds_table_grow (DcbBoundsTable *table);
void dcb_bounds_table_release (DcbBoundsTable *table);

DCB_INLINE guint64
dcb_hash_add (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * 0xBF58476D1CE4E5B9U;
  hash = (hash ^ hash >> 32) * 0x94D049BB133111EBU;
  return hash ^ hash >> 29;
}

DCB_INLINE guint64 *
dcb_bounds_table_bucket (const DcbBoundsTable *table, guint64 key)
{
  return &table->entries[((key >> 32) * table->n_buckets >> 32) * DCB_BUCKET_ENTRIES];
}

DCB_INLINE gboolean
dcb_entry_matches (guint64 entry, guint64 key)
{
  return (entry ^ key << DCB_ENTRY_CHECK_SHIFT) >> DCB_ENTRY_CHECK_SHIFT == 0;
}

/* Narrows `bounds` by what the table knows. A bound is stored as its distance from the worst, so zero says nothing. */
DCB_INLINE DcbBounds
dcb_bounds_table_narrow (const DcbBoundsTable *table, guint64 key, DcbBounds bounds)
{
  const guint64 *bucket = dcb_bounds_table_bucket (table, key);
  guint64 found = 0;
  int low, high;

#pragma GCC unroll 4
  for (int i = 0; i < DCB_BUCKET_ENTRIES; i++)
    {
      guint64 entry = __atomic_load_n (&bucket[i], __ATOMIC_RELAXED);

      found = dcb_entry_matches (entry, key) ? entry : found;
    }
  low = (int) (found & 255) - DCB_ENTRY_BOUND;
  high = DCB_ENTRY_BOUND - (int) (found >> 8 & 255);
  return (DcbBounds){ MAX (bounds.low, low), MIN (bounds.high, high) };
}

/* `nodes` is what the result cost: the cheapest entry of a bucket gives way. */
DCB_INLINE void
dcb_bounds_table_store (DcbBoundsTable *table, guint64 key, DcbBounds bounds, guint64 nodes)
{
  guint64 *bucket = dcb_bounds_table_bucket (table, key);
  /* The very tightest bound does not fit a byte; the next one of the same parity stands in for it. */
  guint64 low = DCB_ENTRY_BOUND + bounds.low - 2 * (bounds.low == DCB_ENTRY_BOUND);
  guint64 high = DCB_ENTRY_BOUND - bounds.high - 2 * (bounds.high == -DCB_ENTRY_BOUND);
  guint64 work = MIN (64 - __builtin_clzll (nodes | 1), 15), least = 16;
  int place = 0;

  for (int i = 0; i < DCB_BUCKET_ENTRIES; i++)
    {
      guint64 entry = __atomic_load_n (&bucket[i], __ATOMIC_RELAXED);

      if (dcb_entry_matches (entry, key))
        {
          place = i;
          work = MAX (work, entry >> 16 & 15);
          break;
        }
      place = (entry >> 16 & 15) < least ? i : place;
      least = MIN (least, entry >> 16 & 15);
    }
  __atomic_store_n (&bucket[place], key << DCB_ENTRY_CHECK_SHIFT | work << 16 | high << 8 | low, __ATOMIC_RELAXED);
}
