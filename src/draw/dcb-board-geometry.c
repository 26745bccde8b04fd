#include "dcb-board-geometry.h"

DcbGeometry
dcb_geometry_fit (const DcbGrid *grid, double width, double height, gboolean coordinates)
{
  return dcb_geometry_fit_lettered (grid, width, height, coordinates ? DCB_USUAL_LETTERING : 0);
}

DcbGeometry
dcb_geometry_fit_lettered (const DcbGrid *grid, double width, double height, double largest_lettering)
{
  gboolean coordinates = largest_lettering > 0;
  double side = MIN (width, height);
  double outside = coordinates ? CLAMP (side / 70, 2, 8) : 0.5;
  double rough = MIN (width / grid->columns, height / grid->rows);
  double lettering = coordinates ? CLAMP (MIN (rough * 0.5, side / 30), 5, largest_lettering) : 0;
  double border = lettering * 1.45;
  double air = coordinates ? 0.22 : 0.45; /* in cells, between the outermost dots and the border */
  double cell = MIN ((width - 2 * (outside + border)) / (grid->columns - 1 + 2 * air),
                     (height - 2 * (outside + border)) / (grid->rows - 1 + 2 * air));
  DcbGeometry geometry = { *grid, MAX (cell, 0.1), .lettering = lettering };
  double across = geometry.cell * (grid->columns - 1), down = geometry.cell * (grid->rows - 1);
  double margin = border + air * geometry.cell;

  geometry.origin = (DcbPoint){ (width - across) / 2, (height - down) / 2 };
  geometry.paper =
      (DcbRect){ geometry.origin.x - margin, geometry.origin.y - margin, across + 2 * margin, down + 2 * margin };
  return geometry;
}

DcbPoint
dcb_geometry_dot (const DcbGeometry *geometry, int dot)
{
  DcbDot at = dcb_grid_dot (&geometry->grid, dot);

  return (DcbPoint){ geometry->origin.x + at.column * geometry->cell, geometry->origin.y + at.row * geometry->cell };
}

void
dcb_geometry_line (const DcbGeometry *geometry, DcbLine line, DcbPoint *from, DcbPoint *to)
{
  *from = dcb_geometry_dot (geometry, dcb_line_dot (line));
  *to = dcb_geometry_dot (geometry, dcb_line_dot (line) + (dcb_line_is_vertical (line) ? geometry->grid.columns : 1));
}
