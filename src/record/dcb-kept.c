#include "dcb-kept.h"

static void
kept_free (gpointer data)
{
  DcbKept *kept = data;

  g_string_free (kept->attributes, TRUE);
  g_string_free (kept->children, TRUE);
  g_free (kept);
}

const DcbKept *
dcb_kept_find (GHashTable *table, const char *element, const char *tag)
{
  g_autofree char *place = table != NULL ? g_strconcat (element, " ", tag, NULL) : NULL;

  return table != NULL ? g_hash_table_lookup (table, place) : NULL;
}

DcbKept *
dcb_kept_ensure (GHashTable **table, const char *element, const char *tag)
{
  DcbKept *kept = (DcbKept *) dcb_kept_find (*table, element, tag);

  if (kept != NULL)
    return kept;
  if (*table == NULL)
    *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, kept_free);
  kept = g_new (DcbKept, 1);
  *kept = (DcbKept){ g_string_new (NULL), g_string_new (NULL) };
  g_hash_table_insert (*table, g_strconcat (element, " ", tag, NULL), kept);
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
