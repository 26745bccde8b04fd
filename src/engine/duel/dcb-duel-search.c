#include "dcb-duel-search.h"

#include "dcb-duel-graph.h"
#include "dcb-duel-odds.h"
#include "dcb-verdict.h"

static const float CURIOSITY = 0.08F;
static const float SUSPICION = 0.01F; /* a move that seems bad is tried too in the end, as the values may be wrong */
static const float BOREDOM = 0.02F;   /* and the sooner for each visit in a row that has found nothing new */
static const float SOFTNESS = 0.04F;  /* a move that seems this much worse than the best counts about a third as much */
static const float FIRST_TRUST = 0.5F;  /* in visits, for a move that has had none */
static const float PRETENCE = 0.25F;    /* the share of visits made with a hand that only the rival thinks possible */
static const float MODEL_ERROR = 0.2F;  /* of an even chance that has not been searched */
static const float IDLE_PRICE = 0.004F; /* of a card played or a force shown, lest the noise of the values spend them */

enum
{
  MAX_DEPTH = 128,
  VALUES_PER_EFFORT = 4,
  VALUES_PER_MICROSECOND = 3, /* at most, on one thread */
  PATIENCE = 1000,            /* visits in a row that find nothing new, after which all is known */
};

/* One of the query's moves. */
typedef struct
{
  DcbPosition position;
  guint32 node;
  guint32 visits;
  float price;
  float truth[2][DCB_DUEL_COUNTS], seeming[2][DCB_DUEL_COUNTS]; /* each seat's forces, to the view and to its rival */
} Branch;

typedef struct
{
  DcbDuelGraph graph;
  const DcbQuery *query;
  DcbDuelOdds seeming[2];
  Branch *branches;
} Search;

typedef struct
{
  DcbDuelNode *node;
  int seat, forces;
  float belief[DCB_DUEL_COUNTS]; /* in the rival's forces */
} Step;

/* For the step's seat, from about 0 to 1, and far less for a move that it lacks the forces for. Returns the best. */
DCB_INLINE float
rate_edges (const DcbDuelGraph *graph, const Step *step, int n_edges, float *values)
{
  const DcbDuelEdge *edges = graph->edges + step->node->first_edge;
  float most = -G_MAXFLOAT;

  for (int i = 0; i < n_edges; i++)
    {
      const DcbDuelNode *child = &graph->nodes[edges[i].child];
      float sum = 0;

      for (int rival = 0; edges[i].needed <= step->forces && rival < DCB_DUEL_COUNTS; rival++)
        {
          int cell = dcb_duel_cell (step->seat, step->forces - edges[i].spent, rival);

          sum += step->belief[rival] *
                 (dcb_duel_node_chance (child, cell) + DCB_DUEL_BOX_WORTH * dcb_duel_node_boxes (child, cell));
        }
      values[i] = edges[i].needed > step->forces ? -G_MAXINT16 : step->seat == 0 ? sum : 1 - sum;
      most = MAX (most, values[i]);
    }
  return most;
}

/* The values are surer near a win or a loss. */
DCB_INLINE float
doubt (float value)
{
  return 0.1F + 1.8F * sqrtf (MAX (value * (1 - value), 0));
}

DCB_INLINE int
select_move (const float *values, const float *visits, int count, float boredom)
{
  float total = 1, best_score = -G_MAXFLOAT, curiosity, suspicion;
  int best = 0;

  for (int i = 0; i < count; i++)
    total += visits[i];
  curiosity = CURIOSITY * sqrtf (sqrtf (total));
  suspicion = SUSPICION * sqrtf (total) + boredom;
  for (int i = 0; i < count; i++)
    {
      float score = values[i] + curiosity * doubt (values[i]) / sqrtf (visits[i] + 1) + suspicion / (visits[i] + 1);

      best = score > best_score ? i : best;
      best_score = MAX (score, best_score);
    }
  return best;
}

DCB_INLINE const DcbDuelEdge *
select_edge (const DcbDuelGraph *graph, const Step *step, int n_edges, float boredom)
{
  DcbDuelEdge *edges = graph->edges + step->node->first_edge, *edge;
  float values[DCB_DUEL_MAX_MOVES], visits[DCB_DUEL_MAX_MOVES];
  int best;

  rate_edges (graph, step, n_edges, values);
  for (int i = 0; i < n_edges; i++)
    visits[i] = DCB_PEEK (edges[i].visits[step->forces]);
  best = select_move (values, visits, n_edges, boredom);
  edge = &edges[best];
  DCB_POKE (edge->visits[step->forces], (guint16) MIN (visits[best] + 1, G_MAXUINT16));
  return edge;
}

/* A node is worth a mean of its moves in which the best and the best searched prevail. */
DCB_INLINE void
revalue (const DcbDuelGraph *graph, const Step *step)
{
  DcbDuelNode *node = step->node;
  const DcbDuelEdge *edges = graph->edges + node->first_edge;
  int n_edges = DCB_PEEK (node->n_edges);
  float values[DCB_DUEL_MAX_MOVES], chance[DCB_DUEL_COUNTS] = { 0 }, boxes[DCB_DUEL_COUNTS] = { 0 }, total = 0;
  float most = rate_edges (graph, step, n_edges, values), sharpness = 1 / (SOFTNESS * doubt (most));

  for (int i = 0; i < n_edges; i++)
    {
      const DcbDuelNode *child = &graph->nodes[edges[i].child];
      float lack = (values[i] - most) * sharpness, weight;

      if (lack < -8)
        continue;
      weight = (FIRST_TRUST + (float) DCB_PEEK (edges[i].visits[step->forces])) * dcb_decay (lack);
      total += weight;
      for (int rival = 0; rival < DCB_DUEL_COUNTS; rival++)
        {
          int cell = dcb_duel_cell (step->seat, step->forces - edges[i].spent, rival);

          chance[rival] += weight * dcb_duel_node_chance (child, cell);
          boxes[rival] += weight * dcb_duel_node_boxes (child, cell);
        }
    }
  for (int rival = 0; rival < DCB_DUEL_COUNTS; rival++)
    {
      int cell = dcb_duel_cell (step->seat, step->forces, rival);

      DCB_POKE (node->chance[cell], dcb_duel_pack_chance (chance[rival] / total));
      DCB_POKE (node->gain[cell], dcb_duel_pack_gain (boxes[rival] / total - (float) node->lead));
    }
}

static int
draw_count (const float *belief, DcbRandom *random)
{
  float point = (float) dcb_random_below (random, 1 << 16) / (1 << 16);
  int count = 0;

  while (count < DCB_DUEL_COUNTS - 1 && (point -= belief[count]) >= 0)
    count++;
  return count;
}

/* Grows the leaf that two likely hands lead to. Returns how many positions that valued, or -1 if the graph is full. */
DCB_HOT static int
visit (Search *search, const Branch *branch, float boredom, DcbRandom *random)
{
  DcbDuelGraph *graph = &search->graph;
  DcbDuelNode *node = &graph->nodes[branch->node];
  gboolean pretends = (float) dcb_random_below (random, 1 << 16) < PRETENCE * (1 << 16);
  int forces[2], depth = 0, valued = 0;
  Step path[MAX_DEPTH];
  DcbPosition position;

  dcb_position_copy (&position, &branch->position);
  for (int seat = 0; seat < 2; seat++)
    forces[seat] = draw_count (pretends ? branch->seeming[seat] : branch->truth[seat], random);
  while (position.step != DCB_STEP_OVER)
    {
      guint16 n_edges = __atomic_load_n (&node->n_edges, __ATOMIC_ACQUIRE);
      Step step = { node, position.turn, forces[position.turn] };
      const DcbDuelEdge *edge;

      dcb_duel_belief (&position, !step.seat, &search->seeming[!step.seat], step.belief);
      if (n_edges == 0 && __atomic_compare_exchange_n (&node->n_edges, &n_edges, DCB_NODE_BUSY, FALSE, __ATOMIC_ACQUIRE,
                                                       __ATOMIC_ACQUIRE))
        {
          if (!dcb_duel_graph_grow (graph, node, &position, &valued))
            return -1;
          for (step.forces = 0; step.forces < DCB_DUEL_COUNTS; step.forces++)
            revalue (graph, &step);
          break;
        }
      if (n_edges == DCB_NODE_BUSY)
        break;
      edge = select_edge (graph, &step, n_edges, boredom);
      path[depth++] = step;
      forces[step.seat] -= edge->spent;
      dcb_duel_edge_follow (edge, &position);
      node = &graph->nodes[edge->child];
    }
  while (depth > 0)
    revalue (graph, &path[--depth]);
  return valued;
}

/* For the query's seat. */
static DcbEstimate
read_branch (const Search *search, const Branch *branch)
{
  const DcbDuelNode *node = &search->graph.nodes[branch->node];
  float chance = 0, boxes = 0;

  for (int cell = 0; cell < DCB_DUEL_CELLS; cell++)
    {
      float weight = branch->truth[0][cell / DCB_DUEL_COUNTS] * branch->truth[1][cell % DCB_DUEL_COUNTS];

      chance += weight * dcb_duel_node_chance (node, cell);
      boxes += weight * dcb_duel_node_boxes (node, cell);
    }
  chance = CLAMP (chance, 0, 1);
  return (DcbEstimate){ .boxes = search->query->seat == 0 ? boxes : -boxes,
                        .chance = search->query->seat == 0 ? chance : 1 - chance };
}

static void
rate_branches (const Search *search, float *values, float *visits)
{
  for (int i = 0; i < search->query->n_first; i++)
    {
      DcbEstimate estimate = read_branch (search, &search->branches[i]);

      values[i] = (float) (estimate.chance + DCB_DUEL_BOX_WORTH * estimate.boxes) - search->branches[i].price;
      visits[i] = (float) DCB_PEEK (search->branches[i].visits);
    }
}

static void
work (gpointer data, int hand, DcbAllowance *share)
{
  Search *search = data;
  const DcbQuery *query = search->query;
  DcbRandom random = dcb_random_stream (query->budget->seed, hand);
  float values[DCB_MAX_CARD_MOVES], visits[DCB_MAX_CARD_MOVES];
  int idle = 0, chosen = 0;

  for (gint64 round = 0; idle < PATIENCE && dcb_allowance_take (share); round++)
    {
      float boredom = BOREDOM * (float) idle;
      Branch *branch;
      int valued;

      /* Rating every branch costs as much as a visit. */
      if (query->evenly)
        chosen = (int) (round % query->n_first);
      else if (round < 256 || round % 8 == 0)
        {
          rate_branches (search, values, visits);
          chosen = select_move (values, visits, query->n_first, boredom);
        }
      branch = &search->branches[chosen];
      DCB_POKE (branch->visits, DCB_PEEK (branch->visits) + 1);
      valued = visit (search, branch, boredom, &random);
      if (valued < 0)
        break;
      share->effort -= valued / VALUES_PER_EFFORT;
      idle = valued > 0 ? 0 : idle + 1;
    }
}

static void
start_branches (Search *search)
{
  const DcbQuery *query = search->query;
  const DcbView *view = query->view;
  gboolean sees[2] = { view->known.seats[0].hand[DCB_CARD_UNKNOWN] == 0,
                       view->known.seats[1].hand[DCB_CARD_UNKNOWN] == 0 };
  gboolean open = view->eyes == DCB_EYES_ALL || view->known.rules->traits.open_hands;
  DcbDuelOdds truth[2];
  int valued = 0;

  for (int seat = 0; seat < 2; seat++)
    {
      dcb_duel_odds_init (&truth[seat], view, seat, TRUE);
      dcb_duel_odds_init (&search->seeming[seat], view, seat, open || !sees[seat]);
    }
  for (int i = 0; i < query->n_first; i++)
    {
      Branch *branch = &search->branches[i];
      const DcbMove *move = dcb_query_move (query, i);

      dcb_query_follow (query, move, &branch->position);
      dcb_duel_settle (&branch->position);
      branch->node = dcb_duel_graph_find (&search->graph, &branch->position, &valued);
      if (move != NULL && (move->kind == DCB_MOVE_PLAY || move->cards[0] == DCB_CARD_FORCE))
        branch->price = IDLE_PRICE * (float) (move->n_cards + move->backed);
      for (int seat = 0; seat < 2; seat++)
        {
          dcb_duel_belief (&branch->position, seat, &truth[seat], branch->truth[seat]);
          dcb_duel_belief (&branch->position, seat, &search->seeming[seat], branch->seeming[seat]);
        }
    }
}

int
dcb_duel_search (const DcbQuery *query, DcbAllowance *allowance, DcbEstimate *estimates)
{
  g_autofree Branch *branches = g_new0 (Branch, query->n_first);
  Search search = { .query = query, .branches = branches };
  int hands = dcb_allowance_count_hands (allowance, query->budget->threads), best = 0;
  gint64 nodes = MAX (allowance->effort, 0) * (VALUES_PER_EFFORT + 1);
  float values[DCB_MAX_CARD_MOVES] = { 0 }, visits[DCB_MAX_CARD_MOVES] = { 0 };

  if (allowance->deadline != 0)
    nodes = MIN (nodes, MAX (allowance->deadline - allowance->last_look, 0) * VALUES_PER_MICROSECOND * hands);
  dcb_duel_graph_init (&search.graph, nodes);
  start_branches (&search);
  dcb_allowance_share (allowance, hands, work, &search);
  rate_branches (&search, values, visits);
  for (int i = 0; i < query->n_first; i++)
    {
      float depth = sqrtf (sqrtf (visits[i] + 1));

      estimates[i] = read_branch (&search, &branches[i]);
      estimates[i].move = query->first != NULL ? query->first[i].move : dcb_move_pass ();
      estimates[i].chance_error = MODEL_ERROR * doubt ((float) estimates[i].chance) / depth;
      estimates[i].error = MODEL_ERROR * (float) dcb_position_stake (&branches[i].position) / depth;
      values[i] -= (float) estimates[i].chance_error / 4;
      best = values[i] > values[best] ? i : best;
    }
  dcb_duel_graph_release (&search.graph);
  return best;
}

/* Void plays are left out, unless they only discard. */
int
dcb_duel_list_first (const DcbPosition *position, DcbCandidateMove *first)
{
  DcbMove moves[DCB_MAX_MOVES];
  int count = dcb_position_list_moves (position, moves), kept = 0;
  DcbLines lines;

  dcb_position_claims (position, &lines, 1);
  if (position->step == DCB_STEP_LINE && dcb_lines_meet (&lines, &position->legal, 1))
    count = 1;
  for (int i = 0; i < count; i++)
    if (moves[i].kind != DCB_MOVE_PLAY ||
        ((!moves[i].backed || position->seats[position->turn].hand[DCB_CARD_FORCE] > 0) &&
         (dcb_position_judge (position, &moves[i], &lines) == DCB_VERDICT_STANDS ||
          dcb_position_only_discards (position, &moves[i]))))
      first[kept++] = (DcbCandidateMove){ moves[i], 1 };
  return kept;
}
