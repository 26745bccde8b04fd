/* Trying moves in a study, and recording them. */
#include "dcb-study-private.h"

#include <glib/gi18n.h>

#include "dcb-claim.h"
#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"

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
  DcbMove moves[DCB_MAX_DOTS];
} Moves;

/* The first from `node` on, among its siblings, that makes the move and is shown. */
static DcbNode *
find_shown (const DcbStudy *self, DcbNode *node, const DcbMove *move)
{
  while (node != NULL && (!dcb_move_equal (&node->move, move) || dcb_study_hides (self, node)))
    node = node->sibling;
  return node;
}

/* The same, made after the last that is not if there is none. So a move that is tried never leads into a secret. */
static DcbNode *
find_or_repeat (DcbStudy *self, DcbNode *from, DcbNode *like, GError **error)
{
  DcbNode *shown = find_shown (self, from, &like->move);

  for (DcbNode *other = like; shown == NULL && other != NULL; other = other->sibling)
    like = dcb_move_equal (&other->move, &like->move) ? other : like;
  return shown != NULL ? shown : dcb_game_repeat_move (self->open->game, like, error);
}

static DcbNode *
try_move (DcbStudy *self, DcbNode *parent, const DcbMove *move, GError **error)
{
  DcbNode *like = dcb_node_find_move (parent, move);

  return like != NULL ? find_or_repeat (self, like, like, error)
                      : dcb_game_add_move (self->open->game, parent, move, DCB_ADD_VARIATION, error);
}

/* A variation that a person has added to is theirs, and no later analysis removes it. */
static void
make_personal (DcbStudy *self, DcbNode *node)
{
  for (; node != NULL; node = node->parent)
    if (node->author == DCB_BY_COMPUTER)
      {
        dcb_study_keep_secret (self, node, DCB_SECRET_VARIATION, NULL);
        node->author = DCB_BY_PERSON;
      }
}

static gboolean
add_moves (DcbOpenGame *open, gconstpointer data, GError **error)
{
  DcbStudy *self = ((const DcbStudyEdit *) data)->study;
  const Moves *moves = ((const DcbStudyEdit *) data)->data;
  DcbGame *game = open->game;
  DcbNode *node = self->cursor;
  DcbNode *first_new = NULL;
  gboolean lengthens = (open->recording || dcb_game_is_composed (game)) && node == dcb_open_game_in_play (open);
  gboolean at_the_end = !lengthens && node == dcb_node_last (game->root);
  int known = game->n_moves;

  for (int i = -(at_the_end && node->parent != NULL); i < moves->count && node != NULL; i++)
    {
      node = i < 0       ? find_or_repeat (self, node->sibling, node, error)
             : lengthens ? dcb_game_add_move (game, node, &moves->moves[i], DCB_ADD_MAIN, error)
                         : try_move (self, node, &moves->moves[i], error);
      if (first_new == NULL && game->n_moves > known)
        first_new = node;
    }
  if (node == NULL || !dcb_study_keep_secret (self, node, DCB_SECRET_VARIATION, error))
    {
      if (first_new != NULL)
        dcb_game_delete (game, first_new);
      return FALSE;
    }
  if (lengthens)
    open->in_play = node->number;
  /* The start can hold no variation, and a move that is only tried must not be made at the table. */
  else if (at_the_end && self->cursor == game->root && (open->played || game->options.stated))
    open->in_play = 0;
  dcb_study_place (self, node, dcb_node_last (node));
  make_personal (self, node);
  return TRUE;
}

/* Where the moves lead, if the game has them all and they are not to be recorded. */
static DcbNode *
follow (DcbStudy *self, const Moves *moves)
{
  DcbNode *node = self->cursor;

  if (self->open->recording && node == dcb_open_game_in_play (self->open))
    return NULL;
  for (int i = 0; i < moves->count && node != NULL; i++)
    node = find_shown (self, node->next, &moves->moves[i]);
  return node;
}

static gboolean
make_moves (DcbStudy *self, const Moves *moves, GError **error)
{
  DcbNode *node = follow (self, moves);

  if (node != NULL)
    {
      dcb_study_go (self, node);
      return TRUE;
    }
  if (self->game->root->next == NULL && dcb_game_is_over (self->game))
    return dcb_fail (error, DCB_ERROR_ILLEGAL,
                     _ ("This game ended before its first line, so it can hold no variation"));
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, add_moves, moves, error);
}

gboolean
dcb_study_move (DcbStudy *self, const DcbMove *move, GError **error)
{
  Moves moves = { 0 };
  DcbPosition position;

  dcb_game_position (self->game, self->cursor, &position);
  if (move->kind == DCB_MOVE_LINE && position.step == DCB_STEP_CARDS)
    {
      moves.moves[moves.count++] = dcb_move_pass ();
      dcb_position_apply (&position, &moves.moves[0]);
    }
  moves.moves[moves.count++] = *move;
  /* Whether such a move is legal would tell what the hand holds. */
  if ((move->kind == DCB_MOVE_REFILL || move->backed) && follow (self, &moves) == NULL &&
      !dcb_study_hands_are_open (self, error))
    return FALSE;
  return dcb_position_check (&position, move, error) && make_moves (self, &moves, error);
}

static int
list_claims (DcbStudy *self, Moves *moves)
{
  DcbLine lines[DCB_MAX_DOTS];
  DcbPosition position;
  int boxes;

  dcb_game_position (self->game, self->cursor, &position);
  boxes = dcb_claim_chain (&position, lines, &moves->count);
  for (int i = 0; i < moves->count; i++)
    moves->moves[i] = dcb_move_line (lines[i]);
  return boxes;
}

int
dcb_study_claimable (DcbStudy *self)
{
  Moves moves;

  return dcb_game_is_picking (self->game) ? 0 : list_claims (self, &moves);
}

gboolean
dcb_study_claim (DcbStudy *self, GError **error)
{
  Moves moves;

  return list_claims (self, &moves) == 0 || make_moves (self, &moves, error);
}
