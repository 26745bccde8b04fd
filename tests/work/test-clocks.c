/* Whom a session's clocks charge, and what they give back. Thinking is made up, in hours, so that the time that a test
 * really takes is lost in rounding. */
#include "dcb-clock.h"
#include "dcb-session-private.h"
#include "dcb-test-work.h"

#define HOUR (G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND)
#define TURN (G_GINT64_CONSTANT (1000) * DCB_MAX_INCREMENT)

static DcbSession *
timed_session (const char *moves, int increment, gboolean loses)
{
  DcbGame *game = dcb_test_game (SMALL, DEALS, moves);

  game->options = (DcbGameOptions){
    .timed = TRUE, .loses_on_time = loses, .increment = increment, .time_left = { 10 * HOUR, 10 * HOUR }
  };
  return session_of (game, usual);
}

static void
think (DcbSession *session, int hours)
{
  session->clock.since -= hours * HOUR;
  dcb_session_run_clock (session, g_get_monotonic_time ());
}

static void
assert_clocks (DcbSession *session, gint64 red, gint64 blue)
{
  const gint64 *left = dcb_session_game (session)->options.time_left;

  g_assert_cmpint ((left[0] + TURN / 2) / TURN, ==, red / TURN);
  g_assert_cmpint ((left[1] + TURN / 2) / TURN, ==, blue / TURN);
}

static void
test_charges_who_is_waited_for (void)
{
  g_autoptr (DcbSession) session = timed_session ("a1-b1", 0, FALSE);

  dcb_session_set_always_wait (session, TRUE);
  think (session, 1);
  draw (session, "c4-d4");
  think (session, 2);
  assert_clocks (session, 10 * HOUR, 7 * HOUR);
  dcb_session_hold_clocks (session);
  think (session, 1);
  dcb_session_release_clocks (session);
  dcb_session_ask_to_look (session, 0);
  think (session, 1);
  dcb_session_close_hand (session);
  dcb_session_pass (session, NULL);
  think (session, 4);
  assert_clocks (session, 6 * HOUR, 7 * HOUR);
}

static void
test_increment_is_for_a_turn (void)
{
  g_autoptr (DcbSession) session = timed_session ("a1-b1 a1-a2 a2-b2 pass", DCB_MAX_INCREMENT, FALSE);

  dcb_session_set_always_wait (session, TRUE);
  draw (session, "b1-b2");
  draw (session, "c4-d4");
  assert_clocks (session, 10 * HOUR, 10 * HOUR);
  dcb_session_pass (session, NULL);
  assert_clocks (session, 10 * HOUR, 10 * HOUR + TURN);
}

static void
test_undo_gives_time_back (void)
{
  g_autoptr (DcbSession) session = timed_session ("a1-b1", DCB_MAX_INCREMENT, FALSE);

  think (session, 1);
  draw (session, "c4-d4");
  think (session, 2);
  assert_clocks (session, 8 * HOUR, 9 * HOUR + TURN);
  dcb_session_reclaim_cards (session);
  assert_clocks (session, 10 * HOUR, 9 * HOUR);
  think (session, 3);
  assert_clocks (session, 10 * HOUR, 6 * HOUR);
  dcb_session_undo (session);
  assert_clocks (session, 10 * HOUR, 10 * HOUR);
  dcb_session_redo (session);
  dcb_session_undo (session);
  dcb_session_undo (session);
  assert_clocks (session, 10 * HOUR, 10 * HOUR);
}

static void
test_redo_takes_it_again (void)
{
  g_autoptr (DcbSession) session = timed_session ("a1-b1", DCB_MAX_INCREMENT, TRUE);

  think (session, 1);
  draw (session, "c4-d4");
  think (session, 2);
  dcb_session_undo (session);
  dcb_session_redo (session);
  assert_clocks (session, 8 * HOUR, 9 * HOUR + TURN);
  dcb_session_undo (session);
  dcb_session_undo (session);
  /* Nobody can lose a game in which every move has been taken back. */
  think (session, 11);
  dcb_session_redo (session);
  assert_clocks (session, 10 * HOUR, 10 * HOUR);
}

static void
count_warning (int *warnings)
{
  ++*warnings;
}

static void
test_out_of_time (void)
{
  for (gboolean loses = FALSE; loses <= TRUE; loses++)
    {
      g_autoptr (DcbSession) session = timed_session ("a1-b1", 0, loses);
      int warnings = 0;

      g_signal_connect_swapped (session, "out-of-time", G_CALLBACK (count_warning), &warnings);
      think (session, 11);
      think (session, 1);
      g_assert_cmpint (warnings, ==, !loses);
      g_assert_cmpint (dcb_open_game_is_over (dcb_session_open_game (session)), ==, loses);
    }
}

static void
test_loss_on_time (void)
{
  g_autoptr (DcbSession) session = timed_session ("a1-b1", DCB_MAX_INCREMENT, TRUE);
  const DcbGame *game = dcb_session_game (session);

  /* The line comes too late, before any tick has noticed. */
  session->clock.since -= 10 * HOUR + 1;
  draw (session, "c4-d4");
  g_assert_cmpint (dcb_game_ending (game).kind, ==, DCB_ENDING_TIME);
  g_assert_cmpint (dcb_game_ending (game).seat, ==, 1);
  g_assert_cmpint (game->options.time_left[1], ==, 0);
  dcb_session_hold_clocks (session);
  dcb_session_undo (session);
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_LINE);
  g_assert_cmpint (game->options.time_left[1], ==, 15000);
}

static void
test_low (void)
{
  DcbGameOptions options = { .timed = TRUE,
                             .minutes = { 1, 1, 4, 4, 60, 60 },
                             .time_left = { 20000, 20001, 30000, 30001, -5, 60001 } };

  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    g_assert_cmpint (dcb_clock_is_low (&options, seat), ==, seat % 2 == 0);
  options.timed = FALSE;
  g_assert_false (dcb_clock_is_low (&options, 0));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/clocks/charges-who-is-waited-for", test_charges_who_is_waited_for);
  dcb_test_add_isolated ("/clocks/increment-is-for-a-turn", test_increment_is_for_a_turn);
  dcb_test_add_isolated ("/clocks/undo-gives-time-back", test_undo_gives_time_back);
  dcb_test_add_isolated ("/clocks/redo-takes-it-again", test_redo_takes_it_again);
  dcb_test_add_isolated ("/clocks/out-of-time", test_out_of_time);
  dcb_test_add_isolated ("/clocks/loss-on-time", test_loss_on_time);
  dcb_test_add_isolated ("/clocks/low", test_low);
  return g_test_run ();
}
