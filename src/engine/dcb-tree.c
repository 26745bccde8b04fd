/* Monte Carlo tree search over guessed deals. */
#include "dcb-tree.h"

#include "dcb-key.h"
#include "dcb-playout.h"
#include "dcb-tactics.h"

static const float CURIOSITY = 1.3F;
static const float RECENCY = 0.5F; /* later playouts are better informed, so they count for more */

enum
{
  MAX_SLOTS = 1 << 20, /* for all threads together */
  EDGES_PER_SLOT = 3,
  MAX_DEPTH = 128,
  LONG_PLAYOUT = 64, /* lines */
};

typedef struct
{
  DcbCandidateMove candidate;
  float visits;
  float value; /* the mean reward to the chooser, from 0 to 1 */
} Edge;

typedef struct
{
  guint64 key; /* 0 in a free slot */
  guint32 first_edge;
  guint32 n_edges; /* 0 until the second visit */
  float visits;
  float value;
} Node;

typedef struct
{
  const DcbQuery *query;
  Node *nodes;
  guint n_slots, n_nodes;
  Edge *edges;
  guint n_edges, max_edges;
  guint64 seed;
  DcbOutcomes *outcomes; /* of the first moves, which are the first edges */
  DcbRandom random;
  DcbPosition position;
  DcbCard stock[DCB_MAX_DECK];
  DcbCandidateMove candidates[DCB_MAX_MOVES];
} Tree;

typedef struct
{
  Node *node;
  Edge *edge;
  int seat;
} Step;

/* Covers all that decides which moves are legal, and most of what decides how good they are. */
static guint64
key_of (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  guint64 key = dcb_key_mix (1, position->step | position->turn << 2 | position->set.forfeits << 5 |
                                    position->seats[position->turn].hand[DCB_CARD_FORCE] << 8);

  for (int i = 0; i < 2 * rules->words; i++)
    key = dcb_key_mix (dcb_key_mix (key, position->drawn.word[i]), position->legal.word[i]);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      const DcbSeatCards *cards = &position->seats[seat];
      guint64 table = 0;

      for (int i = 0; i < cards->n_table; i++)
        table = table << 6 | (cards->table[i] + 1U);
      key = dcb_key_mix (key, table << 24 | (guint64) cards->forces_shown << 16 | (guint16) position->score[seat]);
    }
  if (!rules->traits.plain_play)
    key = dcb_key_mix (key, position->shielded | position->set.owes_line << 8 | position->set.cap << 9 |
                                (dcb_position_cap (position) > 0 ? position->claimed : 0) << 16);
  if (rules->traits.reads & DCB_READS_LAST_LINE && position->step == DCB_STEP_CARDS)
    key = dcb_key_mix (key, position->last_line);
  return key | 1;
}

/* NULL when the position is new, or the tree is full. */
static Node *
find_node (Tree *tree)
{
  guint64 key = key_of (&tree->position);
  guint slot = (key >> 32) & (tree->n_slots - 1);

  for (; tree->nodes[slot].key != 0; slot = (slot + 1) & (tree->n_slots - 1))
    if (tree->nodes[slot].key == key)
      return &tree->nodes[slot];
  if (tree->n_nodes < tree->n_slots / 4 * 3)
    {
      tree->nodes[slot].key = key;
      tree->n_nodes++;
    }
  return NULL;
}

static gboolean
expand (Tree *tree, Node *node, const DcbCandidateMove *candidates, int count)
{
  float total = 0;

  if (tree->n_edges + count > tree->max_edges)
    return FALSE;
  node->first_edge = tree->n_edges;
  node->n_edges = count;
  for (int i = 0; i < count; i++)
    total += candidates[i].promise;
  for (int i = 0; i < count; i++)
    tree->edges[tree->n_edges++] = (Edge){ { candidates[i].move, candidates[i].promise / total } };
  return TRUE;
}

static Edge *
select_edge (const Tree *tree, const Node *node)
{
  Edge *edges = tree->edges + node->first_edge, *best = edges;
  float curiosity = CURIOSITY * sqrtf (node->visits + 1);
  float best_score = -1;

  for (guint i = 0; i < node->n_edges; i++)
    {
      const Edge *edge = &edges[i];
      float score =
          (edge->value * edge->visits + node->value + curiosity * edge->candidate.promise) / (edge->visits + 1);

      best = score > best_score ? &edges[i] : best;
      best_score = MAX (score, best_score);
    }
  return best;
}

/* Follows the tree to its edge. Steps that offer no choice are passed through. */
static int
descend (Tree *tree, Step *path, int depth)
{
  DcbPosition *position = &tree->position;
  guint cardless = tree->query->cardless;

  while (position->step != DCB_STEP_OVER && depth < MAX_DEPTH)
    {
      Node *node;
      DcbMove move;

      if (position->step == DCB_STEP_REFILL)
        {
          move = dcb_tactics_choose (position, cardless, &tree->random);
          dcb_position_apply (position, &move);
          continue;
        }
      node = find_node (tree);
      if (node == NULL ||
          (node->n_edges == 0 && !expand (tree, node, tree->candidates,
                                          dcb_list_candidates (position, cardless, &tree->random, tree->candidates))))
        break;
      path[depth] = (Step){ node, select_edge (tree, node), position->turn };
      dcb_position_apply (position, &path[depth].edge->candidate.move);
      depth += node->n_edges > 1;
    }
  return depth;
}

static void
update (float *mean, float *visits, float value)
{
  *visits += 1;
  *mean += (value - *mean) * (1 + RECENCY) / (*visits + RECENCY);
}

static gboolean
play_once (Tree *tree, Node *root, int first, const DcbAllowance *allowance)
{
  const DcbQuery *query = tree->query;
  const DcbPosition *known = &query->view->known;
  DcbPosition *position = &tree->position;
  Edge *edge = &tree->edges[first];
  /* Every first move meets the same deals and luck in the same order, so that chance cancels between them. */
  DcbRandom deal = dcb_random_stream (tree->seed, 1 + (guint64) edge->visits), luck = { dcb_random_next (&deal) };
  Step path[MAX_DEPTH];
  float rewards[DCB_MAX_PLAYERS] = { 0 };
  int depth;

  path[0] = (Step){ root, edge, dcb_position_chooser (known) };
  dcb_query_deal (query, dcb_query_move (query, first), position, tree->stock, &deal);
  depth = descend (tree, path, 1);
  if (!dcb_play_out (position, query->cardless, &luck, allowance))
    return FALSE;
  for (int seat = 0; seat < known->rules->settings.players; seat++)
    rewards[seat] = dcb_position_reward (position, seat);
  dcb_outcomes_add (&tree->outcomes[first], sqrtf (edge->visits + 1), dcb_position_margin (position, query->seat),
                    dcb_share_of_win (position, query->seat));
  for (int i = 0; i < depth; i++)
    {
      update (&path[i].edge->value, &path[i].edge->visits, rewards[path[i].seat]);
      update (&path[i].node->value, &path[i].node->visits, rewards[path[i].seat]);
    }
  return TRUE;
}

static void
grow (gpointer data, int hand, DcbAllowance *share)
{
  static const DcbCandidateMove no_move = { .promise = 1 };
  Tree *tree = (Tree *) data + hand;
  const DcbQuery *query = tree->query;
  Node root = { 0 };

  expand (tree, &root, query->first != NULL ? query->first : &no_move, query->n_first);
  for (gint64 round = 0; dcb_allowance_take (share); round++)
    if (!play_once (tree, &root,
                    (int) (query->evenly ? round % query->n_first : select_edge (tree, &root) - tree->edges), share))
      break;
}

static void
tree_init (Tree *tree, const DcbQuery *query, int hand, gint64 nodes)
{
  tree->query = query;
  tree->seed = query->budget->seed + ((guint64) hand << 48);
  tree->random = dcb_random_stream (tree->seed, 0);
  tree->n_slots = 1U << g_bit_storage (MAX (nodes, 64));
  tree->nodes = g_new0 (Node, tree->n_slots);
  tree->max_edges = tree->n_slots * EDGES_PER_SLOT + 4 * DCB_MAX_MOVES + query->n_first;
  tree->edges = g_new0 (Edge, tree->max_edges);
  tree->outcomes = g_new0 (DcbOutcomes, query->n_first);
}

static void
tree_release (Tree *tree)
{
  g_free (tree->nodes);
  g_free (tree->edges);
  g_free (tree->outcomes);
}

/* Adds what another thread's tree has found of the first moves. */
static void
join (Tree *tree, const Tree *other)
{
  for (int i = 0; i < tree->query->n_first; i++)
    {
      Edge *edge = &tree->edges[i];
      const Edge *more = &other->edges[i];

      edge->visits += more->visits;
      edge->value += (more->value - edge->value) * more->visits / MAX (edge->visits, 1);
      dcb_outcomes_join (&tree->outcomes[i], &other->outcomes[i]);
    }
}

static double
doubt (const Edge *edge)
{
  return 0.5 / sqrt (edge->visits + 0.01);
}

/* By the reward, less the doubt about moves that were tried little. Far from the end, a wasted force or chain is lost
 * in the noise of long playouts, so there the rule of thumb gets the benefit of the doubt. */
static int
best_move (const Tree *tree, int n_first)
{
  const Edge *edges = tree->edges, *best = edges;
  double bar = edges->value + (tree->query->view->known.lines_left > LONG_PLAYOUT ? 1 : -1) * doubt (edges);

  for (int i = 1; i < n_first; i++)
    if (edges[i].value - doubt (&edges[i]) > bar)
      {
        best = &edges[i];
        bar = best->value - doubt (best);
      }
  return (int) (best - edges);
}

int
dcb_tree_search (const DcbQuery *query, DcbAllowance *allowance, DcbEstimate *estimates)
{
  int hands = dcb_allowance_count_hands (allowance, query->budget->threads), best;
  g_autofree Tree *trees = g_new0 (Tree, hands);
  gint64 expected = allowance->effort / hands;

  /* No machine plays out more than a game a microsecond. */
  if (allowance->deadline != 0)
    expected = MIN (expected, (allowance->deadline - allowance->last_look) / 2);
  for (int hand = 0; hand < hands; hand++)
    tree_init (&trees[hand], query, hand, MIN (expected * 3 / 2, (MAX_SLOTS >> g_bit_storage (2 * hands - 1)) * 2 - 1));
  dcb_allowance_share (allowance, hands, grow, trees);
  for (int hand = 1; hand < hands; hand++)
    {
      join (trees, &trees[hand]);
      tree_release (&trees[hand]);
    }
  best = best_move (trees, query->n_first);
  for (int i = 0; i < query->n_first; i++)
    estimates[i] = dcb_outcomes_estimate (&trees->outcomes[i], query, i);
  tree_release (trees);
  return best;
}
