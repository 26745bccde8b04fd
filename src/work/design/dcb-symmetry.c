#include "dcb-symmetry.h"

#include <glib/gi18n.h>

/* Every way to map a square onto itself is a sum of these. */
enum
{
  FLIP_X = 1,
  FLIP_Y = 2,
  TRANSPOSE = 4
};

#define WAY(sum) (1U << (sum))
#define SAME WAY (0)
#define HALF_TURN WAY (FLIP_X + FLIP_Y)

static const struct
{
  const char *label;
  guint ways;
  DcbSymmetry on_oblong;
} symmetries[DCB_SYMMETRIES] = {
  [DCB_SYMMETRY_NONE] = { N_ ("No Symmetry"), SAME, DCB_SYMMETRY_NONE },
  [DCB_SYMMETRY_WEST_EAST] = { N_ ("Mirror West–East"), SAME | WAY (FLIP_X), DCB_SYMMETRY_WEST_EAST },
  [DCB_SYMMETRY_NORTH_SOUTH] = { N_ ("Mirror North–South"), SAME | WAY (FLIP_Y), DCB_SYMMETRY_NORTH_SOUTH },
  [DCB_SYMMETRY_BOTH_MIRRORS] = { N_ ("Both Mirrors"), SAME | WAY (FLIP_X) | WAY (FLIP_Y) | HALF_TURN,
                                  DCB_SYMMETRY_BOTH_MIRRORS },
  [DCB_SYMMETRY_HALF_TURN] = { N_ ("Half Turn"), SAME | HALF_TURN, DCB_SYMMETRY_HALF_TURN },
  [DCB_SYMMETRY_QUARTER_TURNS] = { N_ ("Quarter Turns"),
                                   SAME | HALF_TURN | WAY (TRANSPOSE + FLIP_X) | WAY (TRANSPOSE + FLIP_Y),
                                   DCB_SYMMETRY_HALF_TURN },
  [DCB_SYMMETRY_EIGHTFOLD] = { N_ ("Mirrors and Turns"), 0xFF, DCB_SYMMETRY_BOTH_MIRRORS },
};

/* In half cells: the middle of a box has two odd numbers, and that of a line one. */
typedef struct
{
  int x, y;
} Middle;

const char *
dcb_symmetry_label (DcbSymmetry symmetry)
{
  return _ (symmetries[symmetry].label);
}

DcbSymmetry
dcb_symmetry_on (DcbSymmetry symmetry, const DcbGrid *grid)
{
  return grid->columns == grid->rows ? symmetry : symmetries[symmetry].on_oblong;
}

static Middle
image (Middle middle, int way, const DcbGrid *grid)
{
  Middle turned = way & TRANSPOSE ? (Middle){ middle.y, middle.x } : middle;

  return (Middle){ way & FLIP_X ? 2 * (grid->columns - 1) - turned.x : turned.x,
                   way & FLIP_Y ? 2 * (grid->rows - 1) - turned.y : turned.y };
}

DcbLines
dcb_symmetry_lines (DcbSymmetry symmetry, const DcbGrid *grid, DcbLine line)
{
  DcbLines lines = { 0 };
  DcbDot from, to;

  dcb_grid_line_ends (grid, line, &from, &to);
  DCB_FOR_EACH_BIT (way, symmetries[dcb_symmetry_on (symmetry, grid)].ways)
    {
      Middle at = image ((Middle){ from.column + to.column, from.row + to.row }, way, grid);

      dcb_lines_add (&lines, dcb_grid_line (grid, at.x / 2, at.y / 2, at.y % 2));
    }
  return lines;
}

DcbBoxes
dcb_symmetry_boxes (DcbSymmetry symmetry, const DcbGrid *grid, int box)
{
  DcbDot dot = dcb_grid_dot (grid, box);
  DcbBoxes boxes = { 0 };

  DCB_FOR_EACH_BIT (way, symmetries[dcb_symmetry_on (symmetry, grid)].ways)
    {
      Middle at = image ((Middle){ 2 * dot.column + 1, 2 * dot.row + 1 }, way, grid);

      dcb_boxes_add (&boxes, dcb_grid_box (grid, at.x / 2, at.y / 2));
    }
  return boxes;
}
