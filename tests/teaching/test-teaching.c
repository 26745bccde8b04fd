#include "dcb-exercise.h"
#include "dcb-moves.h"
#include "dcb-syllabus.h"

/* Tries every legal move but the answer first. Returns how many were refused. */
static int
work_through (const char *id, DcbView *end)
{
  g_autoptr (DcbExercise) exercise = dcb_exercise_new (id, NULL);
  DcbExerciseState state;
  int refused = 0;

  while ((state = dcb_exercise_state (exercise)) != DCB_EXERCISE_DONE)
    {
      g_autofree char *text = dcb_exercise_text (exercise);
      DcbMove answer = dcb_exercise_answer (exercise);
      DcbMove moves[DCB_MAX_MOVES];
      gboolean moved = FALSE;

      g_assert_cmpstr (text, !=, "");
      dcb_exercise_view (exercise, end);
      for (int i = dcb_position_list_moves (&end->known, moves) - 1; i >= 0 && !moved; i--)
        if (!dcb_move_equal (&moves[i], &answer))
          {
            moved = dcb_exercise_try (exercise, &moves[i], NULL);
            refused += !moved;
          }
      if (state != DCB_EXERCISE_ASKS)
        dcb_exercise_advance (exercise);
      else if (!moved)
        g_assert_true (dcb_exercise_try (exercise, &answer, NULL));
    }
  dcb_exercise_view (exercise, end);
  return refused;
}

/* The words of a lesson promise these outcomes. */
static void
test_lessons (void)
{
  static const struct
  {
    int red, blue;
    const char *verdicts;
  } promised[] = {
    { 1, 0, "" },        { 4, 2, "" },        { 0, 0, "stands stands " },         { 0, 0, "stands " },
    { 1, 0, "stands " }, { 3, 0, "stands " }, { 0, 0, "impossible lone-force " }, { 1, 0, "stands " },
  };
  g_auto (GStrv) ids = dcb_syllabus_list (DCB_LESSONS);

  g_assert_cmpint (g_strv_length (ids), ==, G_N_ELEMENTS (promised));
  for (gsize i = 0; i < G_N_ELEMENTS (promised); i++)
    {
      g_autoptr (DcbGame) game = dcb_syllabus_load (ids[i]);
      g_autoptr (GString) verdicts = g_string_new (NULL);
      g_autofree char *next = dcb_syllabus_next (ids[i]);
      DcbView end;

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
  g_test_add_func ("/teaching/puzzles", test_puzzles);
  return g_test_run ();
}
