#include "dcb-forecast.h"

#include "dcb-net.h"

#include <math.h>

#define TUNE(name, value)                                                                                              \
  ({                                                                                                                   \
    static float v = -1;                                                                                               \
    if (v < 0)                                                                                                         \
      v = getenv (name) ? atof (getenv (name)) : value;                                                                \
    v;                                                                                                                 \
  })
#define CURIOSITY TUNE ("CUR", 0.8F)
#define UNTRIED TUNE ("FPU", 0.1F) /* a move that has not been tried counts as this much worse than its node */
static const float ROOT_SHARPNESS = 6;

enum
{
  MAX_NODES = 1 << 18,
  MAX_EDGES = 16 * MAX_NODES,
  MAX_DEPTH = 2 * DCB_SOLVER_MAX_LINES + 2,
  LEAST_SHARE = 1000, /* a move with less than one part in this many of the net's trust is left out */
  TAKE_ALL = 254,     /* the two moves of a standing whose offer can be declined */
  DECLINE,
  MOST_THREADS = 8,    /* more would only wait for the lock */
  SHARED_EFFORT = 256, /* less is not worth starting threads for */
};

typedef struct
{
  float chance, margin;
} Figures;

typedef struct
{
  guint32 node; /* 0 until it has been tried */
  guint32 visits;
  guint16 trust; /* of 65535 */
  guint8 move;
  guint8 moves_on : 1, busy : 7;
} Edge;

typedef struct
{
  guint64 key;
  Figures own, mean; /* the net's, and with those of the nodes below */
  guint32 first_edge;
  guint32 parent; /* the first node that led here, and by which of its edges */
  guint8 parent_edge;
  guint8 n_edges;
} Node;

struct DcbForecast
{
  DcbProspect *prospects;
  gboolean evenly;
  GMutex lock;
  DcbAllowance part; /* of the inquiry's, for the round in hand */
  guint32 n_nodes, n_edges, n_slots;
  guint32 *slots;
  Node *nodes; /* the first is the root, whose edges are the prospects */
  Edge *edges;
};

/* A node as the net has read it, before it joins the tree. */
typedef struct
{
  Node node;
  Edge edges[DCB_MAX_SHAPE_MOVES];
} Leaf;

static gboolean
is_decided (const DcbStanding *standing)
{
  return standing->rest.summary.boxes == 0;
}

/* Takes the boxes that there is no reason to think about. */
static void
take_gifts (DcbStanding *standing)
{
  if (standing->offer.handout != 0)
    return;
  standing->lead += standing->offer.boxes;
  standing->offer.boxes = 0;
}

static void
advance (DcbStanding *standing, int move)
{
  DcbOffer offer = standing->offer;
  DcbShape before;

  standing->offer = (DcbOffer){ 0 };
  if (move == TAKE_ALL)
    standing->lead += offer.boxes;
  else if (move == DECLINE)
    standing->lead = 2 * offer.handout - offer.boxes - standing->lead;
  else
    {
      dcb_shape_copy (&before, &standing->rest, dcb_shape_blocks (&standing->rest));
      standing->offer = dcb_shape_move (&standing->rest, &before, move, dcb_shape_blocks (&before));
      standing->lead = -standing->lead;
      take_gifts (standing);
    }
}

static Figures
figures_of (const DcbStanding *standing, const DcbOutlook *rest)
{
  DcbOffer offer = standing->offer;
  Figures figures = { 0 };

  for (int value = -rest->boxes; value <= rest->boxes; value += 2)
    {
      float share = dcb_outlook_chance (rest, value) - dcb_outlook_chance (rest, value + 2);
      int margin =
          standing->lead + offer.boxes + (offer.handout == 0 ? value : MAX (value, -2 * offer.handout - value));

      figures.chance += share * dcb_chance_of_margin (margin);
      figures.margin += share * (float) margin;
    }
  figures.chance = CLAMP (figures.chance, 0, 1);
  return figures;
}

static void
read_leaf (Leaf *leaf, const DcbStanding *standing)
{
  guint8 moves[DCB_MAX_SHAPE_MOVES];
  int n_moves = standing->offer.handout == 0 ? dcb_shape_list_moves (&standing->rest, moves) : 0;
  float shares[DCB_MAX_SHAPE_MOVES];
  DcbNetReading reading;
  DcbOutlook outlook;
  DcbSketch sketch;

  dcb_sketch_init (&sketch, &standing->rest, moves, n_moves);
  dcb_net_read (dcb_net_get (), &sketch, &reading);
  dcb_outlook_init (&outlook, &reading.odds, sketch.boxes);
  dcb_shares_of_merit (reading.merit, n_moves, shares);
  leaf->node.mean = leaf->node.own = figures_of (standing, &outlook);
  for (int i = 0; i < n_moves; i++)
    if (shares[i] * LEAST_SHARE >= 1)
      leaf->edges[leaf->node.n_edges++] = (Edge){ .trust = (guint16) (shares[i] * G_MAXUINT16), .move = moves[i] };
  for (int move = TAKE_ALL; move <= DECLINE && standing->offer.handout != 0 && !is_decided (standing); move++)
    leaf->edges[leaf->node.n_edges++] = (Edge){ .trust = G_MAXUINT16 / 2, .move = move, .moves_on = move == TAKE_ALL };
}

static guint64
key_of (const DcbStanding *standing)
{
  return dcb_hash_add (dcb_shape_hash (&standing->rest),
                       ((guint64) standing->lead << 8 | standing->offer.boxes) << 8 | standing->offer.handout);
}

static guint32 *
find_slot (const DcbForecast *forecast, guint64 key)
{
  guint32 slot = key & (forecast->n_slots - 1);

  while (forecast->slots[slot] != 0 && forecast->nodes[forecast->slots[slot]].key != key)
    slot = (slot + 1) & (forecast->n_slots - 1);
  return &forecast->slots[slot];
}

static void
make_slots (DcbForecast *forecast, guint32 count)
{
  g_free (forecast->slots);
  forecast->slots = g_new0 (guint32, count);
  forecast->n_slots = count;
  for (guint32 node = 1; node < forecast->n_nodes; node++)
    *find_slot (forecast, forecast->nodes[node].key) = node;
}

/* Another thread may have added the same in the meantime. */
static guint32
add_leaf (DcbForecast *forecast, Leaf *leaf)
{
  guint32 *slot;

  if (2 * forecast->n_nodes >= forecast->n_slots)
    make_slots (forecast, 4 * forecast->n_slots);
  slot = find_slot (forecast, leaf->node.key);
  if (*slot != 0)
    return *slot;
  leaf->node.first_edge = forecast->n_edges;
  memcpy (&forecast->edges[forecast->n_edges], leaf->edges, leaf->node.n_edges * sizeof (Edge));
  forecast->n_edges += leaf->node.n_edges;
  forecast->nodes[forecast->n_nodes] = leaf->node;
  return *slot = forecast->n_nodes++;
}

DCB_INLINE Figures
figures_across (const DcbForecast *forecast, const Edge *edge)
{
  Figures below = forecast->nodes[edge->node].mean;

  return edge->moves_on ? below : (Figures){ 1 - below.chance, -below.margin };
}

DCB_INLINE Edge *
select_edge (const DcbForecast *forecast, const Node *node)
{
  Edge *edges = &forecast->edges[node->first_edge], *best = NULL;
  gboolean root = node == forecast->nodes;
  float untried = dcb_forecast_worth (node->mean.chance, node->mean.margin) - UNTRIED, best_score = 0, curiosity;
  guint32 visits = 1;

  for (guint i = 0; i < node->n_edges; i++)
    visits += edges[i].visits;
  curiosity = CURIOSITY * sqrtf ((float) visits) / G_MAXUINT16;
  for (guint i = 0; i < node->n_edges; i++)
    {
      Figures figures = figures_across (forecast, &edges[i]);
      float tries = (float) (edges[i].visits + edges[i].busy);
      float score = edges[i].node != 0 ? dcb_forecast_worth (figures.chance, figures.margin) : untried;

      score = root && forecast->evenly ? -tries : score + curiosity * (float) edges[i].trust / (1 + tries);
      if ((!root || forecast->prospects[i].wanted) && (best == NULL || score > best_score))
        {
          best = &edges[i];
          best_score = score;
        }
    }
  return best;
}

DCB_INLINE void
sum_up (const DcbForecast *forecast, Node *node)
{
  const Edge *edges = &forecast->edges[node->first_edge];
  Figures sum = node->own;
  float total = 1;

  for (guint i = 0; i < node->n_edges; i++)
    if (edges[i].visits > 0)
      {
        Figures figures = figures_across (forecast, &edges[i]);
        float weight = (float) edges[i].visits;

        sum.chance += weight * figures.chance;
        sum.margin += weight * figures.margin;
        total += weight;
      }
  node->mean = (Figures){ sum.chance / total, sum.margin / total };
}

/* Transpositions number their joints differently, so a node's moves fit only the standing that its first parents lead
 * to. */
static void
follow_parents (const DcbForecast *forecast, guint32 parent, int edge, DcbStanding *standing)
{
  guint8 moves[MAX_DEPTH];
  int count = 0;

  for (; parent != 0; parent = forecast->nodes[parent].parent)
    {
      moves[count++] = forecast->edges[forecast->nodes[parent].first_edge + edge].move;
      edge = forecast->nodes[parent].parent_edge;
    }
  *standing = forecast->prospects[edge].standing;
  take_gifts (standing);
  while (count > 0)
    advance (standing, moves[--count]);
}

/* Gives an edge its node, and returns whether that is new. The lock is open while the net reads. */
static gboolean
try_edge (DcbForecast *forecast, guint32 parent, Edge *edge)
{
  int index = (int) (edge - &forecast->edges[forecast->nodes[parent].first_edge]);
  DcbStanding standing;
  Leaf leaf;

  follow_parents (forecast, parent, index, &standing);
  leaf.node = (Node){ key_of (&standing), .parent = parent, .parent_edge = index };
  edge->node = *find_slot (forecast, leaf.node.key);
  if (edge->node != 0)
    return FALSE;
  g_mutex_unlock (&forecast->lock);
  read_leaf (&leaf, &standing);
  g_mutex_lock (&forecast->lock);
  edge->node = add_leaf (forecast, &leaf);
  return TRUE;
}

DCB_HOT static void
visit (DcbForecast *forecast, Edge *first)
{
  Edge *path[MAX_DEPTH] = { first };
  int depth = 0;

  for (guint32 parent = 0;; path[++depth] = select_edge (forecast, &forecast->nodes[parent]))
    {
      path[depth]->busy++;
      if (path[depth]->node == 0 && try_edge (forecast, parent, path[depth]))
        break;
      parent = path[depth]->node;
      if (forecast->nodes[parent].n_edges == 0)
        break;
    }
  for (; depth >= 0; depth--)
    {
      path[depth]->busy--;
      path[depth]->visits++;
      sum_up (forecast, &forecast->nodes[path[depth]->node]);
    }
}

static gboolean
has_room (const DcbForecast *forecast)
{
  /* With a margin for the leaves that other threads are reading. */
  return forecast->n_nodes < MAX_NODES - MOST_THREADS &&
         forecast->n_edges < MAX_EDGES - MOST_THREADS * DCB_MAX_SHAPE_MOVES;
}

static gpointer
work (gpointer data)
{
  DcbForecast *forecast = data;
  Edge *first;

  g_mutex_lock (&forecast->lock);
  while (has_room (forecast) && (first = select_edge (forecast, forecast->nodes)) != NULL &&
         dcb_allowance_take (&forecast->part))
    visit (forecast, first);
  g_mutex_unlock (&forecast->lock);
  return NULL;
}

static void
report (DcbForecast *forecast)
{
  for (guint i = 0; i < forecast->nodes->n_edges; i++)
    {
      Figures figures = figures_across (forecast, &forecast->edges[i]);

      forecast->prospects[i].chance = figures.chance;
      forecast->prospects[i].margin = figures.margin;
      forecast->prospects[i].visits = (int) forecast->edges[i].visits;
    }
}

DcbForecast *
dcb_forecast_new (DcbProspect *prospects, int count, gboolean evenly)
{
  DcbForecast *forecast = g_new (DcbForecast, 1);
  float merits[DCB_SOLVER_MAX_LINES], shares[DCB_SOLVER_MAX_LINES];

  /* The pages of the arrays are not touched until they are needed. */
  *forecast = (DcbForecast){ prospects,
                             evenly,
                             .n_nodes = 1,
                             .n_edges = count,
                             .nodes = g_new (Node, MAX_NODES),
                             .edges = g_new (Edge, MAX_EDGES) };
  g_mutex_init (&forecast->lock);
  forecast->nodes[0] = (Node){ .n_edges = count };
  make_slots (forecast, 1024);
  g_mutex_lock (&forecast->lock);
  for (int i = 0; i < count; i++)
    {
      forecast->edges[i] = (Edge){ .moves_on = prospects[i].moves_on };
      visit (forecast, &forecast->edges[i]);
    }
  g_mutex_unlock (&forecast->lock);
  report (forecast);
  for (int i = 0; i < count; i++)
    merits[i] = ROOT_SHARPNESS * dcb_forecast_worth (prospects[i].chance, prospects[i].margin);
  dcb_shares_of_merit (merits, count, shares);
  for (int i = 0; i < count; i++)
    forecast->edges[i].trust = (guint16) (shares[i] * G_MAXUINT16);
  return forecast;
}

void
dcb_forecast_free (DcbForecast *forecast)
{
  g_mutex_clear (&forecast->lock);
  g_free (forecast->slots);
  g_free (forecast->nodes);
  g_free (forecast->edges);
  g_free (forecast);
}

gboolean
dcb_forecast_deepen (DcbForecast *forecast, DcbInquiry *inquiry, gint64 effort)
{
  GThread *helpers[MOST_THREADS];
  int n_helpers = effort < SHARED_EFFORT ? 0 : MIN (inquiry->threads, MOST_THREADS) - 1;

  forecast->part = inquiry->allowance;
  forecast->part.effort = effort = MIN (effort, inquiry->allowance.effort);
  forecast->part.last_look = g_get_monotonic_time ();
  for (int i = 0; i < n_helpers; i++)
    helpers[i] = g_thread_try_new ("forecast", work, forecast, NULL);
  work (forecast);
  for (int i = 0; i < n_helpers; i++)
    g_clear_pointer (&helpers[i], g_thread_join);
  inquiry->allowance.effort -= effort - MAX (forecast->part.effort, 0);
  report (forecast);
  return has_room (forecast);
}
