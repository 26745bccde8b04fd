/* The store of a duel's search. Threads share it without a lock: a figure that is lost in a race is soon worked out
 * again. */
#pragma once

#include "dcb-duel-net.h"

#define DCB_PEEK(place) __atomic_load_n (&(place), __ATOMIC_RELAXED)
#define DCB_POKE(place, value) __atomic_store_n (&(place), value, __ATOMIC_RELAXED)

enum
{
  DCB_GAIN_GRAIN = 5, /* to a box, so that the gain of a whole board fits a byte */
  DCB_NODE_BUSY = G_MAXUINT16,
  DCB_MOST_NODES = 5 << 18, /* about 120 MiB, with their edges */
};

/* A cache line. Its figures are seat 0's, by dcb_duel_cell(). */
typedef struct
{
  guint16 chance[DCB_DUEL_CELLS];
  gint8 gain[DCB_DUEL_CELLS]; /* beyond the lead */
  guint64 key;
  guint32 first_edge;
  guint16 n_edges; /* 0 in a leaf, or DCB_NODE_BUSY while a thread grows it */
  gint16 lead;
} DcbDuelNode;

typedef struct
{
  guint32 child;
  guint16 visits[DCB_DUEL_COUNTS]; /* by the mover's forces */
  gint16 move;
  guint8 needed, spent; /* forces */
} DcbDuelEdge;

typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding): the counts, which threads write, lie apart */
{
  DcbDuelNode *nodes; /* the first stands for none */
  DcbDuelEdge *edges;
  guint32 *index;
  guint32 max_nodes, max_edges, n_slots;
  _Alignas(64) guint32 n_nodes;
  guint32 n_edges;
} DcbDuelGraph;

void dcb_duel_graph_init (DcbDuelGraph *graph, gint64 nodes);
void dcb_duel_graph_release (DcbDuelGraph *graph);

/* The node of a settled position; 0 when the graph is full. A new one is valued, and counted in `valued`. */
guint32 dcb_duel_graph_find (DcbDuelGraph *graph, const DcbPosition *position, int *valued);

/* Gives a busy node its edges. FALSE when the graph is full. */
gboolean dcb_duel_graph_grow (DcbDuelGraph *graph, DcbDuelNode *node, const DcbPosition *position, int *valued);

/* Takes the edge's move in its parent's position. */
void dcb_duel_edge_follow (const DcbDuelEdge *edge, DcbPosition *position);

static inline float
dcb_duel_node_chance (const DcbDuelNode *node, int cell)
{
  return (float) DCB_PEEK (node->chance[cell]) * (1.0F / G_MAXUINT16);
}

static inline float
dcb_duel_node_boxes (const DcbDuelNode *node, int cell)
{
  return (float) node->lead + (float) DCB_PEEK (node->gain[cell]) * (1.0F / DCB_GAIN_GRAIN);
}

static inline guint16
dcb_duel_pack_chance (float chance)
{
  return (guint16) (int) (chance * G_MAXUINT16 + 0.25F);
}

static inline gint8
dcb_duel_pack_gain (float gain)
{
  return (gint8) ((int) (gain * DCB_GAIN_GRAIN + 128.5F) - 128);
}
