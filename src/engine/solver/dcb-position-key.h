/* What of a position can still matter, and the key that follows from it. */
#pragma once

#include "dcb-searcher.h"
#include "dcb-verdict.h"

/* A bit for each kind that is on a table, or can still come to one. */
DCB_INLINE guint32
dcb_kinds_in_reach (const DcbPosition *position)
{
  guint32 kinds = 0;
  gboolean refills = FALSE;

  for (int seat = 0; seat < 2; seat++)
    {
      const DcbSeatCards *cards = &position->seats[seat];

      for (int i = 0; i < cards->n_table; i++)
        kinds |= 1U << cards->table[i];
      if (cards->n_hand == 0)
        continue;
      refills = TRUE;
      for (int card = 0; card < position->rules->n_kinds; card++)
        kinds |= (guint32) (cards->hand[card] > 0) << card;
    }
  for (int i = 0; refills && i < MIN (position->n_stock, position->lines_left + 1); i++)
    kinds |= 1U << position->stock[i];
  return kinds;
}

/* Those of the kinds that could still be part of a set that stands. */
DCB_INLINE guint32
dcb_live_kinds (const DcbSearch *search, const DcbPosition *position, guint64 uncut)
{
  guint32 kinds = search->options.ignore_cards ? 0 : dcb_kinds_in_reach (position);
  int forces = 0;

  DCB_FOR_EACH_BIT (card, kinds)
    if ((search->leaves[card] & uncut) == 0 ||
        (dcb_kinds_have (position->rules->traits.changing, card) && dcb_position_card_is_spent (position, card)))
      kinds ^= 1U << card;
  if (kinds != 1U << DCB_CARD_FORCE || position->n_stock > 0)
    return kinds;
  for (int seat = 0; seat < 2; seat++)
    {
      const DcbSeatCards *cards = &position->seats[seat];
      int held = cards->hand[DCB_CARD_FORCE] + dcb_count_forces (cards->table, cards->n_table);

      forces = MAX (forces, held);
    }
  return dcb_forces_compel (position->rules, forces) ? kinds : 0;
}

/* Whether the played set could bind lines after the next one. */
DCB_INLINE gboolean
dcb_set_lasts (const DcbPosition *position)
{
  return position->rules->settings.duration == DCB_DURATION_TURN && position->set.play.n_cards > 0 &&
         position->set.verdict == DCB_VERDICT_STANDS;
}

/* Whether the game could end by its race. `stake` is dcb_position_stake(). */
DCB_INLINE gboolean
dcb_race_matters (const DcbPosition *position, int stake)
{
  int race = position->rules->settings.race;

  return race > 0 && MAX (position->score[0], position->score[1]) + stake >= race;
}

DCB_INLINE guint64
dcb_hash_lines (guint64 key, const DcbLines *lines, int words)
{
  for (int i = 0; i < 2 * words; i++)
    key = dcb_hash_add (key, lines->word[i]);
  return key;
}

/* Spent cards are all alike: they only take up room. */
DCB_INLINE guint64
dcb_hash_cards (const DcbSearch *search, const DcbSeatCards *cards, guint32 live)
{
  guint64 table = cards->n_table, hand = cards->n_hand;

  for (int i = 0; i < cards->n_table; i++)
    table += live >> cards->table[i] & 1 ? search->card_keys[cards->table[i]] : 0;
  DCB_FOR_EACH_BIT (card, live)
    hand += cards->hand[card] * search->card_keys[card];
  return dcb_hash_add (table * 0x9E3779B97F4A7C15U, hand);
}

/* What those kinds of card read, besides the drawn lines. */
DCB_INLINE guint64
dcb_hash_reads (guint64 key, const DcbPosition *position, DcbKinds kinds)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);
  DcbReads reads = DCB_READS_BOARD_ALONE;
  DcbLines ownerless;

  DCB_FOR_EACH_BIT (card, kinds & rules->traits.changing)
    reads |= rules->cards[card].reads;
  if (reads & DCB_READS_LINE_OWNERS)
    {
      key = dcb_hash_lines (key, &position->owned[position->turn], words);
      /* One table serves games from different starting positions. */
      dcb_lines_minus (&ownerless, &position->drawn, &rules->board.starting, words);
      for (int seat = 0; seat < 2; seat++)
        dcb_lines_minus (&ownerless, &ownerless, &position->owned[seat], words);
      if (dcb_lines_any (&ownerless, words))
        key = dcb_hash_lines (key, &ownerless, words);
    }
  for (int i = 0; reads & DCB_READS_BOX_OWNERS && i < words; i++)
    key = dcb_hash_add (key, position->won[position->turn].word[i]);
  /* At any other step, a new line comes before a card is judged. */
  if (reads & DCB_READS_LAST_LINE && position->step == DCB_STEP_CARDS)
    key = dcb_hash_add (key, position->last_line + 1);
  return key;
}

/* The boxes left under a cap, an owed line, shields, and the scores of a race; 0 if there is none of them. */
DCB_INLINE guint64
dcb_turn_state (const DcbPosition *position, DcbKinds live, int stake)
{
  int seat = position->turn, cap = dcb_position_cap (position);
  guint64 room = cap > 0 && position->step == DCB_STEP_LINE ? cap - position->claimed : cap;
  guint64 shields = live != 0 ? (position->shielded >> seat & 1) | (position->shielded >> !seat & 1) << 1 : 0;
  guint64 state = room | position->set.owes_line << 8 | shields << 9;

  if (dcb_race_matters (position, stake))
    state |=
        1 << 11 | (guint64) (guint16) position->score[seat] << 16 | (guint64) (guint16) position->score[!seat] << 32;
  return state;
}

/* Everything that the rest of the game depends on, as the seat to move sees it. */
DCB_INLINE guint64
dcb_position_key (const DcbSearch *search, const DcbPosition *position, guint32 live, int stake)
{
  const DcbSettings *settings = &position->rules->settings;
  int words = position->rules->words;
  gboolean claimed =
      position->claimed && position->step == DCB_STEP_LINE && settings->must_claim == DCB_MUST_CLAIM_STARTED;
  guint64 key =
      64 | position->step | claimed << 2 | position->set.forfeits << 3 | (position->turns == 0) << 4 | (live == 0) << 5;
  guint64 state = position->rules->traits.plain_play ? 0 : dcb_turn_state (position, live, stake);
  guint32 limits = 0;

  for (int i = 0; dcb_set_lasts (position) && i < position->set.play.n_cards; i++)
    limits |= 1U << position->set.play.cards[i];
  key = dcb_hash_lines (dcb_hash_add (key, (guint64) limits << 32), &position->drawn, words);
  if (position->set.binds)
    key = dcb_hash_lines (key, &position->permitted, words);
  if (state != 0)
    key = dcb_hash_add (key, state);
  key = dcb_hash_reads (key, position, live | limits);
  if (live == 0)
    return key;
  key = dcb_hash_add (key, dcb_hash_cards (search, &position->seats[position->turn], live));
  key = dcb_hash_add (key, dcb_hash_cards (search, &position->seats[!position->turn], live));
  for (int i = 0; i < MIN (position->n_stock, position->lines_left + 1); i++)
    key = dcb_hash_add (key, position->stock[i] + 1);
  return key;
}
