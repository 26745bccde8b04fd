#include "dcb-test-record.h"

#define CLASSIC "deal=0 table=0 sacrifice=on"

static void
test_add (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CLASSIC, "", "a1-b1 a2-b2");
  g_autoptr (GError) error = NULL;
  DcbNode *first = game->root->next;
  DcbNode *played = first->next;
  DcbMove other = dcb_test_move (game->rules, "a3-b3");
  DcbNode *tried = dcb_game_add_move (game, first, &other, DCB_ADD_ANALYSIS, NULL);

  g_assert_true (first->next == played && played->sibling == tried && tried->author == DCB_BY_COMPUTER);
  g_assert_true (tried->number == 2 && tried->seat == 1 && dcb_node_depth (tried) == 1);
  g_assert_true (dcb_game_add_move (game, first, &other, DCB_ADD_MAIN, NULL) == tried);
  g_assert_true (first->next == tried && tried->sibling == played);
  g_assert_null (dcb_game_add_move (game, tried, &other, DCB_ADD_MAIN, &error));
  g_assert_nonnull (strstr (error->message, "already drawn"));
  g_assert_cmpint (game->n_moves, ==, 3);
}

static void
test_promote_and_delete (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CLASSIC, "", "a1-b1 a2-b2");
  DcbNode *side = dcb_test_add_moves (game, game->root, "c1-d1 c2-d2");
  DcbNode *deep = dcb_test_add_moves (game, side->parent, "e1-f1 e2-f2");
  g_autoptr (DcbGame) line = dcb_game_copy_line (game, deep->parent);
  g_autoptr (DcbGame) expected = dcb_test_game (CLASSIC, "", "c1-d1 e1-f1");

  assert_same_game (expected, line);
  g_assert_cmpint (dcb_node_depth (deep), ==, 2);
  g_assert_true (dcb_game_promote (game, deep, NULL));
  g_assert_true (dcb_node_last (game->root) == deep);
  dcb_game_delete (game, side->parent);
  g_assert_cmpint (game->n_moves, ==, 2);
  g_assert_cmpint (dcb_node_last (game->root)->move.line, ==, dcb_test_move (game->rules, "a2-b2").line);
}

static void
test_comments_are_cleaned (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CLASSIC, "", "a1-b1");
  DcbNode *node = game->root->next;

  dcb_game_set_notes (game, node, &(DcbNotes){ .mark = DCB_MARK_GOOD }, NULL);
  dcb_game_set_comment (game, node, DCB_BY_PERSON, "a\001b\xFF", NULL);
  dcb_game_set_comment (game, node, DCB_BY_COMPUTER, "c", NULL);
  g_assert_cmpint (dcb_node_notes (node)->mark, ==, DCB_MARK_GOOD);
  g_assert_cmpstr (dcb_node_notes (node)->comment[DCB_BY_PERSON], ==, "ab\uFFFD");
}

static void
test_jump_equals_stepping (void)
{
  DcbRandom random = { 5 };

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 6);
      g_autoptr (DcbGame) copy = dcb_game_copy (game);
      int index = 0;

      assert_same_game (game, copy);
      g_assert_true (dcb_game_is_over (game));
      for (DcbNode *node = game->root->next; node != NULL; node = dcb_node_walk (node, game->root))
        {
          DcbPosition stepped, jumped;

          dcb_game_position (game, node->parent, &stepped);
          dcb_position_apply (&stepped, &node->move);
          dcb_game_position (game, node, &jumped);
          g_assert_cmpmem (&stepped.drawn, sizeof stepped - G_STRUCT_OFFSET (DcbPosition, drawn), &jumped.drawn,
                           sizeof jumped - G_STRUCT_OFFSET (DcbPosition, drawn));
          g_assert_cmpmem (stepped.seats, sizeof stepped.seats, jumped.seats, sizeof jumped.seats);
          g_assert_cmpint (dcb_game_node_index (game, node), ==, ++index);
        }
      g_assert_cmpint (index, ==, game->n_moves);
      g_assert_null (dcb_game_node_at (game, index + 1));
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/tree/add", test_add);
  g_test_add_func ("/tree/promote-and-delete", test_promote_and_delete);
  g_test_add_func ("/tree/comments-are-cleaned", test_comments_are_cleaned);
  g_test_add_func ("/tree/jump-equals-stepping", test_jump_equals_stepping);
  return g_test_run ();
}
