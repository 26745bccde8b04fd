/* Finding the way in a game's tree. */
#include "dcb-game.h"

#include "dcb-foreign.h"
#include "dcb-moves.h"

const DcbNotes *
dcb_node_notes (const DcbNode *node)
{
  static const DcbNotes none;

  return node->notes != NULL ? node->notes : &none;
}

gboolean
dcb_node_starts_secret (const DcbNode *node)
{
  return node->parent != NULL && node->parent->next != node &&
         (node->author == DCB_BY_COMPUTER || (dcb_node_notes (node)->secret & DCB_SECRET_VARIATION) != 0);
}

DcbNode *
dcb_node_last (const DcbNode *node)
{
  return dcb_node_seek (node, G_MAXINT);
}

DcbNode *
dcb_node_seek (const DcbNode *node, int number)
{
  while (node->number > number && node->parent != NULL)
    node = node->parent;
  while (node->number < number && node->next != NULL)
    node = node->next;
  return (DcbNode *) node;
}

DcbNode *
dcb_node_find_move (const DcbNode *parent, const DcbMove *move)
{
  DcbNode *node = parent->next;

  while (node != NULL && !dcb_move_equal (&node->move, move))
    node = node->sibling;
  return node;
}

int
dcb_node_depth (const DcbNode *node)
{
  int depth = 0;

  for (; node->parent != NULL; node = node->parent)
    depth += node->parent->next != node;
  return depth;
}

DcbNode *
dcb_node_walk (const DcbNode *node, const DcbNode *top)
{
  return node->next != NULL ? node->next : dcb_node_walk_past (node, top);
}

DcbNode *
dcb_node_walk_past (const DcbNode *node, const DcbNode *top)
{
  while (node != top && node->sibling == NULL)
    node = node->parent;
  return node != top ? node->sibling : NULL;
}

int
dcb_game_node_index (const DcbGame *game, const DcbNode *node)
{
  int index = 0;

  for (const DcbNode *other = game->root; other != node; other = dcb_node_walk (other, game->root))
    index++;
  return index;
}

DcbNode *
dcb_game_node_at (const DcbGame *game, int index)
{
  DcbNode *node = index >= 0 ? game->root : NULL;

  for (; node != NULL && index > 0; index--)
    node = dcb_node_walk (node, game->root);
  return node;
}

void
dcb_node_free (DcbNode *detached)
{
  DcbNode *node = detached;

  while (node != NULL)
    {
      DcbNode *child = node->next;
      DcbNode *parent = node == detached ? NULL : node->parent;

      if (child != NULL)
        {
          node->next = child->sibling;
          node = child;
          continue;
        }
      dcb_notes_free (node->notes);
      dcb_foreign_unref (node->foreign);
      g_free (node);
      node = parent;
    }
}
