#include <math.h>

#include "dcb-advice.h"
#include "dcb-counsel.h"
#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-summary.h"
#include "dcb-test-games.h"

#define CLASSIC "deal=0 table=0 sacrifice=on "

/* Three corridors, each a chain of four boxes. Red opens one; Blue takes all four, and has to open the next. */
#define CORRIDORS CLASSIC "columns=5 rows=4"
#define WALLS "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a4-b4 b4-c4 c4-d4 d4-e4 "
#define GREED WALLS "a1-a2 b1-b2 c1-c2 d1-d2 e1-e2 a2-a3"

enum
{
  GREEDY_MOVE = 20
};

static const DcbAnalysisOptions quick = { .effort = 12 };

static void
annotate (DcbGame *game, const DcbAnalysisOptions *options)
{
  g_autoptr (GError) error = NULL;

  dcb_analysis_annotate (game, options, NULL, NULL, &error);
  g_assert_no_error (error);
}

static void
assert_move (const DcbGame *game, const DcbMove *move, const char *word)
{
  DcbMove expected = dcb_test_move (game->rules, word);

  g_assert_true (dcb_move_equal (move, &expected));
}

static void
test_double_deal (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CORRIDORS, "", GREED);
  const DcbNode *greedy = dcb_node_seek (game->root, GREEDY_MOVE);
  const DcbNotes *notes;

  annotate (game, &quick);
  notes = dcb_node_notes (greedy);
  /* Blue ends with 8 boxes by leaving two of each chain but the last, and with 4 + 2 by taking the first whole. */
  g_assert_cmpfloat (dcb_node_notes (greedy->parent)->evaluation.value, ==, -4);
  g_assert_cmpfloat (notes->evaluation.value, ==, 0);
  g_assert_cmpint (notes->evaluation.certainty, ==, DCB_EXACT);
  g_assert_cmpfloat (notes->evaluation.loss, ==, 2);
  g_assert_cmpint (notes->mark, ==, DCB_MARK_BLUNDER);
  g_assert_cmpint (notes->mark_by, ==, DCB_BY_COMPUTER);
  g_assert_cmpstr (
      notes->comment[DCB_BY_COMPUTER], ==,
      "This turns a win into a tie. Taking every box gives up control: the taker has to open what "
      "comes next. Better was e1-e2. It is a double deal: it gives up the last 2 boxes to keep control, since whoever takes "
      "them has to open what comes next.");
  assert_move (game, &greedy->sibling->move, "e1-e2");
  g_assert_cmpint (greedy->sibling->author, ==, DCB_BY_COMPUTER);
  g_assert_cmpfloat (dcb_node_notes (greedy->sibling)->evaluation.value, ==, -4);
}

/* Red opens a corridor, and could then keep Blue from it. */
static void
test_missed_cards (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=5 rows=2 deal=2 table=2", "east force, north north",
                                            "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2 pass");
  const DcbNode *pass = dcb_node_last (game->root);

  annotate (game, &quick);
  g_assert_cmpfloat (dcb_node_notes (pass)->evaluation.loss, ==, 4);
  g_assert_cmpint (dcb_node_notes (pass)->mark, ==, DCB_MARK_BLUNDER);
  g_assert_cmpstr (
      dcb_node_notes (pass)->comment[DCB_BY_COMPUTER], ==,
      "The largest swing of the game. This throws away a won game. It lets the next player take 4 boxes. Better was to play "
      "East and Force. The next player is kept from the 4 boxes that lie open. No opponent has a Force left to answer with.");
  assert_move (game, &pass->sibling->move, "east+force");
}

static void
test_keeps_peoples_work (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CORRIDORS, "", GREED);
  DcbNode *greedy = dcb_node_seek (game->root, GREEDY_MOVE);
  DcbNode *own = dcb_test_add_moves (game, greedy->parent->parent, "a3-a4");
  g_autoptr (GPtrArray) mistakes = NULL;

  dcb_game_set_notes (game, greedy, &(DcbNotes){ .comment[DCB_BY_PERSON] = "Mine", .mark = DCB_MARK_BRILLIANT }, NULL);
  annotate (game, &quick);
  g_assert_cmpstr (dcb_node_notes (greedy)->comment[DCB_BY_PERSON], ==, "Mine");
  g_assert_cmpint (dcb_node_notes (greedy)->mark, ==, DCB_MARK_BRILLIANT);
  g_assert_cmpint (dcb_node_notes (own)->mark, ==, DCB_MARK_BLUNDER);
  mistakes = dcb_analysis_mistakes (game, game->root, 1);
  g_assert_true (mistakes->pdata[mistakes->len - 1] == greedy);
}

static void
test_replaces_its_own (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CORRIDORS, "", GREED);
  g_autoptr (GPtrArray) detached = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_node_free);
  DcbNode *greedy = dcb_node_seek (game->root, GREEDY_MOVE);
  const DcbFinding harmless = { .evaluation = { DCB_ESTIMATED } };

  annotate (game, &quick);
  g_assert_true (dcb_analysis_apply (game, greedy, &harmless, detached, NULL));
  g_assert_cmpuint (detached->len, ==, 1);
  g_assert_null (greedy->sibling);
  g_assert_null (dcb_node_notes (greedy)->comment[DCB_BY_COMPUTER]);
  g_assert_cmpint (dcb_node_notes (greedy)->mark, ==, DCB_MARK_NONE);

  annotate (game, &quick);
  dcb_test_add_moves (game, greedy->sibling, "a2-a3");
  g_assert_true (dcb_analysis_apply (game, greedy, &harmless, NULL, NULL));
  g_assert_nonnull (greedy->sibling);
}

static int
count_peoples_notes (const DcbGame *game)
{
  int count = 0;

  for (const DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root))
    {
      DcbNotes notes = dcb_notes_by_person (dcb_node_notes (node));

      count += (notes.comment[DCB_BY_PERSON] != NULL) + (notes.mark != DCB_MARK_NONE) + notes.n_drawings;
    }
  return count;
}

/* Any number of players, teams, shapes and variations: the result loads, and analysing it again changes nothing. */
static void
test_any_game (void)
{
  for (int seed = 0; seed < 25; seed++)
    {
      DcbRandom random = { seed };
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 4);
      g_autoptr (DcbGame) loaded = NULL;
      g_autofree char *first = NULL, *second = NULL;
      int notes = count_peoples_notes (game);

      if (dcb_game_is_picking (game))
        continue;
      annotate (game, &(DcbAnalysisOptions){ .effort = 2 });
      g_assert_cmpint (count_peoples_notes (game), ==, notes);
      for (const DcbNode *node = game->root; node != NULL; node = node->next)
        g_assert_cmpint (dcb_node_notes (node)->evaluation.certainty, !=, DCB_UNEVALUATED);
      first = dcb_test_game_xml (game);
      loaded = dcb_test_read_game (first);
      annotate (loaded, &(DcbAnalysisOptions){ .effort = 2 });
      second = dcb_test_game_xml (loaded);
      g_assert_cmpstr (first, ==, second);
    }
}

/* Red opens a corner box on a board with more lines than there is effort to try. */
static void
test_large_board (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CLASSIC "columns=9 rows=9", "", "a1-b1 a1-a2 a2-b2");

  annotate (game, &quick);
  for (const DcbNode *node = game->root; node != NULL; node = node->next)
    {
      g_assert_cmpint (dcb_node_notes (node)->evaluation.certainty, ==, DCB_ESTIMATED);
      g_assert_cmpfloat (ABS (dcb_node_notes (node)->evaluation.value), <, 32);
    }
}

/* The empty board of 5 × 5 dots has only 40 lines, yet takes the solver most of a minute. */
static void
test_reach_of_open_boards (void)
{
  static const struct
  {
    const char *board, *moves;
    gboolean solved;
  } cases[] = {
    { CLASSIC "columns=4 rows=5", "", TRUE },
    { CLASSIC "columns=5 rows=5", "", FALSE },
    { CLASSIC "columns=5 rows=5", "a1-b1 c1-d1 a5-b5 c5-d5", FALSE },
    { CLASSIC "columns=5 rows=5", "a1-b1 a1-a2 d1-e1 e1-e2 a4-a5 a5-b5 d5-e5 e4-e5", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbGame) game = dcb_test_game (cases[i].board, "", cases[i].moves);
      DcbPosition position;

      dcb_game_position (game, dcb_node_last (game->root), &position);
      g_assert_cmpint (dcb_is_within_reach (&position, DCB_USUAL_EFFORT), ==, cases[i].solved);
    }
}

static void
test_hidden_cards_do_not_show (void)
{
  const char *moves = "a1-b1 b1-c1 a3-b3 b3-c3 a2-b2 b2-c2 a1-a2 b1-b2 c1-c2 a2-a3";
  g_autoptr (DcbGame) one =
      dcb_test_game ("columns=3 rows=3 deal=3 table=1", "east force north, west south south", moves);
  g_autoptr (DcbGame) other =
      dcb_test_game ("columns=3 rows=3 deal=3 table=1", "east force north, west force force", moves);

  annotate (one, &quick);
  annotate (other, &quick);
  for (const DcbNode *a = one->root, *b = other->root; a != NULL; a = a->next, b = b->next)
    {
      g_assert_cmpfloat (dcb_node_notes (a)->evaluation.value, ==, dcb_node_notes (b)->evaluation.value);
      if (a->seat != 0)
        continue;
      g_assert_cmpfloat (dcb_node_notes (a)->evaluation.loss, ==, dcb_node_notes (b)->evaluation.loss);
      g_assert_cmpstr (dcb_node_notes (a)->comment[DCB_BY_COMPUTER], ==, dcb_node_notes (b)->comment[DCB_BY_COMPUTER]);
    }
}

static gboolean
stop_at_third (const DcbFinding *finding, gpointer stop, GError **error)
{
  g_assert_cmpint (finding->done, <=, 3);
  g_assert_true (finding->rough);
  g_atomic_int_set ((int *) stop, finding->done == 3);
  return TRUE;
}

static void
test_stop (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CORRIDORS, "", GREED);
  g_autoptr (GError) error = NULL;
  int stop = FALSE;

  g_assert_false (
      dcb_analysis_run (game, game->root, &(DcbAnalysisOptions){ .stop = &stop }, stop_at_third, &stop, &error));
  g_assert_error (error, DCB_ERROR, DCB_ERROR_STOPPED);
  g_assert_null (dcb_node_last (game->root)->notes);
}

static void
test_retry (void)
{
  static const struct
  {
    const char *move;
    double loss;
  } tries[] = { { "e1-e2", 0 }, { "d1-d2", 2 }, { "a2-a3", 4 } };
  g_autoptr (DcbGame) game = dcb_test_game (CORRIDORS, "", GREED);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (tries); i++)
    {
      DcbMove move = dcb_test_move (game->rules, tries[i % G_N_ELEMENTS (tries)].move);
      g_autoptr (DcbFinding) finding = NULL;

      if (i == G_N_ELEMENTS (tries))
        annotate (game, &quick);
      finding = dcb_analysis_retry (game, dcb_node_seek (game->root, GREEDY_MOVE), &move, &quick, NULL);
      g_assert_cmpfloat (finding->evaluation.loss, ==, tries[i % G_N_ELEMENTS (tries)].loss);
      g_assert_cmpint (finding->n_better > 0, ==, finding->evaluation.loss > 0);
    }
}

static void
test_advice (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=5 rows=2 deal=2 table=2", "east force, north north",
                                            "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 pass");
  g_autoptr (DcbAdvice) advice = NULL;
  DcbPosition position;
  DcbView view;

  dcb_game_position (game, dcb_node_last (game->root), &position);
  dcb_view_init (&view, &position, 0);
  advice = dcb_advice_new (&view, &quick, NULL);
  g_assert_cmpuint (advice->lines->len, ==, 5);
  g_assert_true (g_array_index (advice->lines, DcbEstimate, 0).exact);
  g_assert_cmpfloat (g_array_index (advice->lines, DcbEstimate, 0).boxes, ==, 4);
  g_assert_cmpfloat (g_array_index (advice->lines, DcbEstimate, 4).boxes, <, 4);
  assert_move (game, &g_array_index (advice->cards, DcbEstimate, 0).move, "east+force");
}

static void
test_summary (void)
{
  g_autoptr (DcbGame) classic = dcb_test_game (CORRIDORS, "", GREED);
  g_autoptr (DcbGame) unfair =
      dcb_test_game ("deal=6", "east north west force force force, east north west south south south", "");
  g_autofree char *text = NULL;
  DcbSummary summary = { 0 };
  DcbNode *greedy = dcb_node_seek (classic->root, GREEDY_MOVE);

  dcb_test_evaluate (classic, greedy, (DcbEvaluation){ DCB_EXACT, 0, 2 });
  dcb_summary_count (&summary, classic, classic->root);
  g_assert_true (dcb_summary_weigh_deal (&summary, classic, &quick, NULL));
  text = dcb_summary_describe (&summary, classic, 1);
  g_assert_cmpstr (text, ==, "Blue lost about 2 boxes through errors. Dubious moves: 0, mistakes: 1, blunders: 0.");

  g_assert_true (dcb_summary_weigh_deal (&summary, unfair, &(DcbAnalysisOptions){ .effort = 300 }, NULL));
  g_assert_cmpfloat (summary.players[0].luck, >, 3 * summary.players[0].luck_error);
  g_assert_cmpfloat (summary.players[1].luck, ==, -summary.players[0].luck);
}

/* Red opens the north corridor, whose nine points Blue takes. The south one would have cost only its four boxes. */
static void
test_points (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game ("columns=5 rows=3 deal=0 table=0 worth.a1=9 komi=3", "",
                     "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2");
  const DcbNode *gift = dcb_node_last (game->root);
  const DcbNotes *notes;

  annotate (game, &quick);
  notes = dcb_node_notes (gift);
  g_assert_cmpfloat (dcb_node_notes (gift->parent)->evaluation.value, ==, 12 - 4 - 3);
  g_assert_cmpfloat (notes->evaluation.value, ==, 4 - 12 - 3);
  g_assert_cmpfloat (notes->evaluation.loss, ==, 8);
  g_assert_nonnull (strstr (notes->comment[DCB_BY_COMPUTER], "It opens boxes that are worth 12 points."));
}

/* Blue need not start on the corridor, but does, and so has to take all four. Red is ahead with none. */
static void
test_fewest (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game ("columns=5 rows=2 deal=0 table=0 goal=fewest must-claim=started", "",
                     "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a1-a2 b1-b2 c1-c2 d1-d2 e1-e2");
  const DcbNotes *greedy;

  annotate (game, &quick);
  greedy = dcb_node_notes (dcb_node_seek (game->root, 10));
  g_assert_cmpfloat (dcb_node_notes (dcb_node_last (game->root))->evaluation.value, ==, 4);
  g_assert_cmpfloat (greedy->evaluation.value, ==, 4);
  g_assert_cmpfloat (greedy->evaluation.loss, ==, 4);
  g_assert_nonnull (strstr (greedy->comment[DCB_BY_COMPUTER], "It completes a box that does harm."));
}

/* A head start is no luck of the deal, and neither are drafted cards. */
static void
test_luck_is_the_deal_alone (void)
{
  g_autoptr (DcbGame) dealt = dcb_test_game ("columns=2 rows=2 deal=1 table=1", "north, north", "");
  g_autoptr (DcbGame) drafted = dcb_test_game ("deal=1 table=1 dealing=draft", "force, north", "");
  g_autoptr (DcbGame) ahead = NULL;
  DcbSetup setup = dealt->setup;
  DcbSummary summary = { 0 };

  setup.start.head_start[0] = 50;
  ahead = dcb_game_new (dealt->rules, &setup);
  g_assert_true (dcb_summary_weigh_deal (&summary, ahead, &quick, NULL));
  g_assert_true (summary.players[0].has_luck);
  g_assert_cmpfloat (fabs (summary.players[0].luck), <, 1);
  g_assert_true (dcb_summary_weigh_deal (&summary, drafted, &quick, NULL));
  g_assert_false (summary.players[0].has_luck);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/double-deal", test_double_deal);
  g_test_add_func ("/analysis/missed-cards", test_missed_cards);
  g_test_add_func ("/analysis/keeps-peoples-work", test_keeps_peoples_work);
  g_test_add_func ("/analysis/replaces-its-own", test_replaces_its_own);
  g_test_add_func ("/analysis/any-game", test_any_game);
  g_test_add_func ("/analysis/hidden-cards-do-not-show", test_hidden_cards_do_not_show);
  g_test_add_func ("/analysis/large-board", test_large_board);
  g_test_add_func ("/analysis/reach-of-open-boards", test_reach_of_open_boards);
  g_test_add_func ("/analysis/stop", test_stop);
  g_test_add_func ("/analysis/retry", test_retry);
  g_test_add_func ("/analysis/advice", test_advice);
  g_test_add_func ("/analysis/summary", test_summary);
  g_test_add_func ("/analysis/points", test_points);
  g_test_add_func ("/analysis/fewest", test_fewest);
  g_test_add_func ("/analysis/luck-is-the-deal-alone", test_luck_is_the_deal_alone);
  return g_test_run ();
}
