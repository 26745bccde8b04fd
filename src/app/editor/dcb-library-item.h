/* What the library shows and searches of a variant or a draft. It is much smaller than a DcbVariant. */
#pragma once

#include "dcb-library.h"

typedef struct
{
  char *name, *summary, *description;
  GBytes *xml;    /* NULL for a broken file or a draft */
  GFile *file;    /* NULL for a built-in variant or a draft */
  char *draft_id; /* NULL for all but a draft */
  char *text;     /* all that is shown, case-folded */
  char *words;    /* each of its words after a space, with and without accents */
} DcbLibraryItem;

/* Each of DcbLibraryItem, in the order in which they are shown. These block, and work on any thread. */
GPtrArray *dcb_library_items_unsaved (void);
GPtrArray *dcb_library_items_own (GCancellable *cancellable);
GPtrArray *dcb_library_items_built_in (void);

/* Those that hold the text, or a word beginning with each of its words. */
GPtrArray *dcb_library_items_matching (GPtrArray *items, const char *search);

gboolean dcb_library_item_equal (gconstpointer a, gconstpointer b);

/* NULL for a broken file or a draft. */
DcbVariant *dcb_library_item_dup_variant (const DcbLibraryItem *item);
