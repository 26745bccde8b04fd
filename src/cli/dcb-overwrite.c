/* Refuses to write over a file when that would lose games. */
#include "dcb-overwrite.h"

#include "dcb-caveats.h"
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

gboolean
dcb_cli_check_keeps_games (const char *path, const char *source, const DcbDocument *document, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autoptr (GFile) origin = g_file_new_for_path (source);
  gboolean skips = dcb_document_get_skipped (document)->len > 0;

  return dcb_cli_force || (document->games->len <= 1 && document->book == NULL && !skips) ||
         !dcb_file_is_same (target, origin) ||
         dcb_fail (error, DCB_ERROR_INVALID,
                   skips ? _ ("%s: the games that were skipped would be lost; choose another name, or add --force")
                   : document->games->len > 1
                       ? _ ("%s: all but one of its games would be lost; choose another name, or add --force")
                       : _ ("%s: its title and description would be lost; choose another name, or add --force"),
                   name);
}
