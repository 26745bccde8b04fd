/* What a person can change in a study. */
#include "dcb-study-private.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-reasons.h"

gboolean
dcb_study_edit (DcbStudy *self, DcbStudyChange change, gconstpointer run, DcbGameEdit make, gconstpointer data,
                GError **error)
{
  gboolean made;

  self->change = change;
  self->open->last_review = self->cursor;
  made = dcb_open_game_edit (self->open, self->cursor, run, make, &(DcbStudyEdit){ self, data }, error);
  self->change = DCB_STUDY_UPDATED;
  return made;
}

gboolean
dcb_study_is_recording (DcbStudy *self)
{
  return self->open->recording;
}

/* Changing the game itself needs the hands open: finishing it would open them, and shortening it undoes what was seen.
 */
gboolean
dcb_study_set_recording (DcbStudy *self, gboolean recording, GError **error)
{
  if (recording && !dcb_study_hands_are_open (self, error))
    return FALSE;
  self->open->recording = recording;
  g_signal_emit_by_name (self->open, "changed");
  return TRUE;
}

typedef struct
{
  int count;
  DcbMove moves[2];
} Moves;

static gboolean
add_moves (DcbOpenGame *open, gconstpointer data, GError **error)
{
  DcbStudy *self = ((const DcbStudyEdit *) data)->study;
  const Moves *moves = ((const DcbStudyEdit *) data)->data;
  DcbGame *game = open->game;
  DcbNode *node = self->cursor;
  DcbNode *first_new = NULL;
  gboolean lengthens = open->recording && node == dcb_open_game_in_play (open);
  gboolean at_the_end = !lengthens && node == dcb_node_last (game->root);
  int known = game->n_moves;

  for (int i = -(at_the_end && node->parent != NULL); i < moves->count && node != NULL; i++)
    {
      node =
          i < 0 ? dcb_game_repeat_move (game, node, error)
                : dcb_game_add_move (game, node, &moves->moves[i], lengthens ? DCB_ADD_MAIN : DCB_ADD_VARIATION, error);
      if (first_new == NULL && game->n_moves > known)
        first_new = node;
    }
  if (node == NULL && first_new != NULL)
    dcb_game_delete (game, first_new);
  if (node == NULL)
    return FALSE;
  if (lengthens)
    open->in_play = node->number;
  /* The start can hold no variation, and a move that is only tried must not be made at the table. */
  else if (at_the_end && self->cursor == game->root && (open->played || game->options.stated))
    open->in_play = 0;
  dcb_study_place (self, node, dcb_node_last (node));
  /* A variation that a person has added to is theirs, and no later analysis removes it. */
  for (; node != NULL; node = node->parent)
    node->author = DCB_BY_PERSON;
  return TRUE;
}

gboolean
dcb_study_move (DcbStudy *self, const DcbMove *move, GError **error)
{
  DcbNode *node = self->cursor;
  Moves moves = { 0 };
  DcbPosition position;

  dcb_game_position (self->game, node, &position);
  if (move->kind == DCB_MOVE_LINE && position.step == DCB_STEP_CARDS)
    {
      moves.moves[moves.count++] = dcb_move_pass ();
      dcb_position_apply (&position, &moves.moves[0]);
    }
  moves.moves[moves.count++] = *move;
  for (int i = 0; i < moves.count && node != NULL; i++)
    node = dcb_node_find_move (node, &moves.moves[i]);
  if (node != NULL && !(self->open->recording && self->cursor == dcb_open_game_in_play (self->open)))
    {
      dcb_study_go (self, node);
      return TRUE;
    }
  if (self->game->root->next == NULL && dcb_game_is_over (self->game))
    return dcb_fail (error, DCB_ERROR_ILLEGAL,
                     _ ("This game ended before its first line, so it can hold no variation"));
  /* Whether such a move is legal would tell what the hand holds. */
  if ((move->kind == DCB_MOVE_REFILL || move->backed) && !dcb_study_hands_are_open (self, error))
    return FALSE;
  return dcb_position_check (&position, move, error) &&
         dcb_study_edit (self, DCB_STUDY_EDITED, NULL, add_moves, &moves, error);
}

static gboolean
set_notes (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const DcbStudyEdit *notes = data;

  return dcb_game_set_notes (open->game, notes->study->cursor, notes->data, error);
}

gboolean
dcb_study_comment (DcbStudy *self, const char *text, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->cursor);

  notes.comment[DCB_BY_PERSON] = text;
  return dcb_study_edit (self, DCB_STUDY_TYPED, self->cursor, set_notes, &notes, error);
}

gboolean
dcb_study_toggle_mark (DcbStudy *self, DcbMark mark, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->cursor);

  notes.mark = notes.mark == mark ? DCB_MARK_NONE : mark;
  notes.mark_by = DCB_BY_PERSON;
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, set_notes, &notes, error);
}

gboolean
dcb_study_toggle_drawing (DcbStudy *self, DcbDrawing drawing, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->cursor);
  g_autofree DcbDrawing *drawings = g_new (DcbDrawing, notes.n_drawings + 1);
  gboolean removes = FALSE;
  int count = 0;

  /* Another pen in the same place replaces the old one. */
  for (const DcbDrawing *old = notes.drawings; old != NULL && old < notes.drawings + notes.n_drawings; old++)
    if (old->kind != drawing.kind || old->at != drawing.at || old->to != drawing.to)
      drawings[count++] = *old;
    else
      removes |= old->pen == drawing.pen;
  if (!removes)
    drawings[count++] = drawing;
  notes.drawings = drawings;
  notes.n_drawings = count;
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, set_notes, &notes, error);
}

gboolean
dcb_study_clear_drawings (DcbStudy *self, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->cursor);

  notes.n_drawings = 0;
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, set_notes, &notes, error);
}

static gboolean
promote (DcbOpenGame *open, gconstpointer data, GError **error)
{
  if (!dcb_game_promote (open->game, ((const DcbStudyEdit *) data)->study->cursor, error))
    return FALSE;
  open->in_play = DCB_AT_THE_END;
  return TRUE;
}

gboolean
dcb_study_promote (DcbStudy *self, GError **error)
{
  return dcb_node_depth (self->cursor) == 0 || (dcb_study_hands_are_open (self, error) &&
                                                dcb_study_edit (self, DCB_STUDY_EDITED, NULL, promote, NULL, error));
}

gboolean
dcb_study_is_at_played_move (DcbStudy *self)
{
  return self->cursor->parent != NULL && self->cursor->number <= self->open->in_play &&
         dcb_node_depth (self->cursor) == 0;
}

static gboolean
delete_move (DcbOpenGame *open, gconstpointer data, GError **error)
{
  DcbStudy *self = ((const DcbStudyEdit *) data)->study;
  DcbNode *node = self->cursor;

  if (dcb_study_is_at_played_move (self))
    open->in_play = DCB_AT_THE_END;
  dcb_game_detach (open->game, node);
  dcb_open_game_let_go (open, node);
  return TRUE;
}

gboolean
dcb_study_delete (DcbStudy *self, GError **error)
{
  if (dcb_study_is_at_played_move (self) && !dcb_study_hands_are_open (self, error))
    return FALSE;
  return self->cursor->parent == NULL || dcb_study_edit (self, DCB_STUDY_EDITED, NULL, delete_move, NULL, error);
}

typedef struct
{
  const char *const *details;
  const char *const *names;
} Details;

static gboolean
write_details (DcbGame *game, const Details *wanted, GError **error)
{
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (!dcb_game_set_detail (game, detail, wanted->details[detail], error))
      return FALSE;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (!dcb_game_set_player (game, seat, wanted->names[seat], game->players[seat].computer, error))
      return FALSE;
  return TRUE;
}

/* A copy goes first, so that a refusal halfway changes nothing. */
static gboolean
set_details (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const Details *details = ((const DcbStudyEdit *) data)->data;
  g_autoptr (DcbGame) trial = dcb_game_copy (open->game);

  return write_details (trial, details, error) && write_details (open->game, details, error);
}

gboolean
dcb_study_set_details (DcbStudy *self, const char *const details[DCB_DETAILS], const char *const *names, GError **error)
{
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, set_details, &(Details){ details, names }, error);
}

typedef struct
{
  DcbAnnotate annotate;
  gconstpointer data;
} Annotation;

static gboolean
add_annotation (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const Annotation *annotation = ((const DcbStudyEdit *) data)->data;
  g_autoptr (GPtrArray) detached = g_ptr_array_new ();
  gboolean added = annotation->annotate (open->game, annotation->data, detached, error);

  for (guint i = 0; i < detached->len; i++)
    dcb_open_game_let_go (open, detached->pdata[i]);
  return added;
}

gboolean
dcb_study_annotate (DcbStudy *self, gconstpointer run, DcbAnnotate annotate, gconstpointer data, GError **error)
{
  return dcb_study_hands_are_open (self, error) &&
         dcb_study_edit (self, DCB_STUDY_UPDATED, run, add_annotation, &(Annotation){ annotate, data }, error);
}

gboolean
dcb_study_can_undo (DcbStudy *self)
{
  return self->open->undo.length > 0;
}

gboolean
dcb_study_can_redo (DcbStudy *self)
{
  return self->open->redo.length > 0;
}

static gboolean
travel (DcbStudy *self, gboolean forward)
{
  gboolean travelled;

  self->change = DCB_STUDY_EDITED;
  travelled = dcb_open_game_travel (self->open, forward, &self->cursor, &self->line_end);
  self->change = DCB_STUDY_UPDATED;
  return travelled;
}

gboolean
dcb_study_undo (DcbStudy *self)
{
  return travel (self, FALSE);
}

gboolean
dcb_study_redo (DcbStudy *self)
{
  return travel (self, TRUE);
}
