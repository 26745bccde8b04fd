/* What a person can change in a study. */
#include "dcb-study.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-reasons.h"

typedef struct
{
  int count;
  DcbMove moves[2];
} Moves;

static gboolean
add_moves (DcbStudy *study, gconstpointer data, GError **error)
{
  const Moves *moves = data;
  DcbGame *game = study->game;
  DcbNode *node = study->cursor;
  DcbNode *first_new = NULL;
  gboolean repeats = !study->recording && node->parent != NULL && node == dcb_node_last (game->root);
  int known = game->n_moves;

  for (int i = -repeats; i < moves->count && node != NULL; i++)
    {
      node = i < 0 ? dcb_game_repeat_move (game, node, error)
                   : dcb_game_add_move (game, node, &moves->moves[i], DCB_ADD_VARIATION, error);
      if (first_new == NULL && game->n_moves > known)
        first_new = node;
    }
  if (node == NULL && first_new != NULL)
    dcb_game_delete (game, first_new);
  if (node == NULL)
    return FALSE;
  dcb_study_go (study, node);
  /* A variation that a person has added to is theirs, and no later analysis removes it. */
  for (; node != NULL; node = node->parent)
    node->author = DCB_BY_PERSON;
  return TRUE;
}

gboolean
dcb_study_move (DcbStudy *study, const DcbMove *move, GError **error)
{
  DcbNode *node = study->cursor;
  Moves moves = { 0 };
  DcbPosition position;

  dcb_game_position (study->game, node, &position);
  if (move->kind == DCB_MOVE_LINE && position.step == DCB_STEP_CARDS)
    {
      moves.moves[moves.count++] = dcb_move_pass ();
      dcb_position_apply (&position, &moves.moves[0]);
    }
  moves.moves[moves.count++] = *move;
  for (int i = 0; i < moves.count && node != NULL; i++)
    node = dcb_node_find_move (node, &moves.moves[i]);
  if (node != NULL)
    {
      dcb_study_go (study, node);
      return TRUE;
    }
  /* Whether such a move is legal would tell what the hand holds. */
  if (!study->hands_open && (move->kind == DCB_MOVE_REFILL || move->backed))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("Cards from a hand can be tried only once the hands are open"));
  return dcb_position_check (&position, move, error) && dcb_study_edit (study, NULL, add_moves, &moves, error);
}

static gboolean
set_notes (DcbStudy *study, gconstpointer notes, GError **error)
{
  return dcb_game_set_notes (study->game, study->cursor, notes, error);
}

gboolean
dcb_study_comment (DcbStudy *study, const char *text, GError **error)
{
  DcbNotes notes = *dcb_node_notes (study->cursor);

  notes.comment[DCB_BY_PERSON] = text;
  return dcb_study_edit (study, study->cursor, set_notes, &notes, error);
}

gboolean
dcb_study_toggle_mark (DcbStudy *study, DcbMark mark, GError **error)
{
  DcbNotes notes = *dcb_node_notes (study->cursor);

  notes.mark = notes.mark == mark ? DCB_MARK_NONE : mark;
  notes.mark_by = DCB_BY_PERSON;
  return dcb_study_edit (study, NULL, set_notes, &notes, error);
}

gboolean
dcb_study_toggle_drawing (DcbStudy *study, DcbDrawing drawing, GError **error)
{
  DcbNotes notes = *dcb_node_notes (study->cursor);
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
  return dcb_study_edit (study, NULL, set_notes, &notes, error);
}

gboolean
dcb_study_clear_drawings (DcbStudy *study, GError **error)
{
  DcbNotes notes = *dcb_node_notes (study->cursor);

  notes.n_drawings = 0;
  return dcb_study_edit (study, NULL, set_notes, &notes, error);
}

static gboolean
promote (DcbStudy *study, gconstpointer data, GError **error)
{
  return dcb_game_promote (study->game, study->cursor, error);
}

gboolean
dcb_study_promote (DcbStudy *study, GError **error)
{
  return dcb_study_edit (study, NULL, promote, NULL, error);
}

static gboolean
delete_move (DcbStudy *study, gconstpointer data, GError **error)
{
  dcb_game_detach (study->game, study->cursor);
  dcb_study_let_go (study, study->cursor);
  return TRUE;
}

void
dcb_study_delete (DcbStudy *study)
{
  if (study->cursor->parent != NULL)
    dcb_study_edit (study, NULL, delete_move, NULL, NULL);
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
set_details (DcbStudy *study, gconstpointer data, GError **error)
{
  g_autoptr (DcbGame) trial = dcb_game_copy (study->game);

  return write_details (trial, data, error) && write_details (study->game, data, error);
}

gboolean
dcb_study_set_details (DcbStudy *study, const char *const details[DCB_DETAILS], const char *const *names,
                       GError **error)
{
  return dcb_study_edit (study, NULL, set_details, &(Details){ details, names }, error);
}
