/* The search without cards, a chain at a time. docs/solver.md gives the reason why each shortcut is sound. */
#include "dcb-net.h"
#include "dcb-searcher.h"
#include "dcb-shape-moves.h"

enum
{
  SHARED_JOINTS = 5,
  JUDGED_JOINTS = 9, /* with fewer, the net takes longer than it saves */
  JOINT_PRICE = 60,  /* in hundredths of its merit */
  FETCH_AHEAD = 2,   /* moves that are made while an earlier one's table entry is on its way from memory */
};

typedef struct
{
  guint64 key;
  DcbOffer offer;
  int move;
  int boxes_left, joints_left;
  int promise; /* a move that finishes a long chain leaves a small tree, and one that gives boxes away seldom wins */
} Child;

static int search (DcbSearcher *searcher, const DcbShape *shape, guint64 key, int goal);

/* An offer's value to its taker, who takes all and moves on, or leaves the handout and makes the other move on. */
DCB_INLINE DcbBounds
offer_bounds (DcbOffer offer, DcbBounds rest)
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
search_offer (DcbSearcher *searcher, DcbOffer offer, const DcbShape *rest, guint64 key, int goal)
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

/* Makes the move and has its table entry fetched, unless it gives away too much to reach the goal. */
DCB_INLINE gboolean
make_child (DcbSearcher *searcher, DcbSearchNode *node, const DcbShape *shape, int move, Child *child, int blocks)
{
  DcbShape next;
  DcbOffer offer = dcb_shape_move (&next, shape, move, blocks);
  int left = next.summary.boxes, most = -offer_bounds (offer, (DcbBounds){ -left, left }).low;

  if (most < node->goal)
    {
      node->best = MAX (node->best, most);
      return FALSE;
    }
  *child = (Child){ blocks == 1 ? dcb_shape_key (&next, shape->summary.joints, 1) : dcb_shape_hash (&next),
                    offer,
                    move,
                    left,
                    __builtin_popcountll (next.summary.joints),
                    next.summary.chains.count - offer.boxes };
  __builtin_prefetch (dcb_bounds_table_bucket (&searcher->search->table, child->key));
  return TRUE;
}

/* Whether the table already tells how the move does against the goal. */
DCB_INLINE gboolean
settle_child (DcbSearcher *searcher, DcbSearchNode *node, const Child *child)
{
  DcbBounds rest = dcb_bounds_table_narrow (&searcher->search->table, child->key,
                                            (DcbBounds){ -child->boxes_left, child->boxes_left });
  DcbBounds taker = offer_bounds (child->offer, rest), mover = { -taker.high, -taker.low };
  gboolean decided = dcb_bounds_decide (mover, node->goal);

  node->best = MAX (node->best, decided ? dcb_bounds_answer (mover, node->goal) : -DCB_UNBOUNDED);
  return decided;
}

/* Looks every move up before any is searched, which settles most positions. Keeps the moves that are still open. */
DCB_INLINE int
sift_moves (DcbSearcher *searcher, DcbSearchNode *node, const DcbShape *shape, Child *children, guint8 *open,
            int blocks)
{
  guint8 moves[DCB_MAX_SHAPE_MOVES];
  int n_moves = dcb_shape_list_moves (shape, moves), made = 0, n_open = 0;

  for (int next = 0, looked_up = 0;; looked_up++)
    {
      while (next < n_moves && made <= looked_up + FETCH_AHEAD)
        made += make_child (searcher, node, shape, moves[next++], &children[made], blocks);
      if (looked_up == made)
        return n_open;
      open[n_open] = looked_up;
      n_open += !settle_child (searcher, node, &children[looked_up]);
      if (node->best >= node->goal)
        return 0;
    }
}

/* The net's best moves first, but of two that are near, the one that leaves fewer joints and so a smaller tree. Not
 * inline, so that the reading is not on the stack of every level. */
G_GNUC_NO_INLINE static void
ask_net (const DcbShape *shape, Child *children, const guint8 *open, int count)
{
  guint8 moves[DCB_MAX_SHAPE_MOVES] = { 0 };
  DcbNetReading reading;
  DcbShapeGraph graph;

  for (int i = 0; i < count; i++)
    moves[i] = children[open[i]].move;
  dcb_shape_graph_init (&graph, shape, moves, count);
  dcb_net_read (dcb_net_get (), &graph, &reading);
  for (int i = 0; i < count; i++)
    children[open[i]].promise = (int) (100 * reading.merit[i]) - JOINT_PRICE * children[open[i]].joints_left;
}

DCB_INLINE void
search_children (DcbSearcher *searcher, DcbSearchNode *node, const DcbShape *shape, int blocks)
{
  Child children[DCB_SOLVER_MAX_LINES];
  guint64 tags[DCB_SOLVER_MAX_LINES];
  guint8 open[DCB_SOLVER_MAX_LINES];
  int ranks[DCB_SOLVER_MAX_LINES]; /* the low byte is the child's index */
  int count = sift_moves (searcher, node, shape, children, open, blocks);

  if (searcher->search->options.guided && count > 1 && shape->summary.sacrifice &&
      __builtin_popcountll (shape->summary.joints) >= JUDGED_JOINTS)
    ask_net (shape, children, open, count);
  for (int i = 0; i < count; i++)
    dcb_insert_ranked (ranks, i, (2 * children[open[i]].promise - i) * 256 + open[i]);
  dcb_search_node_queue (node, searcher, count, __builtin_popcountll (shape->summary.joints) >= SHARED_JOINTS);
  for (int i = 0; node->shared && i < count; i++)
    tags[i] = children[ranks[i] & 255].key;
  for (int i; (i = dcb_search_node_next (node, searcher, tags)) >= 0;)
    {
      const Child *child = &children[ranks[i] & 255];
      DcbShape next;
      int value;

      dcb_shape_move (&next, shape, child->move, blocks);
      value = -search_offer (searcher, child->offer, &next, child->key, 2 - node->goal);
      node->best = MAX (node->best, value);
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
  DcbSearchNode node;
  int value;

  if (shape->summary.joints == 0 && closed_form (&shape->summary, &value))
    return value;
  if (!dcb_search_node_open (&node, searcher, key, (DcbBounds){ -shape->summary.boxes, shape->summary.boxes }, goal))
    return node.best;
  if (dcb_shape_blocks (shape) == 1)
    search_children (searcher, &node, shape, 1);
  else
    search_children (searcher, &node, shape, dcb_shape_blocks (shape));
  return dcb_search_node_close (&node, searcher);
}

/* NOLINTEND(misc-no-recursion) */

int
dcb_search_shape (DcbSearcher *searcher, const DcbShape *shape, int goal)
{
  return search (searcher, shape, dcb_shape_hash (shape), goal);
}

int
dcb_search_shapes (DcbSearcher *searcher, guint64 uncut, gboolean sacrifice, int goal)
{
  DcbHarvest harvest = dcb_strings_harvest (&searcher->search->strings, uncut);
  DcbShape shape;

  dcb_shape_init (&shape, &searcher->search->strings, harvest.rest, sacrifice);
  return search_offer (searcher, (DcbOffer){ harvest.boxes, sacrifice ? harvest.handout : 0 }, &shape,
                       dcb_shape_hash (&shape), goal);
}
