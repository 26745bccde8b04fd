#include "dcb-kept.h"

static guint
place_hash (gconstpointer data)
{
  const DcbKept *kept = data;

  return g_str_hash (kept->element) + kept->tag;
}

static gboolean
same_place (gconstpointer a, gconstpointer b)
{
  const DcbKept *one = a, *other = b;

  return one->tag == other->tag && g_str_equal (one->element, other->element);
}

static void
kept_free (gpointer data)
{
  DcbKept *kept = data;

  g_free (kept->attributes);
  if (kept->children != NULL)
    g_string_free (kept->children, TRUE);
  g_free (kept);
}

const DcbKept *
dcb_kept_find (GHashTable *table, const char *element, guint tag)
{
  return table != NULL ? g_hash_table_lookup (table, &(DcbKept){ element, tag }) : NULL;
}

DcbKept *
dcb_kept_ensure (GHashTable **table, const char *element, guint tag)
{
  DcbKept *kept = (DcbKept *) dcb_kept_find (*table, element, tag);

  if (kept != NULL)
    return kept;
  if (*table == NULL)
    *table = g_hash_table_new_full (place_hash, same_place, kept_free, NULL);
  kept = g_new (DcbKept, 1);
  *kept = (DcbKept){ element, tag };
  g_hash_table_add (*table, kept);
  return kept;
}

GHashTable *
dcb_kept_ref (GHashTable *table)
{
  return table != NULL ? g_hash_table_ref (table) : NULL;
}

void
dcb_kept_unref (GHashTable *table)
{
  if (table != NULL)
    g_hash_table_unref (table);
}
