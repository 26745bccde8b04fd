/* The stored drafts, for tests of rooms that use work. */
#pragma once

#include "dcb-draft.h"

static inline void
keep_draft (DcbDraft *draft, gpointer drafts)
{
  g_ptr_array_add (drafts, dcb_draft_ref (draft));
}

static inline int
newest_draft_first (gconstpointer a, gconstpointer b)
{
  gint64 first = dcb_draft_get_modified (*(DcbDraft *const *) a);
  gint64 second = dcb_draft_get_modified (*(DcbDraft *const *) b);

  return (first < second) - (first > second);
}

/* Those that are not open, newest first. */
static inline GPtrArray *
dcb_test_list_drafts (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_draft_unref);

  dcb_draft_foreach (keep_draft, drafts);
  g_ptr_array_sort (drafts, newest_draft_first);
  return drafts;
}
