#include "dcb-chains.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-test-rules.h"

static int
region_size (const char *settings, DcbCard card)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);

  return dcb_lines_count (&rules->region[card], rules->words);
}

static void
test_sides (void)
{
  for (int card = DCB_CARD_NORTH; card <= DCB_CARD_WEST; card++)
    {
      g_assert_cmpint (region_size ("", card), ==, 27);
      g_assert_cmpint (region_size ("side=overlap", card), ==, 33);
      g_assert_cmpint (region_size ("side=edge", card), ==, 5);
      g_assert_cmpint (region_size ("columns=5 rows=5", card), ==, 22);
    }
}

static void
assert_caption (const char *settings, DcbCard card, const char *caption, const char *sentence)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);
  g_autofree char *short_form = dcb_rules_card_caption (rules, card);
  g_autofree char *long_form = dcb_rules_explain_card (rules, card);

  g_assert_cmpstr (short_form, ==, caption);
  g_assert_true (g_str_has_prefix (long_form, sentence));
}

static void
test_card_words (void)
{
  assert_caption ("", DCB_CARD_NORTH, "Rows 1 to 3", "North keeps the line in rows 1 to 3");
  assert_caption ("rows=5", DCB_CARD_SOUTH, "Rows 3 to 5", "South keeps the line in rows 3 to 5");
  assert_caption ("side=overlap", DCB_CARD_EAST, "Touch columns d to f",
                  "East keeps an end of the line in columns d to f");
  assert_caption ("side=edge", DCB_CARD_WEST, "West outline", "West keeps the line on the board’s west outline");
  assert_caption ("surrender=forfeit backup=never", DCB_CARD_FORCE, "Your rival must close a box for you",
                  "Force makes the next player complete a box, which scores for you");
}

static void
test_ring (void)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant ("columns=4 rows=4 side=edge start=corner");
  g_autoptr (DcbRules) rules = NULL;
  g_autofree char *north = NULL;
  g_autofree char *starting = NULL;

  dcb_boxes_add (&variant->cut, dcb_grid_parse_box (&dcb_largest_grid, "b2", NULL));
  rules = dcb_rules_new (variant, NULL);
  north = dcb_test_line_names (rules, &rules->region[DCB_CARD_NORTH]);
  starting = dcb_test_line_names (rules, &rules->board.starting);
  g_assert_cmpint (rules->n_boxes, ==, 8);
  g_assert_cmpstr (north, ==, "a1-b1 b1-c1 b3-c3 c1-d1");
  g_assert_cmpstr (starting, ==, "a1-a2 a2-a3 a3-a4 a4-b4 b2-c2 b4-c4 c2-c3 c4-d4");
}

static void
test_names (void)
{
  static const char *const refused[][2] = {
    { "", "not a line" },
    { "a1", "not a line" },
    { "a1-b2", "not neighbours" },
    { "a1-a1", "not neighbours" },
    { "a0-a1", "off the board" },
    { "f1-g1", "a1 to f6" },
    { "a99999999999-a1", "off the board" },
    { "a1-b1x", "not a line" },
  };
  DcbGrid grid = dcb_grid_make (6, 6);

  g_assert_cmpint (dcb_grid_parse_line (&grid, " D3 - c3 ", NULL), ==, dcb_grid_line (&grid, 2, 2, FALSE));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (dcb_grid_parse_line (&grid, refused[i][0], &error), ==, DCB_NO_LINE);
      g_assert_nonnull (strstr (error->message, refused[i][1]));
    }
  g_assert_cmpint (dcb_grid_parse_box (&grid, "f1", NULL), ==, DCB_NO_BOX);
  g_assert_cmpint (dcb_grid_parse_dot (&grid, "1a", NULL), ==, -1);
}

static void
test_chains (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=4 rows=3 deal=0 table=0 sacrifice=on");
  g_autoptr (GArray) chains = NULL;
  DcbPosition position;
  DcbSetup setup;
  DcbLines safe;

  dcb_test_setup (&setup, rules, "");
  dcb_position_start (&position, rules, &setup);
  g_assert_cmpint (dcb_position_safe_lines (&position, &safe), ==, 17);
  g_assert_false (dcb_position_card_is_spent (&position, DCB_CARD_VIRGIN));
  dcb_test_play (&position, "a1-b1 b1-c1 a1-a2 a2-a3 a3-b3 b3-c3 c1-c2 c2-c3 d1-d2 d2-d3 c1-d1");
  chains = dcb_position_chains (&position);
  g_assert_cmpint (chains->len, ==, 2);
  g_assert_true (g_array_index (chains, DcbChain, 0).loop && g_array_index (chains, DcbChain, 0).length == 4);
  g_assert_true (g_array_index (chains, DcbChain, 1).open && g_array_index (chains, DcbChain, 1).length == 2);
  g_assert_cmpint (dcb_position_safe_lines (&position, &safe), ==, 0);
  dcb_test_play (&position, "a2-b2");
  g_assert_true (dcb_position_card_is_spent (&position, DCB_CARD_VIRGIN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/sides", test_sides);
  g_test_add_func ("/board/card-words", test_card_words);
  g_test_add_func ("/board/ring", test_ring);
  g_test_add_func ("/board/names", test_names);
  g_test_add_func ("/board/chains", test_chains);
  return g_test_run ();
}
