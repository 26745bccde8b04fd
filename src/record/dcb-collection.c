/* The folder of the user's finished and imported games. */
#include "dcb-collection.h"

#include <glib/gi18n.h>

#include "dcb-library.h"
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
int
dcb_collection_import (GPtrArray *games, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) folder = dcb_collection_folder ();
  int added = 0;

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (GBytes) bytes = dcb_game_write (games->pdata[i]);
      g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
      g_autofree char *stem = g_strdup_printf ("imported-%.16s", digest);
      g_autofree char *name = g_strconcat (stem, EXTENSION, NULL);
      g_autoptr (GFile) known = g_file_get_child (folder, name);
      g_autoptr (GFile) made = NULL;

      if (g_file_query_exists (known, NULL))
        continue;
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        made = dcb_file_create (folder, stem, EXTENSION, bytes, error);
      if (made == NULL)
        return -1;
      added++;
    }
  return added;
}

static void
entry_free (gpointer data)
{
  DcbCollected *entry = data;

  if (entry->end.known.rules != NULL)
    dcb_rules_unref ((DcbRules *) entry->end.known.rules);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      g_free (entry->names[seat]);
      g_free (entry->computers[seat]);
    }
  g_object_unref (entry->file);
  g_free (entry->error);
  g_free (entry->title);
  g_free (entry->variant);
  g_free (entry->result);
  g_free (entry->date);
  g_free (entry->words);
  g_free (entry);
}

/* Most games are played under a few variants, and rules are large. */
static const DcbRules *
share_rules (GHashTable *shared, const DcbRules *rules)
{
  g_autoptr (GBytes) key = dcb_variant_write (rules->variant);

  if (!g_hash_table_contains (shared, key))
    g_hash_table_insert (shared, g_bytes_ref (key), (gpointer) rules);
  return dcb_rules_ref (g_hash_table_lookup (shared, key));
}

static void
describe_game (DcbCollected *entry, const DcbGame *game, GHashTable *shared)
{
  DcbPosition end;

  dcb_game_final_position (game, &end);
  dcb_view_init (&entry->end, &end, DCB_EYES_PUBLIC);
  entry->end.known.rules = share_rules (shared, game->rules);
  entry->variant = g_strdup (dcb_variant_display_name (game->rules->variant));
  entry->result = dcb_game_describe_result (game, &end);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      entry->names[seat] = g_strdup (dcb_game_player_name (game, seat));
      entry->computers[seat] = g_strdup (game->players[seat].computer);
      entry->colours[seat] = game->players[seat].colour;
    }
}

/* Release 1.0 left a computer the name of the person who had its seat before. */
static void
mark_computers (DcbGame *game)
{
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      const char *name = dcb_game_player_name (game, seat);
      g_autofree char *level = g_strdup (game->players[seat].computer);
      g_autofree char *marked = g_strdup_printf (_ ("%s (computer)"), name);

      if (level != NULL && !g_str_has_prefix (name, _ ("Computer")))
        dcb_game_set_player (game, seat, marked, level, NULL);
    }
}

static DcbCollected *
read_entry (GFile *file, GFileInfo *info, GHashTable *shared)
{
  DcbCollected *entry = g_new0 (DcbCollected, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbGame) game = dcb_game_load (file, NULL, &error);
  g_autoptr (GDateTime) time = NULL;
  g_autofree char *names = NULL;
  g_autofree char *words = NULL;

  if (game != NULL)
    mark_computers (game);
  entry->file = g_object_ref (file);
  entry->modified = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED);
  time = g_date_time_new_from_unix_local ((gint64) entry->modified);
  if (game != NULL && *game->details[DCB_DETAIL_DATE] != '\0')
    entry->date = g_strdup (game->details[DCB_DETAIL_DATE]);
  else
    entry->date = time != NULL ? g_date_time_format (time, "%F") : g_strdup ("");
  entry->title = game != NULL ? dcb_game_display_title (game) : g_filename_display_name (g_file_info_get_name (info));
  if (game != NULL)
    describe_game (entry, game, shared);
  else
    entry->error = g_strdup (error->message);
  names = g_strjoinv (" ", entry->names);
  words = g_strjoin (" ", entry->title, entry->date, names, entry->variant, entry->result,
                     game != NULL ? game->details[DCB_DETAIL_EVENT] : NULL, NULL);
  entry->words = g_utf8_casefold (words, -1);
  return entry;
}

int
dcb_collected_newest_first (const DcbCollected *one, const DcbCollected *other)
{
  int order = strcmp (other->date, one->date);

  if (order == 0)
    order = (other->modified > one->modified) - (other->modified < one->modified);
  return order != 0 ? order : strcmp (one->words, other->words);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return dcb_collected_newest_first (*(DcbCollected *const *) a, *(DcbCollected *const *) b);
}

GPtrArray *
dcb_collection_list (GCancellable *cancellable)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  g_autoptr (GFile) folder = dcb_collection_folder ();
  g_autoptr (GFileEnumerator) listing =
      g_file_enumerate_children (folder, "standard::name,time::modified", 0, NULL, NULL);
  g_autoptr (GHashTable) shared =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  GFileInfo *info;
  GFile *file;

  while (listing != NULL && g_file_enumerator_iterate (listing, &info, &file, cancellable, NULL) && info != NULL)
    if (g_str_has_suffix (g_file_info_get_name (info), EXTENSION))
      g_ptr_array_add (entries, read_entry (file, info, shared));
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

gboolean
dcb_collected_matches (const DcbCollected *entry, const char *search)
{
  g_autofree char *folded = g_utf8_casefold (search, -1);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (entry->words, *word) == NULL)
      return FALSE;
  return TRUE;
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
  g_autofree char *first = dcb_player_identity (entry->names[one], entry->computers[one]);
  g_autofree char *second = dcb_player_identity (entry->names[other], entry->computers[other]);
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
