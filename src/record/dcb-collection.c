/* The folder of the user's finished and imported games. */
#include "dcb-collection.h"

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
    g_free (entry->names[seat]);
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
      entry->colours[seat] = game->players[seat].colour;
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

static void
count_meeting (GArray *rivalries, GHashTable *places, const DcbCollected *entry, int one, int other)
{
  const DcbPosition *end = &entry->end.known;
  int lead = dcb_position_compare_seats (end, one, other);
  /* No name holds a control character. */
  char *key = g_strjoin ("\001", entry->names[one], entry->names[other], NULL);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (places, key));
  DcbRivalry *rivalry;

  if (place == 0)
    place = g_array_append_vals (rivalries, &(DcbRivalry){ { entry->names[one], entry->names[other] } }, 1)->len;
  g_hash_table_insert (places, key, GUINT_TO_POINTER (place));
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

      for (int one = 0; entry->end.known.step == DCB_STEP_OVER && entry->names[one] != NULL; one++)
        for (int other = 0; entry->names[other] != NULL; other++)
          if (other != dcb_rules_partner (entry->end.known.rules, one) &&
              strcmp (entry->names[one], entry->names[other]) < 0)
            count_meeting (rivalries, places, entry, one, other);
    }
  g_array_sort (rivalries, most_games_first);
  return rivalries;
}
