/* Setting up a position, solving it and playing on from it. */
#include "dcb-answer.h"
#include "dcb-deal.h"
#include "dcb-error.h"
#include "dcb-game-position.h"
#include "dcb-player.h"
#include "dcb-reasons.h"
#include "dcb-redeal.h"
#include "dcb-sketch.h"
#include "dcb-test-drafts.h"
#include "dcb-test-games.h"

/* Red has taken the first box of a chain of three, and wins only by giving up the other two. */
#define DOUBLE_DEAL                                                                                                    \
  "Set: columns=4 rows=4\nOpening: a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2 b1-b2 a3-b3 b3-c3 d2-d3 d3-d4 a4-b4 "     \
  "b4-c4 c4-d4\nPlayer: Red\nStart-boxes: a1\nPlayer: Blue\nFirst: 1\n"

static const char *const names[] = { "Red", "Blue", "Green", "Gold", "Pink", "Teal" };

static char *
xml_of (DcbSketch *sketch)
{
  return dcb_test_game_xml (dcb_sketch_get_game (sketch));
}

static void
change_heap (DcbSketch *sketch, const DcbRules *rules, int seat, DcbRandom *random)
{
  DcbHeapKind kind = dcb_random_below (random, DCB_HEAP_KINDS);
  gboolean unknown = (kind == DCB_HEAP_HAND || kind == DCB_HEAP_STOCK) && dcb_random_below (random, 3) == 0;
  DcbHeap heap;

  dcb_sketch_get_heap (sketch, kind, seat, &heap);
  if (heap.count < heap.most && rules->deck_size > 0 && dcb_random_below (random, 3) > 0)
    heap.cards[heap.count++] = unknown ? DCB_CARD_UNKNOWN : rules->deck[dcb_random_below (random, rules->deck_size)];
  else
    heap.count = MAX (heap.count - 1, 0);
  dcb_sketch_set_heap (sketch, kind, seat, heap.cards, heap.count);
}

static void
change_at_random (DcbSketch *sketch, DcbRandom *random)
{
  g_autoptr (DcbRules) rules = dcb_rules_ref (dcb_sketch_get_game (sketch)->rules);
  int players = rules->settings.players, seat = dcb_random_below (random, players);
  int choice = dcb_random_below (random, 20);
  int place = dcb_random_below (random, dcb_lines_count (&rules->board.lines, rules->words));
  DcbSketchTurn turn = dcb_sketch_get_turn (sketch);

  if (choice == 0)
    {
      g_autoptr (DcbRules) other = dcb_test_random_rules (random, 5);

      dcb_sketch_set_variant (sketch, other->variant, NULL);
    }
  else if (choice == 1)
    dcb_sketch_resize (sketch, 2 + dcb_random_below (random, 4), 2 + dcb_random_below (random, 4), NULL);
  else if (choice == 2)
    dcb_sketch_touch_box (sketch, place / 2, seat - 1);
  else if (choice < 5)
    {
      turn.first = seat;
      turn.first_round_over = choice == 3;
      turn.backed = place % 2;
      dcb_sketch_set_turn (sketch, &turn);
    }
  else if (choice < 10)
    dcb_sketch_touch_line (sketch, dcb_lines_nth (&rules->board.lines, place, rules->words), seat - (choice == 5));
  else
    change_heap (sketch, rules, seat, random);
}

static void
play_out (const DcbGame *game, DcbLevel level, guint64 seed)
{
  DcbPosition position;

  for (dcb_game_position (game, game->root, &position); position.step != DCB_STEP_OVER;)
    {
      g_autoptr (GError) error = NULL;
      DcbView view;
      DcbMove move;

      dcb_view_init (&view, &position, dcb_position_chooser (&position));
      move = dcb_player_choose (level, &view, &(DcbBudget){ .seed = seed, .effort = 8 });
      dcb_position_check (&position, &move, &error);
      g_assert_no_error (error);
      dcb_position_apply (&position, &move);
    }
}

/* A draft holds whatever is set up; a file holds whatever has no fault, and computers can play that out. */
static void
test_any_changes (void)
{
  DcbRandom random = dcb_random_stream (3, 0);
  int possible = 0, impossible = 0;

  for (int round = 0; round < 120; round++)
    {
      g_autoptr (DcbGame) from = dcb_test_random_game (&random, 5);
      g_autoptr (DcbSketch) sketch = dcb_sketch_new (from);
      g_autofree char *first = xml_of (sketch);
      g_autofree char *undone = NULL;

      for (int step = 0; step < 15; step++)
        {
          g_autoptr (DcbSketchFault) fault = dcb_sketch_find_fault (sketch, names);
          g_autoptr (GBytes) bytes = dcb_game_write (dcb_sketch_get_game (sketch));
          g_autoptr (GError) error = NULL;
          g_autoptr (DcbGame) draft = dcb_game_read_draft (bytes, "draft", &error);
          g_autoptr (DcbGame) game = error == NULL && fault == NULL ? dcb_game_read (bytes, "file", &error) : NULL;
          g_autoptr (GBytes) again = NULL;

          g_assert_no_error (error);
          again = dcb_game_write (draft);
          g_assert_true (g_bytes_equal (again, bytes));
          possible += fault == NULL;
          impossible += fault != NULL;
          if (game != NULL && step % 5 == 4)
            {
              dcb_game_ready_to_play_on (game, round);
              g_assert_true (dcb_setup_check (&game->setup, game->rules, NULL, NULL));
              play_out (game, round % DCB_N_LEVELS, round);
            }
          change_at_random (sketch, &random);
        }
      while (dcb_sketch_can_travel (sketch, FALSE))
        dcb_sketch_travel (sketch, FALSE);
      undone = xml_of (sketch);
      g_assert_cmpstr (undone, ==, first);
      g_assert_false (dcb_open_file_is_unsaved (DCB_OPEN_FILE (sketch)));
    }
  g_assert_cmpint (MIN (possible, impossible), >, 200);
}

static void
test_standard_game_plays_on (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (
      "Variant: Standard\nOpening: a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 a2-b2 b2-c2 c2-d2 d2-e2 e2-f2 a3-b3 b3-c3 c3-d3 d3-e3 "
      "e3-f3 a4-b4 b4-c4 c4-d4 d4-e4 e4-f4 a5-b5 b5-c5\nPlayer: A\nStart-table: north\nStart-hand: force force\n"
      "Player: B\nStart-table: force vertical\nFirst-round: over\nFirst: 2\n");
  g_autoptr (DcbGame) again = dcb_game_redeal (game, game->rules, 1, NULL);

  play_out (game, DCB_LEVEL_EXPERT, 1);
  g_assert_cmpmem (&again->setup, sizeof (DcbSetup), &game->setup, sizeof (DcbSetup));
  g_assert_cmpstr (again->players[0].name, ==, "B");
}

static void
test_same_value (void)
{
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);
  DcbRandom random = dcb_random_stream (4, 0);

  for (int solved = 0; solved < 150;)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 4);
      const DcbNode *node = dcb_game_last_line_step (game, dcb_test_random_node (game, &random));
      g_autoptr (DcbGame) taken = dcb_game_copy_from (game, node, NULL);
      g_autoptr (DcbAnswer) answer = dcb_answer_new (taken, NULL);
      DcbPosition there;
      int value;

      dcb_game_position (game, node, &there);
      if (answer == NULL || there.lines_left > 6)
        continue;
      dcb_solver_clear (solver);
      g_assert_true (dcb_solver_value (solver, &there, NULL, &value, NULL));
      g_assert_true (dcb_answer_solve (answer, NULL, NULL) && dcb_answer_rate (answer, NULL, NULL));
      g_assert_cmpint (answer->margin, ==, dcb_position_margin (&there, there.turn) + value);
      g_assert_cmpint (answer->lead[answer->line->root->next->move.line], ==, answer->margin);
      solved++;
    }
}

static void
test_answer (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (DOUBLE_DEAL);
  g_autoptr (DcbGame) large = dcb_test_read_game ("Variant: Classic\nSet: columns=9 rows=9\nFirst: 1\n");
  g_autoptr (DcbAnswer) answer = dcb_answer_new (game, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *words = NULL;

  g_assert_true (dcb_answer_solve (answer, NULL, NULL) && dcb_answer_rate (answer, NULL, NULL));
  words = dcb_answer_describe (answer);
  g_assert_cmpstr (words, ==, "With best play Red wins, 7–2. The only best move is d1-d2.");
  g_assert_null (dcb_answer_new (large, &error));
  g_assert_error (error, DCB_ERROR, DCB_ERROR_LIMIT);
}

static void
test_impossible_draft (void)
{
  g_autoptr (DcbGame) game = dcb_test_read_game (DOUBLE_DEAL);
  g_autoptr (DcbSketch) sketch = dcb_sketch_new (game);
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (DcbSketch) resumed = NULL;
  g_autoptr (DcbSketchFault) fault = NULL;

  dcb_open_file_hold (DCB_OPEN_FILE (sketch));
  dcb_sketch_touch_box (sketch, 0, 0);
  dcb_open_file_release (DCB_OPEN_FILE (sketch));
  drafts = dcb_test_list_drafts ();
  g_assert_cmpuint (drafts->len, ==, 1);
  resumed = dcb_sketch_resume (drafts->pdata[0], NULL);
  fault = dcb_sketch_find_fault (resumed, names);
  g_assert_true (g_str_has_prefix (fault->reason, "Box a1 is complete, but nobody has won it."));
  g_assert_true (dcb_boxes_has (&fault->boxes, 0));
}

static void
test_stroke (void)
{
  g_autoptr (DcbSketch) sketch = dcb_sketch_new (NULL);
  DcbLines all = dcb_sketch_get_game (sketch)->rules->board.lines;

  dcb_sketch_touch_line (sketch, dcb_lines_nth (&all, 1, 1), DCB_NOBODY);
  dcb_sketch_begin_stroke (sketch);
  for (int i = 0; i < 3; i++)
    dcb_sketch_touch_line (sketch, dcb_lines_nth (&all, i, 1), DCB_NOBODY);
  dcb_sketch_end_stroke (sketch);
  g_assert_cmpint (dcb_lines_count (&dcb_sketch_get_game (sketch)->setup.start.drawn, 1), ==, 3);
  dcb_sketch_travel (sketch, FALSE);
  g_assert_cmpint (dcb_lines_count (&dcb_sketch_get_game (sketch)->setup.start.drawn, 1), ==, 1);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/positions/any-changes", test_any_changes);
  g_test_add_func ("/positions/standard-game-plays-on", test_standard_game_plays_on);
  g_test_add_func ("/positions/same-value", test_same_value);
  g_test_add_func ("/positions/answer", test_answer);
  dcb_test_add_isolated ("/positions/impossible-draft", test_impossible_draft);
  dcb_test_add_isolated ("/positions/stroke", test_stroke);
  return g_test_run ();
}
