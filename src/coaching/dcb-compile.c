#include "dcb-compile.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-open-game-outside.h"
#include "dcb-posing.h"

enum
{
  HALF_AS_FRESH = 20 /* games after which an error weighs half as much */
};

/* The title comes from names, which may be as long as it may. */
static DcbBook *
begin_book (const char *title)
{
  g_autofree char *brief = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), DCB_LIMIT_NAME / 8));

  return dcb_book_new (brief);
}

DcbBook *
dcb_compile_games (GPtrArray *files, const char *title, GCancellable *cancellable, GError **error)
{
  g_autoptr (DcbBook) book = begin_book (title);
  DcbBulk all = dcb_book_cover_bulk (book);

  if (!dcb_bulk_check (all, files->len, error))
    return NULL;
  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (DcbGame) game = g_cancellable_set_error_if_cancelled (cancellable, error)
                                     ? NULL
                                     : dcb_game_load (files->pdata[i], NULL, error);

      if (game == NULL)
        return NULL;
      g_ptr_array_add (book->chapters,
                       dcb_game_has_secrets (game) ? dcb_game_copy_public (game) : g_steal_pointer (&game));
      all = dcb_bulk_add (all, dcb_chapter_bulk (book->chapters->pdata[i]), 1);
      if (!dcb_bulk_check (all, files->len, error))
        return NULL;
    }
  return g_steal_pointer (&book);
}

/* From about 1 for a dubious move to 4 for the worst blunder, and less as it ages. */
static double
urgency (const DcbPastError *error)
{
  return (error->lapse.mark - DCB_MARK_INTERESTING + (double) error->lapse.fall) /
         (1 + (double) error->age / HALF_AS_FRESH);
}

static int
most_urgent_first (gconstpointer a, gconstpointer b)
{
  return (urgency (b) > urgency (a)) - (urgency (b) < urgency (a));
}

/* NULL if the file has changed so that it gives none. */
static DcbGame *
pose (const DcbPastError *error, char **key)
{
  g_autoptr (DcbGame) game = error->lapse.has_better ? dcb_game_load (error->entry->file, NULL, NULL) : NULL;
  const DcbNode *node = game != NULL ? dcb_node_seek (game->root, error->lapse.number) : NULL;

  if (node == NULL || node->number != error->lapse.number || dcb_game_has_secrets (game))
    return NULL;
  *key = dcb_puzzle_key (game, node->parent);
  return dcb_puzzle_from_mistake (game, node);
}

static void
puzzle_free (gpointer puzzle)
{
  dcb_game_free (puzzle);
}

DcbBook *
dcb_compile_practice (const DcbPlayerRecord *record, int kind, const char *title, const char *const *solved,
                      GError **error)
{
  g_autoptr (DcbBook) book = begin_book (title);
  g_autoptr (GArray) errors = dcb_player_record_errors (record, kind);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) spare = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, puzzle_free);

  g_array_sort (errors, most_urgent_first);
  for (guint i = 0; i < errors->len && book->chapters->len < DCB_PRACTICE_PUZZLES; i++)
    {
      g_autofree char *key = NULL;
      g_autoptr (DcbGame) puzzle = pose (&g_array_index (errors, DcbPastError, i), &key);

      if (puzzle == NULL || !g_hash_table_add (seen, g_strdup (key)))
        continue;
      if (g_strv_contains (solved, key))
        g_hash_table_insert (spare, g_steal_pointer (&key), g_steal_pointer (&puzzle));
      else
        g_ptr_array_add (book->chapters, g_steal_pointer (&puzzle));
    }
  for (; *solved != NULL && book->chapters->len < DCB_PRACTICE_PUZZLES; solved++)
    {
      g_autofree gpointer key = NULL;
      gpointer puzzle;

      if (g_hash_table_steal_extended (spare, *solved, &key, &puzzle))
        g_ptr_array_add (book->chapters, puzzle);
    }
  if (book->chapters->len > 0)
    return g_steal_pointer (&book);
  dcb_fail (error, DCB_ERROR_INVALID, _ ("None of these errors has a better move to find"));
  return NULL;
}
