#include "dcb-shape-tree.h"

enum
{
  MAX_NODES = 1 << 18,
  MAX_EDGES = 15 * MAX_NODES,
  FIRST_SLOTS = 1024,
  LEAST_SHARE = 1000, /* a move with less than one part in this many of the net's trust is left out */
};

static guint32 *
find_slot (const DcbShapeTree *tree, guint64 key)
{
  guint32 slot = key & (tree->n_slots - 1);

  while (tree->slots[slot] != 0 && tree->nodes[tree->slots[slot]].key != key)
    slot = (slot + 1) & (tree->n_slots - 1);
  return &tree->slots[slot];
}

static void
make_slots (DcbShapeTree *tree, guint32 count)
{
  g_free (tree->slots);
  tree->slots = g_new0 (guint32, count);
  tree->n_slots = count;
  for (guint32 node = 1; node < tree->n_nodes; node++)
    *find_slot (tree, tree->nodes[node].key) = node;
}

void
dcb_shape_tree_init (DcbShapeTree *tree, int n_edges, gint64 nodes)
{
  *tree = (DcbShapeTree){ 1, n_edges, .max_nodes = MIN (1 + nodes, MAX_NODES) };
  tree->max_edges = MIN (tree->max_nodes * DCB_MAX_SHAPE_MOVES, MAX_EDGES);
  /* Pages that are not reached are never touched. */
  tree->nodes = g_new (DcbShapeNode, tree->max_nodes);
  tree->edges = g_new (DcbShapeEdge, tree->max_edges);
  tree->nodes[0] = (DcbShapeNode){ .n_edges = n_edges };
  make_slots (tree, FIRST_SLOTS);
}

void
dcb_shape_tree_clear (DcbShapeTree *tree)
{
  g_free (tree->slots);
  g_free (tree->nodes);
  g_free (tree->edges);
}

gboolean
dcb_shape_tree_has_room (const DcbShapeTree *tree, int nodes)
{
  return tree->n_nodes + nodes < tree->max_nodes && tree->n_edges + nodes * DCB_MAX_SHAPE_MOVES < tree->max_edges;
}

guint32
dcb_shape_tree_find (const DcbShapeTree *tree, guint64 key)
{
  return *find_slot (tree, key);
}

guint32
dcb_shape_tree_add (DcbShapeTree *tree, DcbShapeNode node, const DcbOpinion *opinion)
{
  guint32 *slot;

  if (2 * tree->n_nodes >= tree->n_slots)
    make_slots (tree, 2 * tree->n_slots);
  slot = find_slot (tree, node.key);
  if (*slot != 0)
    return *slot;
  node.own = node.mean = opinion->figures;
  node.first_edge = tree->n_edges;
  for (int i = 0; i < opinion->n_moves; i++)
    if (opinion->shares[i] * LEAST_SHARE >= 1)
      tree->edges[tree->n_edges++] = (DcbShapeEdge){ .trust = (guint16) (opinion->shares[i] * G_MAXUINT16),
                                                     .move = opinion->moves[i],
                                                     .moves_on = opinion->moves[i] == DCB_TAKE_ALL };
  node.n_edges = tree->n_edges - node.first_edge;
  tree->nodes[tree->n_nodes] = node;
  return *slot = tree->n_nodes++;
}

DCB_HOT void
dcb_shape_tree_sum_up (const DcbShapeTree *tree, DcbShapeNode *node)
{
  const DcbShapeEdge *edges = &tree->edges[node->first_edge];
  DcbLikelyEnd sum = node->own, sure = { -1 };
  gboolean open = FALSE;
  float total = 1;

  if (node->n_edges == 0)
    return;
  for (const DcbShapeEdge *edge = edges; edge < edges + node->n_edges; edge++)
    {
      DcbLikelyEnd figures = dcb_edge_figures (tree, edge);
      float weight = (float) edge->visits;

      if (dcb_edge_is_settled (tree, edge))
        {
          sure = dcb_figures_worth (figures) > dcb_figures_worth (sure) ? figures : sure;
          continue;
        }
      open = TRUE;
      sum = (DcbLikelyEnd){ sum.chance + weight * figures.chance, sum.margin + weight * figures.margin };
      total += weight;
    }
  node->mean = (DcbLikelyEnd){ sum.chance / total, sum.margin / total };
  if (!open || sure.chance >= node->mean.chance)
    node->mean = sure;
  if (!open || sure.chance == 1)
    node->n_edges = 0;
}
