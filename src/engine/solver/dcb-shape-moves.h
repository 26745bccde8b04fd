/* The moves of a shape: each opens one whole chain. */
#pragma once

#include "dcb-shape-key.h"

enum
{
  DCB_OPEN_GIFT = DCB_MAX_BLOCKS * DCB_BLOCK_PORTS, /* lower numbers open the chain at that port */
  DCB_OPEN_CHAIN,
  DCB_OPEN_LOOP,
  DCB_MAX_SHAPE_MOVES = DCB_SOLVER_MAX_LINES + 1,
};

/* What a move hands to the opponent. */
typedef struct
{
  int boxes;
  int handout; /* as in DcbHarvest */
} DcbOffer;

/* dcb_shape_key() for a shape of any size. */
guint64 dcb_shape_hash (const DcbShape *shape);

DCB_INLINE DcbOffer
dcb_shape_move (DcbShape *next, const DcbShape *shape, int move, int blocks)
{
  int boxes;

  dcb_shape_copy (next, shape, blocks);
  if (move == DCB_OPEN_GIFT)
    return (DcbOffer){ dcb_shape_open_gift (next), 0 };
  if (move > DCB_OPEN_GIFT)
    return (DcbOffer){ dcb_shape_open_loose (next, move == DCB_OPEN_LOOP), move == DCB_OPEN_LOOP ? 4 : 2 };
  boxes = dcb_shape_open (next, move);
  if (blocks > 1 && dcb_shape_blocks (next) < blocks)
    dcb_shape_pack (next);
  /* A chain of two is opened in its middle, so that it cannot be declined. */
  return (DcbOffer){ boxes, shape->summary.sacrifice && boxes > 2 ? 2 : 0 };
}

/* Safe lines between joints, safe lines to the ground, then sacrifices; each kind from the centre outwards. Of a
 * joint's safe lines to the ground, one stands for all. */
DCB_INLINE int
dcb_shape_list_moves (const DcbShape *shape, guint8 *moves)
{
  guint8 ports[DCB_SOLVER_MAX_LINES + 1];
  guint64 inner = 0, grounded = 0, sacrifices = 0;
  int count = 0;

  DCB_FOR_EACH_BIT (joint, shape->summary.joints)
    {
      guint64 all = 0, safe = 0, outer = 0;

      DCB_UNROLLED
      for (int side = 0; side < 4; side++)
        {
          int port = dcb_port_on_side (dcb_joint_port ((int) joint), side), to = shape->to[port];
          guint64 listed = (port < to) & (to != DCB_PORT_NONE), bit = listed << shape->string[port];

          ports[listed ? shape->string[port] : DCB_SOLVER_MAX_LINES] = port;
          all |= bit;
          safe |= bit & -(guint64) (shape->length[port] == 0);
          outer |= bit & -(guint64) (to == DCB_PORT_GROUND);
        }
      inner |= safe & ~outer;
      grounded |= safe & outer & -(safe & outer);
      sacrifices |= all & ~safe;
    }
  DCB_FOR_EACH_BIT (string, inner)
    moves[count++] = ports[string];
  DCB_FOR_EACH_BIT (string, grounded)
    moves[count++] = ports[string];
  DCB_FOR_EACH_BIT (string, sacrifices)
    moves[count++] = ports[string];
  moves[count] = DCB_OPEN_GIFT;
  count += shape->summary.gifts != 0;
  moves[count] = DCB_OPEN_CHAIN;
  count += shape->summary.chains.count != 0;
  moves[count] = DCB_OPEN_LOOP;
  return count + (shape->summary.loops.count != 0);
}
