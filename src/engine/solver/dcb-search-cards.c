/* The search with cards. It plays every move through the rules engine, and hands over to the searches without cards
 * as soon as no card can matter. */
#include "dcb-searcher.h"
#include "dcb-verdict.h"

enum
{
  SHARED_LINES = 7,
  MAX_MOVES = DCB_MAX_CARD_MOVES + DCB_SOLVER_MAX_LINES,
  JOIN_CARDS = 1 << DCB_CARD_JOIN_OPPONENT | 1 << DCB_CARD_JOIN_OWN,
  MERIT = 1 << 16, /* the range of a merit */
};

/* A bit for each kind that is on a table, or can still come to one. */
DCB_INLINE guint32
kinds_in_reach (const DcbPosition *position)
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
live_kinds (const DcbSearch *search, const DcbPosition *position, guint64 uncut)
{
  guint32 kinds = search->options.ignore_cards ? 0 : kinds_in_reach (position);
  int forces = 0;

  DCB_FOR_EACH_BIT (card, kinds)
  if ((search->leaves[card] & uncut) == 0 || (card == DCB_CARD_VIRGIN && dcb_position_card_is_spent (position, card)))
    kinds ^= 1U << card;
  if (kinds != 1U << DCB_CARD_FORCE || position->n_stock > 0)
    return kinds;
  for (int seat = 0; seat < 2; seat++)
    {
      const DcbSeatCards *cards = &position->seats[seat];
      int held = cards->hand[DCB_CARD_FORCE];

      for (int i = 0; i < cards->n_table; i++)
        held += cards->table[i] == DCB_CARD_FORCE;
      forces = MAX (forces, held);
    }
  return dcb_forces_compel (position->rules, forces) ? kinds : 0;
}

/* Whether the played set could bind lines after the next one. */
DCB_INLINE gboolean
set_lasts (const DcbPosition *position)
{
  return position->rules->settings.duration == DCB_DURATION_TURN && position->set.play.n_cards > 0 &&
         position->set.verdict == DCB_VERDICT_STANDS;
}

DCB_INLINE guint64
hash_lines (guint64 key, const DcbLines *lines, int words)
{
  for (int i = 0; i < 2 * words; i++)
    key = dcb_hash_add (key, lines->word[i]);
  return key;
}

/* Spent cards are all alike: they only take up room. */
DCB_INLINE guint64
hash_cards (const DcbSearch *search, const DcbSeatCards *cards, guint32 live)
{
  guint64 table = cards->n_table, hand = cards->n_hand;

  for (int i = 0; i < cards->n_table; i++)
    table += live >> cards->table[i] & 1 ? search->card_keys[cards->table[i]] : 0;
  DCB_FOR_EACH_BIT (card, live)
  hand += cards->hand[card] * search->card_keys[card];
  return dcb_hash_add (table * 0x9E3779B97F4A7C15U, hand);
}

/* Everything that the rest of the game depends on, as the seat to move sees it. */
DCB_INLINE guint64
key_of (const DcbSearch *search, const DcbPosition *position, guint32 live)
{
  const DcbSettings *settings = &position->rules->settings;
  int words = position->rules->words;
  gboolean claimed =
      position->claimed && position->step == DCB_STEP_LINE && settings->must_claim == DCB_MUST_CLAIM_STARTED;
  guint64 key =
      64 | position->step | claimed << 2 | position->set.forfeits << 3 | (position->turns == 0) << 4 | (live == 0) << 5;
  guint32 limits = 0;

  for (int i = 0; set_lasts (position) && i < position->set.play.n_cards; i++)
    limits |= 1U << position->set.play.cards[i];
  key = hash_lines (dcb_hash_add (key, (guint64) limits << 32), &position->drawn, words);
  if (position->set.binds)
    key = hash_lines (key, &position->permitted, words);
  if ((live | limits) & JOIN_CARDS)
    key = hash_lines (key, &position->owned[position->turn], words);
  if (live == 0)
    return key;
  key = dcb_hash_add (key, hash_cards (search, &position->seats[position->turn], live));
  key = dcb_hash_add (key, hash_cards (search, &position->seats[!position->turn], live));
  for (int i = 0; i < MIN (position->n_stock, position->lines_left + 1); i++)
    key = dcb_hash_add (key, position->stock[i] + 1);
  return key;
}

/* Claims first, then safe lines, then the smallest gifts. */
DCB_INLINE int
line_promise (const DcbSearcher *searcher, guint64 uncut, DcbLine line)
{
  const DcbStrings *strings = &searcher->search->strings;
  int string = strings->of_line[line];
  int a = dcb_strings_degree (strings, uncut, strings->ends[string][0]);
  int b = dcb_strings_degree (strings, uncut, strings->ends[string][1]);

  return searcher->string_merit[string] + (a == 1 || b == 1 ? 2 * MERIT : a != 2 && b != 2 ? MERIT / 2 : 0);
}

/* Sets that keep the target from an open box or make them give one away, then the pass, then the rest. */
DCB_INLINE int
play_promise (const DcbPosition *position, const DcbMove *play)
{
  int words = position->rules->words, spent = play->n_cards + play->backed;
  DcbLines left, claims, offers;

  if (play->kind == DCB_MOVE_PASS)
    return 100;
  if (dcb_position_judge (position, play, &left) != DCB_VERDICT_STANDS)
    return -spent;
  dcb_position_claims (position, &claims, words);
  if (dcb_lines_any (&claims, words) && !dcb_lines_meet (&left, &claims, words))
    return 400 - spent;
  if (position->rules->settings.surrender == DCB_SURRENDER_FORFEIT && dcb_lines_within (&left, &claims, words))
    return 300 - spent;
  dcb_board_lines_beside (&position->rules->board, &position->drawn, 2, &offers, words);
  return (!dcb_lines_any (&claims, words) && dcb_lines_within (&left, &offers, words) ? 200 : 90) -
         dcb_lines_count (&left, words) - 4 * spent;
}

/* The low byte of a rank is the move's index. */
DCB_INLINE void
rank_moves (const DcbSearcher *searcher, const DcbPosition *position, guint64 uncut, const DcbMove *moves, int count,
            int *ranks)
{
  for (int i = 0; i < count; i++)
    {
      int promise = position->step == DCB_STEP_LINE    ? line_promise (searcher, uncut, moves[i].line)
                    : position->step == DCB_STEP_CARDS ? play_promise (position, &moves[i])
                                                       : searcher->card_merit[moves[i].cards[0]];

      dcb_insert_ranked (ranks, i, promise * 256 + i);
    }
}

/* NOLINTBEGIN(misc-no-recursion): at most three levels for each of 64 lines */

int
dcb_search_move (DcbSearcher *searcher, const DcbPosition *position, guint64 uncut, const DcbMove *move, int goal)
{
  int seat = position->turn, won;
  DcbPosition next;

  dcb_position_copy (&next, position);
  dcb_position_apply (&next, move);
  won = next.score[seat] - position->score[seat] - (next.score[!seat] - position->score[!seat]);
  if (move->kind == DCB_MOVE_LINE)
    uncut ^= (guint64) 1 << searcher->search->strings.of_line[move->line];
  if (next.turn == seat)
    return won + dcb_search_position (searcher, &next, uncut, goal - won);
  return won - dcb_search_position (searcher, &next, uncut, won - goal + 2);
}

DCB_INLINE void
search_moves (DcbSearcher *searcher, DcbSearchNode *node, const DcbPosition *position, guint64 uncut,
              const DcbMove *moves, int count)
{
  int ranks[MAX_MOVES];
  guint64 tags[64];

  rank_moves (searcher, position, uncut, moves, count, ranks);
  for (int first = 0; first < count; first += 64)
    {
      dcb_search_node_queue (node, searcher, MIN (count - first, 64), position->lines_left >= SHARED_LINES);
      for (int i = first; node->shared && i < MIN (count, first + 64); i++)
        tags[i - first] = node->key + (ranks[i] & 255);
      for (int i; (i = dcb_search_node_next (node, searcher, tags)) >= 0;)
        {
          const DcbMove *move = &moves[ranks[first + i] & 255];
          int value = dcb_search_move (searcher, position, uncut, move, node->goal);

          node->best = MAX (node->best, value);
          if (move->kind == DCB_MOVE_LINE)
            dcb_merit_update (&searcher->string_merit[searcher->search->strings.of_line[move->line]],
                              value >= node->goal);
          else if (move->kind == DCB_MOVE_REFILL)
            dcb_merit_update (&searcher->card_merit[move->cards[0]], value >= node->goal);
        }
    }
}

DCB_HOT static int
search_position (DcbSearcher *searcher, const DcbPosition *position, guint64 uncut, int goal)
{
  const DcbSettings *settings = &position->rules->settings;
  int boxes = dcb_position_boxes_left (position), count;
  DcbMove moves[MAX_MOVES];
  guint32 live;
  DcbSearchNode node;

  if (goal <= -boxes || goal > boxes)
    return goal > boxes ? boxes : -boxes;
  live = live_kinds (searcher->search, position, uncut);
  if (live == 0 && position->step == DCB_STEP_LINE && !position->set.binds && !set_lasts (position))
    {
      if (!settings->sacrifice && settings->must_claim == DCB_MUST_CLAIM_STARTED)
        return dcb_search_claims (searcher, uncut, boxes, position->claimed, goal);
      return dcb_search_shapes (searcher, uncut, settings->sacrifice, goal);
    }
  if (!dcb_search_node_open (&node, searcher, key_of (searcher->search, position, live), boxes, goal))
    return node.best;
  count = dcb_position_list_moves (position, moves);
  search_moves (searcher, &node, position, uncut, moves, live == 0 && position->step != DCB_STEP_LINE ? 1 : count);
  return dcb_search_node_close (&node, searcher);
}

int
dcb_search_position (DcbSearcher *searcher, const DcbPosition *position, guint64 uncut, int goal)
{
  return search_position (searcher, position, uncut, goal);
}

/* NOLINTEND(misc-no-recursion) */

void
dcb_search_prepare (DcbSearch *search, const DcbPosition *position)
{
  dcb_strings_init (&search->strings, position);
  for (int card = 0; card < position->rules->n_kinds; card++)
    {
      search->card_keys[card] = dcb_hash_add (0xD1B54A32D192ED03U, ~(guint64) card);
      search->leaves[card] = 0;
      DCB_FOR_EACH_BIT (string, search->strings.all)
      search->leaves[card] |= (guint64) dcb_lines_has (&position->rules->region[card], search->strings.line[string])
                              << string;
    }
}
