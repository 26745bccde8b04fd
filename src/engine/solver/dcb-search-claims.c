/* The search without cards when a player must claim only after starting to. Open boxes may then lie on the board for
 * many turns, and the lines between them are spare moves, so chains cannot be treated as wholes. */
#include "dcb-searcher.h"

enum
{
  SHARED_LINES = 14
};

/* By the lines on the board rather than by strings, whose numbers change from call to call. */
DCB_INLINE guint64
key_of (const DcbStrings *strings, guint64 some)
{
  guint64 key = 0;

  DCB_FOR_EACH_BIT (string, some)
    key ^= dcb_hash_add (0xD1B54A32D192ED03U, strings->line[string]);
  return key;
}

/* NOLINTBEGIN(misc-no-recursion): each level takes out at least one of 64 lines */

static int search (DcbSearcher *searcher, guint64 uncut, guint64 key, int boxes, int goal);

DCB_INLINE int
search_harvest (DcbSearcher *searcher, guint64 uncut, guint64 key, int boxes, int goal)
{
  const DcbStrings *strings = &searcher->search->strings;
  DcbHarvest harvest = dcb_strings_harvest (strings, uncut);

  return harvest.boxes + search (searcher, harvest.rest, key ^ key_of (strings, uncut ^ harvest.rest),
                                 boxes - harvest.boxes, goal - harvest.boxes);
}

DCB_HOT static int
search (DcbSearcher *searcher, guint64 uncut, guint64 key, int boxes, int goal)
{
  const DcbStrings *strings = &searcher->search->strings;
  guint64 claims, offers, tags[DCB_SOLVER_MAX_LINES];
  int ranks[DCB_SOLVER_MAX_LINES], count = 0;
  DcbSearchNode node;

  if (!dcb_search_node_open (&node, searcher, key, (DcbBounds){ -boxes, boxes }, goal))
    return node.best;
  claims = dcb_strings_beside (strings, uncut, 1);
  if (claims != 0 && (node.best = search_harvest (searcher, uncut, key, boxes, goal)) >= goal)
    return dcb_search_node_close (&node, searcher);
  offers = dcb_strings_beside (strings, uncut, 2);
  DCB_FOR_EACH_BIT (string, dcb_strings_without_twins (strings, uncut & ~claims))
    {
      guint64 next_key = key ^ key_of (strings, (guint64) 1 << string);
      DcbBounds next = dcb_bounds_table_narrow (&searcher->search->table, next_key, (DcbBounds){ -boxes, boxes });

      if (dcb_bounds_decide (next, 2 - goal))
        node.best = MAX (node.best, -dcb_bounds_answer (next, 2 - goal));
      else
        dcb_insert_ranked (ranks, count++,
                           ((offers >> string & 1 ? 0 : 1 << 17) + searcher->string_merit[string]) * 64 + (int) string);
    }
  dcb_search_node_queue (&node, searcher, count, __builtin_popcountll (uncut) >= SHARED_LINES);
  for (int i = 0; i < count; i++)
    tags[i] = key ^ key_of (strings, (guint64) 1 << (ranks[i] & 63));
  for (int i; (i = dcb_search_node_next (&node, searcher, tags)) >= 0;)
    {
      int value = -search (searcher, uncut ^ (guint64) 1 << (ranks[i] & 63), tags[i], boxes, 2 - goal);

      node.best = MAX (node.best, value);
      dcb_merit_update (&searcher->string_merit[ranks[i] & 63], value >= goal);
    }
  return dcb_search_node_close (&node, searcher);
}

/* NOLINTEND(misc-no-recursion) */

int
dcb_search_claims (DcbSearcher *searcher, guint64 uncut, int boxes, gboolean claimed, int goal)
{
  guint64 key = key_of (&searcher->search->strings, uncut);

  return claimed ? search_harvest (searcher, uncut, key, boxes, goal) : search (searcher, uncut, key, boxes, goal);
}
