/* The learnt values of the standard game, and their search. */
#include "dcb-appraise.h"
#include "dcb-duel-features.h"
#include "dcb-reasons.h"
#include "dcb-tactics.h"
#include "dcb-tells.h"
#include "dcb-test-rules.h"

static void
test_which_rules (void)
{
  const char *const duels[] = { "", "dealing=equal-force", "komi=1", "hands=open", "deck.virgin=0 deck.force=6" };
  const char *const others[] = { "columns=5",     "players=3",       "sacrifice=on", "surrender=forfeit", "table=4",
                                 "deck.force=12", "deck.join-own=1", "turn-cap=3",   "dealing=draft",     "side=edge" };

  for (gsize i = 0; i < G_N_ELEMENTS (duels) + G_N_ELEMENTS (others); i++)
    {
      g_autoptr (DcbRules) rules =
          dcb_test_rules (i < G_N_ELEMENTS (duels) ? duels[i] : others[i - G_N_ELEMENTS (duels)]);

      g_assert_cmpint (dcb_rules_are_duel (rules), ==, i < G_N_ELEMENTS (duels));
    }
}

static void
test_rows (void)
{
  int first[DCB_DUEL_FEATURES + 1];

  dcb_duel_first_rows (first);
  g_assert_cmpint (first[DCB_DUEL_FEATURES], ==, DCB_DUEL_ROWS);
}

/* Random play reaches tables and hands that no sound player does. */
static void
test_any_position (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  DcbRandom random = { 1 };

  for (int game = 0; game < 12; game++)
    {
      DcbTells tells = { 0 };
      DcbPosition position;
      DcbSetup setup;

      dcb_test_random_setup (&setup, rules, &random);
      for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
        {
          int eyes = game % 3 == 0 ? DCB_EYES_PUBLIC : game % 3 == 1 ? DCB_EYES_ALL : position.turn;
          DcbMove move =
              game < 6 ? dcb_test_random_move (&position, &random) : dcb_tactics_choose (&position, 0, &random);
          DcbEstimate best;
          DcbView view;

          dcb_view_init (&view, &position, eyes);
          view.tells = tells;
          best = dcb_appraise_best (&view, &(DcbBudget){ 1, 40 });
          g_assert_true (dcb_position_check (&view.known, &best.move, NULL));
          g_assert_cmpfloat (ABS (best.boxes - dcb_position_margin (&position, position.turn)), <=,
                             dcb_position_stake (&position));
          dcb_tells_note (&tells, &position, &move);
          dcb_position_apply (&position, &move);
        }
    }
}

/* The first seat's chance, as it saw it with half of the lines drawn, and whether it won. */
static gboolean
play (const DcbRules *rules, int deal, DcbLevel rival, double *chance)
{
  DcbRandom random = dcb_random_stream (2, deal);
  DcbPosition position;
  DcbSetup setup;

  dcb_test_random_setup (&setup, rules, &random);
  for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
    {
      DcbBudget budget = { dcb_random_next (&random), 1 };
      DcbView view;
      DcbMove move;

      dcb_view_init (&view, &position, 0);
      if (position.lines_left == rules->n_lines / 2)
        *chance = dcb_appraise_position (&view, &budget, 0).chance;
      dcb_view_init (&view, &position, position.turn);
      move = dcb_player_choose (position.turn == 0 ? DCB_LEVEL_EXPERT : rival, &view, &budget);
      dcb_position_apply (&position, &move);
    }
  return dcb_position_winners (&position) == 1;
}

/* With next to no search, so this fails if the features are no longer those that the weights were learnt for. */
static void
test_values (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  double chance = 0, bias = 0, miss = 0;
  const int games = 100;
  int wins = 0;

  for (int deal = 0; deal < games; deal++)
    {
      gboolean won = play (rules, deal, DCB_LEVEL_EXPERT, &chance);

      bias += (chance - won) / games;
      miss += (chance - won) * (chance - won) / games;
      wins += play (rules, deal, DCB_LEVEL_MEDIUM, &chance);
    }
  g_test_message ("%d wins against medium; bias %.3f, squared error %.3f", wins, bias, miss);
  g_assert_cmpint (wins, >, 60);
  g_assert_cmpfloat (ABS (bias), <, 0.1);
  g_assert_cmpfloat (miss, <, 0.2); /* always saying a half gives 0.25 */
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/duel/which-rules", test_which_rules);
  g_test_add_func ("/duel/rows", test_rows);
  g_test_add_func ("/duel/any-position", test_any_position);
  g_test_add_func ("/duel/values", test_values);
  return g_test_run ();
}
