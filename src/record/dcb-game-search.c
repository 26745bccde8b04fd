#include "dcb-game-search.h"

#include "dcb-tags.h"

enum
{
  QUOTED_BEFORE = 16, /* characters */
  LONGEST_QUOTE = 140
};

struct DcbGameSearch
{
  GPtrArray *words, *tags, *tag_starts;
};

static gboolean
has_tag (const DcbCollected *entry, const char *key, gboolean whole)
{
  for (char **own = entry->tag_keys; *own != NULL; own++)
    if (whole ? g_str_equal (*own, key) : g_str_has_prefix (*own, key))
      return TRUE;
  return FALSE;
}

static gboolean
is_in_use (const char *key, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    if (has_tag (entries->pdata[i], key, TRUE))
      return TRUE;
  return FALSE;
}

DcbGameSearch *
dcb_game_search_new (const char *text, GPtrArray *entries)
{
  DcbGameSearch *search = g_new (DcbGameSearch, 1);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  *search = (DcbGameSearch){ g_ptr_array_new_with_free_func (g_free), g_ptr_array_new_with_free_func (g_free),
                             g_ptr_array_new_with_free_func (g_free) };
  for (char **word = words; *word != NULL; word++)
    if (**word == '#')
      {
        char *key = dcb_tag_key (*word + 1);

        g_ptr_array_add (is_in_use (key, entries) ? search->tags : search->tag_starts, key);
      }
    else if (**word != '\0')
      g_ptr_array_add (search->words, g_utf8_casefold (*word, -1));
  return search;
}

void
dcb_game_search_free (DcbGameSearch *search)
{
  g_ptr_array_unref (search->words);
  g_ptr_array_unref (search->tags);
  g_ptr_array_unref (search->tag_starts);
  g_free (search);
}

static gboolean
has_word (const DcbCollected *entry, const char *word)
{
  gboolean found = strstr (entry->words, word) != NULL;

  for (guint i = 0; !found && i < entry->comments->len; i++)
    found = strstr (g_array_index (entry->comments, DcbCollectedComment, i).words, word) != NULL;
  return found;
}

gboolean
dcb_game_search_matches (const DcbGameSearch *search, const DcbCollected *entry)
{
  gboolean matches = TRUE;

  for (guint i = 0; matches && i < search->tags->len; i++)
    matches = has_tag (entry, search->tags->pdata[i], TRUE);
  for (guint i = 0; matches && i < search->tag_starts->len; i++)
    matches = has_tag (entry, search->tag_starts->pdata[i], FALSE);
  for (guint i = 0; matches && i < search->words->len; i++)
    matches = has_word (entry, search->words->pdata[i]);
  return matches;
}

const DcbCollectedComment *
dcb_game_search_comment (const DcbGameSearch *search, const DcbCollected *entry)
{
  const DcbCollectedComment *best = NULL;
  int most = 0;

  for (guint i = 0; i < entry->comments->len; i++)
    {
      const DcbCollectedComment *comment = &g_array_index (entry->comments, DcbCollectedComment, i);
      int count = 0;

      for (guint word = 0; word < search->words->len; word++)
        count += strstr (entry->words, search->words->pdata[word]) == NULL &&
                 strstr (comment->words, search->words->pdata[word]) != NULL;
      if (count > most)
        best = comment;
      most = MAX (most, count);
    }
  return best;
}

char *
dcb_game_search_quote (const DcbGameSearch *search, const DcbCollectedComment *comment)
{
  glong length = g_utf8_strlen (comment->text, -1), start = length;
  g_autofree char *part = NULL;
  const char *word;

  /* Folding may lengthen a text, so the place is only near enough. */
  for (guint i = 0; i < search->words->len; i++)
    if ((word = strstr (comment->words, search->words->pdata[i])) != NULL)
      start = MIN (start, g_utf8_pointer_to_offset (comment->words, word));
  start = MAX (start - QUOTED_BEFORE, 0);
  part = g_strdelimit (g_utf8_substring (comment->text, start, MIN (start + LONGEST_QUOTE, length)), "\t\r\n", ' ');
  word = start > 0 && strcspn (part, " ") < MIN (QUOTED_BEFORE, strlen (part)) ? strchr (part, ' ') + 1 : part;
  return g_strconcat (start > 0 ? "…" : "", word, start + LONGEST_QUOTE < length ? "…" : "", NULL);
}

static int
most_used_first (gconstpointer a, gconstpointer b)
{
  const DcbTagUse *one = a, *other = b;

  return one->games != other->games ? other->games - one->games : strcmp (one->key, other->key);
}

GArray *
dcb_collection_count_tags (GPtrArray *entries)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (DcbTagUse));
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < entries->len; i++)
    {
      const DcbCollected *entry = entries->pdata[i];

      for (int tag = 0; entry->tags[tag] != NULL; tag++)
        {
          DcbTagUse fresh = { entry->tags[tag], entry->tag_keys[tag] };
          guint place = GPOINTER_TO_UINT (g_hash_table_lookup (places, fresh.key));

          if (place == 0)
            place = g_array_append_val (uses, fresh)->len;
          g_hash_table_insert (places, entry->tag_keys[tag], GUINT_TO_POINTER (place));
          g_array_index (uses, DcbTagUse, place - 1).games++;
        }
    }
  g_array_sort (uses, most_used_first);
  return uses;
}
