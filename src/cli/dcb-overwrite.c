/* Refuses to write over a file when that would lose games. */
#include "dcb-overwrite.h"

#include <glib/gstdio.h>

#include "dcb-command.h"
#include "dcb-error.h"

enum
{
  LONGEST_PROLOG = 4096 /* bytes before the root element that are searched for it */
};

gboolean dcb_cli_force;

/* One that is damaged, or from a newer version, is still somebody's game. */
static gboolean
holds_game (const char *path)
{
  g_autoptr (GBytes) bytes = dcb_cli_read (path, NULL);
  g_autoptr (DcbDocument) document = bytes != NULL ? dcb_document_read (bytes, path, NULL) : NULL;
  gsize size = bytes != NULL ? MIN (g_bytes_get_size (bytes), LONGEST_PROLOG) : 0;

  if (document != NULL)
    return document->games->len > 0;
  return size > 0 && g_strstr_len (g_bytes_get_data (bytes, NULL), (gssize) size, "<game") != NULL;
}

gboolean
dcb_cli_check_holds_no_game (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return dcb_cli_force || !holds_game (path) ||
         dcb_fail (error, DCB_ERROR_INVALID,
                   _ ("%s: it holds a game, which would be lost; choose another name, or add --force"), name);
}

static gboolean
is_same_file (const char *path, const char *other_path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) other_file = g_file_new_for_path (other_path);
  GStatBuf one, other;

  /* The paths as GIO tidies them, since it is those that are read and written. */
  return g_stat (g_file_peek_path (file), &one) == 0 && g_stat (g_file_peek_path (other_file), &other) == 0 &&
         one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

gboolean
dcb_cli_check_keeps_games (const char *path, const char *source, const DcbDocument *document, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return dcb_cli_force || document->games->len <= 1 || !is_same_file (path, source) ||
         dcb_fail (error, DCB_ERROR_INVALID,
                   _ ("%s: all but one of its games would be lost; choose another name, or add --force"), name);
}
