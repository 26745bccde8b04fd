#include "dcb-position.h"

#include "dcb-under-way.h"
#include "dcb-verdict.h"

DCB_INLINE void
await_line (DcbPosition *position, int words)
{
  const DcbSettings *settings = &position->rules->settings;
  DcbLines claims;

  position->step = DCB_STEP_LINE;
  dcb_position_claims (position, &claims, words);
  dcb_lines_and (&claims, &claims, &position->permitted, words);
  if (!settings->sacrifice && (settings->must_claim == DCB_MUST_CLAIM_ANY || position->claimed) &&
      dcb_lines_any (&claims, words))
    dcb_lines_copy (&position->legal, &claims, words);
  else
    dcb_lines_copy (&position->legal, &position->permitted, words);
}

DCB_INLINE void
end_turn (DcbPosition *position, int words)
{
  position->turn = dcb_rules_next_seat (position->rules, position->turn);
  position->turns++;
  position->claimed = 0;
  position->drew = FALSE;
  position->shielded &= ~(1U << position->turn);
  await_line (position, words);
}

DCB_INLINE void
refill_or_end_turn (DcbPosition *position, gboolean refill, int words)
{
  if (refill)
    position->step = DCB_STEP_REFILL;
  else
    end_turn (position, words);
}

DCB_INLINE void
draw_again (DcbPosition *position, int words)
{
  const DcbSettings *settings = &position->rules->settings;
  DcbPlayedSet *set = &position->set;
  DcbLines limited, claims;

  set->binds = FALSE;
  if (settings->duration == DCB_DURATION_TURN && set->verdict == DCB_VERDICT_STANDS &&
      (dcb_play_kinds (&set->play) & position->rules->traits.limits) != 0)
    {
      dcb_position_limited (position, &set->play, position->turn, &limited, words);
      set->binds = dcb_lines_any (&limited, words);
      if (set->binds && settings->open_boxes == DCB_OPEN_BOXES_CLAIMABLE)
        {
          dcb_position_claims (position, &claims, words);
          dcb_lines_or (&limited, &limited, &claims, words);
        }
      if (set->binds)
        dcb_lines_copy (&position->permitted, &limited, words);
    }
  await_line (position, words);
}

/* Draws the line and gives away the boxes that it completes; returns how many. */
DCB_INLINE int
ink_line (DcbPosition *position, DcbLine line, int scorer, int words)
{
  const DcbBoard *board = &position->rules->board;
  DcbBoxes before, completed;
  int count;

  dcb_board_boxes_with (board, &position->drawn, 4, &before, words);
  dcb_lines_add (&position->drawn, line);
  dcb_lines_add (&position->owned[position->turn], line);
  dcb_board_boxes_with (board, &position->drawn, 4, &completed, words);
  for (int i = 0; i < words; i++)
    {
      completed.word[i] ^= before.word[i];
      position->won[scorer].word[i] |= completed.word[i];
    }
  count = dcb_boxes_count (&completed, words);
  position->score[scorer] = (gint16) (position->score[scorer] + dcb_rules_points (position->rules, &completed, words));
  position->claimed += count;
  position->drew = TRUE;
  position->last_line = (gint16) line;
  position->lines_left--;
  return count;
}

/* Any seat may have got there: by a forfeit, or by its starting points. */
DCB_INLINE gboolean
race_is_over (const DcbPosition *position)
{
  const DcbSettings *settings = &position->rules->settings;

  for (int seat = 0; settings->race > 0 && seat < settings->players; seat++)
    if (dcb_position_team_score (position, seat) >= settings->race)
      return TRUE;
  return FALSE;
}

/* After a line that was not forfeited. One that is owed is then paid. */
DCB_INLINE gboolean
earns_line (DcbPosition *position, int completed)
{
  gboolean owed = position->set.owes_line;

  if (completed > 0)
    return dcb_position_cap (position) == 0 || position->claimed < dcb_position_cap (position);
  position->set.owes_line = FALSE;
  return owed;
}

DCB_INLINE void
apply_line (DcbPosition *position, DcbLine line, int words)
{
  gboolean forfeits = position->set.forfeits;
  int completed = ink_line (position, line, forfeits ? position->set.seat : position->turn, words);
  gboolean over = position->lines_left == 0 || race_is_over (position);

  dcb_position_undrawn (position, &position->permitted, words);
  if (!over && !forfeits && earns_line (position, completed))
    {
      draw_again (position, words);
      return;
    }
  position->set = (DcbPlayedSet){ 0 };
  dcb_lines_clear (&position->legal, words);
  if (over)
    position->step = DCB_STEP_OVER;
  else if (dcb_position_cards_have_begun (position) && position->seats[dcb_position_table_owner (position)].n_table > 0)
    position->step = DCB_STEP_CARDS;
  else
    refill_or_end_turn (position, dcb_position_tops_up (position), words);
}

/* A card that the hand is not known to hold was one of its unknown ones. */
DCB_INLINE void
take_from_hand (DcbPosition *position, DcbSeatCards *cards, DcbCard card)
{
  if (cards->hand[card] > 0)
    cards->hand[card]--;
  else
    {
      cards->hand[DCB_CARD_UNKNOWN]--;
      position->unseen[card]--;
    }
  cards->n_hand--;
  cards->forces_shown += card == DCB_CARD_FORCE;
}

DCB_INLINE void
take_from_table (DcbSeatCards *cards, DcbCard card)
{
  int at = 0;

  while (cards->table[at] != card)
    at++;
  for (cards->n_table--; at < cards->n_table; at++)
    cards->table[at] = cards->table[at + 1];
  cards->table[at] = 0;
}

DCB_INLINE void
lay_set (DcbPosition *position, const DcbMove *play, int words)
{
  DcbLines left, claims;
  DcbVerdict verdict = dcb_position_verdict (position, play, &left, words);

  position->set = (DcbPlayedSet){ *play, position->turn, verdict, verdict == DCB_VERDICT_STANDS };
  if (position->set.binds && position->rules->traits.effects != 0)
    {
      DcbPlayEffects effects = dcb_play_effects (position->rules, play);

      position->set.cap = effects.cap;
      position->set.owes_line = effects.owes_line;
      position->shielded |= (guint) effects.shields << position->turn;
      position->set.binds = dcb_play_restricts (position->rules, play);
    }
  if (position->set.binds)
    dcb_lines_copy (&position->permitted, &left, words);
  if (position->set.binds && position->rules->settings.surrender == DCB_SURRENDER_FORFEIT)
    {
      dcb_position_claims (position, &claims, words);
      position->set.forfeits = dcb_lines_within (&left, &claims, words);
    }
}

DCB_INLINE void
apply_play (DcbPosition *position, const DcbMove *play, int words)
{
  DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];

  lay_set (position, play, words);
  for (int i = 0; i < play->n_cards; i++)
    {
      take_from_table (owner, play->cards[i]);
      position->discards[play->cards[i]]++;
    }
  if (play->backed)
    {
      take_from_hand (position, &position->seats[position->turn], DCB_CARD_FORCE);
      position->discards[DCB_CARD_FORCE]++;
    }
  refill_or_end_turn (position, owner->n_hand > 0, words);
}

DCB_INLINE void
apply_refill (DcbPosition *position, DcbCard card, int words)
{
  DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];

  take_from_hand (position, owner, card);
  owner->table[owner->n_table++] = card;
  if (position->n_stock > 0)
    {
      position->n_stock--;
      owner->hand[position->stock != NULL ? *position->stock++ : DCB_CARD_UNKNOWN]++;
      owner->n_hand++;
    }
  end_turn (position, words);
}

DCB_INLINE void
apply (DcbPosition *position, const DcbMove *move, int words)
{
  if (move->kind == DCB_MOVE_LINE)
    apply_line (position, move->line, words);
  else if (move->kind == DCB_MOVE_PASS)
    refill_or_end_turn (position, dcb_position_tops_up (position), words);
  else if (move->kind == DCB_MOVE_PLAY)
    apply_play (position, move, words);
  else
    apply_refill (position, move->cards[0], words);
}

DCB_HOT void
dcb_position_apply (DcbPosition *position, const DcbMove *move)
{
  if (position->rules->words == 1)
    apply (position, move, 1);
  else
    apply (position, move, position->rules->words);
}

DcbVerdict
dcb_position_judge (const DcbPosition *position, const DcbMove *play, DcbLines *permitted)
{
  DcbVerdict verdict;

  *permitted = (DcbLines){ 0 };
  verdict = dcb_position_verdict (position, play, permitted, position->rules->words);
  if (verdict != DCB_VERDICT_STANDS)
    dcb_position_undrawn (position, permitted, position->rules->words);
  return verdict;
}

void
dcb_position_card_lines (const DcbPosition *position, DcbCard card, int target, DcbLines *lines)
{
  dcb_position_undrawn (position, lines, DCB_MAX_WORDS);
  dcb_position_narrow (position, card, target, lines, position->rules->words);
}

static void
seat_player (DcbPosition *position, const DcbSetup *setup, int seat, gboolean revealed)
{
  const DcbRules *rules = position->rules;
  DcbSeatCards *cards = &position->seats[seat];

  cards->n_hand = dcb_setup_count_dealt (setup, rules, seat);
  for (int i = 0; i < cards->n_hand; i++)
    {
      DcbCard card = setup->deal[seat][i];

      cards->hand[card]++;
      if (card != DCB_CARD_UNKNOWN)
        position->unseen[card]--;
    }
  for (int i = 0; revealed && i < dcb_setup_count_table (setup, rules, seat); i++)
    {
      take_from_hand (position, cards, setup->reveal[seat][i]);
      cards->table[cards->n_table++] = setup->reveal[seat][i];
    }
  cards->forces_shown += setup->start.spent.forces[seat];
}

static void
lay_out (DcbPosition *position, const DcbStart *start)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);

  dcb_lines_or (&position->drawn, &rules->board.starting, &start->drawn, words);
  position->lines_left = rules->n_lines - dcb_lines_count (&start->drawn, words);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      dcb_lines_copy (&position->owned[seat], &start->owned[seat], words);
      for (int i = 0; i < words; i++)
        position->won[seat].word[i] = start->won[seat].word[i];
      position->score[seat] = (gint16) (start->head_start[seat] + dcb_rules_points (rules, &start->won[seat], words));
    }
}

/* Cards that were played against a turn are judged as they were then, unless its lines have changed the board since. */
static void
resume_turn (DcbPosition *position, const DcbStart *start)
{
  const DcbRules *rules = position->rules;
  const DcbStartTurn *turn = &start->turn;
  int mover = position->turn, words = dcb_rules_words (rules);
  int player = (mover + rules->settings.players - 1) % rules->settings.players;
  DcbMove play = dcb_start_play (start);

  position->turns = start->turns;
  position->last_line = (gint16) (turn->has_last_line ? turn->last_line : DCB_NO_LINE);
  position->claimed = turn->claimed;
  position->drew = turn->claimed > 0 || turn->second_line;
  position->shielded = turn->shielded;
  dcb_position_undrawn (position, &position->permitted, words);
  if (play.n_cards > 0 && position->drew)
    {
      DcbPlayEffects effects = dcb_play_effects (rules, &play);

      position->set = (DcbPlayedSet){ play, player, DCB_VERDICT_STANDS, .cap = effects.cap,
                                      .owes_line = effects.owes_line && !turn->second_line };
      draw_again (position, words);
      return;
    }
  if (play.n_cards > 0)
    {
      position->turn = player;
      lay_set (position, &play, words);
      position->turn = mover;
    }
  await_line (position, words);
}

void
dcb_position_start (DcbPosition *position, const DcbRules *rules, const DcbSetup *setup)
{
  gboolean revealed = dcb_setup_next_picker (setup, rules) < 0;

  memset (position, 0, sizeof *position);
  position->rules = rules;
  position->stock = setup->stock;
  position->n_stock = setup->n_stock;
  position->turn = revealed ? setup->first : 0;
  memcpy (position->discards, setup->start.spent.discards, sizeof position->discards);
  for (int card = 0; card < rules->n_kinds; card++)
    position->unseen[card] = rules->variant->deck[card] - position->discards[card];
  for (int i = 0; i < setup->n_stock; i++)
    if (setup->stock[i] != DCB_CARD_UNKNOWN)
      position->unseen[setup->stock[i]]--;
  for (int seat = 0; seat < rules->settings.players; seat++)
    seat_player (position, setup, seat, revealed);
  lay_out (position, &setup->start);
  if (revealed)
    {
      int last = (dcb_setup_starter (setup, rules) + rules->settings.players - 1) % rules->settings.players;

      position->score[last] = (gint16) (position->score[last] + rules->settings.komi);
    }
  resume_turn (position, &setup->start);
}

DCB_INLINE void
copy (DcbPosition *to, const DcbPosition *from, int words)
{
  memcpy (to, from, G_STRUCT_OFFSET (DcbPosition, seats));
  dcb_lines_copy (&to->drawn, &from->drawn, words);
  dcb_lines_copy (&to->permitted, &from->permitted, words);
  dcb_lines_copy (&to->legal, &from->legal, words);
  for (int seat = 0; seat < from->rules->settings.players; seat++)
    {
      to->seats[seat] = from->seats[seat];
      dcb_lines_copy (&to->owned[seat], &from->owned[seat], words);
      for (int i = 0; i < words; i++)
        to->won[seat].word[i] = from->won[seat].word[i];
    }
}

void
dcb_position_copy (DcbPosition *to, const DcbPosition *from)
{
  if (from->rules->words == 1)
    copy (to, from, 1);
  else
    copy (to, from, from->rules->words);
}

guint
dcb_position_winners (const DcbPosition *position)
{
  guint winners = 0;
  int best = G_MININT;

  for (int seat = 0; position->step == DCB_STEP_OVER && seat < position->rules->settings.players; seat++)
    {
      int score = dcb_rules_sign (position->rules) * dcb_position_team_score (position, seat);

      if (position->retired >> seat & 1)
        continue;
      if (score > best)
        winners = 0;
      if (score >= best)
        winners |= 1U << seat;
      best = MAX (best, score);
    }
  return winners;
}

int
dcb_position_box_owner (const DcbPosition *position, int box)
{
  for (int seat = 0; seat < position->rules->settings.players; seat++)
    if (dcb_boxes_has (&position->won[seat], box))
      return seat;
  return -1;
}
