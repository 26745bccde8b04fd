/* Turns a position's undrawn lines into strings and coins. */
#include "dcb-strings.h"

#include "dcb-verdict.h"

static int
distance_from_centre (const DcbGrid *grid, DcbLine line)
{
  DcbDot dot = dcb_grid_dot (grid, dcb_line_dot (line));
  int x = 2 * dot.column + !dcb_line_is_vertical (line) - (grid->columns - 1);
  int y = 2 * dot.row + dcb_line_is_vertical (line) - (grid->rows - 1);

  return ABS (x) + ABS (y);
}

static int
list_from_centre (const DcbPosition *position, DcbLine *lines)
{
  int distances[DCB_SOLVER_MAX_LINES], count = 0;
  DcbLines undrawn = { 0 };

  dcb_position_undrawn (position, &undrawn, position->rules->words);
  DCB_FOR_EACH_LINE (line, &undrawn, position->rules->words)
    {
      int distance = distance_from_centre (&position->rules->board.grid, line), at = count++;

      for (; at > 0 && distances[at - 1] > distance; at--)
        {
          distances[at] = distances[at - 1];
          lines[at] = lines[at - 1];
        }
      distances[at] = distance;
      lines[at] = line;
    }
  return count;
}

void
dcb_strings_init (DcbStrings *strings, const DcbPosition *position)
{
  const DcbBoard *board = &position->rules->board;
  guint8 coin_after[DCB_MAX_DOTS] = { 0 }; /* by box: its coin's number, plus one */
  int count;

  *strings = (DcbStrings){ 0 };
  count = list_from_centre (position, strings->line);
  for (int string = 0; string < count; string++)
    {
      int boxes[2], n_ends = 0;

      strings->all |= (guint64) 1 << string;
      strings->of_line[strings->line[string]] = string;
      strings->ends[string][1] = DCB_GROUND;
      dcb_grid_line_boxes (&board->grid, strings->line[string], boxes);
      for (int side = 0; side < 2; side++)
        {
          int box = boxes[side];

          if (box == DCB_NO_BOX || !dcb_boxes_has (&board->boxes, box))
            continue;
          if (coin_after[box] == 0)
            coin_after[box] = ++strings->n_coins;
          strings->ends[string][n_ends++] = coin_after[box] - 1;
          strings->tied[coin_after[box] - 1] |= (guint64) 1 << string;
        }
    }
}

DCB_HOT DcbHarvest
dcb_strings_harvest (const DcbStrings *strings, guint64 uncut)
{
  DcbHarvest harvest = { uncut };
  guint64 claims = dcb_strings_beside (strings, uncut, 1);

  DCB_FOR_EACH_BIT (first, claims)
    for (guint64 next = harvest.rest & (guint64) 1 << first; next != 0;)
      {
        const guint8 *ends = strings->ends[__builtin_ctzll (next)];

        harvest.rest ^= next;
        next = 0;
        for (int side = 0; side < 2 && ends[side] != DCB_GROUND; side++)
          {
            int degree = dcb_strings_degree (strings, harvest.rest, ends[side]);

            harvest.boxes += degree == 0;
            next |= degree == 1 ? strings->tied[ends[side]] & harvest.rest : 0;
          }
      }
  /* A harvested string that completes no box yet can be saved for last. If it leads out of the harvest, cutting it
   * leaves two boxes; if it lies within, two on each side. */
  DCB_FOR_EACH_BIT (string, uncut & ~harvest.rest & ~claims)
    {
      const guint8 *ends = strings->ends[string];

      if (ends[1] == DCB_GROUND || ((strings->tied[ends[0]] | strings->tied[ends[1]]) & harvest.rest) != 0)
        harvest.handout = 2;
      else if (harvest.handout == 0)
        harvest.handout = 4;
    }
  return harvest;
}
