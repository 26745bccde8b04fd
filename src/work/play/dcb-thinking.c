/* Computers' moves, thought out off the main thread. */
#include "dcb-session-private.h"

#include "dcb-classic.h"
#include "dcb-processors.h"
#include "dcb-task.h"
#include "dcb-tells.h"
#include "dcb-way.h"

static const double PONDER_SECONDS = 15; /* for each of a person's moves: a table that is left alone goes quiet */

/* What the experts have proved in this game. Thoughts hold it too, and take turns, as one may still be stopping. */
struct DcbProofs
{
  GMutex lock;
  DcbSolver *solver;
};

typedef struct
{
  DcbView view; /* borrows the session's rules, which the task keeps alive */
  DcbLevel level;
  DcbBudget budget;
  DcbProofs *proofs; /* NULL below the expert */
  gboolean ahead;    /* it is on the person's time, and makes no move */
  DcbMove move;
} Thought;

static void
proofs_clear (gpointer data)
{
  DcbProofs *proofs = data;

  dcb_solver_free (proofs->solver);
  g_mutex_clear (&proofs->lock);
}

void
dcb_proofs_unref (DcbProofs *proofs)
{
  g_rc_box_release_full (proofs, proofs_clear);
}

static void
thought_free (gpointer data)
{
  g_clear_pointer (&((Thought *) data)->proofs, dcb_proofs_unref);
  g_free (data);
}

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

void
dcb_session_tells (DcbSession *self, DcbTells *tells)
{
  g_autofree DcbMove *way = dcb_node_way (self->cursor);

  dcb_tells_read (tells, self->game->rules, &self->game->setup, way, self->cursor->number);
}

gboolean
dcb_session_computer_turn (DcbSession *self, DcbLevel *level, DcbView *view)
{
  int seat = dcb_session_actor (self);

  if (seat < 0 || dcb_game_is_picking (self->game) || !dcb_session_is_computer (self, seat, level))
    return FALSE;
  if (view != NULL)
    {
      dcb_view_init (view, &self->position, seat);
      dcb_session_tells (self, &view->tells);
    }
  return TRUE;
}

static gboolean
think (gpointer data, GCancellable *cancellable, GError **error)
{
  Thought *thought = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) turn =
      thought->proofs != NULL ? g_mutex_locker_new (&thought->proofs->lock) : NULL;

  thought->budget.stop = dcb_task_stop_flag (cancellable);
  if (thought->ahead)
    dcb_classic_ponder (&thought->view.known, &thought->budget);
  else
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

static void
run_thought (DcbSession *self, Thought *thought)
{
  if (thought->level == DCB_LEVEL_EXPERT)
    {
      if (self->proofs == NULL)
        {
          self->proofs = g_rc_box_new0 (DcbProofs);
          g_mutex_init (&self->proofs->lock);
          self->proofs->solver = dcb_solver_new (DCB_EXPERT_TABLE_BYTES, dcb_count_processors ());
        }
      thought->proofs = g_rc_box_acquire (self->proofs);
      thought->budget.solver = self->proofs->solver;
    }
  dcb_task_run (G_OBJECT (self), self->thinking, think, thought->ahead ? NULL : make_move, thought, thought_free);
}

static gboolean
start_thinking (DcbSession *self)
{
  Thought *thought = g_new0 (Thought, 1);

  self->pause_timer = 0;
  dcb_session_computer_turn (self, &thought->level, &thought->view);
  thought->budget = dcb_level_budget (thought->level, dcb_random_next (&self->random));
  run_thought (self, thought);
  return G_SOURCE_REMOVE;
}

/* Only the classic game has proofs that are sure to be of use later: with cards they depend on the hands. */
static gboolean
can_think_ahead (DcbSession *self)
{
  DcbLevel level = DCB_LEVEL_RANDOM;

  return dcb_classic_takes (&self->position) && dcb_session_is_computer (self, !self->position.turn, &level) &&
         level == DCB_LEVEL_EXPERT;
}

static gboolean
start_thinking_ahead (DcbSession *self)
{
  Thought *thought = g_new0 (Thought, 1);

  self->pause_timer = 0;
  thought->level = DCB_LEVEL_EXPERT;
  thought->ahead = TRUE;
  thought->budget = (DcbBudget){ .seconds = PONDER_SECONDS, .threads = dcb_count_processors () };
  dcb_view_init (&thought->view, &self->position, !self->position.turn);
  run_thought (self, thought);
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
  if (self->screens == 0 || self->position.step == DCB_STEP_OVER)
    g_clear_pointer (&self->proofs, dcb_proofs_unref);
  if (self->screens == 0 || self->evening.paused || self->errand != DCB_ERRAND_NONE || dcb_session_actor (self) < 0)
    return;
  /* When idle, so that the last move is painted first even with no pause. */
  if (dcb_session_computer_turn (self, NULL, NULL))
    self->pause_timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, self->paced ? dcb_move_pause (&self->position) : 0,
                                            G_SOURCE_FUNC (start_thinking), self, NULL);
  else if (can_think_ahead (self))
    self->pause_timer = g_idle_add (G_SOURCE_FUNC (start_thinking_ahead), self);
}
