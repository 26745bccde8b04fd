#include "dcb-exercise-detail.h"

#include <glib/gi18n.h>

#include "dcb-words.h"

/* Wherever the pointer is. */
static char *
explain_answer (DcbExercise *exercise, DcbMoveInput *input)
{
  const DcbView *view = dcb_move_input_get_view (input);
  const DcbMove *play = dcb_move_input_get_selection (input);
  int target = dcb_rules_next_seat (view->known.rules, view->known.turn);

  if (play->n_cards == 0)
    return NULL;
  return dcb_selection_explain (view, play, dcb_exercise_answer (exercise).move.line,
                                dcb_move_input_get_players (input)->name[target]);
}

/* How a built-in puzzle's rules differ from those that the lessons teach, or NULL. */
static const char *
name_house_rule (const DcbSettings *settings)
{
  if (settings->surrender == DCB_SURRENDER_FORFEIT)
    return _ ("Special rule: a box that your cards make Blue complete scores for you.");
  return settings->sacrifice ? _ ("Special rule: an open box need not be taken.") : NULL;
}

static char *
say_what_to_do (DcbExercise *exercise, DcbMoveInput *input)
{
  const DcbView *view = dcb_move_input_get_view (input);
  const DcbRules *rules = view->known.rules;
  const char *name = dcb_move_input_get_players (input)->name[dcb_exercise_learner (exercise)];
  gboolean own = dcb_game_is_puzzle (dcb_exercise_game (exercise));
  g_autofree char *reminders = own ? dcb_rules_describe_reminders (rules) : NULL;
  g_autofree char *step = NULL;

  if (view->known.step == DCB_STEP_REFILL)
    step = g_strdup (_ ("Choose a card from your hand to join your table."));
  else if (view->known.step == DCB_STEP_CARDS)
    step = g_strdup_printf (_ ("You are %s, and have drawn your line. Click the cards to play, or pass."), name);
  else if (dcb_selection_can_arm (view))
    step = g_strdup_printf (_ ("You are %s. Draw a line; to play cards with it, click them first."), name);
  else
    step = g_strdup_printf (_ ("You are %s. Draw a line."), name);
  return g_strjoin (" ", step, own ? reminders : name_house_rule (&rules->settings), NULL);
}

static char *
describe_hint (DcbExercise *exercise, DcbMoveInput *input)
{
  g_autofree char *clue = dcb_exercise_clue (exercise);
  DcbClueStep step = dcb_exercise_clue_step (exercise);
  g_autofree char *outcome = step == DCB_CLUE_MOVE ? explain_answer (exercise, input) : NULL;
  g_autofree char *words = g_strjoin (" ", clue, outcome, NULL);

  return dcb_exercise_is_lesson (exercise)
             ? g_strdup_printf (_ ("Hint: %s"), words)
             : g_strdup_printf (_ ("Hint %d of %d: %s"), (int) step, DCB_CLUE_MOVE, words);
}

char *
dcb_exercise_detail (DcbExercise *exercise, DcbMoveInput *input, gboolean hinting)
{
  const DcbView *view = dcb_move_input_get_view (input);
  const DcbRefutation *refutation = dcb_exercise_refutation (exercise);
  const char *news = dcb_exercise_news (exercise);
  DcbLine pointed = dcb_exercise_pointed_line (exercise);
  char *words;

  if (refutation != NULL)
    return g_strdup (refutation->words);
  if (hinting)
    return describe_hint (exercise, input);
  words = dcb_move_input_explain (input);
  if (words == NULL)
    words = dcb_move_input_explain_card (input);
  if (words == NULL && news != NULL && dcb_exercise_is_at_start (exercise))
    {
      g_autofree char *step = say_what_to_do (exercise, input);

      return g_strjoin ("\n", news, step, NULL);
    }
  if (words != NULL || news != NULL)
    return words != NULL ? words : g_strdup (news);
  if (pointed != DCB_NO_LINE)
    return g_strdup_printf (_ ("The highlighted line is %s."),
                            dcb_grid_line_name (&view->known.rules->board.grid, pointed).text);
  if (dcb_exercise_is_lesson (exercise) || dcb_exercise_state (exercise) != DCB_EXERCISE_ASKS)
    return g_strdup ("");
  return say_what_to_do (exercise, input);
}
