/* The move list: a game as text that a person can read, type and paste. dcb-files.h reads it like any other file. */
#pragma once

#include "dcb-book.h"
#include "dcb-builder.h"
#include "dcb-preamble.h"
#include "dcb-text-letter.h"

/* It holds all of the game but its options, match and foreign XML. Fails when the text would be too large to read back.
 */
GBytes *dcb_game_write_text (const DcbGame *game, GError **error);

/* The headings that state a variant: a few lines to paste, which dcb_variant_read() reads back. */
char *dcb_variant_write_text (const DcbVariant *variant);

/* The readers of plain text, whose lines end in \n. `line` counts along, and ends at the place of an error. */
DcbGame *dcb_text_read (const char *text, int *line, GError **error);

/* Reads the "Key: value" lines into a fresh preamble. Returns the moves that follow, as dcb_letter_take_moves() does,
 * with `line` at their first; NULL on error. `is_game` says whether the headings would make a game with no move. */
char *dcb_text_read_heading (const DcbLetter *letter, DcbPreamble *preamble, gboolean *is_game, int *line,
                             GError **error);

/* Reads up to and past the closing character, undoing backslashes; NULL when the text ends first. */
char *dcb_text_unescape (const char **text, char closing, int *line);

/* What follows a heading's colon. Quotes count only when they enclose the whole value. */
char *dcb_text_take_value (const char *text);

/* A study: its own headings, and a move list after each "Chapter:" line. */
gboolean dcb_is_book_text (const char *text);
DcbBook *dcb_book_read_text (const char *text, int *line, GError **error);

/* The keys of DcbSeatField. */
extern const char *const dcb_text_seat_keys[DCB_SEAT_FIELDS];
