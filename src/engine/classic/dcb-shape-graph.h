/* What the net is told of a shape: its joints, its chains by kind, and some facts about the whole. */
#pragma once

#include "dcb-shape-moves.h"

typedef enum
{
  DCB_TIE_GROUND,
  DCB_TIE_ITSELF,
  DCB_TIE_JOINT,
  DCB_TIE_DOUBLED, /* another chain joins the same two joints */
  DCB_TIE_QUAD,    /* it could end up in a loop of four */
  DCB_TIES
} DcbTie;

enum
{
  DCB_MAX_JOINTS = DCB_MAX_BLOCKS * DCB_BLOCK_JOINTS,
  DCB_NO_JOINT = DCB_MAX_JOINTS,
  DCB_GRAPH_LENGTHS = 12, /* longer chains look alike */
  DCB_LOOSE_KIND = DCB_TIES * DCB_GRAPH_LENGTHS,
  DCB_CHAIN_KINDS = DCB_LOOSE_KIND + 3, /* the last stand for the moves from DCB_OPEN_GIFT on */

  DCB_GRAPH_BOXES = 40,
  DCB_GRAPH_LOOSE_LENGTHS = 20,
  DCB_FACT_TEMPO = 0,
  DCB_FACT_GIFTS = DCB_FACT_TEMPO + 2,
  DCB_FACT_BOXES = DCB_FACT_GIFTS + 4,
  DCB_FACT_CHAIN = DCB_FACT_BOXES + DCB_GRAPH_BOXES,
  DCB_FACT_LOOP = DCB_FACT_CHAIN + DCB_GRAPH_LOOSE_LENGTHS,
  DCB_FACTS = DCB_FACT_LOOP + DCB_GRAPH_LOOSE_LENGTHS,
};

typedef struct
{
  guint8 from, to; /* joints, numbered from 0, or DCB_NO_JOINT */
  guint8 kind;
} DcbGraphChain;

typedef struct
{
  guint8 n_joints, n_chains, n_facts, n_moves;
  guint8 boxes;
  guint8 tempo; /* the parity of the turns left if no more long chains came about: the long chain rule */
  guint8 facts[3 + 2 * DCB_MAX_LOOSE];
  DcbGraphChain chains[DCB_SOLVER_MAX_LINES];
  DcbGraphChain moves[DCB_MAX_SHAPE_MOVES];
} DcbShapeGraph;

/* The shape allows sacrifices. The graph's moves are the given ones, in their order. */
void dcb_shape_graph_init (DcbShapeGraph *graph, const DcbShape *shape, const guint8 *moves, int n_moves);
