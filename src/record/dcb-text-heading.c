/* The "Key: value" lines with which a move list starts. */
#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-library.h"
#include "dcb-play-fields.h"
#include "dcb-text-unwrap.h"
#include "dcb-text.h"
#include "dcb-values.h"

typedef struct
{
  DcbPreamble *preamble;
  int line;
  gboolean has_rules; /* a line has named or changed the variant */
  gboolean has_base;  /* named it */
  gboolean has_cards;
  GString *list; /* the list in hand, which becomes the text of `field` */
  DcbField *field;
} Heading;

char *
dcb_text_unescape (const char **text, char closing, int *line)
{
  g_autoptr (GString) out = g_string_new (NULL);
  const char *at = *text;
  int breaks = 0;

  for (; *at != closing; at++)
    {
      char letter = *at;

      if (letter == '\0')
        return NULL;
      breaks += letter == '\n';
      /* Any other backslash is just that, as a person would expect. */
      if (letter == '\\' && (at[1] == closing || at[1] == '\\' || at[1] == 'r' || (at[1] == 'n' && closing == '"')))
        {
          at++;
          letter = *at == 'r' ? '\r' : *at == 'n' ? '\n' : *at;
        }
      g_string_append_c (out, letter);
    }
  *text = at + 1;
  *line += breaks;
  return dcb_text_clean (out->str);
}

static char *
make_plain (const char *from, const char *end)
{
  GString *plain = g_string_new (NULL);

  while (from < end)
    from = dcb_append_plain (plain, from);
  return g_string_free (plain, FALSE);
}

static gboolean
read_base (Heading *heading, const char *value, GError **error)
{
  g_autofree char *name = make_plain (value, value + strlen (value));
  DcbVariant *base;

  if (heading->has_rules)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“Variant:” must come once, before the lines that change it"));
  base = dcb_variant_built_in (name);
  if (base == NULL)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("there is no built-in variant called “%s”: start from one, and change it with “Set:”"), value);
  dcb_variant_free (heading->preamble->variant);
  heading->preamble->variant = base;
  heading->has_base = TRUE;
  return TRUE;
}

static gboolean
read_name (Heading *heading, const char *value, GError **error)
{
  dcb_variant_set_name (heading->preamble->variant, value);
  return TRUE;
}

static gboolean
read_description (Heading *heading, const char *value, GError **error)
{
  dcb_variant_set_description (heading->preamble->variant, value);
  return TRUE;
}

static gboolean
read_changes (Heading *heading, const char *value, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (value, -1);
  const char *rest = g_strdelimit (lower, "=", ' ');

  for (;;)
    {
      g_autofree char *key = dcb_next_word (&rest);
      g_autofree char *text = dcb_next_word (&rest);

      if (key == NULL || !dcb_variant_set (heading->preamble->variant, key, text != NULL ? text : "", error))
        return key == NULL;
    }
}

static gboolean
read_cut (Heading *heading, const char *value, GError **error)
{
  return dcb_parse_box_set (value, &heading->preamble->variant->cut, error);
}

static gboolean
read_drawn (Heading *heading, const char *value, GError **error)
{
  return dcb_parse_line_set (value, &heading->preamble->variant->drawn, error);
}

static gboolean
read_card (Heading *heading, const char *value, GError **error)
{
  const char *start = dcb_line_skip_blanks (value);
  const char *end = start;
  g_autofree char *plain = NULL;
  g_autofree char *id = NULL;

  while (*end != '\0' && !g_unichar_isspace (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  plain = make_plain (start, end);
  id = g_ascii_strdown (plain, -1);
  return dcb_variant_add_card (heading->preamble->variant, id, *end != '\0' ? g_utf8_next_char (end) : end, error) >= 0;
}

static gboolean
follows_card (const DcbVariant *variant, const char *key, GError **error)
{
  return dcb_variant_card_is_own (variant, variant->n_kinds - 1) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s:” must follow a “%s:” line"), key, "Card");
}

static gboolean
read_card_text (Heading *heading, const char *value, GError **error)
{
  DcbVariant *variant = heading->preamble->variant;

  if (!follows_card (variant, "Card-text", error))
    return FALSE;
  dcb_variant_set_card_text (variant, variant->n_kinds - 1, value);
  return TRUE;
}

static gboolean
read_region (Heading *heading, const char *value, GError **error)
{
  DcbVariant *variant = heading->preamble->variant;

  return follows_card (variant, "Region", error) &&
         dcb_parse_line_set (value, &variant->own[variant->n_kinds - 1].region, error);
}

static const struct
{
  const char *key;
  gboolean (*read) (Heading *heading, const char *value, GError **error);
} variant_keys[] = {
  { "Variant", read_base }, { "Called", read_name },   { "Description", read_description },
  { "Set", read_changes },  { "Cut", read_cut },       { "Drawn", read_drawn },
  { "Card", read_card },    { "Region", read_region }, { "Card-text", read_card_text },
};

static gboolean
is_key (const char *word, const char *key)
{
  return g_ascii_strcasecmp (word, key) == 0;
}

static DcbField *
find_field (Heading *heading, const char *key, GError **error)
{
  DcbPreamble *preamble = heading->preamble;
  const struct
  {
    const char *key;
    DcbField *field;
  } fields[] = {
    { "Seed", &preamble->seed },   { "Draft-pool", &preamble->pool }, { "Draft-first", &preamble->drafter },
    { "Stock", &preamble->stock }, { "Opening", &preamble->opening }, { "First", &preamble->first },
  };

  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (is_key (key, dcb_detail_ids[detail]))
      return &preamble->details[detail];
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (is_key (key, fields[i].key))
      return fields[i].field;
  for (int field = 0; field < DCB_PLAY_FIELDS; field++)
    if (is_key (key, dcb_text_play_keys[field]))
      return &preamble->play[field];
  for (int field = 0; field < DCB_SEAT_FIELDS; field++)
    if (is_key (key, dcb_text_seat_keys[field]))
      {
        preamble->n_players += field == DCB_FIELD_NAME;
        heading->has_cards |= (field >= DCB_FIELD_DEAL && field <= DCB_FIELD_QUEUE) || field >= DCB_FIELD_TABLE;
        if (preamble->n_players > DCB_MAX_PLAYERS)
          dcb_fail (error, DCB_ERROR_INVALID, _ ("a game has at most %d players"), DCB_MAX_PLAYERS);
        else if (preamble->n_players == 0)
          dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s:” must follow a “%s:” line"), key,
                    dcb_text_seat_keys[DCB_FIELD_NAME]);
        else
          return &preamble->seats[preamble->n_players - 1][field];
        return NULL;
      }
  dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s:” is not a heading of a move list"), key);
  return NULL;
}

static gboolean
read_value (Heading *heading, const char *key, const char *value, GError **error)
{
  DcbField *field;

  for (gsize i = 0; i < G_N_ELEMENTS (variant_keys); i++)
    if (is_key (key, variant_keys[i].key))
      {
        gboolean read = variant_keys[i].read (heading, value, error);

        heading->has_rules = TRUE;
        heading->preamble->variant_line = heading->line;
        return read;
      }
  field = find_field (heading, key, error);
  if (field != NULL && field->text != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s:” is given twice"), key);
  if (field != NULL)
    dcb_field_set (field, value, heading->line);
  heading->field = field;
  return field != NULL;
}

static gboolean
read_more (Heading *heading, DcbHolds holds, const char *value, GError **error)
{
  if (heading->list->len == 0)
    g_string_append (heading->list, heading->field->text);
  g_string_append (g_string_append_c (heading->list, ' '), value);
  return holds != DCB_HOLDS_CARDS || dcb_parse_cards (heading->preamble->variant, value, NULL, 0, error) >= 0;
}

static void
finish_list (Heading *heading)
{
  if (heading->field != NULL && heading->list->len > 0)
    dcb_field_set (heading->field, heading->list->str, heading->field->line);
  g_string_truncate (heading->list, 0);
  heading->field = NULL;
}

char *
dcb_text_take_value (const char *text)
{
  g_autofree char *value = g_strstrip (g_strdup (text));
  const char *rest = value + 1;
  int lines = 0;
  g_autofree char *inner = *value == '"' ? dcb_text_unescape (&rest, '"', &lines) : NULL;

  return inner != NULL && *rest == '\0' ? g_steal_pointer (&inner) : dcb_text_clean (value);
}

static void
fill_unknown (DcbField *field, int count, int line)
{
  g_autoptr (GString) unknown = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (unknown, " unknown");
  if (field->text == NULL)
    dcb_field_set (field, unknown->str, line);
}

/* What a person may leave out: the variant of a game without cards, nameless players, unseen deals and stock. */
static void
fill_gaps (Heading *heading)
{
  DcbPreamble *preamble = heading->preamble;
  const DcbSettings *settings;

  if (!heading->has_rules)
    read_base (heading, heading->has_cards ? "standard" : "classic", NULL);
  settings = &preamble->variant->settings;
  if (preamble->n_players == 0)
    preamble->n_players = settings->players;
  if (dcb_preamble_lays_cards (preamble))
    return;
  for (int seat = 0; seat < preamble->n_players && preamble->pool.text == NULL; seat++)
    fill_unknown (&preamble->seats[seat][DCB_FIELD_DEAL], settings->deal, preamble->seats[seat][DCB_FIELD_REVEAL].line);
  if (settings->draw)
    fill_unknown (&preamble->stock, dcb_variant_deck_size (preamble->variant) - settings->players * settings->deal, 0);
}

static gboolean
read_entry (Heading *heading, DcbEntry entry, const DcbUnwrapper *unwrapper, GError **error)
{
  g_autofree char *value = dcb_text_take_value (unwrapper->value->str);

  if (entry == DCB_ENTRY_STRAY)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a heading: write one like “Title: Friday match”"),
                     value);
  if (entry == DCB_ENTRY_RUN_TOGETHER)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("the move list has lost its line breaks: each heading needs a line of its own"));
  /* The variant's lists add up line by line, but a field is read later, in one piece. */
  if (entry == DCB_ENTRY_MORE && heading->field != NULL)
    return read_more (heading, unwrapper->label.key->holds, value, error);
  finish_list (heading);
  return read_value (heading, unwrapper->label.word, value, error);
}

/* Returns where the headings end. */
static const char *
read_entries (Heading *heading, const DcbLetter *letter, int *line, GError **error)
{
  g_auto (DcbUnwrapper) unwrapper = { NULL };
  DcbEntry entry;

  dcb_unwrapper_init (&unwrapper, letter);
  while ((entry = dcb_unwrapper_next (&unwrapper, heading->preamble->variant)) != DCB_ENTRY_NONE)
    {
      *line = heading->line = unwrapper.entry_line;
      if (!read_entry (heading, entry, &unwrapper, error))
        return NULL;
    }
  finish_list (heading);
  *line = unwrapper.line;
  return unwrapper.at;
}

static gboolean
is_empty (const char *text)
{
  return text[strspn (text, " \t\n\f\v")] == '\0';
}

/* Changes that name no variant are changes to the standard one, unless play then starts with no word of its cards. */
static gboolean
changes_classic (const Heading *heading, const char *moves)
{
  g_autoptr (DcbVariant) standard = dcb_variant_new ();
  const DcbVariant *variant = heading->preamble->variant;

  return heading->has_rules && !heading->has_base && !heading->has_cards && heading->preamble->stock.text == NULL &&
         (!is_empty (moves) || heading->preamble->first.text != NULL) && variant->n_kinds == standard->n_kinds &&
         memcmp (variant->deck, standard->deck, sizeof variant->deck) == 0 &&
         variant->settings.deal == standard->settings.deal && variant->settings.table == standard->settings.table;
}

char *
dcb_text_read_heading (const DcbLetter *letter, DcbPreamble *preamble, gboolean *is_game, int *line, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);
  Heading heading = { preamble, .list = list };
  const char *end = read_entries (&heading, letter, line, error);
  g_autofree char *moves = end != NULL ? dcb_letter_take_moves (letter, end, *line, preamble->variant) : NULL;

  if (moves == NULL)
    return NULL;
  if (changes_classic (&heading, moves))
    {
      dcb_preamble_clear (preamble);
      dcb_preamble_init (preamble);
      heading = (Heading){ preamble, .list = list };
      if (!read_base (&heading, "classic", error) || read_entries (&heading, letter, line, error) == NULL)
        return NULL;
    }
  /* Any letter may have a title or a date, so those alone make a game only with nothing around them. */
  *is_game = heading.has_rules || preamble->n_players > 0 ||
             (end > letter->text && !letter->has_greeting && (!is_empty (moves) || is_empty (end)));
  fill_gaps (&heading);
  return g_steal_pointer (&moves);
}
