#include "dcb-under-way.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-verdict.h"

int
dcb_setup_count_forces_shown (const DcbSetup *setup, const DcbRules *rules, int seat)
{
  return setup->start.spent.forces[seat] +
         dcb_count_forces (setup->reveal[seat], dcb_setup_count_table (setup, rules, seat));
}

void
dcb_setup_set_round (DcbSetup *setup, const DcbRules *rules, int first, int starter, gboolean first_round_over)
{
  int players = rules->settings.players;

  setup->first = first;
  setup->start.turns = (first + players - starter) % players + (first_round_over ? players : 0);
}

DcbMove
dcb_start_play (const DcbStart *start)
{
  DcbMove play = { .kind = DCB_MOVE_PLAY, .backed = start->turn.backed, .n_cards = start->turn.n_played };

  memcpy (play.cards, start->turn.played, play.n_cards);
  return play;
}

gboolean
dcb_rules_count_turn_boxes (const DcbRules *rules)
{
  return rules->settings.turn_cap > 0 ||
         (!rules->settings.sacrifice && rules->settings.must_claim == DCB_MUST_CLAIM_STARTED);
}

/* Keeps only what the rest of the game can depend on. */
static DcbStartTurn
take_turn (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  const DcbPlayedSet *set = &position->set;
  DcbStartTurn turn = { .shielded = position->shielded };

  if (set->play.n_cards > 0 && set->verdict == DCB_VERDICT_STANDS)
    {
      turn.n_played = set->play.n_cards;
      memcpy (turn.played, set->play.cards, turn.n_played);
      turn.backed = set->play.backed;
      turn.second_line = dcb_play_effects (rules, &set->play).owes_line && !set->owes_line;
    }
  if (turn.n_played > 0 || dcb_rules_count_turn_boxes (rules))
    turn.claimed = position->claimed;
  if (position->last_line != DCB_NO_LINE && (rules->traits.reads & DCB_READS_LAST_LINE) != 0)
    {
      turn.has_last_line = TRUE;
      turn.last_line = position->last_line;
    }
  return turn;
}

static void
take_cards (DcbSetup *setup, const DcbPosition *position)
{
  const DcbRules *rules = position->rules;

  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      const DcbSeatCards *cards = &position->seats[seat];
      DcbCard hand[DCB_MAX_DEAL];

      dcb_position_list_hand (position, seat, hand);
      dcb_setup_lay_cards (setup, rules, seat, cards->table, cards->n_table, hand, cards->n_hand);
      setup->start.spent.forces[seat] = cards->forces_shown - dcb_count_forces (cards->table, cards->n_table);
    }
  memcpy (setup->start.spent.discards, position->discards, sizeof position->discards);
  dcb_setup_lay_stock (setup, rules, position->stock != NULL ? position->stock : setup->stock, position->n_stock);
}

void
dcb_setup_take_position (DcbSetup *setup, const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  DcbStart *start = &setup->start;
  int players = rules->settings.players, words = dcb_rules_words (rules);
  int starter = (position->turn + players - position->turns % players) % players;

  dcb_setup_deal_unknown (setup, rules);
  setup->first = position->turn;
  if (dcb_rules_count_rounds (rules))
    dcb_setup_set_round (setup, rules, position->turn, starter, position->turns >= players);
  dcb_lines_minus (&start->drawn, &position->drawn, &rules->board.starting, words);
  for (int seat = 0; seat < players; seat++)
    {
      dcb_lines_copy (&start->owned[seat], &position->owned[seat], words);
      memcpy (start->won[seat].word, position->won[seat].word, words * sizeof (guint64));
      start->head_start[seat] = position->score[seat] - dcb_rules_points (rules, &position->won[seat], words) -
                                (dcb_rules_next_seat (rules, seat) == starter ? rules->settings.komi : 0);
    }
  start->turn = take_turn (position);
  take_cards (setup, position);
}

gboolean
dcb_setup_check_spent (const DcbSetup *setup, const DcbRules *rules, int *seat, GError **error)
{
  const DcbStartSpent *spent = &setup->start.spent;
  int gone = spent->from_stock, discards = 0, forces = 0;

  for (*seat = 0; *seat < rules->settings.players; ++*seat)
    {
      if (dcb_rules_have_cards (rules) && dcb_setup_count_table (setup, rules, *seat) == 0 &&
          dcb_setup_count_dealt (setup, rules, *seat) > 0)
        return dcb_fail (error, DCB_ERROR_INVALID,
                         _ ("player %d has cards in hand, so the table would have been refilled and cannot be empty"),
                         *seat + 1);
      if (spent->forces[*seat] > spent->from_deal[*seat] + spent->from_stock)
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d still has too many cards to have spent those Forces"),
                         *seat + 1);
      gone += spent->from_deal[*seat];
      forces += spent->forces[*seat];
    }
  *seat = -1;
  for (int card = 0; card < rules->n_kinds; card++)
    discards += spent->discards[card];
  if (discards > gone)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("more cards are discarded (%d) than are missing from the tables, hands and stock (%d)"),
                     discards, gone);
  return forces <= spent->discards[DCB_CARD_FORCE] ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("the players have spent more Forces (%d) than are discarded (%d)"),
                   forces, spent->discards[DCB_CARD_FORCE]);
}

static gboolean
check_play (const DcbSetup *setup, const DcbPosition *position, GError **error)
{
  const DcbRules *rules = position->rules;
  DcbMove play = dcb_start_play (&setup->start);
  guint8 played[DCB_MAX_KINDS] = { [DCB_CARD_FORCE] = play.backed };

  if (setup->start.turn.second_line && !dcb_play_effects (rules, &play).owes_line)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("no card asks for a second line in this turn"));
  if (play.n_cards == 0 && !play.backed)
    return TRUE;
  if (play.n_cards == 0 || play.n_cards > MIN (rules->settings.max_play, rules->settings.table))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a play takes from 1 to %d table cards"),
                     MIN (rules->settings.max_play, rules->settings.table));
  if (!dcb_setup_first_round_is_over (setup, rules))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("no cards can have been played before the first round is over"));
  for (int i = 0; i < play.n_cards; i++)
    played[play.cards[i]]++;
  for (int card = 0; card < rules->n_kinds; card++)
    if (played[card] > setup->start.spent.discards[card])
      return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s has been played, but is not among the discards"),
                       dcb_variant_card_name (rules->variant, card));
  return position->set.verdict == DCB_VERDICT_STANDS ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("the cards played against this turn would be void on this board"));
}

gboolean
dcb_setup_check_turn (const DcbSetup *setup, const DcbRules *rules, GError **error)
{
  const DcbStartTurn *turn = &setup->start.turn;
  DcbPosition position;

  if (!dcb_start_is_under_way (&setup->start))
    return TRUE;
  if (dcb_setup_next_picker (setup, rules) >= 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("play has begun, but player %d has revealed no table cards"),
                     dcb_setup_next_picker (setup, rules) + 1);
  if (turn->has_last_line && !dcb_lines_has (&setup->start.drawn, turn->last_line))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the last line, %s, is not one of the position’s"),
                     dcb_grid_line_name (&rules->board.grid, turn->last_line).text);
  if (turn->shielded >> setup->first & 1)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d is to move, and so is no longer shielded"),
                     setup->first + 1);
  if (turn->shielded != 0 && rules->traits.effects == 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("no card of this deck shields a player"));
  dcb_position_start (&position, rules, setup);
  if (turn->claimed > dcb_position_count_boxes (&position, setup->first))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("player %d has taken more boxes in this turn (%d) than in all (%d)"),
                     setup->first + 1, turn->claimed, dcb_position_count_boxes (&position, setup->first));
  if (dcb_position_cap (&position) > 0 && turn->claimed >= dcb_position_cap (&position))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("this turn has reached its cap of boxes, so it would be over"));
  return check_play (setup, &position, error);
}
