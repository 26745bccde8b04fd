/* Computers' moves and hints, thought out off the main thread. */
#include "dcb-session-private.h"

#include <glib/gi18n.h>

#include "dcb-task.h"

/* Lines of playout. A fixed amount of work, unlike a time, gives the same hint whenever the same is in view. */
enum
{
  HINT_WORK = 400000
};

typedef struct
{
  DcbView view; /* borrows the session's rules, which the task keeps alive */
  DcbLevel level;
  DcbBudget budget;
  gboolean quiet;
  DcbMove move;
  char *reason;
} Thought;

static void
thought_free (gpointer data)
{
  g_free (((Thought *) data)->reason);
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
  dcb_task_run (G_OBJECT (self), self->thinking, think, make_move, thought, thought_free);
  return G_SOURCE_REMOVE;
}

guint
dcb_move_pause (const DcbPosition *position)
{
  return position->step == DCB_STEP_LINE && !position->drew ? 450 : 160;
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

static gboolean
find_hint (gpointer data, GCancellable *cancellable, GError **error)
{
  Thought *thought = data;

  thought->budget.stop = dcb_task_stop_flag (cancellable);
  thought->reason = dcb_player_hint (&thought->view, &thought->budget, &thought->move);
  /* In a quiet turn the pass goes without saying, and the hint is for the line after it. */
  if (thought->quiet && thought->move.kind == DCB_MOVE_PASS)
    {
      dcb_position_apply (&thought->view.known, &thought->move);
      g_free (thought->reason);
      thought->reason = dcb_player_hint (&thought->view, &thought->budget, &thought->move);
    }
  return TRUE;
}

/* Takes the words. */
static void
set_hint (DcbSession *self, char *words, DcbLine line)
{
  g_free (self->hint);
  self->hint = words;
  self->hinted = line;
  g_signal_emit_by_name (self, "changed");
}

static void
give_hint (GObject *session, gpointer data, const GError *unused)
{
  const Thought *thought = data;

  set_hint (DCB_SESSION (session), g_strdup_printf (_ ("Hint: %s"), thought->reason),
            thought->move.kind == DCB_MOVE_LINE ? thought->move.line : DCB_NO_LINE);
}

void
dcb_session_ask_hint (DcbSession *self)
{
  Thought *thought;

  if (dcb_session_actor (self) < 0 || dcb_game_is_picking (self->game) || self->errand != DCB_ERRAND_NONE ||
      dcb_session_computer_turn (self, NULL, NULL))
    return;
  thought = g_new0 (Thought, 1);
  dcb_session_view (self, &thought->view);
  thought->quiet = dcb_session_stage (self) == DCB_STAGE_QUIET;
  thought->budget =
      (DcbBudget){ .seed = self->cursor->number, .effort = HINT_WORK / MAX (self->position.lines_left, 40) };
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->thinking), find_hint, give_hint, thought, thought_free);
  set_hint (self, g_strdup (_ ("Looking for a good move…")), DCB_NO_LINE);
}

const char *
dcb_session_hint (DcbSession *self, DcbLine *line)
{
  if (line != NULL)
    *line = self->hint != NULL ? self->hinted : DCB_NO_LINE;
  return self->hint;
}
