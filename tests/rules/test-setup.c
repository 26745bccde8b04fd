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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setup/impossible-deals", test_impossible_deals);
  g_test_add_func ("/setup/equal-forces", test_equal_forces);
  g_test_add_func ("/setup/picks-hidden", test_picks_stay_hidden_until_all_are_in);
  g_test_add_func ("/setup/unknown-card", test_unknown_card_is_limited_by_the_deck);
  return g_test_run ();
}
