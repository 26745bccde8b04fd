/* A session's draft, and open hands. */
#include "dcb-deal.h"
#include "dcb-prompt.h"
#include "dcb-redeal.h"
#include "dcb-test-work.h"

/* Eight different cards, so that nobody's choice is made for them until the last. */
#define DRAFT                                                                                                          \
  "dealing=draft deal=4 table=2 opening=6 deck.north=1 deck.south=1 deck.east=1 deck.west=1 deck.horizontal=1 "        \
  "deck.vertical=1 deck.virgin=1 deck.force=1"

static DcbSession *
begin_draft (const char *blue_level)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (DRAFT);
  DcbGame *game = dcb_game_deal (rules, 1);

  game->setup.first_drafter = 0;
  dcb_game_set_player (game, 0, "Red", NULL, NULL);
  dcb_game_set_player (game, 1, "Blue", blue_level, NULL);
  return session_of (game, usual);
}

static void
assert_banner (DcbSession *session, const char *title, const char *pattern)
{
  g_autofree char *found = dcb_prompt_title (session);
  g_autofree char *detail = dcb_prompt_detail (session);

  g_assert_cmpstr (found, ==, title);
  if (!g_pattern_match_simple (pattern, detail))
    g_assert_cmpstr (detail, ==, pattern);
}

static void
test_between_people (void)
{
  g_autoptr (DcbSession) session = begin_draft (NULL);
  const DcbGame *game = dcb_session_game (session);
  DcbPool pool;
  DcbHand hand;
  DcbView view;

  g_assert_false (dcb_session_can_undo (session) || draw (session, "a1-b1"));
  dcb_session_draft (session, DCB_CARD_FORCE);
  dcb_session_draft (session, DCB_CARD_FORCE);
  dcb_session_draft (session, -1);
  dcb_session_draft (session, 256 + DCB_CARD_EAST);
  assert_banner (session, "Blue takes a card", "Red took Force.");
  dcb_session_pool (session, &pool);
  g_assert_true (dcb_kinds_have (pool.kinds, DCB_CARD_FORCE) && pool.left[DCB_CARD_FORCE] == 0);
  dcb_session_view (session, &view);
  g_assert_true (view.known.seats[0].n_hand == 1 && view.known.seats[0].hand[DCB_CARD_FORCE] == 1);
  dcb_session_draft (session, DCB_CARD_WEST);
  dcb_session_undo (session);
  assert_banner (session, "Blue takes a card", "Red took Force.");
  for (int card = DCB_CARD_VIRGIN; card > DCB_CARD_NORTH; card--)
    dcb_session_draft (session, card);
  g_assert_cmpmem (game->setup.deal[0], 4,
                   ((DcbCard[]){ DCB_CARD_FORCE, DCB_CARD_HORIZONTAL, DCB_CARD_WEST, DCB_CARD_NORTH }), 4);
  dcb_session_hand (session, SCREEN, &hand);
  g_assert_true (hand.errand == DCB_ERRAND_PICK && hand.open);
}

static void
test_against_a_computer (void)
{
  g_autoptr (DcbSession) session = begin_draft ("medium");
  DcbHand hand;

  dcb_session_draft (session, DCB_CARD_NORTH);
  assert_banner (session, "Red takes a card", "Blue took *. Blue took *.");
  dcb_session_undo (session);
  g_assert_cmpint (dcb_session_game (session)->setup.n_pool, ==, 8);
  while (dcb_session_stage (session) == DCB_STAGE_DRAFT)
    dcb_session_suggest_draft (session);
  dcb_session_suggest_pick (session);
  g_assert_true (dcb_session_confirm_pick (session));
  dcb_session_ask_to_look (session, 1);
  dcb_session_hand (session, SCREEN, &hand);
  g_assert_true (hand.open && hand.is_computers && hand.n_cards == 2);
}

static void
test_resumed (void)
{
  DcbSession *session = begin_draft (NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autoptr (DcbOpenGame) resumed = NULL;

  dcb_open_file_hold (DCB_OPEN_FILE (dcb_session_open_game (session)));
  dcb_session_draft (session, DCB_CARD_EAST);
  before = dcb_test_game_xml (dcb_session_game (session));
  get_up (session);
  resumed = resume_only_draft ();
  after = dcb_test_game_xml (dcb_open_game_get_game (resumed));
  g_assert_cmpstr (after, ==, before);
  g_assert_true (dcb_open_game_can_play (resumed));
}

static void
test_the_same_deal_keeps_cards_and_opening (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (DRAFT);
  g_autoptr (DcbRules) wider = dcb_test_rules (DRAFT " columns=7");
  g_autoptr (DcbGame) game = dcb_game_new_undealt (rules);
  g_autoptr (DcbGame) again = NULL;
  g_autoptr (DcbGame) elsewhere = NULL;
  DcbRandom random = { 3 };

  dcb_test_random_setup (&game->setup, rules, &random);
  again = dcb_game_redeal (game, rules, 1, NULL);
  elsewhere = dcb_game_redeal (game, wider, 0, NULL);
  g_assert_cmpint (again->setup.n_pool, ==, 0);
  g_assert_cmpmem (again->setup.deal[1], 4, game->setup.deal[1], 4);
  g_assert_true (dcb_lines_equal (&again->setup.start.drawn, &game->setup.start.drawn, DCB_MAX_WORDS));
  g_assert_true (dcb_lines_within (&elsewhere->setup.start.drawn, &wider->board.lines, DCB_MAX_WORDS));
}

static void
test_open_hands_need_no_consent (void)
{
  g_autoptr (DcbSession) open = session_after (SMALL " hands=open", "a1-b1 c4-d4 west >east");
  g_autoptr (DcbSession) hidden = session_after (SMALL, "a1-b1 c4-d4 west >east");

  g_assert_cmpint (dcb_session_undo_needs (open), ==, -1);
  g_assert_cmpint (dcb_session_undo_needs (hidden), ==, 0);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/drafting/between-people", test_between_people);
  g_test_add_func ("/drafting/against-a-computer", test_against_a_computer);
  dcb_test_add_isolated ("/drafting/resumed", test_resumed);
  g_test_add_func ("/drafting/same-deal", test_the_same_deal_keeps_cards_and_opening);
  g_test_add_func ("/drafting/open-hands", test_open_hands_need_no_consent);
  return g_test_run ();
}
