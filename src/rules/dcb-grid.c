#include "dcb-grid.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

const DcbGrid dcb_largest_grid = { DCB_MAX_SIDE, DCB_MAX_SIDE, DCB_MAX_WORDS };

DcbGrid
dcb_grid_make (int columns, int rows)
{
  return (DcbGrid){ columns, rows, (columns * rows + 63) / 64 };
}

static gboolean
holds (const DcbGrid *grid, int column, int row)
{
  return column >= 0 && row >= 0 && column < grid->columns && row < grid->rows;
}

DcbLine
dcb_grid_line (const DcbGrid *grid, int column, int row, gboolean vertical)
{
  if (!holds (grid, column, row) || !holds (grid, column + !vertical, row + !!vertical))
    return DCB_NO_LINE;
  return dcb_line_from_dot (row * grid->columns + column, vertical);
}

int
dcb_grid_box (const DcbGrid *grid, int column, int row)
{
  return holds (grid, column, row) && holds (grid, column + 1, row + 1) ? row * grid->columns + column : DCB_NO_BOX;
}

DcbLine
dcb_grid_line_between (const DcbGrid *grid, DcbDot a, DcbDot b)
{
  if (ABS (a.column - b.column) + ABS (a.row - b.row) != 1)
    return DCB_NO_LINE;
  return dcb_grid_line (grid, MIN (a.column, b.column), MIN (a.row, b.row), a.column == b.column);
}

void
dcb_grid_line_ends (const DcbGrid *grid, DcbLine line, DcbDot *from, DcbDot *to)
{
  gboolean vertical = dcb_line_is_vertical (line);

  *from = dcb_grid_dot (grid, dcb_line_dot (line));
  *to = (DcbDot){ from->column + !vertical, from->row + vertical };
}

void
dcb_grid_line_boxes (const DcbGrid *grid, DcbLine line, int boxes[2])
{
  DcbDot dot = dcb_grid_dot (grid, dcb_line_dot (line));
  gboolean vertical = dcb_line_is_vertical (line);

  boxes[0] = dcb_grid_box (grid, dot.column - vertical, dot.row - !vertical);
  boxes[1] = dcb_grid_box (grid, dot.column, dot.row);
}

void
dcb_grid_box_sides (const DcbGrid *grid, int box, DcbLine sides[4])
{
  sides[0] = dcb_line_from_dot (box, FALSE);
  sides[1] = dcb_line_from_dot (box + grid->columns, FALSE);
  sides[2] = dcb_line_from_dot (box, TRUE);
  sides[3] = dcb_line_from_dot (box + 1, TRUE);
}

DcbLine
dcb_grid_move_line (const DcbGrid *from, DcbLine line, const DcbGrid *to)
{
  DcbDot dot = dcb_grid_dot (from, dcb_line_dot (line));

  return dcb_grid_line (to, dot.column, dot.row, dcb_line_is_vertical (line));
}

DcbLines
dcb_grid_move_lines (const DcbGrid *from, const DcbLines *lines, const DcbGrid *to)
{
  DcbLines moved = { 0 };

  DCB_FOR_EACH_LINE (line, lines, from->words)
    {
      DcbLine there = dcb_grid_move_line (from, line, to);

      if (there != DCB_NO_LINE)
        dcb_lines_add (&moved, there);
    }
  return moved;
}

DcbBoxes
dcb_grid_move_boxes (const DcbGrid *from, const DcbBoxes *boxes, const DcbGrid *to)
{
  DcbBoxes moved = { 0 };

  DCB_FOR_EACH_BOX (box, boxes, from->words)
    {
      DcbDot dot = dcb_grid_dot (from, box);
      int there = dcb_grid_box (to, dot.column, dot.row);

      if (there != DCB_NO_BOX)
        dcb_boxes_add (&moved, there);
    }
  return moved;
}

static char *
write_dot (char *at, DcbDot dot)
{
  int number = dot.row + 1;

  *at++ = (char) ('a' + dot.column);
  if (number >= 10)
    *at++ = (char) ('0' + number / 10);
  *at++ = (char) ('0' + number % 10);
  return at;
}

DcbName
dcb_grid_dot_name (const DcbGrid *grid, int dot)
{
  DcbName name = { "" };

  write_dot (name.text, dcb_grid_dot (grid, dot));
  return name;
}

DcbName
dcb_grid_line_name (const DcbGrid *grid, DcbLine line)
{
  DcbName name = { "" };
  DcbDot from, to;
  char *at;

  dcb_grid_line_ends (grid, line, &from, &to);
  at = write_dot (name.text, from);
  *at++ = '-';
  write_dot (at, to);
  return name;
}

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

/* Returns what follows the dot, or NULL. */
static const char *
scan_dot (const char *text, DcbDot *dot)
{
  int number = 0;

  text = skip_spaces (text);
  if (!g_ascii_isalpha (*text))
    return NULL;
  dot->column = g_ascii_tolower (*text) - 'a';
  text = skip_spaces (text + 1);
  if (!g_ascii_isdigit (*text))
    return NULL;
  for (; g_ascii_isdigit (*text); text++)
    number = MIN (number * 10 + *text - '0', 1000);
  dot->row = number - 1;
  return skip_spaces (text);
}

static int
refuse_outside (const DcbGrid *grid, const char *text, GError **error)
{
  DcbName last = dcb_grid_dot_name (grid, grid->columns * grid->rows - 1);

  dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is off the board, whose dots run from a1 to %s"), text, last.text);
  return -1;
}

int
dcb_grid_parse_dot (const DcbGrid *grid, const char *text, GError **error)
{
  DcbDot dot;
  const char *rest = scan_dot (text, &dot);

  if (rest == NULL || *rest != '\0')
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a dot: write one like c3"), text);
      return -1;
    }
  return holds (grid, dot.column, dot.row) ? dot.row * grid->columns + dot.column : refuse_outside (grid, text, error);
}

int
dcb_grid_parse_box (const DcbGrid *grid, const char *text, GError **error)
{
  int number = dcb_grid_parse_dot (grid, text, error);
  DcbDot dot = dcb_grid_dot (grid, number);

  if (number < 0 || dcb_grid_box (grid, dot.column, dot.row) != DCB_NO_BOX)
    return number;
  dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not the north-west dot of a box"), text);
  return DCB_NO_BOX;
}

DcbLine
dcb_grid_parse_line (const DcbGrid *grid, const char *text, GError **error)
{
  DcbDot from, to;
  const char *rest = scan_dot (text, &from);
  DcbLine line;

  rest = rest != NULL && *rest == '-' ? scan_dot (rest + 1, &to) : NULL;
  if (rest == NULL || *rest != '\0')
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a line: write one like c3-d3"), text);
      return DCB_NO_LINE;
    }
  if (!holds (grid, from.column, from.row) || !holds (grid, to.column, to.row))
    return refuse_outside (grid, text, error);
  line = dcb_grid_line_between (grid, from, to);
  if (line == DCB_NO_LINE)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a line: its dots are not neighbours"), text);
  return line;
}
