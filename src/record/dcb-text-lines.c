/* Judges whether a line is a heading, a mistyped one, moves or prose. */
#include "dcb-text-lines.h"

#include "dcb-text-brackets.h"
#include "dcb-values.h"

#define AFTER_DESCRIPTION "Cut Drawn Card Set Seed Opening Player"
#define AFTER_NAMES                                                                                                    \
  "Colour Deal Table Queue Start-lines Start-boxes Head-start Start-table Player Draft-pool Stock "                    \
  "First-round Started-by Turn-boxes Turn-cards Last-line Shielded First"

enum
{
  LONGEST_WORD = 64,
  LONGEST_SEARCH = 20 << 10, /* bytes: past the longest title, date, event and tags */
  WORDS_WEIGHED = 12
};

static const DcbKey keys[] = {
  { "Title", DCB_HOLDS_TEXT, "Date Event Tags Variant" },
  { "Date", DCB_HOLDS_TEXT, "Event Tags Variant" },
  { "Event", DCB_HOLDS_TEXT, "Tags Variant" },
  { "Tags", DCB_HOLDS_TEXT, "Variant" },
  { "Variant", DCB_HOLDS_TEXT, "Called Description " AFTER_DESCRIPTION },
  { "Called", DCB_HOLDS_TEXT, "Description " AFTER_DESCRIPTION },
  { "Description", DCB_HOLDS_TEXT, AFTER_DESCRIPTION },
  { "Cut", DCB_HOLDS_PLACES },
  { "Drawn", DCB_HOLDS_PLACES },
  { "Card", DCB_HOLDS_TEXT, "Card-text Region Card Set Seed Opening Player" },
  { "Card-text", DCB_HOLDS_TEXT, "Region Card Set Seed Opening Player" },
  { "Region", DCB_HOLDS_PLACES },
  { "Set", DCB_HOLDS_SETTINGS },
  { "Seed", DCB_HOLDS_NUMBER },
  { "Opening", DCB_HOLDS_PLACES },
  { "Player", DCB_HOLDS_TEXT, "Computer " AFTER_NAMES },
  { "Computer", DCB_HOLDS_TEXT, AFTER_NAMES },
  { "Colour", DCB_HOLDS_NUMBER },
  { "Deal", DCB_HOLDS_CARDS },
  { "Table", DCB_HOLDS_CARDS },
  { "Queue", DCB_HOLDS_CARDS },
  { "Start-lines", DCB_HOLDS_PLACES },
  { "Start-boxes", DCB_HOLDS_PLACES },
  { "Head-start", DCB_HOLDS_NUMBER },
  { "Start-table", DCB_HOLDS_CARDS },
  { "Start-hand", DCB_HOLDS_CARDS },
  { "Forces-spent", DCB_HOLDS_NUMBER },
  { "Draft-pool", DCB_HOLDS_CARDS },
  { "Draft-first", DCB_HOLDS_NUMBER },
  { "Stock", DCB_HOLDS_CARDS },
  { "First-round", DCB_HOLDS_NUMBER },
  { "Started-by", DCB_HOLDS_NUMBER },
  { "Turn-boxes", DCB_HOLDS_NUMBER },
  { "Turn-cards", DCB_HOLDS_CARDS },
  { "Turn-backed", DCB_HOLDS_NUMBER },
  { "Second-line", DCB_HOLDS_NUMBER },
  { "Last-line", DCB_HOLDS_PLACES },
  { "Shielded", DCB_HOLDS_NUMBER },
  { "Discards", DCB_HOLDS_CARDS },
  { "First", DCB_HOLDS_NUMBER },
};

static const char *const verbs[] = { "pass", "play", "refill", NULL };

const char *
dcb_line_next (const char *line)
{
  const char *end = strchrnul (line, '\n');

  return end + (*end == '\n');
}

/* A space, a hyphen, '\0' for what cannot be seen, or the first byte of any other character. */
static inline char
plain_form (const char *at)
{
  gunichar letter;

  if ((guchar) *at < 0x80)
    return (char) (*at == '\t' || *at == '\f' || *at == '\v' ? ' ' : *at);
  letter = g_utf8_get_char (at);
  if (g_unichar_isspace (letter))
    return ' ';
  if (g_unichar_type (letter) == G_UNICODE_FORMAT)
    return '\0';
  return (char) (g_unichar_type (letter) == G_UNICODE_DASH_PUNCTUATION || letter == 0x2212 ? '-' : *at);
}

const char *
dcb_line_skip_blanks (const char *at)
{
  while (*at != '\0' && !g_ascii_isgraph (*at) && (plain_form (at) == ' ' || plain_form (at) == '\0'))
    at = g_utf8_next_char (at);
  return at;
}

static gboolean
ends_line (const char *at)
{
  return *at == '\n' || *at == '\0';
}

gboolean
dcb_line_is_blank (const char *line)
{
  return ends_line (dcb_line_skip_blanks (line));
}

const char *
dcb_line_skip_quotes (const char *line, int most, int *depth)
{
  for (*depth = 0; *depth < most && *dcb_line_skip_blanks (line) == '>'; ++*depth)
    line = dcb_line_skip_blanks (line) + 1;
  return line;
}

const char *
dcb_append_plain (GString *out, const char *at)
{
  const char *next = g_utf8_next_char (at);
  char plain = plain_form (at);

  if ((guchar) plain >= 0x80)
    g_string_append_len (out, at, next - at);
  else if (plain != '\0')
    g_string_append_c (out, plain);
  return next;
}

/* Adds as much as fits of the word's letters, digits and hyphens to `word`, and returns where that ends. */
static const char *
copy_word (const char *at, char *word, gsize size)
{
  gsize length = strlen (word);

  for (; *at != '\0' && length + 1 < size; at = g_utf8_next_char (at))
    {
      char plain = plain_form (at);

      if (g_ascii_isalnum (plain) || plain == '-')
        word[length++] = plain;
      else if (plain != '\0')
        break;
    }
  word[length] = '\0';
  return at;
}

static gboolean
is_same_letter (char one, char other)
{
  return one == other || ((one ^ other) == ('a' ^ 'A') && g_ascii_isalpha (one));
}

DcbLabel
dcb_line_label (const char *line)
{
  DcbLabel label = { "" };
  const char *at =
      dcb_line_skip_blanks (copy_word (dcb_line_skip_blanks (line), label.word, sizeof label.word / 2 + 1));
  DcbLabel pair = label;
  const char *colon;

  label.value = at;
  if (!g_ascii_isalpha (*label.word))
    return label;
  if (*at == ':')
    {
      for (gsize i = 0; label.key == NULL && i < G_N_ELEMENTS (keys); i++)
        if (is_same_letter (*label.word, *keys[i].name) && g_ascii_strcasecmp (label.word, keys[i].name) == 0)
          label.key = &keys[i];
      label.has_colon = label.key != NULL || at[1] != '/'; /* not a link's */
      label.value = at + 1;
      return label;
    }
  g_strlcat (pair.word, " ", sizeof pair.word);
  colon = dcb_line_skip_blanks (copy_word (at, pair.word, sizeof pair.word));
  /* Not the colon of a time, or of a link. */
  if (*colon != ':' || !(ends_line (colon + 1) || plain_form (colon + 1) == ' '))
    return label;
  pair.has_colon = TRUE;
  pair.value = colon + 1;
  return pair;
}

gboolean
dcb_label_is (const DcbLabel *label, const char *key)
{
  return label->key != NULL && g_str_equal (label->key->name, key);
}

gboolean
dcb_label_is_mail_header (const DcbLabel *label)
{
  static const char *const names[] = { "From", "To", "Cc", "Subject", "Sent", "Reply-To", NULL };

  return label->has_colon && g_strv_contains (names, label->word);
}

gsize
dcb_dot_length (const char *at)
{
  return g_ascii_isalpha (at[0]) && g_ascii_isdigit (at[1]) ? 1 + strspn (at + 1, "0123456789") : 0;
}

gboolean
dcb_value_fits (const char *value, DcbHolds holds, const DcbVariant *variant)
{
  char word[LONGEST_WORD] = "";
  const char *rest = copy_word (dcb_line_skip_blanks (value), word, sizeof word);

  switch (holds)
    {
    case DCB_HOLDS_NUMBER:
      return g_ascii_isdigit (word[*word == '-']) && dcb_line_is_blank (rest);
    case DCB_HOLDS_PLACES:
      return dcb_dot_length (word) > 0;
    case DCB_HOLDS_CARDS:
      return dcb_variant_find_card (variant, word) >= 0;
    case DCB_HOLDS_SETTINGS:
      return *dcb_line_skip_blanks (rest) == '=' ||
             (*rest == '.' && (g_ascii_strcasecmp (word, "deck") == 0 || rest[strcspn (rest, "= \n")] == '='));
    default:
      return TRUE;
    }
}

/* Whether the words differ only in one run of at most that many letters, or by two neighbours that changed places. */
static gboolean
is_near (const char *one, const char *other, gsize most)
{
  gsize left, right;

  for (; *one != '\0' && is_same_letter (*one, *other); one++)
    other++;
  left = strlen (one);
  right = strlen (other);
  for (; left > 0 && right > 0 && is_same_letter (one[left - 1], other[right - 1]); left--)
    right--;
  return MAX (left, right) <= most ||
         (left == 2 && right == 2 && is_same_letter (one[0], other[1]) && is_same_letter (one[1], other[0]));
}

gboolean
dcb_label_is_like (const DcbLabel *label, const char *key)
{
  if (label->key != NULL || !label->has_colon)
    return g_str_equal (label->key != NULL ? label->key->name : label->word, key);
  return is_near (label->word, key, strlen (key) > 4 ? 2 : 1) ||
         (*label->word == *key && g_str_has_prefix (label->word, key) && label->word[strlen (key)] == ' ');
}

static gboolean
is_mistyped (const DcbLabel *label, const DcbKey *key, const DcbVariant *variant)
{
  const char *value = label->value;

  if (label->has_colon || key->holds == DCB_HOLDS_TEXT)
    return dcb_label_is_like (label, key->name);
  /* Too many words are one letter from “Cut” and “Set”. */
  return is_near (label->word, key->name, strlen (key->name) > 3) &&
         dcb_value_fits (value + (!ends_line (value) && g_ascii_ispunct (*value)), key->holds, variant);
}

const DcbKey *
dcb_label_mistyped (const DcbLabel *label, const char *among, const DcbVariant *variant)
{
  /* With no colon, a word in lower case is most likely just a word. */
  if (label->key != NULL || !(label->has_colon || g_ascii_isupper (*label->word)) || label->word[1] == '\0')
    return NULL;
  for (const DcbKey *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if (is_mistyped (label, key, variant) && (among == NULL || strstr (among, key->name) != NULL))
      return key;
  return NULL;
}

int
dcb_line_count_inner_keys (const char *line)
{
  int count = 0;

  for (const char *at = dcb_line_skip_blanks (line); !ends_line (at) && at - line < LONGEST_SEARCH; at++)
    if (g_ascii_isupper (at[1]) && !g_ascii_isalnum (*at))
      count += dcb_line_label (at + 1).key != NULL;
  return count;
}

static gboolean
is_last_digit_of_number (const char *at)
{
  return g_ascii_isdigit (*at) && (at[1] == '.' || at[1] == ')') && !g_ascii_isdigit (at[2]);
}

gboolean
dcb_is_move_number (const char *at)
{
  return g_ascii_isdigit (*at) && is_last_digit_of_number (at + strspn (at, "0123456789") - 1);
}

/* Past a move's number, and the brackets and commas around it. */
static const char *
skip_number (const char *at, gboolean *numbered)
{
  *numbered = FALSE;
  for (at = dcb_line_skip_blanks (at); g_ascii_isdigit (*at) || (*at != '\0' && strchr ("(,;.:", *at) != NULL);
       at = dcb_line_skip_blanks (at + 1))
    if (is_last_digit_of_number (at))
      {
        *numbered = TRUE;
        at++;
      }
  return at;
}

gboolean
dcb_line_is_first_move (const char *line)
{
  const char *at = dcb_line_skip_blanks (line);

  return *at == '1' && is_last_digit_of_number (at);
}

/* What the first words of a line are. */
typedef struct
{
  char first[LONGEST_WORD];
  int words;
  int of_moves; /* places, cards and verbs */
  gboolean second_is_prose;
  gboolean has_notes;
} Wording;

gboolean
dcb_is_verb (const char *word)
{
  for (const char *const *verb = verbs; *verb != NULL; verb++)
    if (g_ascii_strcasecmp (word, *verb) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_like_verb (const char *word)
{
  for (const char *const *verb = verbs; *verb != NULL; verb++)
    if (is_near (word, *verb, 1))
      return TRUE;
  return FALSE;
}

/* “c3-d3”, or that with a slip in it. */
static gboolean
is_like_place (const char *word)
{
  const char *hyphen = strchr (word, '-');

  return strlen (word) <= strlen ("a10--a11") &&
         (dcb_dot_length (word) > 0 ||
          (hyphen != NULL &&
           (dcb_dot_length (hyphen + 1) > 0 || (g_ascii_islower (*word) && hyphen == word + 2 && strlen (word) == 5))));
}

static Wording
weigh_words (const char *at, const DcbVariant *variant)
{
  Wording wording = { "" };

  while (!ends_line (at) && wording.words < WORDS_WEIGHED && !wording.has_notes)
    {
      char word[LONGEST_WORD] = "";
      const char *end = copy_word (at, word, sizeof word);
      gboolean of_move;

      wording.has_notes = *at == '{' || *at == '[';
      at = end > at ? end : g_utf8_next_char (at);
      if (word[strspn (word, "0123456789-")] == '\0')
        continue;
      of_move = is_like_place (word) || dcb_is_verb (word) || dcb_variant_find_card (variant, word) >= 0;
      if (wording.words++ == 0)
        g_strlcpy (wording.first, word, sizeof wording.first);
      wording.of_moves += of_move;
      wording.second_is_prose |= wording.words == 2 && !of_move;
    }
  return wording;
}

gboolean
dcb_line_is_moves (const char *line, const DcbVariant *variant)
{
  gboolean numbered;
  const char *at = skip_number (line, &numbered);
  char word[LONGEST_WORD] = "";
  Wording wording;

  copy_word (at, word, sizeof word);
  if (numbered)
    return dcb_dot_length (word) > 0 || is_like_place (word) || is_like_verb (word);
  if (dcb_dot_length (word) == 0 && !dcb_is_verb (word))
    return FALSE;
  wording = weigh_words (at, variant);
  /* A sentence may end in a move, or in “play”. */
  return !wording.second_is_prose &&
         (wording.words > 1 || (strlen (word) > dcb_dot_length (word) && !dcb_is_verb (word) &&
                                at[strlen (word)] != '.' && at[strlen (word)] != '?'));
}

static gboolean
starts_note (const char *at)
{
  char word[LONGEST_WORD] = "";

  if (*at != '[')
    return *at == '{' || *at == '!' || *at == '?';
  copy_word (dcb_line_skip_blanks (at + 1), word, sizeof word);
  /* “[game]” is never written, and “[name]” is no slip for it. */
  for (int kind = 0; kind < DCB_BRACKET_KINDS; kind++)
    for (const char *const *id = dcb_bracket_words[kind]; *id != NULL; id++)
      if (!g_str_equal (*id, "game") && is_near (word, *id, 1))
        return TRUE;
  return *word == '\0';
}

gboolean
dcb_line_may_be_moves (const char *line, const DcbVariant *variant)
{
  gboolean numbered;
  const char *at = skip_number (line, &numbered);
  gboolean smiles = at > line && (at[-1] == ':' || at[-1] == ';');
  Wording wording;

  if (numbered || starts_note (at) || (*at == ')' && !smiles))
    return TRUE;
  wording = weigh_words (at, variant);
  if (wording.words == 0)
    return FALSE;
  if (is_like_place (wording.first) || 2 * wording.of_moves > wording.words)
    return TRUE;
  /* “Play again?” and “Go west” are prose; “play sooth” and “paly west” are not. */
  if (g_ascii_islower (*wording.first) || wording.of_moves > dcb_is_verb (wording.first))
    return (is_like_verb (wording.first) && (wording.words <= 2 || !wording.second_is_prose)) ||
           (wording.words == 2 && wording.of_moves == 1 && strlen (wording.first) == 1);
  return FALSE;
}
