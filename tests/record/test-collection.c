#include "dcb-game-search.h"
#include "dcb-test-record.h"

#define SMALL "deal=0 table=0 columns=3 rows=2"
#define BLUE_WINS "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 c1-c2 b2-c2"

/* Returns whether that very game was there already. */
static gboolean
collect (const char *moves, const char *first, const char *second, const char *date)
{
  g_autoptr (DcbGame) game = dcb_test_game (SMALL, "", moves);
  g_autoptr (GFile) file = NULL;
  gboolean found;

  dcb_game_set_player (game, 0, first, NULL, NULL);
  dcb_game_set_player (game, 1, second, NULL, NULL);
  dcb_game_set_detail (game, DCB_DETAIL_DATE, date, NULL);
  file = dcb_collection_add (game, &found, NULL);
  g_assert_true (dcb_collection_holds (file));
  return found;
}

static gboolean
matches (GPtrArray *entries, const DcbCollected *entry, const char *text)
{
  g_autoptr (DcbGameSearch) search = dcb_game_search_new (text, entries);

  return dcb_game_search_matches (search, entry);
}

static void
test_list_and_tally (void)
{
  g_autoptr (GFile) folder = dcb_collection_folder ();
  g_autoptr (GBytes) broken = g_bytes_new_static ("<game", 5);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GArray) tally = NULL;
  const DcbCollected *oldest;
  const DcbRivalry *rivalry;
  int n_broken = 0;

  g_assert_false (collect (BLUE_WINS, "Red", "Blue", "0001-01-02"));
  g_assert_true (collect (BLUE_WINS, "Red", "Blue", "0001-01-02"));
  g_assert_false (collect ("a1-a2 a1-b1 a2-b2 b1-b2 b1-c1 c1-c2 b2-c2", "Red", "Blue", "0001-01-02"));
  collect (BLUE_WINS, "Blue", "Red", "0001-01-03");
  collect ("a1-b1 a1-a2 b1-c1 a2-b2 b1-b2 c1-c2 b2-c2", "Blue", "Red", "0001-01-04");
  collect ("a1-b1", "Blue", "Red", "0001-01-05");
  collect (BLUE_WINS, "../Grün", "Red", "0001-01-01");
  g_object_unref (dcb_file_create (folder, "broken", ".dcbg", broken, NULL));
  entries = dcb_collection_list (NULL);
  for (guint i = 0; i < entries->len; i++)
    n_broken += ((DcbCollected *) entries->pdata[i])->error != NULL;
  g_assert_true (entries->len == 7 && n_broken == 1);
  oldest = entries->pdata[6];
  g_assert_cmpstr (oldest->result, ==, "Red won, 2–0");
  g_assert_true (matches (entries, oldest, " won GRÜN") && !matches (entries, oldest, "grün blue"));
  tally = dcb_collection_tally (entries);
  rivalry = &g_array_index (tally, DcbRivalry, 0);
  g_assert_cmpint (tally->len, ==, 2);
  g_assert_cmpstr (rivalry->names[0], ==, "Blue");
  g_assert_true (rivalry->wins[0] == 2 && rivalry->wins[1] == 1 && rivalry->ties == 1);
}

static void
test_tally_follows_the_goal (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (SMALL " goal=fewest", "", BLUE_WINS);
  g_autoptr (GFile) file = dcb_collection_add (game, &(gboolean){ FALSE }, NULL);
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);
  g_autoptr (GArray) tally = dcb_collection_tally (entries);
  const DcbRivalry *rivalry = &g_array_index (tally, DcbRivalry, 0);

  g_assert_nonnull (file);
  g_assert_cmpstr (((DcbCollected *) entries->pdata[0])->result, ==, "Red won, 0–2");
  g_assert_cmpint (rivalry->wins[g_str_equal (rivalry->names[1], "Red")], ==, 1);
}

static void
test_tally_counts_a_game_once (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (SMALL " players=3", "", BLUE_WINS);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GArray) tally = NULL;
  const DcbRivalry *rivalry;

  for (int seat = 1; seat < 3; seat++)
    dcb_game_set_player (game, seat, "", "easy", NULL);
  g_object_unref (dcb_collection_add (game, &(gboolean){ FALSE }, NULL));
  entries = dcb_collection_list (NULL);
  tally = dcb_collection_tally (entries);
  rivalry = &g_array_index (tally, DcbRivalry, 0);
  g_assert_cmpint (tally->len, ==, 1);
  g_assert_cmpint (rivalry->wins[0] + rivalry->wins[1] + rivalry->ties, ==, 1);
}

/* As release 1.0 filed them: the computer kept the name of the person whose seat it took. */
static void
test_tally_tells_computers_from_people (void)
{
  static const char *const seats[][2] = {
    { "Ben", NULL }, { "Ben", "hard" }, { "Computer", "hard" }, { "Ben", "easy" }, { "BEN", NULL }
  };
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GArray) tally = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (seats); i++)
    {
      g_autoptr (DcbGame) game = dcb_test_game (SMALL, "", BLUE_WINS);
      g_autofree char *date = g_strdup_printf ("2001-01-0%d", 9 - (int) i);

      dcb_game_set_player (game, 1, seats[i][0], seats[i][1], NULL);
      dcb_game_set_detail (game, DCB_DETAIL_DATE, date, NULL);
      g_object_unref (dcb_collection_add (game, &(gboolean){ FALSE }, NULL));
    }
  entries = dcb_collection_list (NULL);
  g_assert_cmpstr (((DcbCollected *) entries->pdata[1])->title, ==, "Red vs Ben (computer)");
  g_assert_cmpstr (((DcbCollected *) entries->pdata[2])->title, ==, "Red vs Computer");
  tally = dcb_collection_tally (entries);
  g_assert_cmpint (tally->len, ==, 3);
  for (guint i = 0; i < tally->len; i++)
    {
      const DcbRivalry *rivalry = &g_array_index (tally, DcbRivalry, i);

      g_assert_cmpstr (rivalry->computers[0], ==, ((const char *[]){ NULL, "hard", "easy" })[i]);
      g_assert_cmpint (rivalry->wins[0], ==, i < 2 ? 2 : 1);
    }
}

/* Returns whether it was new. */
static gboolean
import (const char *text)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (text);
  gboolean found;

  g_object_unref (dcb_collection_import (game, &found, NULL));
  return !found;
}

static void
test_import_twice (void)
{
  g_assert_true (import (";b[haa]"));
  g_assert_false (import (";b[haa]"));
  g_assert_true (import (";b[vaa]"));
  g_assert_true (import ("a1-b1 {resign}"));
  g_assert_false (import (";b[haa];r[resign]"));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/collection/list-and-tally", test_list_and_tally);
  dcb_test_add_isolated ("/collection/import-twice", test_import_twice);
  dcb_test_add_isolated ("/collection/tally-follows-the-goal", test_tally_follows_the_goal);
  dcb_test_add_isolated ("/collection/tally-counts-a-game-once", test_tally_counts_a_game_once);
  dcb_test_add_isolated ("/collection/computers-are-not-people", test_tally_tells_computers_from_people);
  return g_test_run ();
}
