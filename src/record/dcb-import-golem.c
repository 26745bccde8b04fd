#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-import.h"

/* Of one download: they keep the memory that it takes within a few hundred MiB. */
enum
{
  MOST_GAMES = 20000,
  MOST_MOVES = 1000000,
  USUAL_SIZE = 5
};

enum
{
  TAG_EVENT,
  TAG_DATE,
  TAG_YELLOW,
  TAG_RED,
  TAG_SIZE,
  TAGS
};

static const char *const tag_names[TAGS] = { "Event", "Date", "Yellow", "Red", "Size" };

typedef struct
{
  const char *at;
  int *line;
  DcbRules *rules[DCB_MAX_SIDE]; /* by size, shared between games */
  char *tags[TAGS];
  int size;
  int resigned; /* a seat, or -1 */
} Reader;

/* Returns how many lines ended. */
static int
skip_white (Reader *reader)
{
  int ends = 0;

  for (; g_ascii_isspace (*reader->at); reader->at++)
    ends += *reader->at == '\n';
  *reader->line += ends;
  return ends;
}

static gboolean
starts_turn (const char *at)
{
  at += strspn (at, "; \t");
  return (g_ascii_tolower (*at) == 'b' || g_ascii_tolower (*at) == 'r') && at[1 + strspn (at + 1, " \t")] == '[';
}

gboolean
dcb_is_golem (const char *text)
{
  text += strspn (text, " \t\n");
  if (*text != '[')
    return starts_turn (text);
  return text[strcspn (text, "\"]\n")] == '"';
}

static gboolean
read_tag (Reader *reader, GError **error)
{
  gsize length = strcspn (reader->at, "\n");
  g_autofree char *text = g_strchomp (g_strndup (reader->at + 1, length - 1));
  char *opening = strchr (text, '"');
  char *closing = strrchr (text, '"');

  reader->at += length;
  if (opening == closing || !g_str_has_suffix (text, "]"))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("this tag is cut short: one is written like [Size \"5\"]"));
  *opening = *closing = '\0';
  g_strstrip (text);
  for (int tag = 0; tag < TAGS; tag++)
    if (g_ascii_strcasecmp (text, tag_names[tag]) == 0)
      {
        g_free (reader->tags[tag]);
        reader->tags[tag] = g_strdup (opening + 1);
        return tag != TAG_SIZE ||
               dcb_parse_number (tag_names[tag], opening + 1, 1, DCB_MAX_SIDE - 1, &reader->size, error);
      }
  return TRUE;
}

/* Whether the turn holds lines, even if the last is cut short, and not a word such as "resign". */
static gboolean
holds_lines (const char *turn)
{
  for (gsize i = 0; turn[i] != '\0'; i++)
    if (i % 3 == 0 ? turn[i] != 'h' && turn[i] != 'v' : !g_ascii_islower (turn[i]))
      return FALSE;
  return *turn != '\0';
}

static gboolean
read_lines (DcbBuilder *builder, int seat, const char *turn, GError **error)
{
  for (; *turn != '\0'; turn += 3)
    {
      g_autofree char *written = g_strndup (turn, 3);
      const DcbPosition *position = dcb_builder_position (builder);
      DcbDot from = { turn[1] != '\0' ? turn[2] - 'a' : -1, turn[1] - 'a' };

      if (position->turn != seat && position->step != DCB_STEP_OVER)
        {
          dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("“%s” is drawn out of turn"), written);
          return dcb_builder_blame (dcb_builder_expect (builder, DCB_MOVE_LINE), error);
        }
      if (!dcb_import_line (builder, from, (DcbDot){ from.column + (*turn == 'h'), from.row + (*turn == 'v') }, written,
                            error))
        return FALSE;
    }
  return TRUE;
}

/* Reads turns up to a blank line, a tag or the end. */
static gboolean
read_turns (Reader *reader, DcbBuilder *builder, GError **error)
{
  while (starts_turn (reader->at))
    {
      int seat = g_ascii_tolower (reader->at[strspn (reader->at, "; \t")]) == 'r';
      const char *start = strchr (reader->at, '[') + 1;
      gsize length = strcspn (start, "]\n");
      g_autofree char *turn = g_strstrip (g_ascii_strdown (start, (gssize) length));

      if (start[length] != ']')
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("the record is cut short in the middle of a turn"));
      reader->at = start + length + 1;
      if (!holds_lines (turn))
        {
          /* The word is kept, since only a resignation is understood. */
          reader->resigned = g_str_equal (turn, "resign") ? seat : -1;
          reader->at = strchrnul (reader->at, '\n');
          return dcb_gathered_add_comment (dcb_builder_notes (builder), DCB_BY_PERSON, turn, error);
        }
      if (!read_lines (builder, seat, turn, error))
        return FALSE;
      if (skip_white (reader) > 1)
        break;
    }
  return TRUE;
}

/* PGN ends a game's moves with its result. */
static void
skip_result (Reader *reader)
{
  static const char *const results[] = { "1-0", "0-1", "1/2-1/2", "*" };

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    if (strncmp (reader->at, results[i], strlen (results[i])) == 0)
      reader->at += strlen (results[i]);
}

static DcbGame *
read_game (Reader *reader, GError **error)
{
  g_autoptr (DcbGame) game = NULL;
  g_autoptr (DcbBuilder) builder = NULL;
  char **tags = reader->tags;

  reader->size = USUAL_SIZE;
  reader->resigned = -1;
  for (int ends = 0; *reader->at == '[' && ends < 2; ends = skip_white (reader))
    if (!read_tag (reader, error))
      return NULL;
  if (reader->rules[reader->size] == NULL)
    reader->rules[reader->size] = dcb_import_rules (reader->size, reader->size, NULL);
  game = dcb_game_new_undealt (reader->rules[reader->size]);
  builder = dcb_builder_new (game);
  if (!dcb_game_set_detail (game, DCB_DETAIL_EVENT, tags[TAG_EVENT], error) ||
      !dcb_game_set_detail (game, DCB_DETAIL_DATE,
                            tags[TAG_DATE] != NULL ? g_strdelimit (tags[TAG_DATE], ".", '-') : NULL, error) ||
      !dcb_game_set_player (game, 0, tags[TAG_YELLOW], NULL, error) ||
      !dcb_game_set_player (game, 1, tags[TAG_RED], NULL, error) || !read_turns (reader, builder, error) ||
      !dcb_builder_finish (builder, error))
    return NULL;
  /* It is refused only where the rules have ended the game already. */
  if (reader->resigned >= 0)
    dcb_game_set_ending (game, (DcbEnding){ DCB_ENDING_RESIGNATION, reader->resigned }, NULL);
  skip_result (reader);
  skip_white (reader);
  if (*reader->at == '\0' || *reader->at == '[' || starts_turn (reader->at))
    return g_steal_pointer (&game);
  dcb_fail (error, DCB_ERROR_INVALID,
            _ ("after move %d the record is cut short, or holds something that is not a turn like ;b[hdb]"),
            game->n_moves);
  return NULL;
}

/* From a game's start, past its tags and then up to a blank line or the next game's tags. */
static void
skip_game (Reader *reader)
{
  int ends = 0;

  for (; *reader->at == '[' && ends < 2; ends = skip_white (reader))
    reader->at = strchrnul (reader->at, '\n');
  for (ends = 0; *reader->at != '\0' && *reader->at != '[' && ends < 2; ends = skip_white (reader))
    reader->at = strchrnul (reader->at, '\n');
}

/* Each fault says which game it is in, unless the file has only one. */
static void
number_faults (GArray *skipped, int count)
{
  for (guint i = 0; count > 1 && i < skipped->len; i++)
    {
      DcbSkippedGame *fault = &g_array_index (skipped, DcbSkippedGame, i);

      /* Translators: this comes before the cause of an error in a file of many games */
      g_prefix_error (&fault->error, _ ("game %d: "), fault->number);
    }
}

static gboolean
fail_with_first (const GArray *skipped, int *line, GError **error)
{
  const DcbSkippedGame *first = &g_array_index (skipped, DcbSkippedGame, 0);

  *line = first->line;
  g_propagate_error (error, g_error_copy (first->error));
  if (skipped->len > 1)
    /* Translators: this comes before the error of the first game */
    g_prefix_error (error, _ ("none of its games can be read; "));
  return FALSE;
}

gboolean
dcb_golem_read (const char *text, GPtrArray *games, GArray *skipped, int *line, GError **error)
{
  Reader reader = { text, line };
  gboolean read = TRUE;
  int moves = 0, count = 0;

  for (skip_white (&reader); read && *reader.at != '\0';)
    {
      const char *start = reader.at;
      int first_line = *line;
      DcbSkippedGame fault = { ++count };
      DcbGame *game = read_game (&reader, &fault.error);

      for (int tag = 0; tag < TAGS; tag++)
        g_clear_pointer (&reader.tags[tag], g_free);
      if (game != NULL)
        {
          g_ptr_array_add (games, game);
          moves += game->n_moves;
        }
      else
        {
          fault.line = *line;
          g_array_append_val (skipped, fault);
          reader.at = start;
          *line = first_line;
          skip_game (&reader);
        }
      if (count > MOST_GAMES || moves > MOST_MOVES)
        read = dcb_fail (error, DCB_ERROR_LIMIT, _ ("one file may hold at most 20,000 games and a million moves"));
    }
  for (int size = 0; size < DCB_MAX_SIDE; size++)
    g_clear_pointer (&reader.rules[size], dcb_rules_unref);
  number_faults (skipped, count);
  return read && (games->len > 0 || fail_with_first (skipped, line, error));
}
