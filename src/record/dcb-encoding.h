/* Text as people's editors save it. */
#pragma once

#include <glib.h>

/* Drops a byte-order mark, and turns UTF-16 and UTF-32 into UTF-8; `is_utf8` then says that the encoding is settled.
 * Anything else is returned as it came. */
GBytes *dcb_decode_unicode (GBytes *bytes, gboolean *is_utf8, GError **error);

/* As a string with \n for every kind of line end. It must be UTF-8 text; `line` gets the place where it is not. */
char *dcb_decode_text (GBytes *bytes, int *line, GError **error);
