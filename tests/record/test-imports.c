#include "dcb-caveats.h"
#include "dcb-test-record.h"

static char *
summarise (const DcbGame *game)
{
  DcbPosition position;

  dcb_game_position (game, dcb_node_last (game->root), &position);
  g_assert_cmpstr (game->rules->variant->name, ==, "Classic");
  return g_strdup_printf ("%d\t%d\t%d\t%d-%d", game->rules->settings.columns, game->rules->settings.rows, game->n_moves,
                          position.score[0], position.score[1]);
}

static void
test_dbl (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (
      "# a position\r\n2, 1\r\n(0,0)-(1,0)\r\n( 0, 1) - (0, 0)\r\n\r\n# more\r\n(0, 1) - (1, 1)\r\n(1, 0) - (1, 1)");
  g_autoptr (DcbGame) typed = dcb_test_read_game ("Variant: Classic\nSet: columns=3 rows=2\na1-b1 a1-a2 a2-b2 b1-b2");

  assert_same_game (typed, game);
  assert_refused ("30,1\n", "f:1: a board has 1 to 25 boxes a side*");
  assert_refused ("1,1\n(0,0)-(1,0)\n(0,0)-(", "f:3: move 2: “(0,0)-(” is not a move*");
  assert_refused ("1,1\n(1,1)-(2,1)", "f:2: move 1: *not a line on a board of 1 × 1 boxes");
  assert_refused ("1,1\n(0,0)-(1,0)\n(1,0)-(0,0)", "f:3: move 2: *already drawn");
}

static void
test_golem (void)
{
  const char *text =
      "[Event \"Cup\"]\n[Size \"4\"]\n[Yellow \"One \"A\"\"]\n[YellowId \"7\"]\n[Red \"Two\"]\n[Date \"2026.01.02\"]\n\n;b[haa];r[vaa];b[hba];r[vabhdb];b[resign]\n\n"
      "[Event \"Never begun\"]\n\n[Event \"Third\"]\n;b[hdb] 1-0\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (DcbDocument) document = dcb_document_read (bytes, "f", NULL);
  g_autoptr (DcbGame) first = dcb_test_read_game (
      "Event: Cup\nDate: 2026-01-02\nVariant: Classic\nSet: columns=5 rows=5\nPlayer: One \"A\"\nPlayer: Two\na1-b1 a1-a2 a2-b2 b1-b2 b4-c4 {resign} [resignation 1]");
  g_autoptr (DcbGame) third = dcb_test_read_game ("Event: Third\nb4-c4");

  g_assert_cmpint (document->games->len, ==, 3);
  g_assert_false (document->native);
  assert_same_game (first, document->games->pdata[0]);
  assert_same_game (third, document->games->pdata[2]);
  assert_refused (";b[haa];r[va", "f:1: the record is cut short*");
  assert_refused (";b[haa];r", "f:1: after move 1 the record is cut short*");
  assert_refused (";b[haa];r[va]", "f:1: move 2: “va” is not a line*");
  assert_refused (";b[haa];r[h]", "f:1: move 2: “h” is not a line*");
  assert_refused ("[Size \"4\"]\n;b[hfa]", "f:2: move 1: “hfa” is not a line on a board of 4 × 4 boxes");
  assert_refused (";b[haahab]", "f:1: move 2: “hab” is drawn out of turn");
  assert_refused ("[Event \"x\"]\n[Size \"4", "f:2: this tag is cut short*");
  assert_refused ("[Size \"40\"]", "f:1: Size must be*");
}

static void
test_most_games (void)
{
  static const char game[] = "[Size \"1\"]\n;b[haa]\n\n";
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (DcbDocument) document = NULL;

  for (int i = 0; i < 20000; i++)
    g_string_append (text, game);
  bytes = g_bytes_new (text->str, text->len);
  document = dcb_document_read (bytes, "f", NULL);
  g_assert_cmpint (document->games->len, ==, 20000);
  g_string_append (text, game);
  assert_refused (text->str, "*at most 20,000 games*");
}

/* Other people's files, which are not part of the project. */
static void
test_real_samples (void)
{
  const char *folder = g_getenv ("DCB_SAMPLES");
  g_autofree char *index = NULL;
  g_autofree char *table = NULL;
  g_auto (GStrv) rows = NULL;

  if (folder == NULL)
    {
      g_test_skip ("DCB_SAMPLES names no folder of other people's files");
      return;
    }
  index = g_build_filename (folder, "expected.tsv", NULL);
  g_assert_true (g_file_get_contents (index, &table, NULL, NULL));
  rows = g_strsplit (g_strchomp (table), "\n", -1);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, cells[0], NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (DcbGame) game = dcb_game_load (file, NULL, &error);
      g_autofree char *expected = g_strjoin ("\t", cells[1], cells[2], cells[3], cells[4], NULL);
      g_autofree char *found = NULL;

      g_assert_no_error (error);
      found = summarise (game);
      g_assert_cmpstr (found, ==, expected);
    }
}

/* Whatever befalls the middle game, the first and the last are read, and a fault in it is told. */
static void
test_salvage (void)
{
  static const char middle[] = "[Size \"3\"]\n[Red \"Two\"]\n\n;b[haa];r[vaa]\n;b[hba]";

  for (gsize at = 0; at < strlen (middle); at++)
    for (const char *slip = "\n[]\"x;9 "; *slip != '\0'; slip++)
      {
        g_autofree char *text = g_strdup_printf ("[Event \"First\"]\n;b[haa]\n\n[Event \"Second\"]\n%.*s%c%s\n\n"
                                                 "[Event \"Last\"]\n;b[vaa]\n",
                                                 (int) at, middle, *slip, middle + at + 1);
        g_autoptr (GFile) file = dcb_test_file ("many.txt", text);
        g_autoptr (DcbDocument) document = dcb_document_load (file, NULL, NULL);
        const GPtrArray *skipped = dcb_document_get_skipped (document);
        const DcbGame *first = document->games->pdata[0], *last = document->games->pdata[document->games->len - 1];

        g_assert_cmpstr (first->details[DCB_DETAIL_EVENT], ==, "First");
        g_assert_true (g_str_equal (last->details[DCB_DETAIL_EVENT], "Last") && last->n_moves == 1);
        g_assert_cmpint (document->games->len + skipped->len, >=, 3);
        g_assert_true (dcb_document_find_game (document, (int) (document->games->len + skipped->len), "f", NULL) ==
                       last);
      }
}

static void
test_skipped (void)
{
  g_autoptr (GFile) file = dcb_test_file ("many.txt", ";b[hzz]\n\n;b[haa]\n\n;b[haa];r[haa]\n");
  g_autoptr (DcbDocument) document = dcb_document_load (file, NULL, NULL);
  const GPtrArray *skipped = dcb_document_get_skipped (document);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (document->games->len, ==, 1);
  g_assert_cmpint (skipped->len, ==, 2);
  g_assert_true (g_pattern_match_simple ("*many.txt:1: game 1: move 1: “hzz” is not a line*", skipped->pdata[0]));
  g_assert_true (dcb_document_find_game (document, 2, "f", NULL) == document->games->pdata[0]);
  g_assert_null (dcb_document_find_game (document, 3, "f", &error));
  g_assert_true (g_pattern_match_simple ("f:5: game 3: move 2: *already drawn", error->message));
  assert_refused (";b[hzz]\n\n;b[haa];r[haa]", "f:1: none of its games can be read; game 1: move 1: *");
}

static gboolean
is_doubted (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (DcbDocument) document = dcb_document_read (bytes, "f", NULL);

  return dcb_document_get_doubt (document) != NULL;
}

/* Dabble's board of 4 × 3 dots has 3 × 2 coins, counted from 1, and the ground round them. */
static void
test_dabble (void)
{
  static const char *const outline[] = { "(1,0)-(2,0)", "(0,2)-(0,1)", "(4,0)-(4,1)", "(4,3)-(3,3)" };
  g_autoptr (GString) coins = g_string_new ("4,3\n");

  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 4; x++)
      {
        if (y > 0)
          g_string_append_printf (coins, "(%d,%d)-(%d,%d)\n", x, y, x + 1, y);
        if (x > 0)
          g_string_append_printf (coins, "(%d,%d)-(%d,%d)\n", x, y, x, y + 1);
        g_assert_true (is_doubted (coins->str));
      }
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    {
      g_autofree char *dots = g_strconcat (coins->str, outline[i], NULL);

      g_assert_false (is_doubted (dots));
    }
  g_assert_false (is_doubted ("b2-c2"));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/imports/dbl", test_dbl);
  g_test_add_func ("/imports/golem", test_golem);
  g_test_add_func ("/imports/real-samples", test_real_samples);
  g_test_add_func ("/imports/most-games", test_most_games);
  g_test_add_func ("/imports/salvage", test_salvage);
  g_test_add_func ("/imports/skipped", test_skipped);
  g_test_add_func ("/imports/dabble", test_dabble);
  return g_test_run ();
}
