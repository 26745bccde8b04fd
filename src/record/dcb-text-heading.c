/* The "Key: value" lines with which a move list starts. */
#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-library.h"
#include "dcb-text.h"
#include "dcb-values.h"

typedef struct
{
  DcbPreamble *preamble;
  int line;
  gboolean has_rules; /* a line has named or changed the variant */
  gboolean has_cards;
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

static gboolean
read_base (Heading *heading, const char *value, GError **error)
{
  DcbVariant *base;

  if (heading->has_rules)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“Variant:” must come once, before the lines that change it"));
  base = dcb_variant_built_in (value);
  if (base == NULL)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("there is no built-in variant called “%s”: start from one, and change it with “Set:”"), value);
  dcb_variant_free (heading->preamble->variant);
  heading->preamble->variant = base;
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
  gsize length = strcspn (value, " ");
  g_autofree char *id = g_ascii_strdown (value, (gssize) length);

  return dcb_variant_add_card (heading->preamble->variant, id, value + length + (value[length] == ' '), error) >= 0;
}

static gboolean
read_region (Heading *heading, const char *value, GError **error)
{
  DcbVariant *variant = heading->preamble->variant;

  if (variant->n_kinds == DCB_BUILT_IN_CARDS)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s:” must follow a “%s:” line"), "Region", "Card");
  return dcb_parse_line_set (value, &variant->own[variant->n_kinds - 1].region, error);
}

static const struct
{
  const char *key;
  gboolean (*read) (Heading *heading, const char *value, GError **error);
} variant_keys[] = {
  { "Variant", read_base }, { "Called", read_name },   { "Description", read_description },
  { "Set", read_changes },  { "Cut", read_cut },       { "Drawn", read_drawn },
  { "Card", read_card },    { "Region", read_region },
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

  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (is_key (key, dcb_detail_ids[detail]))
      return &preamble->details[detail];
  if (is_key (key, "Seed"))
    return &preamble->seed;
  if (is_key (key, "Stock"))
    return &preamble->stock;
  if (is_key (key, "First"))
    return &preamble->first;
  for (int field = 0; field < DCB_SEAT_FIELDS; field++)
    if (is_key (key, dcb_text_seat_keys[field]))
      {
        preamble->n_players += field == DCB_FIELD_NAME;
        heading->has_cards |= field >= DCB_FIELD_DEAL;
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
  return field != NULL;
}

/* Quotes count only when they enclose the whole value. */
static char *
unquote (const char *start, const char *end)
{
  g_autofree char *value = g_strstrip (g_strndup (start, end - start));
  const char *rest = value + 1;
  int lines = 0;
  g_autofree char *inner = *value == '"' ? dcb_text_unescape (&rest, '"', &lines) : NULL;

  return inner != NULL && *rest == '\0' ? g_steal_pointer (&inner) : dcb_text_clean (value);
}

/* What a person may leave out: the variant of a game without cards, nameless players and unseen deals. */
static void
fill_gaps (Heading *heading)
{
  DcbPreamble *preamble = heading->preamble;
  g_autoptr (GString) unknown = g_string_new (NULL);

  if (!heading->has_rules)
    read_base (heading, heading->has_cards ? "standard" : "classic", NULL);
  if (preamble->n_players == 0)
    preamble->n_players = preamble->variant->settings.players;
  for (int i = 0; i < preamble->variant->settings.deal; i++)
    g_string_append (unknown, " unknown");
  for (int seat = 0; seat < preamble->n_players; seat++)
    if (preamble->seats[seat][DCB_FIELD_DEAL].text == NULL)
      dcb_field_set (&preamble->seats[seat][DCB_FIELD_DEAL], unknown->str,
                     preamble->seats[seat][DCB_FIELD_REVEAL].line);
}

gboolean
dcb_text_read_heading (const char **text, DcbPreamble *preamble, int *line, GError **error)
{
  Heading heading = { preamble };

  for (;;)
    {
      const char *colon, *end;
      g_autofree char *key = NULL;
      g_autofree char *value = NULL;

      for (; g_ascii_isspace (**text); ++*text)
        *line += **text == '\n';
      for (colon = *text; g_ascii_isalpha (*colon) || *colon == ' ' || *colon == '\t';)
        colon++;
      if (colon == *text || *colon != ':')
        break;
      end = strchrnul (colon, '\n');
      key = g_strstrip (g_strndup (*text, colon - *text));
      value = unquote (colon + 1 +
                           (strncmp (colon + 1, DCB_NO_BREAK_SPACE, strlen (DCB_NO_BREAK_SPACE)) == 0
                                ? strlen (DCB_NO_BREAK_SPACE)
                                : 0),
                       end);
      heading.line = *line;
      if (!read_value (&heading, key, value, error))
        return FALSE;
      *text = end;
    }
  fill_gaps (&heading);
  return TRUE;
}
