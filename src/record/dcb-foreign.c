/* Keeps XML that this version does not know, to be written back. */
#include "dcb-foreign.h"

static guint
place_hash (gconstpointer data)
{
  const DcbForeign *foreign = data;

  return g_str_hash (foreign->element) + foreign->tag;
}

static gboolean
same_place (gconstpointer a, gconstpointer b)
{
  const DcbForeign *one = a, *other = b;

  return one->tag == other->tag && g_str_equal (one->element, other->element);
}

static void
foreign_free (gpointer data)
{
  DcbForeign *foreign = data;

  g_free (foreign->attributes);
  if (foreign->children != NULL)
    g_string_free (foreign->children, TRUE);
  g_free (foreign);
}

const DcbForeign *
dcb_foreign_find (GHashTable *table, const char *element, guint tag)
{
  return table != NULL ? g_hash_table_lookup (table, &(DcbForeign){ element, tag }) : NULL;
}

DcbForeign *
dcb_foreign_ensure (GHashTable **table, const char *element, guint tag)
{
  DcbForeign *foreign = (DcbForeign *) dcb_foreign_find (*table, element, tag);

  if (foreign != NULL)
    return foreign;
  if (*table == NULL)
    *table = g_hash_table_new_full (place_hash, same_place, foreign_free, NULL);
  foreign = g_new (DcbForeign, 1);
  *foreign = (DcbForeign){ element, tag };
  g_hash_table_add (*table, foreign);
  return foreign;
}

GHashTable *
dcb_foreign_ref (GHashTable *table)
{
  return table != NULL ? g_hash_table_ref (table) : NULL;
}

void
dcb_foreign_unref (GHashTable *table)
{
  if (table != NULL)
    g_hash_table_unref (table);
}
