#include <libxml/relaxng.h>

#include "dcb-library.h"
#include "dcb-test-record.h"

#define PLAYERS                                                                                                        \
  "<player name='Red'><deal>north force east</deal><reveal>north force</reveal></player>\n"                            \
  "<player name='Blue'><deal>west force south</deal><reveal>west south</reveal></player>\n"
#define GAME(moves) "<game><variant><rules deal='3' table='2'/></variant>\n" PLAYERS "<moves>" moves "</moves></game>"

static gboolean
meets_schema (xmlRelaxNG *schema, GBytes *bytes)
{
  xmlDoc *document =
      xmlReadMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes), "f", NULL, XML_PARSE_NONET);
  xmlRelaxNGValidCtxt *context = xmlRelaxNGNewValidCtxt (schema);
  int result = xmlRelaxNGValidateDoc (context, document);

  xmlRelaxNGFreeValidCtxt (context);
  xmlFreeDoc (document);
  return result == 0;
}

static void
test_schema (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("DCB_SOURCE"), "data", "schema", "dcb.rng", NULL);
  xmlRelaxNGParserCtxt *context = xmlRelaxNGNewParserCtxt (path);
  xmlRelaxNG *schema = xmlRelaxNGParse (context);
  g_autoptr (GBytes) misspelt = g_bytes_new_static (GAME ("<lime at='a1-b1'/>"), strlen (GAME ("<lime at='a1-b1'/>")));
  DcbRandom random = { 1 };

  g_assert_nonnull (schema);
  for (int round = 0; round < 100; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 5);
      g_autoptr (GBytes) whole = NULL;
      g_autoptr (GBytes) variant = dcb_variant_write (game->rules->variant);

      if (round % 2 == 0)
        dcb_test_add_random_terms (game, &random);
      whole = dcb_game_write (game);
      g_assert_true (meets_schema (schema, whole));
      g_assert_true (meets_schema (schema, variant));
    }
  for (int round = 0; round < 10; round++)
    {
      g_autoptr (DcbBook) book = dcb_test_random_book (&random);
      g_autoptr (GBytes) whole = dcb_book_write (book);

      g_assert_true (meets_schema (schema, whole));
    }
  g_assert_false (meets_schema (schema, misspelt));
  xmlRelaxNGFree (schema);
  xmlRelaxNGFreeParserCtxt (context);
}

static void
assert_same_notes (const DcbNotes *one, const DcbNotes *other)
{
  for (int by = 0; by < DCB_AUTHORS; by++)
    g_assert_cmpstr (one->comment[by], ==, other->comment[by]);
  g_assert_true (one->mark == other->mark && one->mark_by == other->mark_by);
  g_assert_true (one->evaluation.certainty == other->evaluation.certainty);
  g_assert_cmpfloat (one->evaluation.value, ==, other->evaluation.value);
  g_assert_cmpfloat (one->evaluation.loss, ==, other->evaluation.loss);
  g_assert_cmpmem (one->drawings, one->n_drawings * sizeof (DcbDrawing), other->drawings,
                   other->n_drawings * sizeof (DcbDrawing));
}

/* Compares the trees themselves, so that what the writer forgets is noticed too. */
static void
test_round_trip (void)
{
  DcbRandom random = { 2 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, round % 100 == 0 ? 26 : 6);
      g_autofree char *xml = dcb_test_game_xml (game);
      g_autoptr (DcbGame) read = dcb_test_read_game (xml);
      const DcbNode *twin = read->root;

      assert_same_game (game, read);
      g_assert_true (dcb_variant_equal (game->rules->variant, read->rules->variant));
      g_assert_true (read->has_seed && read->seed == game->seed && read->setup.first == game->setup.first);
      for (int detail = 0; detail < DCB_DETAILS; detail++)
        g_assert_cmpstr (read->details[detail], ==, game->details[detail]);
      for (int seat = 0; seat < game->rules->settings.players; seat++)
        {
          const DcbGamePlayer *one = &game->players[seat], *other = &read->players[seat];

          g_assert_cmpstr (one->name, ==, other->name);
          g_assert_cmpstr (one->computer, ==, other->computer);
          g_assert_cmpint (one->colour, ==, other->colour);
          g_assert_cmpmem (one->queue, one->n_queue, other->queue, other->n_queue);
        }
      for (const DcbNode *node = game->root; node != NULL;
           node = dcb_node_walk (node, game->root), twin = dcb_node_walk (twin, read->root))
        {
          g_assert_true (node->number == twin->number && node->seat == twin->seat && node->author == twin->author);
          assert_same_notes (dcb_node_notes (node), dcb_node_notes (twin));
        }
    }
}

static void
test_as_people_type (void)
{
  g_autoptr (DcbGame) tidy = dcb_test_read_game (GAME (
      "<line at='a1-b1'/><line at='c3-c4'/><pass/><line at='a2-b2' mark='good'><comment>é&lt;</comment></line><play table='north force'/>"));
  const char *typed =
      "<game><!-- note --><variant><rules deal=' 3 ' table='2' sacrifice='No' teams='FALSE'/></variant>\r\n" PLAYERS
      "<moves><line at=' B1 - A1'/><line at='c4-c3'/><line at='a2-b2' mark=' Good'><comment><![CDATA[é<]]></comment></line><play table='North,FORCE'/></moves></game>";
  static const char *const forms[][2] = {
    { "UTF-8", "\uFEFF" },
    { "UTF-8", "\n <?xml version='1.0'?>" },
    { "UTF-16", "" },
    { "UTF-16BE", "" },
    { "UTF-32", "" },
    { "UTF-16", "<?xml version='1.0' encoding='UTF-8'?>" },
    { "ISO-8859-1", "<?xml version='1.0' encoding='ISO-8859-1'?>" },
    { "WINDOWS-1252", "<?xml version='1.0' encoding='windows-1252'?>" },
    { "UTF-8", "<!DOCTYPE game SYSTEM 'missing.dtd'>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *text = g_strconcat (forms[i][1], typed, NULL);
      gsize size;
      char *encoded = g_convert (text, -1, forms[i][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);

      assert_reads_as (bytes, tidy);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { GAME ("<line at='a1-b1'/><line at='a2-b2'/><play table='west'/><refill card='force'/>\n<line at='e1-f1'/>"),
      "f:5: move 5: e1-f1 is not allowed: West keeps the line in columns a to c" },
    { GAME ("<line at='a1-b1'/><line at='a2-b2'/><line at='a9-b9'/>"), "f:4: move 4: “a9-b9” is off the board*" },
    { GAME ("<line at='a1-b1'/><line at='a2-b2'><variation>\n<line at='a1-b1'/></variation></line>"),
      "f:5: move 2: *already drawn" },
    { GAME ("<line at='a1-b1'/><line at='a2-b2'/><refill card='force'/>"), "f:4: move 3: *played or passed*" },
    { GAME ("<line at='a1-b1'/><line at='a2-b2'/><play table='west' hand='west'/>"), "*move 3: *must be a Force" },
    { GAME ("<line at='a1-b1' mark='super'/>"), "*move 1: mark must be one of brilliant*" },
    { GAME ("<line to='a1-b1'/>"), "f:4: unknown attribute “to” in <line>*" },
    { GAME ("<lime/>"), "f:4: unknown element <lime> in <moves>*" },
    { GAME ("a1-b1"), "f:4: <moves> cannot hold text*" },
    { GAME ("<circle at='z1'/>"), "*off the board*" },
    { GAME ("<evaluation value='nan'/>"), "*not a number of boxes*" },
    { "<game format='2' news='x'><x/></game>", "f:1: *newer version*" },
    { "<variant format='2' news='x'/>", "f:1: *format 2*" },
    { "<variant>\n<board columns='27'/></variant>", "f:2: columns must be a whole number from 2 to 26*" },
    { "<variant><board players='3'/></variant>", "*unknown attribute “players”*" },
    { "<variant><deck/><deck/></variant>", "*only one <deck>" },
    { "<variant><rules players='5'/></variant>", "f:1: The deck is too small*" },
    { "<variant><card id='north'/></variant>", "*already a card*" },
    { "<game>\n" PLAYERS "</game>", "f:2: player 1 must be dealt 10 cards, not 3" },
    { "<game><player/></game>", "*for 2 players, but the game lists 1" },
    { "<game><variant><rules deal='1' table='1'/></variant><player><deal>east</deal></player><player><deal>east</deal></player><moves/></game>",
      "*player 1 has revealed no table cards" },
    { "<html/>", "f:1: this is not a game or a variant*" },
    { "<game>\n<variant>", "f:2: this is not well-formed XML*" },
    { "<variant name='\xE9'/>", "f:1: this is not well-formed XML*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

static void
test_foreign (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (
      "<game xmlns:x='urn:x' round='2 &amp; 3'><clock>5<b/>&lt;</clock><variant x:a='1'><board><x:skin/></board><rules deal='0' table='0'/></variant>"
      "<player rating='9'/><player><club/></player><moves><x:start/><line at='a1-b1' x:t='4'><comment xml:lang='en'>Hi</comment>"
      "<variation x:v='1'><line at='a1-a2'><n xmlns='urn:n'><x:m/></n></line></variation></line></moves></game>");
  g_autoptr (DcbGame) copy = dcb_game_copy (game);
  g_autofree char *xml = dcb_test_game_xml (copy);
  g_autoptr (DcbGame) again = dcb_test_read_game (xml);
  static const char *const foreign[] = { "round=\"2 &amp; 3\"",
                                         "<clock>5<b/>&lt;</clock>",
                                         "x:a=\"1\"",
                                         "<x:skin xmlns:x=\"urn:x\"/>",
                                         "rating=\"9\"",
                                         "<club/>",
                                         "<x:start",
                                         "x:t=\"4\"",
                                         "xml:lang=\"en\">Hi<",
                                         "x:v=\"1\"",
                                         "<n xmlns=\"urn:n\"><x:m xmlns:x=\"urn:x\"/></n>" };

  for (gsize i = 0; i < G_N_ELEMENTS (foreign); i++)
    g_assert_nonnull (strstr (xml, foreign[i]));
  assert_same_game (game, again);
}

static void
test_picking (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("", "north east west", "");
  g_autofree char *xml = dcb_test_game_xml (game);
  g_autoptr (DcbGame) read = dcb_test_read_game (xml);
  DcbMove move = dcb_move_line (0);

  g_assert_null (strstr (xml, "<moves"));
  g_assert_cmpint (dcb_setup_next_picker (&read->setup, read->rules), ==, 1);
  g_assert_null (dcb_game_add_move (read, read->root, &move, DCB_ADD_MAIN, NULL));
}

static void
test_variations (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (GAME (
      "<line at='a1-b1'><variation><line at='a1-b1'><variation><line at='a2-b2'/></variation></line></variation><variation/><variation><line at='a3-b3'/></variation></line><comment>Start</comment>"));
  const char *expected[] = { "a1-b1", "a1-b1", "a2-b2", "a3-b3" };
  const DcbNode *node = game->root->next;

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++, node = node->sibling)
    g_assert_cmpint (node->move.line, ==, dcb_test_move (game->rules, expected[i]).line);
  g_assert_null (node);
  g_assert_cmpstr (dcb_node_notes (game->root)->comment[DCB_BY_PERSON], ==, "Start");
}

static void
test_play_options (void)
{
  static const char *const refused[][2] = {
    { "preview='maybe'", "game:2: preview" },      { "choose-refills='3'", "game:2: choose-refills" },
    { "time-left='300'", "game:2: time-left" },    { "time-left='1 2 3'", "game:2: time-left" },
    { "time-left='5:00 1'", "game:2: time-left" }, { "time-left='nan 1e99'", "game:2: time-left" },
  };
#define WITH_OPTIONS(attributes)                                                                                       \
  "<game><variant><rules deal='0' table='0'/></variant><player/><player/><moves/>\n<play-options " attributes          \
  "/></game>"
  g_autoptr (DcbGame) game =
      dcb_test_read_game (WITH_OPTIONS ("preview=' NO' choose-refills='2' time-left='287.501, -3' x='y'"));
  g_autofree char *xml = dcb_test_game_xml (game);

  g_assert_cmpint (game->options.time_left[0], ==, 287501);
  g_assert_nonnull (
      strstr (xml, "<play-options preview=\"off\" choose-refills=\"2\" time-left=\"287.501 -3\" x=\"y\"/>"));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autofree char *text = g_strdup_printf (WITH_OPTIONS ("%s"), refused[i][0]);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (GError) error = NULL;

      g_assert_null (dcb_game_read (bytes, "game", &error));
      g_assert_true (g_str_has_prefix (error->message, refused[i][1]));
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/xml/schema", test_schema);
  g_test_add_func ("/xml/round-trip", test_round_trip);
  g_test_add_func ("/xml/as-people-type", test_as_people_type);
  g_test_add_func ("/xml/refusals", test_refusals);
  g_test_add_func ("/xml/foreign", test_foreign);
  g_test_add_func ("/xml/picking", test_picking);
  g_test_add_func ("/xml/variations", test_variations);
  g_test_add_func ("/xml/play-options", test_play_options);
  return g_test_run ();
}
