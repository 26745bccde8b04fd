/* A session's clocks: whom they charge, increments, time given back, and the pause. */
#include "dcb-session-private.h"

typedef struct
{
  gint64 time_left[DCB_MAX_PLAYERS];
} Reading;

static int
charged_seat (DcbSession *self)
{
  gboolean stands = self->screens == 0 || self->errand != DCB_ERRAND_NONE || self->evening.holds > 0 ||
                    self->evening.paused || dcb_game_is_picking (self->game) || dcb_session_is_rewound (self);

  return stands ? -1 : dcb_session_actor (self);
}

static int
find_loser (DcbSession *self)
{
  const DcbGameOptions *options = &self->game->options;

  if (!options->loses_on_time || self->position.step == DCB_STEP_OVER || dcb_game_is_picking (self->game))
    return -1;
  for (int seat = 0; seat < self->game->rules->settings.players; seat++)
    if (options->time_left[seat] < 0)
      return seat;
  return -1;
}

void
dcb_session_charge_time (DcbSession *self, gint64 now)
{
  DcbGameOptions *options = &self->game->options;
  int late = dcb_clock_run (&self->clock, options, charged_seat (self), now);

  if (late >= 0 && !options->loses_on_time)
    g_signal_emit_by_name (self, "out-of-time", late);
}

gboolean
dcb_session_end_on_time (DcbSession *self)
{
  int loser = find_loser (self);

  if (loser < 0)
    return FALSE;
  self->game->options.time_left[loser] = 0;
  self->clock.running = -1;
  dcb_session_end (self, (DcbEnding){ DCB_ENDING_TIME, loser });
  return TRUE;
}

static void
take_reading (DcbSession *self)
{
  g_array_append_vals (self->evening.readings, self->game->options.time_left, 1);
}

void
dcb_session_forget_readings (DcbSession *self)
{
  if (self->evening.readings == NULL)
    self->evening.readings = g_array_new (FALSE, FALSE, sizeof (Reading));
  g_array_set_size (self->evening.readings, 0);
  self->evening.first_reading = self->evening.settled = self->cursor->number;
  take_reading (self);
}

static Reading *
reading_at (DcbSession *self, int number)
{
  int index = number - self->evening.first_reading;

  return index >= 0 && index < (int) self->evening.readings->len
             ? &g_array_index (self->evening.readings, Reading, index)
             : NULL;
}

void
dcb_session_restore_clocks (DcbSession *self)
{
  const Reading *reading = reading_at (self, MAX (self->cursor->number, self->evening.first_reading));

  if (reading != NULL && self->game->options.timed)
    memcpy (self->game->options.time_left, reading, sizeof *reading);
  self->evening.settled = self->cursor->number;
  if (reading_at (self, self->cursor->number) == NULL)
    dcb_session_forget_readings (self);
}

/* A move's reading has the increment of the turn that it ends. */
static void
advance_clocks (DcbSession *self, int from)
{
  const DcbNode *node = dcb_node_seek (self->cursor, from);
  DcbPosition position;

  g_array_set_size (self->evening.readings, from - self->evening.first_reading + 1);
  self->evening.settled = self->cursor->number;
  dcb_game_position (self->game, node, &position);
  while (node != self->cursor)
    {
      int seat = position.turn;

      node = dcb_node_seek (self->cursor, node->number + 1);
      dcb_position_apply (&position, &node->move);
      if (position.turn != seat)
        dcb_clock_add_increment (&self->game->options, seat);
      take_reading (self);
    }
}

void
dcb_session_settle_clocks (DcbSession *self)
{
  int settled = self->evening.settled;

  if (!self->game->options.timed || self->cursor->number == settled)
    return;
  if (self->cursor->number > settled)
    {
      advance_clocks (self, settled);
      return;
    }
  /* So that a redo comes back to the clocks as they were left. */
  if (reading_at (self, settled + 1) == NULL)
    memcpy (reading_at (self, settled), self->game->options.time_left, sizeof (Reading));
  dcb_session_restore_clocks (self);
}

gboolean
dcb_session_can_pause (DcbSession *self)
{
  for (int seat = 0; seat < self->game->rules->settings.players; seat++)
    if (!dcb_session_is_computer (self, seat, NULL))
      return FALSE;
  return self->position.step != DCB_STEP_OVER;
}

gboolean
dcb_session_is_paused (DcbSession *self)
{
  return self->evening.paused;
}

void
dcb_session_set_paused (DcbSession *self, gboolean paused)
{
  self->evening.paused = paused && dcb_session_can_pause (self);
  dcb_session_changed (self);
}

void
dcb_session_hold_clocks (DcbSession *self)
{
  self->evening.holds++;
  dcb_session_run_clock (self, g_get_monotonic_time ());
}

void
dcb_session_release_clocks (DcbSession *self)
{
  self->evening.holds--;
  dcb_session_run_clock (self, g_get_monotonic_time ());
}
