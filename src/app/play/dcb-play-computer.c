/* Computer moves and hints, thought out off the main thread. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-pace.h"
#include "dcb-task.h"

/* Lines of playout. A fixed amount of work, unlike a time, gives the same hint whenever the same is in view. */
enum
{
  HINT_WORK = 400000
};

typedef struct
{
  DcbView view; /* borrows the page's rules, which the task keeps alive */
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

void
dcb_play_stop_thinking (DcbPlayPage *self)
{
  g_clear_handle_id (&self->computer_timer, g_source_remove);
  g_clear_pointer (&self->hint, g_free);
  dcb_task_renew (&self->thinking);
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
make_move (GObject *page, gpointer data, const GError *unused)
{
  g_autoptr (GError) error = NULL;

  dcb_match_computer_moves (DCB_PLAY_PAGE (page)->match, &((Thought *) data)->move, &error);
  dcb_play_conclude (DCB_PLAY_PAGE (page), error);
}

static gboolean
start_thinking (gpointer page)
{
  DcbPlayPage *self = page;
  Thought *thought = g_new0 (Thought, 1);

  self->computer_timer = 0;
  dcb_match_computer_turn (self->match, &thought->level, &thought->view);
  thought->budget = dcb_level_budget (thought->level, dcb_fresh_seed ());
  dcb_task_run (G_OBJECT (self), self->thinking, think, make_move, thought, thought_free);
  return G_SOURCE_REMOVE;
}

void
dcb_play_let_computer_move (DcbPlayPage *self)
{
  DcbHand hand;

  dcb_match_hand (self->match, &hand);
  if (!self->shown || hand.errand != DCB_ERRAND_NONE || !dcb_match_computer_turn (self->match, NULL, NULL))
    return;
  self->computer_timer = dcb_pace_move (GTK_WIDGET (self), &self->view.known, start_thinking);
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

static void
set_hint (DcbPlayPage *self, const char *words, DcbMove move)
{
  g_free (self->hint);
  self->hint = g_strdup (words);
  self->hinted = move;
  dcb_play_refresh (self);
  dcb_announce (GTK_WIDGET (self), words);
}

static void
show_hint (GObject *page, gpointer data, const GError *unused)
{
  const Thought *thought = data;
  g_autofree char *words = g_strdup_printf (_ ("Hint: %s"), thought->reason);

  set_hint (DCB_PLAY_PAGE (page), words, thought->move);
}

void
dcb_play_ask_hint (DcbPlayPage *self)
{
  Thought *thought = g_new0 (Thought, 1);

  dcb_play_stop_thinking (self);
  thought->view = self->view;
  thought->quiet = dcb_match_stage (self->match) == DCB_STAGE_QUIET;
  thought->budget = (DcbBudget){ .seed = dcb_match_cursor (self->match)->number,
                                 .effort = HINT_WORK / MAX (self->view.known.lines_left, 40) };
  set_hint (self, _ ("Looking for a good move…"), dcb_move_pass ());
  dcb_task_run (G_OBJECT (self), self->thinking, find_hint, show_hint, thought, thought_free);
}
