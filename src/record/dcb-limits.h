/* What a file may hold. Readers refuse more, and edits that would pass a limit are declined. */
#pragma once

#include <glib.h>

enum
{
  DCB_LIMIT_FILE = 16 << 20,   /* bytes */
  DCB_LIMIT_MOVES = 200000,    /* variations included */
  DCB_LIMIT_DEPTH = 100,       /* of variations */
  DCB_LIMIT_CHAPTERS = 1000,   /* of a study, which has the first two limits as a whole */
  DCB_LIMIT_COMMENT = 1 << 20, /* bytes; descriptions too */
  DCB_LIMIT_NAME = 4 << 10,    /* bytes; titles, dates and events too */
};

/* Sets DCB_ERROR_LIMIT with a message that names one of the limits above, and returns FALSE. */
gboolean dcb_fail_limit (GError **error, int limit);

/* Whether the text, which may be NULL, is within DCB_LIMIT_NAME or DCB_LIMIT_COMMENT. */
gboolean dcb_text_check (const char *text, int limit, GError **error);

/* A copy without what XML cannot hold: control characters go, and invalid UTF-8 is replaced. NULL gives "". */
char *dcb_text_clean (const char *text);
