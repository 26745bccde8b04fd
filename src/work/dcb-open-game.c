#include "dcb-open-game-private.h"

#include "dcb-collection.h"
#include "dcb-next-game.h"

G_DEFINE_FINAL_TYPE (DcbOpenGame, dcb_open_game, DCB_TYPE_OPEN_FILE)

/* Files hold the toss only once everyone has picked. */
static void
toss_if_picking (DcbGame *game)
{
  if (dcb_game_is_picking (game) && !game->options.starter_agreed)
    game->setup.first = g_random_int_range (0, game->rules->settings.players);
}

DcbOpenGame *
dcb_open_game_new (DcbGame *game, GFile *file, const char *etag)
{
  g_autoptr (DcbDraft) draft =
      file != NULL ? dcb_open_file_find_work (1 << DCB_DRAFT_GAME | 1 << DCB_DRAFT_STUDY, file, etag) : NULL;
  DcbOpenGame *self = draft != NULL ? dcb_open_game_resume (draft, NULL) : NULL;

  if (self != NULL)
    {
      dcb_game_free (game);
      return self;
    }
  self = g_object_new (DCB_TYPE_OPEN_GAME, NULL);
  self->game = game;
  if (file != NULL)
    toss_if_picking (game);
  dcb_open_file_begin (DCB_OPEN_FILE (self), DCB_DRAFT_STUDY, file, etag);
  dcb_open_game_reset_gate (self);
  return self;
}

DcbOpenGame *
dcb_open_game_new_chapter (DcbGame *game, DcbOpenFile *book)
{
  DcbOpenGame *self = g_object_new (DCB_TYPE_OPEN_GAME, NULL);

  self->game = game;
  self->is_chapter = TRUE;
  dcb_open_file_begin_part (DCB_OPEN_FILE (self), book);
  dcb_open_game_reset_gate (self);
  return self;
}

gboolean
dcb_open_game_is_chapter (DcbOpenGame *self)
{
  return self->is_chapter;
}

DcbOpenGame *
dcb_open_game_resume (DcbDraft *draft, GError **error)
{
  DcbOpenFile *open = dcb_open_file_find_id (dcb_draft_get_id (draft));
  g_autoptr (DcbOpenGame) self = NULL;
  g_autoptr (GBytes) content = NULL;

  if (DCB_IS_OPEN_GAME (open))
    return g_object_ref (DCB_OPEN_GAME (open));
  self = g_object_new (DCB_TYPE_OPEN_GAME, NULL);
  content = dcb_open_file_resume (DCB_OPEN_FILE (self), draft, error);
  self->game = content != NULL ? dcb_game_read (content, dcb_draft_get_path (draft), error) : NULL;
  if (self->game == NULL)
    return NULL;
  toss_if_picking (self->game);
  dcb_open_game_read_notes (self, draft);
  dcb_open_game_reset_gate (self);
  return g_steal_pointer (&self);
}

const DcbGame *
dcb_open_game_get_game (DcbOpenGame *self)
{
  return self->game;
}

DcbNode *
dcb_open_game_in_play (DcbOpenGame *self)
{
  return dcb_node_seek (self->game->root, self->in_play);
}

gboolean
dcb_open_game_is_over (DcbOpenGame *self)
{
  return dcb_open_game_in_play (self)->next == NULL && dcb_game_is_over (self->game);
}

gboolean
dcb_open_game_can_play (DcbOpenGame *self)
{
  const DcbGame *game = self->game;
  GFile *file = dcb_open_file_get_file (DCB_OPEN_FILE (self));

  if (self->is_chapter || dcb_game_is_composed (game))
    return FALSE;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (!game->setup.picked[seat] && memchr (game->setup.deal[seat], DCB_CARD_UNKNOWN,
                                             dcb_setup_count_dealt (&game->setup, game->rules, seat)) != NULL)
      return FALSE;
  return !dcb_open_game_is_over (self) || dcb_open_game_match_waits (self) ||
         (file != NULL && !dcb_collection_holds (file) && dcb_game_match_goes_on (game));
}

gboolean
dcb_open_game_match_waits (DcbOpenGame *self)
{
  return self->match_waits && dcb_open_game_is_over (self) && dcb_game_match_goes_on (self->game);
}

void
dcb_open_game_hand_on_match (DcbOpenGame *self)
{
  self->match_waits = FALSE;
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
}

void
dcb_open_game_end_at (DcbOpenGame *self, DcbNode *node)
{
  if (node->next == NULL)
    return;
  /* What follows may have no place in the game, and go. */
  for (const DcbNode *child = node->next; child != NULL; child = child->sibling)
    dcb_open_game_move_bookmarks (self, child);
  dcb_game_end_at (self->game, node);
  self->edition++;
}

guint
dcb_open_game_revision (DcbOpenGame *self)
{
  return self->revision;
}

guint
dcb_open_game_edition (DcbOpenGame *self)
{
  return self->edition;
}

void
dcb_open_game_add_bookmark (DcbOpenGame *self, DcbNode **bookmark)
{
  g_ptr_array_add (self->bookmarks, bookmark);
}

void
dcb_open_game_remove_bookmark (DcbOpenGame *self, DcbNode **bookmark)
{
  g_ptr_array_remove_fast (self->bookmarks, bookmark);
}

DcbGame *
dcb_open_game_copy_as_played (DcbOpenGame *self)
{
  DcbGame *copy = dcb_game_copy (self->game);

  dcb_game_end_at (copy, dcb_node_seek (copy->root, self->in_play));
  return copy;
}

void
dcb_open_game_reset_gate (DcbOpenGame *self)
{
  gboolean was_open = dcb_gate_is_open (self->gate, NULL);

  dcb_gate_follow (self->gate, self->game, dcb_open_game_in_play (self));
  /* Its hands were open when it joined the study. */
  if (self->is_chapter)
    dcb_gate_waive (self->gate);
  if (!was_open || dcb_gate_is_open (self->gate, NULL))
    return;
  /* Either could change the game itself, which now needs everyone's word again. */
  self->recording = FALSE;
  dcb_open_game_forget_history (self);
}

void
dcb_open_game_enter_play (DcbOpenGame *self)
{
  self->played = TRUE;
  self->recording = FALSE;
  self->last_review = NULL;
  dcb_open_game_reset_gate (self);
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
}

void
dcb_open_game_played (DcbOpenGame *self, const DcbNode *in_play)
{
  self->in_play = in_play->next != NULL ? in_play->number : DCB_AT_THE_END;
  self->collection_due = dcb_open_game_is_over (self);
  self->finished_here |= self->collection_due;
  self->match_waits = self->collection_due;
  self->revision++;
  /* Undoing a review's edit would undo this too. */
  dcb_open_game_forget_history (self);
  dcb_open_game_enter_play (self);
}

static void
dcb_open_game_finalize (GObject *object)
{
  DcbOpenGame *self = DCB_OPEN_GAME (object);

  dcb_open_game_forget_history (self);
  dcb_game_free (self->game);
  dcb_gate_free (self->gate);
  g_ptr_array_unref (self->bookmarks);
  g_clear_object (&self->filed);
  g_free (self->filed_etag);
  G_OBJECT_CLASS (dcb_open_game_parent_class)->finalize (object);
}

static void
dcb_open_game_class_init (DcbOpenGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_open_game_finalize;
  dcb_open_game_init_storing (DCB_OPEN_FILE_CLASS (klass));
}

static void
dcb_open_game_init (DcbOpenGame *self)
{
  self->in_play = DCB_AT_THE_END;
  self->gate = dcb_gate_new ();
  self->bookmarks = g_ptr_array_new ();
  dcb_open_game_add_bookmark (self, &self->last_review);
}
