#include "dcb-prompt.h"
#include "dcb-test-match.h"

static void
assert_title (const DcbMatch *match, const char *expected)
{
  g_autofree char *title = dcb_prompt_title (match);

  g_assert_cmpstr (title, ==, expected);
}

static void
assert_detail (const DcbMatch *match, gboolean preview, const char *part)
{
  g_autofree char *detail = dcb_prompt_detail (match, preview);

  g_assert_nonnull (strstr (detail, part));
}

static void
test_quiet_turn (void)
{
  g_autoptr (DcbMatch) match = match_after (SMALL, "a1-b1 c4-d4");

  assert_title (match, "Red to draw; Blue may still play cards");
  g_assert_false (draw (match, "a1-b1"));
  g_assert_cmpint (moves_made (match), ==, 2);
  g_assert_true (draw (match, "b2-c2"));
  g_assert_cmpint (moves_made (match), ==, 4);
  g_assert_cmpint (dcb_match_passed_over (match), ==, 1);
  dcb_match_reclaim_cards (match);
  assert_title (match, "Blue to play cards or pass");
  g_assert_false (draw (match, "b2-c2"));
  select_cards (match, "west");
  assert_detail (match, TRUE, "Red is left 9 lines.");
  assert_detail (match, FALSE, "Select table cards");
  g_assert_true (dcb_match_play (match, FALSE, NULL));
  assert_title (match, "Red to draw one of the marked lines");
  g_assert_cmpint (dcb_node_seek (dcb_match_cursor (match), 3)->sibling->move.kind, ==, DCB_MOVE_PASS);
}

static DcbStage
stage_after (const char *settings, const char *moves)
{
  g_autoptr (DcbMatch) match = match_after (settings, moves);

  return dcb_match_stage (match);
}

static void
test_waiting (void)
{
  const char *short_table = "a1-b1 c4-d4 west+horizontal >north a4-b4 c1-d1";
  g_autoptr (DcbMatch) match = match_after (SMALL, "a1-b1 c4-d4");

  g_assert_cmpint (stage_after (SMALL, "a1-b1 a1-a2 b1-b2"), ==, DCB_STAGE_CARDS);
  g_assert_cmpint (stage_after ("columns=2 rows=2 deal=6", "a1-b1 a1-a2"), ==, DCB_STAGE_CARDS);
  g_assert_cmpint (stage_after (SMALL, short_table), ==, DCB_STAGE_QUIET);
  g_assert_cmpint (stage_after (SMALL " refill=top-up", short_table), ==, DCB_STAGE_CARDS);
  select_cards (match, "west");
  g_assert_cmpint (dcb_match_stage (match), ==, DCB_STAGE_CARDS);
  dcb_match_select (match, NULL, 0);
  g_assert_cmpint (dcb_match_stage (match), ==, DCB_STAGE_QUIET);
  dcb_match_set_always_wait (match, TRUE);
  g_assert_cmpint (dcb_match_stage (match), ==, DCB_STAGE_CARDS);
}

static void
test_undo (void)
{
  g_autoptr (DcbMatch) match = match_after (SMALL, "a1-b1 c4-d4 b2-c2");
  DcbCard refilled;

  g_assert_cmpint (dcb_match_undo_needs (match), ==, -1);
  dcb_match_undo (match);
  g_assert_cmpint (moves_made (match), ==, 2);
  dcb_match_redo (match);
  g_assert_cmpint (moves_made (match), ==, 4);
  select_cards (match, "north");
  g_assert_true (dcb_match_play (match, FALSE, NULL));
  g_assert_cmpint (moves_made (match), ==, 6);
  refilled = dcb_match_cursor (match)->move.cards[0];
  g_assert_cmpint (dcb_match_undo_needs (match), ==, 1);
  dcb_match_undo (match);
  g_assert_cmpint (moves_made (match), ==, 4);
  g_assert_cmpint (dcb_match_game (match)->players[0].queue[0], ==, refilled);
  dcb_match_redo (match);
  g_assert_cmpint (moves_made (match), ==, 6);
  g_assert_false (dcb_match_can_redo (match));
}

#define CHAIN "columns=6 rows=3 deal=0 table=0"
#define CHAIN_LINES "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 a2-b2 b2-c2 c2-d2 d2-e2 e2-f2 a1-a2"

static void
test_claim (void)
{
  g_autoptr (DcbMatch) forced = match_after (CHAIN, CHAIN_LINES);
  g_autoptr (DcbMatch) optional = match_after (CHAIN " sacrifice=on", CHAIN_LINES);

  assert_title (forced, "Blue must claim a box");
  g_assert_cmpint (dcb_match_claimable (forced), ==, 5);
  g_assert_cmpint (dcb_match_claimable (optional), ==, 3);
  g_assert_true (dcb_match_claim (forced, NULL));
  assert_title (forced, "Blue draws again");
  g_assert_false (dcb_match_claim (forced, NULL));
  dcb_match_undo (forced);
  g_assert_cmpint (moves_made (forced), ==, 11);
  dcb_match_redo (forced);
  g_assert_cmpint (moves_made (forced), ==, 16);
}

static void
test_computer (void)
{
  DcbGame *game = dcb_test_game (SMALL, DEALS, "a1-b1 c4-d4 b2-c2");
  g_autoptr (DcbMatch) match = NULL;
  DcbLevel level;
  DcbView view;

  dcb_game_set_player (game, 1, "Blue", "medium", NULL);
  match = dcb_match_new (game, NULL, 1, 0);
  g_assert_cmpint (dcb_match_stage (match), ==, DCB_STAGE_CARDS);
  g_assert_true (dcb_match_pass (match, NULL));
  assert_title (match, "Blue is thinking…");
  g_assert_false (draw (match, "a3-a4"));
  while (dcb_match_computer_turn (match, &level, &view))
    {
      DcbMove move = dcb_player_choose (level, &view, &(DcbBudget){ .seed = 1 });

      g_assert_cmpint (view.known.seats[0].hand[DCB_CARD_UNKNOWN], ==, 3);
      g_assert_true (dcb_match_computer_moves (match, &move, NULL));
    }
  dcb_match_view (match, &view);
  g_assert_cmpint (view.eyes, ==, 0);
  g_assert_cmpint (dcb_match_undo_needs (match), ==, -1);
  dcb_match_undo (match);
  g_assert_cmpint (moves_made (match), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/turns/quiet", test_quiet_turn);
  g_test_add_func ("/turns/waiting", test_waiting);
  g_test_add_func ("/turns/undo", test_undo);
  g_test_add_func ("/turns/claim", test_claim);
  g_test_add_func ("/turns/computer", test_computer);
  return g_test_run ();
}
