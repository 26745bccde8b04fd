/* The search for any rules. It plays every move through the rules engine, and hands over to the searches without cards
 * as soon as no card can matter and what is left is the plain game. */
#include "dcb-position-key.h"

enum
{
  SHARED_LINES = 7,
  MAX_MOVES = DCB_MAX_CARD_MOVES + DCB_SOLVER_MAX_LINES,
  MERIT = 1 << 16, /* the range of a merit */
  PAGE = DCB_ENTRY_BOUND,
};

/* Claims first, then safe lines, then the smallest gifts. Where boxes can harm, only past success tells. */
DCB_INLINE int
line_promise (const DcbSearcher *searcher, const DcbRules *rules, guint64 uncut, DcbLine line)
{
  const DcbStrings *strings = &searcher->search->strings;
  int string = strings->of_line[line];
  int a = dcb_strings_degree (strings, uncut, strings->ends[string][0]);
  int b = dcb_strings_degree (strings, uncut, strings->ends[string][1]);

  if (!rules->traits.all_welcome)
    return searcher->string_merit[string];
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
      int promise = position->step == DCB_STEP_LINE    ? line_promise (searcher, position->rules, uncut, moves[i].line)
                    : position->step == DCB_STEP_CARDS ? play_promise (position, &moves[i])
                                                       : searcher->card_merit[moves[i].cards[0]];

      dcb_insert_ranked (ranks, i, promise * 256 + i);
    }
}

/* With no card left to matter, passing is as good as any play, and lines that do the same are tried once. */
DCB_INLINE int
list_moves (const DcbSearch *search, const DcbPosition *position, guint64 uncut, gboolean cardless, DcbMove *moves)
{
  int count = dcb_position_list_moves (position, moves), kept = 0;
  guint64 distinct;

  if (cardless && position->step != DCB_STEP_LINE)
    return 1;
  if (!cardless || position->set.binds || dcb_set_lasts (position))
    return count;
  distinct = dcb_strings_without_twins (&search->strings, uncut);
  for (int i = 0; i < count; i++)
    if (distinct >> search->strings.of_line[moves[i].line] & 1)
      moves[kept++] = moves[i];
  return kept;
}

/* Whether the rest of the game is the plain one, given that no card can be played to any effect. */
DCB_INLINE gboolean
is_plain_ending (const DcbPosition *position, int stake)
{
  const DcbRules *rules = position->rules;

  return position->step == DCB_STEP_LINE && !position->set.binds && !dcb_set_lasts (position) &&
         rules->traits.even_worth && rules->traits.all_welcome && !dcb_race_matters (position, stake) &&
         !position->set.owes_line &&
         (dcb_position_cap (position) == 0 || dcb_position_cap (position) - position->claimed >= stake);
}

/* NOLINTBEGIN(misc-no-recursion): at most three levels for each of 64 lines */

int
dcb_search_move (DcbSearcher *searcher, const DcbPosition *position, guint64 uncut, const DcbMove *move, int goal)
{
  int seat = position->turn, won;
  DcbPosition next;

  dcb_position_copy (&next, position);
  dcb_position_apply (&next, move);
  won = dcb_rules_sign (position->rules) *
        (next.score[seat] - position->score[seat] - next.score[!seat] + position->score[!seat]);
  if (move->kind == DCB_MOVE_LINE)
    uncut ^= (guint64) 1 << searcher->search->strings.of_line[move->line];
  if (next.turn == seat)
    return won + dcb_search_position (searcher, &next, uncut, goal - won);
  return won - dcb_search_position (searcher, &next, uncut, won - goal + 1);
}

DCB_INLINE void
search_moves (DcbSearcher *searcher, DcbSearchNode *node, const DcbPosition *position, guint64 uncut,
              const DcbMove *moves, int count, int origin)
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
          int value = dcb_search_move (searcher, position, uncut, move, origin + node->goal) - origin;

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
  int stake = dcb_position_stake (position);
  /* An entry holds a byte for each bound, so far goals have entries of their own, which count from near the goal. */
  int origin = (goal + PAGE / 2) & -PAGE;
  DcbMove moves[MAX_MOVES];
  guint32 live;
  DcbSearchNode node;

  if (goal <= -stake || goal > stake)
    return goal > stake ? stake : -stake;
  live = dcb_live_kinds (searcher->search, position, uncut);
  if (live == 0 && is_plain_ending (position, stake))
    {
      goal += (goal ^ stake) & 1;
      if (!settings->sacrifice && settings->must_claim == DCB_MUST_CLAIM_STARTED)
        return dcb_search_claims (searcher, uncut, stake, position->claimed > 0, goal);
      return dcb_search_shapes (searcher, uncut, settings->sacrifice, goal);
    }
  if (!dcb_search_node_open (&node, searcher, dcb_position_key (searcher->search, position, live, stake) + origin,
                             (DcbBounds){ -stake - origin, stake - origin }, goal - origin))
    return origin + node.best;
  search_moves (searcher, &node, position, uncut, moves,
                list_moves (searcher->search, position, uncut, live == 0, moves), origin);
  /* A weaker bound of the same parity fits the entry. */
  node.best = CLAMP (node.best, -PAGE + 2 + (node.best & 1), PAGE - 2 - (node.best & 1));
  return origin + dcb_search_node_close (&node, searcher);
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
