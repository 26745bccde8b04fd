/* The random and the easy player. */
#include "dcb-novice.h"

#include "dcb-exchange.h"
#include "dcb-moves.h"
#include "dcb-survey.h"

enum
{
  GLANCES = 12, /* how many lines a beginner tries before deciding that none is safe */
  CARD_URGE = 4 /* one turn in this many, a beginner wants to play a card */
};

/* From a hand with no unknown card. */
DCB_INLINE DcbMove
random_refill (const DcbSeatCards *cards, int n_kinds, DcbRandom *random)
{
  DcbKinds held = 0;

  for (int card = 0; card < n_kinds; card++)
    held |= (DcbKinds) (cards->hand[card] > 0) << card;
  return dcb_move_refill (dcb_word_nth (held, dcb_random_below (random, __builtin_popcount (held))));
}

DCB_HOT DcbMove
dcb_random_choose (const DcbPosition *position, DcbRandom *random)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];

  if (position->step == DCB_STEP_REFILL)
    {
      const DcbSeatCards *cards = &position->seats[dcb_position_table_owner (position)];

      if (cards->hand[DCB_CARD_UNKNOWN] == 0)
        return random_refill (cards, position->rules->n_kinds, random);
    }
  if (position->step != DCB_STEP_LINE)
    return moves[dcb_random_below (random, dcb_position_list_moves (position, moves))];
  if (position->rules->words == 1)
    return dcb_move_line (dcb_lines_pick (&position->legal, random, 1));
  return dcb_move_line (dcb_lines_pick (&position->legal, random, dcb_rules_words (position->rules)));
}

/* The lines that complete a box which is welcome, or one which is not. */
static void
find_claims (const DcbPosition *position, gboolean welcome, DcbLines *lines)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);
  DcbBoxes open;

  dcb_board_boxes_with (&rules->board, &position->drawn, 3, &open, words);
  for (int i = 0; i < words; i++)
    open.word[i] &= welcome ? ~rules->unwelcome.word[i] : rules->unwelcome.word[i];
  dcb_board_undrawn_sides (&rules->board, &position->drawn, &open, lines, words);
}

static DcbLine
easy_line (const DcbPosition *position, DcbRandom *random)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);
  gboolean opens_for_self = position->set.owes_line;
  DcbLines choice, wanted, shunned;
  DcbLine line = DCB_NO_LINE;

  dcb_lines_copy (&choice, &position->legal, words);
  find_claims (position, FALSE, &shunned);
  if (!dcb_lines_within (&choice, &shunned, words))
    dcb_lines_minus (&choice, &choice, &shunned, words);
  find_claims (position, TRUE, &wanted);
  dcb_rules_openers (rules, &position->drawn, !opens_for_self, &shunned, words);
  if (!dcb_lines_meet (&wanted, &choice, words))
    {
      dcb_rules_openers (rules, &position->drawn, opens_for_self, &wanted, words);
      dcb_lines_minus (&wanted, &wanted, &shunned, words);
    }
  dcb_lines_and (&wanted, &wanted, &choice, words);
  if (dcb_lines_any (&wanted, words))
    return dcb_lines_pick (&wanted, random, words);
  for (int i = 0; i < GLANCES && (line < 0 || dcb_lines_has (&shunned, line)); i++)
    line = dcb_lines_pick (&choice, random, words);
  return line;
}

/* Whether a set that stands spares the target a box that harms, forfeits one to its own player, or lets the target
 * open a chain and take it. */
static gboolean
helps_target (const DcbPosition *position, const DcbMove *play, const DcbLines *left)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);
  DcbLines harmful, welcome;

  find_claims (position, FALSE, &harmful);
  find_claims (position, TRUE, &welcome);
  if (dcb_is_feeding_game (rules) && dcb_lines_any (&harmful, words) && !dcb_lines_any (&welcome, words) &&
      !dcb_lines_meet (left, &harmful, words))
    return TRUE;
  if (rules->settings.surrender == DCB_SURRENDER_FORFEIT && dcb_play_restricts (rules, play) &&
      dcb_lines_within (left, &harmful, words))
    return TRUE;
  dcb_rules_openers (rules, &position->drawn, TRUE, &welcome, words);
  return dcb_play_effects (rules, play).owes_line && dcb_lines_meet (left, &welcome, words);
}

/* The first play that comes to mind, unless it is plainly void or plainly helps the target. */
static DcbMove
easy_play (const DcbPosition *position, DcbRandom *random)
{
  int words = dcb_rules_words (position->rules);
  DcbMove move = dcb_random_choose (position, random);
  DcbLines claims, left;

  dcb_position_claims (position, &claims, words);
  if (move.kind == DCB_MOVE_PASS || move.n_cards > 2 ||
      (!dcb_lines_any (&claims, words) && dcb_random_below (random, CARD_URGE) > 0))
    return dcb_move_pass ();
  /* That limits need backing is the rule that beginners forget. */
  switch (dcb_position_verdict (position, &move, &left, words))
    {
    case DCB_VERDICT_STANDS:
      return !position->rules->traits.plain_play && helps_target (position, &move, &left) ? dcb_move_pass () : move;
    case DCB_VERDICT_UNBACKED:
      return move;
    default:
      return dcb_move_pass ();
    }
}

DcbMove
dcb_easy_choose (const DcbPosition *position, DcbRandom *random)
{
  if (position->step == DCB_STEP_LINE)
    return dcb_move_line (easy_line (position, random));
  return position->step == DCB_STEP_CARDS ? easy_play (position, random) : dcb_random_choose (position, random);
}
