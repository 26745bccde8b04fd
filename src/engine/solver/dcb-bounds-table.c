#include "dcb-bounds-table.h"

#include <sys/mman.h>

enum
{
  BUCKET_BYTES = DCB_BUCKET_ENTRIES * sizeof (guint64),
  LEAST_BYTES = 64 << 10,
};

void
dcb_bounds_table_init (DcbBoundsTable *table, gsize bytes)
{
  void *memory;

  table->n_buckets = MIN (MAX (bytes, LEAST_BYTES) / BUCKET_BYTES, G_MAXUINT32);
  while ((memory = mmap (NULL, table->n_buckets * BUCKET_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
                         0)) == MAP_FAILED)
    {
      table->n_buckets /= 2;
      if (table->n_buckets == 0)
        g_error ("No memory is left for the solver's table");
    }
#ifdef MADV_HUGEPAGE
  /* Look-ups land anywhere, so with small pages nearly each one would also miss the address cache. */
  madvise (memory, table->n_buckets * BUCKET_BYTES, MADV_HUGEPAGE);
#endif
  table->entries = memory;
}

void
dcb_bounds_table_clear (DcbBoundsTable *table)
{
  memset (table->entries, 0, table->n_buckets * BUCKET_BYTES);
}

void
dcb_bounds_table_release (DcbBoundsTable *table)
{
  munmap (table->entries, table->n_buckets * BUCKET_BYTES);
}
