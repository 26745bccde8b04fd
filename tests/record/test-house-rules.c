/* House rules in files: values, parts, starting positions and drafts. */
#include "dcb-library.h"
#include "dcb-test-record.h"
#include "dcb-text.h"
#include "dcb-words.h"

#define CARDLESS                                                                                                       \
  "<game><variant><board columns='3' rows='3' start='corner'/><rules deal='0' table='0'/></variant><player/><player/>\n"
#define POSITION(inside) CARDLESS "<moves><position>\n" inside "</position></moves></game>"
#define DRAFT(red, blue, rest)                                                                                         \
  "<game><variant><rules deal='2' table='1' dealing='draft'/></variant><player>" red "</player><player>" blue          \
  "</player>" rest "</game>"

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "<variant><rules race='1000'/></variant>", "f:1: race must be a whole number from 0 to 999, not “1000”" },
    { "<variant><rules komi='-21'/></variant>", "*komi*from -20 to 20*" },
    { "<variant><rules goal='least'/></variant>", "*goal must be one of most, fewest, not “least”" },
    { "<variant>\n<worth points='10'>a1</worth></variant>", "f:2: points*from -9 to 9*" },
    { "<variant><worth>a1</worth></variant>", "*points*from -9 to 9*" },
    { "<variant><worth points='1'>a1</worth>\n<worth points='2'>A1</worth></variant>",
      "f:2: *a1 is given two values, 1 and 2" },
    { "<variant><card if='safe force'/></variant>",
      "*no condition called “force”: use one of north, *by-opponent-box*" },
    { "<variant><card if='not-not-safe'/></variant>", "*no condition called “not-not-safe”*" },
    { "<variant><card match='some'/></variant>", "*match must be one of all, any, not “some”" },
    { "<variant><card effect='skip'/></variant>", "*effect must be one of none, cap, two-lines, shield, not “skip”" },
    { "<variant><card effect='shield' boxes='2'/></variant>", "*“boxes” belongs only to a card with the effect “cap”" },
    { "<variant><card boxes='26' effect='cap'/></variant>", "*boxes*from 1 to 25*" },
    { "<variant><card colour='#f00'/></variant>", "*colour must be one of slate, *" },
    { POSITION ("<drawn seat='3'>a1-b1</drawn>"), "f:3: seat*from 1 to 2*" },
    { POSITION ("<drawn>c3-d3</drawn>"), "f:3: *off the board*" },
    { POSITION ("<drawn>a1-b1</drawn>\n<drawn seat='1'>b1-a1</drawn>"), "f:4: *a1-b1 twice" },
    { POSITION ("<drawn>a1-a2</drawn>"), "*a1-a2 is one of the variant’s starting lines" },
    { POSITION ("<drawn>a1-b1 b1-b2 a2-b2</drawn>"), "f:2: *a1 is complete, but nobody has won it" },
    { POSITION ("<won seat='1'>a1</won>"), "*a1 is won, but not complete" },
    { POSITION ("<won seat='1'>a1</won><won seat='2'>a1</won>"), "*a1 is won twice" },
    { POSITION ("<won>a1</won>"), "*seat*from 1 to 2*" },
    { POSITION ("<head-start seat='1' points='-100'/>"), "*points*from -99 to 99*" },
    { POSITION ("<head-start seat='1' points='0'/><head-start seat='1' points='1'/>"), "*two head starts" },
    { POSITION ("<drawn>a1-b1 b1-c1 a2-b2 b2-c2 b1-b2 b2-b3 c1-c2 c2-c3</drawn><won seat='1'>a1 b1 a2 b2</won>"),
      "*no line to draw" },
    { CARDLESS "<moves><line at='a1-b1'/><position/></moves></game>", "*<position> must come first in <moves>" },
    { DRAFT ("<deal>north</deal>", "", "<pool first='2'>east east west</pool>"),
      "*player 1 must be dealt 0 cards, not 1" },
    { DRAFT ("", "", "<pool>east east east east east</pool>"), "*the pool holds more cards (5) than are drafted (4)" },
    { DRAFT ("", "", "<pool>east east east unknown</pool>"), "*none of its cards can be unknown" },
    { DRAFT ("<deal>unknown</deal>", "", "<pool>east east east</pool>"), "*none of its cards can be unknown" },
    { DRAFT ("", "", "<pool>east east east join-own</pool>"), "*more Join Own cards (1) than the deck has (0)" },
    { DRAFT ("<deal>north</deal><reveal>north</reveal>", "", "<pool>east east west</pool>"), "*the draft is not over" },
    { DRAFT ("", "", "<pool>east east west west</pool><moves><position/><line at='a1-b1'/></moves>"),
      "*has moves, but*" },
    { "Variant: Standard\nSet: card.north.if=safe", "f:2: the variant has no card of its own called “north”" },
    { "Variant: Standard\nCard: x\nSet: card.x.size=2", "f:3: a card’s part must be one of if, match, *" },
    { "Variant: Standard\nSet: worth.a1=12", "f:2: worth.a1 *from -9 to 9*" },
    { "Variant: Classic\nPlayer: A\nStart-boxes: a1\nPlayer: B\n", "f:3: *won, but not complete" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

static void
test_as_people_type (void)
{
  g_autoptr (DcbGame) typed = dcb_test_read_game (
      "<game><variant><rules deal='0' table='0' goal=' Fewest' race='off' komi='+2'/><worth points=' -3'>A1, b2 a1</worth>"
      "<card id='x' boxes='2' effect='CAP ' if=' Not-Safe,\n north' match='Any'/></variant><player/><player/>"
      "<moves><position><drawn seat=' 2'>B1-a1,</drawn></position></moves></game>");
  g_autoptr (DcbGame) tidy = dcb_test_read_game (
      "Variant: Standard\nCalled:\nDescription:\nCard: x\nSet: deal=0 table=0 goal=fewest komi=2 worth.a1=-3 worth.b2=-3\n"
      "Set: card.x.if=north+not-safe card.x.match=any card.x.effect=cap card.x.boxes=2\nPlayer:\nPlayer:\nStart-lines: a1-b1\nFirst: 1\n");

  assert_same_game (tidy, typed);
}

static void
test_plain_games_say_nothing_new (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("card=x deck.x=1", "north east west, north east west", "a1-b1");
  g_autofree char *xml = dcb_test_game_xml (game);

  g_assert_false (g_regex_match_simple (
      "goal|race|komi|turn-cap|opening|hands|worth|position|pool|if=|match|effect|colour|text=", xml, 0, 0));
}

/* Release 1.0 kept any unknown element of a game. */
static void
test_a_strangers_pool_stays (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (CARDLESS "<pool depth='2'>swimming</pool></game>");
  g_autofree char *xml = dcb_test_game_xml (game);

  g_assert_nonnull (strstr (xml, "<pool depth=\"2\">swimming</pool>"));
}

static void
assert_both_formats_keep (const DcbGame *game)
{
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  const DcbGame *games[] = { game, public };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (GBytes) xml = dcb_game_write (games[i]);
      g_autoptr (GBytes) text = dcb_game_write_text (games[i], NULL);

      assert_reads_as (xml, games[i]);
      assert_reads_as (text, games[i]);
    }
  g_assert_cmpint (public->setup.n_pool, ==, game->setup.n_pool);
  g_assert_cmpmem (&public->setup.start, sizeof (DcbStart), &game->setup.start, sizeof (DcbStart));
}

static void
test_every_moment_of_a_draft (void)
{
  DcbRandom random = { 5 };

  for (int drafts = 0; drafts < 25;)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 5);
      g_autoptr (DcbGame) game = dcb_game_new_undealt (rules);

      dcb_setup_deal (&game->setup, rules, &random);
      dcb_test_random_start (&game->setup.start, rules, &random);
      for (assert_both_formats_keep (game); game->setup.n_pool > 0; assert_both_formats_keep (game))
        dcb_setup_draft (&game->setup, rules, game->setup.pool[dcb_random_below (&random, game->setup.n_pool)]);
      drafts += rules->traits.drafts;
    }
}

static void
test_open_hands_are_public_and_the_stock_is_not (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (
      "Variant: Standard\nSet: deal=2 table=1 hands=open draw=on deck.north=4 deck.south=1 deck.east=1 deck.west=0 deck.horizontal=0 deck.vertical=0 deck.virgin=0 deck.force=0\n"
      "Player:\nDeal: north north\nTable: north\nPlayer:\nDeal: north north\nTable: north\nStock: south east\n"
      "a1-b1 a2-b2 play north refill north");
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  g_autofree char *xml = dcb_test_game_xml (public);

  g_assert_nonnull (strstr (xml, "<stock>south unknown</stock>"));
  g_assert_null (strstr (xml, "unknown</deal>"));
}

static void
test_variants_as_text (void)
{
  DcbRandom random = { 6 };

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 7);
      g_autofree char *text = dcb_variant_write_text (rules->variant);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (GError) error = NULL;
      g_autoptr (DcbVariant) pasted = dcb_variant_read (bytes, "f", &error);

      g_assert_no_error (error);
      g_assert_true (dcb_variant_equal (pasted, rules->variant));
    }
}

static void
test_accents_in_built_in_names (void)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in ("MISÈRE");

  g_assert_cmpint (variant->settings.goal, ==, DCB_GOAL_FEWEST);
}

static void
test_words (void)
{
  static const char *const cases[][4] = {
    { "komi=-2 goal=fewest", "", "Red draws first. Blue starts with -2 points.", "The lowest score wins" },
    { "turn-cap=2 worth.a1=5", "a1-b1 a1-a2 b1-b2 a2-b2",
      "Blue drew a2-b2 and completed 1 box. That is worth 5 points.", "1 of 2 boxes this turn" },
    { "turn-cap=2", "a1-b1 a1-a2 a2-b2 b1-c1 c1-c2 b2-c2 b1-b2",
      "Red drew b1-b2 and completed 2 boxes. The cap is reached.", "0 of 2 boxes this turn" },
    { "race=1", "a1-b1 a1-a2 b1-b2 a2-b2", "Blue drew a2-b2 and completed 1 box. The race is over.",
      "The game ends at a score of 1" },
    { "", "a1-b1", "Red drew a1-b1.", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *settings = g_strconcat ("deal=0 table=0 sacrifice=on ", cases[i][0], NULL);
      g_autoptr (DcbGame) game = dcb_test_game (settings, "", cases[i][1]);
      g_autofree char *sentence = dcb_game_describe_node (game, dcb_node_last (game->root));
      g_autofree char *status = NULL;
      DcbPosition end;

      dcb_game_position (game, dcb_node_last (game->root), &end);
      status = dcb_game_describe_status (game, &end);
      g_assert_cmpstr (sentence, ==, cases[i][2]);
      g_assert_cmpstr (status, ==, cases[i][3]);
      g_assert_cmpint (dcb_game_is_over (game), ==, game->rules->settings.race > 0);
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/house-rules/refusals", test_refusals);
  g_test_add_func ("/house-rules/as-people-type", test_as_people_type);
  g_test_add_func ("/house-rules/plain-games-say-nothing-new", test_plain_games_say_nothing_new);
  g_test_add_func ("/house-rules/a-strangers-pool-stays", test_a_strangers_pool_stays);
  g_test_add_func ("/house-rules/every-moment-of-a-draft", test_every_moment_of_a_draft);
  g_test_add_func ("/house-rules/open-hands", test_open_hands_are_public_and_the_stock_is_not);
  g_test_add_func ("/house-rules/variants-as-text", test_variants_as_text);
  g_test_add_func ("/house-rules/accents", test_accents_in_built_in_names);
  g_test_add_func ("/house-rules/words", test_words);
  return g_test_run ();
}
