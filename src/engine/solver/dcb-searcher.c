/* One thread's part in the solver's search. */
#include "dcb-searcher.h"

enum
{
  POLL_NODES = 256,
  COMMON_MOVES = 3,
  REPORT_INTERVAL = G_USEC_PER_SEC / 4,
};

static gboolean
is_decided (DcbSearchNode *node, const DcbSearch *search)
{
  DcbBounds known = dcb_bounds_table_narrow (&search->table, node->key, node->known);

  if (dcb_bounds_decide (known, node->goal))
    node->known = known;
  return dcb_bounds_decide (known, node->goal);
}

/* Once another thread's move has decided a position, all work below that position is wasted. */
static void
look_for_overtaken (DcbSearcher *searcher)
{
  for (DcbSearchNode *node = searcher->innermost; node != NULL; node = node->outer)
    if (is_decided (node, searcher->search))
      {
        searcher->overtaken = node;
        searcher->gave_up = TRUE;
      }
}

void
dcb_searcher_poll (DcbSearcher *searcher)
{
  DcbSearch *search = searcher->search;
  const DcbSolverOptions *options = &search->options;
  guint64 total = __atomic_add_fetch (&search->progress.nodes, searcher->nodes - searcher->counted, __ATOMIC_RELAXED);
  gint64 now = options->deadline != 0 || options->progress != NULL ? g_get_monotonic_time () : 0;

  searcher->counted = searcher->nodes;
  searcher->next_poll = MIN (searcher->nodes + POLL_NODES, searcher->allowance);
  if (options->nodes > total)
    searcher->next_poll = MIN (searcher->next_poll, searcher->nodes + MIN (options->nodes - total, POLL_NODES));
  if (searcher->reports && options->progress != NULL && now >= search->next_report)
    {
      search->next_report = now + REPORT_INTERVAL;
      options->progress (&(DcbSolverProgress){ total, search->progress.low, search->progress.high }, options->data);
    }
  if ((options->nodes != 0 && total >= options->nodes) || (options->deadline != 0 && now >= options->deadline) ||
      (options->stop != NULL && g_atomic_int_get (options->stop)))
    g_atomic_int_set (&search->stopped, TRUE);
  if (g_atomic_int_get (&search->stopped) || g_atomic_int_get (&search->answered) ||
      searcher->nodes >= searcher->allowance)
    {
      searcher->overtaken = NULL;
      searcher->gave_up = TRUE;
    }
  else if (!searcher->gave_up)
    look_for_overtaken (searcher);
}

int
dcb_search_node_next_shared (DcbSearchNode *node, DcbSearcher *searcher, const guint64 *tags)
{
  DcbSearch *search = searcher->search;

  if (node->busy != NULL)
    {
      __atomic_store_n (node->busy, 0, __ATOMIC_RELAXED);
      node->busy = NULL;
      searcher->innermost = node->outer;
    }
  if (searcher->overtaken == node)
    {
      searcher->overtaken = NULL;
      searcher->gave_up = FALSE;
    }
  else if (node->best >= node->goal || searcher->gave_up)
    return -1;
  if (is_decided (node, search))
    {
      node->best = dcb_bounds_answer (node->known, node->goal);
      return -1;
    }
  while ((node->waiting | node->deferred) != 0)
    {
      guint64 *from = node->waiting != 0 ? &node->waiting : &node->deferred;
      int next = __builtin_ctzll (*from);
      guint64 *slot = &search->busy[tags[next] % DCB_BUSY_SLOTS];

      *from &= *from - 1;
      /* One of the first moves most often settles the matter, so everyone helps with those. */
      if (node->moves_begun >= COMMON_MOVES && from == &node->waiting &&
          __atomic_load_n (slot, __ATOMIC_RELAXED) == tags[next])
        {
          node->deferred |= (guint64) 1 << next;
          continue;
        }
      __atomic_store_n (slot, tags[next], __ATOMIC_RELAXED);
      node->busy = slot;
      node->moves_begun++;
      node->outer = searcher->innermost;
      searcher->innermost = node;
      return next;
    }
  return -1;
}
