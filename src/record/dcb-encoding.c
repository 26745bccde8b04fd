#include "dcb-encoding.h"

#include <glib/gi18n.h>
#include <libxml/encoding.h>

#include "dcb-error.h"

#define BYTE_ORDER_MARK "\uFEFF"

/* Given three bytes, libxml2 goes by a byte-order mark alone. With four it would call any “<?xml” UTF-8. */
static xmlCharEncoding
detect_mark (const char *data, gsize size)
{
  return xmlDetectCharEncoding ((const guchar *) data, (int) MIN (size, 3));
}

/* NULL leaves it to the XML declaration. */
static const char *
find_encoding (const char *data, gsize size)
{
  xmlCharEncoding mark = detect_mark (data, size);

  /* libxml2 knows no mark of UTF-32, which is that of UTF-16 beside two zeros. */
  if (mark == XML_CHAR_ENCODING_UTF16LE)
    return size >= 4 && data[2] == '\0' && data[3] == '\0' ? "UTF-32LE" : "UTF-16LE";
  if (mark == XML_CHAR_ENCODING_UTF16BE)
    return "UTF-16BE";
  if (mark == XML_CHAR_ENCODING_UTF8)
    return "UTF-8";
  if (size < 4)
    return NULL;
  if (data[0] == '\0' && data[1] == '\0')
    return detect_mark (data + 2, 2) == XML_CHAR_ENCODING_UTF16BE ? "UTF-32BE" : NULL;
  /* With no mark it knows UTF-16 only by “<?”, which a move list lacks. The zeros beside ASCII letters are the same. */
  if (data[0] == '\0' && data[2] == '\0' && data[3] != '\0')
    return "UTF-16BE";
  return data[1] == '\0' && data[3] == '\0' && data[2] != '\0' ? "UTF-16LE" : NULL;
}

static GBytes *
drop_mark (GBytes *utf8)
{
  gsize size;
  const char *data = g_bytes_get_data (utf8, &size);
  gsize skip = detect_mark (data, size) == XML_CHAR_ENCODING_UTF8 ? strlen (BYTE_ORDER_MARK) : 0;

  return g_bytes_new_from_bytes (utf8, skip, size - skip);
}

GBytes *
dcb_decode_unicode (GBytes *bytes, gboolean *is_utf8, GError **error)
{
  gsize size, written;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = find_encoding (data, size);
  g_autoptr (GBytes) utf8 = NULL;
  char *converted;

  *is_utf8 = encoding != NULL;
  if (encoding == NULL || g_str_equal (encoding, "UTF-8"))
    return drop_mark (bytes);
  converted = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &written, NULL);
  if (converted == NULL)
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("the file starts as %s text, but is damaged or cut short"), encoding);
      return NULL;
    }
  utf8 = g_bytes_new_take (converted, written);
  return drop_mark (utf8);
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
