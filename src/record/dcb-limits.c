#include "dcb-limits.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

gboolean
dcb_fail_limit (GError **error, int limit)
{
  const char *message = _ ("a name may take at most 4 KiB");

  if (limit == DCB_LIMIT_FILE)
    message = _ ("a file may take at most 16 MiB");
  else if (limit == DCB_LIMIT_MOVES)
    message = _ ("a file may hold at most 200,000 moves, variations included");
  else if (limit == DCB_LIMIT_CHAPTERS)
    message = _ ("a study may hold at most 1,000 chapters");
  else if (limit == DCB_LIMIT_DEPTH)
    message = _ ("variations may nest at most 100 deep");
  else if (limit == DCB_LIMIT_COMMENT)
    message = _ ("a comment or description may take at most 1 MiB");
  return dcb_fail (error, DCB_ERROR_LIMIT, "%s", message);
}

gboolean
dcb_text_check (const char *text, int limit, GError **error)
{
  return text == NULL || strlen (text) <= (gsize) limit || dcb_fail_limit (error, limit);
}

char *
dcb_text_clean (const char *text)
{
  char *clean = g_utf8_make_valid (text != NULL ? text : "", -1);
  char *to = clean;

  for (const char *at = clean; *at != '\0'; at++)
    if (at[0] == '\xEF' && at[1] == '\xBF' && (at[2] == '\xBE' || at[2] == '\xBF'))
      at += 2; /* U+FFFE and U+FFFF */
    else if ((guchar) *at >= ' ' || *at == '\n' || *at == '\t' || *at == '\r')
      *to++ = *at;
  *to = '\0';
  return clean;
}
