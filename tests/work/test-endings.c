/* Resigning, agreeing to stop, and pausing, at the table. */
#include "dcb-collection.h"
#include "dcb-session-evening.h"
#include "dcb-study.h"
#include "dcb-test-work.h"

#define TWO_BOXES "deal=0 table=0 columns=3 rows=2 worth.a1=2"
#define BLUE_WINS "a1-b1 a1-a2 a2-b2 b1-b2"

static DcbSession *
table_after (const char *moves)
{
  return sit_down (dcb_open_game_new (dcb_test_game (SMALL, DEALS, moves), NULL, NULL), &usual);
}

static guint
count_filed (void)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);

  return entries->len;
}

static void
test_resign (void)
{
  DcbSession *session = table_after ("a1-b1");
  g_autoptr (DcbStudy) study = dcb_study_new (dcb_session_open_game (session));
  g_autoptr (GPtrArray) entries = NULL;
  DcbView view;

  dcb_session_resign (session, 0);
  dcb_session_view (session, &view);
  entries = dcb_collection_list (NULL);
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_OVER);
  g_assert_cmpuint (dcb_position_winners (&view.known), ==, 2);
  g_assert_cmpint (view.known.seats[1].hand[DCB_CARD_UNKNOWN], ==, 0);
  g_assert_true (dcb_study_hands_are_open (study, NULL));
  g_assert_cmpstr (((DcbCollected *) entries->pdata[0])->result, ==, "Blue won by resignation, 0–0");
  g_assert_cmpint (count_drafts (), ==, 0);
  g_assert_false (draw (session, "c4-d4"));
  g_assert_cmpuint (dcb_session_may_resign (session), ==, 0);

  dcb_session_undo (session);
  dcb_session_view (session, &view);
  g_assert_cmpint (moves_made (session), ==, 1);
  g_assert_cmpint (view.known.seats[1].hand[DCB_CARD_UNKNOWN], ==, 3);
  g_assert_false (dcb_study_hands_are_open (study, NULL));
  g_assert_cmpuint (count_filed (), ==, 0);
  g_assert_true (draw (session, "c4-d4"));
  get_up (session);
}

/* Moves that were taken back become a variation. At the very start they would have no place, so the game goes on. */
static void
test_resign_after_undo (void)
{
  DcbSession *session = table_after ("a1-b1 c4-d4");
  g_autoptr (DcbStudy) study = dcb_study_new (dcb_session_open_game (session));
  const DcbGame *game = dcb_session_game (session);
  DcbMove move = dcb_test_move (game->rules, "b2-c2");

  dcb_session_undo (session);
  dcb_session_undo (session);
  dcb_session_resign (session, 1);
  g_assert_false (dcb_game_is_over (game));
  dcb_session_redo (session);
  dcb_session_resign (session, 1);
  g_assert_true (dcb_game_is_over (game));
  g_assert_false (dcb_session_can_redo (session));
  g_assert_cmpint (game->n_moves, ==, 3);
  g_assert_true (dcb_study_move (study, &move, NULL));
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_OVER);
  g_assert_true (dcb_session_can_undo (session));
  get_up (session);
}

/* Everyone has seen the hands by then. */
static void
test_undoing_a_resignation_needs_another_person (void)
{
  for (int computer = 0; computer < 2; computer++)
    {
      DcbGame *game = dcb_test_game (SMALL " players=3", DEALS ", north south east west vertical virgin", "");
      g_autoptr (DcbSession) session = NULL;

      dcb_game_set_player (game, computer, "Easy", "easy", NULL);
      game->setup.first = 2;
      session = session_of (game, usual);
      g_assert_true (draw (session, "a1-b1"));
      dcb_session_resign (session, 2);
      g_assert_cmpint (dcb_session_undo_needs (session), ==, 1 - computer);
      dcb_session_undo (session);
      g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_LINE);
      g_assert_cmpint (game->options.time_left[0], ==, 0);
    }
}

static void
test_review_takes_the_ending_away (void)
{
  DcbSession *session = table_after ("a1-b1");
  g_autoptr (DcbStudy) study = dcb_study_new (dcb_session_open_game (session));
  g_autoptr (DcbGame) branch = NULL;

  dcb_session_resign (session, 0);
  branch = dcb_study_branch (study, study->cursor, NULL);
  g_assert_false (dcb_game_is_over (branch));
  g_assert_true (dcb_study_delete (study, NULL));
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_LINE);
  g_assert_true (dcb_study_undo (study));
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_OVER);
  get_up (session);
}

static DcbSession *
decided_game (const char *moves, guint computers, DcbMatchKind kind)
{
  DcbGame *game = dcb_test_game (TWO_BOXES, "", moves);

  game->match = (DcbMatch){ kind, 1 };
  DCB_FOR_EACH_BIT (seat, computers)
    dcb_game_set_player (game, (int) seat, "Easy", "easy", NULL);
  return session_of (game, usual);
}

static void
test_offer_to_end (void)
{
  static const struct
  {
    guint computers;
    DcbMatchKind kind;
    gboolean may_end, is_offered;
  } cases[] = { { 0, DCB_MATCH_NONE, TRUE, TRUE },
                { 1, DCB_MATCH_BEST_OF, TRUE, TRUE },
                { 2, DCB_MATCH_NONE, TRUE, FALSE },
                { 3, DCB_MATCH_NONE, FALSE, FALSE },
                { 0, DCB_MATCH_PAIRS, FALSE, FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbSession) session = decided_game (BLUE_WINS " b1-c1", cases[i].computers, cases[i].kind);

      g_assert_cmpint (dcb_session_offers_end (session), ==, cases[i].is_offered);
      dcb_session_decline_end (session);
      g_assert_false (dcb_session_offers_end (session));
      dcb_session_agree_to_end (session);
      g_assert_cmpint (dcb_game_ending (dcb_session_game (session)).kind, ==,
                       cases[i].may_end ? DCB_ENDING_AGREEMENT : DCB_ENDING_NONE);
      dcb_session_hide (session);
    }
}

static void
test_offer_waits_for_the_next_turn (void)
{
  g_autoptr (DcbSession) session = decided_game (BLUE_WINS, 0, DCB_MATCH_NONE);

  g_assert_cmpuint (dcb_session_sure_winners (session), ==, 2);
  g_assert_false (dcb_session_offers_end (session));
  draw (session, "b1-c1");
  g_assert_true (dcb_session_offers_end (session));
}

static void
test_pause (void)
{
  g_autoptr (DcbSession) watched = decided_game (BLUE_WINS, 3, DCB_MATCH_NONE);
  g_autoptr (DcbSession) played = decided_game (BLUE_WINS, 2, DCB_MATCH_NONE);

  dcb_session_set_paused (watched, TRUE);
  dcb_session_set_paused (played, TRUE);
  while (dcb_session_computer_turn (played, NULL, NULL))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (moves_made (watched), ==, 4);
  dcb_session_set_paused (watched, FALSE);
  while (dcb_session_stage (watched) != DCB_STAGE_OVER)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (dcb_session_can_pause (watched));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/endings/undo-needs-another-person", test_undoing_a_resignation_needs_another_person);
  dcb_test_add_isolated ("/endings/resign", test_resign);
  dcb_test_add_isolated ("/endings/resign-after-undo", test_resign_after_undo);
  dcb_test_add_isolated ("/endings/review-takes-the-ending-away", test_review_takes_the_ending_away);
  dcb_test_add_isolated ("/endings/offer-to-end", test_offer_to_end);
  dcb_test_add_isolated ("/endings/offer-waits-for-the-next-turn", test_offer_waits_for_the_next_turn);
  dcb_test_add_isolated ("/endings/pause", test_pause);
  return g_test_run ();
}
