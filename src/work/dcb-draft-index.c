#include "dcb-draft-index.h"

static void
entry_free (gpointer data)
{
  DcbDraftEntry *entry = data;

  g_free (entry->id);
  g_free (entry->title);
  g_free (entry->summary);
  g_free (entry);
}

static void
add_entry (DcbDraft *draft, gpointer entries)
{
  DcbDraftEntry entry = { .kind = dcb_draft_get_kind (draft),
                          .id = g_strdup (dcb_draft_get_id (draft)),
                          .title = dcb_draft_dup_note (draft, "title"),
                          .summary = dcb_draft_dup_note (draft, "summary"),
                          .modified = dcb_draft_get_modified (draft),
                          .interrupted = dcb_draft_was_interrupted (draft) };

  g_ptr_array_add (entries, g_memdup2 (&entry, sizeof entry));
}

/* Ids break ties, so that two listings of the same drafts agree. */
static int
newest_first (gconstpointer a, gconstpointer b)
{
  const DcbDraftEntry *one = *(DcbDraftEntry *const *) a, *other = *(DcbDraftEntry *const *) b;

  if (one->modified == other->modified)
    return strcmp (one->id, other->id);
  return one->modified < other->modified ? 1 : -1;
}

GPtrArray *
dcb_draft_index (void)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);

  dcb_draft_foreach (add_entry, entries);
  g_ptr_array_sort (entries, newest_first);
  return entries;
}

gboolean
dcb_draft_entry_equal (gconstpointer a, gconstpointer b)
{
  const DcbDraftEntry *one = a, *other = b;

  return one->kind == other->kind && g_str_equal (one->id, other->id) && g_strcmp0 (one->title, other->title) == 0 &&
         g_strcmp0 (one->summary, other->summary) == 0;
}
