/* The random and the easy player. */
#include "dcb-novice.h"

#include "dcb-moves.h"
#include "dcb-survey.h"

enum
{
  GLANCES = 12, /* how many lines a beginner tries before deciding that none is safe */
  CARD_URGE = 4 /* one turn in this many, a beginner wants to play a card */
};

DCB_HOT DcbMove
dcb_random_choose (const DcbPosition *position, DcbRandom *random)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];

  if (position->step != DCB_STEP_LINE)
    return moves[dcb_random_below (random, dcb_position_list_moves (position, moves))];
  if (position->rules->words == 1)
    return dcb_move_line (dcb_lines_pick (&position->legal, random, 1));
  return dcb_move_line (dcb_lines_pick (&position->legal, random, dcb_rules_words (position->rules)));
}

static DcbLine
easy_line (const DcbPosition *position, DcbRandom *random)
{
  int words = dcb_rules_words (position->rules);
  DcbLines claims, opening;
  DcbLine line = DCB_NO_LINE;

  dcb_position_claims (position, &claims, words);
  dcb_lines_and (&claims, &claims, &position->legal, words);
  if (dcb_lines_any (&claims, words))
    return dcb_lines_pick (&claims, random, words);
  dcb_board_lines_beside (&position->rules->board, &position->drawn, 2, &opening, words);
  for (int i = 0; i < GLANCES && (line < 0 || dcb_lines_has (&opening, line)); i++)
    line = dcb_lines_pick (&position->legal, random, words);
  return line;
}

/* The first play that comes to mind, unless it is plainly void. */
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
