/* Where a board's parts lie in a picture. */
#pragma once

#include "dcb-grid.h"
#include "dcb-paint.h"

typedef struct
{
  DcbGrid grid;
  double cell;     /* from dot to dot */
  DcbPoint origin; /* the dot a1 */
  DcbRect paper;
  double lettering; /* the size of the coordinates; 0 for none */
} DcbGeometry;

/* As large as fits, in the middle. */
DcbGeometry dcb_geometry_fit (const DcbGrid *grid, double width, double height, gboolean coordinates);

DcbPoint dcb_geometry_dot (const DcbGeometry *geometry, int dot);
void dcb_geometry_line (const DcbGeometry *geometry, DcbLine line, DcbPoint *from, DcbPoint *to);

/* The nearest dot or line within `reach` cells of a point, and the box under it; -1 for none. */
int dcb_geometry_dot_at (const DcbGeometry *geometry, DcbPoint point, double reach);
DcbLine dcb_geometry_line_at (const DcbGeometry *geometry, DcbPoint point, double reach);
int dcb_geometry_box_at (const DcbGeometry *geometry, DcbPoint point);
