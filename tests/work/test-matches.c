/* A match from game to game, and across leaving the program. */
#include "dcb-next-game.h"
#include "dcb-result-words.h"
#include "dcb-session-evening.h"
#include "dcb-terms.h"
#include "dcb-test-work.h"

static DcbGame *
first_game (const char *changes, DcbMatchKind kind, int length)
{
  static const char *const names[] = { "A", "B", "C", "D", "E", "F" };
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbGame *game = dcb_terms_deal (&(DcbTerms){ kind, length }, rules, 1);

  game->setup.first = 0;
  for (int seat = 0; seat < rules->settings.players; seat++)
    dcb_game_set_player (game, seat, names[seat], NULL, NULL);
  return game;
}

static void
pick_first_cards (DcbGame *game)
{
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    dcb_setup_pick (&game->setup, game->rules, seat, game->setup.deal[seat]);
}

/* Takes the game. The sides win in turn, from the seat that starts. Says who started each game, with a "=" before
 * those that kept the deal. */
static char *
play_match (DcbGame *game, char **result)
{
  GString *starters = g_string_new (NULL);
  DcbPosition end;

  for (;;)
    {
      DcbGame *next;

      g_string_append (starters, game->players[game->setup.first].name);
      pick_first_cards (game);
      game->setup.start.head_start[game->setup.first] = 1;
      g_assert_true (dcb_game_set_ending (game, (DcbEnding){ DCB_ENDING_AGREEMENT }, NULL));
      if (!dcb_game_match_goes_on (game))
        break;
      next = dcb_game_deal_next (game, starters->len + 1, NULL);
      memset (next->setup.start.head_start, 0, sizeof next->setup.start.head_start);
      if (memcmp (next->setup.deal, game->setup.deal, sizeof game->setup.deal) == 0)
        g_string_append_c (starters, '=');
      dcb_game_free (game);
      game = next;
    }
  dcb_game_final_position (game, &end);
  *result = dcb_game_describe_match (game, &end);
  dcb_game_free (game);
  return g_string_free (starters, FALSE);
}

static void
test_who_starts (void)
{
  static const struct
  {
    const char *changes;
    DcbMatchKind kind;
    int length;
    const char *starters, *result;
  } cases[] = {
    { "", DCB_MATCH_BEST_OF, 5, "ABABA", "A won the match 3–2" },
    { "", DCB_MATCH_PAIRS, 2, "A=BA=B", "The match is a tie, 2–2" },
    { "players=3", DCB_MATCH_BEST_OF, 4, "ABCA", "A won the match 2–1–1" },
    { "players=3", DCB_MATCH_PAIRS, 2, "A=B=CA=B=C", "The match is a tie, 2–2–2" },
    { "players=4 teams=on deal=4", DCB_MATCH_BEST_OF, 3, "ABC", "A and C won the match 2–1" },
    { "players=4 teams=on deal=4", DCB_MATCH_PAIRS, 2, "A=BC=D", "The match is a tie, 2–2" },
    { "players=6 teams=on deal=4", DCB_MATCH_PAIRS, 1, "A=B=C", "The match is a tie, 1–1–1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *result = NULL;
      g_autofree char *starters = play_match (first_game (cases[i].changes, cases[i].kind, cases[i].length), &result);

      g_assert_cmpstr (starters, ==, cases[i].starters);
      g_assert_cmpstr (result, ==, cases[i].result);
    }
}

static DcbSession *
lose_first_game (int length)
{
  DcbGame *game = first_game (SMALL, DCB_MATCH_BEST_OF, length);
  DcbSession *session;

  pick_first_cards (game);
  session = sit_down (dcb_open_game_new (game, NULL, NULL), &usual);
  dcb_session_resign (session, 0);
  return session;
}

static void
test_waits_between_games (void)
{
  DcbSession *session = lose_first_game (3);
  DcbOpenGame *finished;
  DcbSession *second;

  get_up (session);
  finished = resume_only_draft ();
  g_assert_true (dcb_open_game_can_play (finished));
  session = sit_down (finished, &usual);
  g_assert_cmpint (dcb_session_stage (session), ==, DCB_STAGE_OVER);
  second = sit_down (dcb_open_game_new (dcb_game_deal_next (dcb_session_game (session), 2, NULL), NULL, NULL), &usual);
  dcb_open_game_hand_on_match (finished);
  get_up (session);
  get_up (second);

  /* A toss would give itself away. */
  for (int round = 0; round < 20; round++)
    {
      g_autoptr (DcbOpenGame) resumed = resume_only_draft ();
      const DcbGame *game = dcb_open_game_get_game (resumed);

      g_assert_true (dcb_game_is_picking (game));
      g_assert_cmpint (game->setup.first, ==, 1);
      g_assert_cmpuint (dcb_match_score (&game->match, game->rules, NULL).leaders, ==, 2);
    }
}

static void
test_goes_on_from_a_file (void)
{
  g_autoptr (GFile) file = dcb_test_file ("match.dcbg", NULL);
  g_autoptr (DcbOpenGame) opened = NULL;
  DcbSession *session = lose_first_game (3);

  g_assert_true (save_game (dcb_session_open_game (session), file, NULL));
  dcb_open_game_hand_on_match (dcb_session_open_game (session));
  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 0);
  opened = open_file (file);
  g_assert_true (dcb_open_game_can_play (opened));
}

static void
test_rematch_is_a_new_match (void)
{
  DcbSession *session = lose_first_game (1);
  g_autoptr (DcbGame) again = dcb_game_deal_next (dcb_session_game (session), 2, NULL);
  g_autoptr (DcbGame) swapped = dcb_game_swap_seats (dcb_session_game (session), NULL);

  g_assert_true (again->match.kind == DCB_MATCH_BEST_OF && again->match.n_results == 0);
  g_assert_cmpint (swapped->match.kind, ==, DCB_MATCH_NONE);
  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 0);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/matches/who-starts", test_who_starts);
  dcb_test_add_isolated ("/matches/waits-between-games", test_waits_between_games);
  dcb_test_add_isolated ("/matches/goes-on-from-a-file", test_goes_on_from_a_file);
  dcb_test_add_isolated ("/matches/rematch-is-a-new-match", test_rematch_is_a_new_match);
  return g_test_run ();
}
