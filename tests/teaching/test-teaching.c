#include "dcb-exercise.h"
#include "dcb-moves.h"
#include "dcb-solver.h"
#include "dcb-syllabus.h"

/* It is played out to where the goal is plainly lost, and retrying restores the position. */
static void
check_refutation (DcbExercise *exercise, const DcbView *posed)
{
  const DcbRefutation *refutation = dcb_exercise_refutation (exercise);
  int told = 0;
  DcbView view;

  g_assert_nonnull (strstr (refutation->words, "You needed"));
  g_assert_nonnull (strstr (refutation->words, "Blue "));
  g_assert_false (dcb_exercise_try (exercise, &g_array_index (refutation->moves, DcbMove, 0), NULL, NULL));
  while (dcb_exercise_state (exercise) != DCB_EXERCISE_REFUTED)
    {
      told += dcb_exercise_state (exercise) == DCB_EXERCISE_TELLS;
      dcb_exercise_advance (exercise);
    }
  g_assert_cmpint (told, ==, refutation->answered < refutation->moves->len);
  dcb_exercise_view (exercise, &view);
  g_assert_cmpint (dcb_position_boxes_left (&view.known), <, dcb_position_boxes_left (&posed->known));
  dcb_exercise_retry (exercise);
  dcb_exercise_view (exercise, &view);
  g_assert_true (dcb_view_equal (&view, posed));
}

/* Only the last hint names the line, and the shaded boxes have it for a side. */
static void
check_hints (DcbExercise *exercise, const DcbPosition *known, const DcbExerciseAnswer *answer)
{
  DcbName line = dcb_grid_line_name (&known->rules->board.grid, answer->move.line);
  DcbBoxes boxes;
  int beside[2];

  g_assert_cmpint (dcb_exercise_clue_step (exercise), ==, DCB_CLUE_NONE);
  while (dcb_exercise_clue_step (exercise) != DCB_CLUE_MOVE)
    {
      g_autofree char *clue = NULL;

      dcb_exercise_hint (exercise);
      clue = dcb_exercise_clue (exercise);
      g_test_message ("%s", clue);
      g_assert_cmpint (strstr (clue, line.text) != NULL, ==,
                       answer->move.kind == DCB_MOVE_LINE && dcb_exercise_clue_step (exercise) == DCB_CLUE_MOVE);
    }
  if (answer->move.kind != DCB_MOVE_LINE)
    return;
  dcb_clue_boxes (known, answer, &boxes);
  dcb_grid_line_boxes (&known->rules->board.grid, answer->move.line, beside);
  g_assert_true ((beside[0] != DCB_NO_BOX && dcb_boxes_has (&boxes, beside[0])) ||
                 (beside[1] != DCB_NO_BOX && dcb_boxes_has (&boxes, beside[1])));
}

/* Tries every legal move but the answer first. Returns how many were refused or refuted. */
static int
work_through (const char *id, DcbView *end)
{
  g_autoptr (DcbExercise) exercise = dcb_exercise_new (id, NULL);
  DcbExerciseState state;
  int wrong = 0;

  while ((state = dcb_exercise_state (exercise)) != DCB_EXERCISE_DONE)
    {
      g_autofree char *text = dcb_exercise_text (exercise);
      DcbExerciseAnswer answer = dcb_exercise_answer (exercise);
      DcbMove moves[DCB_MAX_MOVES];
      gboolean moved = FALSE;

      g_assert_cmpstr (text, !=, "");
      dcb_exercise_view (exercise, end);
      if (state == DCB_EXERCISE_ASKS)
        check_hints (exercise, &end->known, &answer);
      for (int i = dcb_position_list_moves (&end->known, moves) - 1; i >= 0 && !moved; i--)
        if (!dcb_move_equal (&moves[i], &answer.move))
          {
            moved = dcb_exercise_try (exercise, &moves[i], NULL, NULL) && dcb_exercise_refutation (exercise) == NULL;
            wrong += !moved;
            if (dcb_exercise_refutation (exercise) != NULL)
              check_refutation (exercise, end);
          }
      if (state != DCB_EXERCISE_ASKS)
        dcb_exercise_advance (exercise);
      else if (!moved)
        g_assert_true (dcb_exercise_try (exercise, &answer.move, &answer.armed, NULL));
      g_assert_null (dcb_exercise_refutation (exercise));
    }
  dcb_exercise_view (exercise, end);
  return wrong;
}

/* The words of a lesson promise these outcomes. */
static void
test_lessons (void)
{
  static const struct
  {
    const char *id; /* those of earlier releases are in users' settings */
    int red, blue;
    const char *verdicts;
  } promised[] = {
    { "lessons/01", 1, 0, "" },
    { "lessons/02", 4, 2, "" },
    { "lessons/03", 0, 0, "stands stands " },
    { "lessons/04", 0, 0, "stands " },
    { "lessons/05", 1, 0, "stands " },
    { "lessons/06", 3, 0, "stands " },
    { "lessons/06-planning", 3, 0, "stands " },
    { "lessons/07", 0, 0, "impossible lone-force " },
    { "lessons/08", 1, 0, "stands " },
    { "lessons/09", 5, 0, "stands " },
  };
  g_auto (GStrv) ids = dcb_syllabus_list (DCB_LESSONS);

  g_assert_cmpint (g_strv_length (ids), ==, G_N_ELEMENTS (promised) + 1);
  g_assert_cmpstr (ids[G_N_ELEMENTS (promised)], ==, DCB_COACHED_GAME);
  for (gsize i = 0; i < G_N_ELEMENTS (promised); i++)
    {
      g_autoptr (DcbGame) game = dcb_syllabus_load (ids[i]);
      g_autoptr (GString) verdicts = g_string_new (NULL);
      g_autofree char *next = dcb_syllabus_next (ids[i]);
      DcbView end;

      g_assert_cmpstr (ids[i], ==, promised[i].id);
      g_assert_cmpint (work_through (ids[i], &end), >, 0);
      g_assert_cmpint (end.known.score[0], ==, promised[i].red);
      g_assert_cmpint (end.known.score[1], ==, promised[i].blue);
      g_assert_cmpstr (next, ==, ids[i + 1]);
      for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
        if (node->move.kind == DCB_MOVE_PLAY)
          {
            dcb_game_position (game, node, &end.known);
            g_string_append_printf (verdicts, "%s ", dcb_verdict_id (end.known.set.verdict));
          }
      g_assert_cmpstr (verdicts->str, ==, promised[i].verdicts);
    }
}

static void
test_planning (void)
{
  g_autoptr (DcbExercise) exercise = dcb_exercise_new ("lessons/06-planning", NULL);
  g_autoptr (GError) error = NULL;
  DcbExerciseAnswer answer = dcb_exercise_answer (exercise);
  DcbView view;

  dcb_exercise_view (exercise, &view);
  g_assert_cmpint (dcb_exercise_pointed_line (exercise), ==, DCB_NO_LINE);
  DCB_FOR_EACH_LINE (line, &view.known.legal, 1)
    {
      DcbMove move = dcb_move_line (line);
      DcbPosition after = view.known;

      dcb_position_apply (&after, &move);
      g_assert_cmpint (dcb_play_bars (&after, &answer.armed), ==, line == answer.move.line);
    }
  g_assert_false (dcb_exercise_try (exercise, &answer.move, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Before you draw, click North and Force and no other card");
}

static void
test_wrong_move_is_named (void)
{
  g_autoptr (DcbExercise) exercise = dcb_exercise_new ("puzzles/01", NULL);
  DcbMove pass = dcb_move_pass ();

  dcb_exercise_pass_if_right (exercise);
  g_assert_true (dcb_exercise_try (exercise, &pass, NULL, NULL));
  g_assert_cmpstr (dcb_exercise_refutation (exercise)->words, ==,
                   "Blue takes 5 boxes. You needed 5 boxes, and now win none.");
}

static void
test_coached_game (void)
{
  g_autoptr (DcbGame) game = dcb_syllabus_load (DCB_COACHED_GAME);

  g_assert_false (dcb_game_is_picking (game));
  g_assert_null (game->root->next);
  g_assert_cmpstr (game->players[1].computer, ==, "easy");
  g_assert_true (game->options.stated && game->options.coached && game->options.preview);
  g_assert_cmpuint (game->options.warned, ==, 1);
}

static void
test_puzzles (void)
{
  g_auto (GStrv) ids = dcb_syllabus_list (DCB_PUZZLES);
  g_autofree char *title = dcb_syllabus_title (ids[8]);
  DcbView end;

  g_assert_cmpint (g_strv_length (ids), ==, 24);
  g_assert_cmpstr (title, ==, "Puzzle 9");
  for (char **id = ids; *id != NULL; id++)
    g_assert_cmpint (work_through (*id, &end), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/teaching/lessons", test_lessons);
  g_test_add_func ("/teaching/planning", test_planning);
  g_test_add_func ("/teaching/coached-game", test_coached_game);
  g_test_add_func ("/teaching/puzzles", test_puzzles);
  g_test_add_func ("/teaching/wrong-move-is-named", test_wrong_move_is_named);
  return g_test_run ();
}
