/* A player's record, from games whose analysis is made up. */
#include "dcb-compile.h"
#include "dcb-deal.h"
#include "dcb-player-words.h"
#include "dcb-posing.h"
#include "dcb-test-games.h"

#define CLASSIC "deal=0 table=0 sacrifice=on columns=4 rows=2"

/* The first seat gives boxes away with its moves 3, 6 and 9, and loses 0–3. */
#define MOVES "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 b2-c2 c1-c2 c1-d1 c2-d2 d1-d2"

enum
{
  GIFT = 1, /* a blunder at move 3 */
  SLIP = 2, /* a dubious move 1 */
  REPLY = 4 /* the opponent's mistake at move 2 */
};

static void
blame (DcbGame *game, int number, double fall, double loss, const char *better)
{
  DcbNode *node = dcb_node_seek (game->root, number);
  DcbMove move = dcb_test_move (game->rules, better);
  DcbNotes notes = { .evaluation = { DCB_EXACT, 0, loss, TRUE },
                     .judgement = { { DCB_EXACT, { 0, 0 }, { 2 * loss, fall } } } };

  g_assert_true (dcb_game_set_notes (game, node, &notes, NULL));
  g_assert_nonnull (dcb_game_add_move (game, node->parent, &move, DCB_ADD_ANALYSIS, NULL));
}

/* With negative `errors` it is not analysed. */
static DcbGame *
make_game (int day, const char *first, const char *second, int errors)
{
  DcbGame *game = dcb_test_game (CLASSIC, "", MOVES);
  g_autofree char *date = g_strdup_printf ("%d March 2020", day);

  dcb_game_set_player (game, 0, first, NULL, NULL);
  dcb_game_set_player (game, 1, second, NULL, NULL);
  dcb_game_set_detail (game, DCB_DETAIL_DATE, date, NULL);
  for (DcbNode *node = game->root; node != NULL && errors >= 0; node = node->next)
    dcb_test_evaluate (game, node, (DcbEvaluation){ DCB_EXACT, .has_chance = TRUE });
  if (errors > 0 && errors & GIFT)
    blame (game, 3, 1, 2, "c1-d1");
  if (errors > 0 && errors & SLIP)
    blame (game, 1, 0.1, 1, "c1-d1");
  if (errors > 0 && errors & REPLY)
    blame (game, 2, 0.25, 1, "c1-d1");
  return game;
}

static void
collect (DcbGame *game)
{
  g_object_unref (dcb_collection_add (game, &(gboolean){ FALSE }, NULL));
  dcb_game_free (game);
}

static DcbPlayerRecord *
record_of (const char *name, const char *search)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list_scored (NULL);
  g_autofree char *identity = dcb_player_identity (name, NULL);

  return dcb_player_record_new (entries, identity, search);
}

/* Takes the text. */
static void
assert_says (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
assert_headline (DcbHeadline headline, const char *figure, const char *words)
{
  assert_says (headline.figure, figure);
  assert_says (headline.words, words);
}

static void
test_figures (void)
{
  DcbGame *tagged = make_game (2, "ANNA ", "Cleo", GIFT | SLIP),
          *hidden = dcb_test_game ("deal=3 table=2", "north east force, west south force", "a1-b1");
  g_autoptr (DcbPlayerRecord) record = NULL, some = NULL;
  g_autoptr (GArray) players = NULL;

  dcb_game_set_detail (tagged, DCB_DETAIL_TAGS, "cup", NULL);
  tagged->luck = (DcbLuck){ TRUE, { -1.5, 1.5 }, { 0.25, 0.25 } };
  dcb_game_set_player (hidden, 0, "Anna", NULL, NULL);
  blame (hidden, 1, 1, 5, "b1-c1");
  collect (make_game (1, "Anna", "Ben", GIFT | REPLY));
  collect (tagged);
  collect (make_game (3, "Ben", "anna", -1));
  collect (make_game (4, "Ben", "Cleo", GIFT));
  collect (hidden);
  record = record_of ("Anna", "");
  assert_headline (dcb_headline_results (record), "33%", "Won 1, lost 2, tied 0 · 1 unfinished");
  assert_headline (dcb_headline_errors (record), "1.5", "Dubious moves: 1, mistakes: 0, blunders: 2.");
  assert_headline (dcb_headline_skill (record), "−2.0",
                   "Errors cost this player 2.5 points a game, and an opponent 0.5.");
  assert_headline (dcb_headline_luck (record), "−1.5", "Worse cards than average, over 1 deal.");
  assert_says (dcb_player_record_caveat (record),
               "1 game is not analysed yet, and counts only for the results. "
               "1 unfinished game has hidden hands, and is not judged. "
               "With fewer than ten analysed games the figures are rough, and show no trend.");
  g_assert_cmpint (record->wanted->len, ==, 1);
  g_assert_cmpstr (g_array_index (record->opponents, DcbGameGroup, 0).name, ==, "Ben");
  assert_says (dcb_game_group_describe (&g_array_index (record->opponents, DcbGameGroup, 0)),
               "Won 1, lost 1, tied 0 · 1.0 errors a game");
  g_assert_cmpint (g_array_index (record->habits, DcbHabit, 0).kind, ==, DCB_KIND_NEEDLESS_GIFT);
  assert_says (dcb_habit_describe (&g_array_index (record->habits, DcbHabit, 0)), "2 errors · 2 games · 4 points lost");
  some = record_of ("Anna", "#cup");
  g_assert_true (some->all.games == 1 && some->all.errors == 2);
  players = dcb_collection_players (record->entries);
  g_assert_true (players->len == 4 && g_array_index (players, DcbGameGroup, 0).games == 4);
}

static void
test_the_author_decides (void)
{
  DcbGame *game = make_game (1, "Anna", "Ben", GIFT | SLIP);
  DcbNode *gift = dcb_node_seek (game->root, 3), *opening = dcb_node_seek (game->root, 6);
  DcbNotes rejected = *dcb_node_notes (gift), marked = *dcb_node_notes (opening);
  g_autoptr (DcbPlayerRecord) record = NULL;
  g_autoptr (GArray) errors = NULL;

  rejected.rejected = DCB_REMARKS_ALL;
  marked.mark = DCB_MARK_MISTAKE;
  dcb_game_set_notes (game, gift, &rejected, NULL);
  dcb_game_set_notes (game, opening, &marked, NULL);
  collect (game);
  record = record_of ("Anna", "");
  errors = dcb_player_record_errors (record, DCB_ANY_KIND);
  g_assert_cmpint (errors->len, ==, 2);
  g_assert_cmpint (g_array_index (errors, DcbPastError, 0).lapse.number, ==, 1);
  g_assert_cmpint (g_array_index (errors, DcbPastError, 1).lapse.number, ==, 6);
  g_assert_cmpfloat (record->lost, ==, 1);
}

static void
test_trends (void)
{
  g_autoptr (DcbPlayerRecord) record = NULL, opponent = NULL;
  g_autoptr (DcbChart) chart = NULL;

  for (int day = 1; day <= 20; day++)
    collect (make_game (day, "Anna", "Ben", (day <= 10 ? GIFT : REPLY) | (day % 3 == 0 ? SLIP : 0)));
  record = record_of ("Anna", "");
  opponent = record_of ("Ben", "");
  assert_says (dcb_habit_describe (&g_array_index (record->habits, DcbHabit, 0)),
               "10 errors · 10 games · 20 points lost\nGetting rarer: from 1.0 a game to 0.0 in the last 10 games.");
  g_assert_cmpint (g_array_index (record->habits, DcbHabit, 1).trend.verdict, ==, DCB_NO_CLEAR_CHANGE);
  g_assert_cmpint (opponent->trend.verdict, ==, DCB_GETTING_COMMONER);
  g_assert_null (dcb_player_record_caveat (record));
  chart = dcb_player_record_chart (record);
  assert_says (dcb_chart_describe_point (chart, 0, 2), "2020-03-03: 2.0");
  assert_says (dcb_chart_describe_point (chart, 1, 0), "2020-03-05: 1.2");
  g_assert_cmpstr (dcb_player_record_charted (record, 2)->entry->date, ==, "3 March 2020");
}

static void
test_chart_of_many (void)
{
  g_autoptr (DcbPlayerRecord) record = NULL;
  g_autoptr (DcbChart) chart = NULL;

  for (int i = 0; i < 100; i++)
    {
      DcbGame *game = make_game (1, "Anna", "Ben", i == 99 ? GIFT : 0);
      g_autofree char *year = g_strdup_printf ("%d", 1900 + i);

      dcb_game_set_detail (game, DCB_DETAIL_DATE, year, NULL);
      collect (game);
    }
  record = record_of ("Anna", "");
  chart = dcb_player_record_chart (record);
  g_assert_cmpint (dcb_chart_series (chart, 0)->points->len, ==, 50);
  assert_says (dcb_chart_describe_point (chart, 0, 49), "1998-01-01: 0.5");
  g_assert_cmpstr (dcb_player_record_charted (record, 49)->entry->date, ==, "1999");
}

/* The moves that its puzzles ask to be bettered. */
static void
assert_practice (int kind, const char *const *solved, const char *numbers)
{
  g_autoptr (DcbPlayerRecord) record = record_of ("Anna", "");
  g_autoptr (DcbBook) book = dcb_compile_practice (record, kind, "Practice", solved, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; book != NULL && i < book->chapters->len; i++)
    g_string_append_printf (found, "%d", ((DcbGame *) book->chapters->pdata[i])->puzzle.after + 1);
  g_assert_cmpstr (found->str, ==, numbers);
}

static void
test_practice (void)
{
  g_autoptr (DcbGame) game = make_game (1, "Anna", "Ben", 0);
  g_autofree char *gift = dcb_puzzle_key (game, dcb_node_seek (game->root, 2)),
                  *slip = dcb_puzzle_key (game, game->root);

  collect (make_game (1, "Anna", "Ben", GIFT | REPLY));
  collect (make_game (2, "Anna", "Ben", GIFT | SLIP));
  assert_practice (DCB_ANY_KIND, (const char *[]){ NULL }, "31");
  assert_practice (DCB_ANY_KIND, (const char *[]){ gift, NULL }, "13");
  assert_practice (DCB_ANY_KIND, (const char *[]){ slip, gift, NULL }, "13");
  assert_practice (DCB_ANY_KIND, (const char *[]){ gift, slip, NULL }, "31");
  assert_practice (DCB_KIND_NEEDLESS_GIFT, (const char *[]){ NULL }, "3");
  assert_practice (DCB_KIND_MISSED_BAR, (const char *[]){ NULL }, "");
}

static void
test_csv (void)
{
  DcbGame *game = make_game (1, "=1+1", "Ben \"B\"", GIFT);
  g_autoptr (GPtrArray) entries = NULL;
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  dcb_game_set_detail (game, DCB_DETAIL_TITLE, "@home", NULL);
  dcb_game_set_detail (game, DCB_DETAIL_TAGS, "a,b", NULL);
  collect (game);
  entries = dcb_collection_list_scored (NULL);
  table = dcb_games_to_csv (entries);
  rows = g_strsplit (table, "\n", -1);
  g_assert_cmpint (g_strv_length (rows), ==, 4);
  g_assert_true (g_str_has_suffix (rows[0], ",wrong-refill,other"));
  g_assert_true (g_pattern_match_simple (
      "2020-03-01,'@home,,*,\"a, b\",'=1+1,\"Ben \"\"B\"\"\",1,lost,0,1,0,0,1,2.00,,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
      rows[1]));
}

static void
test_games_played_on_do_not_count (void)
{
  DcbGame *retried = make_game (2, "Anna", "Ben", GIFT);
  g_autoptr (DcbPlayerRecord) record = NULL;

  dcb_game_ready_to_play_on (retried, 1);
  collect (retried);
  collect (make_game (1, "Anna", "Ben", GIFT));
  record = record_of ("Anna", "");
  g_assert_cmpint (record->all.games, ==, 1);
  g_assert_cmpint (record->all.errors, ==, 1);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/player-record/figures", test_figures);
  dcb_test_add_isolated ("/player-record/the-author-decides", test_the_author_decides);
  dcb_test_add_isolated ("/player-record/trends", test_trends);
  dcb_test_add_isolated ("/player-record/chart-of-many", test_chart_of_many);
  dcb_test_add_isolated ("/player-record/practice", test_practice);
  dcb_test_add_isolated ("/player-record/games-played-on-do-not-count", test_games_played_on_do_not_count);
  dcb_test_add_isolated ("/player-record/csv", test_csv);
  return g_test_run ();
}
