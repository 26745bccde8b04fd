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

#define DCB_USUAL_LETTERING 16

/* As large as fits, in the middle. */
DcbGeometry dcb_geometry_fit (const DcbGrid *grid, double width, double height, gboolean coordinates);
DcbGeometry dcb_geometry_fit_lettered (const DcbGrid *grid, double width, double height, double largest_lettering);

DcbPoint dcb_geometry_dot (const DcbGeometry *geometry, int dot);
void dcb_geometry_line (const DcbGeometry *geometry, DcbLine line, DcbPoint *from, DcbPoint *to);
