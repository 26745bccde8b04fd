#include "dcb-digest.h"

#include <glib/gi18n.h>

#include "dcb-dates.h"
#include "dcb-library.h"
#include "dcb-tags.h"
#include "dcb-words.h"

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

static GVariant *
digest_players (const DcbGame *game)
{
  GVariantBuilder players = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(smsi)"));

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    g_variant_builder_add (&players, "(smsi)", dcb_game_player_name (game, seat), game->players[seat].computer,
                           game->players[seat].colour);
  return g_variant_builder_end (&players);
}

static GVariant *
digest_comments (const DcbGame *game)
{
  GVariantBuilder comments = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(iis)"));
  gboolean veiled = dcb_rules_have_cards (game->rules) && !dcb_game_is_over (game);
  const DcbNode *secret_until = NULL;
  gboolean in_secret = FALSE;
  int index = 0;

  for (const DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root), index++)
    {
      DcbNotes notes = veiled ? dcb_notes_veiled (dcb_node_notes (node)) : *dcb_node_notes (node);

      in_secret &= node != secret_until;
      if (veiled && !in_secret && dcb_node_starts_secret (node))
        {
          in_secret = TRUE;
          secret_until = dcb_node_walk_past (node, game->root);
        }
      if (!in_secret && notes.comment[DCB_BY_PERSON] != NULL)
        g_variant_builder_add (&comments, "(iis)", index, node->number, notes.comment[DCB_BY_PERSON]);
    }
  return g_variant_builder_end (&comments);
}

static GVariant *
digest_end (const DcbPosition *end)
{
  DcbView view;

  dcb_view_init (&view, end, DCB_EYES_PUBLIC);
  view.known.rules = NULL;
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, &view, sizeof view, 1);
}

GVariant *
dcb_digest_new (DcbGame *game, DcbScout scout)
{
  g_autoptr (GBytes) variant = dcb_variant_write (game->rules->variant);
  g_autoptr (GBytes) scouted = scout != NULL ? scout (game) : g_bytes_new (NULL, 0);
  g_autofree char *title = NULL;
  g_autofree char *result = NULL;
  DcbPosition end;

  mark_computers (game);
  dcb_game_final_position (game, &end);
  title = dcb_game_display_title (game);
  result = dcb_game_describe_result (game, &end);
  return g_variant_ref_sink (g_variant_new (
      "(@ay@ayssssss@a(smsi)@a(iis)@ay)", g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, variant, TRUE),
      digest_end (&end), title, dcb_variant_display_name (game->rules->variant), result, game->details[DCB_DETAIL_DATE],
      game->details[DCB_DETAIL_EVENT], game->details[DCB_DETAIL_TAGS], digest_players (game), digest_comments (game),
      g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, scouted, TRUE)));
}

gboolean
dcb_digest_is_scouted (GVariant *digest)
{
  g_autoptr (GVariant) scouted = g_variant_get_child_value (digest, g_variant_n_children (digest) - 1);

  return g_variant_get_size (scouted) > 0;
}

GHashTable *
dcb_shared_rules_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                (GDestroyNotify) dcb_rules_unref);
}

static const DcbRules *
share_rules (GHashTable *shared, GVariant *file)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (file);
  DcbRules *rules = g_hash_table_lookup (shared, bytes);

  if (rules == NULL)
    {
      g_autoptr (DcbVariant) variant = dcb_variant_read (bytes, "", NULL);

      rules = variant != NULL ? dcb_rules_new (variant, NULL) : NULL;
      if (rules == NULL)
        return NULL;
      g_hash_table_insert (shared, g_steal_pointer (&bytes), rules);
    }
  return dcb_rules_ref (rules);
}

static void
read_players (DcbCollected *entry, GVariant *players)
{
  for (int seat = 0; seat < entry->end.known.rules->settings.players; seat++)
    {
      g_variant_get_child (players, seat, "(smsi)", &entry->names[seat], &entry->computers[seat],
                           &entry->colours[seat]);
      entry->identities[seat] = dcb_player_identity (entry->names[seat], entry->computers[seat]);
    }
}

static void
read_comments (DcbCollected *entry, GVariant *comments)
{
  DcbCollectedComment comment;
  GVariantIter each;

  g_variant_iter_init (&each, comments);
  while (g_variant_iter_next (&each, "(iis)", &comment.node, &comment.number, &comment.text))
    {
      comment.words = g_utf8_casefold (comment.text, -1);
      g_array_append_val (entry->comments, comment);
    }
}

static gboolean
read_digest (DcbCollected *entry, GVariant *digest, GHashTable *shared_rules)
{
  g_autoptr (GVariant) variant = NULL, end = NULL, players = NULL, comments = NULL, scouted = NULL;
  const char *tags;

  g_variant_get (digest, "(@ay@aysssss&s@a(smsi)@a(iis)@ay)", &variant, &end, &entry->title, &entry->variant,
                 &entry->result, &entry->date, &entry->event, &tags, &players, &comments, &scouted);
  if (g_variant_get_size (end) != sizeof entry->end)
    return FALSE;
  g_variant_store (end, &entry->end);
  entry->end.known.rules = share_rules (shared_rules, variant);
  if (entry->end.known.rules == NULL ||
      (int) g_variant_n_children (players) != entry->end.known.rules->settings.players)
    return FALSE;
  read_players (entry, players);
  read_comments (entry, comments);
  entry->tags = dcb_tags_split (tags);
  /* A copy is aligned, and lets the cache go. */
  if (g_variant_get_size (scouted) > 0)
    entry->scouted = g_bytes_new (g_variant_get_data (scouted), g_variant_get_size (scouted));
  return TRUE;
}

static void
find_day (DcbCollected *entry)
{
  GDate date;

  entry->day = dcb_date_parse (entry->date);
  if (entry->day != 0)
    return;
  g_date_clear (&date, 1);
  g_date_set_time_t (&date, (time_t) (CLAMP (entry->modified / G_USEC_PER_SEC, 0, G_MAXUINT32)));
  entry->day = g_date_get_julian (&date);
  if (*entry->date != '\0')
    return;
  g_free (entry->date);
  entry->date = dcb_date_format (entry->day);
}

static void
index_words (DcbCollected *entry)
{
  g_autofree char *day = dcb_date_format (entry->day);
  g_autofree char *names = g_strjoinv (" ", entry->names);
  g_autofree char *tags = g_strjoinv (" ", entry->tags);
  g_autofree char *words =
      g_strjoin (" ", entry->title, entry->date, day, names, tags, entry->variant, entry->result, entry->event, NULL);

  entry->words = g_utf8_casefold (words, -1);
  entry->tag_keys = g_new0 (char *, g_strv_length (entry->tags) + 1);
  for (int i = 0; entry->tags[i] != NULL; i++)
    entry->tag_keys[i] = dcb_tag_key (entry->tags[i]);
}

static void
comment_clear (gpointer data)
{
  DcbCollectedComment *comment = data;

  g_free (comment->text);
  g_free (comment->words);
}

DcbCollected *
dcb_collected_new (GFile *file, gint64 modified, GVariant *digest, const char *error, GHashTable *shared_rules)
{
  DcbCollected *entry = g_new0 (DcbCollected, 1);

  entry->file = g_object_ref (file);
  entry->modified = modified;
  entry->comments = g_array_new (FALSE, FALSE, sizeof (DcbCollectedComment));
  g_array_set_clear_func (entry->comments, comment_clear);
  if (digest == NULL)
    {
      entry->error = g_strdup (error);
      entry->title = g_filename_display_basename (g_file_peek_path (file));
      entry->date = g_strdup ("");
      entry->tags = dcb_tags_split ("");
    }
  else if (!read_digest (entry, digest, shared_rules))
    {
      dcb_collected_free (entry);
      return NULL;
    }
  find_day (entry);
  index_words (entry);
  return entry;
}

void
dcb_collected_free (DcbCollected *entry)
{
  dcb_view_unref_rules (&entry->end);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      g_free (entry->names[seat]);
      g_free (entry->computers[seat]);
      g_free (entry->identities[seat]);
    }
  g_object_unref (entry->file);
  g_free (entry->error);
  g_free (entry->title);
  g_free (entry->variant);
  g_free (entry->result);
  g_free (entry->event);
  g_free (entry->date);
  g_strfreev (entry->tags);
  g_strfreev (entry->tag_keys);
  g_array_unref (entry->comments);
  g_free (entry->words);
  g_bytes_unref (entry->scouted);
  g_free (entry);
}
