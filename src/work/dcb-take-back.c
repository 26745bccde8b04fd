/* Moving a match's cursor back and forth. */
#include "dcb-match-private.h"

#include "dcb-queue.h"

/* A refill is undone with the play or pass that brought it. */
static gboolean
is_decision (const DcbMatch *match, const DcbNode *node)
{
  return node->move.kind != DCB_MOVE_REFILL && !dcb_match_is_computer (match, node->seat, NULL);
}

static gboolean
is_quiet_pass (const DcbMatch *match, const DcbNode *node)
{
  DcbPosition before;

  if (node == NULL || node->parent == NULL || node->move.kind != DCB_MOVE_PASS)
    return FALSE;
  dcb_game_position (match->game, node->parent, &before);
  return dcb_match_is_quiet (match, &before);
}

/* The first of the moves that an undo takes back, or NULL. */
static DcbNode *
first_undone (const DcbMatch *match)
{
  DcbNode *node = match->cursor;

  while (node->parent != NULL && !is_decision (match, node))
    node = node->parent;
  if (node->parent == NULL)
    return NULL;
  if (node == match->after_claim)
    return dcb_node_seek (node, match->before_claim->number + 1);
  return is_quiet_pass (match, node->parent) ? node->parent : node;
}

gboolean
dcb_match_can_undo (const DcbMatch *match)
{
  return first_undone (match) != NULL;
}

gboolean
dcb_match_can_redo (const DcbMatch *match)
{
  return match->cursor->next != NULL;
}

int
dcb_match_undo_needs (const DcbMatch *match)
{
  const DcbNode *first = first_undone (match);
  gboolean hides = FALSE;
  int seat;

  if (first == NULL)
    return -1;
  for (const DcbNode *node = match->cursor; node != first->parent; node = node->parent)
    hides |= node->move.kind == DCB_MOVE_REFILL || node->move.backed;
  seat = first->seat;
  while (hides && (seat = dcb_rules_next_seat (match->game->rules, seat)) != first->seat)
    if (!dcb_match_is_computer (match, seat, NULL) && seat != dcb_rules_partner (match->game->rules, first->seat))
      return seat;
  return -1;
}

void
dcb_match_undo (DcbMatch *match)
{
  const DcbNode *first = first_undone (match);

  if (first == NULL)
    return;
  for (const DcbNode *node = match->cursor; node != first->parent; node = node->parent)
    if (node->move.kind == DCB_MOVE_REFILL && !dcb_match_is_computer (match, node->seat, NULL))
      dcb_queue_push_front (&match->game->players[node->seat], node->move.cards[0]);
  dcb_match_move_cursor (match, first->parent);
}

void
dcb_match_redo (DcbMatch *match)
{
  const DcbNode *last = match->cursor->next;

  if (last == NULL)
    return;
  if (last->next != NULL && is_quiet_pass (match, last))
    last = last->next;
  else if (match->cursor == match->before_claim && match->after_claim != NULL &&
           dcb_node_depth (match->after_claim) == 0)
    last = match->after_claim;
  while (last->next != NULL && !is_decision (match, last->next))
    last = last->next;
  while (match->cursor != last)
    if (!dcb_match_make_move (match, &match->cursor->next->move, NULL))
      break;
  dcb_match_settle (match);
}

int
dcb_match_passed_over (const DcbMatch *match)
{
  return is_quiet_pass (match, match->cursor->parent) ? match->cursor->parent->seat : -1;
}

void
dcb_match_reclaim_cards (DcbMatch *match)
{
  if (dcb_match_passed_over (match) < 0)
    return;
  dcb_match_move_cursor (match, match->cursor->parent->parent);
  match->held = TRUE;
}
