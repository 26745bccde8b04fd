#include "dcb-searcher.h"

enum
{
  POLL_NODES = 256,
  REPORT_INTERVAL = G_USEC_PER_SEC / 4,
};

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
    searcher->gave_up = TRUE;
}

int
dcb_search_node_next_shared (DcbSearchNode *node, DcbSearcher *searcher, const guint64 *tags)
{
  DcbSearch *search = searcher->search;
  DcbBounds known = dcb_bounds_table_narrow (&search->table, node->key, node->known);

  if (node->busy != NULL)
    __atomic_store_n (node->busy, 0, __ATOMIC_RELAXED);
  node->busy = NULL;
  if (node->best >= node->goal || searcher->gave_up)
    return -1;
  if (dcb_bounds_decide (known, node->goal))
    {
      node->best = dcb_bounds_answer (known, node->goal);
      return -1;
    }
  while ((node->waiting | node->deferred) != 0)
    {
      guint64 *from = node->waiting != 0 ? &node->waiting : &node->deferred;
      int next = __builtin_ctzll (*from);
      guint64 *slot = &search->busy[tags[next] % DCB_BUSY_SLOTS];

      *from &= *from - 1;
      /* The first move most often settles the matter, so everyone helps with it. */
      if (node->begun && from == &node->waiting && __atomic_load_n (slot, __ATOMIC_RELAXED) == tags[next])
        {
          node->deferred |= (guint64) 1 << next;
          continue;
        }
      __atomic_store_n (slot, tags[next], __ATOMIC_RELAXED);
      node->busy = slot;
      node->begun = TRUE;
      return next;
    }
  return -1;
}
