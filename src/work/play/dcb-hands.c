/* The private side of a session: the curtain, picks and refills. */
#include "dcb-session-private.h"

#include "dcb-moves.h"
#include "dcb-queue.h"

G_STATIC_ASSERT ((int) DCB_MAX_DEAL <= (int) DCB_MAX_KINDS && DCB_MAX_DEAL <= 32);

void
dcb_session_begin_errand (DcbSession *self, DcbErrand errand, int seat)
{
  self->errand = errand;
  self->errand_seat = seat;
  dcb_gate_drop (self->gate);
}

static gboolean
shows_hand (DcbSession *self, DcbScreen screen)
{
  return self->errand != DCB_ERRAND_NONE && dcb_gate_shows_hand (self->gate, self->errand_seat, screen);
}

gboolean
dcb_session_has_hand_open (DcbSession *self, DcbErrand errand)
{
  return self->errand == errand && shows_hand (self, NULL);
}

static int
list_deal (DcbSession *self, int seat, DcbCard *cards)
{
  int count = dcb_setup_count_dealt (&self->game->setup, self->game->rules, seat);

  memcpy (cards, self->game->setup.deal[seat], count);
  dcb_cards_sort (cards, count);
  return count;
}

static int
list_picked (DcbSession *self, int seat, DcbCard picked[DCB_MAX_DEAL])
{
  DcbCard deal[DCB_MAX_DEAL];
  int size = list_deal (self, seat, deal);
  int count = 0;

  for (int i = 0; i < size; i++)
    if (self->picked >> i & 1)
      picked[count++] = deal[i];
  return count;
}

/* Makes each person's queue list their hand. */
static void
follow_hands (DcbSession *self)
{
  DcbGame *game = self->game;

  for (int seat = 0; seat < game->rules->settings.players && dcb_rules_have_cards (game->rules); seat++)
    {
      guint8 hand[DCB_MAX_KINDS + 1];
      DcbCard picked[DCB_MAX_DEAL];

      if (dcb_session_is_computer (self, seat, NULL))
        continue;
      if (dcb_game_is_picking (game))
        dcb_setup_count_hand (&game->setup, game->rules, seat, hand);
      else
        memcpy (hand, self->position.seats[seat].hand, sizeof hand);
      if (seat == dcb_setup_next_picker (&game->setup, game->rules))
        for (int i = list_picked (self, seat, picked); i > 0; i--)
          hand[picked[i - 1]]--;
      dcb_queue_follow_hand (&game->players[seat], hand, &self->random);
    }
}

static void
pick (DcbSession *self, int seat, const DcbCard *cards)
{
  dcb_setup_pick (&self->game->setup, self->game->rules, seat, cards);
  self->picked = 0;
  dcb_session_move_cursor (self, self->game->root);
  follow_hands (self);
}

static gboolean
refills_from_queue (DcbSession *self, int seat)
{
  return !(self->game->options.choosing_refills >> seat & 1) && self->game->players[seat].n_queue > 0 &&
         self->position.seats[seat].hand[DCB_CARD_UNKNOWN] == 0;
}

void
dcb_session_settle (DcbSession *self)
{
  DcbGame *game = self->game;
  DcbLevel level;
  int seat;

  if (!dcb_session_settle_draft (self))
    return;
  follow_hands (self);
  while ((seat = dcb_setup_next_picker (&game->setup, game->rules)) >= 0)
    {
      DcbCard table[DCB_MAX_TABLE];

      if (!dcb_session_is_computer (self, seat, &level))
        {
          dcb_session_begin_errand (self, DCB_ERRAND_PICK, seat);
          return;
        }
      dcb_player_pick (level, game->rules, game->setup.deal[seat], dcb_random_next (&self->random), table);
      pick (self, seat, table);
    }
  seat = dcb_position_chooser (&self->position);
  if (self->position.step == DCB_STEP_REFILL && !dcb_session_is_computer (self, seat, NULL))
    {
      DcbMove refill = dcb_move_refill (game->players[seat].queue[0]);

      if (!refills_from_queue (self, seat) || !dcb_session_make_move (self, &refill, NULL))
        dcb_session_begin_errand (self, DCB_ERRAND_REFILL, seat);
      else
        follow_hands (self);
    }
}

gboolean
dcb_session_may_look (DcbSession *self, int seat)
{
  const DcbRules *rules = self->game->rules;

  return seat >= 0 && seat < rules->settings.players && self->game->setup.n_pool == 0 &&
         (rules->traits.open_hands || !dcb_session_is_computer (self, seat, NULL));
}

void
dcb_session_ask_to_look (DcbSession *self, int seat)
{
  if (self->errand == DCB_ERRAND_NONE && dcb_session_may_look (self, seat))
    dcb_session_begin_errand (self, DCB_ERRAND_LOOK, seat);
  dcb_session_changed (self);
}

void
dcb_session_ask_to_back (DcbSession *self)
{
  if (self->selection.n_cards > 0)
    dcb_session_begin_errand (self, DCB_ERRAND_BACK, self->position.turn);
  dcb_session_changed (self);
}

void
dcb_session_open_hand (DcbSession *self, DcbScreen screen)
{
  if (self->errand != DCB_ERRAND_NONE)
    dcb_gate_lift (self->gate, self->errand_seat, screen);
  dcb_session_changed (self);
}

void
dcb_session_end_errand (DcbSession *self)
{
  gboolean needed = self->errand == DCB_ERRAND_PICK || self->errand == DCB_ERRAND_REFILL;

  dcb_session_begin_errand (self, needed ? self->errand : DCB_ERRAND_NONE, self->errand_seat);
}

void
dcb_session_close_hand (DcbSession *self)
{
  dcb_session_end_errand (self);
  dcb_session_changed (self);
}

void
dcb_session_look_away (DcbSession *self, DcbScreen screen)
{
  if (dcb_gate_has_curtain (self->gate) && shows_hand (self, screen))
    dcb_session_close_hand (self);
}

void
dcb_session_hand (DcbSession *self, DcbScreen screen, DcbHand *hand)
{
  int seat = self->errand_seat;
  const DcbGamePlayer *player = &self->game->players[seat];

  *hand = (DcbHand){ self->errand, seat, shows_hand (self, screen) };
  if (!hand->open)
    return;
  hand->is_computers = player->computer != NULL;
  hand->n_queue = hand->is_computers ? 0 : player->n_queue;
  memcpy (hand->queue, player->queue, hand->n_queue);
  hand->picked = self->picked;
  hand->can_back = dcb_position_may_hold (&self->position, seat, DCB_CARD_FORCE);
  hand->chooses_refills = self->game->options.choosing_refills >> seat & 1;
  if (self->errand == DCB_ERRAND_PICK)
    hand->n_cards = list_deal (self, seat, hand->cards);
  else if (self->errand != DCB_ERRAND_REFILL || self->position.seats[seat].hand[DCB_CARD_UNKNOWN] == 0)
    hand->n_cards = dcb_position_list_hand (&self->position, seat, hand->cards);
  else
    for (int card = 0; card < self->game->rules->n_kinds; card++)
      if (dcb_position_may_hold (&self->position, seat, card))
        hand->cards[hand->n_cards++] = card;
}

void
dcb_session_toggle_pick (DcbSession *self, int index)
{
  guint32 picked = self->picked ^ 1U << index;

  if (!dcb_session_has_hand_open (self, DCB_ERRAND_PICK))
    return;
  if (__builtin_popcount (picked) <= self->game->rules->settings.table)
    self->picked = picked;
  follow_hands (self);
  dcb_session_commit (self);
}

void
dcb_session_suggest_pick (DcbSession *self)
{
  const DcbRules *rules = self->game->rules;
  DcbCard deal[DCB_MAX_DEAL], table[DCB_MAX_TABLE];
  int size = list_deal (self, self->errand_seat, deal);

  if (!dcb_session_has_hand_open (self, DCB_ERRAND_PICK))
    return;
  dcb_player_pick (DCB_LEVEL_HARD, rules, deal, dcb_random_next (&self->random), table);
  self->picked = 0;
  for (int i = 0; i < rules->settings.table; i++)
    for (int at = 0; at < size; at++)
      if (deal[at] == table[i] && !(self->picked >> at & 1))
        {
          self->picked |= 1U << at;
          break;
        }
  follow_hands (self);
  dcb_session_commit (self);
}

gboolean
dcb_session_confirm_pick (DcbSession *self)
{
  DcbCard picked[DCB_MAX_DEAL];

  if (!dcb_session_has_hand_open (self, DCB_ERRAND_PICK) ||
      list_picked (self, self->errand_seat, picked) != self->game->rules->settings.table)
    return FALSE;
  pick (self, self->errand_seat, picked);
  dcb_session_settle (self);
  dcb_session_commit (self);
  return TRUE;
}

void
dcb_session_bring_forward (DcbSession *self, int queue_index)
{
  DcbGamePlayer *player = &self->game->players[self->errand_seat];

  if (!shows_hand (self, NULL) || queue_index >= player->n_queue)
    return;
  dcb_queue_bring_forward (player, queue_index);
  dcb_session_commit (self);
}

void
dcb_session_choose_refills (DcbSession *self, gboolean chooses)
{
  guint *choosing = &self->game->options.choosing_refills;

  if (!shows_hand (self, NULL) || (*choosing >> self->errand_seat & 1) == !!chooses)
    return;
  *choosing ^= 1U << self->errand_seat;
  dcb_session_commit (self);
}
