/* Moving a session's cursor back and forth. */
#include "dcb-session-private.h"

#include "dcb-queue.h"
#include "dcb-selection.h"

/* A refill is undone with the play or pass that brought it. */
static gboolean
is_decision (DcbSession *self, const DcbNode *node)
{
  return node->move.kind != DCB_MOVE_REFILL && !dcb_session_is_computer (self, node->seat, NULL);
}

static gboolean
is_quiet_pass (DcbSession *self, const DcbNode *node)
{
  DcbPosition before;

  if (node == NULL || node->parent == NULL || node->move.kind != DCB_MOVE_PASS)
    return FALSE;
  dcb_game_position (self->game, node->parent, &before);
  return dcb_session_is_quiet (self, &before);
}

/* The root if there is none. */
static DcbNode *
last_decision (DcbSession *self)
{
  DcbNode *node = self->cursor;

  while (node->parent != NULL && !is_decision (self, node))
    node = node->parent;
  return node;
}

/* The first of the moves that an undo takes back, or NULL. */
static DcbNode *
first_undone (DcbSession *self)
{
  DcbNode *node = last_decision (self);

  if (node->parent == NULL)
    return NULL;
  if (node == self->after_action)
    return dcb_node_seek (node, self->before_action->number + 1);
  return is_quiet_pass (self, node) ? node->parent : node;
}

gboolean
dcb_session_can_undo (DcbSession *self)
{
  return dcb_session_ended_early (self) || first_undone (self) != NULL || dcb_session_count_drafts_to_undo (self) > 0;
}

gboolean
dcb_session_can_redo (DcbSession *self)
{
  return self->cursor->next != NULL;
}

/* At the end of a game, the hands have been turned over. */
static gboolean
hands_were_shown (DcbSession *self)
{
  gboolean any = FALSE;

  for (int seat = 0; seat < self->game->rules->settings.players; seat++)
    any |= self->position.seats[seat].n_hand > 0;
  return any && self->position.step == DCB_STEP_OVER && !self->game->rules->traits.open_hands;
}

int
dcb_session_undo_needs (DcbSession *self)
{
  const DcbNode *first = first_undone (self);
  const DcbRules *rules = self->game->rules;
  gboolean hides = hands_were_shown (self);
  int asker;

  if (dcb_session_ended_early (self))
    asker = dcb_session_first_person (self, dcb_game_ending (self->game).seat);
  else if (first == NULL)
    return -1;
  else
    {
      asker = first->seat;
      for (const DcbNode *node = self->cursor; node != first->parent; node = node->parent)
        hides |= rules->traits.open_hands ? node->move.kind == DCB_MOVE_REFILL && rules->settings.draw
                                          : node->move.kind == DCB_MOVE_REFILL || node->move.backed;
    }
  for (int seat = dcb_rules_next_seat (rules, asker); hides && seat != asker; seat = dcb_rules_next_seat (rules, seat))
    if (!dcb_session_is_computer (self, seat, NULL) && seat != dcb_rules_partner (rules, asker))
      return seat;
  return -1;
}

/* Cards that are taken back are selected again, to be played another way. */
static void
go_back_before (DcbSession *self, const DcbNode *first)
{
  DcbMove taken_back = last_decision (self)->move;
  DcbView view;

  for (const DcbNode *node = self->cursor; node != first->parent; node = node->parent)
    if (node->move.kind == DCB_MOVE_REFILL && !dcb_session_is_computer (self, node->seat, NULL))
      dcb_queue_push_front (&self->game->players[node->seat], node->move.cards[0]);
  dcb_session_move_cursor (self, first->parent);
  dcb_session_view (self, &view);
  taken_back.backed = taken_back.backed && dcb_selection_holds_force (&view);
  if (taken_back.kind == DCB_MOVE_PLAY)
    self->selection = taken_back;
  dcb_session_settle (self);
  dcb_session_commit (self);
}

void
dcb_session_undo (DcbSession *self)
{
  const DcbNode *first = first_undone (self);

  if (dcb_session_ended_early (self))
    dcb_session_take_back_ending (self);
  else if (dcb_session_count_drafts_to_undo (self) > 0)
    dcb_session_undo_draft (self);
  else if (first != NULL)
    go_back_before (self, first);
}

void
dcb_session_redo (DcbSession *self)
{
  const DcbNode *last = self->cursor->next;

  if (last == NULL)
    return;
  if (self->cursor == self->before_action && self->after_action != NULL && dcb_node_depth (self->after_action) == 0)
    last = self->after_action;
  if (is_quiet_pass (self, last->next))
    last = last->next;
  while (last->next != NULL && !is_decision (self, last->next))
    last = last->next;
  while (self->cursor != last)
    if (!dcb_session_make_move (self, &self->cursor->next->move, NULL))
      break;
  dcb_session_restore_clocks (self);
  dcb_session_settle (self);
  dcb_session_commit (self);
}

int
dcb_session_passed_over (DcbSession *self)
{
  const DcbNode *last = last_decision (self);

  return dcb_session_stage (self) != DCB_STAGE_OVER && is_quiet_pass (self, last) ? last->seat : -1;
}

void
dcb_session_reclaim_cards (DcbSession *self)
{
  if (dcb_session_passed_over (self) >= 0)
    go_back_before (self, last_decision (self));
}
