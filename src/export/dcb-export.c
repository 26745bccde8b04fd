#include "dcb-writers.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-library.h"
#include "dcb-reasons.h"
#include "dcb-text.h"

static GBytes *
write_game (const DcbGame *game, const DcbExportOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_game_write (game);

  return g_bytes_get_size (bytes) <= DCB_LIMIT_FILE || dcb_fail_limit (error, DCB_LIMIT_FILE) ? g_steal_pointer (&bytes)
                                                                                              : NULL;
}

static GBytes *
write_variant (const DcbGame *game, const DcbExportOptions *options, GError **error)
{
  return dcb_document_write_variant (
      &(DcbDocument){ .variant = (DcbVariant *) game->rules->variant, .foreign = game->foreign });
}

static GBytes *
write_text (const DcbGame *game, const DcbExportOptions *options, GError **error)
{
  return dcb_game_write_text (game, error);
}

const DcbExportFormat dcb_export_formats[] = {
  { ".html", N_ ("Web Page"), FALSE, dcb_write_html },    { ".pdf", N_ ("PDF Document"), FALSE, dcb_write_pdf },
  { ".txt", N_ ("Move List"), FALSE, write_text },        { ".png", N_ ("PNG Picture"), TRUE, dcb_write_png },
  { ".svg", N_ ("SVG Picture"), TRUE, dcb_write_svg },    { ".dcbg", N_ ("Game File"), FALSE, write_game },
  { ".dcbv", N_ ("Variant File"), FALSE, write_variant }, { NULL },
};

const DcbExportFormat *
dcb_export_format_find (const char *name, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *shown = g_filename_display_basename (name);
  g_autoptr (GString) known = g_string_new (NULL);

  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    {
      if (g_str_has_suffix (lower, format->extension))
        return format;
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", format->extension);
    }
  dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” must end in one of %s"), shown, known->str);
  return NULL;
}

GBytes *
dcb_export (const DcbGame *game, const DcbExportFormat *format, const DcbExportOptions *options, GError **error)
{
  /* A picture is painted from the public's view instead, so that it can show any node. */
  g_autoptr (DcbGame) public = options->public && !format->one_position ? dcb_game_copy_public (game) : NULL;

  return format->write (public != NULL ? public : game, options, error);
}

char *
dcb_describe_occasion (const DcbGame *game)
{
  const char *names[DCB_MAX_PLAYERS];
  g_autofree char *players = NULL;
  GString *text;

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    names[seat] = dcb_game_player_name (game, seat);
  players = dcb_list_words (names, game->rules->settings.players);
  text = g_string_new (NULL);
  if (*game->details[DCB_DETAIL_TITLE] != '\0')
    g_string_append_printf (text, "%s · ", players);
  g_string_append (text, dcb_variant_display_name (game->rules->variant));
  for (int detail = DCB_DETAIL_EVENT; detail >= DCB_DETAIL_DATE; detail--)
    if (*game->details[detail] != '\0')
      g_string_append_printf (text, " · %s", game->details[detail]);
  return g_string_free (text, FALSE);
}
