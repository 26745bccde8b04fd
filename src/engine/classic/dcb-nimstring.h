/* Nimstring (Berlekamp, The Dots and Boxes Game): the fight for control alone, which whoever first has to open a long
 * chain loses. Its values are nimbers, so parts of the board that only long chains join are worked out apart. */
#pragma once

#include "dcb-allowance.h"
#include "dcb-shape-moves.h"

enum
{
  DCB_NO_NIMBER = -1,
};

typedef struct
{
  DcbBoundsTable table;
  DcbAllowance *allowance;
  guint64 nodes;
} DcbNimSearch;

/* Of a shape of one block, without its loose chains of three or more, which count for nothing. DCB_NO_NIMBER once the
 * allowance is spent. */
int dcb_shape_nimber (DcbNimSearch *search, const DcbShape *shape);

/* The same after opening the short chain at a port. */
int dcb_shape_nimber_after (DcbNimSearch *search, const DcbShape *shape, int port);
