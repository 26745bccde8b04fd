/* A match's score, and the terms of a game in its file. */
#include "dcb-test-record.h"
#include "dcb-words.h"

#define XML(more)                                                                                                      \
  "<game><variant><rules deal='2' table='1'/></variant>"                                                               \
  "<player><deal>north east</deal></player><player><deal>west south</deal></player>\n" more "</game>"
#define BEST_OF_3(games) XML ("<match-play kind='best-of' length='3'>\n" games "</match-play>")
#define WON "<earlier-game winners='1' points='3 1'/>\n"

static void
test_scores (void)
{
  static const struct
  {
    const char *changes;
    DcbMatchKind kind;
    int length, n_results;
    DcbMatchResult results[3];
    const char *words;
  } cases[] = {
    { "", DCB_MATCH_BEST_OF, 3, 0, { { 0 } }, NULL },
    { "", DCB_MATCH_BEST_OF, 3, 1, { { 2 } }, "Blue leads the match 1–0" },
    { "", DCB_MATCH_BEST_OF, 3, 2, { { 2 }, { 2 } }, "Blue won the match 2–0" },
    { "", DCB_MATCH_BEST_OF, 3, 2, { { 2 }, { 3 } }, "Blue leads the match 1–0" },
    { "", DCB_MATCH_BEST_OF, 3, 2, { { 2, { 0, 9 } }, { 1, { 5, 4 } } }, "The match is level at 1–1" },
    { "", DCB_MATCH_BEST_OF, 3, 3, { { 2 }, { 3 }, { 1 } }, "The match is a tie, 1–1" },
    { "", DCB_MATCH_PAIRS, 1, 1, { { 2, { 0, 9 } } }, "Blue leads the match 1–0" },
    { "", DCB_MATCH_PAIRS, 1, 2, { { 2, { 0, 9 } }, { 1, { 5, 4 } } }, "Blue won the match on points, 13–5" },
    { "", DCB_MATCH_PAIRS, 2, 2, { { 2, { 0, 9 } }, { 1, { 5, 4 } } }, "Blue leads the match on points, 13–5" },
    { "", DCB_MATCH_PAIRS, 1, 2, { { 2, { 4, 5 } }, { 1, { 5, 4 } } }, "The match is a tie, 1–1" },
    { "goal=fewest", DCB_MATCH_PAIRS, 1, 2, { { 1, { 0, 9 } }, { 2, { 5, 4 } } }, "Red won the match on points, 5–13" },
    { "players=3", DCB_MATCH_PAIRS, 1, 2, { { 3 }, { 2 } }, "Blue leads the match 2–1–0" },
    { "players=3", DCB_MATCH_BEST_OF, 2, 2, { { 1 }, { 2 } }, "Red and Blue won the match 1–1–0" },
    { "players=4 teams=on",
      DCB_MATCH_PAIRS,
      1,
      2,
      { { 5, { 3, 1, 3, 2 } }, { 10, { 2, 5, 2, 0 } } },
      "Red and Player 3 won the match on points, 10–8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changes = g_strconcat ("deal=0 table=0 ", cases[i].changes, NULL);
      g_autoptr (DcbGame) game = dcb_test_game (changes, "", "");
      g_autofree char *words = NULL;

      game->match = (DcbMatch){ cases[i].kind, cases[i].length, cases[i].n_results };
      memcpy (game->match.results, cases[i].results, sizeof cases[i].results);
      words = dcb_game_describe_match (game, NULL);
      g_assert_cmpstr (words, ==, cases[i].words);
    }
}

static void
test_giving_up_saves_no_points (void)
{
  static const struct
  {
    const char *goal;
    int red, blue;
  } cases[] = { { "most", 4, -1 }, { "fewest", -2, 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changes = g_strconcat ("deal=0 table=0 columns=4 rows=3 worth.c2=-2 goal=", cases[i].goal, NULL);
      g_autoptr (DcbGame) game = dcb_test_game (changes, "", "a1-b1 a1-a2 a2-b2 b1-b2");
      DcbMatchResult result;
      DcbPosition end;

      dcb_game_set_ending (game, (DcbEnding){ DCB_ENDING_RESIGNATION, 1 }, NULL);
      dcb_game_final_position (game, &end);
      result = dcb_match_result (&end);
      g_assert_cmpuint (result.winners, ==, 1);
      g_assert_cmpint (result.points[0], ==, cases[i].red);
      g_assert_cmpint (result.points[1], ==, cases[i].blue);
    }
}

static void
test_round_trip (void)
{
  DcbRandom random = { 14 };

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 4);
      g_autoptr (DcbGame) read = NULL;
      g_autofree char *xml = NULL;

      dcb_test_add_random_terms (game, &random);
      xml = dcb_test_game_xml (game);
      read = dcb_test_read_game (xml);
      assert_same_game (game, read);
      g_assert_cmpmem (&read->options.minutes, sizeof read->options.minutes, &game->options.minutes,
                       sizeof game->options.minutes);
      g_assert_cmpmem (read->match.results, read->match.n_results * sizeof (DcbMatchResult), game->match.results,
                       game->match.n_results * sizeof (DcbMatchResult));
    }
}

static void
test_options (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (
      XML ("<play-options time-left='60 120' minutes='1, 2' increment='3' lose-on-time='Yes' forces='ANY 0' warn='2' "
           "coach='on' starts='2'/>"));
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  const DcbGameOptions *options = &game->options;

  g_assert_true (options->preview && options->coached && options->loses_on_time && options->starter_agreed);
  g_assert_cmpint (options->minutes[1], ==, 2);
  g_assert_cmpint (options->increment, ==, 3);
  g_assert_cmpuint (options->forces.seats, ==, 2);
  g_assert_cmpuint (options->warned, ==, 2);
  g_assert_cmpint (game->setup.first, ==, 1);
  g_assert_cmpint (public->setup.first, ==, 1);
}

static void
test_refusals (void)
{
  assert_refused (XML ("<play-options increment='3'/>"), "f:2: a game with clocks needs time-left");
  assert_refused (XML ("<play-options time-left='1 1' minutes='5'/>"), "f:2: minutes must give a number for each*");
  assert_refused (XML ("<play-options time-left='1 1' minutes='5 any'/>"), "f:2: *minutes*any*");
  assert_refused (XML ("<play-options time-left='1 1' increment='-1'/>"), "f:2: *increment*");
  assert_refused (XML ("<play-options forces='3 any'/>"), "f:2: *forces*");
  assert_refused (XML ("<play-options warn='3'/>"), "f:2: *warn*");
  assert_refused (XML ("<play-options starts='0'/>"), "f:2: *starts*");
  assert_refused (XML ("<match-play kind='league' length='3'/>"), "f:2: *league*");
  assert_refused (XML ("<match-play kind='pairs'/>"), "f:2: *length*");
  assert_refused (BEST_OF_3 (WON WON), "f:4: the match ended with game 2*");
  assert_refused (BEST_OF_3 ("<earlier-game points='3 1'/>"), "f:3: winners must list*");
  assert_refused (BEST_OF_3 ("<earlier-game winners='1' points='3 1 2'/>"), "f:3: points must give a number for each*");
}

static void
test_luck (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (XML ("<deal-luck points='1.256, -0.001' error='0.5 0'/>"));
  g_autoptr (DcbGame) copy = dcb_game_copy (game), public = dcb_game_copy_public (game);
  g_autofree char *xml = dcb_test_game_xml (copy);

  g_assert_nonnull (strstr (xml, "<deal-luck points=\"1.26 0\" error=\"0.5 0\"/>"));
  g_assert_false (public->luck.weighed);
  assert_refused (XML ("<deal-luck points='1' error='0 0'/>"), "f:2: points must give a figure for each player*");
  assert_refused (XML ("<deal-luck points='1 nan' error='0 0'/>"), "f:2: points must give*");
  assert_refused (XML ("<deal-luck points='1 2' error='0 -1'/>"), "f:2: error must give*");
  assert_refused (XML ("<deal-luck points='1 2'/>"), "f:2: error must give*");
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/match/scores", test_scores);
  g_test_add_func ("/match/giving-up-saves-no-points", test_giving_up_saves_no_points);
  g_test_add_func ("/match/round-trip", test_round_trip);
  g_test_add_func ("/match/options", test_options);
  g_test_add_func ("/match/refusals", test_refusals);
  g_test_add_func ("/match/luck", test_luck);
  return g_test_run ();
}
