/* The long chain rule: whoever need not open the first long chain or loop has control, and the number of long chains
 * decides who that is. It is worked out from the lines and boxes that are left, so it holds for any board and start. */
#pragma once

#include "dcb-position.h"

typedef enum
{
  DCB_PARITY_UNSOUND,   /* the rules have more than two sides, or change the turns or the score */
  DCB_PARITY_MOOT,      /* no long chain or loop is left, and none can come */
  DCB_PARITY_UNSETTLED, /* moves can still change the count */
  DCB_PARITY_SETTLED,
  DCB_PARITY_ON_OFFER,           /* the next player may take all that is open or leave its end, and so chooses */
  DCB_PARITY_BY_TURNS,           /* nobody may leave a box, so there is no control: `favoured` takes the last chain */
  DCB_PARITY_BY_TURNS_UNSETTLED, /* the same, unless the number of loops changes */
} DcbParityState;

/* Of the board as it will be once the open boxes are taken. */
typedef struct
{
  DcbParityState state;
  int long_chains; /* as they will fall: those that meet at a junction count one fewer, since two of them will join */
  int joins;       /* how many such junctions there are */
  int loops;       /* they do not count */
  int next;        /* the seat that draws next */
  int wants_even;  /* that seat or the one after it; the other wants an odd number */
  int favoured;    /* likewise, by the count as it stands */
  gboolean cards;  /* some are left, and may overturn all this */
} DcbParity;

DcbParity dcb_position_parity (const DcbPosition *position);
