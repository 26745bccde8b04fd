/* Moving a study's cursor. */
#include "dcb-study-private.h"

void
dcb_study_place (DcbStudy *self, DcbNode *cursor, DcbNode *line_end)
{
  /* A run of typing goes by its node, and ends on leaving that. */
  if (cursor != self->cursor && self->open->run == self->cursor)
    self->open->run = NULL;
  self->open->last_review = self->cursor = cursor;
  self->line_end = line_end;
}

void
dcb_study_go (DcbStudy *self, DcbNode *node)
{
  dcb_study_place (self, node, dcb_node_last (node));
  dcb_study_changed (self, DCB_STUDY_STEPPED);
}

void
dcb_study_seek (DcbStudy *self, int number)
{
  dcb_study_place (self, dcb_node_seek (self->line_end, number), self->line_end);
  dcb_study_changed (self, DCB_STUDY_STEPPED);
}

static gboolean
ends_turn (const DcbNode *node)
{
  if (node->parent == NULL || node->next == NULL)
    return TRUE;
  return node->next->move.kind == DCB_MOVE_LINE && (node->move.kind != DCB_MOVE_LINE || node->seat != node->next->seat);
}

static DcbNode *
step_turn (DcbNode *node, gboolean forward)
{
  do
    node = forward ? node->next : node->parent;
  while (node != NULL && !ends_turn (node));
  return node;
}

/* The move of the game itself that the node's variation replaces. */
static DcbNode *
main_line_of (DcbNode *node)
{
  DcbNode *replaced = NULL;

  for (; node->parent != NULL; node = node->parent)
    if (node->parent->next != node)
      replaced = node->parent->next;
  return replaced;
}

static gboolean
is_wanted (const DcbNode *node, const char *folded)
{
  const DcbNotes *notes = dcb_node_notes (node);

  for (int by = 0; folded != NULL && by < DCB_AUTHORS; by++)
    {
      g_autofree char *comment = notes->comment[by] != NULL ? g_utf8_casefold (notes->comment[by], -1) : NULL;

      if (comment != NULL && strstr (comment, folded) != NULL)
        return TRUE;
    }
  return folded == NULL && notes->mark != DCB_MARK_NONE;
}

/* The next node with that text in a comment or, with NULL, with a mark. The cursor itself comes last. */
static DcbNode *
search (const DcbStudy *self, const char *folded)
{
  DcbNode *root = self->game->root;
  DcbNode *node = self->cursor;

  do
    {
      node = dcb_node_walk (node, root);
      node = node != NULL ? node : root;
      if (is_wanted (node, folded))
        return node;
    }
  while (node != self->cursor);
  return NULL;
}

static DcbNode *
destination (const DcbStudy *self, DcbGo where)
{
  DcbNode *node = self->cursor;

  switch (where)
    {
    case DCB_GO_FIRST:
      return self->game->root;
    case DCB_GO_BACK_TURN:
      return step_turn (node, FALSE);
    case DCB_GO_BACK:
      return node->parent;
    case DCB_GO_FORWARD:
      return node->next;
    case DCB_GO_FORWARD_TURN:
      return step_turn (node, TRUE);
    case DCB_GO_LAST:
      return dcb_node_last (node);
    case DCB_GO_MAIN_LINE:
      return main_line_of (node);
    case DCB_GO_ALTERNATIVE:
      return node->sibling != NULL || node->parent == NULL ? node->sibling : node->parent->next;
    default:
      return search (self, NULL);
    }
}

gboolean
dcb_study_step (DcbStudy *self, DcbGo where)
{
  DcbNode *node = destination (self, where);

  if (node == NULL || node == self->cursor)
    return FALSE;
  dcb_study_go (self, node);
  return TRUE;
}

gboolean
dcb_study_find_comment (DcbStudy *self, const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  DcbNode *node = search (self, folded);

  if (node != NULL)
    dcb_study_go (self, node);
  return node != NULL;
}
