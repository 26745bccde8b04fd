#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "dcb-chain-words.h"
#include "dcb-diagram.h"
#include "dcb-error.h"
#include "dcb-library.h"
#include "dcb-pictures.h"
#include "dcb-writers.h"

enum
{
  BAND = 44,
  MARGIN = 28
};

cairo_status_t
dcb_stream_to_array (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
dcb_finish_surface (cairo_surface_t *surface, GByteArray *array, GError **error)
{
  cairo_status_t status;

  cairo_surface_finish (surface);
  status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (array);
  g_byte_array_unref (array);
  dcb_fail (error, DCB_ERROR_INVALID, _ ("the picture could not be made: %s"), cairo_status_to_string (status));
  return NULL;
}

/* With chains on show, a band below the picture counts them. */
static void
measure (const DcbExportJob *job, int *width, int *height)
{
  dcb_position_picture_size (job->chapters[0].game->rules, width, height);
  *height += job->options->chains ? BAND : 0;
}

static void
paint (cairo_surface_t *surface, const DcbExportJob *job)
{
  const DcbGame *game = job->chapters[0].game;
  const DcbNode *node = job->options->node != NULL ? job->options->node : dcb_game_puzzle_node (game);
  const char *title = game->details[DCB_DETAIL_TITLE];
  const DcbTheme *theme = dcb_theme_get (DCB_THEME_LIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autofree char *count = NULL;
  DcbOverlay overlay = { 0 };
  DcbPlayers players;
  DcbView view;
  int width, height;

  dcb_position_picture_size (game->rules, &width, &height);
  dcb_players_from_game (&players, game);
  dcb_view_from_game (&view, game, node, job->chapters[0].eyes);
  dcb_export_job_overlay (job, node, &overlay);
  dcb_set_colour (cr, theme->desk, 1);
  cairo_paint (cr);
  dcb_paint_position (cr, theme, &view, &players, &overlay,
                      *title != '\0' ? title : dcb_variant_display_name (game->rules->variant), width, height);
  count = overlay.chains ? dcb_game_describe_chains (game, &view.known) : NULL;
  dcb_set_colour (cr, theme->ink, 1);
  if (count != NULL)
    dcb_paint_text (cr, count, MARGIN, height - MARGIN / 2.0,
                    (DcbTextStyle){ 17, 0, width - 2 * MARGIN, 2, .from_top = TRUE, .shrink = TRUE });
  cairo_destroy (cr);
}

GBytes *
dcb_write_png (DcbExportJob *job, GError **error)
{
  GByteArray *array = g_byte_array_new ();
  cairo_surface_t *surface;
  int width, height;

  measure (job, &width, &height);
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  paint (surface, job);
  cairo_surface_write_to_png_stream (surface, dcb_stream_to_array, array);
  return dcb_finish_surface (surface, array, error);
}

GBytes *
dcb_write_svg (DcbExportJob *job, GError **error)
{
  GByteArray *array = g_byte_array_new ();
  cairo_surface_t *surface;
  int width, height;

  measure (job, &width, &height);
  surface = cairo_svg_surface_create_for_stream (dcb_stream_to_array, array, width, height);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  paint (surface, job);
  return dcb_finish_surface (surface, array, error);
}
