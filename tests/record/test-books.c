#include "dcb-test-record.h"

#define CLASSIC "<variant><board columns='3' rows='3'/><rules deal='0' table='0'/></variant><player/><player/>"
#define CHAPTER(title, moves) "<game title='" title "'>" CLASSIC "<moves>" moves "</moves></game>\n"

static DcbBook *
read_bytes (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  DcbBook *book = dcb_book_read (bytes, "f", &error);

  g_assert_no_error (error);
  return book;
}

static DcbBook *
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return read_bytes (bytes);
}

static void
assert_same_book (const DcbBook *one, const DcbBook *other)
{
  g_assert_cmpstr (one->title, ==, other->title);
  g_assert_cmpstr (one->description, ==, other->description);
  g_assert_cmpuint (one->chapters->len, ==, other->chapters->len);
  for (guint i = 0; i < one->chapters->len; i++)
    {
      const DcbGame *game = one->chapters->pdata[i], *twin = other->chapters->pdata[i];

      assert_same_game (game, twin);
      g_assert_cmpint (game->made_as, ==, twin->made_as);
      g_assert_cmpmem (&game->puzzle, sizeof game->puzzle, &twin->puzzle, sizeof twin->puzzle);
    }
}

static void
test_round_trips (void)
{
  DcbRandom random = { 17 };
  int puzzles = 0;

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (DcbBook) book = dcb_test_random_book (&random);
      g_autoptr (GBytes) xml = dcb_book_write (book);
      g_autoptr (GBytes) text = dcb_book_write_text (book, NULL);
      g_autoptr (DcbBook) from_xml = read_bytes (xml);
      g_autoptr (DcbBook) from_text = read_bytes (text);
      g_autoptr (DcbBook) copy = dcb_book_copy (from_xml);
      g_autoptr (GBytes) again = dcb_book_write (copy);

      assert_same_book (book, from_xml);
      assert_same_book (book, from_text);
      g_assert_true (g_bytes_equal (xml, again));
      puzzles += dcb_book_count_puzzles (book);
    }
  g_assert_cmpint (puzzles, >, 100);
}

static void
test_as_typed (void)
{
  g_autoptr (DcbBook) book = read_text ("\n study : Club\nnight\nAbout: For\nbeginners\n\nCHAPTER: one\n\n"
                                        "Title: a { b\nVariant: Classic\n\n1. a1-b1 {So.\nChapter: 9\n} b1-c1\n"
                                        "Chapter:\na1-a2 b1-b2 [Puzzle turns 1 after 1]");
  const DcbGame *first = book->chapters->pdata[0], *second = book->chapters->pdata[1];
  g_autofree char *summary = dcb_book_summarise (book);

  g_assert_cmpstr (book->title, ==, "Club night");
  g_assert_cmpstr (book->description, ==, "For beginners");
  g_assert_cmpstr (summary, ==, "2 chapters, 1 of them a puzzle");
  g_assert_cmpstr (first->root->next->notes->comment[DCB_BY_PERSON], ==, "So.\nChapter: 9\n");
  g_assert_cmpint (first->n_moves, ==, 2);
  g_assert_true (dcb_game_puzzle_node (second) == second->root->next);
  g_assert_cmpint (second->puzzle.check, ==, DCB_CHECKED_BY_SOLVER);
}

static void
test_foreign (void)
{
  g_autoptr (DcbBook) book = read_text ("<study xmlns:c='urn:club' c:room='2'><c:logo/><game c:board='7'>" CLASSIC
                                        "</game><game>" CLASSIC "</game></study>");
  g_autoptr (GBytes) xml = dcb_book_write (book);
  g_autoptr (DcbBook) again = read_bytes (xml);
  g_autofree char *whole = g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));
  g_autofree char *first = dcb_test_game_xml (again->chapters->pdata[0]);
  g_autofree char *second = dcb_test_game_xml (again->chapters->pdata[1]);

  g_assert_true (g_pattern_match_simple ("*<study*c:room=\"2\"*<c:logo*", whole));
  g_assert_nonnull (strstr (first, "c:board=\"7\""));
  g_assert_null (strstr (first, "c:room"));
  g_assert_null (strstr (second, "c:board"));
}

static void
test_damage_is_named (void)
{
  assert_refused ("<study>\n" CHAPTER ("Fine", "")
                      CHAPTER ("Loops", "<line at='a1-b1'/>\n<line at='a1-b1'/>") "</study>",
                  "f:4: chapter 2, “Loops”: move 2: a1-b1 *already*");
  assert_refused ("<study>\n" CHAPTER ("Fine", "") "<game><variant>\n", "f:4: chapter 2: this is not well-formed XML*");
  assert_refused ("<study>\n" CHAPTER ("Fine", "") "<gmae/></study>", "f:3: unknown element <gmae> in <study>*");
  assert_refused ("<study><game format='2'/></study>", "f:1: chapter 1: *newer version*");
  assert_refused ("<study><game>" CLASSIC "\n<as-puzzle after='3'/></game></study>", "f:2: chapter 1: *after*");
  assert_refused ("Study: S\n\nChapter: 1\na1-b1 {\n}\n\nChapter: 2\nTitle: Loops\n\n1. a1-b1\n2. a1-b1\n",
                  "f:11: chapter 2, “Loops”: move 2: a1-b1 *already*");
  assert_refused ("Study: S\nTitle: T\n1. a1-b1\n", "f:2: each game of a study must follow a “Chapter:” line");
  assert_refused ("a1-b1 [puzzle check luck]", "f:1: *check*");
  assert_refused ("a1-b1 [puzzle] [puzzle]", "f:1: *only come once*");
}

/* Each chapter would be within the limits by itself. */
static void
test_limits_hold_for_the_whole (void)
{
  g_autoptr (GBytes) huge = dcb_test_huge_game (DCB_LIMIT_MOVES / 2 + 1);
  g_autoptr (DcbBook) book = dcb_book_new (NULL);
  g_autoptr (GString) many = g_string_new ("Study: Many\n");
  g_autoptr (GBytes) xml = NULL;
  g_autoptr (GBytes) text = NULL;

  g_ptr_array_add (book->chapters, dcb_game_read (huge, "f", NULL));
  g_assert_true (dcb_book_check (book, NULL));
  g_ptr_array_add (book->chapters, dcb_game_copy (book->chapters->pdata[0]));
  g_assert_false (dcb_book_check (book, NULL));
  xml = dcb_book_write (book);
  text = dcb_book_write_text (book, NULL);
  assert_bytes_refused (xml, "f:*: chapter 2*at most 200,000 moves*");
  assert_bytes_refused (text, "f:*: chapter 2*at most 200,000 moves*");

  for (int i = 0; i <= DCB_LIMIT_CHAPTERS; i++)
    g_string_append (many, "Chapter:\na1-b1\n");
  assert_refused (many->str, "f:*: chapter 1001: a study may hold at most 1,000 chapters");
  g_string_assign (many, "<study>");
  for (int i = 0; i <= DCB_LIMIT_CHAPTERS; i++)
    g_string_append (many, CHAPTER ("", ""));
  assert_refused (g_string_append (many, "</study>")->str,
                  "f:1001: chapter 1001: a study may hold at most 1,000 chapters");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/books/round-trips", test_round_trips);
  g_test_add_func ("/books/as-typed", test_as_typed);
  g_test_add_func ("/books/foreign", test_foreign);
  g_test_add_func ("/books/damage-is-named", test_damage_is_named);
  g_test_add_func ("/books/limits-hold-for-the-whole", test_limits_hold_for_the_whole);
  return g_test_run ();
}
