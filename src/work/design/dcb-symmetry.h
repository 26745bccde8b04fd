/* The mirror images and rotations of a line or a box, about the middle of its grid. */
#pragma once

#include "dcb-grid.h"

typedef enum
{
  DCB_SYMMETRY_NONE,
  DCB_SYMMETRY_WEST_EAST,
  DCB_SYMMETRY_NORTH_SOUTH,
  DCB_SYMMETRY_BOTH_MIRRORS,
  DCB_SYMMETRY_HALF_TURN,
  DCB_SYMMETRY_QUARTER_TURNS,
  DCB_SYMMETRY_EIGHTFOLD,
  DCB_SYMMETRIES
} DcbSymmetry;

/* Translated. */
const char *dcb_symmetry_label (DcbSymmetry symmetry);

/* Only a square can take a quarter turn. On any other grid this gives what is left of the symmetry without them. */
DcbSymmetry dcb_symmetry_on (DcbSymmetry symmetry, const DcbGrid *grid);

/* Each with the original among them. */
DcbLines dcb_symmetry_lines (DcbSymmetry symmetry, const DcbGrid *grid, DcbLine line);
DcbBoxes dcb_symmetry_boxes (DcbSymmetry symmetry, const DcbGrid *grid, int box);
