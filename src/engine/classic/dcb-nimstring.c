#include "dcb-nimstring.h"

enum
{
  NODES_PER_EFFORT = 4
};

/* Nobody opens a long chain, so neither its length nor where it leads matters. Writes each joint's neighbours. */
DCB_INLINE void
snap_long_chains (DcbShape *shape, guint *neighbours)
{
  DCB_FOR_EACH_BIT (joint, shape->summary.joints)
    {
      neighbours[joint] = 0;
      for (int port = (int) joint; port < DCB_BLOCK_PORTS; port += DCB_BLOCK_JOINTS)
        if (shape->length[port] >= DCB_LONG_CHAIN)
          dcb_shape_link (shape, port, DCB_PORT_GROUND, DCB_LONG_CHAIN);
        else if (shape->to[port] < DCB_BLOCK_PORTS)
          neighbours[joint] |= (guint) dcb_port_joint_bit (shape->to[port]);
    }
}

/* The joints that short chains join to the first one. */
DCB_INLINE guint
first_part (guint joints, const guint *neighbours)
{
  guint part = joints & -joints;

  for (guint done = 0; done != part;)
    {
      int joint = __builtin_ctz (part & ~done);

      done |= 1U << joint;
      part |= neighbours[joint];
    }
  return part;
}

DCB_INLINE void
keep_part (DcbShape *part, const DcbShape *shape, guint joints)
{
  dcb_shape_copy (part, shape, 1);
  part->summary = (DcbShapeSummary){ joints, .sacrifice = TRUE };
  DCB_FOR_EACH_BIT (joint, shape->summary.joints & ~(guint64) joints)
    for (int port = (int) joint; port < DCB_BLOCK_PORTS; port += DCB_BLOCK_JOINTS)
      dcb_shape_link (part, port, DCB_PORT_NONE, 0);
}

/* NOLINTBEGIN(misc-no-recursion): each level takes out a chain */

DCB_INLINE int
nimber_of_part (DcbNimSearch *search, const DcbShape *part)
{
  guint64 key = dcb_shape_key (part, part->summary.joints, 1), first_node = search->nodes, reached = 0;
  DcbBounds known = dcb_bounds_table_narrow (&search->table, key, (DcbBounds){ 0, DCB_UNBOUNDED });
  guint8 moves[DCB_MAX_SHAPE_MOVES];
  int nimber;

  if (known.low == known.high)
    return known.low;
  if (++search->nodes % NODES_PER_EFFORT == 0 && !dcb_allowance_take (search->allowance))
    return DCB_NO_NIMBER;
  for (int i = dcb_shape_list_moves (part, moves); i-- > 0;)
    if (part->length[moves[i]] < DCB_LONG_CHAIN)
      {
        if ((nimber = dcb_shape_nimber_after (search, part, moves[i])) == DCB_NO_NIMBER)
          return DCB_NO_NIMBER;
        reached |= (guint64) 1 << nimber;
      }
  nimber = __builtin_ctzll (~reached);
  dcb_bounds_table_store (&search->table, key, (DcbBounds){ nimber, nimber }, search->nodes - first_node);
  return nimber;
}

DCB_HOT static int
nimber_of_parts (DcbNimSearch *search, DcbShape *shape)
{
  guint neighbours[DCB_BLOCK_JOINTS];
  int sum = __builtin_parityll (shape->summary.gifts);

  snap_long_chains (shape, neighbours);
  for (guint left = shape->summary.joints, joints; left != 0; left ^= joints)
    {
      DcbShape part;
      int nimber;

      joints = first_part (left, neighbours);
      keep_part (&part, shape, joints);
      if ((nimber = nimber_of_part (search, &part)) == DCB_NO_NIMBER)
        return DCB_NO_NIMBER;
      sum ^= nimber;
    }
  return sum;
}

int
dcb_shape_nimber_after (DcbNimSearch *search, const DcbShape *shape, int port)
{
  DcbShape next;

  dcb_shape_move (&next, shape, port, 1);
  return nimber_of_parts (search, &next);
}

/* NOLINTEND(misc-no-recursion) */

int
dcb_shape_nimber (DcbNimSearch *search, const DcbShape *shape)
{
  DcbShape copy;

  dcb_shape_copy (&copy, shape, 1);
  return nimber_of_parts (search, &copy);
}
