#include "dcb-chains.h"

/* Moves the run around `start` out of `links`. */
static DcbChain
follow (const DcbPosition *position, DcbBoxes *links, int start)
{
  const DcbGrid *grid = &position->rules->board.grid;
  DcbChain chain = { .loop = TRUE };
  int queue[DCB_MAX_DOTS] = { start };
  int queued = 1;

  dcb_boxes_add (&chain.boxes, start);
  for (; chain.length < queued; chain.length++)
    {
      int box = queue[chain.length];
      int ways_out = 0;
      DcbLine sides[4];

      dcb_grid_box_sides (grid, box, sides);
      for (int i = 0; i < 4; i++)
        {
          int beside[2], next;

          if (dcb_lines_has (&position->drawn, sides[i]))
            continue;
          ways_out++;
          dcb_grid_line_boxes (grid, sides[i], beside);
          next = beside[beside[0] == box];
          if (next == DCB_NO_BOX || !dcb_boxes_has (links, next))
            chain.loop = FALSE;
          else if (!dcb_boxes_has (&chain.boxes, next))
            {
              dcb_boxes_add (&chain.boxes, next);
              queue[queued++] = next;
            }
        }
      chain.open |= ways_out == 1;
    }
  chain.loop &= !chain.open;
  for (int i = 0; i < queued; i++)
    dcb_boxes_remove (links, queue[i]);
  return chain;
}

GArray *
dcb_position_chains (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  GArray *chains = g_array_new (FALSE, FALSE, sizeof (DcbChain));
  DcbBoxes links, open;

  dcb_board_boxes_with (&rules->board, &position->drawn, 2, &links, DCB_MAX_WORDS);
  dcb_board_boxes_with (&rules->board, &position->drawn, 3, &open, DCB_MAX_WORDS);
  for (int i = 0; i < DCB_MAX_WORDS; i++)
    links.word[i] |= open.word[i];
  DCB_FOR_EACH_BOX (box, &links, rules->words)
    {
      DcbChain chain = follow (position, &links, box);

      g_array_append_val (chains, chain);
    }
  return chains;
}

int
dcb_position_safe_lines (const DcbPosition *position, DcbLines *lines)
{
  dcb_board_safe_lines (&position->rules->board, &position->drawn, lines, DCB_MAX_WORDS);
  return dcb_lines_count (lines, DCB_MAX_WORDS);
}
