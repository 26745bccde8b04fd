/* Ending a session's game early, and taking that back. */
#include "dcb-session-private.h"

enum
{
  LEAST_TIME_BACK = 15000 /* milliseconds */
};

static guint
people (DcbSession *self)
{
  guint seats = 0;

  for (int seat = 0; seat < self->game->rules->settings.players; seat++)
    seats |= (guint) !dcb_session_is_computer (self, seat, NULL) << seat;
  return seats;
}

gboolean
dcb_session_is_rewound (DcbSession *self)
{
  return self->cursor->parent == NULL && self->cursor->next != NULL;
}

guint
dcb_session_may_resign (DcbSession *self)
{
  gboolean can_end =
      !dcb_game_is_picking (self->game) && self->position.step != DCB_STEP_OVER && !dcb_session_is_rewound (self);

  return can_end ? people (self) : 0;
}

void
dcb_session_go_to (DcbSession *self, DcbNode *node)
{
  dcb_session_move_cursor (self, node);
  dcb_game_apply_ending (self->game, node, &self->position);
}

void
dcb_session_end (DcbSession *self, DcbEnding ending)
{
  dcb_open_game_end_at (self->open, self->cursor);
  self->edition = self->open->edition;
  self->before_action = self->after_action = NULL;
  dcb_game_set_ending (self->game, ending, NULL);
  dcb_session_go_to (self, self->cursor);
}

void
dcb_session_resign (DcbSession *self, int seat)
{
  if ((dcb_session_may_resign (self) >> seat & 1) == 0)
    return;
  dcb_session_end (self, (DcbEnding){ DCB_ENDING_RESIGNATION, seat });
  dcb_session_commit (self);
}

guint
dcb_session_sure_winners (DcbSession *self)
{
  if (dcb_session_may_resign (self) == 0 || self->game->match.kind == DCB_MATCH_PAIRS)
    return 0;
  return dcb_position_sure_winners (&self->position);
}

void
dcb_session_agree_to_end (DcbSession *self)
{
  if (dcb_session_sure_winners (self) == 0)
    return;
  dcb_session_end (self, (DcbEnding){ DCB_ENDING_AGREEMENT });
  dcb_session_commit (self);
}

static gboolean
was_decided_before_this_turn (DcbSession *self)
{
  const DcbNode *node = self->cursor;
  DcbPosition position;

  while (node->parent != NULL && node->seat == self->position.turn)
    node = node->parent;
  dcb_game_position (self->game, node, &position);
  return dcb_position_sure_winners (&position) != 0;
}

gboolean
dcb_session_offers_end (DcbSession *self)
{
  return !self->evening.end_declined && (dcb_session_sure_winners (self) & people (self)) != 0 &&
         was_decided_before_this_turn (self);
}

void
dcb_session_decline_end (DcbSession *self)
{
  self->evening.end_declined = TRUE;
  dcb_session_changed (self);
}

gboolean
dcb_session_ended_early (DcbSession *self)
{
  return self->position.ending != DCB_ENDING_NONE;
}

void
dcb_session_take_back_ending (DcbSession *self)
{
  DcbEnding ending = dcb_game_ending (self->game);
  gint64 *left = &self->game->options.time_left[ending.seat];

  dcb_game_clear_ending (self->game);
  dcb_session_move_cursor (self, self->cursor);
  dcb_session_restore_clocks (self);
  if (ending.kind == DCB_ENDING_TIME && *left < LEAST_TIME_BACK)
    {
      *left = LEAST_TIME_BACK;
      dcb_session_forget_readings (self);
    }
  self->evening.end_declined |= ending.kind == DCB_ENDING_AGREEMENT;
  dcb_session_settle (self);
  dcb_session_commit (self);
}
