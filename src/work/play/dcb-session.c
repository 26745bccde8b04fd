/* A session's life, its clocks, and how it follows its game. */
#include "dcb-session-private.h"

enum
{
  CLOCK_TICK_MS = 250
};

G_DEFINE_FINAL_TYPE (DcbSession, dcb_session, G_TYPE_OBJECT)

static guint changed_signal, ticked_signal;

static gboolean
on_tick (DcbSession *self)
{
  dcb_session_run_clock (self, g_get_monotonic_time ());
  return G_SOURCE_CONTINUE;
}

static void
time_ticks (DcbSession *self)
{
  if (self->clock.running < 0)
    g_clear_handle_id (&self->clock_timer, g_source_remove);
  else if (self->clock_timer == 0)
    self->clock_timer = g_timeout_add (CLOCK_TICK_MS, G_SOURCE_FUNC (on_tick), self);
}

static void
tell_of_change (DcbSession *self, gboolean in_the_game)
{
  if (in_the_game)
    {
      self->game->options.stated = TRUE;
      dcb_open_game_played (self->open, self->cursor);
    }
  time_ticks (self);
  dcb_session_think_afresh (self);
  g_signal_emit (self, changed_signal, 0);
}

void
dcb_session_run_clock (DcbSession *self, gint64 now)
{
  dcb_session_charge_time (self, now);
  if (dcb_session_end_on_time (self))
    tell_of_change (self, TRUE);
  time_ticks (self);
  g_signal_emit (self, ticked_signal, 0);
}

void
dcb_session_changed (DcbSession *self)
{
  dcb_session_charge_time (self, g_get_monotonic_time ());
  tell_of_change (self, dcb_session_end_on_time (self));
}

void
dcb_session_commit (DcbSession *self)
{
  if (!dcb_session_ended_early (self))
    dcb_game_clear_ending (self->game);
  dcb_session_charge_time (self, g_get_monotonic_time ());
  dcb_session_settle_clocks (self);
  dcb_session_end_on_time (self);
  tell_of_change (self, TRUE);
}

/* An edit made in review may have replaced the nodes, or changed the game itself. */
static void
on_game_changed (DcbSession *self)
{
  DcbNode *in_play = dcb_open_game_in_play (self->open);
  DcbPosition position;
  DcbView before, after;

  if (self->edition == self->open->edition)
    return;
  self->edition = self->open->edition;
  self->cursor = in_play;
  self->before_action = self->after_action = NULL;
  dcb_game_standing (self->game, in_play, &position);
  dcb_view_init (&before, &self->position, DCB_EYES_ALL);
  dcb_view_init (&after, &position, DCB_EYES_ALL);
  if (dcb_view_equal (&before, &after))
    {
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  dcb_session_go_to (self, in_play);
  dcb_session_forget_readings (self);
  if (self->screens > 0)
    dcb_session_settle (self);
  if (self->cursor != in_play)
    dcb_session_commit (self);
  else
    dcb_session_changed (self);
}

static void
take_defaults (DcbSession *self, const DcbSessionDefaults *defaults)
{
  DcbGameOptions *options = &self->game->options;

  options->stated = dcb_open_file_get_file (DCB_OPEN_FILE (self->open)) == NULL;
  options->preview = defaults->preview;
  options->choosing_refills = defaults->choose_refills ? dcb_rules_all_seats (self->game->rules) : 0;
}

DcbSession *
dcb_session_for (DcbOpenGame *open, const DcbSessionDefaults *defaults)
{
  DcbSession *self;

  if (open->session != NULL)
    return g_object_ref (DCB_SESSION (open->session));
  self = g_object_new (DCB_TYPE_SESSION, NULL);
  g_set_weak_pointer (&open->session, G_OBJECT (self));
  self->open = g_object_ref (open);
  self->game = open->game;
  self->gate = open->gate;
  self->edition = open->edition;
  self->random = dcb_random_stream (defaults->seed, 1);
  if (!self->game->options.stated)
    take_defaults (self, defaults);
  dcb_session_go_to (self, dcb_open_game_in_play (open));
  dcb_session_forget_readings (self);
  g_signal_connect_object (open, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
dcb_session_show (DcbSession *self)
{
  const DcbNode *before = self->cursor;

  self->screens++;
  dcb_session_settle (self);
  /* After settling: filling in the queues is no change that would need saving. */
  dcb_open_file_touch (DCB_OPEN_FILE (self->open));
  if (self->cursor != before)
    dcb_open_game_played (self->open, self->cursor);
  else
    dcb_open_game_enter_play (self->open);
  dcb_session_changed (self);
}

void
dcb_session_hide (DcbSession *self)
{
  self->screens--;
  dcb_session_close_hand (self);
}

int
dcb_session_count_screens (DcbSession *self)
{
  return self->screens;
}

DcbOpenGame *
dcb_session_open_game (DcbSession *self)
{
  return self->open;
}

const DcbGame *
dcb_session_game (DcbSession *self)
{
  return self->game;
}

const DcbNode *
dcb_session_cursor (DcbSession *self)
{
  return self->cursor;
}

void
dcb_session_view (DcbSession *self, DcbView *view)
{
  dcb_gate_table_view (self->gate, &self->position, view);
}

void
dcb_session_set_always_wait (DcbSession *self, gboolean always_wait)
{
  self->always_wait = always_wait;
  dcb_session_changed (self);
}

void
dcb_session_set_preview (DcbSession *self, gboolean preview)
{
  self->game->options.preview = preview;
  dcb_session_commit (self);
}

static void
dcb_session_finalize (GObject *object)
{
  DcbSession *self = DCB_SESSION (object);

  g_clear_handle_id (&self->clock_timer, g_source_remove);
  g_clear_handle_id (&self->pause_timer, g_source_remove);
  g_clear_object (&self->thinking);
  g_clear_pointer (&self->proofs, dcb_proofs_unref);
  g_array_unref (self->evening.readings);
  g_free (self->hint);
  g_object_unref (self->open);
  G_OBJECT_CLASS (dcb_session_parent_class)->finalize (object);
}

static void
dcb_session_class_init (DcbSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_session_finalize;
  changed_signal = g_signal_new ("changed", DCB_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  ticked_signal = g_signal_new ("ticked", DCB_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("out-of-time", DCB_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  g_signal_new ("refused", DCB_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
dcb_session_init (DcbSession *self)
{
  self->clock.running = -1;
}
