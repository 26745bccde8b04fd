#include "dcb-duel-graph.h"

#include "dcb-key.h"
#include "dcb-verdict.h"

enum
{
  BACKED = 1 << DCB_DUEL_TABLE,
  LEAST_NODES = 1024, /* room for every first move */
};

void
dcb_duel_graph_init (DcbDuelGraph *graph, gint64 nodes)
{
  *graph = (DcbDuelGraph){ .max_nodes = MIN (nodes + LEAST_NODES, DCB_MOST_NODES), .n_nodes = 1 };
  graph->max_edges = graph->max_nodes / 2 * 3;
  graph->n_slots = 1U << g_bit_storage (graph->max_nodes + graph->max_nodes / 4);
  graph->nodes = g_aligned_alloc (graph->max_nodes, sizeof (DcbDuelNode), sizeof (DcbDuelNode));
  graph->edges = g_new (DcbDuelEdge, graph->max_edges);
  graph->index = g_new0 (guint32, graph->n_slots);
}

void
dcb_duel_graph_release (DcbDuelGraph *graph)
{
  g_aligned_free (graph->nodes);
  g_free (graph->edges);
  g_free (graph->index);
}

static guint64
key_of (const DcbPosition *position)
{
  guint64 cards = position->step << 1 | position->turn, key;

  for (int seat = 0; seat < 2; seat++)
    {
      const DcbSeatCards *held = &position->seats[seat];

      cards = cards << 8 | held->n_hand << 4 | held->forces_shown;
      for (int place = 0; place < DCB_DUEL_TABLE; place++)
        cards = cards << 4 | (place < held->n_table ? held->table[place] + 1U : 0);
    }
  key = dcb_key_mix (1, cards << 16 | (guint16) (position->score[0] - position->score[1]));
  for (int i = 0; i < 2; i++)
    key = dcb_key_mix (dcb_key_mix (key, position->drawn.word[i]), position->permitted.word[i]);
  return key;
}

DCB_INLINE guint32
add_node (DcbDuelGraph *graph, const DcbPosition *position, guint64 key)
{
  guint32 number = __atomic_fetch_add (&graph->n_nodes, 1, __ATOMIC_RELAXED);
  DcbDuelNode node = { .key = key, .lead = (gint16) (position->score[0] - position->score[1]) };
  DcbDuelWorth worth;

  if (number >= graph->max_nodes)
    return 0;
  dcb_duel_net_value (&dcb_duel_learnt_net, position, &worth);
  for (int cell = 0; cell < DCB_DUEL_CELLS; cell++)
    {
      node.chance[cell] = dcb_duel_pack_chance (worth.chance[cell]);
      node.gain[cell] = dcb_duel_pack_gain (worth.boxes[cell] - (float) node.lead);
    }
  graph->nodes[number] = node;
  return number;
}

DCB_HOT guint32
dcb_duel_graph_find (DcbDuelGraph *graph, const DcbPosition *position, int *valued)
{
  guint64 key = key_of (position);
  guint32 added = 0;

  for (guint32 slot = key >> 32;; slot++)
    {
      guint32 *place = &graph->index[slot & (graph->n_slots - 1)], number = __atomic_load_n (place, __ATOMIC_ACQUIRE);

      if (number == 0)
        {
          added = added != 0 ? added : add_node (graph, position, key);
          ++*valued;
          if (added == 0 ||
              __atomic_compare_exchange_n (place, &number, added, FALSE, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
            return added;
        }
      if (graph->nodes[number].key == key)
        return number;
    }
}

/* A line as itself; cards as a bit for each place and one for the backing, inverted. */
static gint16
pack_move (const DcbPosition *position, const DcbMove *move)
{
  const DcbCard *table = position->seats[position->turn].table;
  int places = 0;

  if (move->kind == DCB_MOVE_LINE)
    return move->line;
  for (int i = 0; i < move->n_cards; i++)
    {
      int place = 0;

      while (table[place] != move->cards[i] || places >> place & 1)
        place++;
      places |= 1 << place;
    }
  return (gint16) ~(places | move->backed * BACKED);
}

void
dcb_duel_edge_follow (const DcbDuelEdge *edge, DcbPosition *position)
{
  DcbMove move = edge->move >= 0 ? dcb_move_line (edge->move) : dcb_move_pass ();

  if (edge->move < ~0)
    {
      move = dcb_move_play_from (position->seats[position->turn].table, ~edge->move & (BACKED - 1));
      move.backed = (~edge->move & BACKED) != 0;
    }
  dcb_duel_follow (position, &move);
}

gboolean
dcb_duel_graph_grow (DcbDuelGraph *graph, DcbDuelNode *node, const DcbPosition *position, int *valued)
{
  DcbMove moves[DCB_DUEL_MAX_MOVES];
  int count = dcb_duel_list_moves (position, moves);
  guint32 first = __atomic_fetch_add (&graph->n_edges, count, __ATOMIC_RELAXED);
  DcbPosition after;

  if (first + count > graph->max_edges)
    return FALSE;
  for (int i = 0; i < count; i++)
    {
      DcbDuelEdge *edge = &graph->edges[first + i];

      *edge = (DcbDuelEdge){ .move = pack_move (position, &moves[i]),
                             .needed = dcb_duel_forces_needed (position, &moves[i]),
                             .spent = dcb_play_forces (&moves[i]) };
      dcb_position_copy (&after, position);
      dcb_duel_follow (&after, &moves[i]);
      edge->child = dcb_duel_graph_find (graph, &after, valued);
      if (edge->child == 0)
        return FALSE;
    }
  node->first_edge = first;
  __atomic_store_n (&node->n_edges, count, __ATOMIC_RELEASE);
  return TRUE;
}
