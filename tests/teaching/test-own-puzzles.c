#include "dcb-analysis.h"
#include "dcb-exercise.h"
#include "dcb-moves.h"
#include "dcb-posing.h"
#include "dcb-test-games.h"

/* Two chains of three, of which the upper one has just been opened for Red. */
#define CHAINS "columns=4 rows=3 deal=0 table=0 sacrifice=on"
#define SET_UP "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a1-a2"
#define TO_THE_END(check) ((DcbPuzzleTerms){ check })

static DcbExercise *
begin (DcbGame *puzzle)
{
  g_autoptr (GError) error = NULL;
  DcbExercise *exercise = dcb_exercise_new_own (puzzle, NULL, &error);

  g_assert_no_error (error);
  return exercise;
}

/* Makes each move, with the replies between them. */
static DcbExerciseState
try_moves (DcbExercise *exercise, const char *words)
{
  g_auto (GStrv) each = g_strsplit (words, " ", -1);

  for (char **word = each; *word != NULL; word++)
    {
      DcbMove move = dcb_test_move (dcb_exercise_game (exercise)->rules, *word);

      g_assert_true (dcb_exercise_try (exercise, &move, NULL, NULL));
      while (dcb_exercise_state (exercise) == DCB_EXERCISE_REPLIES)
        dcb_exercise_advance (exercise);
    }
  return dcb_exercise_state (exercise);
}

static void
assert_text (DcbExercise *exercise, const char *expected)
{
  g_autofree char *text = dcb_exercise_text (exercise);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_by_solver (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CHAINS, "", SET_UP);
  DcbNode *node = dcb_node_last (game->root);
  g_autoptr (DcbGame) puzzle =
      dcb_puzzle_pose (game, node, NULL, TO_THE_END (DCB_CHECKED_BY_SOLVER), "Keep control", NULL);
  g_autoptr (DcbAnswerSheet) sheet = dcb_answer_sheet_new (puzzle, NULL, NULL);
  g_autoptr (DcbExercise) exercise = begin (dcb_game_copy (puzzle));
  g_autoptr (DcbExercise) brief = NULL;
  DcbPosition end;

  assert_text (exercise, "Win 4 of the 6 boxes that are left");
  g_assert_cmpstr (dcb_exercise_news (exercise), ==, "Keep control");
  try_moves (exercise, "b1-b2 c1-c2");
  g_assert_true (
      g_str_has_suffix (dcb_exercise_refutation (exercise)->words, "You needed 4 boxes, and now win 3 at best."));
  dcb_exercise_retry (exercise);
  g_assert_cmpint (try_moves (exercise, "d1-d2"), ==, DCB_EXERCISE_ASKS);
  dcb_exercise_restart (exercise);
  assert_text (exercise, "Win 4 of the 6 boxes that are left");

  g_assert_cmpstr (sheet->method, ==, "The solver checks it: 1 of the 7 first moves is right.");
  g_assert_null (sheet->others);
  dcb_game_final_position (sheet->game, &end);
  g_assert_cmpint (end.score[0], ==, 4);

  puzzle->puzzle.turns = 1;
  brief = begin (g_steal_pointer (&puzzle));
  g_assert_cmpint (try_moves (brief, "b1-b2 d1-d2"), ==, DCB_EXERCISE_DONE);
}

/* Either open box may be taken first. */
static void
test_other_answers (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game ("columns=4 rows=2 deal=0 table=0 sacrifice=on", "", "a1-b1 a2-b2 c1-d1 c2-d2 b1-b2 c1-c2");
  g_autoptr (DcbGame) puzzle =
      dcb_puzzle_pose (game, dcb_node_last (game->root), NULL, TO_THE_END (DCB_CHECKED_BY_SOLVER), NULL, NULL);
  g_autoptr (DcbAnswerSheet) sheet = dcb_answer_sheet_new (puzzle, NULL, NULL);

  g_assert_cmpstr (sheet->others, ==, "Also right in place of a1-a2: d1-d2");
}

static void
test_by_line (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=12 rows=12 deal=0 table=0", "", "a1-b1 c3-d3 e5-f5 g7-h7");
  DcbNode *node = game->root->next, *wrong = dcb_test_add_moves (game, node, "a1-a2 b1-b2");
  DcbNode *as_good = dcb_test_add_moves (game, node, "k9-l9");
  g_autoptr (DcbExercise) exercise = NULL;
  g_autoptr (GError) error = NULL;

  dcb_game_set_comment (game, wrong, DCB_BY_PERSON, "Too close.", NULL);
  dcb_game_set_comment (game, node->next, DCB_BY_PERSON, "Just so.", NULL);
  dcb_game_set_notes (game, as_good, &(DcbNotes){ .mark = DCB_MARK_GOOD }, NULL);
  g_assert_null (dcb_exercise_new_own (
      dcb_puzzle_pose (game, node, NULL, TO_THE_END (DCB_CHECKED_BY_SOLVER), NULL, NULL), NULL, &error));
  g_assert_true (g_str_has_suffix (error->message, "the puzzle has no line of its author’s."));

  exercise = begin (dcb_puzzle_pose (game, node, node->next, TO_THE_END (DCB_CHECKED_BY_SOLVER), NULL, NULL));
  g_assert_cmpint (dcb_exercise_learner (exercise), ==, 1);
  assert_text (exercise, "Find the best move");
  g_assert_cmpint (try_moves (exercise, "a1-a2"), ==, DCB_EXERCISE_REFUTED);
  g_assert_cmpstr (dcb_exercise_refutation (exercise)->words, ==, "Too close.");
  dcb_exercise_retry (exercise);
  g_assert_cmpint (try_moves (exercise, "g7-h7"), ==, DCB_EXERCISE_REFUTED);
  dcb_exercise_retry (exercise);
  g_assert_cmpint (try_moves (exercise, "c3-d3"), ==, DCB_EXERCISE_ASKS);
  g_assert_cmpstr (dcb_exercise_news (exercise), ==, "Just so.");
  g_assert_cmpint (try_moves (exercise, "g7-h7"), ==, DCB_EXERCISE_DONE);
  dcb_exercise_restart (exercise);
  g_assert_cmpint (try_moves (exercise, "k9-l9"), ==, DCB_EXERCISE_DONE);
}

static void
test_boxes_in_any_order (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CHAINS, "", SET_UP " d1-d2 b1-b2 c1-c2 a2-a3");
  DcbNode *node = dcb_node_seek (game->root, 11);
  g_autoptr (DcbExercise) exercise = NULL;

  g_assert_cmpint (node->next->seat, ==, 1);
  exercise = begin (dcb_puzzle_pose (game, node, node->next, TO_THE_END (DCB_CHECKED_BY_LINE), NULL, NULL));
  g_assert_cmpint (try_moves (exercise, "a2-a3"), ==, DCB_EXERCISE_REFUTED);
  dcb_exercise_retry (exercise);
  g_assert_cmpint (try_moves (exercise, "c1-c2 b1-b2 a2-a3"), ==, DCB_EXERCISE_DONE);
}

static void
test_mistakes_come_back (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CHAINS, "", SET_UP " b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 d2-d3");
  DcbNode *greedy = dcb_node_seek (game->root, 12);
  g_autoptr (DcbExercise) exercise = NULL;
  g_autofree char *key = dcb_puzzle_key (game, greedy->parent);
  g_autofree char *other_key = dcb_puzzle_key (game, greedy);
  g_autofree char *own_key = NULL;
  DcbGame *puzzle;

  g_assert_null (dcb_puzzle_from_mistake (game, greedy));
  g_assert_true (dcb_analysis_annotate (game, &(DcbAnalysisOptions){ .threads = 1 }, NULL, NULL, NULL));
  puzzle = dcb_puzzle_from_mistake (game, greedy);
  own_key = dcb_puzzle_key (puzzle, dcb_game_puzzle_node (puzzle));
  g_assert_cmpstr (own_key, ==, key);
  g_assert_cmpstr (other_key, !=, key);
  exercise = begin (puzzle);
  try_moves (exercise, "c1-c2");
  g_assert_true (g_str_has_prefix (dcb_exercise_refutation (exercise)->words, "That is the move from the game."));
  g_assert_null (strstr (dcb_exercise_refutation (exercise)->words, "Better"));
  dcb_exercise_retry (exercise);
  g_assert_cmpint (try_moves (exercise, "d1-d2"), ==, DCB_EXERCISE_DONE);
  g_assert_true (g_pattern_match_simple ("The game had c1-c2. *Better was d1-d2*", dcb_exercise_news (exercise)));
}

static void
test_no_error_is_asked_for (void)
{
  g_autoptr (DcbGame) game =
      dcb_test_game ("columns=12 rows=12 deal=0 table=0", "", "a1-b1 c3-d3 e5-f5 g7-h7 a9-b9 k1-l1");
  g_autoptr (DcbGame) puzzle = NULL;
  g_autoptr (DcbAnswerSheet) sheet = NULL;

  dcb_game_set_notes (game, dcb_node_seek (game->root, 2), &(DcbNotes){ .mark = DCB_MARK_BLUNDER }, NULL);
  dcb_game_set_notes (game, dcb_node_seek (game->root, 5), &(DcbNotes){ .mark = DCB_MARK_BLUNDER }, NULL);
  puzzle = dcb_puzzle_pose (game, game->root, game->root->next, TO_THE_END (DCB_CHECKED_BY_LINE), NULL, NULL);
  sheet = dcb_answer_sheet_new (puzzle, NULL, NULL);
  g_assert_cmpint (puzzle->n_moves, ==, 4);
  g_assert_cmpint (sheet->turns, ==, 2);
}

static void
test_the_error_played_stays_marked (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=4 rows=2 deal=0 table=0", "", "a1-b1 a1-a2 a2-b2");
  DcbNode *played = dcb_node_last (game->root);
  DcbMove safe = dcb_test_move (game->rules, "c1-d1");
  DcbNode *answer = dcb_game_add_move (game, played->parent, &safe, DCB_ADD_VARIATION, NULL);
  DcbNotes notes = { .mark = DCB_MARK_BLUNDER,
                     .mark_by = DCB_BY_COMPUTER,
                     .judgement = { { DCB_EXACT, { -3, 0 }, { 1, 1 } } } };
  g_autoptr (DcbGame) puzzle = NULL;

  dcb_game_set_notes (game, played, &notes, NULL);
  puzzle = dcb_puzzle_pose (game, played->parent, answer, TO_THE_END (DCB_CHECKED_BY_LINE), NULL, NULL);
  answer = dcb_node_last (puzzle->root);
  g_assert_cmpint (dcb_node_notes (answer)->mark, ==, DCB_MARK_NONE);
  g_assert_cmpint (dcb_node_notes (answer->sibling)->mark, ==, DCB_MARK_BLUNDER);
}

/* The answer is one quiet line of many, and only its player's hand is in sight. */
static void
test_by_analysis (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("columns=4 rows=3 deal=2 table=1 deck.force=0", "north east, west south",
                                            "a1-b1 a2-b2 pass c3-d3");
  DcbNode *node = dcb_node_seek (game->root, 3);
  g_autoptr (DcbExercise) exercise = begin (
      dcb_puzzle_pose (game, node, node->next, (DcbPuzzleTerms){ DCB_CHECKED_BY_ANALYSIS, .turns = 1 }, NULL, NULL));
  const DcbNode *equal = dcb_game_puzzle_node (dcb_exercise_game (exercise))->next->sibling;
  DcbView view;

  dcb_exercise_view (exercise, &view);
  g_assert_cmpint (view.known.seats[1].hand[DCB_CARD_UNKNOWN], ==, 1);
  g_assert_cmpint (view.known.seats[0].hand[DCB_CARD_UNKNOWN], ==, 0);
  g_assert_nonnull (equal);
  g_assert_true (dcb_exercise_try (exercise, &equal->move, NULL, NULL));
  g_assert_cmpint (dcb_exercise_state (exercise), ==, DCB_EXERCISE_DONE);
}

/* Whatever the rules, its own hints solve a puzzle, and its sheet is a legal game. */
static void
test_any_position (void)
{
  DcbRandom random = { 3 };
  int solved = 0;

  for (int round = 0; round < 120; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 3);
      const DcbNode *node = dcb_test_random_node (game, &random);
      DcbPuzzleTerms terms = { DCB_CHECKED_BY_SOLVER + round % 2, .turns = round % 3 };
      DcbGame *puzzle = node->next != NULL ? dcb_puzzle_pose (game, node, node->next, terms, NULL, NULL) : NULL;
      g_autoptr (DcbAnswerSheet) sheet = puzzle != NULL ? dcb_answer_sheet_new (puzzle, NULL, NULL) : NULL;
      g_autoptr (DcbExercise) exercise = puzzle != NULL ? begin (puzzle) : NULL;

      for (; exercise != NULL && dcb_exercise_state (exercise) != DCB_EXERCISE_DONE;)
        {
          DcbExerciseAnswer answer = dcb_exercise_answer (exercise);
          g_autofree char *clue = NULL;

          dcb_exercise_hint (exercise);
          clue = dcb_exercise_clue (exercise);
          if (dcb_exercise_state (exercise) == DCB_EXERCISE_ASKS)
            g_assert_true (clue != NULL && dcb_exercise_try (exercise, &answer.move, &answer.armed, NULL));
          else
            dcb_exercise_advance (exercise);
          g_assert_null (dcb_exercise_refutation (exercise));
        }
      g_assert_true (exercise == NULL || sheet->posed->next != NULL);
      solved += exercise != NULL;
    }
  g_assert_cmpint (solved, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/own-puzzles/by-solver", test_by_solver);
  g_test_add_func ("/own-puzzles/other-answers", test_other_answers);
  g_test_add_func ("/own-puzzles/by-line", test_by_line);
  g_test_add_func ("/own-puzzles/boxes-in-any-order", test_boxes_in_any_order);
  g_test_add_func ("/own-puzzles/mistakes-come-back", test_mistakes_come_back);
  g_test_add_func ("/own-puzzles/no-error-is-asked-for", test_no_error_is_asked_for);
  g_test_add_func ("/own-puzzles/the-error-played-stays-marked", test_the_error_played_stays_marked);
  g_test_add_func ("/own-puzzles/by-analysis", test_by_analysis);
  g_test_add_func ("/own-puzzles/any-position", test_any_position);
  return g_test_run ();
}
