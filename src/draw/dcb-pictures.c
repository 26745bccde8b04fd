/* Whole pictures: a board, thumbnails, and what a double force does. */
#include "dcb-pictures.h"

#include "dcb-scene.h"

static void
paint_fitted (cairo_t *cr, const DcbTheme *theme, const DcbScene *scene, double width, double height,
              gboolean coordinates)
{
  DcbGeometry geometry = dcb_geometry_fit (&scene->grid, width, height, coordinates);

  dcb_paint_scene (cr, theme, scene, &geometry);
}

void
dcb_paint_board (cairo_t *cr, const DcbTheme *theme, const DcbView *view, const DcbPlayers *players,
                 const DcbOverlay *overlay, double width, double height)
{
  DcbScene scene;

  dcb_scene_from_view (&scene, view, players, overlay);
  paint_fitted (cr, theme, &scene, width, height, TRUE);
}

void
dcb_paint_thumbnail (cairo_t *cr, const DcbTheme *theme, const DcbView *view, const DcbPlayers *players, double width,
                     double height)
{
  DcbOverlay quiet = { .hide_permitted = TRUE };
  DcbScene scene;

  dcb_scene_from_view (&scene, view, players, &quiet);
  paint_fitted (cr, theme, &scene, width, height, FALSE);
}

void
dcb_paint_variant_thumbnail (cairo_t *cr, const DcbTheme *theme, const DcbVariant *variant, double width, double height)
{
  DcbScene scene;

  dcb_scene_from_variant (&scene, variant, NULL, FALSE);
  paint_fitted (cr, theme, &scene, width, height, FALSE);
}

/* One box. Under the standard reading Blue must draw its third side; under the others, its fourth. */
static void
stage_force (DcbScene *scene, int surrender, gboolean after)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  gboolean offers = surrender == DCB_SURRENDER_OFFER_OR_COMPLETE;
  DcbLine sides[4];

  variant->settings.columns = variant->settings.rows = 2;
  dcb_scene_from_variant (scene, variant, NULL, FALSE);
  dcb_grid_box_sides (&scene->grid, 0, sides);
  scene->line[sides[1]].state = scene->line[sides[2]].state = DCB_LINE_DRAWN;
  if (!offers)
    scene->line[sides[0]].state = DCB_LINE_DRAWN;
  scene->line[sides[3]] = (DcbLineLook){ after ? DCB_LINE_DRAWN : DCB_LINE_PERMITTED, 0, 1 };
  if (after && offers)
    scene->line[sides[0]] = (DcbLineLook){ DCB_LINE_DRAWN, 0, 0 };
  if (after)
    scene->box[0] = (DcbBoxLook){ DCB_BOX_WON, surrender == DCB_SURRENDER_COMPLETE ? 1 : 0 };
}

void
dcb_paint_force_reading (cairo_t *cr, const DcbTheme *theme, int surrender, double width, double height)
{
  double side = MIN (height, width / 2.5);
  DcbScene scene;

  cairo_save (cr);
  cairo_translate (cr, (width - 2.5 * side) / 2, (height - side) / 2);
  stage_force (&scene, surrender, FALSE);
  paint_fitted (cr, theme, &scene, side, side, FALSE);
  dcb_set_colour (cr, theme->soft_ink, 1);
  dcb_paint_arrow (cr, (DcbPoint){ side * 1.11, side / 2 }, (DcbPoint){ side * 1.42, side / 2 }, side / 17);
  cairo_translate (cr, 1.5 * side, 0);
  stage_force (&scene, surrender, TRUE);
  paint_fitted (cr, theme, &scene, side, side, FALSE);
  cairo_restore (cr);
}
