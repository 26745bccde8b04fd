/* The expert, at a tenth of a second a move, against a greedy player that shares no code with the engine. The argument
 * is the number of games on each variant. */
#include <stdio.h>

#include "dcb-figure.h"
#include "dcb-moves.h"
#include "dcb-player.h"
#include "dcb-test-rules.h"

/* What the next player can take at once. */
static int
boxes_on_offer (const DcbBoard *board, DcbLines drawn)
{
  DcbBoxes before, after;
  DcbLines claims;

  dcb_board_boxes_with (board, &drawn, 4, &before, 1);
  for (dcb_board_lines_beside (board, &drawn, 3, &claims, 1); dcb_lines_any (&claims, 1);
       dcb_board_lines_beside (board, &drawn, 3, &claims, 1))
    dcb_lines_or (&drawn, &drawn, &claims, 1);
  dcb_board_boxes_with (board, &drawn, 4, &after, 1);
  return dcb_boxes_count (&after, 1) - dcb_boxes_count (&before, 1);
}

/* The line that takes a box, or else gives fewest, and what that loses. */
static int
least_loss (const DcbPosition *position, const DcbLines *lines, DcbRandom *random, DcbLine *best)
{
  const DcbBoard *board = &position->rules->board;
  int least = G_MAXINT, equals = 0;
  DcbLines claims;

  dcb_board_lines_beside (board, &position->drawn, 3, &claims, 1);
  DCB_FOR_EACH_LINE (line, lines, 1)
    {
      DcbLines drawn = position->drawn;
      int loss;

      dcb_lines_add (&drawn, line);
      loss = dcb_lines_has (&claims, line) ? -boxes_on_offer (board, position->drawn) : boxes_on_offer (board, drawn);
      equals = loss < least ? 0 : equals;
      least = MIN (least, loss);
      if (loss == least && dcb_random_below (random, ++equals) == 0)
        *best = line;
    }
  return least;
}

/* Plays the set that costs the target most, if that is two boxes or more. */
static DcbMove
greedy_move (const DcbPosition *position, DcbRandom *random)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];
  DcbLine line = DCB_NO_LINE;
  int count, most, best = 0;

  if (position->step == DCB_STEP_REFILL)
    return dcb_test_random_move (position, random);
  most = 1 + least_loss (position, position->step == DCB_STEP_LINE ? &position->legal : &position->permitted, random,
                         &line);
  if (position->step == DCB_STEP_LINE)
    return dcb_move_line (line);
  count = dcb_position_list_moves (position, moves);
  for (int i = 1; i < count; i++)
    {
      DcbLines left;
      int loss;

      dcb_position_judge (position, &moves[i], &left);
      loss = least_loss (position, &left, random, &line);
      best = loss > most ? i : best;
      most = MAX (most, loss);
    }
  return moves[best];
}

static gboolean
expert_wins (const DcbRules *rules, int deal, int seat)
{
  DcbRandom random = dcb_random_stream (1, deal);
  DcbPosition position;
  DcbSetup setup;
  DcbView view;

  dcb_test_random_setup (&setup, rules, &random);
  dcb_player_pick (DCB_LEVEL_EXPERT, rules, setup.deal[seat], deal, setup.reveal[seat]);
  for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
    {
      DcbBudget budget = { dcb_random_next (&random), .seconds = 0.1 };
      DcbMove move;

      dcb_view_init (&view, &position, position.turn);
      move = position.turn == seat ? dcb_player_choose (DCB_LEVEL_EXPERT, &view, &budget)
                                   : greedy_move (&view.known, &random);
      dcb_position_apply (&position, &move);
    }
  return dcb_position_winners (&position) == 1U << seat;
}

int
main (int argc, char **argv)
{
  int games = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 20;

  for (int classic = 0; classic <= 1; classic++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (classic ? "deal=0 table=0 sacrifice=on" : "");
      g_autofree char *score = NULL;
      int wins = 0;

      for (int i = 0; i < games; i++)
        wins += expert_wins (rules, i / 2, i % 2);
      score = dcb_figure_format (dcb_figure_share (wins, games, 1));
      printf ("%s: the expert wins %s of %d games\n", classic ? "Classic" : "Standard", score, games);
    }
  return 0;
}
