/* The private side of a match: the curtain, picks and refills. */
#include "dcb-match-private.h"

#include "dcb-moves.h"
#include "dcb-queue.h"

G_STATIC_ASSERT ((int) DCB_MAX_DEAL <= (int) DCB_MAX_KINDS && DCB_MAX_DEAL <= 32);

void
dcb_match_begin_errand (DcbMatch *match, DcbErrand errand, int seat)
{
  match->errand = errand;
  match->errand_seat = seat;
  match->hand_open = errand != DCB_ERRAND_NONE && !dcb_match_has_curtain (match);
}

static int
list_deal (const DcbMatch *match, int seat, DcbCard *cards)
{
  int count = match->game->rules->settings.deal;

  memcpy (cards, match->game->setup.deal[seat], count);
  dcb_cards_sort (cards, count);
  return count;
}

static int
list_picked (const DcbMatch *match, int seat, DcbCard picked[DCB_MAX_DEAL])
{
  DcbCard deal[DCB_MAX_DEAL];
  int size = list_deal (match, seat, deal);
  int count = 0;

  for (int i = 0; i < size; i++)
    if (match->picked >> i & 1)
      picked[count++] = deal[i];
  return count;
}

void
dcb_match_follow_hands (DcbMatch *match)
{
  DcbGame *game = match->game;

  for (int seat = 0; seat < game->rules->settings.players && dcb_rules_have_cards (game->rules); seat++)
    {
      guint8 hand[DCB_MAX_KINDS + 1];
      DcbCard picked[DCB_MAX_DEAL];

      if (dcb_match_is_computer (match, seat, NULL))
        continue;
      if (dcb_game_is_picking (game))
        dcb_setup_count_hand (&game->setup, game->rules, seat, hand);
      else
        memcpy (hand, match->position.seats[seat].hand, sizeof hand);
      if (seat == dcb_setup_next_picker (&game->setup, game->rules))
        for (int i = list_picked (match, seat, picked); i > 0; i--)
          hand[picked[i - 1]]--;
      dcb_queue_follow_hand (&game->players[seat], hand, &match->random);
    }
}

static void
pick (DcbMatch *match, int seat, const DcbCard *cards)
{
  dcb_setup_pick (&match->game->setup, match->game->rules, seat, cards);
  match->picked = 0;
  dcb_match_move_cursor (match, match->game->root);
}

static gboolean
refills_from_queue (const DcbMatch *match, int seat)
{
  return !(match->choosing_refills >> seat & 1) && match->game->players[seat].n_queue > 0 &&
         match->position.seats[seat].hand[DCB_CARD_UNKNOWN] == 0;
}

void
dcb_match_settle (DcbMatch *match)
{
  DcbGame *game = match->game;
  DcbLevel level;
  int seat;

  while ((seat = dcb_setup_next_picker (&game->setup, game->rules)) >= 0)
    {
      DcbCard table[DCB_MAX_TABLE];

      if (!dcb_match_is_computer (match, seat, &level))
        {
          dcb_match_begin_errand (match, DCB_ERRAND_PICK, seat);
          return;
        }
      dcb_player_pick (level, game->rules, game->setup.deal[seat], dcb_random_next (&match->random), table);
      pick (match, seat, table);
    }
  seat = dcb_position_chooser (&match->position);
  if (match->position.step == DCB_STEP_REFILL && !dcb_match_is_computer (match, seat, NULL))
    {
      DcbMove refill = dcb_move_refill (game->players[seat].queue[0]);

      if (!refills_from_queue (match, seat) || !dcb_match_make_move (match, &refill, NULL))
        dcb_match_begin_errand (match, DCB_ERRAND_REFILL, seat);
    }
}

void
dcb_match_ask_to_look (DcbMatch *match, int seat)
{
  if (match->errand == DCB_ERRAND_NONE && !dcb_match_is_computer (match, seat, NULL))
    dcb_match_begin_errand (match, DCB_ERRAND_LOOK, seat);
}

void
dcb_match_ask_to_back (DcbMatch *match)
{
  if (match->selection.n_cards > 0)
    dcb_match_begin_errand (match, DCB_ERRAND_BACK, match->position.turn);
}

void
dcb_match_open_hand (DcbMatch *match)
{
  match->hand_open = match->errand != DCB_ERRAND_NONE;
}

void
dcb_match_close_hand (DcbMatch *match)
{
  gboolean needed = match->errand == DCB_ERRAND_PICK || match->errand == DCB_ERRAND_REFILL;

  dcb_match_begin_errand (match, needed ? match->errand : DCB_ERRAND_NONE, match->errand_seat);
}

void
dcb_match_hand (const DcbMatch *match, DcbHand *hand)
{
  int seat = match->errand_seat;
  const DcbGamePlayer *player = &match->game->players[seat];

  *hand = (DcbHand){ match->errand, seat, match->hand_open };
  if (!hand->open)
    return;
  hand->n_queue = player->n_queue;
  memcpy (hand->queue, player->queue, player->n_queue);
  hand->picked = match->picked;
  hand->can_back = dcb_position_may_hold (&match->position, seat, DCB_CARD_FORCE);
  hand->chooses_refills = match->choosing_refills >> seat & 1;
  if (match->errand == DCB_ERRAND_PICK)
    hand->n_cards = list_deal (match, seat, hand->cards);
  else if (match->errand != DCB_ERRAND_REFILL || match->position.seats[seat].hand[DCB_CARD_UNKNOWN] == 0)
    hand->n_cards = dcb_position_list_hand (&match->position, seat, hand->cards);
  else
    for (int card = 0; card < match->game->rules->n_kinds; card++)
      if (dcb_position_may_hold (&match->position, seat, card))
        hand->cards[hand->n_cards++] = card;
}

static gboolean
is_picking (const DcbMatch *match)
{
  return match->errand == DCB_ERRAND_PICK && match->hand_open;
}

void
dcb_match_toggle_pick (DcbMatch *match, int index)
{
  guint32 picked = match->picked ^ 1U << index;

  if (!is_picking (match) || __builtin_popcount (picked) > match->game->rules->settings.table)
    return;
  match->picked = picked;
  dcb_match_follow_hands (match);
}

void
dcb_match_suggest_pick (DcbMatch *match)
{
  const DcbRules *rules = match->game->rules;
  DcbCard deal[DCB_MAX_DEAL], table[DCB_MAX_TABLE];
  int size = list_deal (match, match->errand_seat, deal);

  if (!is_picking (match))
    return;
  dcb_player_pick (DCB_LEVEL_HARD, rules, deal, dcb_random_next (&match->random), table);
  match->picked = 0;
  for (int i = 0; i < rules->settings.table; i++)
    for (int at = 0; at < size; at++)
      if (deal[at] == table[i] && !(match->picked >> at & 1))
        {
          match->picked |= 1U << at;
          break;
        }
  dcb_match_follow_hands (match);
}

gboolean
dcb_match_confirm_pick (DcbMatch *match)
{
  DcbCard picked[DCB_MAX_DEAL];

  if (!is_picking (match) || list_picked (match, match->errand_seat, picked) != match->game->rules->settings.table)
    return FALSE;
  pick (match, match->errand_seat, picked);
  dcb_match_settle (match);
  return TRUE;
}

void
dcb_match_bring_forward (DcbMatch *match, int queue_index)
{
  DcbGamePlayer *player = &match->game->players[match->errand_seat];

  if (match->hand_open && queue_index < player->n_queue)
    dcb_queue_bring_forward (player, queue_index);
}

void
dcb_match_choose_refills (DcbMatch *match, gboolean chooses)
{
  guint seat_bit = 1U << match->errand_seat;

  if (match->hand_open)
    match->choosing_refills = (match->choosing_refills & ~seat_bit) | (chooses ? seat_bit : 0);
}

guint
dcb_match_choosing_refills (const DcbMatch *match)
{
  return match->choosing_refills;
}
