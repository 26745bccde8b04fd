/* Steps through a lesson or a puzzle. */
#include "dcb-exercise-private.h"

#include <glib/gi18n.h>

#include "dcb-answer-key.h"
#include "dcb-error.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-syllabus.h"
#include "dcb-words.h"

static const char *
words_at (const DcbNode *node)
{
  return dcb_node_notes (node)->comment[DCB_BY_PERSON];
}

static const char *
rival_of (const DcbExercise *exercise)
{
  return dcb_game_player_name (exercise->game, dcb_rules_next_seat (exercise->game->rules, exercise->learner));
}

void
dcb_exercise_restart (DcbExercise *exercise)
{
  dcb_exercise_retry (exercise);
  exercise->node = dcb_game_puzzle_node (exercise->game);
  dcb_game_position (exercise->game, exercise->node, &exercise->position);
  exercise->learner = dcb_position_chooser (&exercise->position);
  exercise->turns_found = 0;
  exercise->has_words = FALSE;
  exercise->clue_step = DCB_CLUE_NONE;
  g_free (exercise->news);
  exercise->news = g_strdup (dcb_game_is_puzzle (exercise->game) ? words_at (exercise->node) : NULL);
}

DcbExercise *
dcb_exercise_new (const char *id, GError **error)
{
  g_autoptr (DcbExercise) exercise = g_new0 (DcbExercise, 1);

  exercise->lesson = dcb_syllabus_shelf (id) == DCB_LESSONS;
  exercise->game = dcb_syllabus_load (id);
  if (!exercise->lesson)
    {
      dcb_exercise_restart (exercise);
      exercise->puzzle = dcb_puzzle_new (exercise->game, NULL, error);
      return exercise->puzzle != NULL ? g_steal_pointer (&exercise) : NULL;
    }
  exercise->node = exercise->game->root;
  while (exercise->node->next != NULL && words_at (exercise->node) == NULL)
    exercise->node = exercise->node->next;
  dcb_game_position (exercise->game, exercise->node, &exercise->position);
  return g_steal_pointer (&exercise);
}

void
dcb_exercise_free (DcbExercise *exercise)
{
  g_clear_pointer (&exercise->puzzle, dcb_puzzle_free);
  g_clear_pointer (&exercise->refutation, dcb_refutation_free);
  g_free (exercise->news);
  g_free (exercise->unsolved);
  dcb_game_free (exercise->game);
  g_free (exercise);
}

gboolean
dcb_exercise_is_lesson (const DcbExercise *exercise)
{
  return exercise->lesson;
}

const DcbGame *
dcb_exercise_game (const DcbExercise *exercise)
{
  return exercise->game;
}

int
dcb_exercise_learner (const DcbExercise *exercise)
{
  return exercise->learner;
}

gboolean
dcb_exercise_is_at_start (const DcbExercise *exercise)
{
  return exercise->node == dcb_game_puzzle_node (exercise->game);
}

static DcbExerciseState
lesson_state (const DcbExercise *exercise)
{
  const DcbNode *next = exercise->node->next;

  if (next == NULL)
    return DCB_EXERCISE_DONE;
  if (next->seat == 0 && (next->move.kind == DCB_MOVE_LINE || next->move.kind == DCB_MOVE_PLAY))
    return DCB_EXERCISE_ASKS;
  return words_at (exercise->node) != NULL ? DCB_EXERCISE_TELLS : DCB_EXERCISE_REPLIES;
}

static DcbExerciseState
puzzle_state (DcbExercise *exercise)
{
  const DcbPosition *position = &exercise->position;
  int turns = exercise->game->puzzle.turns;

  if ((turns > 0 && exercise->turns_found >= turns) ||
      (exercise->puzzle != NULL ? dcb_puzzle_state (exercise->puzzle, position) != DCB_PUZZLE_OPEN
                                : exercise->node->next == NULL))
    return DCB_EXERCISE_DONE;
  /* Nobody could guess which card an author happened to take. */
  if (exercise->puzzle == NULL && position->step == DCB_STEP_REFILL && !dcb_exercise_is_at_start (exercise))
    return DCB_EXERCISE_REPLIES;
  return dcb_position_chooser (position) == exercise->learner ? DCB_EXERCISE_ASKS : DCB_EXERCISE_REPLIES;
}

DcbExerciseState
dcb_exercise_state (DcbExercise *exercise)
{
  if (exercise->refutation == NULL)
    return exercise->lesson ? lesson_state (exercise) : puzzle_state (exercise);
  if (exercise->shown == exercise->refutation->moves->len)
    return DCB_EXERCISE_REFUTED;
  return exercise->shown == exercise->refutation->answered ? DCB_EXERCISE_TELLS : DCB_EXERCISE_REPLIES;
}

void
dcb_exercise_view (const DcbExercise *exercise, DcbView *view)
{
  gboolean open = exercise->puzzle != NULL || exercise->game->puzzle.check == DCB_CHECKED_BY_SOLVER;

  dcb_view_init (view, &exercise->position, open ? DCB_EYES_ALL : exercise->learner);
}

static char *
name_goal (const DcbExercise *exercise)
{
  if (exercise->puzzle != NULL)
    return dcb_puzzle_goal (exercise->puzzle, &exercise->position);
  return g_strdup (dcb_exercise_is_at_start (exercise) ? _ ("Find the best move") : _ ("Right so far. Go on."));
}

char *
dcb_exercise_text (DcbExercise *exercise)
{
  const DcbNode *node = exercise->node;

  if (exercise->refutation != NULL)
    return exercise->puzzle != NULL ? g_strdup_printf (_ ("%s has an answer to that"), rival_of (exercise))
                                    : g_strdup (_ ("That is not it"));
  if (!exercise->lesson)
    return dcb_exercise_state (exercise) == DCB_EXERCISE_DONE ? g_strdup (_ ("Solved!")) : name_goal (exercise);
  while (words_at (node) == NULL)
    node = node->parent;
  return g_strdup (words_at (node));
}

const char *
dcb_exercise_news (DcbExercise *exercise)
{
  const char *lesson = dcb_answer_words (dcb_node_last (exercise->game->root));

  if (exercise->game->puzzle.check == DCB_CHECKED_BY_ANALYSIS && lesson != NULL &&
      dcb_exercise_state (exercise) == DCB_EXERCISE_DONE)
    return lesson;
  return exercise->news;
}

static gboolean
takes_effect (const DcbPosition *position, const DcbMove *play)
{
  DcbLines left;

  return play != NULL && play->kind == DCB_MOVE_PLAY && dcb_position_check (position, play, NULL) &&
         dcb_position_judge (position, play, &left) == DCB_VERDICT_STANDS;
}

/* The author's move, unless the solver knows better. */
static DcbMove
best_move (DcbExercise *exercise, const DcbNode *node, const DcbPosition *position)
{
  const DcbNode *next = node != NULL ? node->next : NULL;

  if (next != NULL && (exercise->puzzle == NULL || dcb_puzzle_is_best (exercise->puzzle, position, &next->move)))
    return next->move;
  return exercise->puzzle != NULL ? dcb_puzzle_best_move (exercise->puzzle, position) : dcb_move_pass ();
}

static DcbNode *
node_after (const DcbNode *node, const DcbMove *move)
{
  return node != NULL ? dcb_node_find_move (node, move) : NULL;
}

DcbExerciseAnswer
dcb_exercise_answer (DcbExercise *exercise)
{
  DcbExerciseAnswer answer = { best_move (exercise, exercise->node, &exercise->position), { .kind = DCB_MOVE_PLAY } };
  DcbPosition after = exercise->position;
  DcbMove play = dcb_move_pass ();

  dcb_position_apply (&after, &answer.move);
  if (after.step == DCB_STEP_CARDS &&
      (exercise->puzzle == NULL || !dcb_puzzle_keeps_goal (exercise->puzzle, &after, &play)))
    play = best_move (exercise, node_after (exercise->node, &answer.move), &after);
  if (takes_effect (&after, &play))
    answer.armed = play;
  return answer;
}

DcbLine
dcb_exercise_pointed_line (DcbExercise *exercise)
{
  const DcbNode *next = exercise->lesson ? exercise->node->next : NULL;

  if (next == NULL || dcb_exercise_state (exercise) != DCB_EXERCISE_ASKS || next->move.kind != DCB_MOVE_LINE ||
      dcb_node_notes (next)->mark != DCB_MARK_NONE)
    return DCB_NO_LINE;
  return next->move.line;
}

gboolean
dcb_exercise_may_arm (DcbExercise *exercise)
{
  const DcbNode *next = exercise->lesson ? exercise->node->next : NULL;

  return !exercise->lesson || (next != NULL && next->next != NULL && next->next->move.kind == DCB_MOVE_PLAY);
}

void
dcb_exercise_hint (DcbExercise *exercise)
{
  if (dcb_exercise_state (exercise) == DCB_EXERCISE_ASKS)
    exercise->clue_step = exercise->lesson ? DCB_CLUE_MOVE : MIN (exercise->clue_step + 1, DCB_CLUE_MOVE);
}

DcbClueStep
dcb_exercise_clue_step (const DcbExercise *exercise)
{
  return exercise->refutation == NULL ? exercise->clue_step : DCB_CLUE_NONE;
}

char *
dcb_exercise_clue (DcbExercise *exercise)
{
  DcbExerciseAnswer answer;

  if (dcb_exercise_clue_step (exercise) == DCB_CLUE_NONE)
    return NULL;
  answer = dcb_exercise_answer (exercise);
  return dcb_clue_words (exercise->clue_step, &exercise->position, &answer, rival_of (exercise));
}

/* The author's words on a turn stay while the opponent answers it. */
static void
take_news (DcbExercise *exercise, const DcbMove *move, const DcbNode *reached)
{
  const char *words = reached != NULL ? dcb_answer_words (reached) : NULL;
  gboolean is_learners = exercise->position.turn == exercise->learner;
  gboolean is_notable = move->kind == DCB_MOVE_LINE || move->kind == DCB_MOVE_PLAY;
  g_autofree char *told = NULL;

  if (exercise->lesson || (words == NULL && !is_notable && exercise->has_words))
    return;
  if (words == NULL && !is_learners && (exercise->has_words || !is_notable))
    return;
  told = words != NULL ? g_strdup (words)
         : is_learners ? NULL
                       : dcb_game_describe_move (exercise->game, &exercise->position, move);
  exercise->has_words = words != NULL;
  g_free (exercise->news);
  exercise->news = g_steal_pointer (&told);
}

static void
make_move (DcbExercise *exercise, const DcbMove *move)
{
  DcbPosition *position = &exercise->position;
  gboolean was_choosing = position->turn == exercise->learner && position->step != DCB_STEP_REFILL;
  gboolean is_first = dcb_exercise_is_at_start (exercise);

  exercise->node = node_after (exercise->node, move);
  take_news (exercise, move, exercise->node);
  dcb_position_apply (position, move);
  exercise->clue_step = DCB_CLUE_NONE;
  exercise->turns_found +=
      (was_choosing || is_first) && (position->turn != exercise->learner || position->step >= DCB_STEP_REFILL);
}

void
dcb_exercise_advance (DcbExercise *exercise)
{
  DcbExerciseAnswer answer;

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
  DcbExerciseAnswer wanted = dcb_exercise_answer (exercise);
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
  const DcbNode *foreseen = exercise->node;

  for (int i = 0; i < count; i++)
    foreseen = node_after (foreseen, &tried[i]);
  exercise->refutation = exercise->puzzle != NULL ? dcb_refutation_new (exercise->puzzle, &exercise->position, tried,
                                                                        count, rival_of (exercise), foreseen)
                                                  : dcb_refutation_by_author (foreseen, tried, count);
  exercise->posed = exercise->position;
  for (exercise->shown = 0; (int) exercise->shown < count;)
    dcb_exercise_advance (exercise);
}

/* Cards that go with the last line of an author's answer are neither right nor wrong. */
static gboolean
are_right (DcbExercise *exercise, const DcbMove *tried, int *count)
{
  DcbPosition position = exercise->position;
  DcbNode *node = exercise->node;

  for (int i = 0; i < *count; i++)
    {
      if (exercise->puzzle == NULL && node->next == NULL)
        *count = i;
      else if (exercise->puzzle == NULL)
        node = dcb_answer_follow (exercise->game, node, &position, &tried[i]);
      if (exercise->puzzle == NULL && node == NULL)
        return FALSE;
      dcb_position_apply (&position, &tried[i]);
    }
  return exercise->puzzle == NULL || dcb_puzzle_state (exercise->puzzle, &position) != DCB_PUZZLE_FAILED;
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
      (exercise->lesson && !follows_lesson (exercise, move, armed, error)))
    return FALSE;
  dcb_position_apply (&after, move);
  if (takes_effect (&after, armed) && (!exercise->lesson || dcb_node_find_move (exercise->node->next, armed) != NULL))
    tried[count++] = *armed;
  if (!exercise->lesson && !are_right (exercise, tried, &count))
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

  if (!exercise->lesson && dcb_exercise_state (exercise) == DCB_EXERCISE_ASKS &&
      exercise->position.step == DCB_STEP_CARDS && are_right (exercise, &pass, &(int){ 1 }))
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
