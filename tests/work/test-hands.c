#include "dcb-deal.h"
#include "dcb-moves.h"
#include "dcb-prompt.h"
#include "dcb-test-work.h"

static DcbHand
hand_of (DcbSession *session)
{
  DcbHand hand;

  dcb_session_hand (session, SCREEN, &hand);
  g_assert_true (hand.open || (hand.n_cards == 0 && hand.n_queue == 0 && !hand.can_back));
  return hand;
}

static void
test_picking (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deck.force=20");
  g_autoptr (DcbSession) session = session_of (dcb_game_deal (rules, 3), (DcbSessionDefaults){ .seed = 1 });
  g_autofree char *curtain = dcb_prompt_curtain (session, 0);
  DcbHand hand;
  DcbView view;

  g_assert_cmpstr (curtain, ==, "Player 2, look away");
  g_assert_false (hand_of (session).open);
  g_assert_false (draw (session, "a1-b1"));
  dcb_session_open_hand (session, SCREEN);
  for (int i = 0; i < 4; i++)
    {
      g_assert_cmpint (hand_of (session).n_queue, ==, 10 - i);
      dcb_session_toggle_pick (session, i);
    }
  hand = hand_of (session);
  g_assert_cmpint (hand.picked, ==, 7);
  g_assert_cmpint (hand.queue[hand.n_queue - 1], ==, DCB_CARD_FORCE);
  g_assert_true (dcb_session_confirm_pick (session));

  dcb_session_view (session, &view);
  g_assert_cmpint (view.known.seats[0].n_table, ==, 0);
  g_assert_true (hand_of (session).seat == 1 && !hand_of (session).open);
  dcb_session_open_hand (session, SCREEN);
  g_assert_false (dcb_session_confirm_pick (session));
  dcb_session_suggest_pick (session);
  g_assert_true (dcb_session_confirm_pick (session));
  dcb_session_view (session, &view);
  g_assert_cmpmem (view.known.seats[0].table, 3, hand.cards, 3);
  g_assert_cmpint (hand_of (session).errand, ==, DCB_ERRAND_NONE);
}

static void
test_bluff (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4");

  select_cards (session, "west");
  dcb_session_ask_to_back (session);
  g_assert_cmpint (hand_of (session).errand, ==, DCB_ERRAND_BACK);
  dcb_session_open_hand (session, SCREEN);
  g_assert_false (hand_of (session).can_back);
  g_assert_true (dcb_session_play (session, FALSE, NULL));
  g_assert_true (draw (session, "a4-b4"));
  dcb_session_reclaim_cards (session);
  select_cards (session, "north");
  dcb_session_ask_to_back (session);
  dcb_session_open_hand (session, SCREEN);
  g_assert_true (dcb_session_play (session, TRUE, NULL));
  g_assert_cmpint (dcb_session_game (session)->players[0].n_queue, ==, 1);
  g_assert_false (hand_of (session).open);
}

static void
test_refills (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4");
  DcbCard last;

  dcb_session_ask_to_look (session, 1);
  dcb_session_open_hand (session, SCREEN);
  last = hand_of (session).queue[2];
  dcb_session_bring_forward (session, 2);
  dcb_session_close_hand (session);
  dcb_session_ask_to_look (session, 0);
  dcb_session_open_hand (session, SCREEN);
  dcb_session_choose_refills (session, TRUE);
  dcb_session_close_hand (session);

  select_cards (session, "west");
  g_assert_true (dcb_session_play (session, FALSE, NULL));
  g_assert_cmpint (dcb_session_cursor (session)->move.cards[0], ==, last);
  g_assert_true (draw (session, "a4-b4"));
  dcb_session_reclaim_cards (session);
  select_cards (session, "north");
  g_assert_true (dcb_session_play (session, FALSE, NULL));
  dcb_session_open_hand (session, SCREEN);
  dcb_session_close_hand (session);
  g_assert_true (hand_of (session).errand == DCB_ERRAND_REFILL && !hand_of (session).open);
  dcb_session_open_hand (session, SCREEN);
  g_assert_true (dcb_session_refill (session, DCB_CARD_FORCE, NULL));
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_LINE);
}

static void
test_closed_hand_takes_no_commands (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4");
  g_autofree char *before = dcb_test_game_xml (dcb_session_game (session));
  g_autofree char *after = NULL;

  dcb_session_ask_to_back (session);
  g_assert_cmpint (hand_of (session).errand, ==, DCB_ERRAND_NONE);
  dcb_session_ask_to_look (session, 1);
  dcb_session_choose_refills (session, TRUE);
  dcb_session_bring_forward (session, 2);
  after = dcb_test_game_xml (dcb_session_game (session));
  g_assert_cmpstr (after, ==, before);
}

static void
give_random_command (DcbSession *session, DcbRandom *random)
{
  DcbHand hand = hand_of (session);
  DcbStage stage = dcb_session_stage (session);
  int dice = dcb_random_below (random, 20);
  DcbView view;

  dcb_session_view (session, &view);
  if (dice < 3)
    (dice == 0 ? dcb_session_undo : dice == 1 ? dcb_session_redo : dcb_session_reclaim_cards) (session);
  else if (hand.errand != DCB_ERRAND_NONE && !hand.open)
    dcb_session_open_hand (session, SCREEN);
  else if (stage == DCB_STAGE_DRAFT)
    dcb_session_suggest_draft (session);
  else if (stage == DCB_STAGE_PICK)
    {
      dcb_session_suggest_pick (session);
      g_assert_true (dcb_session_confirm_pick (session));
    }
  else if (stage == DCB_STAGE_REFILL)
    g_assert_true (dcb_session_refill (session, hand.cards[dcb_random_below (random, hand.n_cards)], NULL));
  else if (hand.errand == DCB_ERRAND_BACK)
    g_assert_true (dcb_session_play (session, hand.can_back, NULL));
  else if (stage == DCB_STAGE_LINE)
    g_assert_true (dcb_session_claim (session, NULL) ||
                   dcb_session_draw (session, dcb_test_random_move (&view.known, random).line, NULL));
  else if (dice < 12)
    g_assert_true (dcb_session_pass (session, NULL));
  else
    {
      DcbMove first = dcb_move_play_from (view.known.seats[dcb_position_table_owner (&view.known)].table, 1);

      dcb_session_select (session, &first);
      dcb_session_ask_to_back (session);
    }
}

static void
test_any_game (void)
{
  for (int seed = 0; seed < 150; seed++)
    {
      DcbRandom random = dcb_random_stream (2, seed);
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 5);
      g_autoptr (DcbSession) session =
          session_of (dcb_game_deal (rules, seed), (DcbSessionDefaults){ .choose_refills = seed % 2, .seed = seed });

      while (dcb_session_stage (session) != DCB_STAGE_OVER)
        {
          g_autofree char *title = dcb_prompt_title (session);
          g_autofree char *detail = dcb_prompt_detail (session);
          DcbView view;

          g_assert_true (*title != '\0' && *detail != '\0');
          dcb_session_view (session, &view);
          g_assert_cmpint (view.eyes, ==, DCB_EYES_PUBLIC);
          g_assert_true (!rules->traits.open_hands || hand_of (session).errand == DCB_ERRAND_NONE ||
                         hand_of (session).open);
          give_random_command (session, &random);
          if (dcb_random_below (&random, 10) == 0)
            {
              g_autofree char *xml = dcb_test_game_xml (dcb_session_game (session));

              dcb_game_free (dcb_test_read_game (xml));
            }
        }
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/hands/picking", test_picking);
  g_test_add_func ("/hands/bluff", test_bluff);
  g_test_add_func ("/hands/refills", test_refills);
  g_test_add_func ("/hands/closed", test_closed_hand_takes_no_commands);
  g_test_add_func ("/hands/any-game", test_any_game);
  return g_test_run ();
}
