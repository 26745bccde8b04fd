/* A shard as JSON. One table of the tally's members drives both writing and reading. */
#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-files.h"
#include "dcb-play-version.h"
#include "dcb-shard.h"
#include "dcb-values.h"

enum
{
  MAX_NESTING = 16,
  MAX_STRUCTURE = 1 << 18, /* bytes, less spaces and the text of strings: more than any result has */
  BY_SEAT = -1,
};

/* What a number may be. */
typedef enum
{
  GAMES,   /* from 0 to the shard's games */
  EXAMPLE, /* from 0 to the run's */
  SUM,     /* within what those games could add up to */
  TOTAL,   /* the same, and not below 0 */
} Kind;

typedef struct
{
  const char *key;
  gsize offset;
  int length; /* 0 for a single number. Other arrays than those by seat are written without their trailing zeros. */
  Kind kind;
} Member;

#define AT(member) G_STRUCT_OFFSET (DcbTally, member)

/* These stand in the result itself, and the rest in its "tally". */
static const Member headlines[] = {
  { "games", AT (games) },
  { "wins", AT (wins), BY_SEAT },
  { "ties", AT (ties) },
  { "wins_by_player", AT (wins_by_player), BY_SEAT },
  { "one_without_force", AT (one_without_force) },
  { NULL },
};

static const Member details[] = {
  { "tie_points", AT (tie_points), BY_SEAT, SUM },
  { "without_force_wins", AT (without_force_wins) },
  { "without_force_ties", AT (without_force_ties) },
  { "force_lead_games", AT (force_lead_games), DCB_MAX_FORCE_LEAD + 1 },
  { "force_lead_wins", AT (force_lead_wins), DCB_MAX_FORCE_LEAD + 1 },
  { "force_lead_ties", AT (force_lead_ties), DCB_MAX_FORCE_LEAD + 1 },
  { "stood", AT (stood), DCB_MAX_KINDS, SUM },
  { "void", AT (voided), DCB_MAX_KINDS, SUM },
  { "unplayed", AT (unplayed), DCB_MAX_KINDS, SUM },
  { "lead", AT (lead), 0, SUM },
  { "lead_squares", AT (lead_squares), 0, SUM },
  { "copies", AT (copies), DCB_MAX_KINDS, SUM },
  { "copies_squares", AT (copies_squares), DCB_MAX_KINDS, SUM },
  { "copies_by_lead", AT (copies_by_lead), DCB_MAX_KINDS, SUM },
  { "margins", AT (spread[DCB_SPREAD_MARGIN]), DCB_SPREAD_SIZE },
  { "turns", AT (spread[DCB_SPREAD_TURNS]), DCB_SPREAD_SIZE },
  { "lead_changes", AT (spread[DCB_SPREAD_LEAD_CHANGES]), DCB_SPREAD_SIZE },
  { "margin_examples", AT (example[DCB_SPREAD_MARGIN]), DCB_SPREAD_SIZE, EXAMPLE },
  { "turn_examples", AT (example[DCB_SPREAD_TURNS]), DCB_SPREAD_SIZE, EXAMPLE },
  { "lead_change_examples", AT (example[DCB_SPREAD_LEAD_CHANGES]), DCB_SPREAD_SIZE, EXAMPLE },
  { NULL },
};

enum
{
  RATIO_SIZE = sizeof (DcbRatio) / sizeof (gint64)
};

/* These stand in its "drama", which the shards of earlier releases lack. */
static const Member dramas[] = {
  { "games", AT (drama.games) },
  { "routs", AT (drama.routs) },
  { "comebacks", AT (drama.comebacks) },
  { "early_cards", AT (drama.early_cards) },
  { "settled", AT (drama.ratios[DCB_RATIO_SETTLED]), RATIO_SIZE, TOTAL },
  { "quiet_opening", AT (drama.ratios[DCB_RATIO_QUIET]), RATIO_SIZE, TOTAL },
  { "choice", AT (drama.ratios[DCB_RATIO_CHOICE]), RATIO_SIZE, TOTAL },
  { "longest_turn", AT (drama.ratios[DCB_RATIO_LONGEST_TURN]), RATIO_SIZE, TOTAL },
  { "boxes_by_stage", AT (drama.tracks[DCB_TRACK_BOXES]), DCB_STAGES, TOTAL },
  { "cards_by_stage", AT (drama.tracks[DCB_TRACK_CARDS]), DCB_STAGES, TOTAL },
  { "settled_by_stage", AT (drama.tracks[DCB_TRACK_SETTLED]), DCB_STAGES },
  { NULL },
};

static void
write_members (const DcbShard *shard, const Member *members, JsonBuilder *json)
{
  for (const Member *member = members; member->key != NULL; member++)
    {
      const gint64 *numbers = G_STRUCT_MEMBER_P (&shard->trial.tally, member->offset);
      int length = member->length == BY_SEAT ? shard->rules->settings.players : member->length;

      json_builder_set_member_name (json, member->key);
      if (member->length == 0)
        {
          json_builder_add_int_value (json, *numbers);
          continue;
        }
      while (member->length != BY_SEAT && length > 0 && numbers[length - 1] == 0)
        length--;
      json_builder_begin_array (json);
      for (int i = 0; i < length; i++)
        json_builder_add_int_value (json, numbers[i]);
      json_builder_end_array (json);
    }
}

static void
write_text (JsonBuilder *json, const char *key, char *text)
{
  json_builder_add_string_value (json_builder_set_member_name (json, key), text);
  g_free (text);
}

void
dcb_shard_write (const DcbShard *shard, JsonBuilder *json)
{
  g_autoptr (GBytes) variant = dcb_variant_write (shard->rules->variant);

  write_members (shard, headlines, json);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "complete"),
                                  shard->trial.tally.games == dcb_shard_size (shard));
  json_builder_begin_object (json_builder_set_member_name (json, "run"));
  json_builder_add_int_value (json_builder_set_member_name (json, "play_version"), shard->play_version);
  json_builder_add_int_value (json_builder_set_member_name (json, "games"), shard->games);
  write_text (json, "shard", g_strdup_printf ("%d/%d", shard->part, shard->parts));
  write_text (json, "players", dcb_trial_format_players (&shard->trial));
  /* As text, because many readers of JSON round numbers above 2^53. */
  write_text (json, "seed", g_strdup_printf ("%" G_GUINT64_FORMAT, shard->trial.seed));
  write_text (json, "variant", g_strndup (g_bytes_get_data (variant, NULL), g_bytes_get_size (variant)));
  json_builder_end_object (json);
  json_builder_begin_object (json_builder_set_member_name (json, "tally"));
  write_members (shard, details, json);
  json_builder_end_object (json);
  if (!dcb_tally_has_drama (&shard->trial.tally))
    return;
  json_builder_begin_object (json_builder_set_member_name (json, "drama"));
  write_members (shard, dramas, json);
  json_builder_end_object (json);
}

static gboolean
damaged (const char *key, GError **error)
{
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("this is not a result of “simulate --json”: “%s” is missing or wrong"),
                   key);
}

static JsonNode *
find (JsonObject *object, const char *key, GType type)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, key) : NULL;

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

static JsonObject *
find_object (JsonObject *object, const char *key)
{
  JsonNode *node = find (object, key, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

static gboolean
read_number (JsonNode *node, gint64 least, gint64 most, gint64 *number)
{
  if (node == NULL || json_node_get_value_type (node) != G_TYPE_INT64)
    return FALSE;
  *number = json_node_get_int (node);
  return *number >= least && *number <= most;
}

/* No game adds more than the square of its greatest lead, in points or in copies of a card. */
static gint64
greatest_sum (const DcbShard *shard)
{
  const DcbRules *rules = shard->rules;
  gint64 lead = (gint64) DCB_MAX_PLAYERS * MAX (rules->stake + ABS (rules->settings.komi), DCB_MAX_DECK);

  return MIN (dcb_shard_size (shard), G_MAXINT64 / 2 / (lead * lead)) * lead * lead;
}

static gboolean
read_member (DcbShard *shard, JsonObject *object, const Member *member)
{
  gint64 most = member->kind == EXAMPLE ? shard->games
                : member->kind == GAMES ? dcb_shard_size (shard)
                                        : greatest_sum (shard);
  gint64 least = member->kind == SUM ? -most : 0;
  gint64 *numbers = G_STRUCT_MEMBER_P (&shard->trial.tally, member->offset);
  JsonNode *node = find (object, member->key, member->length == 0 ? G_TYPE_INT64 : JSON_TYPE_ARRAY);
  int length;

  if (node == NULL || member->length == 0)
    return read_number (node, least, most, numbers);
  length = (int) json_array_get_length (json_node_get_array (node));
  if (member->length == BY_SEAT ? length != shard->rules->settings.players : length > member->length)
    return FALSE;
  for (int i = 0; i < length; i++)
    if (!read_number (json_array_get_element (json_node_get_array (node), i), least, most, &numbers[i]))
      return FALSE;
  return TRUE;
}

static gboolean
read_members (DcbShard *shard, JsonObject *object, const Member *members, GError **error)
{
  for (const Member *member = members; member->key != NULL; member++)
    if (!read_member (shard, object, member))
      return damaged (member->key, error);
  return TRUE;
}

static gboolean
check_sums (const DcbShard *shard, GError **error)
{
  const DcbTally *tally = &shard->trial.tally;
  gint64 winners = (tally->games - tally->ties) * (shard->rules->settings.teams ? 2 : 1);

  if (dcb_sum (tally->wins, DCB_MAX_PLAYERS) != winners || dcb_sum (tally->wins_by_player, DCB_MAX_PLAYERS) != winners)
    return damaged ("wins", error);
  for (int card = 0; card < DCB_MAX_KINDS; card++)
    if (tally->stood[card] < 0 || tally->voided[card] < 0 || tally->unplayed[card] < 0)
      return damaged ("tally", error);
  for (int spread = 0; spread < DCB_N_SPREADS; spread++)
    if (dcb_sum (tally->spread[spread], DCB_SPREAD_SIZE) != tally->games)
      return damaged ("tally", error);
  return tally->drama.games == 0 || dcb_tally_has_drama (tally) || damaged ("drama", error);
}

static DcbShard *
read_run (JsonObject *run, GError **error)
{
  static const char *const keys[] = { "variant", "players", "seed", "shard" };
  const char *texts[G_N_ELEMENTS (keys)];
  g_autoptr (GBytes) xml = NULL;
  g_autoptr (DcbVariant) variant = NULL;
  g_autoptr (DcbRules) rules = NULL;
  g_autoptr (DcbShard) shard = NULL;
  gint64 games, version;
  guint64 seed;

  if (!read_number (find (run, "games", G_TYPE_INT64), 1, DCB_MAX_GAMES, &games))
    {
      damaged ("run", error);
      return NULL;
    }
  if (!read_number (find (run, "play_version", G_TYPE_INT64), 1, DCB_PLAY_VERSION, &version))
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("this shard was played by another version of the computer players"));
      return NULL;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      texts[i] = find (run, keys[i], G_TYPE_STRING) != NULL ? json_object_get_string_member (run, keys[i]) : NULL;
      if (texts[i] == NULL || (i > 0 && strlen (texts[i]) > DCB_LIMIT_NAME))
        {
          damaged (keys[i], error);
          return NULL;
        }
    }
  xml = g_bytes_new (texts[0], strlen (texts[0]));
  variant = dcb_variant_read (xml, "variant", error);
  rules = variant != NULL ? dcb_rules_new (variant, error) : NULL;
  shard = rules != NULL && dcb_parse_seed (texts[2], &seed, error) ? dcb_shard_new (rules, texts[1], seed, games, error)
                                                                   : NULL;
  if (shard == NULL || !dcb_shard_set_part (shard, texts[3], error))
    return NULL;
  shard->play_version = (int) version;
  return g_steal_pointer (&shard);
}

/* json-glib recurses without limit, spends a hundred bytes and more on each value, and takes several values in a row
 * for one, leaking the rest. */
static gboolean
is_unfit_to_parse (const char *text, gsize size)
{
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  gboolean quoted = FALSE;
  int depth = 0;
  int objects = 0;
  int structure = 0;

  for (gsize i = size >= 3 && memcmp (text, byte_order_mark, 3) == 0 ? 3 : 0; i < size; i++)
    {
      if (quoted)
        {
          quoted = text[i] != '"';
          i += text[i] == '\\';
          continue;
        }
      if (g_ascii_isspace (text[i]))
        continue;
      /* Its own kinds of string and comment, which JSON lacks, could hide a quote. */
      if (strchr ("'/#\\", text[i]) != NULL || (depth == 0 && (text[i] != '{' || objects++ > 0)))
        return TRUE;
      quoted = text[i] == '"';
      depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
      if (depth > MAX_NESTING || ++structure > MAX_STRUCTURE)
        return TRUE;
    }
  return FALSE;
}

static DcbShard *
read_shard (GBytes *bytes, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (DcbShard) shard = NULL;
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  JsonObject *root;

  if (size == 0 || is_unfit_to_parse (text, size) || !json_parser_load_from_data (parser, text, (gssize) size, NULL) ||
      json_parser_get_root (parser) == NULL || !JSON_NODE_HOLDS_OBJECT (json_parser_get_root (parser)))
    {
      dcb_fail (error, DCB_ERROR_INVALID,
                _ ("this is not a result of “simulate --json”: it is not one whole JSON object"));
      return NULL;
    }
  root = json_node_get_object (json_parser_get_root (parser));
  shard = read_run (find_object (root, "run"), error);
  if (shard == NULL || !read_members (shard, root, headlines, error) ||
      !read_members (shard, find_object (root, "tally"), details, error) ||
      (json_object_has_member (root, "drama") && !read_members (shard, find_object (root, "drama"), dramas, error)) ||
      !check_sums (shard, error))
    return NULL;
  return g_steal_pointer (&shard);
}

DcbShard *
dcb_shard_read (GBytes *bytes, const char *name, GError **error)
{
  DcbShard *shard = read_shard (bytes, error);

  if (shard == NULL)
    g_prefix_error (error, "%s: ", name);
  else
    shard->name = g_strdup (name);
  return shard;
}
