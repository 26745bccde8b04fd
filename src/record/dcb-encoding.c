#include "dcb-encoding.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

static const struct
{
  const char *mark;
  gsize length;
  const char *encoding;
} marks[] = {
  { "\xFF\xFE\0\0", 4, "UTF-32LE" }, { "\0\0\xFE\xFF", 4, "UTF-32BE" }, { "\xFF\xFE", 2, "UTF-16LE" },
  { "\xFE\xFF", 2, "UTF-16BE" },     { "\xEF\xBB\xBF", 3, "UTF-8" },
};

GBytes *
dcb_decode_unicode (GBytes *bytes, gboolean *is_utf8, GError **error)
{
  gsize size, skip = 0, written;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = NULL;
  char *converted;

  for (gsize i = 0; encoding == NULL && i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].length && memcmp (data, marks[i].mark, marks[i].length) == 0)
      {
        encoding = marks[i].encoding;
        skip = marks[i].length;
      }
  /* With no mark, UTF-16 shows in the zeros beside ASCII letters. */
  if (encoding == NULL && size >= 4 && (data[0] == '\0') == (data[2] == '\0') &&
      (data[1] == '\0') == (data[3] == '\0') && (data[0] == '\0') != (data[1] == '\0'))
    encoding = data[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
  *is_utf8 = encoding != NULL;
  if (encoding == NULL || g_str_equal (encoding, "UTF-8"))
    return g_bytes_new_from_bytes (bytes, skip, size - skip);
  converted = g_convert (data + skip, (gssize) (size - skip), "UTF-8", encoding, NULL, &written, NULL);
  if (converted == NULL)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("the file starts as %s text, but is damaged or cut short"), encoding);
  return converted != NULL ? g_bytes_new_take (converted, written) : NULL;
}

char *
dcb_decode_text (GBytes *bytes, int *line, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *end = data;
  gboolean valid = size == 0 || g_utf8_validate_len (data, size, &end);
  g_autoptr (GString) text = g_string_sized_new (size);

  *line = 1;
  for (const char *at = data; at < end; at++)
    if (*at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n')))
      {
        g_string_append_c (text, '\n');
        ++*line;
      }
    else if (*at != '\r')
      g_string_append_c (text, *at);
  if (valid)
    return g_string_free (g_steal_pointer (&text), FALSE);
  dcb_fail (error, DCB_ERROR_INVALID, "%s",
            memchr (data, '\0', size) != NULL
                ? _ ("this is not a game or a variant: it is not text")
                : _ ("the text is not in UTF-8 or UTF-16: save it with one of those encodings"));
  return NULL;
}
