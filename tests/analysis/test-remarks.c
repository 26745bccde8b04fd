#include "dcb-annotate.h"
#include "dcb-remarks.h"
#include "dcb-summary.h"
#include "dcb-test-games.h"

/* Blue gives all four boxes away at move 8, where c2-c3 would have made Red do so. */
#define BLUNDERED "a1-b1 b1-c1 a1-a2 a2-a3 a3-b3 b3-c3 c1-c2 a2-b2 b1-b2 b2-c2 b2-b3 c2-c3"

static DcbNode *
analyse (DcbGame *game)
{
  g_assert_true (dcb_analysis_annotate (game, &(DcbAnalysisOptions){ .threads = 1 }, NULL, NULL, NULL));
  return dcb_node_seek (game->root, 8);
}

static DcbGame *
analysed_game (void)
{
  DcbGame *game = dcb_test_read_game ("Variant: Classic\nSet: columns=3 rows=3\n" BLUNDERED);

  g_assert_cmpint (dcb_node_remarks (game, analyse (game)), ==, DCB_REMARKS_ALL);
  return game;
}

/* As the next run of the program would. */
static DcbGame *
reopen (const DcbGame *game)
{
  g_autofree char *xml = dcb_test_game_xml (game);

  return dcb_test_read_game (xml);
}

static gboolean
is_listed (GPtrArray *nodes, const DcbNode *node)
{
  g_autoptr (GPtrArray) taken = nodes;

  return g_ptr_array_find (taken, node, NULL);
}

static void
test_rejection_lasts (void)
{
  for (DcbRemarks remark = DCB_REMARK_MARK; remark <= DCB_REMARK_LINE; remark <<= 1)
    {
      g_autoptr (DcbGame) game = analysed_game ();
      g_autofree char *original = dcb_test_game_xml (game);
      g_autofree char *restored = NULL;
      g_autoptr (DcbGame) again = NULL;
      DcbRemarks left = remark == DCB_REMARK_MARK ? 0 : DCB_REMARKS_ALL & ~remark;
      DcbNode *node = dcb_node_seek (game->root, 8);

      g_assert_true (dcb_game_reject (game, node, remark, NULL, NULL));
      g_assert_cmpint (dcb_node_remarks (game, node), ==, left);
      again = reopen (game);
      node = analyse (again);
      g_assert_cmpint (dcb_node_remarks (again, node), ==, left);
      g_assert_true (dcb_game_unreject (again, node, NULL));
      g_assert_cmpint (node->notes->mark, ==, DCB_MARK_BLUNDER);
      analyse (again);
      restored = dcb_test_game_xml (again);
      g_assert_cmpstr (restored, ==, original);
    }
}

static void
test_rejected_error_does_not_count (void)
{
  g_autoptr (DcbGame) game = analysed_game ();
  DcbNode *node = dcb_node_seek (game->root, 8);
  DcbSummary before = { 0 }, after = { 0 };

  g_assert_true (is_listed (dcb_analysis_mistakes (game, game->root, 1), node));
  g_assert_true (is_listed (dcb_analysis_turning_points (game, game->root, 9), node));
  dcb_summary_count (&before, game, game->root);
  dcb_game_reject (game, node, DCB_REMARK_MARK, NULL, NULL);
  g_assert_false (is_listed (dcb_analysis_mistakes (game, game->root, 1), node));
  g_assert_false (is_listed (dcb_analysis_turning_points (game, game->root, 9), node));
  dcb_summary_count (&after, game, game->root);
  g_assert_cmpint (after.players[1].marks[DCB_MARK_BLUNDER], ==, before.players[1].marks[DCB_MARK_BLUNDER] - 1);
  g_assert_cmpfloat (after.players[1].lost, <, before.players[1].lost);
  g_assert_cmpint (dcb_node_counted_error (game, node), ==, DCB_MARK_NONE);
}

static void
test_adoption (void)
{
  g_autoptr (DcbGame) game = analysed_game ();
  DcbNode *node = dcb_node_seek (game->root, 8);
  const DcbNode *line = node->sibling;
  g_autofree char *expected = g_strconcat ("Mine.\n\n", node->notes->comment[DCB_BY_COMPUTER], NULL);

  g_assert_true (dcb_node_judged (game, dcb_node_last (line)) == node);
  dcb_game_set_comment (game, node, DCB_BY_PERSON, "Mine.", NULL);
  g_assert_true (dcb_game_adopt (game, node, DCB_REMARKS_ALL, NULL));
  analyse (game);
  g_assert_cmpstr (node->notes->comment[DCB_BY_PERSON], ==, expected);
  g_assert_cmpint (dcb_node_remarks (game, node), ==, 0);
  g_assert_true (node->notes->mark == DCB_MARK_BLUNDER && node->notes->mark_by == DCB_BY_PERSON);
  g_assert_true (node->sibling == line && line->author == DCB_BY_PERSON && line->sibling == NULL);
  g_assert_true (is_listed (dcb_analysis_mistakes (game, game->root, 1), node));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/remarks/rejection-lasts", test_rejection_lasts);
  g_test_add_func ("/remarks/rejected-error-does-not-count", test_rejected_error_does_not_count);
  g_test_add_func ("/remarks/adoption", test_adoption);
  return g_test_run ();
}
