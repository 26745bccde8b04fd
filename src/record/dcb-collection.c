/* The folder of the user's finished and imported games. */
#include "dcb-collection.h"

#include <glib/gi18n.h>

#include "dcb-words.h"

#define EXTENSION ".dcbg"

GFile *
dcb_collection_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "games", NULL);
}

gboolean
dcb_collection_holds (GFile *file)
{
  g_autoptr (GFile) folder = dcb_collection_folder ();

  return g_file_has_parent (file, folder);
}

GFile *
dcb_collection_add (const DcbGame *game, gboolean *found, GError **error)
{
  g_autoptr (GFile) folder = dcb_collection_folder ();
  g_autoptr (GBytes) bytes = dcb_game_write (game);
  g_autofree char *title = dcb_game_display_title (game);
  g_autofree char *words = g_strjoin (" ", game->details[DCB_DETAIL_DATE], title, NULL);
  g_autofree char *stem = dcb_file_stem (words);

  for (int number = 1;; number++)
    {
      g_autoptr (GFile) file = dcb_file_numbered (folder, stem, number, EXTENSION);
      g_autoptr (GBytes) there = dcb_file_read (file, NULL, NULL);

      *found = there != NULL && g_bytes_equal (there, bytes);
      if (there == NULL)
        return dcb_file_create (folder, stem, EXTENSION, bytes, error);
      if (*found)
        return g_steal_pointer (&file);
    }
}

/* An import is named by its content, so a later download adds only the new games, and spares notes on the old. */
static char *
stem_of_import (GBytes *bytes)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return g_strdup_printf ("imported-%.16s", digest);
}

static GFile *
find_import (GFile *folder, GBytes *bytes)
{
  g_autofree char *stem = stem_of_import (bytes);
  g_autoptr (GFile) file = dcb_file_numbered (folder, stem, 1, EXTENSION);

  return g_file_query_exists (file, NULL) ? g_steal_pointer (&file) : NULL;
}

/* Release 1.0 imported a resigned game as unfinished. */
static GFile *
find_unfinished_import (GFile *folder, const DcbGame *game)
{
  g_autoptr (DcbGame) unfinished = dcb_game_copy (game);
  g_autoptr (GBytes) bytes = NULL;

  dcb_game_clear_ending (unfinished);
  bytes = dcb_game_write (unfinished);
  return find_import (folder, bytes);
}

GFile *
dcb_collection_import (const DcbGame *game, gboolean *found, GError **error)
{
  g_autoptr (GFile) folder = dcb_collection_folder ();
  g_autoptr (GBytes) bytes = dcb_game_write (game);
  g_autofree char *stem = stem_of_import (bytes);
  GFile *known = find_import (folder, bytes);

  if (known == NULL && dcb_game_ending (game).kind == DCB_ENDING_RESIGNATION)
    known = find_unfinished_import (folder, game);
  *found = known != NULL;
  return *found ? known : dcb_file_create (folder, stem, EXTENSION, bytes, error);
}

int
dcb_collected_newest_first (const DcbCollected *one, const DcbCollected *other)
{
  int order = (other->day > one->day) - (other->day < one->day);

  if (order == 0)
    order = (other->modified > one->modified) - (other->modified < one->modified);
  return order != 0 ? order : strcmp (one->words, other->words);
}

/* No name holds a control character. */
char *
dcb_player_identity (const char *name, const char *computer)
{
  g_autofree char *folded = g_utf8_casefold (computer != NULL ? computer : name, -1);
  g_autofree char *plain = g_utf8_normalize (g_strstrip (folded), -1, G_NORMALIZE_DEFAULT);

  return g_strconcat (computer != NULL ? "\002" : "", plain, NULL);
}

gboolean
dcb_names_match (const char *one, const char *other)
{
  g_autofree char *first = dcb_player_identity (one, NULL), *second = dcb_player_identity (other, NULL);

  return g_str_equal (first, second);
}

/* Each pair counts once in a game, in the order of their identities, and nobody against themselves. */
static void
count_meeting (GArray *rivalries, GHashTable *places, GHashTable *met, const DcbCollected *entry, int one, int other)
{
  int lead = dcb_position_compare_seats (&entry->end.known, one, other);
  const char *first = entry->identities[one], *second = entry->identities[other];
  g_autofree char *key = g_strjoin ("\001", first, second, NULL);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (places, key));
  DcbRivalry fresh = { { entry->names[one], entry->names[other] }, { entry->computers[one], entry->computers[other] } };
  DcbRivalry *rivalry;

  if (strcmp (first, second) >= 0 || !g_hash_table_add (met, g_strdup (key)))
    return;
  if (place == 0)
    place = g_array_append_val (rivalries, fresh)->len;
  g_hash_table_insert (places, g_steal_pointer (&key), GUINT_TO_POINTER (place));
  rivalry = &g_array_index (rivalries, DcbRivalry, place - 1);
  ++*(lead == 0 ? &rivalry->ties : &rivalry->wins[lead < 0]);
}

static int
most_games_first (gconstpointer a, gconstpointer b)
{
  const DcbRivalry *one = a, *other = b;

  return other->wins[0] + other->wins[1] + other->ties - one->wins[0] - one->wins[1] - one->ties;
}

GArray *
dcb_collection_tally (GPtrArray *entries)
{
  GArray *rivalries = g_array_new (FALSE, FALSE, sizeof (DcbRivalry));
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const DcbCollected *entry = entries->pdata[i];
      g_autoptr (GHashTable) met = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (int one = 0; entry->end.known.step == DCB_STEP_OVER && entry->names[one] != NULL; one++)
        for (int other = 0; entry->names[other] != NULL; other++)
          if (other != dcb_rules_partner (entry->end.known.rules, one) && other != one)
            count_meeting (rivalries, places, met, entry, one, other);
    }
  g_array_sort (rivalries, most_games_first);
  return rivalries;
}

void
dcb_record_count (DcbRecord *record, const DcbCollected *entry, int seat)
{
  guint winners = dcb_position_winners (&entry->end.known), side = dcb_rules_side_of (entry->end.known.rules, seat);

  if (winners != 0)
    ++*((winners & side) == 0 ? &record->lost : (winners & ~side) == 0 ? &record->won : &record->tied);
}

char *
dcb_record_describe (DcbRecord record)
{
  if (record.won + record.lost + record.tied == 0)
    return NULL;
  return g_strdup_printf (_ ("Won %d, lost %d, tied %d"), record.won, record.lost, record.tied);
}
