/* A learnt judge of shapes, for the game with sacrifices. Each joint has a row of numbers, and so has the whole; round
 * by round they take in their neighbours' rows. tests/engine/train/ makes the weights. */
#pragma once

#include "dcb-rows.h"
#include "dcb-shape-graph.h"

enum
{
  DCB_NET_ROUNDS = 8,
  DCB_NET_HEADS = 3,
  DCB_NET_WEIGHT_UNIT = 1024, /* stored weights are whole numbers of this fraction */
};

#define DCB_NET_POOLING 0.125F /* of each joint, in what the whole takes in */

/* Updates a row from itself and from what it has been told. */
typedef struct
{
  DcbMatrix own, told, out;
} DcbNetCell;

typedef struct
{
  struct
  {
    DcbNetCell joints[DCB_NET_ROUNDS], whole[DCB_NET_ROUNDS];
    DcbMatrix news[DCB_NET_ROUNDS];    /* from the whole to each joint */
    DcbNetCell odds[2][DCB_NET_HEADS]; /* by tempo */
    DcbMatrix move_ends, move_whole;
  } matrices;
  struct
  {
    DcbRow chain[DCB_CHAIN_KINDS], fact[DCB_FACTS];
    DcbRow passes[DCB_NET_ROUNDS][DCB_CHAIN_KINDS]; /* what a chain lets through from its other end */
    DcbRow joint_bias[DCB_NET_ROUNDS], whole_bias[DCB_NET_ROUNDS], odds_bias[2][DCB_NET_HEADS], odds_base[2];
    DcbRow move_kind[DCB_CHAIN_KINDS], move_out;
  } rows;
} DcbNet;

/* All that is worked out for one graph, by round; training needs it, and the rest read the last two members. */
typedef struct
{
  DcbRow joints[DCB_NET_ROUNDS + 1][DCB_MAX_JOINTS];
  DcbRow told[DCB_NET_ROUNDS][DCB_MAX_JOINTS], inner[DCB_NET_ROUNDS][DCB_MAX_JOINTS];
  DcbRow whole[DCB_NET_ROUNDS + 1], pool[DCB_NET_ROUNDS], whole_inner[DCB_NET_ROUNDS];
  DcbRow odds_inner[DCB_NET_HEADS], move_inner[DCB_MAX_SHAPE_MOVES];
  DcbRow odds;                      /* the log odds that the value reaches each dcb_net_goal() */
  float merit[DCB_MAX_SHAPE_MOVES]; /* of the graph's moves: the log of the chance that each is best, plus a constant */
} DcbNetReading;

/* The one that the program comes with. */
const DcbNet *dcb_net_get (void);

void dcb_net_read (const DcbNet *net, const DcbShapeGraph *graph, DcbNetReading *reading);

/* The chances that the merits stand for. */
void dcb_shares_of_merit (const float *merits, int count, float *shares);

/* The goals have the parity of the boxes, as the value has. */
DCB_INLINE int
dcb_net_goal (int boxes, int index)
{
  return 2 * index - DCB_WIDTH + 2 - (boxes & 1);
}

/* The chance that a shape's value reaches each dcb_net_goal(). */
typedef struct
{
  int boxes;
  float reaches[DCB_WIDTH];
} DcbOutlook;

void dcb_outlook_init (DcbOutlook *outlook, const DcbRow *odds, int boxes);

/* For any goal. */
DCB_INLINE float
dcb_outlook_chance (const DcbOutlook *outlook, int goal)
{
  int index = (goal - dcb_net_goal (outlook->boxes, 0) + 1) >> 1;

  if (goal <= -outlook->boxes || goal > outlook->boxes)
    return goal <= -outlook->boxes ? 1 : 0;
  return index < 0 ? 1 : index >= DCB_WIDTH ? 0 : outlook->reaches[index];
}
