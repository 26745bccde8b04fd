/* The expert's thoughts on a person's time. */
#include "dcb-test-work.h"

static DcbSession *
against (const char *computer, const char *settings)
{
  DcbGame *game = dcb_test_game (settings, "", "");

  game->players[1].computer = g_strdup (computer);
  return session_of (game, (DcbSessionDefaults){ .seed = 1 });
}

/* A task holds the session from its start until the main loop has seen it end. */
static gboolean
has_task (DcbSession *session)
{
  return G_OBJECT (session)->ref_count > 1;
}

static gboolean
starts_task (DcbSession *session)
{
  while (!has_task (session) && g_main_context_iteration (NULL, FALSE))
    continue;
  return has_task (session);
}

static void
leave (DcbSession *session)
{
  dcb_session_hide (session);
  while (has_task (session))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_hard_waits (void)
{
  g_autoptr (DcbSession) session = against ("hard", "deal=0 table=0 sacrifice=on columns=4 rows=4");

  g_assert_false (starts_task (session));
  leave (session);
}

/* Each of the person's moves cuts a thought short, and the next takes over its table. */
static void
test_game_against_the_expert (void)
{
  g_autoptr (DcbSession) session = against ("expert", "deal=0 table=0 sacrifice=on columns=4 rows=4");
  DcbView view;

  g_assert_true (starts_task (session));
  g_assert_cmpint (dcb_session_actor (session), ==, 0);
  while (dcb_session_actor (session) >= 0)
    {
      dcb_session_view (session, &view);
      if (dcb_session_actor (session) == 0)
        g_assert_true (dcb_session_draw (session, dcb_lines_nth (&view.known.legal, 0, 1), NULL));
      else
        g_main_context_iteration (NULL, TRUE);
      g_main_context_iteration (NULL, FALSE);
    }
  dcb_session_view (session, &view);
  g_assert_cmpuint (dcb_position_winners (&view.known), ==, 1 << 1);
  leave (session);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/thinking/hard-waits", test_hard_waits);
  g_test_add_func ("/thinking/game-against-the-expert", test_game_against_the_expert);
  return g_test_run ();
}
