#include "dcb-library-item.h"

#include <glib/gi18n.h>

#include "dcb-draft-index.h"
#include "dcb-rule-sheet.h"

enum
{
  LONGEST_DESCRIPTION = 400
};

static void
item_clear (gpointer data)
{
  DcbLibraryItem *item = data;

  g_free (item->name);
  g_free (item->summary);
  g_free (item->description);
  g_bytes_unref (item->xml);
  g_clear_object (&item->file);
  g_free (item->draft_id);
  g_free (item->text);
  g_free (item->words);
}

static void
item_unref (gpointer item)
{
  g_atomic_rc_box_release_full (item, item_clear);
}

static GPtrArray *
items_new (void)
{
  return g_ptr_array_new_with_free_func (item_unref);
}

/* Done once, off the main thread, since folding thousands of texts at each key would slow the typing. */
static void
prepare_search (DcbLibraryItem *item)
{
  g_autofree char *text = g_strjoin (" ", item->name, item->summary, item->description, NULL);
  g_auto (GStrv) unaccented = NULL;
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, &unaccented);
  g_autofree char *some = g_strjoinv (" ", words);
  g_autofree char *others = g_strjoinv (" ", unaccented);

  item->text = g_utf8_casefold (text, -1);
  item->words = g_strconcat (" ", some, " ", others, NULL);
}

static DcbLibraryItem *
item_new (const char *name, const char *summary, const char *description)
{
  DcbLibraryItem *item = g_atomic_rc_box_new0 (DcbLibraryItem);

  item->name = g_strdup (name);
  item->summary = g_strdup (summary);
  item->description = g_strdelimit (
      g_utf8_substring (description, 0, MIN (g_utf8_strlen (description, -1), LONGEST_DESCRIPTION)), "\r\n", ' ');
  prepare_search (item);
  return item;
}

static DcbLibraryItem *
item_for_variant (const DcbVariant *variant)
{
  g_autofree char *summary = dcb_variant_summary (variant);
  g_autoptr (GBytes) xml = dcb_variant_write (variant);
  DcbLibraryItem *item =
      item_new (dcb_variant_display_name (variant), summary, dcb_variant_display_description (variant));

  /* The writer's buffer has room to spare. */
  item->xml = g_bytes_new (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));
  return item;
}

static void
add_item (const DcbLibraryEntry *entry, gpointer items)
{
  g_autofree char *cause = entry->variant == NULL ? g_utf8_make_valid (entry->error, -1) : NULL;
  DcbLibraryItem *item =
      cause != NULL ? item_new (entry->id, _ ("This file is broken"), cause) : item_for_variant (entry->variant);

  g_set_object (&item->file, entry->file);
  g_ptr_array_add (items, item);
}

GPtrArray *
dcb_library_items_unsaved (void)
{
  g_autoptr (GPtrArray) drafts = dcb_draft_index ();
  GPtrArray *items = items_new ();

  for (guint i = 0; i < drafts->len; i++)
    {
      const DcbDraftEntry *draft = drafts->pdata[i];
      DcbLibraryItem *item;

      if (draft->kind != DCB_DRAFT_VARIANT)
        continue;
      item = item_new (draft->title != NULL ? draft->title : _ ("Unnamed Variant"),
                       draft->summary != NULL ? draft->summary : "", "");
      item->draft_id = g_strdup (draft->id);
      g_ptr_array_add (items, item);
    }
  return items;
}

static int
by_name (gconstpointer a, gconstpointer b)
{
  const DcbLibraryItem *one = *(DcbLibraryItem *const *) a, *other = *(DcbLibraryItem *const *) b;
  int order = g_utf8_collate (one->name, other->name);

  return order != 0 ? order : strcmp (g_file_peek_path (one->file), g_file_peek_path (other->file));
}

GPtrArray *
dcb_library_items_own (GCancellable *cancellable)
{
  GPtrArray *items = items_new ();

  dcb_library_foreach (add_item, items, cancellable);
  g_ptr_array_sort (items, by_name);
  return items;
}

GPtrArray *
dcb_library_items_built_in (void)
{
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();
  GPtrArray *items = items_new ();

  for (guint i = 0; i < entries->len; i++)
    add_item (entries->pdata[i], items);
  return items;
}

static gboolean
begins_a_word (const char *words, const char *beginning)
{
  for (const char *found = words; (found = strstr (found + 1, beginning)) != NULL;)
    if (found[-1] == ' ')
      return TRUE;
  return FALSE;
}

static gboolean
has_words (const DcbLibraryItem *item, char **beginnings)
{
  for (char **beginning = beginnings; *beginning != NULL; beginning++)
    if (!begins_a_word (item->words, *beginning))
      return FALSE;
  return beginnings[0] != NULL;
}

GPtrArray *
dcb_library_items_matching (GPtrArray *items, const char *search)
{
  g_autofree char *text = g_utf8_casefold (search, -1);
  g_auto (GStrv) beginnings = g_str_tokenize_and_fold (search, NULL, NULL);
  GPtrArray *matching = items_new ();

  for (guint i = 0; i < items->len; i++)
    {
      DcbLibraryItem *item = items->pdata[i];

      if (strstr (item->text, text) != NULL || has_words (item, beginnings))
        g_ptr_array_add (matching, g_atomic_rc_box_acquire (item));
    }
  return matching;
}

static gboolean
both_null_or_equal (gconstpointer a, gconstpointer b, GEqualFunc equal)
{
  return a == NULL || b == NULL ? a == b : equal (a, b);
}

gboolean
dcb_library_item_equal (gconstpointer a, gconstpointer b)
{
  const DcbLibraryItem *one = a, *other = b;

  return g_str_equal (one->name, other->name) && g_str_equal (one->text, other->text) &&
         both_null_or_equal (one->xml, other->xml, g_bytes_equal) &&
         both_null_or_equal (one->file, other->file, (GEqualFunc) g_file_equal) &&
         both_null_or_equal (one->draft_id, other->draft_id, g_str_equal);
}

DcbVariant *
dcb_library_item_dup_variant (const DcbLibraryItem *item)
{
  return item->xml != NULL ? dcb_variant_read_draft (item->xml, item->name, NULL) : NULL;
}
