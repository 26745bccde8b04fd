#include "dcb-moves.h"
#include "dcb-prompt.h"
#include "dcb-session.h"
#include "dcb-test-match.h"

static DcbHand
hand_of (const DcbMatch *match)
{
  DcbHand hand;

  dcb_match_hand (match, &hand);
  g_assert_true (hand.open || (hand.n_cards == 0 && hand.n_queue == 0 && !hand.can_back));
  return hand;
}

static void
test_picking (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deck.force=20");
  g_autoptr (DcbMatch) match = dcb_match_new (dcb_game_deal (rules, 3), NULL, 1, 0);
  g_autofree char *curtain = dcb_prompt_curtain (match, 0);
  DcbHand hand;
  DcbView view;

  g_assert_cmpstr (curtain, ==, "Player 2, look away");
  g_assert_false (hand_of (match).open);
  g_assert_false (draw (match, "a1-b1"));
  dcb_match_open_hand (match);
  for (int i = 0; i < 4; i++)
    {
      g_assert_cmpint (hand_of (match).n_queue, ==, 10 - i);
      dcb_match_toggle_pick (match, i);
    }
  hand = hand_of (match);
  g_assert_cmpint (hand.picked, ==, 7);
  g_assert_cmpint (hand.queue[hand.n_queue - 1], ==, DCB_CARD_FORCE);
  g_assert_true (dcb_match_confirm_pick (match));

  dcb_match_view (match, &view);
  g_assert_cmpint (view.known.seats[0].n_table, ==, 0);
  g_assert_true (hand_of (match).seat == 1 && !hand_of (match).open);
  dcb_match_open_hand (match);
  g_assert_false (dcb_match_confirm_pick (match));
  dcb_match_suggest_pick (match);
  g_assert_true (dcb_match_confirm_pick (match));
  dcb_match_view (match, &view);
  g_assert_cmpmem (view.known.seats[0].table, 3, hand.cards, 3);
  g_assert_cmpint (hand_of (match).errand, ==, DCB_ERRAND_NONE);
}

static void
test_bluff (void)
{
  g_autoptr (DcbMatch) match = match_after (SMALL, "a1-b1 c4-d4");

  select_cards (match, "west");
  dcb_match_ask_to_back (match);
  g_assert_cmpint (hand_of (match).errand, ==, DCB_ERRAND_BACK);
  dcb_match_open_hand (match);
  g_assert_false (hand_of (match).can_back);
  g_assert_true (dcb_match_play (match, FALSE, NULL));
  g_assert_true (draw (match, "a4-b4"));
  select_cards (match, "north");
  dcb_match_ask_to_back (match);
  dcb_match_open_hand (match);
  g_assert_true (dcb_match_play (match, TRUE, NULL));
  g_assert_cmpint (dcb_match_game (match)->players[0].n_queue, ==, 1);
  g_assert_false (hand_of (match).open);
}

static void
test_refills (void)
{
  g_autoptr (DcbMatch) match = match_after (SMALL, "a1-b1 c4-d4");
  DcbCard last;

  dcb_match_ask_to_look (match, 1);
  dcb_match_open_hand (match);
  last = hand_of (match).queue[2];
  dcb_match_bring_forward (match, 2);
  dcb_match_close_hand (match);
  dcb_match_ask_to_look (match, 0);
  dcb_match_open_hand (match);
  dcb_match_choose_refills (match, TRUE);
  dcb_match_close_hand (match);

  select_cards (match, "west");
  g_assert_true (dcb_match_play (match, FALSE, NULL));
  g_assert_cmpint (dcb_match_cursor (match)->move.cards[0], ==, last);
  g_assert_true (draw (match, "a4-b4"));
  select_cards (match, "north");
  g_assert_true (dcb_match_play (match, FALSE, NULL));
  dcb_match_open_hand (match);
  dcb_match_close_hand (match);
  g_assert_true (hand_of (match).errand == DCB_ERRAND_REFILL && !hand_of (match).open);
  dcb_match_open_hand (match);
  g_assert_true (dcb_match_refill (match, DCB_CARD_FORCE, NULL));
  g_assert_cmpint (dcb_match_stage (match), ==, DCB_STAGE_LINE);
}

static void
give_random_command (DcbMatch *match, DcbRandom *random)
{
  DcbHand hand = hand_of (match);
  DcbStage stage = dcb_match_stage (match);
  int dice = dcb_random_below (random, 20);
  DcbView view;

  dcb_match_view (match, &view);
  if (dice < 3)
    (dice == 0 ? dcb_match_undo : dice == 1 ? dcb_match_redo : dcb_match_reclaim_cards) (match);
  else if (hand.errand != DCB_ERRAND_NONE && !hand.open)
    dcb_match_open_hand (match);
  else if (stage == DCB_STAGE_PICK)
    {
      dcb_match_suggest_pick (match);
      g_assert_true (dcb_match_confirm_pick (match));
    }
  else if (stage == DCB_STAGE_REFILL)
    g_assert_true (dcb_match_refill (match, hand.cards[dcb_random_below (random, hand.n_cards)], NULL));
  else if (hand.errand == DCB_ERRAND_BACK)
    g_assert_true (dcb_match_play (match, hand.can_back, NULL));
  else if (stage == DCB_STAGE_LINE)
    g_assert_true (dcb_match_claim (match, NULL) ||
                   dcb_match_draw (match, dcb_test_random_move (&view.known, random).line, NULL));
  else if (dice < 12)
    g_assert_true (dcb_match_pass (match, NULL));
  else
    {
      dcb_match_select (match, view.known.seats[dcb_position_table_owner (&view.known)].table, 1);
      dcb_match_ask_to_back (match);
    }
}

static void
test_any_game (void)
{
  for (int seed = 0; seed < 150; seed++)
    {
      DcbRandom random = dcb_random_stream (2, seed);
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 5);
      g_autoptr (DcbMatch) match =
          dcb_match_new (dcb_game_deal (rules, seed), NULL, seed, dcb_random_below (&random, 64));

      while (dcb_match_stage (match) != DCB_STAGE_OVER)
        {
          g_autofree char *title = dcb_prompt_title (match);
          g_autofree char *detail = dcb_prompt_detail (match, TRUE);
          DcbView view;

          g_assert_true (*title != '\0' && *detail != '\0');
          dcb_match_view (match, &view);
          g_assert_cmpint (view.eyes, ==, DCB_EYES_PUBLIC);
          give_random_command (match, &random);
          if (dcb_random_below (&random, 10) == 0)
            {
              g_autofree char *xml = dcb_test_game_xml (dcb_match_game (match));

              dcb_game_free (dcb_test_read_game (xml));
            }
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hands/picking", test_picking);
  g_test_add_func ("/hands/bluff", test_bluff);
  g_test_add_func ("/hands/refills", test_refills);
  g_test_add_func ("/hands/any-game", test_any_game);
  return g_test_run ();
}
