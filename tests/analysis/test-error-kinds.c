#include "dcb-error-kinds.h"
#include "dcb-test-games.h"

#define CLASSIC "deal=0 table=0 sacrifice=on columns=4 rows=3"
#define CARDS "columns=4 rows=4 deal=6"
#define DEALS "north vertical force east south force, west horizontal virgin north south east"

/* A chain of three along the top, and a single box below it. */
#define TOP_CHAIN "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 "
#define CHAIN_AND_BOX TOP_CHAIN "a3-b3 "
#define PAIR "a1-b1 b1-c1 a2-b2 b2-c2 "
#define SOUTH_CHAIN "a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 pass "
#define QUIET "a1-b1 c4-d4 a3-a4 "

/* The last move is the error. */
static const struct
{
  DcbErrorKind kind;
  const char *rules, *moves, *better;
  double fall;
} cases[] = {
  { DCB_KIND_NEEDLESS_GIFT, CLASSIC, "a1-b1 a1-a2 a2-b2", "c3-d3" },
  { DCB_KIND_NEEDLESS_GIFT, CLASSIC, "a1-b1 a1-a2 a2-b2", NULL },
  { DCB_KIND_OTHER, CLASSIC " goal=fewest", "a1-b1 a1-a2 a2-b2", "c3-d3" },
  { DCB_KIND_WRONG_CHAIN, CLASSIC, CHAIN_AND_BOX "a1-a2", "a2-a3" },
  { DCB_KIND_WRONG_CHAIN, CLASSIC, CHAIN_AND_BOX "b3-c3 c3-d3 a1-a2", "a2-a3" },
  { DCB_KIND_WRONG_PLACE, CLASSIC, PAIR "a1-a2", "b1-b2" },
  { DCB_KIND_MISSED_SACRIFICE, CLASSIC, CHAIN_AND_BOX "c3-d3", "a2-a3" },
  { DCB_KIND_CONTROL_FIGHT, CLASSIC, "a1-b1", "b1-c1", 1 },
  { DCB_KIND_WRONG_SAFE_LINE, CLASSIC, "a1-b1", "b1-c1", 0 },
  { DCB_KIND_WRONG_SAFE_LINE, CARDS, "a1-b1", "b1-c1", 1 },
  { DCB_KIND_MISSED_DOUBLE_DEAL, CLASSIC, CHAIN_AND_BOX "b3-c3 c3-d3 a1-a2 b1-b2 c1-c2", "d1-d2" },
  { DCB_KIND_LEFT_BOXES, CLASSIC, CHAIN_AND_BOX "b3-c3 c3-d3 a1-a2 b1-b2 d1-d2", "c1-c2" },
  { DCB_KIND_WRONG_BOX, CLASSIC, PAIR "b1-b2 a1-a2", "c1-c2" },
  { DCB_KIND_MISSED_BAR, CARDS, SOUTH_CHAIN "a3-a4 pass", "north+force" },
  { DCB_KIND_MISSED_BAR, CARDS, SOUTH_CHAIN "a1-b1", "a3-a4 north+force" },
  { DCB_KIND_MISSED_SQUEEZE, CARDS, TOP_CHAIN "a4-b4 pass", "north+force" },
  { DCB_KIND_MISSED_SQUEEZE, CARDS, TOP_CHAIN "pass a4-b4", "b4-c4 north+force" },
  { DCB_KIND_WASTED_FORCE, CARDS, QUIET "north+force", "north" },
  { DCB_KIND_WASTED_FORCE, CARDS, QUIET "north!", NULL },
  { DCB_KIND_WASTED_CARDS, CARDS, QUIET "north", "pass" },
  { DCB_KIND_HELD_BACK, CARDS, QUIET "pass", "north" },
  { DCB_KIND_WRONG_REFILL, CARDS, QUIET "north >east", ">south" },
  { DCB_KIND_OTHER, CARDS, QUIET "north", "vertical" },
};

static void
test_each_kind (void)
{
  guint met = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbGame) game =
          dcb_test_game (cases[i].rules, g_str_equal (cases[i].rules, CARDS) ? DEALS : "", cases[i].moves);
      DcbNode *error = dcb_node_last (game->root);
      DcbPosition before;

      g_test_message ("%s", cases[i].moves);
      if (cases[i].better != NULL)
        dcb_test_add_moves (game, error->parent, cases[i].better);
      dcb_game_set_notes (game, error, &(DcbNotes){ .judgement = { { DCB_EXACT, { 0, 0 }, { 4, cases[i].fall } } } },
                          NULL);
      dcb_game_position (game, error->parent, &before);
      g_assert_cmpstr (dcb_error_kinds[dcb_node_error_kind (error, &before)].id, ==, dcb_error_kinds[cases[i].kind].id);
      met |= 1U << cases[i].kind;
    }
  g_assert_cmphex (met, ==, (1U << DCB_ERROR_KINDS) - 1);
}

static void
test_better_move (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CLASSIC, "", "a1-b1");
  DcbMove move = dcb_test_move (game->rules, "c3-d3");
  const DcbNode *error = game->root->next, *only, *computers;

  g_assert_null (dcb_node_better_move (error));
  only = dcb_test_add_moves (game, game->root, "b1-c1");
  g_assert_true (dcb_node_better_move (error) == only);
  dcb_test_add_moves (game, game->root, "c1-d1");
  g_assert_null (dcb_node_better_move (error));
  computers = dcb_game_add_move (game, game->root, &move, DCB_ADD_ANALYSIS, NULL);
  g_assert_true (dcb_node_better_move (error) == computers);
}

/* Under any rules, and whatever the variations are, a refill is blamed only on a refill. */
static void
test_any_game (void)
{
  DcbRandom random = { 17 };

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 5);
      DcbPosition position;

      dcb_game_position (game, game->root, &position);
      for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
        {
          dcb_test_add_random_moves (game, node->parent, 2, DCB_ADD_ANALYSIS, &random);
          g_assert_cmpint (dcb_node_error_kind (node, &position) == DCB_KIND_WRONG_REFILL, ==,
                           node->move.kind == DCB_MOVE_REFILL);
          dcb_position_apply (&position, &node->move);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/error-kinds/each", test_each_kind);
  g_test_add_func ("/error-kinds/better-move", test_better_move);
  g_test_add_func ("/error-kinds/any-game", test_any_game);
  return g_test_run ();
}
