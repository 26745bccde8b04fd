#include "dcb-prompt.h"
#include "dcb-selection.h"
#include "dcb-test-work.h"

static void
assert_title (DcbSession *session, const char *expected)
{
  g_autofree char *title = dcb_prompt_title (session);

  g_assert_cmpstr (title, ==, expected);
}

/* With that line in mind; NULL for none. */
static void
assert_selection (DcbSession *session, const char *line, const char *start)
{
  g_autofree char *explained = NULL;
  DcbView view;

  dcb_session_view (session, &view);
  explained = dcb_selection_explain (&view, dcb_session_selection (session),
                                     line != NULL ? dcb_test_move (view.known.rules, line).line : DCB_NO_LINE, "Next");
  explained[MIN (strlen (start), strlen (explained))] = '\0';
  g_assert_cmpstr (explained, ==, start);
}

static void
test_quiet_turn (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1");

  g_assert_false (draw (session, "a1-b1"));
  g_assert_cmpint (dcb_session_passed_over (session), ==, -1);
  g_assert_true (draw (session, "c4-d4"));
  g_assert_cmpint (moves_made (session), ==, 3);
  assert_title (session, "Red to draw");
  g_assert_cmpint (dcb_session_passed_over (session), ==, 1);
  dcb_session_reclaim_cards (session);
  assert_title (session, "Blue to play cards or pass");
  g_assert_false (draw (session, "b2-c2"));
  select_cards (session, "west");
  assert_selection (session, NULL, "Next is left 9 lines.");
  g_assert_true (dcb_session_play (session, FALSE, NULL));
  assert_title (session, "Red to draw one of the marked lines");
  g_assert_cmpint (dcb_node_seek (dcb_session_cursor (session), 3)->sibling->move.kind, ==, DCB_MOVE_PASS);
  g_assert_cmpint (dcb_session_passed_over (session), ==, -1);
}

static DcbStage
stage_after (const char *settings, const char *moves, const char *line)
{
  g_autoptr (DcbSession) session = session_after (settings, moves);

  g_assert_true (draw (session, line));
  return dcb_session_stage (session);
}

static void
test_waiting (void)
{
  const char *short_table = "a1-b1 c4-d4 west+horizontal >north a4-b4 pass";
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1");

  /* Red's North would leave the open box in reach, but not the one in the south. */
  g_assert_cmpint (stage_after (SMALL, "a1-b1 b1-b2 pass", "a2-b2"), ==, DCB_STAGE_LINE);
  g_assert_cmpint (stage_after (SMALL, "a4-b4 b3-b4 pass", "a3-b3"), ==, DCB_STAGE_CARDS);
  /* Blue's Horizontal and Virgin would leave only lines that give a box away. */
  g_assert_cmpint (stage_after ("columns=3 rows=2 deal=6", "a1-b1", "a1-a2"), ==, DCB_STAGE_CARDS);
  g_assert_cmpint (stage_after (SMALL, short_table, "c1-d1"), ==, DCB_STAGE_LINE);
  g_assert_cmpint (stage_after (SMALL " refill=top-up", short_table, "c1-d1"), ==, DCB_STAGE_CARDS);
  dcb_session_set_always_wait (session, TRUE);
  g_assert_true (draw (session, "c4-d4"));
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_CARDS);
}

static void
test_armed_cards (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "");

  select_cards (session, "north");
  g_assert_cmpint (dcb_session_selection (session)->n_cards, ==, 0);
  g_assert_true (draw (session, "a1-b1"));
  select_cards (session, "west");
  assert_selection (session, NULL, "Ready to play with your line: West.");
  assert_selection (session, "c4-d4", "Next is left 9 lines.");
  assert_selection (session, "a4-b4", "Next is left 8 lines.");
  g_assert_false (draw (session, "a1-b1"));
  g_assert_true (draw (session, "a4-b4"));
  g_assert_cmpint (moves_made (session), ==, 4);
  assert_title (session, "Red to draw one of the marked lines");
  g_assert_cmpint (dcb_session_selection (session)->n_cards, ==, 0);
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 1);
  assert_selection (session, NULL, "Ready to play with your line: West.");
  dcb_session_redo (session);
  g_assert_cmpint (moves_made (session), ==, 4);
}

static void
test_redo_after_cards_were_put_down (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4 pass");

  select_cards (session, "force");
  g_assert_true (draw (session, "a3-a4") && dcb_session_pass (session, NULL));
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 3);
  dcb_session_redo (session);
  g_assert_cmpint (moves_made (session), ==, 5);
}

static void
test_armed_cards_wait_for_the_last_line (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 b1-b2 a2-b2 pass");

  select_cards (session, "west");
  assert_selection (session, "a1-a2", "After this line you draw again.");
  g_assert_true (draw (session, "a1-a2"));
  assert_title (session, "Blue draws again");
  g_assert_true (draw (session, "c4-d4"));
  assert_title (session, "Red to draw one of the marked lines");
}

static void
test_armed_cards_that_lack_a_force (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a4-b4 b3-b4 pass");
  g_autoptr (DcbSession) erring = session_after (SMALL, "a4-b4 b3-b4 pass");
  DcbMove backed = { .kind = DCB_MOVE_PLAY, .backed = TRUE, .n_cards = 1, .cards = { DCB_CARD_NORTH } };

  /* At a shared screen the Force is hidden, and cannot be armed. */
  dcb_session_select (session, &backed);
  g_assert_false (dcb_session_selection (session)->backed);
  assert_selection (session, "a3-b3", "Only with a Force: Next is left 10 lines, and cannot reach");
  g_assert_true (draw (session, "a3-b3"));
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_CARDS);
  assert_selection (session, NULL, "Only with a Force: Next is left 10 lines, and cannot reach");

  dcb_session_set_preview (erring, FALSE);
  select_cards (erring, "north");
  g_assert_true (draw (erring, "a3-b3"));
  assert_title (erring, "Blue must claim a box");
}

static void
test_forecast_tells_of_waste (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a4-b4 b3-b4 pass");
  DcbPlayForecast forecast;
  DcbView view;

  select_cards (session, "vertical+force");
  assert_selection (session, "c1-d1", "Next is left 11 lines. That works with one Force fewer too.");
  assert_selection (session, "a3-b3", "Next can still take an open box.");
  dcb_session_view (session, &view);
  dcb_selection_forecast (&view, dcb_session_selection (session), dcb_test_move (view.known.rules, "a3-b3").line,
                          &forecast);
  g_assert_true (forecast.futile);
}

static void
test_warning_before_giving_a_box_away (void)
{
  DcbGame *game = dcb_test_game (SMALL, DEALS, "a4-b4 b3-b4 pass");
  g_autoptr (DcbSession) session = NULL;
  DcbLine gift = dcb_test_move (game->rules, "a3-b3").line;

  game->options = (DcbGameOptions){ .stated = TRUE, .warned = 1 };
  session = session_of (game, usual);
  g_assert_true (dcb_session_warns_of (session, gift));
  g_assert_false (dcb_session_warns_of (session, dcb_test_move (game->rules, "a1-b1").line));
  select_cards (session, "north+force");
  g_assert_false (dcb_session_warns_of (session, gift));
  dcb_session_select (session, NULL);
  g_assert_true (draw (session, "a1-b1"));
  g_assert_false (dcb_session_warns_of (session, gift));
}

static void
test_undo (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4 b2-c2");
  DcbCard refilled;

  g_assert_cmpint (dcb_session_undo_needs (session), ==, -1);
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 3);
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 1);
  dcb_session_redo (session);
  g_assert_cmpint (moves_made (session), ==, 3);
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

static void
test_undo_after_the_hands_were_shown (void)
{
  g_autoptr (DcbSession) session = session_after ("columns=2 rows=2 deal=6", "a1-b1 a1-a2 b1-b2 pass");

  g_assert_true (draw (session, "a2-b2"));
  g_assert_cmpint (dcb_session_undo_needs (session), ==, 0);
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

static DcbSession *
against_the_computer (const char *moves)
{
  DcbGame *game = dcb_test_game (SMALL, DEALS, moves);

  dcb_game_set_player (game, 1, "Blue", "medium", NULL);
  return session_of (game, usual);
}

static void
test_computer (void)
{
  g_autoptr (DcbSession) session = against_the_computer ("a1-b1 c4-d4 pass");
  DcbLevel level;
  DcbView view;

  g_assert_true (draw (session, "b2-c2"));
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
  dcb_session_reclaim_cards (session);
  g_assert_cmpint (moves_made (session), ==, 4);
  assert_title (session, "Red to play cards or pass");
  dcb_session_undo (session);
  g_assert_cmpint (moves_made (session), ==, 3);
}

static void
test_own_force_against_the_computer (void)
{
  g_autoptr (DcbSession) session = against_the_computer ("a4-b4 b3-b4 pass");

  dcb_session_select (session,
                      &(DcbMove){ .kind = DCB_MOVE_PLAY, .backed = TRUE, .n_cards = 1, .cards = { DCB_CARD_NORTH } });
  g_assert_true (draw (session, "a3-b3"));
  g_assert_true (dcb_session_cursor (session)->parent->move.backed);
  assert_title (session, "Blue is thinking…");
}

static void
test_hint_arms_its_cards (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 a3-a4");

  dcb_session_ask_hint (session);
  while (!g_str_has_prefix (dcb_session_hint (session, NULL), "Hint: "))
    g_main_context_iteration (NULL, TRUE);
  assert_selection (session, NULL, "Next is left");
  g_assert_true (dcb_session_play (session, FALSE, NULL));
  assert_title (session, "Blue to draw one of the marked lines");
}

static void
test_lines_of_one_card (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a4-b4 b3-b4");
  DcbLines lines;
  DcbView view;

  dcb_session_view (session, &view);
  g_assert_cmpint (dcb_selection_card_lines (&view, 0, DCB_CARD_VERTICAL, &lines), ==, 1);
  g_assert_cmpint (dcb_lines_count (&lines, 1), ==, 11);
  g_assert_cmpint (dcb_selection_card_lines (&view, 1, DCB_CARD_FORCE, &lines), ==, 0);
  g_assert_cmpint (dcb_lines_count (&lines, 1), ==, 2);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/turns/quiet", test_quiet_turn);
  g_test_add_func ("/turns/waiting", test_waiting);
  g_test_add_func ("/turns/armed-cards", test_armed_cards);
  g_test_add_func ("/turns/armed-cards-wait-for-the-last-line", test_armed_cards_wait_for_the_last_line);
  g_test_add_func ("/turns/armed-cards-that-lack-a-force", test_armed_cards_that_lack_a_force);
  g_test_add_func ("/turns/warning-before-giving-a-box-away", test_warning_before_giving_a_box_away);
  g_test_add_func ("/turns/own-force-against-the-computer", test_own_force_against_the_computer);
  g_test_add_func ("/turns/hint-arms-its-cards", test_hint_arms_its_cards);
  g_test_add_func ("/turns/lines-of-one-card", test_lines_of_one_card);
  g_test_add_func ("/turns/undo", test_undo);
  g_test_add_func ("/turns/undo-after-the-hands-were-shown", test_undo_after_the_hands_were_shown);
  g_test_add_func ("/turns/redo-after-cards-were-put-down", test_redo_after_cards_were_put_down);
  g_test_add_func ("/turns/forecast-tells-of-waste", test_forecast_tells_of_waste);
  g_test_add_func ("/turns/claim", test_claim);
  g_test_add_func ("/turns/claim-under-house-rules", test_claim_under_house_rules);
  g_test_add_func ("/turns/computer", test_computer);
  return g_test_run ();
}
