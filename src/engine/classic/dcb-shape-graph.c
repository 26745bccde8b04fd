#include "dcb-shape-graph.h"

/* For each joint, the joints that its chains lead to. */
typedef struct
{
  guint64 by_length[3];
  guint64 once, twice;
} Neighbours;

DCB_INLINE int
joint_of (const DcbShape *shape, int port)
{
  return port >= DCB_MAX_BLOCKS * DCB_BLOCK_PORTS
             ? DCB_NO_JOINT
             : __builtin_popcountll (shape->summary.joints & (dcb_port_joint_bit (port) - 1));
}

DCB_INLINE void
meet (Neighbours *neighbours, int joint, int length)
{
  neighbours->twice |= neighbours->once & (guint64) 1 << joint;
  neighbours->once |= (guint64) 1 << joint;
  if (length < 3)
    neighbours->by_length[length] |= (guint64) 1 << joint;
}

/* Whether another way between a chain's joints would make a loop of four boxes with it. */
DCB_INLINE gboolean
closes_quad (const Neighbours *neighbours, int from, int to, int length)
{
  const guint64 *a = neighbours[from].by_length, *b = neighbours[to].by_length;
  guint64 ways;

  if (length > 0)
    return length == 1 ? (a[0] & b[0]) != 0 || neighbours[from].twice >> to & 1 : length == 2 && a[0] >> to & 1;
  ways = (a[2] >> to & 1) | (a[0] & b[1]) | (a[1] & b[0]);
  DCB_FOR_EACH_BIT (next, a[0] & ~((guint64) 1 << to))
    ways |= neighbours[next].by_length[0] & b[0] & ~((guint64) 1 << from);
  return ways != 0;
}

DCB_INLINE DcbTie
tie_of (const Neighbours *neighbours, int from, int to, int length)
{
  if (to == DCB_NO_JOINT || to == from)
    return to == from ? DCB_TIE_ITSELF : DCB_TIE_GROUND;
  if (closes_quad (neighbours, from, to, length))
    return DCB_TIE_QUAD;
  return neighbours[from].twice >> to & 1 ? DCB_TIE_DOUBLED : DCB_TIE_JOINT;
}

DCB_INLINE void
add_loose (DcbShapeGraph *graph, const DcbLengths *lengths, int first_fact)
{
  for (int i = 0; i < lengths->count; i++)
    graph->facts[graph->n_facts++] = first_fact + MIN (lengths->length[i], DCB_GRAPH_LOOSE_LENGTHS - 1);
}

DCB_INLINE void
list_facts (DcbShapeGraph *graph, const DcbShapeSummary *summary)
{
  graph->boxes = summary->boxes;
  graph->tempo = (graph->n_chains + graph->n_joints + __builtin_popcountll (summary->gifts)) & 1;
  graph->n_facts = 0;
  graph->facts[graph->n_facts++] = DCB_FACT_TEMPO + graph->tempo;
  graph->facts[graph->n_facts++] = DCB_FACT_GIFTS + summary->gifts;
  graph->facts[graph->n_facts++] = DCB_FACT_BOXES + MIN (summary->boxes, DCB_GRAPH_BOXES - 2 + (summary->boxes & 1));
  add_loose (graph, &summary->chains, DCB_FACT_CHAIN);
  add_loose (graph, &summary->loops, DCB_FACT_LOOP);
}

DCB_HOT void
dcb_shape_graph_init (DcbShapeGraph *graph, const DcbShape *shape, const guint8 *moves, int n_moves)
{
  Neighbours neighbours[DCB_MAX_JOINTS + 1];
  guint8 chain_at[DCB_OPEN_GIFT];
  int count = 0;

  graph->n_joints = __builtin_popcountll (shape->summary.joints);
  memset (neighbours, 0, graph->n_joints * sizeof *neighbours);
  DCB_FOR_EACH_BIT (joint, shape->summary.joints)
    for (int side = 0; side < 4; side++)
      {
        int port = dcb_port_on_side (dcb_joint_port ((int) joint), side), far = shape->to[port];
        DcbGraphChain *chain = &graph->chains[count];

        if (far < port || far == DCB_PORT_NONE)
          continue;
        *chain = (DcbGraphChain){ joint_of (shape, port), joint_of (shape, far),
                                  MIN (shape->length[port], DCB_GRAPH_LENGTHS - 1) };
        chain_at[port] = count++;
        if (far == DCB_PORT_GROUND)
          continue;
        meet (&neighbours[chain->from], chain->to, chain->kind);
        meet (&neighbours[chain->to], chain->from, chain->kind);
      }
  graph->n_chains = count;
  for (DcbGraphChain *chain = graph->chains; chain < graph->chains + count; chain++)
    chain->kind += DCB_GRAPH_LENGTHS * tie_of (neighbours, chain->from, chain->to, chain->kind);
  graph->n_moves = n_moves;
  for (int i = 0; i < n_moves; i++)
    graph->moves[i] = moves[i] < DCB_OPEN_GIFT
                          ? graph->chains[chain_at[moves[i]]]
                          : (DcbGraphChain){ DCB_NO_JOINT, DCB_NO_JOINT, DCB_LOOSE_KIND + moves[i] - DCB_OPEN_GIFT };
  list_facts (graph, &shape->summary);
}
