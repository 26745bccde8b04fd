/* Edits of an open game, and undoing them. */
#include "dcb-open-game-private.h"

#include "dcb-moves.h"

/* Undo keeps whole copies, which no edit can get wrong. This holds ten thousand of a usual game, and some twenty of
 * the largest. */
enum
{
  MOST_HISTORY = 256 << 20
};

typedef struct
{
  DcbGame *game;
  int cursor, in_play;
  gsize weight;
} Snapshot;

static void
forget (DcbOpenGame *self, GQueue *history, gsize most_weight)
{
  while (history->length > 0 && self->history_weight > most_weight)
    {
      g_autofree Snapshot *oldest = g_queue_pop_head (history);

      self->history_weight -= oldest->weight;
      dcb_game_free (oldest->game);
    }
}

void
dcb_open_game_forget_history (DcbOpenGame *self)
{
  forget (self, &self->undo, 0);
  forget (self, &self->redo, 0);
  self->run = NULL;
}

/* Takes the snapshot's game. */
static void
remember (DcbOpenGame *self, GQueue *history, Snapshot snapshot)
{
  const DcbNode *root = snapshot.game->root;

  snapshot.weight = sizeof (DcbGame);
  for (const DcbNode *node = root; node != NULL; node = dcb_node_walk (node, root))
    {
      snapshot.weight += sizeof *node;
      for (int by = 0; node->notes != NULL && by < DCB_AUTHORS; by++)
        snapshot.weight +=
            sizeof (DcbNotes) + (node->notes->comment[by] != NULL ? strlen (node->notes->comment[by]) : 0);
    }
  self->history_weight += snapshot.weight;
  g_queue_push_tail (history, g_memdup2 (&snapshot, sizeof snapshot));
}

static void
finish_edit (DcbOpenGame *self, gconstpointer run)
{
  if (dcb_open_game_in_play (self)->next == NULL)
    self->in_play = DCB_AT_THE_END;
  /* Only play takes a finished game out of the collection. */
  self->played &= self->session != NULL && (self->filed == NULL || dcb_open_game_is_over (self));
  self->finished_here |= self->recording && dcb_open_game_is_over (self) && !dcb_game_is_composed (self->game);
  self->run = run;
  self->revision++;
  self->edition++;
  dcb_open_file_changed (DCB_OPEN_FILE (self), run != NULL);
}

gboolean
dcb_open_game_edit (DcbOpenGame *self, const DcbNode *cursor, gconstpointer run, DcbGameEdit edit, gconstpointer data,
                    GError **error)
{
  Snapshot before = { .in_play = self->in_play };

  if (run == NULL || run != self->run)
    {
      before.game = dcb_game_copy (self->game);
      before.cursor = dcb_game_node_index (self->game, cursor);
    }
  dcb_open_file_touch (DCB_OPEN_FILE (self));
  if (!edit (self, data, error))
    {
      dcb_game_free (before.game);
      return FALSE;
    }
  if (before.game != NULL)
    remember (self, &self->undo, before);
  forget (self, &self->redo, 0);
  forget (self, &self->undo, MOST_HISTORY);
  finish_edit (self, run);
  return TRUE;
}

void
dcb_open_game_move_bookmarks (DcbOpenGame *self, const DcbNode *going)
{
  for (guint i = 0; i < self->bookmarks->len; i++)
    {
      DcbNode **bookmark = self->bookmarks->pdata[i];

      if (*bookmark != NULL && (*bookmark)->number >= going->number &&
          dcb_node_seek (*bookmark, going->number) == going)
        *bookmark = going->parent;
    }
}

void
dcb_open_game_let_go (DcbOpenGame *self, DcbNode *detached)
{
  dcb_open_game_move_bookmarks (self, detached);
  dcb_node_free (detached);
}

/* Of alternatives that start with the same move, it takes the one in the same place. */
static DcbNode *
find_like (const DcbNode *parent, const DcbNode *node)
{
  DcbNode *like = parent->next;

  for (const DcbNode *elder = node->parent->next; like != NULL && elder != node; elder = elder->sibling)
    like = like->sibling;
  return like != NULL && dcb_move_equal (&like->move, &node->move) ? like : dcb_node_find_move (parent, &node->move);
}

/* Follows the way to a node of another tree as far as this one has it. */
static DcbNode *
find_again (DcbNode *root, const DcbNode *node)
{
  g_autoptr (GSList) way = NULL;
  DcbNode *found = root, *next;

  for (; node->parent != NULL; node = node->parent)
    way = g_slist_prepend (way, (gpointer) node);
  for (GSList *step = way; step != NULL && (next = find_like (found, step->data)) != NULL; step = step->next)
    found = next;
  return found;
}

/* The game keeps its address, and no edit turns the clocks back. */
void
dcb_open_game_swap (DcbOpenGame *self, DcbGame *other)
{
  DcbGame former = *self->game;

  *self->game = *other;
  self->game->options = former.options;
  *other = former;
  for (guint i = 0; i < self->bookmarks->len; i++)
    {
      DcbNode **bookmark = self->bookmarks->pdata[i];

      if (*bookmark != NULL)
        *bookmark = find_again (self->game->root, *bookmark);
    }
}

/* The other chapters of its study may have grown since. */
static gboolean
still_fits (DcbOpenGame *self, DcbGame *earlier)
{
  dcb_open_file_touch (DCB_OPEN_FILE (self));
  earlier->beside = self->game->beside;
  return !self->is_chapter || dcb_game_fits (earlier, NULL);
}

gboolean
dcb_open_game_travel (DcbOpenGame *self, gboolean forward, DcbNode **cursor, DcbNode **line_end)
{
  GQueue *history = forward ? &self->redo : &self->undo;
  Snapshot left = { .cursor = dcb_game_node_index (self->game, *cursor), .in_play = self->in_play };
  g_autofree Snapshot *snapshot = NULL;

  if (history->length == 0 || !still_fits (self, ((Snapshot *) g_queue_peek_tail (history))->game))
    return FALSE;
  snapshot = g_queue_pop_tail (history);
  left.game = snapshot->game;
  dcb_open_game_swap (self, left.game);
  self->last_review = *cursor = dcb_game_node_at (self->game, snapshot->cursor);
  *line_end = dcb_node_last (*cursor);
  self->in_play = snapshot->in_play;
  self->history_weight -= snapshot->weight;
  remember (self, forward ? &self->undo : &self->redo, left);
  finish_edit (self, NULL);
  return TRUE;
}
