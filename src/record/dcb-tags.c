#include "dcb-tags.h"

char *
dcb_tag_key (const char *tag)
{
  g_autofree char *folded = g_utf8_casefold (tag, -1);

  return g_strdelimit (g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT), " ", '-');
}

/* Adds those whose keys are not yet `seen`, as they then are. */
static void
gather (GPtrArray *tags, GHashTable *seen, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  for (char **part = parts; *part != NULL; part++)
    {
      const char *tag = g_strchomp (g_strdelimit (*part, "\t\r\n", ' '));

      tag += strspn (tag, "# ");
      if (*tag != '\0' && g_hash_table_add (seen, dcb_tag_key (tag)))
        g_ptr_array_add (tags, g_strdup (tag));
    }
}

/* Those of both lists, less the `removed`. */
static GStrv
combine (const char *text, const char *added, const char *removed)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *tags = g_ptr_array_new_with_free_func (g_free);

  gather (tags, seen, removed);
  g_ptr_array_set_size (tags, 0);
  gather (tags, seen, text);
  gather (tags, seen, added);
  g_ptr_array_add (tags, NULL);
  return (GStrv) g_ptr_array_free (tags, FALSE);
}

GStrv
dcb_tags_split (const char *text)
{
  return combine (text, "", "");
}

char *
dcb_tags_change (const char *text, const char *added, const char *removed)
{
  g_auto (GStrv) before = dcb_tags_split (text);
  g_auto (GStrv) after = combine (text, added, removed);

  return g_strv_equal ((const char *const *) before, (const char *const *) after) ? NULL : g_strjoinv (", ", after);
}
