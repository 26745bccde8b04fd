#include "dcb-test-record.h"
#include "dcb-words.h"

#define CARDS "north force east, force west force"

static void
test_moves (void)
{
  static const struct
  {
    const char *changes, *moves, *label, *sentence, *xml;
  } cases[] = {
    { "", "a1-b1", "a1-b1", "Red drew a1-b1.", "<line at=\"a1-b1\"/>" },
    { "", "a1-b1 a1-a2 pass", "Pass", "Blue played no cards.", "<pass/>" },
    { "", "a1-b1 a1-a2 a2-b2", "a2-b2", "Red drew a2-b2, which opens a box." },
    { "", "a1-b1 a1-a2 a2-b2 b1-b2", "b1-b2", "Blue drew b1-b2 and completed 1 box." },
    { "sacrifice=on", "a1-b1 a1-a2 a2-b2 e1-e2", "e1-e2", "Blue drew e1-e2, and left a box unclaimed." },
    { "", "a1-b1 a1-a2 force!", "Double Force",
      "Blue played Force, backed by a Force from the hand. Red is left 2 lines, and each gives a box away.",
      "<play table=\"force\" hand=\"force\"/>" },
    { "", "a1-b1 a1-a2 west >force", "Refill Force", "Blue put Force on the table.", "<refill card=\"force\"/>" },
    { "surrender=forfeit backup=never", "a1-b1 a1-a2 a2-b2 force >east b1-b2", "b1-b2",
      "Blue drew b1-b2 and forfeited 1 box to Red." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changes = g_strconcat ("deal=3 table=2 ", cases[i].changes, NULL);
      g_autoptr (DcbGame) game = dcb_test_game (changes, CARDS, cases[i].moves);
      const DcbNode *last = dcb_node_last (game->root);
      g_autofree char *label = dcb_move_label (game->rules, &last->move);
      g_autofree char *sentence = dcb_game_describe_node (game, last);
      g_autofree char *xml = dcb_move_to_xml (game->rules, &last->move);

      g_assert_cmpstr (label, ==, cases[i].label);
      g_assert_cmpstr (sentence, ==, cases[i].sentence);
      if (cases[i].xml != NULL)
        g_assert_cmpstr (xml, ==, cases[i].xml);
    }
}

static void
test_discard (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game ("columns=2 rows=2 deal=2 table=1", "north east, virgin west", "a1-b1 a2-b2 virgin");
  g_autofree char *sentence = dcb_game_describe_node (game, dcb_node_last (game->root));

  g_assert_cmpstr (sentence, ==, "Blue discarded Virgin.");
}

static void
test_results (void)
{
  static const char *const cases[][3] = {
    { "columns=2", "a1-b1", "Unfinished, 0–0" },
    { "columns=2", "a1-b1 a1-a2 a2-b2 b1-b2", "Blue won, 1–0" },
    { "columns=3", "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 c1-c2 b2-c2", "Blue won, 2–0" },
    { "columns=3", "a1-b1 a1-a2 b1-c1 a2-b2 b1-b2 c1-c2 b2-c2", "A tie, 1–1" },
    { "columns=2 players=4 teams=on", "a1-b1 a1-a2 a2-b2 b1-b2", "Blue and Player 4 won, 1–0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changes = g_strconcat ("deal=0 table=0 rows=2 ", cases[i][0], NULL);
      g_autoptr (DcbGame) game = dcb_test_game (changes, "", cases[i][1]);
      g_autofree char *result = NULL;
      DcbPosition position;

      dcb_game_position (game, dcb_node_last (game->root), &position);
      result = dcb_game_describe_result (game, &position);
      g_assert_cmpstr (result, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/words/moves", test_moves);
  g_test_add_func ("/words/discard", test_discard);
  g_test_add_func ("/words/results", test_results);
  return g_test_run ();
}
