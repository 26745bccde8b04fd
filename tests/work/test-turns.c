#include "dcb-prompt.h"
#include "dcb-selection.h"
#include "dcb-test-work.h"

static void
assert_title (DcbSession *session, const char *expected)
{
  g_autofree char *title = dcb_prompt_title (session);

  g_assert_cmpstr (title, ==, expected);
}

static void
assert_selection (DcbSession *session, const char *verdict)
{
  g_autofree char *detail = dcb_prompt_detail (session);
  g_autofree char *explained = NULL;
  DcbView view;

  dcb_session_view (session, &view);
  explained = dcb_selection_explain (&view, dcb_session_selection (session), "Red");
  g_assert_cmpstr (explained, ==, verdict);
  g_assert_nonnull (strstr (detail, "Select table cards"));
}

static void
test_quiet_turn (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4");

  assert_title (session, "Red to draw; Blue may still play cards");
  g_assert_false (draw (session, "a1-b1"));
  g_assert_cmpint (moves_made (session), ==, 2);
  g_assert_true (draw (session, "b2-c2"));
  g_assert_cmpint (moves_made (session), ==, 4);
  g_assert_cmpint (dcb_session_passed_over (session), ==, 1);
  dcb_session_reclaim_cards (session);
  assert_title (session, "Blue to play cards or pass");
  g_assert_false (draw (session, "b2-c2"));
  select_cards (session, "west");
  assert_selection (session, "Red is left 9 lines.");
  g_assert_true (dcb_session_play (session, FALSE, NULL));
  assert_title (session, "Red to draw one of the marked lines");
  g_assert_cmpint (dcb_node_seek (dcb_session_cursor (session), 3)->sibling->move.kind, ==, DCB_MOVE_PASS);
}

static DcbStage
stage_after (const char *settings, const char *moves)
{
  g_autoptr (DcbSession) session = session_after (settings, moves);

  return dcb_session_stage (session);
}

static void
test_waiting (void)
{
  const char *short_table = "a1-b1 c4-d4 west+horizontal >north a4-b4 c1-d1";
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4");

  g_assert_cmpint (stage_after (SMALL, "a1-b1 a1-a2 b1-b2"), ==, DCB_STAGE_CARDS);
  g_assert_cmpint (stage_after ("columns=2 rows=2 deal=6", "a1-b1 a1-a2"), ==, DCB_STAGE_CARDS);
  g_assert_cmpint (stage_after (SMALL, short_table), ==, DCB_STAGE_QUIET);
  g_assert_cmpint (stage_after (SMALL " refill=top-up", short_table), ==, DCB_STAGE_CARDS);
  select_cards (session, "west");
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_CARDS);
  dcb_session_select (session, NULL, 0);
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_QUIET);
  dcb_session_set_always_wait (session, TRUE);
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_CARDS);
}

static void
test_undo (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4 b2-c2");
  DcbCard refilled;

  g_assert_cmpint (dcb_session_undo_needs (session), ==, -1);
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 2);
  dcb_session_redo (session);
  g_assert_cmpint (moves_made (session), ==, 4);
  select_cards (session, "north");
  g_assert_true (dcb_session_play (session, FALSE, NULL));
  g_assert_cmpint (moves_made (session), ==, 6);
  refilled = dcb_session_cursor (session)->move.cards[0];
  g_assert_cmpint (dcb_session_undo_needs (session), ==, 1);
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 4);
  g_assert_cmpint (dcb_session_game (session)->players[0].queue[0], ==, refilled);
  dcb_session_redo (session);
  g_assert_cmpint (moves_made (session), ==, 6);
  g_assert_false (dcb_session_can_redo (session));
}

#define CHAIN "columns=6 rows=3 deal=0 table=0"
#define CHAIN_LINES "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 a2-b2 b2-c2 c2-d2 d2-e2 e2-f2 a1-a2"

static void
test_claim (void)
{
  g_autoptr (DcbSession) forced = session_after (CHAIN, CHAIN_LINES);
  g_autoptr (DcbSession) optional = session_after (CHAIN " sacrifice=on", CHAIN_LINES);

  assert_title (forced, "Blue must claim a box");
  g_assert_cmpint (dcb_session_claimable (forced), ==, 5);
  g_assert_cmpint (dcb_session_claimable (optional), ==, 3);
  g_assert_true (dcb_session_claim (forced, NULL));
  assert_title (forced, "Blue draws again");
  g_assert_false (dcb_session_claim (forced, NULL));
  dcb_session_undo (forced);
  g_assert_cmpint (moves_made (forced), ==, 11);
  dcb_session_redo (forced);
  g_assert_cmpint (moves_made (forced), ==, 16);
}

/* It never makes a choice that house rules leave to the player, nor goes on into the next turn. */
static void
test_claim_under_house_rules (void)
{
  static const struct
  {
    const char *settings, *moves;
    int boxes;
  } cases[] = {
    { CHAIN " turn-cap=2", CHAIN_LINES, 2 },
    { CHAIN " race=3", CHAIN_LINES, 3 },
    { CHAIN " worth.b1=-4 worth.c1=0 goal=fewest", CHAIN_LINES, 5 },
    { CHAIN " turn-cap=2", CHAIN_LINES " b1-b2 c1-c2", 2 },
    { CHAIN " sacrifice=on goal=fewest", CHAIN_LINES, 0 },
    { CHAIN " sacrifice=on worth.b1=-4", CHAIN_LINES, 0 },
    { CHAIN " sacrifice=on turn-cap=3", CHAIN_LINES, 0 },
    { CHAIN " turn-cap=1", "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 a2-b2 b2-c2 c2-d2 d2-e2 e2-f2 c1-c2", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbSession) session = session_after (cases[i].settings, cases[i].moves);

      g_assert_cmpint (dcb_session_claimable (session), ==, cases[i].boxes);
    }
}

static void
test_computer (void)
{
  DcbGame *game = dcb_test_game (SMALL, DEALS, "a1-b1 c4-d4 b2-c2");
  g_autoptr (DcbSession) session = NULL;
  DcbLevel level;
  DcbView view;

  dcb_game_set_player (game, 1, "Blue", "medium", NULL);
  session = session_of (game, (DcbSessionDefaults){ .seed = 1 });
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_CARDS);
  g_assert_true (dcb_session_pass (session, NULL));
  assert_title (session, "Blue is thinking…");
  g_assert_false (draw (session, "a3-a4"));
  while (dcb_session_computer_turn (session, &level, &view))
    {
      DcbMove move = dcb_player_choose (level, &view, &(DcbBudget){ .seed = 1 });

      g_assert_cmpint (view.known.seats[0].hand[DCB_CARD_UNKNOWN], ==, 3);
      g_assert_true (dcb_session_computer_moves (session, &move, NULL));
    }
  dcb_session_view (session, &view);
  g_assert_cmpint (view.eyes, ==, 0);
  g_assert_cmpint (dcb_session_undo_needs (session), ==, -1);
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 4);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/turns/quiet", test_quiet_turn);
  g_test_add_func ("/turns/waiting", test_waiting);
  g_test_add_func ("/turns/undo", test_undo);
  g_test_add_func ("/turns/claim", test_claim);
  g_test_add_func ("/turns/claim-under-house-rules", test_claim_under_house_rules);
  g_test_add_func ("/turns/computer", test_computer);
  return g_test_run ();
}
