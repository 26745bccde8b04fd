/* Computers' moves, thought out off the main thread. */
#include "dcb-session-private.h"

#include "dcb-task.h"

typedef struct
{
  DcbView view; /* borrows the session's rules, which the task keeps alive */
  DcbLevel level;
  DcbBudget budget;
  DcbMove move;
} Thought;

gboolean
dcb_session_is_computer (DcbSession *self, int seat, DcbLevel *level)
{
  const char *name = self->game->players[seat].computer;

  /* A level from a newer version plays as the strongest here. */
  if (name != NULL && level != NULL && !dcb_level_parse (name, level, NULL))
    *level = DCB_LEVEL_EXPERT;
  return name != NULL;
}

int
dcb_session_first_person (DcbSession *self, int seat)
{
  for (int i = 0; i < self->game->rules->settings.players && dcb_session_is_computer (self, seat, NULL); i++)
    seat = dcb_rules_next_seat (self->game->rules, seat);
  return seat;
}

gboolean
dcb_session_computer_turn (DcbSession *self, DcbLevel *level, DcbView *view)
{
  int seat = dcb_session_actor (self);

  if (seat < 0 || dcb_game_is_picking (self->game) || !dcb_session_is_computer (self, seat, level))
    return FALSE;
  if (view != NULL)
    dcb_view_init (view, &self->position, seat);
  return TRUE;
}

static gboolean
think (gpointer data, GCancellable *cancellable, GError **error)
{
  Thought *thought = data;

  thought->budget.stop = dcb_task_stop_flag (cancellable);
  thought->move = dcb_player_choose (thought->level, &thought->view, &thought->budget);
  return TRUE;
}

static void
make_move (GObject *session, gpointer data, const GError *unused)
{
  g_autoptr (GError) error = NULL;

  if (!dcb_session_computer_moves (DCB_SESSION (session), &((Thought *) data)->move, &error))
    g_signal_emit_by_name (session, "refused", error->message);
}

static gboolean
start_thinking (DcbSession *self)
{
  Thought *thought = g_new0 (Thought, 1);

  self->pause_timer = 0;
  dcb_session_computer_turn (self, &thought->level, &thought->view);
  thought->budget = dcb_level_budget (thought->level, dcb_random_next (&self->random));
  dcb_task_run (G_OBJECT (self), self->thinking, think, make_move, thought, g_free);
  return G_SOURCE_REMOVE;
}

guint
dcb_move_pause (const DcbPosition *position)
{
  if (position->step != DCB_STEP_LINE || position->drew)
    return 160;
  /* Cards that have just been played lie in the middle long enough to be read. */
  return position->set.play.n_cards > 0 ? 1100 : 450;
}

void
dcb_session_set_paced (DcbSession *self, gboolean paced)
{
  self->paced = paced;
}

void
dcb_session_think_afresh (DcbSession *self)
{
  g_clear_handle_id (&self->pause_timer, g_source_remove);
  g_clear_pointer (&self->hint, g_free);
  dcb_task_renew (&self->thinking);
  /* When idle, so that the last move is painted first even with no pause. */
  if (self->screens > 0 && !self->evening.paused && self->errand == DCB_ERRAND_NONE &&
      dcb_session_computer_turn (self, NULL, NULL))
    self->pause_timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, self->paced ? dcb_move_pause (&self->position) : 0,
                                            G_SOURCE_FUNC (start_thinking), self, NULL);
}
