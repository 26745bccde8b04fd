/* Dates, tags, searching the collection, and its cache. */
#include <glib/gstdio.h>

#include "dcb-dates.h"
#include "dcb-game-search.h"
#include "dcb-tags.h"
#include "dcb-test-record.h"

#define SMALL "deal=0 table=0 columns=3 rows=2"
#define WHOLE "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 c1-c2 b2-c2"

static void
test_dates (void)
{
  static const char *const dates[][2] = {
    { "2020-01-03", "2020-01-03" },
    { "3 Jan 2020", "2020-01-03" },
    { "January 3rd, 2020", "2020-01-03" },
    { "Fri 25 Dec 2026 18:30", "2026-12-25" },
    { "2020/1/3", "2020-01-03" },
    { "2020.01.03", "2020-01-03" },
    { "2020-01-03T18:30:00Z", "2020-01-03" },
    { "20200103", "2020-01-03" },
    { "3.1.2020", "2020-01-03" },
    { "25/12/2020", "2020-12-25" },
    { "12/25/2020", "2020-12-25" },
    { "3 Jan 20", "2020-01-03" },
    { "March 2020", "2020-03-01" },
    { "2020-03-\?\?", "2020-03-01" },
    { "Spring 1998", "1998-01-01" },
    { "2020-02-31", "2020-01-01" },
    { "0001-01-02", "0001-01-02" },
    { "", NULL },
    { "last Friday", NULL },
    { "Round 3", NULL },
    { "May 3", NULL },
    { "9999999999999999999999 ١٢", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (dates); i++)
    {
      guint32 day = dcb_date_parse (dates[i][0]);
      g_autofree char *plain = day != 0 ? dcb_date_format (day) : NULL;

      g_test_message ("%s", dates[i][0]);
      g_assert_cmpstr (plain, ==, dates[i][1]);
    }
}

static void
test_tags (void)
{
  static const char *const changes[][4] = {
    { "", " #Juniors ,, club night,juniors", "", "Juniors, club night" },
    { "a,b", "A", "c", NULL },
    { "Club Night, b", "c", "club-night", "b, c" },
    { "a", "", "A", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *changed = dcb_tags_change (changes[i][0], changes[i][1], changes[i][2]);

      g_assert_cmpstr (changed, ==, changes[i][3]);
    }
}

static DcbGame *
titled (const char *title, DcbDetail detail, const char *text)
{
  DcbGame *game = dcb_test_game (SMALL, "", WHOLE);

  dcb_game_set_detail (game, DCB_DETAIL_TITLE, title, NULL);
  dcb_game_set_detail (game, detail, text, NULL);
  return game;
}

/* Takes the game. */
static void
collect (DcbGame *game)
{
  g_object_unref (dcb_collection_add (game, &(gboolean){ FALSE }, NULL));
  dcb_game_free (game);
}

/* Each title, with the node and words of any comment that matched. */
static void
assert_finds (const char *text, const char *expected)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);
  g_autoptr (DcbGameSearch) search = dcb_game_search_new (text, entries);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const DcbCollected *entry = entries->pdata[i];
      const DcbCollectedComment *comment = dcb_game_search_comment (search, entry);
      g_autofree char *quote = comment != NULL ? dcb_game_search_quote (search, comment) : NULL;

      if (!dcb_game_search_matches (search, entry))
        continue;
      g_string_append (found, entry->title);
      if (comment != NULL)
        g_string_append_printf (found, "[%d %s]", comment->node, quote);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_sorted_as_dates (void)
{
  collect (titled ("C", DCB_DETAIL_DATE, "3 Jan 2020"));
  collect (titled ("B", DCB_DETAIL_DATE, "2021-01-01"));
  collect (titled ("D", DCB_DETAIL_DATE, "December 9, 2019"));
  collect (titled ("A", DCB_DETAIL_DATE, "a rainy day"));
  assert_finds ("", "ABCD");
  assert_finds ("2020-01", "C");
  assert_finds ("rainy", "A");
}

static void
test_search_tags (void)
{
  collect (titled ("A", DCB_DETAIL_TAGS, "U12, Club Night"));
  collect (titled ("B", DCB_DETAIL_TAGS, "u1"));
  assert_finds ("#U1", "B");
  assert_finds ("#u12 #club-night", "A");
  assert_finds ("#clu", "A");
  assert_finds ("night", "A");
  assert_finds ("#night", "");
}

static void
test_search_comments (void)
{
  DcbGame *game = titled ("A", DCB_DETAIL_EVENT, "Cup");

  dcb_game_set_comment (game, game->root->next, DCB_BY_PERSON, "A chain.", NULL);
  dcb_game_set_comment (game, dcb_node_seek (game->root, 3), DCB_BY_PERSON,
                        "One would think that here the\nCHAIN is too long.", NULL);
  dcb_game_set_comment (game, game->root->next, DCB_BY_COMPUTER, "Blunder", NULL);
  collect (game);
  assert_finds ("cup", "A");
  assert_finds ("cup chain", "A[1 A chain.]");
  assert_finds ("chain long", "A[3 …that here the CHAIN is too long.]");
  assert_finds ("blunder", "");
}

static void
test_search_keeps_secrets (void)
{
  DcbGame *game = dcb_test_game ("deal=3 table=2", "north east force, west south force", "a1-b1 b1-c1");
  DcbNode *secret = dcb_test_add_moves (game, game->root, "c3-d3"), *later = dcb_test_add_moves (game, secret, "a1-b1");

  dcb_game_set_detail (game, DCB_DETAIL_TITLE, "A", NULL);
  dcb_game_set_notes (game, game->root->next, &(DcbNotes){ { "hidden one" }, .secret = DCB_SECRET_NOTES }, NULL);
  dcb_game_set_notes (game, secret, &(DcbNotes){ .secret = DCB_SECRET_VARIATION }, NULL);
  dcb_game_set_comment (game, later, DCB_BY_PERSON, "hidden two", NULL);
  dcb_game_set_comment (game, dcb_test_add_moves (game, game->root, "a2-b2"), DCB_BY_PERSON, "plain", NULL);
  collect (game);
  assert_finds ("hidden", "");
  assert_finds ("plain", "A[5 plain]");
}

static int scouted;

static GBytes *
scout (const DcbGame *game)
{
  g_atomic_int_inc (&scouted);
  return g_bytes_new (game->details[DCB_DETAIL_TITLE], 1);
}

/* How many games had to be read. */
static int
survey (const char *newest)
{
  g_autoptr (GPtrArray) entries = NULL;
  const DcbCollected *first;

  scouted = 0;
  entries = dcb_collection_survey (scout, NULL);
  first = entries->pdata[0];
  g_assert_cmpstr (first->title, ==, newest);
  g_assert_cmpmem (g_bytes_get_data (first->scouted, NULL), g_bytes_get_size (first->scouted), newest, 1);
  g_assert_cmpint (dcb_position_winners (&first->end.known), ==, 2);
  return scouted;
}

static void
test_cache (void)
{
  g_autofree char *cache = g_build_filename (g_get_user_cache_dir (), GETTEXT_PACKAGE, "games.cache", NULL);
  g_autoptr (GFile) folder = dcb_collection_folder ();
  g_autoptr (GFile) file = g_file_get_child (folder, "2021-01-01-a.dcbg");
  g_autoptr (DcbGame) changed = titled ("Z", DCB_DETAIL_DATE, "2021-01-01");
  g_autofree char *content = NULL;
  gsize size;

  collect (titled ("A", DCB_DETAIL_DATE, "2021-01-01"));
  collect (titled ("B", DCB_DETAIL_DATE, "2020-01-01"));
  assert_finds ("", "AB");
  g_assert_cmpint (survey ("A"), ==, 2);
  assert_finds ("", "AB");
  g_assert_cmpint (survey ("A"), ==, 0);
  g_assert_true (dcb_game_save (changed, file, NULL, NULL));
  g_assert_cmpint (survey ("Z"), ==, 1);

  g_assert_true (g_file_get_contents (cache, &content, &size, NULL));
  for (gsize at = 16; at < size; at += size / 20)
    {
      /* Within a run of zeros, other compressed bytes may mean the very same. */
      content[at] ^= 0x55;
      g_assert_true (g_file_set_contents (cache, content, (gssize) size, NULL));
      g_assert_cmpint (survey ("Z"), !=, 1);
      content[at] ^= 0x55;
      g_assert_true (g_file_set_contents (cache, content, (gssize) at, NULL));
      g_assert_cmpint (survey ("Z"), ==, 2);
    }
  content[size - 8] ^= 1; /* the checksum */
  g_assert_true (g_file_set_contents (cache, content, (gssize) size, NULL));
  g_assert_cmpint (survey ("Z"), ==, 2);
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_cmpint (survey ("B"), ==, 0);
  g_assert_true (g_remove (cache) == 0 && g_mkdir (cache, 0700) == 0);
  g_assert_cmpint (survey ("B"), ==, 1);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/search/dates", test_dates);
  g_test_add_func ("/search/tags", test_tags);
  dcb_test_add_isolated ("/search/sorted-as-dates", test_sorted_as_dates);
  dcb_test_add_isolated ("/search/by-tag", test_search_tags);
  dcb_test_add_isolated ("/search/by-comment", test_search_comments);
  dcb_test_add_isolated ("/search/keeps-secrets", test_search_keeps_secrets);
  dcb_test_add_isolated ("/search/cache", test_cache);
  return g_test_run ();
}
