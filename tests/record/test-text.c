#include "dcb-library.h"
#include "dcb-test-record.h"
#include "dcb-text.h"

#define HEADING "Player: Red\nTable: north force east\nPlayer: Blue\nTable: west south virgin\n"

static void
assert_round_trip (const DcbGame *game)
{
  g_autoptr (GBytes) text = dcb_game_write_text (game, NULL);

  assert_reads_as (text, game);
}

static void
test_round_trip (void)
{
  DcbRandom random = { 3 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 6);

      assert_round_trip (game);
    }
}

/* Unchanged and changed, and before anybody has picked. */
static void
test_built_in_variants (void)
{
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();
  DcbRandom random = { 4 };

  for (guint i = 0; i < 2 * entries->len; i++)
    {
      DcbVariant *variant = ((DcbLibraryEntry *) entries->pdata[i / 2])->variant;
      g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
      g_autoptr (DcbGame) game = NULL;
      DcbSetup setup = { 0 };

      dcb_setup_deal (&setup, rules, &random);
      game = dcb_game_new (rules, &setup);
      assert_round_trip (game);
      variant->cut = (DcbBoxes){ { 2 } };
      variant->settings.rows++;
    }
}

static void
test_layout (void)
{
  const char *text =
      "Title: Friday\nVariant: Quick\nSet: deal=3 table=2\nPlayer: Red\nDeal: north force east\nTable: north force\nPlayer: Blue\nDeal: west force south\nTable: west south\nFirst: 1\n\n"
      "{Before}\n\n1. a1-b1\n2. c3-c4 !? [arrow a1 c3 red]\n3. play west, south + force {Why \\} not}\n   (3. pass\n   4. a2-b2 [exact -2 loss 1.5])\n";
  g_autoptr (DcbGame) game = dcb_test_read_game (text);
  g_autoptr (GBytes) written = dcb_game_write_text (game, NULL);

  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text, strlen (text));
}

static void
test_as_people_type (void)
{
  g_autoptr (DcbGame) tidy =
      dcb_test_read_game ("Variant: Standard\n" HEADING
                          "1. a1-b1\n2. c3-c4\n3. pass\n4. a2-b2 !\n5. play north, east + force\n6. refill west\n");
  g_autoptr (DcbGame) typed = dcb_test_read_game (
      "\r\n PLAYER :\u00A0Red \r\ntable: North,\u00A0Force, East\rplayer: Blue\n\ntable: west south virgin\n1) B1 – A1, c3c4;\u00A0a2-b2! Play North and East+Force refill WEST");
  g_autoptr (DcbGame) bare = dcb_test_read_game ("a1-b1 a1-a2");

  assert_same_game (tidy, typed);
  g_assert_cmpstr (bare->rules->variant->name, ==, "Classic");
  g_assert_cmpint (bare->n_moves, ==, 2);
}

static void
test_encodings (void)
{
  static const char *const forms[][2] = {
    { "UTF-8", "\uFEFF" },    { "UTF-16LE", "\uFEFF" }, { "UTF-16BE", "\uFEFF" }, { "UTF-32LE", "\uFEFF" },
    { "UTF-32BE", "\uFEFF" }, { "UTF-16LE", "" },       { "UTF-16BE", "" },
  };
  g_autoptr (DcbGame) game = dcb_test_read_game ("Title: é🎲\na1-b1");
  g_autoptr (GBytes) xml = dcb_game_write (game);
  g_autofree char *xml_text = g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *text = g_strconcat (forms[i / 2][1], i % 2 == 0 ? "Title: é🎲\na1-b1" : xml_text, NULL);
      gsize size;
      char *encoded = g_convert (text, -1, forms[i / 2][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, size - 1);

      assert_reads_as (bytes, game);
      if (!g_str_equal (forms[i / 2][0], "UTF-8"))
        assert_bytes_refused (cut, "f: the file starts as UTF-* text, but is damaged or cut short");
    }
}

static void
test_cards_named_like_moves (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (
      "Card: pass\nRegion: a3-b3\nCard: and\nRegion: a3-b3\nCard: a1\nRegion: a3-b3\nSet: deck.pass=2 deck.and=2 deck.a1=2\n"
      "Player:\nTable: east east east\nPlayer:\nTable: pass and a1\na1-b1 a2-b2 play a1, and, pass refill pass a3-b3");

  g_assert_cmpint (dcb_node_seek (game->root, 3)->move.n_cards, ==, 3);
  assert_round_trip (game);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "f:1: the file is empty" },
    { "Dear Red,\n", "f:1: this is not a game, a variant, a move list*" },
    { "12 13", "f:1: this is not a game*" },
    { "a1-b1\ncaf\xE9", "f:2: the text is not in UTF-8*" },
    { "Variant: Clasic\n", "f:1: there is no built-in variant called “Clasic”*" },
    { "Titel: x\n", "f:1: “Titel:” is not a heading*" },
    { "Title: x\ntitle: y\n", "f:2: *given twice" },
    { "Deal: north\n", "f:1: “Deal:” must follow a “Player:” line" },
    { "Set: columns=40\n", "f:1: columns must be*2 to 26*" },
    { "a1-b1 {two\nlines}\na1-b1", "f:3: move 2: *already drawn" },
    { "a1-b1 {open\n\n", "f:1: a “{” is never closed" },
    { "a1-b1 (a1-a2", "*a “(” is never closed" },
    { "a1-b1 )", "*closes no variation" },
    { "a1-b1 ???", "*a mark is one of*" },
    { "a1-b1 [nice]", "*comments go in {braces}" },
    { "a1-b1 a1-", "f:1: move 2: “a1-” is not a move*" },
    { HEADING "a1-b1 a2-b2 play west, sooth", "f:5: move 3: there is no card called “sooth”" },
    { HEADING "(a1-b1)", "*must follow the move*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/text/round-trip", test_round_trip);
  g_test_add_func ("/text/built-in-variants", test_built_in_variants);
  g_test_add_func ("/text/layout", test_layout);
  g_test_add_func ("/text/as-people-type", test_as_people_type);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/cards-named-like-moves", test_cards_named_like_moves);
  g_test_add_func ("/text/refusals", test_refusals);
  return g_test_run ();
}
