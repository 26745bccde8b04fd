#include "dcb-chains.h"
#include "dcb-moves.h"
#include "dcb-test-rules.h"

static void
assert_refused (const DcbSetup *setup, const DcbRules *rules, int seat, const char *message)
{
  g_autoptr (GError) error = NULL;
  int blamed;

  g_assert_false (dcb_setup_check (setup, rules, &blamed, &error));
  g_assert_cmpint (blamed, ==, seat);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_impossible_deals (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deal=3 table=1 draw=on deck.north=2");
  DcbSetup good, bad;

  dcb_test_setup (&good, rules, "north north east, south south west");
  bad = good;
  bad.reveal[1][0] = DCB_CARD_FORCE;
  assert_refused (&bad, rules, 1, "player 2’s table cards must be known cards from that player’s deal");
  bad = good;
  bad.deal[1][2] = DCB_CARD_NORTH;
  assert_refused (&bad, rules, 1, "there are more North cards (3) than the deck has (2)");
  bad = good;
  bad.stock[0] = DCB_CARD_NORTH;
  assert_refused (&bad, rules, -1, "there are more North cards (3) than the deck has (2)");
  bad = good;
  bad.n_stock--;
  assert_refused (&bad, rules, -1, "the stock must hold 33 cards, not 32");
}

static void
test_equal_forces (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deal=4 table=2 dealing=equal-force");
  DcbPosition position;
  DcbSetup setup;

  dcb_test_setup (&setup, rules, "north force, south east west");
  dcb_position_start (&position, rules, &setup);
  g_assert_false (dcb_position_may_hold (&position, 0, DCB_CARD_FORCE));
  g_assert_true (dcb_position_may_hold (&position, 0, DCB_CARD_VIRGIN));
  g_assert_true (dcb_position_may_hold (&position, 1, DCB_CARD_FORCE));
  g_assert_false (dcb_position_may_hold (&position, 1, DCB_CARD_VIRGIN));
  setup.deal[1][3] = DCB_CARD_WEST;
  assert_refused (&setup, rules, 1, "player 2 must be dealt exactly 1 force card");
  setup.deal[0][3] = DCB_CARD_FORCE;
  assert_refused (&setup, rules, 0, "player 1 must be dealt exactly 1 force card");
}

static void
test_unknown_card_is_limited_by_the_deck (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deal=4 deck.north=2");
  DcbPosition position;
  DcbSetup setup;

  dcb_test_setup (&setup, rules, "north north east, south east west");
  dcb_position_start (&position, rules, &setup);
  g_assert_false (dcb_position_may_hold (&position, 1, DCB_CARD_NORTH));
  g_assert_false (dcb_position_may_hold (&position, 1, rules->n_kinds));
}

static void
test_picks_stay_hidden_until_all_are_in (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deal=4");
  DcbPosition position;
  DcbSetup setup;

  dcb_test_setup (&setup, rules, "north force east west");
  setup.first = 1;
  dcb_position_start (&position, rules, &setup);
  g_assert_cmpint (position.seats[0].n_table, ==, 0);
  g_assert_cmpint (position.turn, ==, 0);
}

static void
test_snake_draft (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("players=3 deal=3 dealing=draft");
  g_autoptr (GString) order = g_string_new (NULL);
  DcbRandom random = { 1 };
  DcbSetup setup, before;

  dcb_setup_deal (&setup, rules, &random);
  setup.first_drafter = 1;
  while (setup.n_pool > 0)
    {
      int seat = dcb_setup_next_drafter (&setup, rules), held = dcb_setup_count_dealt (&setup, rules, seat);
      DcbCard card = setup.pool[setup.n_pool / 2];

      g_string_append_printf (order, "%d", seat + 1);
      before = setup;
      dcb_setup_draft (&setup, rules, card);
      g_assert_cmpint (setup.deal[seat][held], ==, card);
      g_assert_true (dcb_setup_check (&setup, rules, NULL, NULL));
      if (setup.n_pool == 0)
        break;
      dcb_setup_undraft (&setup, rules);
      g_assert_cmpmem (setup.pool, setup.n_pool, before.pool, before.n_pool);
      g_assert_cmpmem (setup.deal, sizeof setup.deal, before.deal, sizeof before.deal);
      dcb_setup_draft (&setup, rules, card);
    }
  g_assert_cmpstr (order->str, ==, "231132231");
}

static void
test_opening (void)
{
  DcbRandom random = { 2 };

  for (int wanted = 1; wanted <= 100; wanted++)
    {
      g_autofree char *settings = g_strdup_printf ("opening=%d columns=%d start=corner", wanted, 4 + wanted % 9);
      g_autoptr (DcbRules) rules = dcb_test_rules (settings);
      DcbPosition position;
      DcbSetup setup;
      DcbBoxes open;
      DcbLines safe;
      int drawn;

      dcb_setup_deal (&setup, rules, &random);
      dcb_position_start (&position, rules, &setup);
      drawn = rules->n_lines - position.lines_left;
      g_assert_true (drawn == wanted || (drawn < wanted && dcb_position_safe_lines (&position, &safe) == 0));
      dcb_board_boxes_with (&rules->board, &position.drawn, 3, &open, DCB_MAX_WORDS);
      g_assert_cmpint (dcb_boxes_count (&open, DCB_MAX_WORDS), ==, 0);
      g_assert_true (dcb_start_check (&setup.start, rules, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setup/impossible-deals", test_impossible_deals);
  g_test_add_func ("/setup/equal-forces", test_equal_forces);
  g_test_add_func ("/setup/picks-hidden", test_picks_stay_hidden_until_all_are_in);
  g_test_add_func ("/setup/unknown-card", test_unknown_card_is_limited_by_the_deck);
  g_test_add_func ("/setup/snake-draft", test_snake_draft);
  g_test_add_func ("/setup/opening", test_opening);
  return g_test_run ();
}
