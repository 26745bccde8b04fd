/* Moving a study's cursor. */
#include "dcb-study-private.h"

#include "dcb-turns.h"

static gboolean
is_quiet (const DcbNode *node)
{
  return node->move.kind == DCB_MOVE_PASS || node->move.kind == DCB_MOVE_REFILL;
}

/* The move after which the node's turn has only a pass and a refill. */
static DcbNode *
last_deed (DcbNode *end)
{
  while (is_quiet (end) && end->parent->next == end && !dcb_node_starts_turn (end))
    end = end->parent;
  return end;
}

/* Where the node's row of a list starts: with its turn, or its variation. */
static DcbNode *
row_start (DcbNode *node)
{
  while (node->parent != NULL && node->parent->next == node && !dcb_node_starts_turn (node))
    node = node->parent;
  return node;
}

/* A person's words come first, then a mark by how bad it is, and then anything else to read. */
static int
weight_of (const DcbStudy *self, const DcbNode *node)
{
  DcbNotes notes = dcb_study_notes (self, node);

  return (notes.comment[DCB_BY_PERSON] != NULL ? 2 * DCB_MARKS : 0) + 2 * (int) notes.mark +
         dcb_notes_have_remarks (&notes);
}

static DcbNode *
choose_subject (const DcbStudy *self, DcbNode *end)
{
  DcbNode *subject = last_deed (end);
  const DcbNode *before = row_start (end)->parent;

  for (DcbNode *node = end; node != before; node = node->parent)
    if (weight_of (self, node) > weight_of (self, subject))
      subject = node;
  return subject;
}

static void
put (DcbStudy *self, DcbNode *cursor, DcbNode *subject, DcbGrain grain)
{
  /* A run of typing goes by its node, and ends on leaving that. */
  if (subject != self->subject && self->open->run == self->subject)
    self->open->run = NULL;
  self->cursor = cursor;
  self->subject = subject;
  self->grain = grain;
}

static DcbGrain
grain_at (DcbNode *node)
{
  return last_deed (dcb_node_turn_end (node))->number > node->number ? DCB_IN_OPEN_TURN : DCB_AT_MOVE;
}

void
dcb_study_place (DcbStudy *self, DcbNode *cursor, DcbNode *line_end)
{
  put (self, cursor, cursor, grain_at (cursor));
  self->open->last_review = cursor;
  self->line_end = line_end;
}

static gboolean
has_subject (const DcbStudy *self)
{
  if (self->subject == NULL || self->grain != DCB_AT_TURN)
    return self->subject == self->cursor;
  return dcb_node_turn_end (self->subject) == self->cursor;
}

void
dcb_study_settle (DcbStudy *self)
{
  DcbNode *cursor = dcb_study_leave_secrets (self, self->cursor);

  self->line_end = dcb_node_last (dcb_study_leave_secrets (self, self->line_end));
  if (cursor == self->cursor && has_subject (self))
    self->grain = self->grain == DCB_AT_MOVE ? grain_at (cursor) : self->grain;
  else if (is_quiet (cursor) && dcb_node_ends_turn (cursor))
    put (self, cursor, choose_subject (self, cursor), DCB_AT_TURN);
  else
    put (self, cursor, cursor, grain_at (cursor));
}

static void
arrive (DcbStudy *self, DcbNode *cursor, DcbNode *subject, DcbGrain grain, DcbNode *line_end)
{
  put (self, cursor, subject, grain);
  self->open->last_review = cursor;
  self->line_end = line_end != NULL ? line_end : dcb_node_last (cursor);
  dcb_study_changed (self, DCB_STUDY_STEPPED);
}

void
dcb_study_go (DcbStudy *self, DcbNode *node)
{
  node = dcb_study_leave_secrets (self, node);
  arrive (self, node, node, grain_at (node), NULL);
}

void
dcb_study_go_in_turn (DcbStudy *self, DcbNode *node)
{
  arrive (self, node, node, DCB_IN_OPEN_TURN, NULL);
}

void
dcb_study_go_to_turn (DcbStudy *self, DcbNode *node, gboolean is_subject)
{
  DcbNode *end = dcb_node_turn_end (node);

  arrive (self, end, is_subject ? node : choose_subject (self, end), DCB_AT_TURN, NULL);
}

void
dcb_study_open_turn (DcbStudy *self, gboolean open)
{
  if (open)
    arrive (self, self->subject, self->subject, DCB_IN_OPEN_TURN, self->line_end);
  else
    dcb_study_go_to_turn (self, self->subject, weight_of (self, self->subject) > 0);
}

void
dcb_study_seek (DcbStudy *self, int number)
{
  DcbNode *node = dcb_node_seek (self->line_end, number);

  arrive (self, node, node, grain_at (node), self->line_end);
}

/* With a NULL `line_end`, the line on show becomes the node's own. */
static void
show_note (DcbStudy *self, DcbNode *node, DcbNode *line_end)
{
  DcbNode *end = dcb_node_turn_end (node);
  DcbGrain grain = grain_at (node);

  if (grain == DCB_AT_MOVE && (line_end == NULL || dcb_node_seek (line_end, end->number) == end))
    arrive (self, end, node, DCB_AT_TURN, line_end);
  else
    arrive (self, node, node, grain, line_end);
}

void
dcb_study_seek_note (DcbStudy *self, int number)
{
  show_note (self, dcb_node_seek (self->line_end, number), self->line_end);
}

int
dcb_node_count_turns (const DcbNode *node)
{
  int turns = 0;

  for (; node != NULL; node = node->parent)
    turns += dcb_node_starts_turn (node);
  return turns;
}

void
dcb_study_seek_turn (DcbStudy *self, int turn)
{
  DcbNode *end = self->line_end;

  for (int at = dcb_node_count_turns (end); at > MAX (turn, 0); at--)
    end = dcb_node_turn_start (end)->parent;
  arrive (self, end, choose_subject (self, end), DCB_AT_TURN, self->line_end);
}

DcbNode *
dcb_study_first_move (const DcbStudy *self)
{
  return self->grain == DCB_AT_TURN ? row_start (self->cursor) : self->subject;
}

DcbNode *
dcb_study_other_note (const DcbStudy *self)
{
  DcbNode *node = self->subject;

  if (self->grain != DCB_AT_TURN)
    return NULL;
  do
    node = node != self->cursor ? node->next : row_start (node);
  while (node != self->subject && weight_of (self, node) == 0);
  return node != self->subject ? node : NULL;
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
is_wanted (DcbNotes notes, const char *folded)
{
  for (int by = 0; folded != NULL && by < DCB_AUTHORS; by++)
    {
      g_autofree char *comment = notes.comment[by] != NULL ? g_utf8_casefold (notes.comment[by], -1) : NULL;

      if (comment != NULL && strstr (comment, folded) != NULL)
        return TRUE;
    }
  return folded == NULL && notes.mark != DCB_MARK_NONE;
}

/* The next node with that text in a comment or, with NULL, with a mark. The subject itself comes last. */
static DcbNode *
search (const DcbStudy *self, const char *folded)
{
  DcbNode *root = self->game->root;
  DcbNode *node = self->subject;

  do
    {
      node = dcb_node_walk (node, root);
      while (node != NULL && dcb_study_hides (self, node))
        node = dcb_node_walk_past (node, root);
      node = node != NULL ? node : root;
      if (node->notes != NULL && is_wanted (dcb_study_notes (self, node), folded))
        return node;
    }
  while (node != self->subject);
  return NULL;
}

/* Going round. At a whole turn, that of the first move that has any, unless the subject has. */
static DcbNode *
alternative (const DcbStudy *self)
{
  DcbNode *node = self->subject;

  for (DcbNode *other = dcb_study_first_move (self); node->parent != NULL; node = other, other = other->next)
    {
      DcbNode *next = dcb_study_first_shown (self, node->sibling);

      if (next != NULL || node != node->parent->next)
        return next != NULL ? next : node->parent->next;
      if (other == self->cursor->next)
        break;
    }
  return NULL;
}

static DcbNode *
destination (const DcbStudy *self, DcbGo where)
{
  DcbNode *node = self->cursor;

  switch (where)
    {
    case DCB_GO_FIRST:
      return node->parent != NULL ? self->game->root : NULL;
    case DCB_GO_BACK_TURN:
      return dcb_node_turn_start (node)->parent;
    case DCB_GO_BACK:
      return node->parent;
    case DCB_GO_FORWARD:
    case DCB_GO_FORWARD_TURN:
      return node->next;
    case DCB_GO_LAST:
      return node->next != NULL ? dcb_node_last (node) : NULL;
    case DCB_GO_MAIN_LINE:
      return main_line_of (node);
    case DCB_GO_ALTERNATIVE:
      return alternative (self);
    default:
      node = search (self, NULL);
      return node != self->subject ? node : NULL;
    }
}

gboolean
dcb_study_step (DcbStudy *self, DcbGo where)
{
  DcbNode *node = destination (self, where);

  if (node == NULL)
    return FALSE;
  if (where == DCB_GO_BACK || where == DCB_GO_FORWARD)
    dcb_study_go_in_turn (self, node);
  else if (where < DCB_GO_MAIN_LINE)
    dcb_study_go_to_turn (self, node, FALSE);
  else if (where == DCB_GO_MARKED)
    show_note (self, node, NULL);
  else if (self->grain == DCB_AT_TURN)
    dcb_study_go_to_turn (self, node, TRUE);
  else
    dcb_study_go (self, node);
  return TRUE;
}

gboolean
dcb_study_find_comment (DcbStudy *self, const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  DcbNode *node = search (self, folded);

  if (node != NULL)
    show_note (self, node, NULL);
  return node != NULL;
}
