/* What mail and chat put before a line: the marks of a quotation, and a message's time and sender. */
#pragma once

#include "dcb-text-lines.h"

const char *dcb_line_skip_all_quotes (const char *line);

/* Past the “[29/12/2026, 10:15] Anna: ” before each of several messages that were copied together. */
const char *dcb_line_skip_stamp (const char *line);

/* Past both, and a fence, which chat lets share its line with the text. */
const char *dcb_line_skip_margin (const char *line);

/* The text from a list's first line on, less its margins, whose widths are added to `margins`. What others have
 * written between its moves, or below them, becomes blank lines. */
char *dcb_unquote (const char *start, gboolean is_chat, GByteArray *margins);
