/* The hash of a shape, wherever on the board it lies and however it is bent. Joints are coloured by their
 * surroundings and ranked by colour, and the whole shape is hashed under that numbering. Any numbering would be sound;
 * the colours only make it likely that shapes which are alike get the same one. */
#pragma once

#include "dcb-shape.h"

enum
{
  DCB_COLOUR_ROUNDS = 2
};

/* One lane for each joint of a block. */
typedef guint8 DcbJointBytes __attribute__ ((vector_size (DCB_BLOCK_JOINTS), aligned (1), may_alias));
typedef gint16 DcbJointWords __attribute__ ((vector_size (2 * DCB_BLOCK_JOINTS)));

#define DCB_WIDEN(bytes) __builtin_convertvector(bytes, DcbJointWords)
#define DCB_UNROLLED _Pragma ("GCC unroll 16")

DCB_INLINE DcbJointBytes
dcb_lanes_look_up (DcbJointBytes table, DcbJointBytes index)
{
#ifdef __clang__
  DcbJointBytes found = { 0 };

  for (int i = 0; i < DCB_BLOCK_JOINTS; i++)
    found[i] = table[index[i] % DCB_BLOCK_JOINTS];
  return found;
#else
  return __builtin_shuffle (table, index);
#endif
}

DCB_INLINE DcbJointBytes
dcb_lanes_scramble (DcbJointBytes bytes)
{
  const DcbJointBytes low = { 99, 124, 119, 221, 242, 43, 111, 197, 48, 1, 167, 139, 254, 215, 18, 86 };
  const DcbJointBytes high = { 202, 130, 41, 125, 250, 89, 71, 240, 173, 20, 162, 63, 156, 100, 179, 14 };

  return dcb_lanes_look_up (low, bytes) + dcb_lanes_look_up (high, bytes >> 4);
}

DCB_INLINE DcbJointBytes
dcb_lanes_of (const guint8 *ports, int block, int side)
{
  return *(const DcbJointBytes *) &ports[block * DCB_BLOCK_PORTS + side * DCB_BLOCK_JOINTS];
}

/* For each port, the byte of the joint that it leads to; the ground and nothing stand for themselves. */
DCB_INLINE DcbJointBytes
dcb_lanes_follow (const DcbJointBytes *bytes, DcbJointBytes to, int blocks)
{
  DcbJointBytes found = to;

  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      DcbJointBytes here = (DcbJointBytes) ((to & 0xC0) == (guint8) (block * DCB_BLOCK_PORTS));

      found = (found & ~here) | (dcb_lanes_look_up (bytes[block], to) & here);
    }
  return found;
}

DCB_INLINE void
dcb_shape_colour (const DcbShape *shape, DcbJointBytes *colours, DcbJointBytes *earlier, int blocks)
{
  DcbJointBytes lengths[DCB_MAX_BLOCKS][4];

  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      colours[block] = (DcbJointBytes){ 0 };
      DCB_UNROLLED
      for (int side = 0; side < 4; side++)
        {
          DcbJointBytes to = dcb_lanes_of (shape->to, block, side);

          lengths[block][side] = dcb_lanes_scramble (dcb_lanes_of (shape->length, block, side));
          colours[block] += lengths[block][side] ^ (to & (DcbJointBytes) (to >= DCB_PORT_GROUND));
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

/* Numbers the joints from 0 by colour; vacant places come last. */
DCB_INLINE void
dcb_shape_rank (const DcbShape *shape, DcbJointBytes *ranks, int blocks)
{
  const DcbJointWords lanes = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
  DcbJointBytes colours[DCB_MAX_BLOCKS], earlier[DCB_MAX_BLOCKS];
  DcbJointWords order[DCB_MAX_BLOCKS];

  dcb_shape_colour (shape, colours, earlier, blocks);
  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      DcbJointWords colour =
          (DCB_WIDEN (colours[block]) << 7 ^ DCB_WIDEN (earlier[block]) << 4) & (gint16) (blocks == 1 ? ~15 : ~63);

      order[block] = colour | (lanes + (gint16) (block * DCB_BLOCK_JOINTS));
    }
  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      DcbJointWords rank = { 0 };

      DCB_FOR_EACH_BIT (joint, shape->summary.joints)
      rank -= order[block] > order[joint / DCB_BLOCK_JOINTS][joint % DCB_BLOCK_JOINTS];
      ranks[block] = __builtin_convertvector(rank, DcbJointBytes);
    }
}

DCB_INLINE void
dcb_lanes_order (DcbJointWords *a, DcbJointWords *b)
{
  DcbJointWords swap = (*a ^ *b) & (*a > *b);

  *a ^= swap;
  *b ^= swap;
}

/* `blocks` is dcb_shape_blocks(), and the shape is packed. */
DCB_INLINE guint64
dcb_shape_key (const DcbShape *shape, int blocks)
{
  guint64 key = dcb_hash_add (shape->summary.loose_key + 1 + shape->summary.sacrifice, shape->summary.gifts << 2);
  DcbJointBytes ranks[DCB_MAX_BLOCKS];

  dcb_shape_rank (shape, ranks, blocks);
  DCB_UNROLLED
  for (int block = 0; block < blocks; block++)
    {
      DcbJointWords chains[4];

      DCB_UNROLLED
      for (int side = 0; side < 4; side++)
        chains[side] = DCB_WIDEN (dcb_lanes_follow (ranks, dcb_lanes_of (shape->to, block, side), blocks)) |
                       DCB_WIDEN (dcb_lanes_of (shape->length, block, side)) << 8;
      dcb_lanes_order (&chains[0], &chains[1]);
      dcb_lanes_order (&chains[2], &chains[3]);
      dcb_lanes_order (&chains[0], &chains[2]);
      dcb_lanes_order (&chains[1], &chains[3]);
      dcb_lanes_order (&chains[1], &chains[2]);
      DCB_FOR_EACH_BIT (joint, shape->summary.joints >> block * DCB_BLOCK_JOINTS & 0xFFFF)
      key += dcb_hash_add ((ranks[block][joint] + 1) * 0x9E3779B97F4A7C15U,
                           (guint64) chains[0][joint] | (guint64) chains[1][joint] << 16 |
                               (guint64) chains[2][joint] << 32 | (guint64) chains[3][joint] << 48);
    }
  return key;
}
