/* Games that start in the middle: what they mean, and how files hold them. */
#include "dcb-game-position.h"
#include "dcb-moves.h"
#include "dcb-test-games.h"
#include "dcb-text.h"
#include "dcb-under-way.h"

#define SHORT "<game><variant><board columns='3' rows='3'/><rules deal='4' table='2'/></variant><player/><player/>\n"

/* In all that the rest of the game can depend on. */
static void
assert_alike (const DcbPosition *a, const DcbPosition *b)
{
  DcbMove moves[2][DCB_MAX_MOVES];
  int count = dcb_position_list_moves (a, moves[0]);

  g_assert_cmpint (dcb_position_list_moves (b, moves[1]), ==, count);
  for (int i = 0; i < count; i++)
    g_assert_true (dcb_move_equal (&moves[0][i], &moves[1][i]));
  g_assert_cmpint (a->turn, ==, b->turn);
  g_assert_cmpint (a->n_stock, ==, b->n_stock);
  g_assert_cmpmem (a->score, sizeof a->score, b->score, sizeof b->score);
  g_assert_cmpmem (a->unseen, sizeof a->unseen, b->unseen, sizeof b->unseen);
  g_assert_cmpmem (a->discards, sizeof a->discards, b->discards, sizeof b->discards);
  g_assert_cmpmem (a->seats, sizeof a->seats, b->seats, sizeof b->seats);
}

static void
assert_round_trips (const DcbGame *game)
{
  g_autofree char *xml = dcb_test_game_xml (game);
  g_autoptr (GBytes) list = dcb_game_write_text (game, NULL);
  g_autoptr (DcbGame) from_xml = dcb_test_read_game (xml);
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbGame) from_list = dcb_game_read (list, "list", &error);
  g_autofree char *again = dcb_test_game_xml (from_xml);
  g_autofree char *listed = NULL;

  g_assert_no_error (error);
  listed = dcb_test_game_xml (from_list);
  g_assert_cmpstr (again, ==, xml);
  g_assert_cmpstr (listed, ==, xml);
}

static void
test_taken_plays_on (void)
{
  DcbRandom random = dcb_random_stream (17, 0);
  int restricted = 0, begun = 0;

  for (int round = 0; round < 1500; round++)
    {
      g_autoptr (DcbGame) whole = dcb_test_random_game (&random, 5);
      g_autoptr (DcbGame) game = round % 3 == 0 ? dcb_game_copy_public (whole) : dcb_game_copy (whole);
      const DcbNode *top = dcb_game_last_line_step (game, dcb_test_random_node (game, &random));
      g_autoptr (GError) error = NULL;
      g_autoptr (DcbGame) taken = dcb_game_copy_from (game, top, &error);
      DcbPosition there, here;

      g_assert_no_error (error);
      assert_round_trips (taken);
      dcb_game_position (game, top, &there);
      dcb_game_position (taken, taken->root, &here);
      restricted += here.set.binds;
      begun += here.drew;
      for (assert_alike (&there, &here); there.step != DCB_STEP_OVER; assert_alike (&there, &here))
        {
          DcbMove move = dcb_test_random_move (&there, &random);

          dcb_position_apply (&there, &move);
          dcb_position_apply (&here, &move);
        }
    }
  g_assert_cmpint (restricted, >, 20);
  g_assert_cmpint (begun, >, 20);
}

static void
test_what_follows (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_read_game ("Set: columns=3 rows=3\n1. a1-b1 {Gone.} 2. a1-a2 {Here.} 3. b1-c1 ! (3. c1-c2 4. c2-c3)");
  g_autoptr (DcbGame) taken = dcb_game_copy_from (game, dcb_node_seek (game->root, 2), NULL);

  g_assert_cmpint (taken->n_moves, ==, 3);
  g_assert_cmpstr (dcb_node_notes (taken->root)->comment[DCB_BY_PERSON], ==, "Here.");
  g_assert_cmpint (dcb_node_notes (taken->root->next)->mark, ==, DCB_MARK_GOOD);
  g_assert_nonnull (taken->root->next->sibling->next);
}

static void
test_problem (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game ("2,2\n(0, 0) - (1, 0)\n(0, 0) - (0, 1)\n(1, 0) - (2, 0)\n");
  g_autoptr (DcbGame) taken = dcb_game_copy_from (game, dcb_node_last (game->root), NULL);
  DcbLines ownerless = dcb_start_ownerless (&taken->setup.start);

  g_assert_true (dcb_game_looks_like_problem (game));
  g_assert_false (dcb_game_looks_like_problem (taken));
  g_assert_cmpint (taken->n_moves, ==, 0);
  g_assert_cmpint (taken->setup.first, ==, 1);
  g_assert_cmpint (dcb_lines_count (&ownerless, DCB_MAX_WORDS), ==, 3);
}

static void
test_by_hand (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_read_game (SHORT "<moves first='2'><position><cards seat='1' table='north' hand='unknown force'/>"
                                "<cards seat='2' table='east west'/><discards>south</discards>"
                                "<turn first-round='over' started-by='1' against='south'/></position></moves></game>");
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  DcbPosition position;

  dcb_game_position (game, game->root, &position);
  g_assert_cmpint (position.turn, ==, 1);
  g_assert_cmpint (dcb_lines_count (&position.legal, 1), ==, 7);
  g_assert_cmpint (position.seats[0].hand[DCB_CARD_FORCE], ==, 1);
  g_assert_cmpint (position.seats[1].n_hand, ==, 0);
  dcb_test_play (&position, "a3-b3");
  g_assert_cmpint (position.step, ==, DCB_STEP_CARDS);
  dcb_game_position (public, public->root, &position);
  g_assert_cmpint (position.seats[0].hand[DCB_CARD_UNKNOWN], ==, 2);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "<cards seat='1' table='north east west'/>", "“table” lists more cards (3) than these rules allow there (2)" },
    { "<cards seat='1' table='north' hand='east east east'/>", "“hand” lists more cards (3)" },
    { "<cards seat='1' table='unknown'/>", "are face up" },
    { "<cards seat='1' hand='north'/>", "player 1 has cards in hand" },
    { "<cards seat='1'/><cards seat='1'/>", "given twice" },
    { "<cards seat='3'/>", "seat" },
    { "<cards seat='1' table='north north'/><discards>north north north north</discards>", "more North cards (6)" },
    { "<cards seat='1' forces-spent='1'/>", "more Forces (1) than are discarded (0)" },
    { "<cards seat='1'/><turn against='north'/>", "before the first round is over" },
    { "<cards seat='1'/><turn first-round='over' against='north'/>", "North has been played, but is not among" },
    { "<cards seat='1'/><discards>force</discards><turn first-round='over' against='force'/>", "would be void" },
    { "<cards seat='1'/><turn boxes='1'/>", "more boxes in this turn (1) than in all (0)" },
    { "<cards seat='1'/><turn last-line='a1-b1'/>", "the last line, a1-b1, is not" },
    { "<cards seat='1'/><turn second-line='yes'/>", "no card asks for a second line" },
    { "<cards seat='1'/><turn shielded='1'/>", "no longer shielded" },
    { "<cards seat='1'/><turn first-round='soon'/>", "soon" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (SHORT "<moves><position>", cases[i][0], "</position></moves></game>", NULL);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (GError) error = NULL;
      g_autoptr (DcbGame) game = dcb_game_read (bytes, "file", &error);

      g_assert_null (game);
      if (strstr (error->message, cases[i][1]) == NULL || !g_str_has_prefix (error->message, "file:2: "))
        g_error ("%s gave: %s", cases[i][0], error->message);
    }
}

/* With no move before it, a bracket opens a paragraph, as the signature of a letter does. */
static void
test_brackets_alone (void)
{
  static const char *const brackets[] = { "[position]", "[practice]", "[diagram]", "[puzzle after 0 check solver]" };

  for (gsize i = 0; i < G_N_ELEMENTS (brackets); i++)
    {
      g_autofree char *text = g_strconcat ("Variant: classic\nPlayer: A\nPlayer: B\n\n", brackets[i], "\n", NULL);
      g_autoptr (DcbGame) game = dcb_test_read_game (text);
      g_autoptr (GBytes) list = dcb_game_write_text (game, NULL);
      gsize size;
      const char *written = g_bytes_get_data (list, &size);

      g_assert_nonnull (g_strstr_len (written, (gssize) size, brackets[i]));
      assert_round_trips (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/positions/taken-plays-on", test_taken_plays_on);
  g_test_add_func ("/positions/what-follows", test_what_follows);
  g_test_add_func ("/positions/problem", test_problem);
  g_test_add_func ("/positions/by-hand", test_by_hand);
  g_test_add_func ("/positions/brackets-alone", test_brackets_alone);
  g_test_add_func ("/positions/refusals", test_refusals);
  return g_test_run ();
}
