#include "dcb-board.h"

static void
add_box (DcbBoard *board, int column, int row)
{
  static const struct
  {
    DcbCondition side;
    int east, south;
  } neighbours[4] = {
    { DCB_IF_NORTH, 0, -1 },
    { DCB_IF_SOUTH, 0, 1 },
    { DCB_IF_WEST, -1, 0 },
    { DCB_IF_EAST, 1, 0 },
  };
  DcbLine sides[4];

  dcb_grid_box_sides (&board->grid, dcb_grid_box (&board->grid, column, row), sides);
  for (int i = 0; i < 4; i++)
    {
      int beyond = dcb_grid_box (&board->grid, column + neighbours[i].east, row + neighbours[i].south);

      dcb_lines_add (&board->lines, sides[i]);
      if (beyond == DCB_NO_BOX || !dcb_boxes_has (&board->boxes, beyond))
        dcb_lines_add (&board->outline[neighbours[i].side], sides[i]);
    }
}

void
dcb_board_init (DcbBoard *board, const DcbVariant *variant)
{
  DcbGrid grid = dcb_grid_make (variant->settings.columns, variant->settings.rows);
  DcbBoxes cut = dcb_grid_move_boxes (&dcb_largest_grid, &variant->cut, &grid);
  int start = variant->settings.start;

  *board = (DcbBoard){ .grid = grid };
  for (int row = 0; row < grid.rows - 1; row++)
    for (int column = 0; column < grid.columns - 1; column++)
      if (!dcb_boxes_has (&cut, dcb_grid_box (&grid, column, row)))
        dcb_boxes_add (&board->boxes, dcb_grid_box (&grid, column, row));
  DCB_FOR_EACH_BOX (box, &board->boxes, grid.words)
    {
      DcbDot dot = dcb_grid_dot (&grid, box);

      add_box (board, dot.column, dot.row);
    }

  board->starting = dcb_grid_move_lines (&dcb_largest_grid, &variant->drawn, &grid);
  dcb_lines_and (&board->starting, &board->starting, &board->lines, grid.words);
  for (int side = DCB_IF_NORTH; side <= DCB_IF_WEST; side++)
    if (start == DCB_START_BORDER || (start == DCB_START_CORNER && (side == DCB_IF_WEST || side == DCB_IF_SOUTH)))
      dcb_lines_or (&board->starting, &board->starting, &board->outline[side], grid.words);
}
