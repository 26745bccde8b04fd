/* What a coach relies on: one search, one pair of eyes, marks by the chance of winning, and words that are true. */
#include "dcb-advice.h"
#include "dcb-annotate.h"
#include "dcb-course.h"
#include "dcb-error.h"
#include "dcb-figure-words.h"
#include "dcb-moves.h"
#include "dcb-purpose.h"
#include "dcb-swing.h"
#include "dcb-test-games.h"
#include "dcb-way.h"

#define CLASSIC "deal=0 table=0 sacrifice=on "
#define ONE_ROW "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 "
#define TWO_ROWS ONE_ROW "a3-b3 b3-c3 c3-d3 d3-e3 "
#define SMALL "columns=4 rows=4 deal=4 table=2 "
#define HANDS "north east force force, west south virgin force"
#define SWING "The largest swing of the game. "

static const DcbAnalysisOptions quick = { .effort = 100 };

static void
annotate (DcbGame *game, const DcbAnalysisOptions *options)
{
  g_autoptr (GError) error = NULL;

  dcb_analysis_annotate (game, options, NULL, NULL, &error);
  g_assert_no_error (error);
}

static DcbGame *
play_badly (const char *changes, const char *deals, guint64 seed)
{
  DcbGame *game = dcb_test_game (changes, deals, "");

  dcb_test_add_random_moves (game, game->root, 200, DCB_ADD_MAIN, &(DcbRandom){ seed });
  return game;
}

static DcbView
view_after (const DcbGame *game, const DcbNode *node)
{
  g_autofree DcbMove *way = dcb_node_way (node);
  DcbPosition position;
  DcbView view;

  dcb_game_position (game, node, &position);
  dcb_view_init (&view, &position, dcb_position_chooser (&position));
  dcb_tells_read (&view.tells, game->rules, &game->setup, way, node->number);
  return view;
}

static void
test_grades (void)
{
  static const struct
  {
    DcbJudgement judgement;
    DcbMark mark;
  } cases[] = {
    { { DCB_EXACT, { -1, 0 }, { 1, 1 } }, DCB_MARK_BLUNDER },
    { { DCB_EXACT, { 9, 1 }, { 11, 1 } }, DCB_MARK_NONE },
    { { DCB_EXACT, { 1, 1 }, { 21, 1 } }, DCB_MARK_DUBIOUS },
    { { DCB_ESTIMATED, { 0, 0.5 }, { 1, 0.6 } }, DCB_MARK_DUBIOUS },
    { { DCB_ESTIMATED, { 0, 0.5 }, { 1, 0.7 } }, DCB_MARK_MISTAKE },
    { { DCB_ESTIMATED, { 2, 0.5 }, { 1, 0.9 } }, DCB_MARK_NONE },
  };
  g_autoptr (DcbRules) rules = dcb_test_rules ("");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (dcb_judgement_mark (rules, &cases[i].judgement), ==, cases[i].mark);
}

static void
check_better_line (const DcbGame *game, const DcbNode *node)
{
  const DcbJudgement *judgement = &dcb_node_notes (node)->judgement[DCB_SIGHT_PLAYER];
  const DcbNode *better = dcb_node_suggestion (game, node);
  const DcbNotes *notes = dcb_node_notes (better);
  int sign = dcb_rules_side_of (game->rules, node->seat) & 1 ? 1 : -1;
  DcbView view = view_after (game, node->parent);
  DcbBudget look = dcb_analysis_look (&quick, &view.known);
  DcbEstimate hint = dcb_counsel_best (&view, &look);
  DcbPosition end;

  g_assert_true (dcb_move_equal (&hint.move, &better->move));
  g_assert_false (dcb_move_equal (&hint.move, &node->move));
  g_assert_cmpfloat (judgement->best.chance, >=, judgement->played.chance);
  g_assert_cmpfloat (judgement->best.value, >=, judgement->played.value);
  g_assert_cmpfloat (notes->judgement[DCB_SIGHT_PLAYER].played.chance, ==, judgement->best.chance);
  if (notes->evaluation.certainty != DCB_UNEVALUATED)
    g_assert_cmpfloat (sign * notes->evaluation.value, >=, sign * dcb_node_notes (node)->evaluation.value);
  dcb_game_position (game, dcb_node_last (better), &end);
  g_assert_true (end.step == DCB_STEP_OVER || ABS (dcb_position_margin (&end, node->seat)) > dcb_position_stake (&end));
}

static void
assert_one_swing (const DcbGame *game)
{
  const DcbNode *largest = dcb_swing_find (game, game->root);

  g_assert_nonnull (largest);
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    {
      const char *sentence = dcb_node_notes (node)->comment[DCB_BY_COMPUTER];

      g_assert_cmpint (sentence != NULL && g_str_has_prefix (sentence, SWING), ==, node == largest);
    }
}

/* The better move is the hint's, shows no worse figure, and has its line. One swing is the largest. */
static void
test_better_moves (void)
{
  static const char *const games[][2] = { { SMALL, HANDS },
                                          { CLASSIC "columns=4 rows=4", "" },
                                          { CLASSIC "columns=4 rows=4 players=3 turn-cap=2", "" } };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (DcbGame) game = play_badly (games[i][0], games[i][1], i);
      int errors = 0;

      annotate (game, &quick);
      for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
        {
          if (dcb_node_error (game, node) == DCB_MARK_NONE)
            continue;
          errors++;
          check_better_line (game, node);
        }
      g_assert_cmpint (errors, >, 0);
      assert_one_swing (game);
    }
}

static void
test_hint_is_the_better_move (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CLASSIC "columns=5 rows=3", "", TWO_ROWS "a1-a2 b1-b2 c1-c2");
  DcbView view = view_after (game, dcb_node_last (game->root));
  DcbMove play = dcb_move_pass ();
  DcbLine line;
  g_autofree char *hint = dcb_counsel_hint (&view, NULL, &line, &play);
  DcbNode *node = dcb_test_add_moves (game, dcb_node_last (game->root), "e1-e2");

  g_assert_true (g_str_has_prefix (hint, "Draw e1-e2. It is a double deal"));
  g_assert_cmpint (line, ==, node->move.line);
  g_assert_true (dcb_analysis_dwell (game, node, &(DcbAnalysisOptions){ 0 }, NULL, NULL, NULL));
  g_assert_cmpint (dcb_node_notes (node)->mark, ==, DCB_MARK_GOOD);
  g_assert_true (g_str_has_prefix (dcb_node_notes (node)->comment[DCB_BY_COMPUTER],
                                   "A fine move, where drawing d1-d2 would have been a blunder. It is a double deal"));
}

static void
test_purposes (void)
{
  static const struct
  {
    const char *changes, *deals, *moves, *move, *words;
  } cases[] = {
    { CLASSIC "columns=3 rows=2", "", "a1-b1 b1-c1 a2-b2 b2-c2", "b1-b2", "It is the hard-hearted handout" },
    { "columns=5 rows=2 deal=0 table=0 turn-cap=2", "", ONE_ROW, "a1-a2",
      "It opens 4 boxes, but the cap ends the next turn after 2 boxes." },
    { "columns=5 rows=2 deal=0 table=0 turn-cap=2", "", ONE_ROW "a1-a2", "b1-b2",
      "Of the 4 boxes that lie open, this turn can take 2 boxes" },
    { "columns=5 rows=2 deal=0 table=0 goal=fewest", "", ONE_ROW, "a1-a2",
      "It opens 4 boxes that together count against" },
    { "columns=5 rows=2 deal=2 table=2", "force force, north north", ONE_ROW "a1-a2", "force+force",
      "The next player has to complete a box. No opponent has a Force left" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *moves = g_strchomp (g_strdup (cases[i].moves));
      g_autoptr (DcbGame) game = dcb_test_game (cases[i].changes, cases[i].deals, moves);
      DcbView view = view_after (game, dcb_node_last (game->root));
      DcbMove move = dcb_test_move (game->rules, cases[i].move);
      g_autofree char *words = dcb_describe_purpose (&view.known, &move, NULL);

      if (!g_str_has_prefix (words, cases[i].words))
        g_test_fail_printf ("Case %zu says: %s", i, words);
    }
}

/* Each move has its verb, so that a line after a run of boxes is not read as part of it. */
static void
test_line_in_words (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=5 rows=2 deal=3 table=2", "east force west, north north south",
                                            ONE_ROW "pass a1-a2 east+force >west e1-e2 pass b1-b2");
  g_autofree char *words = dcb_describe_better_line (game, dcb_node_seek (game->root, 16));

  g_assert_cmpstr (
      words, ==,
      "The better line: Red draws a1-a2, plays East and Force, refills with West; Blue draws e1-e2; Red takes 1 with b1-b2.");
}

static void
test_line_that_belies_its_figures (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game (CLASSIC "columns=3 rows=2", "", "a1-b1 b1-c1 a2-b2 b2-c2 b1-b2 a1-a2 c1-c2");
  g_autofree DcbCourse *course = g_new0 (DcbCourse, 1);
  g_autofree char *expected = NULL, *unexpected = NULL;
  DcbPosition start;

  dcb_game_position (game, game->root, &start);
  dcb_game_position (game, dcb_node_last (game->root), &course->end);
  expected = dcb_course_describe (course, &start, (DcbProspect){ -2, 0.1 });
  unexpected = dcb_course_describe (course, &start, (DcbProspect){ 2, 0.9 });
  g_assert_cmpstr (expected, ==, "This line loses, 0 to 2. It is one way that the game could go.");
  g_assert_true (g_str_has_prefix (unexpected, "This line loses, 0 to 2. That is worse than the figures expect"));
}

static void
test_threads_do_not_matter (void)
{
  g_autoptr (DcbGame) one = play_badly (SMALL, HANDS, 5);
  g_autoptr (DcbGame) many = dcb_game_copy (one);
  g_autofree char *first = NULL, *second = NULL;

  annotate (one, &(DcbAnalysisOptions){ .effort = 40, .threads = 1, .open_hands = TRUE });
  annotate (many, &(DcbAnalysisOptions){ .effort = 40, .threads = 3, .open_hands = TRUE });
  first = dcb_test_game_xml (one);
  second = dcb_test_game_xml (many);
  g_assert_cmpstr (first, ==, second);
  g_assert_nonnull (strstr (first, "eyes=\"open\""));
}

/* No figure, line or sentence reaches a public copy, and each pair of eyes is shown only its own. */
static void
test_eyes (void)
{
  g_autoptr (DcbGame) game = play_badly (SMALL, HANDS, 6);
  g_autoptr (DcbGame) unfinished = dcb_test_game (SMALL, HANDS, "a1-b1");
  g_autoptr (DcbGame) before = dcb_game_copy_public (game);
  g_autoptr (DcbGame) after = NULL;
  g_autofree char *plain = dcb_test_game_xml (before), *public = NULL;
  static const char *const starts[] = { "Through Red’s eyes, Red has", "Through the public’s eyes, Red has",
                                        "Through Red’s eyes, Red has", "Through the public’s eyes, Red has" };

  annotate (game, &(DcbAnalysisOptions){ .effort = 40, .open_hands = TRUE });
  after = dcb_game_copy_public (game);
  public = dcb_test_game_xml (after);
  g_assert_cmpstr (public, ==, plain);
  for (int eyes = DCB_EYES_ALL; eyes < 2; eyes++)
    {
      g_autofree char *figures = dcb_describe_figures (game, game->root->next, eyes);

      g_assert_true (g_str_has_prefix (figures, starts[eyes - DCB_EYES_ALL]));
      g_assert_cmpint (strstr (figures, "\nWith open hands, Red has") != NULL, ==, eyes == DCB_EYES_ALL);
    }
  g_assert_false (dcb_analysis_annotate (unfinished, &(DcbAnalysisOptions){ .open_hands = TRUE }, NULL, NULL, NULL));
}

static gboolean
stop_after_rough_look (const DcbFinding *finding, gpointer stop, GError **error)
{
  if (!finding->rough)
    g_atomic_int_set ((int *) stop, TRUE);
  return TRUE;
}

/* Every move has had its rough look before any has a long one, and a later rough look spoils nothing. */
static void
test_stopping_keeps_what_is_done (void)
{
  g_autoptr (DcbGame) game = play_badly (SMALL, HANDS, 7);
  g_autofree char *whole = NULL, *again = NULL;
  g_autoptr (GError) error = NULL;
  int stop = FALSE;
  DcbAnalysisOptions options = { .effort = 64, .stop = &stop };

  g_assert_false (dcb_analysis_annotate (game, &options, stop_after_rough_look, &stop, &error));
  g_assert_error (error, DCB_ERROR, DCB_ERROR_STOPPED);
  for (const DcbNode *node = game->root; node != NULL; node = node->next)
    g_assert_true (dcb_node_notes (node)->evaluation.has_chance);
  assert_one_swing (game);
  stop = FALSE;
  annotate (game, &options);
  whole = dcb_test_game_xml (game);
  options.deadline = 1;
  g_assert_false (dcb_analysis_annotate (game, &options, NULL, NULL, NULL));
  again = dcb_test_game_xml (game);
  g_assert_cmpstr (again, ==, whole);
}

static void
test_swing_outlasts_more_thought (void)
{
  g_autoptr (DcbGame) game = play_badly (CLASSIC "columns=4 rows=4", "", 1);

  annotate (game, &quick);
  g_assert_true (dcb_analysis_dwell (game, dcb_swing_find (game, game->root), &quick, NULL, NULL, NULL));
  assert_one_swing (game);
}

static const char *
explain_swing_with (DcbGame *game, DcbNode *node, double chance)
{
  for (DcbNode *step = game->root; step != NULL; step = step->next)
    dcb_test_evaluate (game, step,
                       (DcbEvaluation){ DCB_ESTIMATED, 0, 0, TRUE, step->number < node->number ? 0.5 : chance });
  g_assert_true (dcb_swing_explain (game, NULL));
  assert_one_swing (game);
  return dcb_node_notes (node)->comment[DCB_BY_COMPUTER];
}

/* Three players pass on an empty board, which says nothing of a hand. */
static void
test_swing_is_not_always_news (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game ("players=3 deal=4 table=2", HANDS ", north south east west", "a1-b1 c1-d1 e1-f1 pass a6-b6");
  DcbNode *pass = dcb_node_last (game->root)->parent;

  g_assert_cmpstr (explain_swing_with (game, pass, 0.7), ==,
                   SWING "No error was found: the estimate changes as the game takes shape.");
  explain_swing_with (game, pass->next, 0.7);
  g_assert_null (dcb_node_notes (pass)->comment[DCB_BY_COMPUTER]);
}

static void
test_best_line_has_its_cards_figures (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (SMALL, HANDS, "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a4-b4 b4-c4 pass");
  DcbView view = view_after (game, dcb_node_last (game->root));
  g_autoptr (DcbAdvice) advice = dcb_advice_new (&view, &quick, NULL);
  const DcbEstimate *line = &g_array_index (advice->lines, DcbEstimate, 0);

  g_assert_cmpuint (advice->cards->len, >, 1);
  g_assert_cmpfloat (g_array_index (advice->cards, DcbEstimate, 0).chance, ==, line->chance);
  g_assert_cmpfloat (g_array_index (advice->cards, DcbEstimate, 0).boxes, ==, line->boxes);
}

/* Its marks still count, and a new analysis replaces its better move. */
static void
test_release_one (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game ("Variant: Classic\nSet: columns=5 rows=3\n" TWO_ROWS
                                                 "a1-a2 b1-b2 c1-c2 d1-d2 [computer] ? [exact 0 loss 2] "
                                                 "[computer] (a2-a3 [exact -4])");
  DcbNode *greedy = dcb_node_last (game->root);
  g_autofree char *figures = dcb_describe_figures (game, greedy, DCB_EYES_ALL);
  DcbMove better = dcb_test_move (game->rules, "e1-e2");

  g_assert_cmpint (dcb_node_error (game, greedy), ==, DCB_MARK_MISTAKE);
  g_assert_cmpstr (figures, ==, "As everyone sees it, Player 1’s lead at the end is 0.");
  annotate (game, &quick);
  g_assert_true (dcb_move_equal (&greedy->sibling->move, &better));
  g_assert_null (greedy->sibling->sibling);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coaching/grades", test_grades);
  g_test_add_func ("/coaching/better-moves", test_better_moves);
  g_test_add_func ("/coaching/hint-is-the-better-move", test_hint_is_the_better_move);
  g_test_add_func ("/coaching/purposes", test_purposes);
  g_test_add_func ("/coaching/line-in-words", test_line_in_words);
  g_test_add_func ("/coaching/line-that-belies-its-figures", test_line_that_belies_its_figures);
  g_test_add_func ("/coaching/threads-do-not-matter", test_threads_do_not_matter);
  g_test_add_func ("/coaching/eyes", test_eyes);
  g_test_add_func ("/coaching/stopping-keeps-what-is-done", test_stopping_keeps_what_is_done);
  g_test_add_func ("/coaching/swing-outlasts-more-thought", test_swing_outlasts_more_thought);
  g_test_add_func ("/coaching/swing-is-not-always-news", test_swing_is_not_always_news);
  g_test_add_func ("/coaching/best-line-has-its-cards-figures", test_best_line_has_its_cards_figures);
  g_test_add_func ("/coaching/release-one", test_release_one);
  return g_test_run ();
}
