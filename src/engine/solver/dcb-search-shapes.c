/* The search without cards, a chain at a time. docs/solver.md gives the reason why each shortcut is sound. */
#include "dcb-searcher.h"
#include "dcb-shape-key.h"

enum
{
  OPEN_GIFT = DCB_MAX_BLOCKS * DCB_BLOCK_PORTS, /* lower numbers open the chain at that port */
  OPEN_CHAIN,
  OPEN_LOOP,
  SHARED_JOINTS = 7,
};

/* What a move hands to the opponent. */
typedef struct
{
  int boxes;
  int handout; /* as in DcbHarvest */
} Offer;

typedef struct
{
  guint64 key;
  Offer offer;
  int move;
  int boxes_left;
  int joints_left;
} Child;

static int search (DcbSearcher *searcher, const DcbShape *shape, guint64 key, int goal);

DCB_INLINE Offer
make_move (DcbShape *next, const DcbShape *shape, int move, int blocks)
{
  int boxes;

  dcb_shape_copy (next, shape, blocks);
  if (move == OPEN_GIFT)
    return (Offer){ dcb_shape_open_gift (next), 0 };
  if (move > OPEN_GIFT)
    return (Offer){ dcb_shape_open_loose (next, move == OPEN_LOOP), move == OPEN_LOOP ? 4 : 2 };
  boxes = dcb_shape_open (next, move);
  if (blocks > 1 && dcb_shape_blocks (next) < blocks)
    dcb_shape_pack (next);
  /* A chain of two is opened in its middle, so that it cannot be declined. */
  return (Offer){ boxes, shape->summary.sacrifice && boxes > 2 ? 2 : 0 };
}

DCB_HOT static guint64
key_of (const DcbShape *shape)
{
  int blocks = dcb_shape_blocks (shape);

  return blocks == 1   ? dcb_shape_key (shape, 1)
         : blocks == 2 ? dcb_shape_key (shape, 2)
                       : dcb_shape_key (shape, DCB_MAX_BLOCKS);
}

/* An offer's value to its taker, who takes all and moves on, or leaves the handout and makes the other move on. */
DCB_INLINE DcbBounds
offer_bounds (Offer offer, DcbBounds rest)
{
  DcbBounds bounds = { offer.boxes + rest.low, offer.boxes + rest.high };
  int declined = offer.boxes - 2 * offer.handout;

  if (offer.handout == 0)
    return bounds;
  /* The two choices average out at this, so the better one is no worse. */
  bounds.low = MAX (bounds.low, offer.boxes - offer.handout + (rest.low & 1));
  return (DcbBounds){ MAX (bounds.low, declined - rest.high), MAX (bounds.high, declined - rest.low) };
}

/* NOLINTBEGIN(misc-no-recursion): each level takes out at least one of 64 lines */

DCB_INLINE int
search_offer (DcbSearcher *searcher, Offer offer, const DcbShape *rest, guint64 key, int goal)
{
  int declined = offer.boxes - 2 * offer.handout, sure = offer.boxes - offer.handout + (rest->summary.boxes & 1), taken;

  if (offer.handout != 0)
    {
      if (sure >= goal)
        return sure;
      declined -= search (searcher, rest, key, declined - goal + 2);
      if (declined >= goal)
        return declined;
    }
  taken = offer.boxes + search (searcher, rest, key, goal - offer.boxes);
  return offer.handout != 0 ? MAX (taken, declined) : taken;
}

DCB_INLINE int
list_moves (const DcbShape *shape, guint8 *moves)
{
  int count = 0;

  DCB_FOR_EACH_BIT (joint, shape->summary.joints)
  DCB_UNROLLED
  for (int side = 0; side < 4; side++)
    {
      int port = dcb_port_on_side (dcb_joint_port ((int) joint), side);

      moves[count] = port;
      count += (port < shape->to[port]) & (shape->to[port] != DCB_PORT_NONE);
    }
  moves[count] = OPEN_GIFT;
  count += shape->summary.gifts != 0;
  moves[count] = OPEN_CHAIN;
  count += shape->summary.chains.count != 0;
  moves[count] = OPEN_LOOP;
  return count + (shape->summary.loops.count != 0);
}

/* Makes the moves that could reach the goal, and has their table entries fetched meanwhile. */
DCB_INLINE int
list_children (DcbSearcher *searcher, DcbNode *node, const DcbShape *shape, Child *children, int blocks)
{
  guint8 moves[DCB_SOLVER_MAX_LINES + 1];
  int n_moves = list_moves (shape, moves), count = 0;

  for (int i = 0; i < n_moves; i++)
    {
      DcbShape next;
      Offer offer = make_move (&next, shape, moves[i], blocks);
      int left = next.summary.boxes, most = -offer_bounds (offer, (DcbBounds){ -left, left }).low;

      if (most < node->goal)
        {
          node->best = MAX (node->best, most);
          continue;
        }
      children[count] = (Child){ blocks == 1 ? dcb_shape_key (&next, 1) : key_of (&next), offer, moves[i], left,
                                 __builtin_popcountll (next.summary.joints) };
      __builtin_prefetch (dcb_bounds_table_bucket (&searcher->search->table, children[count++].key));
    }
  return count;
}

DCB_INLINE int
promise (const DcbSearcher *searcher, const DcbShape *shape, const Child *child)
{
  return -100 * child->offer.boxes - (child->move < OPEN_GIFT ? shape->string[child->move] : 0);
}

/* Settles what the table can, and ranks the other children: the low byte of a rank is the child's index. */
DCB_INLINE int
rank_children (DcbSearcher *searcher, DcbNode *node, const DcbShape *shape, const Child *children, int count,
               int *ranks)
{
  int n_ranked = 0;

  for (int i = 0; i < count && node->best < node->goal; i++)
    {
      const Child *child = &children[i];
      DcbBounds rest = dcb_bounds_table_narrow (&searcher->search->table, child->key,
                                                (DcbBounds){ -child->boxes_left, child->boxes_left });
      DcbBounds taker = offer_bounds (child->offer, rest), mover = { -taker.high, -taker.low };

      if (dcb_bounds_decide (mover, node->goal))
        node->best = MAX (node->best, dcb_bounds_answer (mover, node->goal));
      else
        dcb_insert_ranked (ranks, n_ranked++, promise (searcher, shape, child) * 256 + i);
    }
  return n_ranked;
}

DCB_INLINE void
search_children (DcbSearcher *searcher, DcbNode *node, const DcbShape *shape, int blocks)
{
  Child children[DCB_SOLVER_MAX_LINES];
  guint64 tags[DCB_SOLVER_MAX_LINES];
  int ranks[DCB_SOLVER_MAX_LINES];
  int count =
      rank_children (searcher, node, shape, children, list_children (searcher, node, shape, children, blocks), ranks);

  dcb_node_queue (node, searcher, count, __builtin_popcountll (shape->summary.joints) >= SHARED_JOINTS);
  for (int i = 0; node->shared && i < count; i++)
    tags[i] = children[ranks[i] & 255].key;
  for (int i; (i = dcb_node_next (node, searcher, tags)) >= 0;)
    {
      const Child *child = &children[ranks[i] & 255];
      DcbShape next;
      int value;

      make_move (&next, shape, child->move, blocks);
      value = -search_offer (searcher, child->offer, &next, child->key, 2 - node->goal);
      node->best = MAX (node->best, value);
      if (child->move < OPEN_GIFT)
        dcb_merit_update (&searcher->string_merit[shape->string[child->move]], value >= node->goal);
    }
}

/* The value of an endgame without joints, where a formula gives it. */
DCB_INLINE gboolean
closed_form (const DcbShapeSummary *summary, int *value)
{
  int chains = summary->chains.count, loops = summary->loops.count, sign = -1;

  *value = 0;
  if (chains + loops == 0)
    {
      DCB_FOR_EACH_BIT (bit, summary->gifts)
      {
        *value += sign * ((int) bit + 1);
        sign = -sign;
      }
      return TRUE;
    }
  /* Keeping control costs 4 a chain and 8 a loop, but for the last; that is best when it still wins by 2. */
  *value = 4 * chains + 8 * loops - summary->boxes -
           (chains == 0                                   ? 8
            : loops > 0 && summary->chains.length[0] == 3 ? 6
                                                          : 4);
  return summary->gifts == 0 && *value <= -2;
}

DCB_HOT static int
search (DcbSearcher *searcher, const DcbShape *shape, guint64 key, int goal)
{
  DcbNode node;
  int value;

  if (shape->summary.joints == 0 && closed_form (&shape->summary, &value))
    return value;
  if (!dcb_node_open (&node, searcher, key, shape->summary.boxes, goal))
    return node.best;
  if (dcb_shape_blocks (shape) == 1)
    search_children (searcher, &node, shape, 1);
  else
    search_children (searcher, &node, shape, dcb_shape_blocks (shape));
  return dcb_node_close (&node, searcher);
}

/* NOLINTEND(misc-no-recursion) */

int
dcb_search_shapes (DcbSearcher *searcher, guint64 uncut, gboolean sacrifice, int goal)
{
  DcbHarvest harvest = dcb_strings_harvest (&searcher->search->strings, uncut);
  DcbShape shape;

  dcb_shape_init (&shape, &searcher->search->strings, harvest.rest, sacrifice);
  return search_offer (searcher, (Offer){ harvest.boxes, sacrifice ? harvest.handout : 0 }, &shape, key_of (&shape),
                       goal);
}
