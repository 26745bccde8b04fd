/* The forecast's nodes, in arrays that never move. Node 0 is the root, and stands for none in a link. */
#pragma once

#include "dcb-standing.h"

typedef struct
{
  guint32 node; /* 0 until it has been tried */
  guint32 visits;
  guint16 trust; /* the net's, of 65535 */
  guint8 move;
  guint8 moves_on : 1, busy : 7; /* threads that are below it */
} DcbShapeEdge;

typedef struct
{
  guint64 key;
  DcbLikelyEnd own, mean; /* the net's, and with those of the nodes below */
  guint32 first_edge;
  guint32 parent; /* the first node that led here, and by which of its edges */
  guint8 parent_edge;
  guint8 n_edges;     /* 0 once its chance is settled */
  guint32 next_proof; /* at this many visits */
} DcbShapeNode;

typedef struct
{
  guint32 n_nodes, n_edges, n_slots, max_nodes, max_edges;
  guint32 *slots;
  DcbShapeNode *nodes;
  DcbShapeEdge *edges;
} DcbShapeTree;

/* With a root of that many edges, and room for that many more nodes as far as 60 MiB allow. */
void dcb_shape_tree_init (DcbShapeTree *tree, int n_edges, gint64 nodes);
void dcb_shape_tree_clear (DcbShapeTree *tree);
gboolean dcb_shape_tree_has_room (const DcbShapeTree *tree, int nodes);
guint32 dcb_shape_tree_find (const DcbShapeTree *tree, guint64 key);

/* Gives the node the opinion's figures and likely moves, unless its key has been added in the meantime. */
guint32 dcb_shape_tree_add (DcbShapeTree *tree, DcbShapeNode node, const DcbOpinion *opinion);

/* Works a node's mean out again from those below. A winning move settles it, and so do its last open moves. */
void dcb_shape_tree_sum_up (const DcbShapeTree *tree, DcbShapeNode *node);

/* For the side that makes the move. */
DCB_INLINE DcbLikelyEnd
dcb_edge_figures (const DcbShapeTree *tree, const DcbShapeEdge *edge)
{
  DcbLikelyEnd below = tree->nodes[edge->node].mean;

  return edge->moves_on ? below : (DcbLikelyEnd){ 1 - below.chance, -below.margin };
}

DCB_INLINE gboolean
dcb_edge_is_settled (const DcbShapeTree *tree, const DcbShapeEdge *edge)
{
  return edge->node != 0 && tree->nodes[edge->node].n_edges == 0;
}
