/* One thread's part in a search, and the three searches that it can run.
 *
 * Each of them tests whether a position's value reaches a goal. It returns a lower bound that is at least the goal, or
 * an upper bound below it; once the searcher has given up, the result means nothing. The two searches without cards
 * need plain scoring and turns, and a goal with the parity of the boxes left, as every value then has. */
#pragma once

#include "dcb-shape.h"

enum
{
  DCB_BUSY_SLOTS = 1024
};

/* What the threads of one call share. */
typedef struct
{
  DcbBoundsTable table;
  DcbSolverOptions options;
  DcbStrings strings;
  guint64 leaves[DCB_MAX_KINDS]; /* the strings in each card's region */
  guint64 card_keys[DCB_MAX_KINDS];
  DcbSolverProgress progress; /* its nodes are added up atomically */
  gint64 next_report;
  gint answered;                /* one thread has the answer, so the others can stop */
  gint stopped;                 /* a limit of the options has been reached */
  guint64 busy[DCB_BUSY_SLOTS]; /* moves that some thread is searching */
} DcbSearch;

typedef struct DcbSearchNode DcbSearchNode;

typedef struct
{
  DcbSearch *search;
  guint64 nodes;
  guint64 counted; /* those of them that are in the shared total */
  guint64 next_poll;
  guint64 allowance; /* gives up at this many nodes */
  gboolean gave_up;
  gboolean reports;
  gboolean has_company;
  DcbSearchNode *innermost; /* of the shared nodes in which it is searching a move */
  DcbSearchNode *overtaken; /* one of them that another thread has decided: it gives up only as far as that */
  int string_merit[DCB_SOLVER_MAX_LINES]; /* how well a move has done of late */
  int card_merit[DCB_MAX_KINDS];
} DcbSearcher;

/* Sets the strings, and what follows from them, for this position and those after it. */
void dcb_search_prepare (DcbSearch *search, const DcbPosition *position);

/* The solver's table and limits, for searchers of shapes on any number of threads, until its next call. */
DcbSearch *dcb_solver_lend (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options);

/* Lets it search that many nodes more. */
DCB_INLINE void
dcb_searcher_allow (DcbSearcher *searcher, guint64 nodes)
{
  searcher->allowance = searcher->nodes + nodes;
  searcher->next_poll = 0;
  searcher->gave_up = FALSE;
}

/* Adds to the shared total, reports progress and looks at the limits. */
void dcb_searcher_poll (DcbSearcher *searcher);

/* Any position, by the rules engine. `uncut` holds its undrawn lines. */
int dcb_search_position (DcbSearcher *searcher, const DcbPosition *position, guint64 uncut, int goal);

/* The same for the position after a move, but to the seat that makes it, and with the points that it wins. */
int dcb_search_move (DcbSearcher *searcher, const DcbPosition *position, guint64 uncut, const DcbMove *move, int goal);

/* No cards, with sacrifice on, or else with every box to be claimed. */
int dcb_search_shapes (DcbSearcher *searcher, guint64 uncut, gboolean sacrifice, int goal);

/* The same where no box is open. It needs no strings. */
int dcb_search_shape (DcbSearcher *searcher, const DcbShape *shape, int goal);

/* No cards and no sacrifice, but a player who has claimed no box in this turn may leave them all. */
int dcb_search_claims (DcbSearcher *searcher, guint64 uncut, int boxes, gboolean claimed, int goal);

/* Counts a node; FALSE once the search is to be given up. */
DCB_INLINE gboolean
dcb_searcher_visit (DcbSearcher *searcher)
{
  if (G_UNLIKELY (++searcher->nodes >= searcher->next_poll))
    dcb_searcher_poll (searcher);
  return !searcher->gave_up;
}

DCB_INLINE gboolean
dcb_bounds_decide (DcbBounds bounds, int goal)
{
  return bounds.low >= goal || bounds.high < goal;
}

/* What a search returns for bounds that decide it. */
DCB_INLINE int
dcb_bounds_answer (DcbBounds bounds, int goal)
{
  return bounds.low >= goal ? bounds.low : bounds.high;
}

/* One position under search. All threads walk the same tree; each puts off the moves that another is busy with, and
 * by the time it comes back to them their results are mostly in the table. */
struct DcbSearchNode
{
  guint64 key;
  DcbBounds known;
  int goal;
  int best;
  guint64 first_node;
  guint64 waiting; /* a bit for each of 64 moves in order; see dcb_search_node_next() */
  guint64 deferred;
  guint64 *busy;
  gboolean shared;
  int moves_begun;
  DcbSearchNode *outer; /* the shared node above */
};

/* Whether the position needs searching; if not, `best` is the answer. */
DCB_INLINE gboolean
dcb_search_node_open (DcbSearchNode *node, DcbSearcher *searcher, guint64 key, DcbBounds range, int goal)
{
  DcbBounds known = dcb_bounds_table_narrow (&searcher->search->table, key, range);

  *node = (DcbSearchNode){ key, known, goal, dcb_bounds_answer (known, goal), searcher->nodes };
  if (dcb_bounds_decide (known, goal) || !dcb_searcher_visit (searcher))
    return FALSE;
  node->best = range.low;
  return TRUE;
}

/* Lines up to 64 moves for dcb_search_node_next(). Only a large subtree is worth sharing out. */
DCB_INLINE void
dcb_search_node_queue (DcbSearchNode *node, const DcbSearcher *searcher, int n_moves, gboolean large)
{
  node->waiting = n_moves == 0 ? 0 : G_MAXUINT64 >> (64 - n_moves);
  node->shared = large && searcher->has_company;
}

/* dcb_search_node_next() among other threads. */
int dcb_search_node_next_shared (DcbSearchNode *node, DcbSearcher *searcher, const guint64 *tags);

/* The next move to search, or -1 when there is none or no need. `tags` tell the moves apart for other threads. */
DCB_INLINE int
dcb_search_node_next (DcbSearchNode *node, DcbSearcher *searcher, const guint64 *tags)
{
  int next;

  if (G_UNLIKELY (node->shared))
    return dcb_search_node_next_shared (node, searcher, tags);
  if (node->waiting == 0 || node->best >= node->goal || searcher->gave_up)
    return -1;
  next = __builtin_ctzll (node->waiting);
  node->waiting &= node->waiting - 1;
  return next;
}

/* Stores the result and returns it. */
DCB_INLINE int
dcb_search_node_close (DcbSearchNode *node, DcbSearcher *searcher)
{
  if (node->best >= node->goal)
    node->known.low = node->best;
  else
    node->known.high = node->best;
  if (!searcher->gave_up)
    dcb_bounds_table_store (&searcher->search->table, node->key, node->known, searcher->nodes - node->first_node);
  return node->best;
}

/* Moves a merit towards one end of its range, so that old results fade. */
DCB_INLINE void
dcb_merit_update (int *merit, gboolean success)
{
  *merit += ((success ? 1 << 16 : 0) - *merit) / 32;
}

/* Sorts by falling value; the lists are short. */
DCB_INLINE void
dcb_insert_ranked (int *list, int count, int value)
{
  for (; count > 0 && list[count - 1] < value; count--)
    list[count] = list[count - 1];
  list[count] = value;
}
