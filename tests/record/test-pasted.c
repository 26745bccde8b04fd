/* Move lists as they come out of messages, one case at a time. test-mail.c tries random ones. */
#include "dcb-test-record.h"

#define TITLE "Title: The club championship of the year\n"
#define CLASSIC "Variant: Classic\nPlayer: Anna\nPlayer: Bob\nFirst: 1\n\n1. a1-b1\n"
#define CARDS                                                                                                          \
  "Set: deck.join-own=5\nPlayer: Red\nTable: north force east\nPlayer: Blue\nTable: west join-own virgin\n\na1-b1 a2-b2 "

static void
test_same_games (void)
{
  static const char *const cases[][2] = {
    { "Drawn: a1-b1 b1-c1\nc1-d1\n\n1. a3-b3", "Variant: Classic\nDrawn: a1-b1 b1-c1 c1-d1\na3-b3" },
    { "Drawn: a1-b1 b1-\nc1\nc1-d1\n\n{Go}\n1. a3-b3", "Variant: Classic\nDrawn: a1-b1 b1-c1 c1-d1\n{Go} a3-b3" },
    { "Set: columns=3 rows=3\n\na1-b1", "Variant: Classic\nSet: columns=3 rows=3\na1-b1" },
    { "Set: columns=3\nrows=\n3\na1-b1", "Variant: Classic\nSet: columns=3 rows=3\na1-b1" },
    { "a1-\nb1 [arrow a1\nc3] [highlight b1-\nc1] [exact -\n2]", "a1-b1 [arrow a1 c3] [highlight b1-c1] [exact -2]" },
    { CARDS "play\nwest,\njoin-\nown\n+\nforce refill\nsouth", CARDS "play west, join-own + force refill south" },
    { "Player: A\nTable: north force\neast\nPlayer: B\nTable: west join-\nown\nvirgin\nSet: deck.join-own=5",
      "Player: A\nTable: north force east\nPlayer: B\nTable: west join-own virgin\nSet: deck.join-own=5" },
    { "Title: The club championship of Saxe-\nCoburg\n" CLASSIC,
      "Title: The club championship of Saxe-Coburg\n" CLASSIC },
    { TITLE "in Bath, at the very long last\nand least of its long, long\nevenings\n" CLASSIC,
      "Title: The club championship of the year in Bath, at the very long last and least of its long, long evenings\n" CLASSIC },
    { "Title: The club championship of\nthe year, and its very best\nPlayer: Anna\n" CLASSIC,
      "Title: The club championship of the year, and its very best Player: Anna\n" CLASSIC },
    { "Title: The club championship of\nthe year, and its very last\nRound: Bath\n" CLASSIC,
      "Title: The club championship of the year, and its very last Round: Bath\n" CLASSIC },
    { "```" TITLE "1. a1-b1```", TITLE "a1-b1" },
    { "Hi,\n\n> 1. a1-b1\nThanks!", "a1-b1" },
    { "> 1. a1-b1\n\n2. a1-a2\n\nAnna", "a1-b1 a1-a2" },
    { "Anna: here it is\n\n" CLASSIC "\nOn Friday, Bob wrote:\n> Variant: Classic\n>\n> 1. b2-b3", CLASSIC },
    { "> 1. a1-b1\n\nd1-d2?\nBob", "a1-b1" },
    { "> 1. a1-b1\nd1-d2 was better\n\n> Yours, Anna", "a1-b1" },
    { "> 1. a1-b1\n\nd1-d2?\n\n> 2. a1-a2\n\nOuch.\n{Well seen}", "a1-b1 a1-a2 {Well seen}" },
    { "> 1. a1-b1\n\nThanks\nFrom: Bob\n> 1. b2-b3", "a1-b1" },
    { ">>> Variant: Classic\n\na1-b1", "a1-b1" },
    { "Look\n[10:02] Anna: Title: x\n" CLASSIC, "Title: x\n" CLASSIC },
    { "[29/12/2026, 10:15:02] Anna: " CLASSIC "[29/12/2026, 10:16:40] Bob: d1-d2?", CLASSIC },
    { "[10:14] Bob: Send it, please\n[10:15] Anna: 1. a1-b1\n[10:15] Bob: And?\n[10:16] Anna: 2. a1-a2",
      "a1-b1 a1-a2" },
    { "Title: x\u2028\u20281. a1-b1", "Title: x\na1-b1" },
    { "a1-b1\n\n(\n) a1 a2\n\nAnna :)", "a1-b1 a1-a2" },
    { "a1-b1\u2028a1-a2", "a1-b1 a1-a2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbGame) pasted = dcb_test_read_game (cases[i][0]);
      g_autoptr (DcbGame) tidy = dcb_test_read_game (cases[i][1]);

      assert_same_game (tidy, pasted);
    }
}

/* What looks like the work of a mail program, but is a person's own. */
static void
test_left_alone (void)
{
  g_autoptr (DcbGame) drawn = dcb_test_read_game ("Variant: Classic\nDrawn: a1-b1\nc1-d1\n\na3-b3");
  g_autoptr (DcbGame) noted =
      dcb_test_read_game (TITLE "a1-b1 {One\n> two\nEvent: x\n\n-- \n```\u00A0\u200B}\n\na1-a2");
  g_autoptr (DcbGame) titled = dcb_test_read_game ("Title: a\u00A0b\u200B\u2028Date: c\n" CLASSIC);
  g_autoptr (DcbGame) undealt = dcb_test_read_game ("Set: columns=3");

  g_assert_cmpint (drawn->n_moves, ==, 2);
  g_assert_cmpstr (dcb_node_notes (noted->root->next)->comment[DCB_BY_PERSON], ==,
                   "One\n> two\nEvent: x\n\n-- \n```\u00A0\u200B");
  g_assert_cmpstr (titled->details[DCB_DETAIL_TITLE], ==, "a\u00A0b\u200B\u2028Date: c");
  g_assert_cmpint (undealt->rules->settings.deal, ==, 10);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "Title: x Variant: Classic Player: A Player: B 1. a1-b1", "f:1: *lost its line breaks*" },
    { "Hi, Title: x Variant: Classic Player: A", "f:1: *lost its line breaks*" },
    { "Title: x 1. a1-b1 2. a1-a2", "f:1: *lost its line breaks*" },
    { "Date: Monday\n\nDear diary,", "f:*: this is not a game*" },
    { "Dear Bob,\n\nDate: Monday", "f:*: this is not a game*" },
    { "Title Title: x", "f:1: “Title Title:” is not a heading*" },
    { "Hi,\n\nTitel: x\n\n" CLASSIC, "f:3: “Titel:” is not a heading*" },
    { "Hi,\n\nTitle x\n" CLASSIC, "f:3: “Title x” is not a heading*" },
    { "Variant Quick\n\n1. a1-b1", "f:1: “Variant Quick” is not a heading*" },
    { "Size: 3\n\n1. a1-b1", "f:1: “Size:” is not a heading*" },
    { "[10:02] Anna: Titel: x\n" CLASSIC, "f:1: *" },
    { TITLE "Site: Bath\n" CLASSIC, "f:2: “Site:” is not a heading*" },
    { TITLE "Dat: 2026\n" CLASSIC, "f:2: “Dat:” is not a heading*" },
    { TITLE "Date 2026\n" CLASSIC, "f:2: “Date 2026” is not a heading*" },
    { "Title: Friday\nmatch\n" CLASSIC, "f:2: “match” is not a heading*" },
    { TITLE "al-b1\na1-a2", "f:2: “al-b1” is not a move*" },
    { TITLE "a1-b1\nEvent: x", "f:3: “Event:” is not a move*" },
    { "Hi,\n\nl. a1-b1\n2. a1-a2", "f:3: *" },
    { "Hi,\n\n> Drawn: a1-b1\n> b1-d1\n> Set: rows=3", "f:4: *not neighbours" },
    { "Player: A\nTable: north\nfroce east\nPlayer: B", "f:3: there is no card called “froce”" },
    { "Player: A\nTable: north force east\nPlayer: B\nTable west south east\n\na1-b1",
      "f:4: “Table west*not a heading*" },
    { CARDS "play west,\nsooth", "f:8: move 3: there is no card called “sooth”" },
    { CARDS "\n\npaly west", "f:9: “paly” is not a move*" },
    { CARDS "\n\npas", "f:9: “pas” is not a move*" },
    { CLASSIC "\nbl-b2", "f:8: “bl-b2” is not a move*" },
    { CLASSIC "\n2. oops", "f:8: “oops” is not a move*" },
    { CLASSIC "oops", "f:7: “oops” is not a move*" },
    { CLASSIC "\nAnd then\n2. a1-a2", "f:8: “And” is not a move*" },
    { "```\n" CLASSIC "```\n2. a1-a2", "f:8: “```” is not a move*" },
    { CLASSIC "\nEvent: late", "f:8: “Event:” is not a move*" },
    { "a1-b1 [arrow a1\na1-a2 [circle a1]", "f:1: a “[” is never closed" },
    { "Hi,\r\n\r\n> a1-b1 [arrow a1\r\n> c3]\r\n> a1-b1", "f:5: move 2: *already drawn" },
    { "Set: deal=5\n\na1-b1", "f:3: *revealed no table cards" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/pasted/same-games", test_same_games);
  g_test_add_func ("/pasted/left-alone", test_left_alone);
  g_test_add_func ("/pasted/refusals", test_refusals);
  return g_test_run ();
}
