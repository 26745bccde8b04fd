/* Paints a scene as ink and wash on paper. */
#include "dcb-board-painter.h"

#include <math.h>

static gboolean
in_clip (const DcbBoardPainter *painter, DcbPoint from, DcbPoint to, double reach)
{
  return to.x + reach >= painter->left && from.x - reach <= painter->right && to.y + reach >= painter->top &&
         from.y - reach <= painter->bottom;
}

static void
paint_paper (const DcbBoardPainter *painter)
{
  cairo_t *cr = painter->cr;
  const DcbTheme *theme = painter->theme;
  DcbRect paper = painter->geometry->paper;
  double radius = MIN (12, MIN (paper.width, paper.height) / 12);
  double lettering = painter->geometry->lettering;

  if (painter->left > paper.x + radius && painter->right < paper.x + paper.width - radius &&
      painter->top > paper.y + radius && painter->bottom < paper.y + paper.height - radius)
    {
      dcb_set_colour (cr, theme->paper, 1);
      cairo_paint (cr);
      return;
    }
  if (!theme->plain && lettering > 0)
    dcb_paint_shadow (cr, paper, radius, lettering / 2.6);
  dcb_path_rounded (cr, paper, radius);
  dcb_set_colour (cr, theme->paper, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, theme->rule, theme->plain ? 1 : 0.7);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
paint_coordinates (const DcbBoardPainter *painter)
{
  const DcbGeometry *geometry = painter->geometry;
  DcbTextStyle style = { geometry->lettering * 0.92, 0.5 };
  double inset = geometry->lettering * 0.95;

  dcb_set_colour (painter->cr, painter->theme->soft_ink, 1);
  for (int i = 0; i < geometry->grid.columns + geometry->grid.rows; i++)
    {
      int row = i - geometry->grid.columns;
      DcbPoint at = { geometry->origin.x + i * painter->cell, geometry->paper.y + inset };
      char text[12] = { (char) ('a' + i) };

      if (row >= 0)
        {
          at = (DcbPoint){ geometry->paper.x + inset, geometry->origin.y + row * painter->cell };
          g_snprintf (text, sizeof text, "%d", row + 1);
        }
      if (in_clip (painter, at, at, geometry->lettering))
        dcb_paint_text (painter->cr, text, at.x, at.y, style);
    }
}

static void
paint_dot (const DcbBoardPainter *painter, int dot)
{
  DcbPoint at = dcb_geometry_dot (painter->geometry, dot);

  dcb_set_colour (painter->cr, painter->theme->ink, 1);
  dcb_path_circle (painter->cr, at.x, at.y, painter->nib * 0.78);
  cairo_fill (painter->cr);
}

static void
paint_shape (const DcbBoardPainter *painter, const DcbBoardShape *shape)
{
  DcbPoint at = dcb_geometry_dot (painter->geometry, shape->at);

  dcb_set_colour (painter->cr, painter->theme->pen[shape->pen], 0.8);
  if (shape->kind == DCB_BOARD_SHAPE_ARROW)
    dcb_paint_arrow (painter->cr, at, dcb_geometry_dot (painter->geometry, shape->to), painter->cell * 0.12);
  else
    {
      dcb_path_circle (painter->cr, at.x, at.y, painter->cell * 0.25);
      cairo_set_line_width (painter->cr, painter->cell * 0.07);
      cairo_stroke (painter->cr);
    }
}

/* One layer: every dot, box or line whose marks may reach into the clip. */
static void
paint_layer (const DcbBoardPainter *painter, void (*paint) (const DcbBoardPainter *, int), gboolean lines)
{
  const DcbScene *scene = painter->scene;
  DcbPoint origin = painter->geometry->origin;
  double reach = 0.36 + 3 / painter->cell;
  int west = (int) MAX (0, floor ((painter->left - origin.x) / painter->cell - reach));
  int north = (int) MAX (0, floor ((painter->top - origin.y) / painter->cell - reach));
  int east = (int) MIN (scene->grid.columns - 1, (painter->right - origin.x) / painter->cell + reach);
  int south = (int) MIN (scene->grid.rows - 1, (painter->bottom - origin.y) / painter->cell + reach);

  for (int row = north; row <= south; row++)
    for (int column = west; column <= east; column++)
      {
        int dot = row * scene->grid.columns + column;

        if (!lines && (paint == dcb_board_paint_box || scene->dot[dot]))
          paint (painter, dot);
        for (int vertical = 0; lines && vertical < 2; vertical++)
          if (scene->line[dcb_line_from_dot (dot, vertical)].state != DCB_LINE_ABSENT)
            paint (painter, dcb_line_from_dot (dot, vertical));
      }
}

void
dcb_paint_scene (cairo_t *cr, const DcbTheme *theme, const DcbScene *scene, const DcbGeometry *geometry)
{
  DcbBoardPainter painter = { cr, theme, scene, geometry, geometry->cell };

  painter.nib = MIN (MIN (geometry->cell * 0.17, 1.5 + geometry->cell * 0.07), 15);
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_clip_extents (cr, &painter.left, &painter.top, &painter.right, &painter.bottom);
  paint_paper (&painter);
  if (geometry->lettering > 0)
    paint_coordinates (&painter);
  paint_layer (&painter, dcb_board_paint_box, FALSE);
  paint_layer (&painter, dcb_board_paint_guide, TRUE);
  paint_layer (&painter, dcb_board_paint_ink, TRUE);
  paint_layer (&painter, paint_dot, FALSE);
  paint_layer (&painter, dcb_board_paint_label, TRUE);
  for (int i = 0; i < scene->n_shapes; i++)
    paint_shape (&painter, &scene->shapes[i]);
  cairo_restore (cr);
}
