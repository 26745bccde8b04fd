#include "dcb-forecast.h"

#include "dcb-net.h"
#include "dcb-shape-tree.h"

#include <math.h>

/* Set on middle games of 39 to 42 lines with few winning moves; none of them is delicate. */
static const float CURIOSITY = 0.9F;
static const float UNTRIED = 0.1F; /* a move that has not been tried counts as this much worse than its node */
static const float ROOT_SHARPNESS = 6;
static const float DOUBT = 0.6F; /* after one visit */

enum
{
  MAX_DEPTH = 2 * DCB_SOLVER_MAX_LINES + 2,
  NODES_PER_VISIT = 200, /* of the solver: what a visit adds to the purse for a proof */
  MOST_THREADS = 16,
  SHARED_EFFORT = 500, /* less is not worth starting threads for */
};

struct DcbForecast
{
  DcbBranch *branches; /* one for each edge of the root */
  gboolean evenly;
  DcbShapeTree tree;
  GMutex lock;        /* on the tree and the round; it is open while the net or the solver works */
  DcbAllowance round; /* out of the inquiry's */
  DcbSearch *search;
};

/* Transpositions number their joints differently, so a node's moves fit only the standing that its first parents lead
 * to. This is the one after an edge of a node. */
static void
follow_parents (const DcbForecast *forecast, guint32 node, int edge, DcbStanding *standing)
{
  const DcbShapeTree *tree = &forecast->tree;
  guint8 moves[MAX_DEPTH];
  int count = 0;

  for (; node != 0; node = tree->nodes[node].parent)
    {
      moves[count++] = tree->edges[tree->nodes[node].first_edge + edge].move;
      edge = tree->nodes[node].parent_edge;
    }
  *standing = forecast->branches[edge].standing;
  dcb_standing_take_gifts (standing);
  while (count > 0)
    dcb_standing_advance (standing, moves[--count]);
}

/* Gives an edge its node, and returns whether that is new. */
static gboolean
try_edge (DcbForecast *forecast, guint32 parent, DcbShapeEdge *edge)
{
  DcbShapeTree *tree = &forecast->tree;
  DcbShapeNode node = { .parent = parent, .parent_edge = edge - &tree->edges[tree->nodes[parent].first_edge] };
  DcbStanding standing;
  DcbOpinion opinion;

  follow_parents (forecast, parent, node.parent_edge, &standing);
  node.key = dcb_standing_key (&standing);
  edge->node = dcb_shape_tree_find (tree, node.key);
  if (edge->node != 0)
    return FALSE;
  forecast->round.effort -= DCB_EFFORT_PER_READING - 1;
  g_mutex_unlock (&forecast->lock);
  dcb_standing_judge (&standing, &opinion);
  node.next_proof =
      standing.offer.boxes > 0 ? G_MAXINT32 : MIN (1 + dcb_proof_cost (opinion.n_moves) / NODES_PER_VISIT, G_MAXINT32);
  g_mutex_lock (&forecast->lock);
  edge->node = dcb_shape_tree_add (tree, node, &opinion);
  return TRUE;
}

/* Each try is twice as long as the last, and finds that one's work in the table. */
static void
try_proof (DcbForecast *forecast, DcbShapeNode *node, DcbSearcher *searcher)
{
  gint64 nodes =
      MIN ((gint64) node->next_proof * 2 * NODES_PER_VISIT, DCB_NODES_PER_EFFORT * MAX (forecast->round.effort, 1));
  guint64 before = searcher->nodes;
  DcbLikelyEnd figures = node->mean;
  DcbStanding standing;
  gboolean settled;

  node->next_proof *= 2;
  follow_parents (forecast, node->parent, node->parent_edge, &standing);
  g_mutex_unlock (&forecast->lock);
  dcb_searcher_allow (searcher, nodes);
  settled = dcb_standing_settle (&standing, searcher, &figures);
  g_mutex_lock (&forecast->lock);
  forecast->round.effort -= (gint64) (searcher->nodes - before) / DCB_NODES_PER_EFFORT;
  if (!settled)
    return;
  node->mean = figures;
  node->n_edges = 0;
}

/* NULL if none is open. */
DCB_INLINE DcbShapeEdge *
select_edge (const DcbForecast *forecast, const DcbShapeNode *node)
{
  const DcbShapeTree *tree = &forecast->tree;
  DcbShapeEdge *edges = &tree->edges[node->first_edge], *best = NULL;
  gboolean root = node == tree->nodes;
  float untried = dcb_figures_worth (node->mean) - UNTRIED, best_score = 0, curiosity;
  guint32 visits = 1;

  for (guint i = 0; i < node->n_edges; i++)
    visits += edges[i].visits;
  curiosity = CURIOSITY * sqrtf ((float) visits) / G_MAXUINT16;
  for (guint i = 0; i < node->n_edges; i++)
    {
      float tries = (float) (edges[i].visits + edges[i].busy);
      float score = edges[i].node != 0 ? dcb_figures_worth (dcb_edge_figures (tree, &edges[i])) : untried;

      if (root && !forecast->branches[i].wanted)
        continue;
      if (dcb_edge_is_settled (tree, &edges[i]))
        {
          if (root && !forecast->evenly && dcb_edge_figures (tree, &edges[i]).chance == 1)
            return NULL;
          continue;
        }
      score += root ? forecast->branches[i].whim : 0;
      score = root && forecast->evenly ? -tries : score + curiosity * (float) edges[i].trust / (1 + tries);
      if (best == NULL || score > best_score)
        {
          best = &edges[i];
          best_score = score;
        }
    }
  return best;
}

/* Without a searcher, the edge has not been tried. */
DCB_HOT static void
visit (DcbForecast *forecast, DcbShapeEdge *edge, DcbSearcher *searcher)
{
  DcbShapeTree *tree = &forecast->tree;
  DcbShapeEdge *path[MAX_DEPTH];
  int depth = 0;

  for (guint32 node = 0; edge != NULL; edge = select_edge (forecast, &tree->nodes[node]))
    {
      path[depth++] = edge;
      edge->busy++;
      if ((edge->node == 0 && try_edge (forecast, node, edge)) || searcher == NULL)
        break;
      node = edge->node;
      if (tree->nodes[node].n_edges > 0 && edge->visits >= tree->nodes[node].next_proof)
        try_proof (forecast, &tree->nodes[node], searcher);
    }
  while (depth-- > 0)
    {
      path[depth]->busy--;
      path[depth]->visits++;
      dcb_shape_tree_sum_up (tree, &tree->nodes[path[depth]->node]);
    }
}

static DcbShapeEdge *
next_to_visit (const DcbForecast *forecast)
{
  return dcb_shape_tree_has_room (&forecast->tree, MOST_THREADS) ? select_edge (forecast, forecast->tree.nodes) : NULL;
}

static gpointer
work (gpointer data)
{
  DcbForecast *forecast = data;
  DcbSearcher searcher = { forecast->search };
  DcbShapeEdge *edge;

  g_mutex_lock (&forecast->lock);
  while ((edge = next_to_visit (forecast)) != NULL && dcb_allowance_take_any (&forecast->round))
    visit (forecast, edge, &searcher);
  g_mutex_unlock (&forecast->lock);
  return NULL;
}

static void
report (DcbForecast *forecast)
{
  const DcbShapeTree *tree = &forecast->tree;

  for (guint i = 0; i < tree->nodes->n_edges; i++)
    {
      forecast->branches[i].figures = dcb_edge_figures (tree, &tree->edges[i]);
      forecast->branches[i].doubt =
          dcb_edge_is_settled (tree, &tree->edges[i]) ? 0 : DOUBT / sqrtf ((float) tree->edges[i].visits);
    }
}

DcbForecast *
dcb_forecast_new (DcbBranch *branches, int count, gboolean evenly, gint64 effort)
{
  DcbForecast *forecast = g_new (DcbForecast, 1);
  float merits[DCB_SOLVER_MAX_LINES], shares[DCB_SOLVER_MAX_LINES];

  *forecast = (DcbForecast){ branches, evenly };
  /* Each thread can overspend by a node, and next_to_visit() wants room for one more from each. */
  dcb_shape_tree_init (&forecast->tree, count, count + MAX (effort, 0) / DCB_EFFORT_PER_READING + 2 * MOST_THREADS + 1);
  g_mutex_init (&forecast->lock);
  g_mutex_lock (&forecast->lock);
  for (int i = 0; i < count; i++)
    {
      forecast->tree.edges[i] = (DcbShapeEdge){ .moves_on = branches[i].moves_on };
      visit (forecast, &forecast->tree.edges[i], NULL);
    }
  g_mutex_unlock (&forecast->lock);
  report (forecast);
  for (int i = 0; i < count; i++)
    merits[i] = ROOT_SHARPNESS * dcb_figures_worth (branches[i].figures);
  dcb_shares_of_merit (merits, count, shares);
  for (int i = 0; i < count; i++)
    forecast->tree.edges[i].trust = (guint16) (shares[i] * G_MAXUINT16);
  return forecast;
}

void
dcb_forecast_free (DcbForecast *forecast)
{
  g_mutex_clear (&forecast->lock);
  dcb_shape_tree_clear (&forecast->tree);
  g_free (forecast);
}

gboolean
dcb_forecast_deepen (DcbForecast *forecast, DcbInquiry *inquiry, gint64 effort)
{
  DcbAllowance *allowance = &inquiry->allowance;
  int n_helpers = effort < SHARED_EFFORT ? 0 : MIN (inquiry->threads, MOST_THREADS) - 1;
  GThread *helpers[MOST_THREADS];

  forecast->round = *allowance;
  forecast->round.effort = effort = MIN (effort, allowance->effort);
  forecast->search =
      dcb_solver_lend (inquiry->solver, inquiry->position,
                       &(DcbSolverOptions){ .deadline = allowance->deadline, .stop = allowance->stop, .guided = TRUE });
  for (int i = 0; i < n_helpers; i++)
    helpers[i] = g_thread_try_new ("forecast", work, forecast, NULL);
  work (forecast);
  for (int i = 0; i < n_helpers; i++)
    g_clear_pointer (&helpers[i], g_thread_join);
  allowance->effort -= effort - forecast->round.effort;
  report (forecast);
  return next_to_visit (forecast) != NULL;
}
