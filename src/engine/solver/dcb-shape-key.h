/* The hash of a shape, wherever on the board it lies and however it is bent. Joints are coloured by their
 * surroundings and ranked by colour, and the whole shape is hashed under that numbering. Any numbering would be sound;
 * the colours only make it likely that shapes which are alike get the same one. */
#pragma once

#include "dcb-shape.h"

enum
{
  DCB_COLOUR_ROUNDS = 2,
  DCB_VACANT_COLOUR = 126
};

/* One lane for each joint of a block. */
typedef guint8 DcbLanes __attribute__ ((vector_size (DCB_BLOCK_JOINTS), aligned (1), may_alias));
typedef gint8 DcbSignedLanes __attribute__ ((vector_size (DCB_BLOCK_JOINTS)));

#define DCB_UNROLLED _Pragma ("GCC unroll 4")

DCB_INLINE DcbLanes
dcb_lanes_look_up (DcbLanes table, DcbLanes index)
{
#ifdef __clang__
  DcbLanes found = { 0 };

  for (int i = 0; i < DCB_BLOCK_JOINTS; i++)
    found[i] = table[index[i] % DCB_BLOCK_JOINTS];
  return found;
#else
  return __builtin_shuffle (table, index);
#endif
}

DCB_INLINE DcbLanes
dcb_lanes_scramble (DcbLanes bytes)
{
  const DcbLanes low = { 99, 124, 119, 221, 242, 43, 111, 197, 48, 1, 167, 139, 254, 215, 18, 86 };
  const DcbLanes high = { 202, 130, 41, 125, 250, 89, 71, 240, 173, 20, 162, 63, 156, 100, 179, 14 };

  return dcb_lanes_look_up (low, bytes) + dcb_lanes_look_up (high, bytes >> 4);
}

DCB_INLINE DcbLanes
dcb_lanes_of (const guint8 *ports, int block, int side)
{
  return *(const DcbLanes *) &ports[block * DCB_BLOCK_PORTS + side * DCB_BLOCK_JOINTS];
}

/* For each port, the byte of the joint that it leads to; the ground and nothing stand for themselves. */
DCB_INLINE DcbLanes
dcb_lanes_follow (const DcbLanes *bytes, DcbLanes to, int blocks)
{
  DcbLanes found = to;

  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      DcbLanes here =
          (DcbLanes) (blocks == 1 ? (DcbSignedLanes) to >= 0 : (to & 0xC0) == (guint8) (block * DCB_BLOCK_PORTS));

      found = (found & ~here) | (dcb_lanes_look_up (bytes[block], to) & here);
    }
  return found;
}

/* A joint's colour sums up its chains and, round by round, the colours at their other ends. */
DCB_INLINE void
dcb_shape_colour (const DcbShape *shape, DcbLanes *colours, int blocks)
{
  const DcbLanes by_length = { 7, 188, 92, 53, 231, 142, 30, 201, 77, 164, 115, 246, 10, 131, 218, 67 };
  DcbLanes lengths[DCB_MAX_BLOCKS][4], earlier[DCB_MAX_BLOCKS];

  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      colours[block] = (DcbLanes){ 0 };
      DCB_UNROLLED
      for (int side = 0; side < 4; side++)
        {
          DcbLanes to = dcb_lanes_of (shape->to, block, side);

          lengths[block][side] = dcb_lanes_look_up (by_length, dcb_lanes_of (shape->length, block, side));
          colours[block] +=
              lengths[block][side] ^ (to & (DcbLanes) (blocks == 1 ? (DcbSignedLanes) to < 0 : to >= DCB_PORT_GROUND));
        }
    }
  DCB_UNROLLED
  for (int round = 0; round < DCB_COLOUR_ROUNDS; round++)
    {
      DCB_UNROLLED
      for (int block = 0; block < blocks; block++)
        earlier[block] = dcb_lanes_scramble (colours[block]);
      DCB_UNROLLED
      for (int block = 0; block < blocks; block++)
        DCB_UNROLLED
      for (int side = 0; side < 4; side++)
        colours[block] +=
            dcb_lanes_follow (earlier, dcb_lanes_of (shape->to, block, side), blocks) ^ lengths[block][side];
    }
}

/* Numbers the joints from 0 by colour, and then by place; vacant places come last. */
DCB_INLINE void
dcb_shape_rank (const DcbShape *shape, guint64 places, DcbLanes *ranks, int blocks)
{
  const DcbSignedLanes lanes = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
  DcbLanes colours[DCB_MAX_BLOCKS];

  dcb_shape_colour (shape, colours, blocks);
  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      DcbSignedLanes colour = (DcbSignedLanes) colours[block];
      DcbSignedLanes vacant =
          (dcb_lanes_of (shape->to, block, 0) & dcb_lanes_of (shape->to, block, 1)) == DCB_PORT_NONE;

      colour ^= colour >= DCB_VACANT_COLOUR;
      colours[block] = (DcbLanes) ((colour & ~vacant) | (DCB_VACANT_COLOUR & vacant));
    }
  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      DcbSignedLanes rank = { 0 }, here = lanes + (gint8) (block * DCB_BLOCK_JOINTS);

      DCB_FOR_EACH_BIT (joint, places)
        rank -= (DcbSignedLanes) colours[block] - (here > (gint8) joint) > ((const gint8 *) colours)[joint];
      ranks[block] = (DcbLanes) rank;
    }
}

/* The shape is packed into `blocks`. `places` holds its joints, and may hold more: a caller that passes the same for
 * many shapes gets loops whose length the processor foresees. */
DCB_INLINE guint64
dcb_shape_key (const DcbShape *shape, guint64 places, int blocks)
{
  const DcbShapeSummary *summary = &shape->summary;
  guint64 key = summary->loose_key + summary->sacrifice + (summary->gifts << 1) * 0x9E3779B97F4A7C15U;
  DcbLanes ranks[DCB_MAX_BLOCKS];

  dcb_shape_rank (shape, places, ranks, blocks);
  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      union
      {
        DcbLanes lanes[2];
        guint16 pairs[DCB_BLOCK_JOINTS];
      } ends[4];

      DCB_UNROLLED
      for (int side = 0; side < 4; side++)
        {
          DcbLanes to = dcb_lanes_follow (ranks, dcb_lanes_of (shape->to, block, side), blocks);
          DcbLanes length = dcb_lanes_of (shape->length, block, side);

          ends[side].lanes[0] =
              __builtin_shufflevector (to, length, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
          ends[side].lanes[1] =
              __builtin_shufflevector (to, length, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
      DCB_FOR_EACH_BIT (joint, places >> block * DCB_BLOCK_JOINTS & 0xFFFF)
        {
          guint64 chains = 0;

          DCB_UNROLLED
          for (int side = 0; side < 4; side++)
            chains += dcb_shape_keys.chain[GUINT16_FROM_LE (ends[side].pairs[joint])];
          key += chains * dcb_shape_keys.joint[((const guint8 *) &ranks[block])[joint]];
        }
    }
  return dcb_hash_add (key, 64);
}
