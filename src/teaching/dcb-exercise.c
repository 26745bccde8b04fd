/* Steps through a lesson or a puzzle. */
#include "dcb-exercise.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-syllabus.h"
#include "dcb-words.h"

struct DcbExercise
{
  DcbGame *game;
  DcbPosition position;
  DcbPuzzle *puzzle;   /* NULL for a lesson */
  const DcbNode *node; /* a lesson's place */
  DcbClueStep clue_step;
  char *news;

  DcbRefutation *refutation;
  guint shown;       /* how many of its moves have been made */
  DcbPosition posed; /* where the wrong move was tried */
};

static const char *
words_at (const DcbNode *node)
{
  return dcb_node_notes (node)->comment[DCB_BY_PERSON];
}

static const char *
rival_of (const DcbExercise *exercise)
{
  return dcb_game_player_name (exercise->game, 1);
}

DcbExercise *
dcb_exercise_new (const char *id, GError **error)
{
  g_autoptr (DcbExercise) exercise = g_new0 (DcbExercise, 1);
  gboolean lesson = dcb_syllabus_shelf (id) == DCB_LESSONS;

  exercise->game = dcb_syllabus_load (id);
  exercise->node = exercise->game->root;
  while (exercise->node->next != NULL && !(lesson && words_at (exercise->node) != NULL))
    exercise->node = exercise->node->next;
  dcb_game_position (exercise->game, exercise->node, &exercise->position);
  if (!lesson)
    exercise->puzzle = dcb_puzzle_new (exercise->game, error);
  return lesson || exercise->puzzle != NULL ? g_steal_pointer (&exercise) : NULL;
}

void
dcb_exercise_free (DcbExercise *exercise)
{
  g_clear_pointer (&exercise->puzzle, dcb_puzzle_free);
  g_clear_pointer (&exercise->refutation, dcb_refutation_free);
  g_free (exercise->news);
  dcb_game_free (exercise->game);
  g_free (exercise);
}

gboolean
dcb_exercise_is_lesson (const DcbExercise *exercise)
{
  return exercise->puzzle == NULL;
}

DcbExerciseState
dcb_exercise_state (DcbExercise *exercise)
{
  const DcbNode *next = exercise->node->next;

  if (exercise->refutation != NULL && exercise->shown == exercise->refutation->moves->len)
    return DCB_EXERCISE_REFUTED;
  if (exercise->refutation != NULL)
    return exercise->shown == exercise->refutation->answered ? DCB_EXERCISE_TELLS : DCB_EXERCISE_REPLIES;
  if (exercise->puzzle != NULL)
    {
      if (dcb_puzzle_state (exercise->puzzle, &exercise->position) != DCB_PUZZLE_OPEN)
        return DCB_EXERCISE_DONE;
      return dcb_position_chooser (&exercise->position) == dcb_puzzle_seat (exercise->puzzle) ? DCB_EXERCISE_ASKS
                                                                                              : DCB_EXERCISE_REPLIES;
    }
  if (next == NULL)
    return DCB_EXERCISE_DONE;
  if (next->seat == 0 && (next->move.kind == DCB_MOVE_LINE || next->move.kind == DCB_MOVE_PLAY))
    return DCB_EXERCISE_ASKS;
  return words_at (exercise->node) != NULL ? DCB_EXERCISE_TELLS : DCB_EXERCISE_REPLIES;
}

void
dcb_exercise_view (const DcbExercise *exercise, DcbView *view)
{
  dcb_view_init (view, &exercise->position, exercise->puzzle != NULL ? DCB_EYES_ALL : 0);
}

char *
dcb_exercise_text (DcbExercise *exercise)
{
  const DcbNode *node = exercise->node;

  if (exercise->refutation != NULL)
    return g_strdup_printf (_ ("%s has an answer to that"), rival_of (exercise));
  if (exercise->puzzle != NULL)
    return dcb_exercise_state (exercise) == DCB_EXERCISE_DONE ? g_strdup (_ ("Solved!"))
                                                              : dcb_puzzle_goal (exercise->puzzle, &exercise->position);
  while (words_at (node) == NULL)
    node = node->parent;
  return g_strdup (words_at (node));
}

const char *
dcb_exercise_news (const DcbExercise *exercise)
{
  return exercise->news;
}

static gboolean
takes_effect (const DcbPosition *position, const DcbMove *play)
{
  DcbLines left;

  return play != NULL && play->kind == DCB_MOVE_PLAY && dcb_position_check (position, play, NULL) &&
         dcb_position_judge (position, play, &left) == DCB_VERDICT_STANDS;
}

DcbAnswer
dcb_exercise_answer (DcbExercise *exercise)
{
  const DcbNode *next = exercise->node->next;
  DcbAnswer answer = { exercise->puzzle != NULL ? dcb_puzzle_best_move (exercise->puzzle, &exercise->position)
                                                : next->move,
                       { .kind = DCB_MOVE_PLAY } };
  DcbPosition after = exercise->position;
  DcbMove play = dcb_move_pass ();

  dcb_position_apply (&after, &answer.move);
  if (after.step == DCB_STEP_CARDS && exercise->puzzle != NULL &&
      !dcb_puzzle_keeps_goal (exercise->puzzle, &after, &play))
    play = dcb_puzzle_best_move (exercise->puzzle, &after);
  else if (after.step == DCB_STEP_CARDS && exercise->puzzle == NULL && next->next != NULL)
    play = next->next->move;
  if (takes_effect (&after, &play))
    answer.armed = play;
  return answer;
}

DcbLine
dcb_exercise_pointed_line (DcbExercise *exercise)
{
  const DcbNode *next = exercise->node->next;

  if (exercise->puzzle != NULL || dcb_exercise_state (exercise) != DCB_EXERCISE_ASKS ||
      next->move.kind != DCB_MOVE_LINE || dcb_node_notes (next)->mark != DCB_MARK_NONE)
    return DCB_NO_LINE;
  return next->move.line;
}

gboolean
dcb_exercise_may_arm (DcbExercise *exercise)
{
  const DcbNode *next = exercise->node->next;

  return exercise->puzzle != NULL || (next != NULL && next->next != NULL && next->next->move.kind == DCB_MOVE_PLAY);
}

void
dcb_exercise_hint (DcbExercise *exercise)
{
  if (dcb_exercise_state (exercise) == DCB_EXERCISE_ASKS)
    exercise->clue_step = exercise->puzzle != NULL ? MIN (exercise->clue_step + 1, DCB_CLUE_MOVE) : DCB_CLUE_MOVE;
}

DcbClueStep
dcb_exercise_clue_step (const DcbExercise *exercise)
{
  return exercise->refutation == NULL ? exercise->clue_step : DCB_CLUE_NONE;
}

char *
dcb_exercise_clue (DcbExercise *exercise)
{
  DcbAnswer answer;

  if (dcb_exercise_clue_step (exercise) == DCB_CLUE_NONE)
    return NULL;
  answer = dcb_exercise_answer (exercise);
  return dcb_clue_words (exercise->clue_step, &exercise->position, &answer, rival_of (exercise));
}

static void
make_move (DcbExercise *exercise, const DcbMove *move)
{
  if (exercise->position.turn == 0)
    g_clear_pointer (&exercise->news, g_free);
  else if (exercise->puzzle != NULL && (move->kind == DCB_MOVE_LINE || move->kind == DCB_MOVE_PLAY))
    {
      g_free (exercise->news);
      exercise->news = dcb_game_describe_move (exercise->game, &exercise->position, move);
    }
  dcb_position_apply (&exercise->position, move);
  exercise->clue_step = DCB_CLUE_NONE;
  if (exercise->puzzle == NULL)
    exercise->node = exercise->node->next;
}

void
dcb_exercise_advance (DcbExercise *exercise)
{
  DcbAnswer answer;

  if (exercise->refutation != NULL)
    {
      dcb_position_apply (&exercise->position,
                          &g_array_index (exercise->refutation->moves, DcbMove, exercise->shown++));
      return;
    }
  answer = dcb_exercise_answer (exercise);
  make_move (exercise, &answer.move);
}

static gboolean
follows_lesson (DcbExercise *exercise, const DcbMove *move, const DcbMove *armed, GError **error)
{
  const DcbRules *rules = exercise->game->rules;
  DcbAnswer wanted = dcb_exercise_answer (exercise);
  g_autofree char *cards = dcb_rules_list_play (rules, wanted.armed.n_cards > 0 ? &wanted.armed : &wanted.move);
  gboolean must_arm = wanted.armed.n_cards > 0 && words_at (exercise->node->next) == NULL;

  if (must_arm && (armed == NULL || !dcb_move_equal (armed, &wanted.armed)))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("Before you draw, click %s and no other card"), cards);
  if (dcb_move_equal (move, &wanted.move))
    return TRUE;
  if (wanted.move.kind == DCB_MOVE_PLAY)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("For this lesson, play %s"), cards);
  if (dcb_exercise_pointed_line (exercise) == DCB_NO_LINE)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("Not that one. Point at each line, and read what it would leave %s."),
                     rival_of (exercise));
  return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("For this lesson, draw the highlighted line, %s"),
                   dcb_grid_line_name (&rules->board.grid, wanted.move.line).text);
}

static void
refute (DcbExercise *exercise, const DcbMove *tried, int count)
{
  exercise->refutation = dcb_refutation_new (exercise->puzzle, &exercise->position, tried, count, rival_of (exercise));
  exercise->posed = exercise->position;
  for (exercise->shown = 0; (int) exercise->shown < count;)
    dcb_exercise_advance (exercise);
}

gboolean
dcb_exercise_try (DcbExercise *exercise, const DcbMove *move, const DcbMove *armed, GError **error)
{
  DcbPosition after = exercise->position;
  DcbMove tried[2] = { *move };
  int count = 1;

  if (dcb_exercise_state (exercise) != DCB_EXERCISE_ASKS)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("It is not your move"));
  if (!dcb_position_check (&exercise->position, move, error) ||
      (exercise->puzzle == NULL && !follows_lesson (exercise, move, armed, error)))
    return FALSE;
  dcb_position_apply (&after, move);
  if (takes_effect (&after, armed) &&
      (exercise->puzzle != NULL || dcb_node_find_move (exercise->node->next, armed) != NULL))
    {
      tried[count++] = *armed;
      dcb_position_apply (&after, armed);
    }
  if (exercise->puzzle != NULL && dcb_puzzle_state (exercise->puzzle, &after) == DCB_PUZZLE_FAILED)
    refute (exercise, tried, count);
  else
    for (int i = 0; i < count; i++)
      make_move (exercise, &tried[i]);
  return TRUE;
}

void
dcb_exercise_pass_if_right (DcbExercise *exercise)
{
  DcbMove pass = dcb_move_pass ();

  if (exercise->puzzle != NULL && dcb_exercise_state (exercise) == DCB_EXERCISE_ASKS &&
      exercise->position.step == DCB_STEP_CARDS && dcb_puzzle_keeps_goal (exercise->puzzle, &exercise->position, &pass))
    make_move (exercise, &pass);
}

const DcbRefutation *
dcb_exercise_refutation (const DcbExercise *exercise)
{
  return exercise->refutation;
}

void
dcb_exercise_retry (DcbExercise *exercise)
{
  if (exercise->refutation != NULL)
    exercise->position = exercise->posed;
  g_clear_pointer (&exercise->refutation, dcb_refutation_free);
}
