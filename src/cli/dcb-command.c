/* What the commands share: parsing options, loading and saving, JSON and progress. */
#include "dcb-command.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "dcb-caveats.h"
#include "dcb-error.h"
#include "dcb-library.h"
#include "dcb-overwrite.h"
#include "dcb-values.h"

int dcb_cli_interrupted;

static GMutex progress_lock;
static gint64 progress_shown_at;

gboolean
dcb_cli_wrong_call (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
dcb_cli_parse_int (const char *option, const char *text, int least, int most, int *value, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return text == NULL || dcb_parse_number (option, text, least, most, value, &cause) ||
         dcb_cli_wrong_call (error, "%s", cause->message);
}

gboolean
dcb_cli_parse_seed (const char *text, guint64 *seed, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return text == NULL || dcb_parse_seed (text, seed, &cause) || dcb_cli_wrong_call (error, "%s", cause->message);
}

gboolean
dcb_cli_parse_seconds (const char *option, const char *text, double *seconds, GError **error)
{
  char *end;

  if (text == NULL)
    return TRUE;
  *seconds = g_ascii_strtod (text, &end);
  return (*end == '\0' && *seconds > 0 && *seconds < 1e9) ||
         dcb_cli_wrong_call (error, _ ("%s must be a number of seconds above 0, such as 0.5, not “%s”"), option, text);
}

GBytes *
dcb_cli_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return dcb_file_read (file, NULL, error);
}

DcbDocument *
dcb_cli_load_quietly (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_cli_read (path, error);
  g_autofree char *name = g_filename_display_name (path);

  return bytes != NULL ? dcb_document_read (bytes, name, error) : NULL;
}

static void
warn_of_caveats (const char *path, const DcbDocument *document)
{
  g_autofree char *name = g_filename_display_name (path);
  const GPtrArray *skipped = dcb_document_get_skipped (document);

  for (guint i = 0; i < skipped->len; i++)
    fprintf (stderr, "%s\n", (const char *) skipped->pdata[i]);
  if (skipped->len > 0)
    fprintf (stderr,
             ngettext ("%s: warning: %u game was skipped\n", "%s: warning: %u games were skipped\n", skipped->len),
             name, skipped->len);
  if (dcb_document_get_doubt (document) != NULL)
    fprintf (stderr, _ ("%s: warning: %s\n"), name, dcb_document_get_doubt (document));
}

DcbDocument *
dcb_cli_load (const char *path, GError **error)
{
  DcbDocument *document = dcb_cli_load_quietly (path, error);

  if (document != NULL)
    warn_of_caveats (path, document);
  return document;
}

static void
warn_of_other_games (const char *path, const DcbDocument *document)
{
  g_autofree char *name = g_filename_display_name (path);

  if (document->games->len > 1)
    fprintf (stderr,
             _ ("%s: warning: this is only the first of its %u games; “dcb-cli convert --game” takes out another\n"),
             name, document->games->len);
}

DcbGame *
dcb_cli_take_game (DcbDocument *document, const char *path, const char *target, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (document == NULL || (target != NULL && !dcb_cli_check_keeps_games (target, path, document, error)))
    return NULL;
  if (document->games->len == 0)
    {
      dcb_fail (error, DCB_ERROR_INVALID,
                document->book != NULL ? _ ("%s: this study has no chapters") : _ ("%s: this is a variant, not a game"),
                name);
      return NULL;
    }
  warn_of_other_games (path, document);
  return g_ptr_array_steal_index (document->games, 0);
}

DcbGame *
dcb_cli_load_game (const char *path, GError **error)
{
  g_autoptr (DcbDocument) document = dcb_cli_load (path, error);

  return dcb_cli_take_game (document, path, NULL, error);
}

DcbVariant *
dcb_cli_find_variant (const char *name, GError **error)
{
  g_autoptr (DcbVariant) built_in = dcb_variant_built_in (name);
  g_autoptr (DcbDocument) document = built_in == NULL ? dcb_cli_load (name, NULL) : NULL;

  if (document == NULL)
    return dcb_library_find (name, error);
  warn_of_other_games (name, document);
  return g_steal_pointer (&document->variant);
}

gboolean
dcb_cli_check_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_name (path);

  return g_file_test (folder, G_FILE_TEST_IS_DIR) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: there is no such folder to write it in"), name);
}

gboolean
dcb_cli_save (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return dcb_file_write (file, bytes, NULL, error);
}

JsonBuilder *
dcb_cli_json_begin (void)
{
  return json_builder_begin_object (json_builder_new ());
}

void
dcb_cli_json_print (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));
  g_autofree char *text = json_to_string (root, FALSE);

  puts (text);
  g_object_unref (json);
}

void
dcb_cli_json_int (JsonBuilder *json, const char *key, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, key), value);
}

void
dcb_cli_json_double (JsonBuilder *json, const char *key, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (json, key), value);
}

void
dcb_cli_json_boolean (JsonBuilder *json, const char *key, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, key), value);
}

void
dcb_cli_json_string (JsonBuilder *json, const char *key, const char *value)
{
  g_autofree char *clean = value != NULL ? dcb_text_clean (value) : NULL;

  json_builder_add_string_value (json_builder_set_member_name (json, key), clean);
}

void
dcb_cli_json_array (JsonBuilder *json, const char *key)
{
  json_builder_begin_array (json_builder_set_member_name (json, key));
}

void
dcb_cli_progress (const char *format, ...)
{
  gint64 now = g_get_monotonic_time ();
  g_autofree char *text = NULL;
  va_list arguments;

  g_mutex_lock (&progress_lock);
  if (now - progress_shown_at >= G_USEC_PER_SEC / 10 && isatty (STDERR_FILENO))
    {
      progress_shown_at = now;
      va_start (arguments, format);
      text = g_strdup_vprintf (format, arguments);
      va_end (arguments);
      fprintf (stderr, "\r%s\033[K", text);
    }
  g_mutex_unlock (&progress_lock);
}

void
dcb_cli_progress_clear (void)
{
  g_mutex_lock (&progress_lock);
  if (progress_shown_at != 0)
    fputs ("\r\033[K", stderr);
  progress_shown_at = 0;
  g_mutex_unlock (&progress_lock);
}
