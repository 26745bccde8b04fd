/* What one line of a message looks like: a heading, a mistyped one, moves or prose. A line ends at \n or the text's
 * end. */
#pragma once

#include "dcb-variant.h"

enum
{
  DCB_NARROWEST_WRAP = 30 /* columns */
};

typedef enum
{
  DCB_HOLDS_TEXT,
  DCB_HOLDS_NUMBER, /* or any other single word */
  DCB_HOLDS_PLACES,
  DCB_HOLDS_CARDS,
  DCB_HOLDS_SETTINGS,
} DcbHolds;

/* These stand in one array, in the writer's order. */
typedef struct
{
  const char *name;
  DcbHolds holds;
  const char *followers; /* of text: the keys that the writer can put next */
} DcbKey;

/* How a line starts: one or two words and a colon, or else its first word. */
typedef struct
{
  char word[24];
  gboolean has_colon;
  const DcbKey *key; /* if it has a colon, and is a heading's */
  const char *value;
} DcbLabel;

const char *dcb_line_next (const char *line);

/* Past every kind of space, and whatever has no width. */
const char *dcb_line_skip_blanks (const char *at);
gboolean dcb_line_is_blank (const char *line);

/* Past at most `most` of a reply's “>” marks, which `depth` counts. */
const char *dcb_line_skip_quotes (const char *line, int most, int *depth);

/* Appends a character as it was before a mail program set it: plain spaces and hyphens, and nothing invisible. Returns
 * the next. */
const char *dcb_append_plain (GString *out, const char *at);

DcbLabel dcb_line_label (const char *line);
gboolean dcb_label_is (const DcbLabel *label, const char *key);
gboolean dcb_label_is_mail_header (const DcbLabel *label);

/* Also with a slip in it. */
gboolean dcb_label_is_like (const DcbLabel *label, const char *key);

/* Whether the value starts like one of that kind. Any will do for text. */
gboolean dcb_value_fits (const char *value, DcbHolds holds, const DcbVariant *variant);

/* The key that the label would be but for a slip or a missing colon, or NULL. `among` names those to try; NULL for all.
 */
const DcbKey *dcb_label_mistyped (const DcbLabel *label, const char *among, const DcbVariant *variant);

/* How many headings stand in the middle of the line. */
int dcb_line_count_inner_keys (const char *line);

/* The length of the “c3” at this place, or 0. */
gsize dcb_dot_length (const char *at);
gboolean dcb_is_verb (const char *word);      /* “pass”, “play” or “refill” */
gboolean dcb_is_move_number (const char *at); /* “12.” or “12)” */
gboolean dcb_line_is_first_move (const char *line);

/* Moves that no sentence could be taken for. */
gboolean dcb_line_is_moves (const char *line, const DcbVariant *variant);

/* Also notes, and what may be mistyped moves. */
gboolean dcb_line_may_be_moves (const char *line, const DcbVariant *variant);
