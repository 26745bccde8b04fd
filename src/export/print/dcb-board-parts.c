#include "dcb-board-parts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-verdict.h"

/* From the middle of a box that has a mark or a value there. */
#define ASIDE 0.28

static void
part_clear (gpointer data)
{
  g_free (((DcbBoardPart *) data)->meaning);
}

/* How much room a label would have there. */
static double
clearance (const GArray *parts, DcbPoint at)
{
  double least = G_MAXINT;

  for (guint i = 0; i < parts->len; i++)
    {
      DcbPoint other = g_array_index (parts, DcbBoardPart, i).at;

      least = fmin (least, hypot (at.x - other.x, at.y - other.y));
    }
  return least;
}

/* Keeps the place that is furthest from the other parts. The part has no name until it has a place. */
static void
offer (const GArray *parts, DcbBoardPart *part, DcbBoardPart candidate)
{
  if (part->name == NULL || clearance (parts, candidate.at) > clearance (parts, part->at))
    *part = candidate;
}

/* In both, the meaning has a %s for the place's name. */
static void
add_box (GArray *parts, const DcbGrid *grid, const DcbBoxes *boxes, double aside, const char *name, const char *meaning)
{
  DcbBoardPart part = { NULL };

  DCB_FOR_EACH_BOX (box, boxes, grid->words)
    {
      DcbDot dot = dcb_grid_dot (grid, box);

      offer (parts, &part,
             (DcbBoardPart){ name, NULL, { dot.column + 0.5 - aside, dot.row + 0.5 + aside }, DCB_NO_LINE });
    }
  if (part.name == NULL)
    return;
  part.meaning =
      g_strdup_printf (meaning, dcb_grid_dot_name (grid, dcb_grid_box (grid, (int) part.at.x, (int) part.at.y)).text);
  g_array_append_val (parts, part);
}

static void
add_line (GArray *parts, const DcbGrid *grid, const DcbLines *lines, const char *name, const char *meaning)
{
  DcbBoardPart part = { NULL };

  DCB_FOR_EACH_LINE (line, lines, grid->words)
    {
      DcbDot from, to;

      dcb_grid_line_ends (grid, line, &from, &to);
      offer (parts, &part,
             (DcbBoardPart){ name, NULL, { (from.column + to.column) / 2.0, (from.row + to.row) / 2.0 }, line });
    }
  if (part.name == NULL)
    return;
  part.meaning = g_strdup_printf (meaning, dcb_grid_line_name (grid, part.line).text);
  g_array_append_val (parts, part);
}

static void
add_dot (GArray *parts, const DcbBoard *board)
{
  int box = dcb_bits_next (board->boxes.word, board->grid.words, 0);
  DcbDot dot = dcb_grid_dot (&board->grid, box);
  DcbBoardPart part = { _ ("Dot"),
                        g_strdup_printf (_ ("Dots go by column and row: this is %s. North is at the top."),
                                         dcb_grid_dot_name (&board->grid, box).text),
                        { dot.column, dot.row },
                        DCB_NO_LINE };

  g_array_append_val (parts, part);
}

static void
add_odd_boxes (GArray *parts, const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  const DcbGrid *grid = &rules->board.grid;
  DcbBoxes cut = dcb_grid_move_boxes (&dcb_largest_grid, &rules->variant->cut, grid), valued = { 0 };

  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    if (rules->worth[box] != 1 && dcb_position_box_owner (position, box) < 0)
      dcb_boxes_add (&valued, box);
  add_box (parts, grid, &valued, ASIDE, _ ("Box with a value"),
           _ ("The box %s is worth the points that it shows, not 1."));
  add_box (parts, grid, &cut, 0, _ ("Gap"), _ ("There is no box at %s, and nothing to score."));
}

static GArray *
list_parts (const DcbPosition *position, const DcbStart *start)
{
  const DcbBoard *board = &position->rules->board;
  const DcbGrid *grid = &board->grid;
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (DcbBoardPart));
  DcbLines ownerless = { 0 }, lines = { 0 }, claims = { 0 };
  DcbBoxes boxes = { 0 };

  g_array_set_clear_func (parts, part_clear);
  add_dot (parts, board);
  /* Boxes first: there are fewer to choose from. */
  dcb_board_boxes_with (board, &position->drawn, 4, &boxes, grid->words);
  add_box (parts, grid, &boxes, ASIDE, _ ("Completed box"),
           _ ("The box %s has all four sides, and the mark of its owner."));
  dcb_board_boxes_with (board, &position->drawn, 3, &boxes, grid->words);
  add_box (parts, grid, &boxes, position->rules->traits.even_worth ? 0 : ASIDE, _ ("Open box"),
           _ ("The box %s has three sides, so one more line completes it."));
  add_odd_boxes (parts, position);
  dcb_lines_or (&ownerless, &board->starting, &start->drawn, grid->words);
  dcb_lines_minus (&lines, &position->drawn, &ownerless, grid->words);
  add_line (parts, grid, &lines, _ ("Line"), _ ("A line joins two neighbouring dots, as %s does, and never slants."));
  add_line (parts, grid, &ownerless, _ ("Starting line"),
            _ ("Black lines such as %s were there before the first turn."));
  dcb_board_safe_lines (board, &position->drawn, &lines, grid->words);
  add_line (parts, grid, &lines, _ ("Safe line"), _ ("The line %s would be no box’s third or fourth side."));
  dcb_board_lines_beside (board, &position->drawn, 2, &lines, grid->words);
  dcb_position_claims (position, &claims, grid->words);
  dcb_lines_minus (&lines, &lines, &claims, grid->words);
  add_line (parts, grid, &lines, _ ("Third side"), _ ("The line %s would open a box, and so give it away."));
  return parts;
}

/* Safe lines are often gone before the first box falls, and the box matters more. */
static int
count_parts (const DcbPosition *position, gconstpointer start)
{
  g_autoptr (GArray) parts = list_parts (position, start);
  DcbBoxes complete;

  dcb_board_boxes_with (&position->rules->board, &position->drawn, 4, &complete, position->rules->words);
  return (int) parts->len + 2 * (dcb_boxes_count (&complete, position->rules->words) > 0);
}

GArray *
dcb_board_parts (const DcbExample *example, DcbPosition *position)
{
  dcb_example_find (example, count_parts, &example->setup.start, position);
  return list_parts (position, &example->setup.start);
}
