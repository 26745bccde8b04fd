/* Where dots, lines and boxes lie, and what they are called. */
#pragma once

#include "dcb-bits.h"

typedef struct
{
  int columns; /* of dots */
  int rows;
  int words;
} DcbGrid;

/* Counted from 0 at the north-west. */
typedef struct
{
  int column;
  int row;
} DcbDot;

/* "c3", "c3-d3". */
typedef struct
{
  char text[8];
} DcbName;

/* Variants keep shapes and painted regions on this grid, so that resizing moves nothing. */
extern const DcbGrid dcb_largest_grid;

DcbGrid dcb_grid_make (int columns, int rows);

static inline DcbDot
dcb_grid_dot (const DcbGrid *grid, int number)
{
  return (DcbDot){ number % grid->columns, number / grid->columns };
}

/* The line east or south from a dot; DCB_NO_LINE where it would leave the grid. */
DcbLine dcb_grid_line (const DcbGrid *grid, int column, int row, gboolean vertical);

/* The box south-east of a dot; DCB_NO_BOX outside the grid. */
int dcb_grid_box (const DcbGrid *grid, int column, int row);

/* The dots come in either order; DCB_NO_LINE unless they are neighbours on the grid. */
DcbLine dcb_grid_line_between (const DcbGrid *grid, DcbDot a, DcbDot b);

void dcb_grid_line_ends (const DcbGrid *grid, DcbLine line, DcbDot *from, DcbDot *to);

/* North or west box first; DCB_NO_BOX beyond the grid. */
void dcb_grid_line_boxes (const DcbGrid *grid, DcbLine line, int boxes[2]);

/* North, south, west, east. */
void dcb_grid_box_sides (const DcbGrid *grid, int box, DcbLine sides[4]);

/* The same place on another grid, or DCB_NO_LINE. */
DcbLine dcb_grid_move_line (const DcbGrid *from, DcbLine line, const DcbGrid *to);

/* The same places on another grid, less those that do not fit. */
DcbLines dcb_grid_move_lines (const DcbGrid *from, const DcbLines *lines, const DcbGrid *to);
DcbBoxes dcb_grid_move_boxes (const DcbGrid *from, const DcbBoxes *boxes, const DcbGrid *to);

/* A box goes by the name of its north-west dot. */
DcbName dcb_grid_dot_name (const DcbGrid *grid, int dot);
DcbName dcb_grid_line_name (const DcbGrid *grid, DcbLine line);

/* These take any letter case and stray spaces, and return -1 on error. */
int dcb_grid_parse_dot (const DcbGrid *grid, const char *text, GError **error);
int dcb_grid_parse_box (const DcbGrid *grid, const char *text, GError **error);
DcbLine dcb_grid_parse_line (const DcbGrid *grid, const char *text, GError **error);
