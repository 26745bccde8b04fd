#include "dcb-moves.h"

#include "dcb-verdict.h"

gboolean
dcb_position_may_hold (const DcbPosition *position, int seat, DcbCard card)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *cards = &position->seats[seat];
  int unknown = cards->hand[DCB_CARD_UNKNOWN];
  int unknown_forces;

  if (card >= rules->n_kinds)
    return FALSE;
  if (cards->hand[card] > 0)
    return TRUE;
  if (unknown == 0 || position->unseen[card] == 0)
    return FALSE;
  if (rules->settings.dealing != DCB_DEALING_EQUAL_FORCE || rules->settings.draw)
    return TRUE;
  unknown_forces = rules->equal_forces - cards->forces_shown - cards->hand[DCB_CARD_FORCE];
  return card == DCB_CARD_FORCE ? unknown_forces > 0 : unknown > unknown_forces;
}

static int
list_plays (const DcbPosition *position, DcbMove *moves)
{
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  gboolean can_back = dcb_position_may_hold (position, position->turn, DCB_CARD_FORCE);
  DcbCard table[DCB_MAX_TABLE];
  guint repeats = 0;
  int count = 0;

  memcpy (table, owner->table, sizeof table);
  dcb_cards_sort (table, owner->n_table);
  for (int i = 1; i < owner->n_table; i++)
    repeats |= (guint) (table[i] == table[i - 1]) << i;
  moves[count++] = dcb_move_pass ();
  for (guint chosen = 1; chosen < 1U << owner->n_table; chosen++)
    {
      DcbMove play = dcb_move_play_from (table, chosen);

      /* Of equal cards, only the earlier ones are chosen. */
      if ((chosen & repeats) >> 1 & ~chosen)
        continue;
      for (; play.n_cards <= position->rules->settings.max_play && play.backed <= can_back; play.backed++)
        moves[count++] = play;
    }
  return count;
}

int
dcb_position_list_moves (const DcbPosition *position, DcbMove *moves)
{
  int count = 0;

  if (position->step == DCB_STEP_CARDS)
    return list_plays (position, moves);
  if (position->step == DCB_STEP_LINE)
    {
      DCB_FOR_EACH_LINE (line, &position->legal, position->rules->words)
        moves[count++] = dcb_move_line (line);
    }
  for (int card = 0; position->step == DCB_STEP_REFILL && card < position->rules->n_kinds; card++)
    if (dcb_position_may_hold (position, dcb_position_table_owner (position), card))
      moves[count++] = dcb_move_refill (card);
  return count;
}

int
dcb_position_list_hand (const DcbPosition *position, int seat, DcbCard hand[DCB_MAX_DEAL])
{
  int count = 0;

  for (int card = 0; card <= DCB_CARD_UNKNOWN; card++)
    for (int copy = 0; copy < position->seats[seat].hand[card]; copy++)
      hand[count++] = card;
  return count;
}

gboolean
dcb_position_card_is_spent (const DcbPosition *position, DcbCard card)
{
  DcbLines left;

  if (!dcb_kinds_have (position->rules->traits.shrinking, card))
    return FALSE;
  dcb_position_card_lines (position, card, 0, &left);
  return !dcb_lines_any (&left, position->rules->words);
}

gboolean
dcb_position_only_discards (const DcbPosition *position, const DcbMove *play)
{
  for (int i = 0; i < play->n_cards; i++)
    if (!dcb_position_card_is_spent (position, play->cards[i]))
      return FALSE;
  return play->n_cards > 0 && !play->backed;
}

gboolean
dcb_position_card_is_in_force (const DcbPosition *position, DcbCard card)
{
  const DcbPlayedSet *set = &position->set;
  DcbMove alone = { .kind = DCB_MOVE_PLAY, .n_cards = 1, .cards = { card } };
  DcbPlayEffects effects = dcb_play_effects (position->rules, &alone);

  return set->binds || (effects.cap > 0 && set->cap > 0) || (effects.owes_line && set->owes_line);
}

gboolean
dcb_move_equal (const DcbMove *a, const DcbMove *b)
{
  DcbMove first = *a, second = *b;

  if (a->kind != b->kind || a->line != b->line || a->backed != b->backed || a->n_cards != b->n_cards)
    return FALSE;
  dcb_cards_sort (first.cards, first.n_cards);
  dcb_cards_sort (second.cards, second.n_cards);
  return memcmp (first.cards, second.cards, first.n_cards) == 0;
}

const char *
dcb_move_kind_id (DcbMoveKind kind)
{
  static const char *const ids[] = { "line", "pass", "play", "refill" };

  return ids[kind];
}

const char *
dcb_verdict_id (DcbVerdict verdict)
{
  static const char *const ids[] = { "stands", "lone-force", "impossible", "unbacked", "shielded" };

  return ids[verdict];
}
