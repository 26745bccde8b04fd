#include "dcb-bounds-table.h"

#include <sys/mman.h>

enum
{
  BUCKET_BYTES = DCB_BUCKET_ENTRIES * sizeof (guint64),
  LEAST_BYTES = 64 << 10,
  FIRST_BUCKETS = (8 << 20) / BUCKET_BYTES,
  GROWTH = 16,
  WORK_BITS = 15 << 16,
  LEAST_WORK = 1 << 16,
};

/* Goes straight to the full size when another step would be a small one. */
static gsize
fitted (const DcbBoundsTable *table, gsize n_buckets)
{
  return 4 * n_buckets > table->most_buckets ? table->most_buckets : n_buckets;
}

void
dcb_bounds_table_init (DcbBoundsTable *table, gsize bytes)
{
  void *memory;

  table->most_buckets = MIN (MAX (bytes, LEAST_BYTES) / BUCKET_BYTES, G_MAXUINT32);
  while ((memory = mmap (NULL, table->most_buckets * BUCKET_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
                         -1, 0)) == MAP_FAILED)
    {
      table->most_buckets /= 2;
      if (table->most_buckets == 0)
        g_error ("No memory is left for the solver's table");
    }
#ifdef MADV_HUGEPAGE
  /* Look-ups land anywhere, so with small pages nearly each one would also miss the address cache. */
  madvise (memory, table->most_buckets * BUCKET_BYTES, MADV_HUGEPAGE);
#endif
  table->entries = memory;
  table->n_buckets = fitted (table, FIRST_BUCKETS);
}

void
dcb_bounds_table_clear (DcbBoundsTable *table)
{
  table->n_buckets = fitted (table, FIRST_BUCKETS);
  memset (table->entries, 0, table->n_buckets * BUCKET_BYTES);
}

guint64
dcb_bounds_table_room (const DcbBoundsTable *table)
{
  return table->n_buckets < table->most_buckets ? table->n_buckets * DCB_BUCKET_ENTRIES : G_MAXINT64;
}

/* An entry does not hold the bits of its key that choose among the new buckets, so each gets a copy. The copies count
 * as cheap, and so make way as the table fills. */
void
dcb_bounds_table_grow (DcbBoundsTable *table)
{
  guint64 before = table->n_buckets;

  table->n_buckets = fitted (table, before * GROWTH);
  for (guint64 bucket = table->n_buckets; bucket-- > 0;)
    {
      const guint64 *from = &table->entries[bucket * before / table->n_buckets * DCB_BUCKET_ENTRIES];

      for (int i = 0; i < DCB_BUCKET_ENTRIES; i++)
        table->entries[bucket * DCB_BUCKET_ENTRIES + i] =
            from[i] == 0 ? 0 : (from[i] & ~(guint64) WORK_BITS) | LEAST_WORK;
    }
}

void
dcb_bounds_table_release (DcbBoundsTable *table)
{
  munmap (table->entries, table->most_buckets * BUCKET_BYTES);
}
