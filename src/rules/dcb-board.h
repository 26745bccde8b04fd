/* A board's shape, and what a set of drawn lines makes of it. The inline functions take the word count last
 * (board->grid.words), so that a caller can pass a constant. */
#pragma once

#include "dcb-variant.h"

enum
{
  DCB_LONG_CHAIN = 3 /* boxes, at least */
};

typedef struct
{
  DcbGrid grid;
  DcbBoxes boxes;
  DcbLines lines;      /* the sides of those boxes */
  DcbLines starting;   /* drawn before the first turn */
  DcbLines outline[4]; /* by DCB_IF_NORTH to DCB_IF_WEST: lines with no box on that side */
} DcbBoard;

/* Works for any variant whose size is in range, playable or not. */
void dcb_board_init (DcbBoard *board, const DcbVariant *variant);

/* Word i of a plane whose words lie `stride` apart, with each dot given the bit of the dot `distance` after it. */
DCB_INLINE guint64
dcb_plane_ahead (const guint64 *plane, int stride, int i, int distance, int words)
{
  return plane[i * stride] >> distance | (i + 1 < words ? plane[(i + 1) * stride] << (64 - distance) : 0);
}

/* The same, from the dot `distance` before it. */
DCB_INLINE guint64
dcb_plane_behind (const guint64 *plane, int stride, int i, int distance)
{
  return plane[i * stride] << distance | (i > 0 ? plane[(i - 1) * stride] >> (64 - distance) : 0);
}

/* The boxes with exactly that many sides drawn. */
DCB_INLINE void
dcb_board_boxes_with (const DcbBoard *board, const DcbLines *drawn, int sides, DcbBoxes *boxes, int words)
{
  for (int i = 0; i < words; i++)
    {
      guint64 north = drawn->word[2 * i];
      guint64 west = drawn->word[2 * i + 1];
      guint64 south = dcb_plane_ahead (drawn->word, 2, i, board->grid.columns, words);
      guint64 east = dcb_plane_ahead (drawn->word + 1, 2, i, 1, words);
      guint64 ones = north ^ south ^ west ^ east;
      guint64 twos = (north & south) ^ (west & east) ^ ((north ^ south) & (west ^ east));
      guint64 four = north & south & west & east;

      boxes->word[i] =
          board->boxes.word[i] & (sides == 4 ? four : (sides & 1 ? ones : ~ones) & (sides & 2 ? twos : ~twos & ~four));
    }
}

DCB_INLINE void
dcb_board_undrawn_sides (const DcbBoard *board, const DcbLines *drawn, const DcbBoxes *boxes, DcbLines *lines,
                         int words)
{
  for (int i = 0; i < words; i++)
    {
      lines->word[2 * i] =
          (boxes->word[i] | dcb_plane_behind (boxes->word, 1, i, board->grid.columns)) & ~drawn->word[2 * i];
      lines->word[2 * i + 1] = (boxes->word[i] | dcb_plane_behind (boxes->word, 1, i, 1)) & ~drawn->word[2 * i + 1];
    }
}

/* The undrawn sides of the boxes that have exactly that many drawn: 3 gives the lines that complete a box. */
DCB_INLINE void
dcb_board_lines_beside (const DcbBoard *board, const DcbLines *drawn, int sides, DcbLines *lines, int words)
{
  DcbBoxes boxes;

  dcb_board_boxes_with (board, drawn, sides, &boxes, words);
  dcb_board_undrawn_sides (board, drawn, &boxes, lines, words);
}

/* The undrawn lines that neither complete a box nor draw a third side. */
DCB_INLINE void
dcb_board_safe_lines (const DcbBoard *board, const DcbLines *drawn, DcbLines *lines, int words)
{
  DcbLines unsafe;

  dcb_lines_minus (lines, &board->lines, drawn, words);
  for (int sides = 2; sides <= 3; sides++)
    {
      dcb_board_lines_beside (board, drawn, sides, &unsafe, words);
      dcb_lines_minus (lines, lines, &unsafe, words);
    }
}

/* The board's lines with an end on a dot that `lines` touch or, with `touched` FALSE, on one that they do not. */
DCB_INLINE void
dcb_board_lines_at_dots (const DcbBoard *board, const DcbLines *lines, gboolean touched, DcbLines *result, int words)
{
  guint64 dots[DCB_MAX_WORDS];

  for (int i = 0; i < words; i++)
    {
      guint64 ends = lines->word[2 * i] | dcb_plane_behind (lines->word, 2, i, 1) | lines->word[2 * i + 1] |
                     dcb_plane_behind (lines->word + 1, 2, i, board->grid.columns);

      dots[i] = touched ? ends : ~ends;
    }
  for (int i = 0; i < words; i++)
    {
      result->word[2 * i] = (dots[i] | dcb_plane_ahead (dots, 1, i, 1, words)) & board->lines.word[2 * i];
      result->word[2 * i + 1] =
          (dots[i] | dcb_plane_ahead (dots, 1, i, board->grid.columns, words)) & board->lines.word[2 * i + 1];
    }
}
