#include "dcb-csv.h"

void
dcb_csv_append (GString *out, const char *text, char end)
{
  g_autoptr (GString) field = g_string_new (text);
  const char *first = field->str + strspn (field->str, " \t\r\n");

  /* A spreadsheet would run it as a formula. */
  if (*first != '\0' && (strchr ("=+-@", *first) != NULL || first != field->str))
    g_string_prepend_c (field, '\'');
  if (strpbrk (field->str, "\",;\t\r\n") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (field, '"'), '"');
    }
  g_string_append_printf (out, "%s%c", field->str, end);
}

GBytes *
dcb_csv_for_spreadsheets (const char *text, gsize length)
{
  return g_string_free_to_bytes (g_string_append_len (g_string_new ("\xEF\xBB\xBF"), text, (gssize) length));
}
