/* The moves that lead to a node. */
#pragma once

#include "dcb-game.h"

/* There are node->number of them. Free with g_free(). */
static inline DcbMove *
dcb_node_way (const DcbNode *node)
{
  DcbMove *way = g_new0 (DcbMove, node->number + 1);

  for (; node->parent != NULL; node = node->parent)
    way[node->number - 1] = node->move;
  return way;
}
