/* A position with no open box, reduced to what decides its value: joints (coins with three or four strings), the
 * chains between them, and the chains and loops that touch no joint. A move takes out one whole chain. */
#pragma once

#include "dcb-bounds-table.h"
#include "dcb-strings.h"

/* Joints come in blocks, so that one vector holds a byte for each joint of a block. A port is one of the four places
 * where a chain can meet a joint; its number is block * 64 + side * 16 + joint within the block. */
enum
{
  DCB_BLOCK_JOINTS = 16,
  DCB_BLOCK_PORTS = 4 * DCB_BLOCK_JOINTS,
  DCB_MAX_BLOCKS = 3,
  DCB_PORT_SIDE = 3 * DCB_BLOCK_JOINTS, /* the bits of a port's number that hold its side */
  DCB_PORT_GROUND = 254,
  DCB_PORT_NONE = 255,
  DCB_MAX_LOOSE = DCB_SOLVER_MAX_LINES / 4,
};

/* Lengths, longest first. */
typedef struct
{
  guint8 count;
  guint8 length[DCB_MAX_LOOSE];
} DcbLengths;

typedef struct
{
  guint64 joints;    /* a bit for each */
  guint64 gifts;     /* bit n: a loose chain or loop of n + 1 boxes that cannot be declined. Two alike cancel out. */
  guint64 loose_key; /* of `chains` and `loops` */
  DcbLengths chains, loops; /* those that can be declined */
  guint8 boxes;
  guint8 sacrifice;
} DcbShapeSummary;

/* The arrays have room for the ground, so that writing to its end of a chain needs no test. */
typedef struct
{
  guint8 to[DCB_PORT_NONE + 1];     /* the port at the chain's other end */
  guint8 length[DCB_PORT_NONE + 1]; /* in boxes, joints not counted; 0 for a single line */
  guint8 string[DCB_PORT_NONE + 1]; /* where the chain starts on the board */
  DcbShapeSummary summary;
} DcbShape;

/* Random numbers for dcb-shape-key.h, which the first dcb_shape_clear() draws. */
typedef struct
{
  guint64 joint[DCB_MAX_BLOCKS * DCB_BLOCK_JOINTS]; /* by rank */
  guint64 chain[DCB_SOLVER_MAX_LINES * 256];        /* by length * 256 + the rank at its other end; 0 for no chain */
} DcbShapeKeys;

extern DcbShapeKeys dcb_shape_keys;

void dcb_shape_clear (DcbShape *shape, gboolean sacrifice);

/* No coin may be down to one string. */
void dcb_shape_init (DcbShape *shape, const DcbStrings *strings, guint64 uncut, gboolean sacrifice);

/* Renumbers joints so that they fill as few blocks as they can. */
void dcb_shape_pack (DcbShape *shape);

DCB_INLINE int
dcb_joint_port (int joint)
{
  return joint / DCB_BLOCK_JOINTS * DCB_BLOCK_PORTS + joint % DCB_BLOCK_JOINTS;
}

DCB_INLINE guint64
dcb_port_joint_bit (guint port)
{
  return (guint64) 1 << (port / DCB_BLOCK_PORTS * DCB_BLOCK_JOINTS + port % DCB_BLOCK_JOINTS);
}

/* At least one, and the fewest that could hold the joints. */
DCB_INLINE int
dcb_shape_blocks (const DcbShape *shape)
{
  int joints = __builtin_popcountll (shape->summary.joints);

  return 1 + (joints > DCB_BLOCK_JOINTS) + (joints > 2 * DCB_BLOCK_JOINTS);
}

DCB_INLINE void
dcb_shape_copy (DcbShape *to, const DcbShape *from, int blocks)
{
  memcpy (to->to, from->to, blocks * DCB_BLOCK_PORTS);
  memcpy (to->length, from->length, blocks * DCB_BLOCK_PORTS);
  memcpy (to->string, from->string, blocks * DCB_BLOCK_PORTS);
  to->summary = from->summary;
}

DCB_INLINE guint64
dcb_loose_key (int length, gboolean loop)
{
  return dcb_hash_add (0x9E3779B97F4A7C15U, 2 * length + loop);
}

DCB_INLINE void
dcb_shape_add_loose (DcbShape *shape, int length, gboolean loop)
{
  DcbShapeSummary *summary = &shape->summary;
  DcbLengths *list = loop ? &summary->loops : &summary->chains;
  int at;

  if (!summary->sacrifice || length <= 2)
    {
      summary->boxes -= 2 * length * (int) (summary->gifts >> (length - 1) & 1);
      summary->gifts ^= (guint64) 1 << (length - 1);
      return;
    }
  for (at = list->count++; at > 0 && list->length[at - 1] < length; at--)
    list->length[at] = list->length[at - 1];
  list->length[at] = length;
  summary->loose_key += dcb_loose_key (length, loop);
}

/* Takes out the shortest of the chains or loops that can be declined, and returns its length. */
DCB_INLINE int
dcb_shape_open_loose (DcbShape *shape, gboolean loop)
{
  DcbLengths *list = loop ? &shape->summary.loops : &shape->summary.chains;
  int length = list->length[--list->count];

  shape->summary.loose_key -= dcb_loose_key (length, loop);
  shape->summary.boxes -= length;
  return length;
}

DCB_INLINE int
dcb_shape_open_gift (DcbShape *shape)
{
  int length = __builtin_ctzll (shape->summary.gifts) + 1;

  shape->summary.gifts &= shape->summary.gifts - 1;
  shape->summary.boxes -= length;
  return length;
}

/* A bit for each side in use at the joint of that port. */
DCB_INLINE guint
dcb_shape_sides (const DcbShape *shape, int port)
{
  const guint8 *to = &shape->to[port & ~DCB_PORT_SIDE];

  return (to[0] != DCB_PORT_NONE) | (to[DCB_BLOCK_JOINTS] != DCB_PORT_NONE) << 1 |
         (to[2 * DCB_BLOCK_JOINTS] != DCB_PORT_NONE) << 2 | (to[3 * DCB_BLOCK_JOINTS] != DCB_PORT_NONE) << 3;
}

DCB_INLINE int
dcb_port_on_side (int port, int side)
{
  return (port & ~DCB_PORT_SIDE) + side * DCB_BLOCK_JOINTS;
}

DCB_INLINE void
dcb_shape_link (DcbShape *shape, int port, int to, int length)
{
  shape->to[port] = to;
  shape->length[port] = length;
}

/* A joint that is down to two strings becomes a box of one longer chain. */
DCB_INLINE void
dcb_shape_settle (DcbShape *shape, int port)
{
  guint sides;
  int first, second, a, b, length;

  if (port == DCB_PORT_GROUND || __builtin_popcount (sides = dcb_shape_sides (shape, port)) != 2)
    return;
  first = dcb_port_on_side (port, __builtin_ctz (sides));
  second = dcb_port_on_side (port, __builtin_ctz (sides & (sides - 1)));
  a = shape->to[first];
  b = shape->to[second];
  length = shape->length[first] + 1 + (a == second ? 0 : shape->length[second]);
  dcb_shape_link (shape, a, b, length);
  dcb_shape_link (shape, b, a, length);
  dcb_shape_link (shape, first, DCB_PORT_NONE, 0);
  dcb_shape_link (shape, second, DCB_PORT_NONE, 0);
  shape->summary.joints ^= dcb_port_joint_bit (port);
  if (a == second || a == b)
    dcb_shape_add_loose (shape, length, a == second);
}

/* Takes out the chain at a port, and returns how many boxes fall with it. */
DCB_INLINE int
dcb_shape_open (DcbShape *shape, int port)
{
  int far = shape->to[port], boxes = shape->length[port];

  dcb_shape_link (shape, port, DCB_PORT_NONE, 0);
  dcb_shape_link (shape, far, DCB_PORT_NONE, 0);
  if (((port ^ far) & ~DCB_PORT_SIDE) != 0)
    dcb_shape_settle (shape, port);
  else if (__builtin_popcount (dcb_shape_sides (shape, port)) == 1)
    {
      /* The chain came back to its own joint, which falls too, and so does the stem that held it. */
      int stem = dcb_port_on_side (port, __builtin_ctz (dcb_shape_sides (shape, port)));

      far = shape->to[stem];
      boxes += 1 + shape->length[stem];
      dcb_shape_link (shape, stem, DCB_PORT_NONE, 0);
      dcb_shape_link (shape, far, DCB_PORT_NONE, 0);
      shape->summary.joints ^= dcb_port_joint_bit (port);
    }
  dcb_shape_settle (shape, far);
  shape->summary.boxes -= boxes;
  return boxes;
}
