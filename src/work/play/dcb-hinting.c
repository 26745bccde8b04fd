/* A session's hints, thought out off the main thread. */
#include "dcb-session-private.h"

#include <glib/gi18n.h>

#include "dcb-counsel.h"
#include "dcb-task.h"

typedef struct
{
  DcbView view; /* borrows the session's rules, which the task keeps alive */
  DcbLine line;
  DcbMove play;
  char *reason;
} Hint;

static void
hint_free (gpointer data)
{
  g_free (((Hint *) data)->reason);
  g_free (data);
}

static gboolean
find_hint (gpointer data, GCancellable *cancellable, GError **error)
{
  Hint *hint = data;

  hint->reason = dcb_counsel_hint (&hint->view, dcb_task_stop_flag (cancellable), &hint->line, &hint->play);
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
  const Hint *hint = data;

  DCB_SESSION (session)->selection = hint->play;
  set_hint (DCB_SESSION (session), g_strdup_printf (_ ("Hint: %s"), hint->reason), hint->line);
}

void
dcb_session_ask_hint (DcbSession *self)
{
  Hint *hint;

  if (dcb_session_actor (self) < 0 || dcb_game_is_picking (self->game) || self->errand != DCB_ERRAND_NONE ||
      dcb_session_computer_turn (self, NULL, NULL))
    return;
  hint = g_new0 (Hint, 1);
  dcb_session_view (self, &hint->view);
  dcb_session_tells (self, &hint->view.tells);
  hint->play.kind = DCB_MOVE_PLAY;
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->thinking), find_hint, give_hint, hint, hint_free);
  set_hint (self, g_strdup (_ ("Looking for a good move…")), DCB_NO_LINE);
}

const char *
dcb_session_hint (DcbSession *self, DcbLine *line)
{
  if (line != NULL)
    *line = self->hint != NULL ? self->hinted : DCB_NO_LINE;
  return self->hint;
}
