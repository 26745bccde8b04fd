/* bench-prover [GAMES [EFFORT [DOTS]]]: the expert in Classic against a player that has its solver and its Nimstring
 * but no forecast. That one plays a proved win, else for control, else as `medium`. */
#include "dcb-classic.h"
#include "dcb-regions.h"
#include "dcb-standing.h"
#include "dcb-survey.h"
#include "dcb-test-rules.h"

#include <time.h>

enum
{
  TABLE_BYTES = 32 << 20
};

static DcbMove
choose_by_proof (const DcbView *view, const DcbBudget *budget, DcbRandom *random)
{
  const DcbPosition *position = &view->known;
  DcbSolverOptions options = { budget->effort * DCB_NODES_PER_EFFORT, .guided = TRUE };
  int words = dcb_rules_words (position->rules);
  gboolean wins = FALSE;
  DcbLines lines;
  DcbMove move;

  if (dcb_solver_prove (budget->solver, position, &options, 1 - dcb_position_margin (position, position->turn), &wins,
                        &move, NULL) &&
      wins)
    return move;
  dcb_position_claims (position, &lines, words);
  if (!dcb_lines_any (&lines, words) &&
      dcb_fight_for_control (position, &(DcbAllowance){ budget->effort }, &lines) != DCB_CONTROL_UNKNOWN &&
      dcb_lines_any (&lines, words))
    return dcb_move_line (dcb_lines_pick (&lines, random, words));
  return dcb_player_choose (DCB_LEVEL_MEDIUM, view, budget);
}

/* The expert's margin. */
static int
play (const DcbRules *rules, int game, gint64 effort, double *seconds)
{
  g_autoptr (DcbSolver) experts = dcb_solver_new (TABLE_BYTES, 1);
  g_autoptr (DcbSolver) provers = dcb_solver_new (TABLE_BYTES, 1);
  DcbRandom random = dcb_random_stream (1, game / 2);
  DcbPosition position;
  DcbSetup setup;

  dcb_test_random_setup (&setup, rules, &random);
  for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
    {
      gboolean expert = position.turn == game % 2;
      DcbBudget budget = { dcb_random_next (&random), effort, .solver = expert ? experts : provers };
      clock_t before = clock ();
      DcbView view;
      DcbMove move;

      dcb_view_init (&view, &position, position.turn);
      move = expert ? dcb_player_choose (DCB_LEVEL_EXPERT, &view, &budget) : choose_by_proof (&view, &budget, &random);
      seconds[expert] += (double) (clock () - before) / CLOCKS_PER_SEC;
      dcb_position_apply (&position, &move);
    }
  return dcb_position_margin (&position, game % 2);
}

int
main (int argc, char **argv)
{
  int games = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 100;
  gint64 effort = argc > 2 ? g_ascii_strtoll (argv[2], NULL, 10) : 10000;
  const char *dots = argc > 3 ? argv[3] : "6";
  g_autofree char *settings = g_strdup_printf ("deal=0 table=0 sacrifice=on columns=%s rows=%s", dots, dots);
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);
  double score = 0, seconds[2] = { 0 };

  for (int game = 0; game < games; game++)
    score += dcb_margin_chance (play (rules, game, effort, seconds));
  g_print ("the expert scores %.1f of %d, in %.2f times the processor time of its opponent\n", score, games,
           seconds[TRUE] / seconds[FALSE]);
  return 0;
}
