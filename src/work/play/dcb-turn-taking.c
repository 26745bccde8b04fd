/* Whose turn it is in a session, and the moves that make one up. */
#include "dcb-session-private.h"

#include <glib/gi18n.h>

#include "dcb-claim.h"
#include "dcb-error.h"
#include "dcb-queue.h"
#include "dcb-reasons.h"
#include "dcb-selection.h"
#include "dcb-stakes.h"

gboolean
dcb_session_is_quiet (DcbSession *self, const DcbPosition *position)
{
  DcbView view;

  if (position->step != DCB_STEP_CARDS || self->always_wait || dcb_position_tops_up (position) ||
      dcb_session_is_computer (self, position->turn, NULL))
    return FALSE;
  dcb_gate_table_view (self->gate, position, &view);
  return !dcb_cards_are_at_stake (&view);
}

DcbStage
dcb_session_stage (DcbSession *self)
{
  static const DcbStage stage_of[] = { DCB_STAGE_LINE, DCB_STAGE_CARDS, DCB_STAGE_REFILL, DCB_STAGE_OVER };

  if (dcb_game_is_picking (self->game))
    return self->game->setup.n_pool > 0 ? DCB_STAGE_DRAFT : DCB_STAGE_PICK;
  return stage_of[self->position.step];
}

int
dcb_session_actor (DcbSession *self)
{
  switch (dcb_session_stage (self))
    {
    case DCB_STAGE_DRAFT:
      return dcb_setup_next_drafter (&self->game->setup, self->game->rules);
    case DCB_STAGE_PICK:
      return dcb_setup_next_picker (&self->game->setup, self->game->rules);
    case DCB_STAGE_OVER:
      return -1;
    default:
      return dcb_position_chooser (&self->position);
    }
}

static void
arrive (DcbSession *self, DcbNode *node)
{
  self->cursor = node;
  self->selection = (DcbMove){ .kind = DCB_MOVE_PLAY };
  dcb_session_begin_errand (self, DCB_ERRAND_NONE, 0);
}

void
dcb_session_move_cursor (DcbSession *self, DcbNode *node)
{
  dcb_game_position (self->game, node, &self->position);
  arrive (self, node);
}

/* Where the game takes the first move of a secret variation, the rest must not become its future, for Redo to show. */
static void
set_secret_aside (DcbSession *self, DcbNode *first)
{
  const DcbNode *rest = first->next;
  DcbNotes notes = *dcb_node_notes (first);
  DcbNotes secrecy = { .secret = notes.secret & DCB_SECRET_VARIATION };

  dcb_open_game_end_at (self->open, first);
  for (DcbNode *twin = first->sibling; rest != NULL && twin != NULL; twin = twin->sibling)
    if (twin->next == rest)
      {
        twin->author = first->author;
        dcb_game_set_notes (self->game, twin, &secrecy, NULL);
      }
  first->author = DCB_BY_PERSON;
  notes.secret &= ~DCB_SECRET_VARIATION;
  dcb_game_set_notes (self->game, first, &notes, NULL);
}

gboolean
dcb_session_make_move (DcbSession *self, const DcbMove *move, GError **error)
{
  DcbNode *node = dcb_node_find_move (self->cursor, move);

  if (node != NULL && dcb_node_starts_secret (node))
    set_secret_aside (self, node);
  node = dcb_game_add_move (self->game, self->cursor, move, DCB_ADD_MAIN, error);
  if (node == NULL)
    return FALSE;
  if (move->kind == DCB_MOVE_REFILL)
    dcb_queue_remove (&self->game->players[node->seat], move->cards[0]);
  dcb_position_apply (&self->position, move);
  arrive (self, node);
  return TRUE;
}

static gboolean
conclude_with (DcbSession *self, const DcbMove *move, GError **error)
{
  if (!dcb_session_make_move (self, move, error))
    return FALSE;
  dcb_session_settle (self);
  dcb_session_commit (self);
  return TRUE;
}

gboolean
dcb_session_computer_moves (DcbSession *self, const DcbMove *move, GError **error)
{
  g_return_val_if_fail (dcb_session_computer_turn (self, NULL, NULL), FALSE);

  return conclude_with (self, move, error);
}

/* Whether the table shows a Force in the hand of the player on turn, so that backing with it gives nothing away. */
static gboolean
shows_force (DcbSession *self)
{
  DcbView view;

  dcb_session_view (self, &view);
  return dcb_selection_holds_force (&view);
}

void
dcb_session_select (DcbSession *self, const DcbMove *play)
{
  DcbView view;

  dcb_session_view (self, &view);
  if (self->errand == DCB_ERRAND_BACK)
    dcb_session_end_errand (self);
  self->selection = (DcbMove){ .kind = DCB_MOVE_PLAY };
  if (play != NULL && (view.known.step == DCB_STEP_CARDS || dcb_selection_can_arm (&view)))
    {
      self->selection = *play;
      self->selection.backed = play->backed && dcb_selection_holds_force (&view);
    }
  dcb_session_changed (self);
}

const DcbMove *
dcb_session_selection (DcbSession *self)
{
  return &self->selection;
}

static gboolean
person_may_act (DcbSession *self, GError **error)
{
  int seat = dcb_session_actor (self);

  if (seat < 0)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("The game is over"));
  if (dcb_game_is_picking (self->game))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("Table cards must be picked first"));
  if (dcb_session_is_computer (self, seat, NULL))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("%s is still thinking"), dcb_game_player_name (self->game, seat));
  return TRUE;
}

/* Plays the armed cards, or passes in a quiet turn. With previews off a void set is played too: waiting would warn. */
static void
end_turn_if_decided (DcbSession *self)
{
  DcbMove move = self->selection;
  DcbPlayForecast forecast;
  DcbView view;

  dcb_session_view (self, &view);
  dcb_selection_forecast (&view, &move, DCB_NO_LINE, &forecast);
  if (move.n_cards == 0 && !move.backed && dcb_session_is_quiet (self, &self->position))
    move = dcb_move_pass ();
  else if (forecast.outlook == DCB_OUTLOOK_NONE ||
           (forecast.outlook != DCB_OUTLOOK_STANDS && self->game->options.preview))
    return;
  /* If a limit of the file refuses it, the turn waits, and Play or Pass will say why. */
  dcb_session_make_move (self, &move, NULL);
}

/* As one action, which one undo takes back. Armed cards stay so until the turn's last line. */
static gboolean
draw_lines (DcbSession *self, const DcbLine *lines, int count, GError **error)
{
  const DcbNode *before = self->cursor;
  DcbMove armed = self->selection;
  int turns = self->position.turns;
  gboolean made = TRUE;

  for (int i = 0; made && i < count; i++)
    {
      DcbMove move = dcb_move_line (lines[i]);

      made = dcb_session_make_move (self, &move, error);
    }
  if (self->cursor == before)
    return FALSE;
  if (self->position.turns == turns && self->position.step <= DCB_STEP_CARDS)
    self->selection = armed;
  if (self->position.step == DCB_STEP_CARDS)
    end_turn_if_decided (self);
  self->before_action = before;
  self->after_action = self->cursor;
  dcb_session_settle (self);
  dcb_session_commit (self);
  return made;
}

gboolean
dcb_session_draw (DcbSession *self, DcbLine line, GError **error)
{
  if (!person_may_act (self, error))
    return FALSE;
  if (dcb_session_stage (self) == DCB_STAGE_CARDS)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("%s must first play cards or pass"),
                     dcb_game_player_name (self->game, self->position.turn));
  return draw_lines (self, &line, 1, error);
}

gboolean
dcb_session_warns_of (DcbSession *self, DcbLine line)
{
  DcbView view;

  dcb_session_view (self, &view);
  return person_may_act (self, NULL) && self->game->options.warned >> view.known.turn & 1 &&
         dcb_line_gives_box_away (&view, line, &self->selection);
}

gboolean
dcb_session_pass (DcbSession *self, GError **error)
{
  DcbMove pass = dcb_move_pass ();

  return person_may_act (self, error) && conclude_with (self, &pass, error);
}

gboolean
dcb_session_play (DcbSession *self, gboolean backed, GError **error)
{
  DcbMove play = self->selection;

  /* A refusal in public would tell everyone that the hand has no force. */
  g_return_val_if_fail (!backed || shows_force (self) || dcb_session_has_hand_open (self, DCB_ERRAND_BACK), FALSE);

  play.backed = backed;
  return person_may_act (self, error) && conclude_with (self, &play, error);
}

gboolean
dcb_session_refill (DcbSession *self, DcbCard card, GError **error)
{
  DcbMove refill = dcb_move_refill (card);

  g_return_val_if_fail (dcb_session_has_hand_open (self, DCB_ERRAND_REFILL), FALSE);

  return conclude_with (self, &refill, error);
}

int
dcb_session_claimable (DcbSession *self)
{
  DcbLine lines[DCB_MAX_DOTS];
  int n_lines;

  return person_may_act (self, NULL) ? dcb_claim_chain (&self->position, lines, &n_lines) : 0;
}

gboolean
dcb_session_claim (DcbSession *self, GError **error)
{
  DcbLine lines[DCB_MAX_DOTS];
  int n_lines;

  if (!person_may_act (self, error))
    return FALSE;
  if (dcb_claim_chain (&self->position, lines, &n_lines) == 0)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("There is no chain to claim"));
  return draw_lines (self, lines, n_lines, error);
}
