/* Games that end by resignation, agreement or time: who wins, and what files say. */
#include "dcb-test-record.h"
#include "dcb-text.h"
#include "dcb-words.h"

#define CLASSIC "deal=0 table=0 columns=4 rows=3 "
#define BLUE_LEADS "a1-b1 a1-a2 a2-b2 b1-b2"
#define XML(more)                                                                                                      \
  "<game><variant><board columns='2' rows='2'/><rules deal='0' table='0'/></variant><player/><player/>\n" more "</game>"
#define ONE_MOVE "<moves><line at='a1-b1'/></moves>\n"

static DcbGame *
ended_game (const char *changes, const char *moves, DcbEnding ending)
{
  DcbGame *game = dcb_test_game (changes, "", moves);

  g_assert_true (dcb_game_set_ending (game, ending, NULL));
  return game;
}

static void
assert_result (const DcbGame *game, const char *expected)
{
  g_autofree char *result = NULL;
  DcbPosition end;

  dcb_game_final_position (game, &end);
  result = dcb_game_describe_result (game, &end);
  g_assert_cmpstr (result, ==, expected);
}

static void
test_results (void)
{
  static const struct
  {
    const char *changes;
    DcbEnding ending;
    const char *result, *sentence;
  } cases[] = {
    { CLASSIC, { DCB_ENDING_RESIGNATION, 0 }, "Blue won by resignation, 1–0", " Red resigned." },
    { CLASSIC, { DCB_ENDING_TIME, 1 }, "Red won on time, 0–1", " Blue ran out of time." },
    { CLASSIC, { DCB_ENDING_AGREEMENT }, "Blue won by agreement, 1–0", " The game was stopped early." },
    { CLASSIC "goal=fewest", { DCB_ENDING_AGREEMENT }, "Red won by agreement, 0–1", "" },
    { CLASSIC "players=3", { DCB_ENDING_RESIGNATION, 1 }, "Red won by resignation, 1–0–0", "" },
    { CLASSIC "players=3", { DCB_ENDING_RESIGNATION, 0 }, "Blue and Player 3 won by resignation, 0–0–1", "" },
    { CLASSIC "players=4 teams=on", { DCB_ENDING_TIME, 3 }, "Red and Player 3 won on time, 0–1", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbGame) game = ended_game (cases[i].changes, BLUE_LEADS, cases[i].ending);
      g_autoptr (DcbGame) public = dcb_game_copy_public (game);
      g_autofree char *sentence = dcb_game_describe_node (game, dcb_node_last (game->root));

      assert_result (game, cases[i].result);
      assert_result (public, cases[i].result);
      g_assert_true (g_str_has_suffix (sentence, cases[i].sentence));
    }
}

static void
test_belongs_to_the_last_move (void)
{
  g_autoptr (DcbGame) game = ended_game (CLASSIC, BLUE_LEADS, (DcbEnding){ DCB_ENDING_RESIGNATION, 0 });
  g_autoptr (DcbGame) branch = dcb_game_copy_line (game, dcb_node_last (game->root));
  DcbNode *last = dcb_node_last (game->root);
  DcbNode *tried = dcb_test_add_moves (game, dcb_game_repeat_move (game, last, NULL), "c1-d1");

  g_assert_false (dcb_game_is_over (branch));
  g_assert_true (dcb_game_is_over (game));
  g_assert_false (dcb_game_set_ending (game, (DcbEnding){ DCB_ENDING_AGREEMENT }, NULL));
  g_assert_true (dcb_game_promote (game, tried, NULL));
  g_assert_false (dcb_game_is_over (game));
  g_assert_true (dcb_game_promote (game, last, NULL));
  g_assert_true (dcb_game_is_over (game));
  dcb_game_delete (game, last->parent);
  g_assert_false (dcb_game_is_over (game));
}

/* Whenever it names winners, they win however the game goes on. */
static void
test_sure_winners_win (void)
{
  DcbRandom random = { 14 };
  int early = 0;

  for (int round = 0; round < 3000; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 5);
      DcbSetup setup = { 0 };
      DcbPosition position;
      guint sure = 0;

      dcb_test_random_setup (&setup, rules, &random);
      dcb_test_random_start (&setup.start, rules, &random);
      for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
        {
          DcbMove move = dcb_test_random_move (&position, &random);

          g_assert_true (sure == 0 || dcb_position_sure_winners (&position) == sure);
          sure = dcb_position_sure_winners (&position);
          dcb_position_apply (&position, &move);
        }
      g_assert_true (sure == 0 || dcb_position_winners (&position) == sure);
      early += sure != 0;
    }
  g_assert_cmpint (early, >, 1000);
}

static void
test_sure_winners (void)
{
  static const struct
  {
    const char *changes;
    guint winners;
  } cases[] = {
    { "", 0 },           { "worth.a1=2", 2 },  { "worth.a1=2 goal=fewest", 1 },         { "worth.a1=2 worth.b1=-2", 0 },
    { "worth.b1=0", 2 }, { "worth.a1=-2", 1 }, { "worth.a1=2 players=4 teams=on", 10 }, { "worth.a1=-2 players=3", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changes = g_strconcat ("deal=0 table=0 columns=3 rows=2 ", cases[i].changes, NULL);
      g_autoptr (DcbGame) game = dcb_test_game (changes, "", BLUE_LEADS);
      DcbPosition position;

      dcb_game_final_position (game, &position);
      g_assert_cmpuint (dcb_position_sure_winners (&position), ==, cases[i].winners);
    }
}

static void
test_files (void)
{
  static const char *const moves[] = { "", BLUE_LEADS };

  for (int i = 0; i < 2 * (DCB_ENDINGS - 1); i++)
    {
      g_autoptr (DcbGame) game = ended_game (CLASSIC, moves[i % 2], (DcbEnding){ DCB_ENDING_RESIGNATION + i / 2, 1 });
      g_autoptr (GBytes) xml = dcb_game_write (game);
      g_autoptr (GBytes) text = dcb_game_write_text (game, NULL);

      assert_reads_as (xml, game);
      assert_reads_as (text, game);
    }
}

static void
test_typed (void)
{
  static const char *const cases[][2] = {
    { XML ("<early-end by=' Time ' seat='1'/>" ONE_MOVE), "Player 2 won on time, 0–0" },
    { XML (ONE_MOVE "<early-end by='time' seat='1' after='0'/>"), "Unfinished, 0–0" },
    { "a1-b1 [Resignation 2] (a1-a2 b1-b2)", "Player 1 won by resignation, 0–0" },
    { "a1-b1\n\n[agreement]\n\nSee you on Friday", "A tie, 0–0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbGame) game = dcb_test_read_game (cases[i][0]);

      assert_result (game, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  assert_refused (XML (ONE_MOVE "<early-end by='boredom'/>"), "f:3: *boredom*");
  assert_refused (XML (ONE_MOVE "<early-end/>"), "f:3: *by*");
  assert_refused (XML (ONE_MOVE "<early-end by='time'/>"), "f:3: an ending by time needs the seat that lost");
  assert_refused (XML (ONE_MOVE "<early-end by='time' seat='3'/>"), "f:3: *seat*");
  assert_refused (XML (ONE_MOVE "<early-end by='agreement' seat='1'/>"), "f:3: an ending by agreement names no seat");
  assert_refused (XML ("<early-end by='agreement'/><early-end by='agreement'/>"), "f:2: *only one <early-end>");
  assert_refused ("Set: columns=2 rows=2\n" BLUE_LEADS "\n[time 1]\n", "f:3: the game is over already*");
  assert_refused ("a1-b1 [time 1]\nb1-c1", "f:2: no move can follow “[time]”");
  assert_refused ("a1-b1 (a1-a2 [time 1])", "f:1: “[time]” can only come once*");
  assert_refused ("a1-b1\n\n[resignaton 1]", "f:3: *resignaton*");
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/endings/results", test_results);
  g_test_add_func ("/endings/belongs-to-the-last-move", test_belongs_to_the_last_move);
  g_test_add_func ("/endings/sure-winners-win", test_sure_winners_win);
  g_test_add_func ("/endings/sure-winners", test_sure_winners);
  g_test_add_func ("/endings/files", test_files);
  g_test_add_func ("/endings/typed", test_typed);
  g_test_add_func ("/endings/refusals", test_refusals);
  return g_test_run ();
}
