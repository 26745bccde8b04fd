#include "dcb-error.h"
#include "dcb-game-private.h"
#include "dcb-test-record.h"

#define OPENING "<game><variant><rules deal='0' table='0'/></variant><player/><player/><moves>"

static char *
repeat (const char *before, const char *piece, int count, const char *after)
{
  GString *text = g_string_new (before);

  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
assert_repeat_refused (const char *before, const char *piece, int count, const char *after, const char *pattern)
{
  g_autofree char *text = repeat (before, piece, count, after);

  assert_refused (text, pattern);
}

static void
test_reading (void)
{
  g_autoptr (GBytes) large = g_bytes_new_take (g_malloc0 (DCB_LIMIT_FILE + 1), DCB_LIMIT_FILE + 1);

  assert_bytes_refused (large, "f: *16 MiB");
  assert_repeat_refused (OPENING, "<line at='a1-b1'><variation>", 101, "", "*100 deep");
  assert_repeat_refused ("", "a1-b1 (", 101, "", "*100 deep");
  assert_repeat_refused ("a1-b1", "(a1-b1)", DCB_LIMIT_MOVES, "", "*200,000 moves*");
  assert_repeat_refused (OPENING "<comment>", "x", DCB_LIMIT_COMMENT + 1, "</comment>", "*1 MiB");
  assert_repeat_refused ("a1-b1", "{0123456789}", DCB_LIMIT_COMMENT / 10, "", "*1 MiB");
  assert_repeat_refused ("<variant name='", "x", DCB_LIMIT_NAME + 1, "'/>", "*4 KiB");
  assert_repeat_refused ("Title: ", "x", DCB_LIMIT_NAME + 1, "", "f:1: *4 KiB");
  assert_repeat_refused ("<game>", "<a>", 100, "", "*at most 40 deep");
  assert_repeat_refused ("<game", " a=''", 100000, "/>", "*10,000 attributes");
  assert_refused ("<!DOCTYPE variant [<!ENTITY a 'b'>]><variant/>", "*entity declarations*");
  assert_refused ("<!DOCTYPE variant [<!ENTITY % a SYSTEM 'other.dtd'>%a;]><variant/>", "*entity declarations*");
}

static void
test_endless_xml (void)
{
  g_autoptr (GString) names = g_string_new ("<game>");

  for (int i = 0; i < 30000; i++)
    g_string_append_printf (names, "<a%d/>", i);
  assert_refused (names->str, "*20,000 different XML names");
  assert_repeat_refused ("<variant name='", "0123456789", 1100000, "'/>", "*4 KiB*");
}

static char *
numbered (const char *before, const char *name, int count, const char *after)
{
  GString *text = g_string_new (before);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, " %s%d='urn:x'", name, i);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
assert_repeat_read (const char *before, const char *piece, int count, const char *after)
{
  char *text = repeat (before, piece, count, after);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbDocument) document = dcb_document_read (bytes, "f", &error);

  g_assert_no_error (error);
  g_assert_nonnull (document);
}

static void
test_crowded_xml (void)
{
  g_autofree char *attributes = numbered ("<a", "a", 9000, "/>");
  g_autofree char *namespaces = numbered ("<game", "xmlns:a", 9000, ">");

  assert_repeat_read (OPENING "</moves>", attributes, 1, "</game>");
  assert_repeat_refused ("<game>", attributes, 6, "", "*crowded*");
  assert_repeat_refused (namespaces, "<a/>", 50000, "", "*crowded*");
  assert_repeat_refused ("<!DOCTYPE game [<!ELEMENT a (a", ",a", 20000, ")>]><game/>", "*16 KiB");
  assert_repeat_refused ("<!DOCTYPE game [", "<!ELEMENT a ANY><!---->", 2000, "]><game/>", "*16 KiB");
  assert_repeat_read ("<!DOCTYPE variant [<!ELEMENT a ANY>]><variant>", " ", 100000, "</variant>");
}

/* A copy of foreign XML declares each namespace where it is used. */
static void
test_xml_that_grows_when_saved (void)
{
  g_autofree char *root = numbered ("<variant", "xmlns:n", 6000, ">");
  g_autofree char *few = numbered ("<variant", "xmlns:n", 20, ">");
  g_autoptr (GString) tag = g_string_new ("<n0:e");
  g_autofree char *deep = NULL, *nested = NULL;

  for (int i = 0; i < 20; i++)
    g_string_append_printf (tag, " n%d:a%d=''", i, i);
  deep = repeat (few, g_string_append_c (tag, '>')->str, 39, "");
  nested = repeat ("", "</n0:e>", 39, "</variant>");
  g_string_insert_c (tag, (gssize) tag->len - 1, '/');
  assert_repeat_read (deep, tag->str, 100, nested);
  assert_repeat_refused (deep, tag->str, 15000, nested, "f: once saved, *crowded*");

  g_string_assign (tag, "<n0:e");
  for (int i = 0; i < 6000; i++)
    g_string_append_printf (tag, " n%d:a%d=''", i, i);
  assert_repeat_refused (root, tag->str, 1, "/></variant>", "f: once saved, *10,000 attributes");
}

/* Neither is one element with a great many attributes. */
static void
test_quoted_xml (void)
{
  assert_repeat_read (OPENING "<!--", "<line at='a1-b1'/>", 20000, "--></moves></game>");
  assert_repeat_read (OPENING "<comment><![CDATA[", "<line at='a1-b1'/>", 20000, "]]></comment></moves></game>");
}

static void
test_most_moves (void)
{
  g_autoptr (GBytes) most = dcb_test_huge_game (DCB_LIMIT_MOVES);
  g_autoptr (GBytes) more = dcb_test_huge_game (DCB_LIMIT_MOVES + 1);
  g_autoptr (DcbGame) game = dcb_game_read (most, "f", NULL);
  g_autoptr (GError) error = NULL;
  DcbMove move = dcb_test_move (game->rules, "m5-m6");

  assert_bytes_refused (more, "*200,000 moves*");
  g_assert_null (dcb_game_add_move (game, game->root, &move, DCB_ADD_VARIATION, &error));
  g_assert_error (error, DCB_ERROR, DCB_ERROR_LIMIT);
  g_assert_cmpint (game->n_moves, ==, DCB_LIMIT_MOVES);
}

static void
test_deepest (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=26 rows=26 deal=0 table=0 sacrifice=on", "", "");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = NULL;
  DcbMove last = dcb_test_move (game->rules, "z25-z26");
  DcbMove other = dcb_test_move (game->rules, "y25-y26");
  DcbNode *node = game->root;

  for (int depth = 0; depth < DCB_LIMIT_DEPTH; depth++)
    {
      DcbMove move = dcb_move_line (dcb_lines_nth (&game->rules->board.lines, depth, game->rules->words));

      dcb_game_add_move (game, node, &last, DCB_ADD_VARIATION, NULL);
      node = dcb_game_add_move (game, node, &move, DCB_ADD_VARIATION, NULL);
    }
  node = dcb_game_add_move (game, node, &last, DCB_ADD_VARIATION, NULL);
  before = dcb_game_write (game);
  g_assert_null (dcb_game_add_move (game, node->parent, &other, DCB_ADD_VARIATION, &error));
  g_assert_error (error, DCB_ERROR, DCB_ERROR_LIMIT);
  g_assert_null (dcb_game_add_move (game, node->parent, &other, DCB_ADD_MAIN, NULL));
  assert_reads_as (before, game);
}

static void
test_largest (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("deal=0 table=0", "", "a1-b1 a2-b2 a3-b3 a4-b4");
  g_autofree char *longest = g_strnfill (DCB_LIMIT_COMMENT, '&');
  g_autofree char *longer = g_strnfill (DCB_LIMIT_COMMENT + 1, 'x');
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  DcbNode *node = game->root;

  g_assert_false (dcb_game_set_comment (game, node, DCB_BY_PERSON, longer, NULL));
  g_assert_false (dcb_game_set_detail (game, DCB_DETAIL_TITLE, longer, NULL));
  g_assert_false (dcb_game_set_player (game, 0, longer, "hard", NULL));
  g_assert_true (g_str_equal (game->players[0].name, "Red") && game->players[0].computer == NULL);
  while (dcb_game_set_comment (game, node, DCB_BY_PERSON, longest, &error))
    node = node->next;
  g_assert_cmpint (node->number, ==, 3);
  g_assert_null (node->notes);
  g_assert_nonnull (strstr (error->message, "16 MiB"));
  bytes = dcb_game_write (game);
  assert_reads_as (bytes, game);
}

/* Edits trust this bound to skip measuring. */
static void
test_size_bound (void)
{
  DcbRandom random = { 6 };

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 6);
      g_autoptr (DcbNotes) notes = dcb_test_random_notes (game->rules, &random);

      game->size_bound = dcb_game_measure (game);
      dcb_game_set_notes (game, dcb_test_random_node (game, &random), notes, NULL);
      dcb_test_add_random_moves (game, dcb_test_random_node (game, &random), 1, DCB_ADD_ANALYSIS, &random);
      g_assert_cmpuint (dcb_game_measure (game), <=, game->size_bound);
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/limits/reading", test_reading);
  g_test_add_func ("/limits/endless-xml", test_endless_xml);
  g_test_add_func ("/limits/crowded-xml", test_crowded_xml);
  g_test_add_func ("/limits/xml-that-grows-when-saved", test_xml_that_grows_when_saved);
  g_test_add_func ("/limits/quoted-xml", test_quoted_xml);
  g_test_add_func ("/limits/most-moves", test_most_moves);
  g_test_add_func ("/limits/deepest", test_deepest);
  g_test_add_func ("/limits/largest", test_largest);
  g_test_add_func ("/limits/size-bound", test_size_bound);
  return g_test_run ();
}
