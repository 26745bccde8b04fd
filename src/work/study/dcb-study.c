/* A study's life, and its ways to hidden cards. */
#include "dcb-study-private.h"

G_DEFINE_FINAL_TYPE (DcbStudy, dcb_study, G_TYPE_OBJECT)

static guint changed_signal;

void
dcb_study_changed (DcbStudy *self, DcbStudyChange change)
{
  g_signal_emit (self, changed_signal, 0, change);
}

static void
on_game_changed (DcbStudy *self)
{
  DcbStudyChange change = self->change;

  self->change = DCB_STUDY_UPDATED;
  dcb_study_settle (self);
  dcb_study_changed (self, change);
}

static DcbNode *
find_start (DcbOpenGame *open)
{
  if (dcb_game_is_puzzle (open->game))
    return dcb_game_puzzle_node (open->game);
  return open->is_chapter || dcb_game_is_composed (open->game) || dcb_open_game_is_over (open)
             ? open->game->root
             : dcb_open_game_in_play (open);
}

DcbStudy *
dcb_study_new (DcbOpenGame *open)
{
  DcbStudy *self = g_object_new (DCB_TYPE_STUDY, NULL);
  DcbNode *start = find_start (open);

  self->open = g_object_ref (open);
  self->game = open->game;
  self->eyes = DCB_EYES_ALL;
  self->cursor = open->last_review != NULL ? open->last_review : start;
  self->line_end = dcb_node_last (self->cursor);
  dcb_study_settle (self);
  open->studies++;
  dcb_open_game_add_bookmark (open, &self->subject);
  dcb_open_game_add_bookmark (open, &self->cursor);
  dcb_open_game_add_bookmark (open, &self->line_end);
  g_signal_connect_object (open, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
dcb_study_close (DcbStudy *self)
{
  if (self->closed)
    return;
  self->closed = TRUE;
  g_signal_handlers_disconnect_by_data (self->open, self);
  if (--self->open->studies > 0)
    return;
  dcb_open_game_forget_history (self->open);
  dcb_open_game_reset_gate (self->open);
}

void
dcb_study_view (DcbStudy *self, DcbView *view)
{
  DcbPosition position;

  dcb_game_position (self->game, self->cursor, &position);
  dcb_gate_view (self->open->gate, &position, self->eyes, view);
}

gboolean
dcb_study_hands_are_open (DcbStudy *self, GError **error)
{
  return dcb_gate_is_open (self->open->gate, error);
}

void
dcb_study_agree (DcbStudy *self)
{
  dcb_gate_agree (self->open->gate);
  g_signal_emit_by_name (self->open, "changed");
}

gboolean
dcb_study_set_eyes (DcbStudy *self, int eyes, GError **error)
{
  if (eyes != DCB_EYES_PUBLIC && !dcb_study_hands_are_open (self, error))
    return FALSE;
  self->eyes = eyes;
  dcb_study_changed (self, DCB_STUDY_UPDATED);
  return TRUE;
}

DcbGame *
dcb_study_copy (DcbStudy *self, GError **error)
{
  return dcb_study_hands_are_open (self, error) ? dcb_game_copy (self->game) : NULL;
}

DcbGame *
dcb_study_branch (DcbStudy *self, const DcbNode *node, GError **error)
{
  DcbGame *branch = dcb_study_hands_are_open (self, error) ? dcb_game_copy_line (self->game, node) : NULL;

  if (branch != NULL)
    {
      branch->options = (DcbGameOptions){ 0 };
      branch->match = (DcbMatch){ 0 };
    }
  return branch;
}

/* The cursor in a copy of the game, with the drawings that the board shows and no note that it hides. */
static const DcbNode *
copy_on_show (const DcbStudy *self, DcbGame *copy)
{
  DcbNode *node = dcb_game_node_at (copy, dcb_game_node_index (self->game, self->cursor));
  DcbNotes notes = dcb_study_notes (self, self->cursor), drawn = dcb_study_notes (self, self->subject);

  notes.drawings = drawn.drawings;
  notes.n_drawings = drawn.n_drawings;
  dcb_game_set_notes (copy, node, &notes, NULL);
  return node;
}

DcbGame *
dcb_study_copy_to_share (DcbStudy *self, gboolean picture, const DcbNode **node, gboolean *public)
{
  DcbGame *copy = picture ? dcb_game_copy (self->game) : dcb_open_game_copy_as_played (self->open);

  *node = picture ? copy_on_show (self, copy) : NULL;
  *public |= !dcb_study_hands_are_open (self, NULL) || (picture && self->eyes != DCB_EYES_ALL);
  return copy;
}

static void
dcb_study_finalize (GObject *object)
{
  DcbStudy *self = DCB_STUDY (object);

  dcb_study_close (self);
  dcb_open_game_remove_bookmark (self->open, &self->subject);
  dcb_open_game_remove_bookmark (self->open, &self->cursor);
  dcb_open_game_remove_bookmark (self->open, &self->line_end);
  g_object_unref (self->open);
  G_OBJECT_CLASS (dcb_study_parent_class)->finalize (object);
}

static void
dcb_study_class_init (DcbStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_study_finalize;
  changed_signal =
      g_signal_new ("changed", DCB_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
dcb_study_init (DcbStudy *self)
{
}
