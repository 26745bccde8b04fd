#include "dcb-test-record.h"
#include "dcb-text.h"

#define MOVES "a1-b1 a2-b2 west >east a3-b3"

static void
test_hidden_cards_change_nothing (void)
{
  static const char *const variants[] = { "deal=4 table=1", "deal=4 table=1 draw=on" };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (DcbGame) one = dcb_test_game (variants[i], "north force force south, west east virgin force", MOVES);
      g_autoptr (DcbGame) other = dcb_test_game (variants[i], "north east east west, west south south east", MOVES);
      g_autoptr (DcbGame) public = NULL;
      g_autoptr (DcbGame) twin = dcb_game_copy_public (other);

      one->has_seed = TRUE;
      one->players[0].n_queue = 1;
      dcb_test_add_moves (one, dcb_node_seek (one->root, 3), ">virgin");
      dcb_test_add_moves (one, dcb_node_seek (one->root, 2), "west!");
      dcb_game_set_comment (one, one->root, DCB_BY_COMPUTER, "Red has two forces", NULL);
      dcb_game_set_notes (one, one->root->next, &(DcbNotes){ .mark = DCB_MARK_MISTAKE, .mark_by = DCB_BY_COMPUTER },
                          NULL);
      dcb_test_evaluate (one, one->root->next, (DcbEvaluation){ DCB_EXACT, 3 });
      public = dcb_game_copy_public (one);
      assert_same_game (twin, public);
    }
}

static void
test_what_stays (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("deal=3 table=1", "north force force, west east virgin", MOVES);
  g_autoptr (DcbGame) public = NULL;
  g_autofree char *xml = NULL;

  dcb_game_set_comment (game, dcb_test_add_moves (game, game->root->next, "c1-d1 west >east"), DCB_BY_PERSON, "Seen",
                        NULL);
  public = dcb_game_copy_public (game);
  xml = dcb_test_game_xml (public);
  g_assert_cmpint (public->n_moves, ==, game->n_moves);
  g_assert_nonnull (strstr (xml, "<deal>west east unknown</deal>"));
  g_assert_nonnull (strstr (xml, "<comment>Seen</comment>"));
}

static void
test_picks_are_secret (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("", "north east west", "");
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  g_autofree char *xml = dcb_test_game_xml (public);

  g_assert_null (strstr (xml, "north east"));
}

static void
test_still_opens (void)
{
  DcbRandom random = { 7 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 6);
      g_autoptr (DcbGame) public = dcb_game_copy_public (game);
      g_autoptr (DcbGame) twice = dcb_game_copy_public (public);
      g_autoptr (GBytes) xml = dcb_game_write (public);
      g_autoptr (GBytes) text = dcb_game_write_text (public, NULL);

      assert_reads_as (xml, public);
      assert_reads_as (text, public);
      assert_same_game (public, twice);
      g_assert_true (dcb_game_is_over (public));
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/public/hidden-cards-change-nothing", test_hidden_cards_change_nothing);
  g_test_add_func ("/public/what-stays", test_what_stays);
  g_test_add_func ("/public/picks-are-secret", test_picks_are_secret);
  g_test_add_func ("/public/still-opens", test_still_opens);
  return g_test_run ();
}
